//! The bits of a number in a scalar type.

use core::fmt::{self, Display};

use mclower_emit::spirv::{float_bits, op};
use mclower_emit::{Result, error};

use super::module::Module;
use crate::ir::Operand;

#[derive(Clone, Copy)]
pub(super) struct Scalar {
    pub(super) width: u32,
    class: Class,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    /// Also floats in encodings other than IEEE 754, which are given as their bits.
    Unsigned,
    Signed,
    Float,
}

impl Module<'_> {
    pub(super) fn scalar(&self, ty: u32) -> Result<Scalar> {
        let (width, class) = match self.declaration(ty) {
            Some((op::OpTypeInt, &[_, width, 0]) | (op::OpTypeFloat, &[_, width, _])) => (width, Class::Unsigned),
            Some((op::OpTypeInt, &[_, width, _])) => (width, Class::Signed),
            Some((op::OpTypeFloat, &[_, width])) => (width, Class::Float),
            _ => return Err(error::invalid("the type of a literal must be an integer or a float")),
        };
        match (width, class) {
            (16 | 32 | 64, _) | (1..64, Class::Unsigned | Class::Signed) => Ok(Scalar { width, class }),
            _ => Err(error::unsupported(format_args!("a literal of {width} bits"))),
        }
    }
}

impl Scalar {
    pub(super) const WORD: Self = Self { width: 32, class: Class::Unsigned };
    pub(super) const FLOAT: Self = Self { width: 32, class: Class::Float };

    /// Gives nothing for an operand of another sort. An integer may be written with a sign or without.
    pub(super) fn bits_of(self, operand: Operand) -> Option<Result<u64>> {
        let spare = u64::BITS - self.width;
        Some(match (operand, self.class) {
            (Operand::Imm(value), Class::Unsigned | Class::Signed) => {
                let (signed, unsigned) = (value << spare >> spare, (value as u64) << spare >> spare);
                match value == signed || value as u64 == unsigned {
                    true => Ok(if self.class == Class::Signed { signed as u64 } else { unsigned }),
                    false => Err(error::out_of_range("the literal", value, self)),
                }
            }
            (Operand::Float(value), Class::Float) => float_bits(value, self.width)
                .ok_or_else(|| error::invalid(format_args!("{value:e} is too large for {self}"))),
            _ => return None,
        })
    }
}

impl Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} of {} bits", if self.class == Class::Float { "a float" } else { "an integer" }, self.width)
    }
}
