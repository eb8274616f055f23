//! Fills the fields of instructions once their symbols have values.

use super::isa::Field;
use crate::architecture::{FieldRule, FieldValue};
use crate::{Error, Modifier, Result, error};

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    if Field::from_u8(field).is_some_and(Field::is_relative) { FieldRule::Relative } else { FieldRule::Absolute }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, _: Modifier, value: FieldValue) -> Result<()> {
    let (FieldValue::Resolved(value) | FieldValue::Addend(value)) = value else { return Ok(()) };
    let outside = || error::invalid("a fixup lies outside any instruction");
    let field = Field::from_u8(field).ok_or_else(outside)?;
    let (least, most) = range(field);
    if !(least..=most).contains(&value) {
        return Err(does_not_fit(field, value));
    }
    match code.get_mut(..field.size()).ok_or_else(outside)? {
        bytes @ [_, _, _, _] => bytes.copy_from_slice(&(value as u32).to_le_bytes()),
        bytes => crate::Endian::Little.write(bytes, value.cast_unsigned()),
    }
    Ok(())
}

#[inline]
fn range(field: Field) -> (i64, i64) {
    match (field, field.size()) {
        (Field::Absolute8, _) => (i8::MIN.into(), u8::MAX.into()),
        (Field::Absolute16, _) => (i16::MIN.into(), u16::MAX.into()),
        (Field::Absolute32, _) => (i32::MIN.into(), u32::MAX.into()),
        (_, 1) => (i8::MIN.into(), i8::MAX.into()),
        (_, 2) => (i16::MIN.into(), i16::MAX.into()),
        (_, 4) => (i32::MIN.into(), i32::MAX.into()),
        _ => (i64::MIN, i64::MAX),
    }
}

#[cold]
fn does_not_fit(field: Field, value: i64) -> Error {
    let (what, (least, most)) =
        (if field.is_relative() { "the distance to the target" } else { "the value" }, range(field));
    error::out_of_range(what, value, format_args!("{least} to {most}"))
}
