//! Fills the fields of instructions once their symbols have values.

use super::isa::Field;
use crate::architecture::{FieldRule, FieldValue, outside_instruction};
use crate::{Error, Modifier, Result, error};

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    if Field::from_u8(field).is_some_and(Field::is_relative) { FieldRule::Relative } else { FieldRule::Absolute }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, _: Modifier, value: FieldValue) -> Result<()> {
    let (FieldValue::Resolved(value) | FieldValue::Addend(value)) = value else { return Ok(()) };
    let field = Field::from_u8(field).ok_or_else(outside_instruction)?;
    let (least, most) = range(field);
    if !(least..=most).contains(&value) {
        return Err(does_not_fit(field, value));
    }
    crate::Endian::Little.write(code.get_mut(..field.size()).ok_or_else(outside_instruction)?, value.cast_unsigned());
    Ok(())
}

#[inline]
fn range(field: Field) -> (i64, i64) {
    // A field with no bytes takes any value.
    let least = i64::MIN.wrapping_shr(64 - 8 * field.size() as u32);
    let may_be_unsigned = matches!(field, Field::Absolute8 | Field::Absolute16 | Field::Absolute32);
    (least, !(least << u8::from(may_be_unsigned)))
}

#[cold]
fn does_not_fit(field: Field, value: i64) -> Error {
    let (what, (least, most)) =
        (if field.is_relative() { "the distance to the target" } else { "the value" }, range(field));
    error::out_of_range(what, value, format_args!("{least} to {most}"))
}
