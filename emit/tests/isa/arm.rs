//! The tables of A32 and Thumb. The golden files have a part for each mode, and for the M profile.

use mclower_emit::arm::isa::{self, Block, ISA, feature, reg};
use mclower_emit::isa::{Features, InstBuf, Isa, NoSymbols};
use mclower_emit::{Inst, Operand, Result};

use crate::harness::{self, Suite, bytes};

static ARM: Suite = Suite {
    retype: |text| text.to_uppercase().replace(", ", " ,"),
    is_checked_apart: |name| TWINS.iter().any(|twin| twin.0 == name),
    parse: parse_all,
    is_unpredictable,
    is_kept,
    ..Suite::new(&ISA, include_str!("../golden/arm-instructions.tsv"), include_str!("../golden/arm-spellings.tsv"))
};

harness::tests!(ARM);

/// The opcodes that only a compiler uses, with operands, and the opcode and operands that have the same bytes and text.
const TWINS: &[(&str, &str, &str, &str)] = &[
    ("LDRcp", "r1 r2 -8 1 cpsr", "LDRi12", "r1 r2 -8 1 cpsr"),
    ("MOVPCLR", "1 cpsr", "MOVr", "pc lr 1 cpsr noreg"),
    ("MOVr_TC", "r1 r2 14 noreg noreg", "MOVr", "r1 r2 14 noreg noreg"),
    ("t2ASRs1", "r1 r2 14 noreg", "t2ASRri", "r1 r2 1 14 noreg cpsr"),
    ("t2LSRs1", "r1 r2 14 noreg", "t2LSRri", "r1 r2 1 14 noreg cpsr"),
];

const WITHOUT_BITS: [&str; 5] = ["flags", "active", "tail", "system", "wb"];

const V6M: &str = "+armv6-m";
const V7M: &str = "+armv7e-m";

fn features(list: &str) -> Features {
    ISA.features("generic", list, |unknown| panic!("{unknown:?}"))
}

/// Reads instructions with `;` between them.
fn parse_all(_: &Isa, text: &str, features: &Features) -> Result<Vec<InstBuf>> {
    let mut block = Block::default();
    text.split(';').map(|line| isa::parse(line, features, &mut block, &mut NoSymbols)).collect()
}

fn is_unpredictable(inst: Inst, features: &Features) -> bool {
    let is_early_sp = !features.contains(feature::V8) && inst.operands.contains(&reg::SP.reg().into());
    is_early_sp || Block::default().check(inst, features).is_err()
}

/// A number may be given as signed or not, a list in any order, and anything for an operand that has no bits.
fn is_kept(given: Inst, decoded: Inst) -> bool {
    let name = |index| ISA.operand_name(given.opcode, index).unwrap_or("list");
    let is_same = |(index, operand): (usize, &Operand)| match (name(index), operand, decoded.operands.get(index)) {
        ("list", ..) => decoded.operands.contains(operand) || decoded.operands.last() == Some(&Operand::Imm(0)),
        (name, _, Some(_)) if WITHOUT_BITS.contains(&name) => true,
        (_, &Operand::Imm(given), Some(&Operand::Imm(decoded))) => matches!(given.abs_diff(decoded), 0 | 0x1_0000_0000),
        (.., decoded) => Some(operand) == decoded,
    };
    given.opcode == decoded.opcode
        && decoded.operands.len() <= given.operands.len()
        && given.operands.iter().enumerate().all(is_same)
}

#[test]
fn a_compilers_opcode_has_the_bytes_and_text_of_its_counterpart() {
    for &(opcode, operands, other, its_operands) in TWINS {
        let features = features(if opcode.starts_with('t') { "+armv8-a,+thumb-mode" } else { "+armv8-a" });
        let written = |opcode: &str, operands: &str| {
            let inst = Inst { opcode: ISA.opcode(opcode).unwrap(), operands: &ARM.operands(operands) };
            (ARM.encode(inst, &features).unwrap(), ARM.print(inst, &features))
        };
        assert_eq!(written(opcode, operands), written(other, its_operands));
    }
}

#[test]
fn a_thumb_constant_is_printed_with_the_sign_that_it_was_given() {
    for value in ["-1", "4294967295"] {
        let operands = ARM.operands(&format!("r0 {value} 14 noreg noreg"));
        let inst = Inst { opcode: isa::op::t2MOVi.opcode(), operands: &operands };
        assert_eq!(ARM.print(inst, &features(V7M)), format!("mov.w\tr0, #{value}"));
        assert_eq!(ARM.encode(inst, &features(V7M)), Ok(bytes("4ff0ff30")));
    }
}

#[test]
fn the_decoder_follows_an_it_block() {
    let (features, code, mut block) = (features(V7M), bytes("d6bf01300130fee70130"), Block::default());
    let mut rest = &code[..];
    for expected in ["itet\tle", "addle\tr0, #1", "addgt\tr0, #1", "ble\t#-4", "adds\tr0, #1"] {
        let (inst, size) = isa::decode(rest, &features, &mut block).unwrap();
        assert_eq!(ARM.print(inst.inst(), &features), expected);
        rest = &rest[size..];
    }
}

#[test]
fn bad_thumb_is_refused_with_its_cause() {
    let cases = [
        (V7M, "and r0, r1, #0x101", "operand `imm` must be a byte that is shifted left, or repeated as"),
        (V7M, "add r0, r1, #4097", "operand `imm` must be a byte that is shifted left"),
        (V6M, "adds r0, #256", "operand `imm` must be 0 to 255, not `256`"),
        (V6M, "ldr r0, [r1, #2]", "operand `offset` must be a multiple of 4 from 0 to 124, not `2`"),
        (V7M, "ldr r0, [r1, #4096]", "operand `offset` must be 0 to 4095"),
        (V7M, "ite eq; moveq r0, r1; moveq r0, r2", "operand `cond` must be `ne`, as the IT block says, not `eq`"),
        (V7M, "it eq; mov r0, r1", "operand `cond` must be `eq`, as the IT block says, not `al`"),
        (V7M, "addne r0, r1, #1", "operand `cond` must be `al` outside an IT block, not `ne`"),
        (V7M, "itt eq; bxeq lr", "a branch must be the last instruction of its IT block"),
        (V7M, "it eq; cbz r0, #4", "this instruction cannot be in an IT block"),
        (V7M, "ite al", "the condition `al` has no else"),
        (V7M, "adds.n r8, r1, #1", "operand `rd` must be a low register, r0 to r7, not `r8`"),
        (V7M, "ldr.n r0, [r9]", "operand `rn` must be a low register"),
        (V7M, "cbz r8, #4", "operand `rn` must be a low register, r0 to r7, not `r8`"),
        (V6M, "eors r0, r9", "operand `rm` must be a low register, r0 to r7, not `r9`"),
        (V6M, "push {r4, r8}", "operand `list` must be a list of r0 to r7 and lr, not `{r4, r8}`"),
        (V6M, "add r0, r1, #1", "the 16-bit form sets the flags outside an IT block, so it needs an `s`"),
        (V6M, "clz r0, r1", "this instruction needs the feature `thumb2`"),
        (V7M, "clz.n r0, r1", "this instruction has no 16-bit form"),
        (V7M, "and sp, r0, r1", "this instruction needs the feature `v8`"),
        (V7M, "ldm r0!, {r0, r1}", "the list cannot have `rn`, because that is written back"),
    ];
    for (list, text, message) in cases {
        let error = parse_all(&ISA, text, &features(list)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
}
