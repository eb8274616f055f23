//! The encoder's way past the codecs, for the operands that nearly all instructions have: plain registers and small
//! numbers.

use super::register::VECTOR;
use super::{Gpu, feature};
use crate::Operand;

/// A run of operands whose fields are consecutive too.
#[derive(Clone, Copy)]
pub(crate) struct Stretch {
    /// The first number, or the number of the first register.
    first: i32,
    count: u16,
    first_field: i16,
    /// The bits that a field may not have, and those that it may not have where vector tuples are aligned.
    forbidden: [u16; 2],
}

impl Stretch {
    pub(crate) const EMPTY: Self = Self::new(0, 0, 0);

    pub(crate) const fn new(first: i32, count: u16, first_field: i16) -> Self {
        Self { first, count, first_field, forbidden: [0; 2] }
    }

    /// Only every `step`th, on every GPU.
    pub(crate) const fn every(self, step: u16) -> Self {
        self.without(step - 1)
    }

    /// Only every other one where vector tuples are aligned.
    pub(crate) const fn paired(self) -> Self {
        Self { forbidden: [self.forbidden[0], self.forbidden[1] | 1], ..self }
    }

    const fn without(self, bits: u16) -> Self {
        Self { forbidden: [self.forbidden[0] | bits, self.forbidden[1] | bits], ..self }
    }

    /// Only the fields that have none but the `allowed` bits. A negative number has the `width` of its field.
    const fn within(self, width: u8, allowed: u32) -> Self {
        let gaps =
            if self.first_field < 0 { !allowed & !u32::MAX.unbounded_shl(width as u32) } else { !allowed & 0xffff };
        if gaps > 0xffff { Self::EMPTY } else { self.without(gaps as u16) }
    }
}

/// The stretches of a slot's scalar registers, vector registers and numbers.
pub(crate) struct Shortcut(pub [Stretch; 3]);

impl Shortcut {
    pub(crate) const NONE: Self = Self([Stretch::EMPTY; 3]);

    pub(crate) const fn of_numbers(numbers: Stretch) -> Self {
        Self([Stretch::EMPTY, Stretch::EMPTY, numbers])
    }

    pub(super) const fn within(self, width: u8, allowed: u32) -> Self {
        let [scalars, vectors, numbers] = self.0;
        Self([scalars.within(width, allowed), vectors.within(width, allowed), numbers.within(width, allowed)])
    }

    /// The field of `operand`, if it is that simple. A negative number keeps the copies of its sign.
    #[inline(always)]
    pub(super) fn field(&self, operand: &Operand, gpu: Gpu) -> Option<u32> {
        let (stretch, value) = match *operand {
            Operand::Reg(reg) => (&self.0[usize::from(reg.0 & VECTOR != 0)], reg.0.into()),
            Operand::Imm(value) => (&self.0[2], value),
            Operand::Expr(_) => return None,
        };
        let index = value.wrapping_sub(stretch.first.into()).cast_unsigned();
        let field = (index as u32).wrapping_add_signed(stretch.first_field.into());
        let forbidden = stretch.forbidden[usize::from(gpu.has(feature::GFX90A_INSTS))];
        ((index < stretch.count.into()) & (field as u16 & forbidden == 0)).then_some(field)
    }
}
