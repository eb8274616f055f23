//! What A32's tables refuse, in text and in operands.

use mclower_emit::arm::isa::{ISA, op, reg::*};
use mclower_emit::isa::{Features, NoSymbols};
use mclower_emit::{Inst, Opcode, Operand, Reg};

fn features(list: &str) -> Features {
    ISA.features("", list, |unknown| panic!("{unknown:?}"))
}

#[test]
fn bad_text_is_refused_with_the_name_of_its_operand() {
    let cases = [
        ("add r0, r1, #257", "operand `imm` must be 8 bits rotated by an even distance, not `257`"),
        ("ldr r0, [r1, #4096]", "operand `offset` must be -4095 to 4095, not `4096`"),
        ("ldrh r0, [r1, #256]", "operand `offset` must be -255 to 255, not `256`"),
        ("ldrd r1, r2, [r0]", "operand `rt` must be an even register from r0 to r12, not `r1`"),
        ("ldr r0, [r0], #4", "the operands `rt` and `rn` must be different registers"),
        ("add r0, r1, r2, lsl #32", "operand `shift` must be lsl #0 to #31"),
        ("push {r0, d1}", "operand `list` must be a list of core registers"),
        ("ubfx r0, r1, #30, #5", "operand `width` must be a position from 0 to 31"),
        ("sevl", "this instruction needs the feature `v8`"),
    ];
    for (text, start) in cases {
        let error = ISA.parse(text, &features("+armv7-a"), &mut NoSymbols).unwrap_err().to_string();
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn operands_that_share_bits_must_agree() {
    let encode = |opcode: Opcode, operands: &[Operand], list| {
        let operands = [operands, &[14.into(), Reg::NONE.into()]].concat();
        ISA.encode(Inst { opcode, operands: &operands }, &features(list), &mut Vec::new(), &mut |_| {})
    };
    let halfword = |index: Reg, offset: i64, list| {
        encode(op::LDRH.opcode(), &[R0.into(), R1.into(), index.into(), offset.into()], list)
    };
    assert!(halfword(R2.reg(), 0, "").is_ok() && halfword(Reg::NONE, 0x11, "").is_ok());
    for offset in [1, 2, 0x10] {
        assert!(halfword(R2.reg(), offset, "").is_err(), "{offset}");
    }
    assert!(halfword(R2.reg(), 0, "+thumb-mode").unwrap_err().to_string().contains("A32"));
    let apart = [R0.into(), R2.into(), R4.into(), Reg::NONE.into(), 0.into()];
    assert!(encode(op::LDRD.opcode(), &apart, "").unwrap_err().to_string().contains("`rt2`"));
}
