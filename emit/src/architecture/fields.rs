//! What the targets share in filling the fields of their instructions.

use crate::{Error, Result, error};

/// How an instruction field is computed from its expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldRule {
    /// It holds the value.
    Absolute,
    /// It holds the distance from the place of its fixup to the value.
    Relative,
    /// It holds the distance from the start of the aligned four bytes in which its fixup lies.
    RelativeToWord,
    /// It depends on the instruction's final address in a way that only the linker can work out.
    Linker,
}

/// What goes into an instruction field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldValue {
    /// Its final value.
    Resolved(i64),
    /// Nothing: a relocation with this addend covers it.
    Relocated(i64),
    /// The addend of a relocation that has no room for one itself.
    Addend(i64),
}

/// The low bits of `value` counted in `unit`s, of which it must be from `least` to `most`.
#[inline]
pub(crate) fn in_units(what: &str, value: i64, unit: i64, least: i64, most: i64) -> Result<u32> {
    // The unit is a power of two.
    let units = value >> unit.trailing_zeros();
    if value & (unit - 1) == 0 && (least..=most).contains(&units) {
        return Ok(units as u32);
    }
    Err(not_in_units(what, value, unit, least, most))
}

#[cold]
fn not_in_units(what: &str, value: i64, unit: i64, least: i64, most: i64) -> Error {
    let range = format_args!("{} to {}", least * unit, most * unit);
    match unit {
        1 => error::out_of_range(what, value, range),
        _ => error::out_of_range(what, value, format_args!("a multiple of {unit} from {range}")),
    }
}

/// The error for a fixup whose field or bytes do not exist.
#[cold]
pub(crate) fn outside_instruction() -> Error {
    error::invalid("a fixup lies outside any instruction")
}

/// The error for a modifier that means nothing in its field.
#[cold]
pub(crate) fn wrong_modifier() -> Error {
    error::invalid("this operand cannot take that relocation modifier")
}
