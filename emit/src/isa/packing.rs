//! The steps that a target's generated `pack` function is made of. Each gives `None` for an operand that does not fit.

use super::Codec;
use super::tables::ABSENT;
use crate::{Operand, Reg};

#[inline]
pub(crate) fn register(operand: &Operand) -> Option<i64> {
    if let Operand::Reg(reg) = operand { Some(reg.0.into()) } else { None }
}

#[inline]
pub(crate) fn immediate(operand: &Operand) -> Option<i64> {
    if let Operand::Imm(value) = operand { Some(*value) } else { None }
}

/// The field that is its value. The copies of a sign are left for [`run`] to drop.
#[inline]
pub(crate) fn ranged(value: i64, min: i64, max: i64) -> Option<u64> {
    (min..=max).contains(&value).then_some(value.cast_unsigned())
}

/// The field from a list that starts with that of `min`.
#[inline]
pub(crate) fn listed(value: i64, min: i64, fields: &[u16]) -> Option<u64> {
    let field = *fields.get(usize::try_from(value.wrapping_sub(min).cast_unsigned()).ok()?)?;
    (field != ABSENT).then_some(field.into())
}

#[inline]
pub(crate) fn coded(value: i64, max_field: u64, codec: &(impl Codec + ?Sized)) -> Option<u64> {
    codec.encode(value).filter(|&field| field <= max_field)
}

#[inline]
pub(crate) fn list(operands: &[Operand], codec: &(impl Codec + ?Sized)) -> Option<u64> {
    codec.encode_list(operands)
}

/// The `field` of a number. That of an expression is `blank`, and its `mask` is added to `symbolic`.
#[inline]
pub(crate) fn or_symbol(
    field: impl Fn(&Operand) -> Option<u64>,
    operand: &Operand,
    mask: u64,
    blank: u64,
    symbolic: &mut u64,
) -> Option<u64> {
    if let Operand::Expr(_) = operand {
        *symbolic |= mask;
        return Some(blank);
    }
    field(operand)
}

/// An input that is also a result is the same register, or none if its value does not matter.
#[inline]
pub(crate) fn tied(first: &Operand, second: &Operand) -> Option<()> {
    let input = register(second)?;
    (register(first)? == input || input == Reg::NONE.0.into()).then_some(())
}

/// Moves some bits of a field to their place in the instruction.
#[inline]
pub(crate) fn run(field: u64, mask: u64, rotation: u8) -> u64 {
    field.rotate_left(rotation.into()) & mask
}
