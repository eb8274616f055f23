//! An instruction that cannot reach its label takes a longer form, and only then. The words are the manual's.

use mclower::Emitter;
use mclower::aarch64::{Builder, Cond, op::*, reg::*};
use mclower::ir::Block;

use crate::build;

const NOP_WORD: u32 = 0xd503_201f;

/// The words other than nops, when one block of `nops` lies between what `refer` writes and its label.
fn words(nops: usize, forward: bool, refer: impl FnOnce(&mut Builder, Block)) -> Vec<u32> {
    let module = build(|code, _| {
        let label = code.label();
        let pad = |code: &mut Builder| (0..nops).for_each(|_| code.ins(NOP, ()));
        if forward {
            refer(code, label);
            pad(code);
            code.bind(label);
        } else {
            code.bind(label);
            pad(code);
            refer(code, label);
        }
    })
    .unwrap();
    let image = Emitter::new().image(&module).unwrap();
    let (words, _) = image.locate(module.find("f").unwrap()).unwrap().section().bytes().as_chunks();
    words.iter().copied().map(u32::from_le_bytes).filter(|&word| word != NOP_WORD).collect()
}

fn plain_branch(words: i32) -> u32 {
    0x1400_0000 | words.cast_unsigned() & 0x3ff_ffff
}

#[test]
fn a_bit_test_is_widened_one_word_past_its_reach() {
    let test = |code: &mut Builder, label| code.ins(TBZW, (W1, 3, label));
    let opposite_over_next = 0x3718_0001 | 2 << 5;
    assert_eq!(words(8190, true, test), [0x3618_0001 | 8191 << 5]);
    assert_eq!(words(8191, true, test), [opposite_over_next, plain_branch(8192)]);
    assert_eq!(words(8192, false, test), [0x3618_0001 | 0x2000 << 5]);
    assert_eq!(words(8193, false, test), [opposite_over_next, plain_branch(-8194)]);
}

#[test]
fn conditional_branches_cross_a_huge_block() {
    let found = words(1 << 18, true, |code, label| {
        code.jump_if(Cond::Lt, label);
        code.ins(CBNZX, (X2, label));
    });
    assert_eq!(found, [0x5400_004a, plain_branch((1 << 18) + 3), 0xb400_0042, plain_branch((1 << 18) + 1)]);
}

#[test]
fn a_literal_load_crosses_a_huge_block_by_its_page() {
    let found = words(1 << 18, true, |code, label| {
        code.ins(LDRWl, (W3, label));
        code.ins(LDRDl, (D1, label));
    });
    // adrp, add and ldr, twice. The linker fills in the address.
    assert_eq!(found, [0x9000_0003, 0x9100_0063, 0xb940_0063, 0x9000_0010, 0x9100_0210, 0xfd40_0201]);
}

#[test]
fn widening_one_branch_can_push_another_out_of_reach() {
    let found = words(9000, true, |code, far| {
        let near = code.label();
        code.ins(TBZW, (W1, 0, near));
        code.ins(TBZW, (W2, 0, far));
        (0..8189).for_each(|_| code.ins(NOP, ()));
        code.bind(near);
    });
    assert_eq!(found, [0x3700_0041, plain_branch(8192), 0x3700_0042, plain_branch(8189 + 9000 + 1)]);
}
