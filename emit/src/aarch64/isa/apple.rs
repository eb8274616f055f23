//! Apple's way to write vector instructions, which LLVM prints for Mach-O: `add.4s v0, v1, v2`.

use alloc::string::String;

use super::ISA;
use crate::isa::{Features, Notation};
use crate::{Expr, Inst, Operand, Result};

/// As `Isa::print_in`, but the arrangement of the first vector follows the mnemonic, and the
/// registers have none.
pub fn print_apple(
    notation: Notation,
    inst: Inst,
    features: &Features,
    out: &mut String,
    expr: &mut dyn FnMut(&mut String, Expr),
) -> Result<()> {
    let start = out.len();
    ISA.print_in(notation, inst, features, out, expr)?;
    // No vector instruction takes a symbol, whose name might look like a register.
    let has_symbol = inst.operands.iter().any(|operand| matches!(operand, Operand::Expr(_)));
    let has_vector = out[start..].split_once('\t').is_some_and(|(_, operands)| arrangements(operands).next().is_some());
    let opcode = ISA.opcode_name(inst.opcode).unwrap_or_default();
    if has_symbol || !has_vector || has_no_short_form(opcode) {
        return Ok(());
    }
    let standard = out.split_off(start);
    let (mnemonic, operands) = standard.split_once('\t').unwrap_or_default();
    out.push_str(mnemonic);
    if !opcode.starts_with("DUPi") {
        out.extend(arrangements(operands).next().map(|first| &operands[first]));
    }
    out.push('\t');
    let mut copied = 0;
    for arrangement in arrangements(operands) {
        out.push_str(&operands[copied..arrangement.start]);
        copied = arrangement.end;
    }
    out.push_str(&operands[copied..]);
    Ok(())
}

/// LLVM keeps the standard form for the conversions and the ordered accesses to a lane. For the sums of products by
/// element it prints text that lacks the arrangements and cannot be read back, so those keep the standard form too.
fn has_no_short_form(opcode: &str) -> bool {
    ["FCVTLv", "FCVTNv", "FCVTXNv", "LDAP1", "STL1"].iter().any(|prefix| opcode.starts_with(prefix))
        || opcode.contains("lanev")
        || opcode.ends_with("Idx")
}

/// Where `operands` has a point and an arrangement after a vector register.
fn arrangements(operands: &str) -> impl Iterator<Item = core::ops::Range<usize>> {
    operands.match_indices('.').filter_map(|(point, _)| {
        let follows_vector =
            operands[..point].trim_end_matches(|c: char| c.is_ascii_digit() || c == '>').ends_with('v');
        let length = operands[point + 1..].bytes().take_while(u8::is_ascii_alphanumeric).count();
        follows_vector.then_some(point..point + 1 + length)
    })
}
