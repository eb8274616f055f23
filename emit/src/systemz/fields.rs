//! Fills the fields of instructions once their symbols have values.

use super::isa::Field;
use crate::architecture::{FieldRule, FieldValue, in_units, outside_instruction, wrong_modifier};
use crate::{Modifier, Result};

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    match Field::from_u8(field) {
        Some(Field::Relative12 | Field::Relative16 | Field::Relative24 | Field::Relative32) => FieldRule::Relative,
        _ => FieldRule::Absolute,
    }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, modifier: Modifier, value: FieldValue) -> Result<()> {
    let FieldValue::Resolved(value) = value else { return Ok(()) };
    let signed = |what, width: u32, unit| {
        let half = 1 << (width - 1);
        in_units(what, value, unit, -half, half - 1).map(|units| u64::from(units) & ((1 << width) - 1))
    };
    let unsigned = |what, width: u32| in_units(what, value, 1, 0, (1 << width) - 1).map(u64::from);
    let distance = |width| signed("the distance to the target", width, 2);
    let (size, bits) = match (Field::from_u8(field).ok_or_else(outside_instruction)?, modifier) {
        (Field::Relative32, Modifier::NONE) => (4, distance(32)?),
        (Field::Relative24, Modifier::NONE) => (3, distance(24)?),
        (Field::Relative16, Modifier::NONE) => (2, distance(16)?),
        (Field::Relative12, Modifier::NONE) => (2, distance(12)?),
        (Field::Signed8, Modifier::NONE) => (1, signed("the value", 8, 1)?),
        (Field::Signed16, Modifier::NONE) => (2, signed("the value", 16, 1)?),
        (Field::Signed32, Modifier::NONE) => (4, signed("the value", 32, 1)?),
        (Field::Unsigned8, Modifier::NONE) => (1, unsigned("the value", 8)?),
        (Field::Unsigned16, Modifier::NONE) => (2, unsigned("the value", 16)?),
        (Field::Unsigned32, Modifier::NONE) => (4, unsigned("the value", 32)?),
        (Field::Displacement12, Modifier::NONE) => (2, unsigned("the displacement", 12)?),
        (Field::Displacement20, Modifier::NONE) => {
            (3, signed("the displacement", 20, 1).map(|bits| (bits & 0xfff) << 8 | bits >> 12)?)
        }
        _ => return Err(wrong_modifier()),
    };
    let bytes = code.get_mut(..size).ok_or_else(outside_instruction)?;
    bytes.iter_mut().rev().zip(bits.to_le_bytes()).for_each(|(byte, part)| *byte |= part);
    Ok(())
}
