//! Fills the fields of instructions once their symbols have values.

use super::modifier::{ABS32_HI, ABS32_LO};
use crate::architecture::{FieldRule, FieldValue, in_units, outside_instruction, wrong_modifier};
use crate::{Endian, Modifier, Result};

crate::fixup::fields! {
    /// The distance of a branch, in words from the next instruction. Its fixup lies at the instruction.
    Branch,
    /// The 32-bit literal after an instruction. Its fixup lies at the literal.
    Literal,
}

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    if Field::from_u8(field) == Some(Field::Branch) { FieldRule::Relative } else { FieldRule::Absolute }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, modifier: Modifier, value: FieldValue) -> Result<()> {
    let value = match value {
        FieldValue::Resolved(value) => value,
        // As in LLVM, a branch leads to itself until it is linked.
        _ if field == Field::Branch as u8 => 0,
        _ => return Ok(()),
    };
    let literal = |value| in_units("a literal", value, 1, i32::MIN.into(), u32::MAX.into());
    let (size, bits) = match (Field::from_u8(field).ok_or_else(outside_instruction)?, modifier) {
        (Field::Branch, Modifier::NONE) => {
            let what = "the distance from the next instruction to the target";
            (2, in_units(what, value.wrapping_sub(4), 4, i16::MIN.into(), i16::MAX.into())?)
        }
        (Field::Literal, Modifier::NONE) => (4, literal(value)?),
        (Field::Literal, ABS32_LO) => (4, value as u32),
        (Field::Literal, ABS32_HI) => (4, (value >> 32) as u32),
        _ => return Err(wrong_modifier()),
    };
    Endian::Little.write(code.get_mut(..size).ok_or_else(outside_instruction)?, bits.into());
    Ok(())
}
