//! The x86-64 tables.

use mclower_emit::isa::{Features, InstBuf, Isa, NoSymbols};
use mclower_emit::x86_64::isa::{ISA, reg, shorten, split};
use mclower_emit::{Inst, Operand, Reg, Result};

use crate::harness::{self, Suite, bytes};

/// What llc makes of the opcodes that no bytes decode as, and of those that have shorter forms.
const COMPILED: &str = include_str!("../golden/x86_64-compiled.tsv");

static X86: Suite = Suite {
    retype: |text| text.to_uppercase().replace(", ", " ,"),
    is_checked_apart: |name| compiled().any(|[given, ..]| given.split(' ').next() == Some(name)),
    parse,
    is_unpredictable: is_read_as_another,
    is_decoded_otherwise: has_odd_prefix,
    is_kept,
    ..Suite::new(
        &ISA,
        include_str!("../golden/x86_64-instructions.tsv"),
        include_str!("../golden/x86_64-spellings.tsv"),
    )
};

harness::tests!(X86);

fn parse(isa: &Isa, line: &str, features: &Features) -> Result<Vec<InstBuf>> {
    match line.split_once("; ").map(|(first, rest)| (first, rest.into())).or_else(|| split(line)) {
        Some((first, rest)) => Ok([parse(isa, first, features)?, parse(isa, &rest, features)?].concat()),
        None => Ok(vec![isa.parse(line, features, &mut NoSymbols)?]),
    }
}

/// Whether the text of `inst` is that of a shorter or plainer instruction, or of none.
fn is_read_as_another(inst: Inst, features: &Features) -> bool {
    let name = ISA.opcode_name(inst.opcode).unwrap();
    let sample = X86.instructions.lines().find(|line| line.split('\t').nth(1) == Some(name));
    let text = sample.and_then(|line| line.split('\t').nth(3));
    let read = text.and_then(|text| ISA.parse(text, features, &mut NoSymbols).ok());
    let has_special_case = name == "INT" || name.starts_with("XCHG") || name.ends_with("_FrST0");
    read.is_none_or(|read| read.inst().opcode != inst.opcode) || has_special_case || shorten(inst).is_some()
}

/// As in LLVM, a leading `lock` or `rep` may be an instruction of its own, and a string's `ds` is not encoded.
fn has_odd_prefix(inst: Inst) -> bool {
    let bytes = X86.encode(inst, &Features::default()).unwrap();
    let is_stray = bytes.len() == 1 || inst.operands.len() > ISA.operand_count(inst.opcode);
    is_stray && matches!(bytes[0], 0xf0 | 0xf2 | 0xf3)
        || inst.operands.contains(&reg::DS.into()) && !bytes.contains(&0x3e)
}

/// A number may be given signed or unsigned. `riz`, and `ds` for a string, are not decoded where they add no byte.
fn is_kept(given: Inst, decoded: Inst) -> bool {
    let is_same = |pair| match pair {
        (&Operand::Imm(given), &Operand::Imm(decoded)) => {
            [0, 1 << 8, 1 << 16, 1 << 32].contains(&given.abs_diff(decoded))
        }
        (&Operand::Reg(given), &Operand::Reg(Reg::NONE)) => {
            matches!(ISA.register_name(given), None | Some("riz" | "eiz" | "ds"))
        }
        // A tied input may be left out.
        (&Operand::Reg(Reg::NONE), tied) => {
            decoded.operands.iter().take(ISA.def_count(given.opcode)).any(|own| own == tied)
        }
        (given, decoded) => given == decoded,
    };
    given.opcode == decoded.opcode
        && given.operands.len() == decoded.operands.len()
        && given.operands.iter().zip(decoded.operands).all(is_same)
}

/// The opcode with its operands, the bytes and the text.
fn compiled() -> impl Iterator<Item = [&'static str; 3]> {
    COMPILED.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>().try_into().expect(line))
}

#[test]
fn a_compilers_opcode_is_shortened_encoded_and_printed_as_by_llc() {
    let features = Features::default();
    for [given, code, text] in compiled() {
        let (name, operands) = given.split_once(' ').unwrap_or((given, ""));
        let inst = Inst { opcode: ISA.opcode(name).expect(name), operands: &X86.operands(operands) };
        let shorter = shorten(inst);
        let inst = shorter.as_ref().map_or(inst, InstBuf::inst);
        assert_eq!(X86.encode(inst, &features).unwrap(), bytes(code), "{given}");
        assert!(X86.print(inst, &features).split_whitespace().eq(text.split(' ')), "{given}");
    }
}
