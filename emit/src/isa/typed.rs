//! Types that let the compiler check an instruction's operands: each opcode has a constant that lists their kinds.

use alloc::vec::Vec;
use core::marker::PhantomData;

use super::Encoder;
use crate::{Opcode, Operand, Result, error};

/// An opcode, with the kinds of its operands as a tuple. A register that is read and written is listed once;
/// [`Isa::untied_indices`](super::Isa::untied_indices) gives the full list back.
pub struct Op<Signature>(Opcode, OwnEncoder, PhantomData<fn(Signature)>);

/// [`Encoder::append_plain`] for one opcode, which leaves little of it. It is compiled only for the opcodes that a
/// frontend names.
pub type OwnEncoder = fn(&[Operand], &mut Vec<u8>) -> Option<()>;

#[inline]
fn append_own<E: Encoder, const NUMBER: u16>(operands: &[Operand], out: &mut Vec<u8>) -> Option<()> {
    E::append_plain(Opcode(NUMBER), operands, out)
}

impl<Signature> Op<Signature> {
    #[doc(hidden)]
    pub const fn new<E: Encoder, const NUMBER: u16>() -> Self {
        Self(Opcode(NUMBER), append_own::<E, NUMBER>, PhantomData)
    }

    #[doc(hidden)]
    #[inline]
    pub const fn encoder(self) -> OwnEncoder {
        self.1
    }

    /// The opcode without its signature.
    #[inline]
    pub const fn opcode(self) -> Opcode {
        self.0
    }
}

impl<Signature> Clone for Op<Signature> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<Signature> Copy for Op<Signature> {}

impl<Signature> core::fmt::Debug for Op<Signature> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.fmt(f)
    }
}

impl<Signature> From<Op<Signature>> for Opcode {
    #[inline]
    fn from(op: Op<Signature>) -> Self {
        op.0
    }
}

/// What [`Isa::untied_indices`](super::Isa::untied_indices) gives for the operand at this place of a description's
/// `supplied` line. An [`Op`] does not list those.
pub const fn supplied(place: u8) -> usize {
    (u8::MAX - place) as usize
}

/// A value that can be an operand of the kind `Kind`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an operand of the kind `{Kind}`",
    label = "the instruction takes `{Kind}` here",
    note = "the documentation of the opcode's constant lists its operands"
)]
pub trait Arg<Kind> {
    /// The operand, in the form in which LLVM holds it.
    fn operand(self) -> Result<Operand>;

    /// The operands that follow it, if the kind is an address of five.
    #[inline]
    fn rest(&self) -> Option<[Operand; 4]> {
        None
    }
}

/// The kind of a number. A scaled offset counts units, not bytes. Some may be a part of a symbol's address instead.
#[derive(Clone, Copy, Debug)]
pub enum Imm {}

/// The kind of a place that is reached relative to the instruction. As a number it counts the field's own units.
#[derive(Clone, Copy, Debug)]
pub enum Target {}

impl Arg<Target> for i32 {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self.into()))
    }
}

impl Arg<bool> for bool {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self.into()))
    }
}

macro_rules! integer_arguments {
    ($($integer:ty)*) => {$(
        impl Arg<Imm> for $integer {
            #[inline]
            fn operand(self) -> Result<Operand> {
                let too_large = |_| error::out_of_range("an immediate", self as i128, "a signed 64-bit number");
                i64::try_from(self).map(Operand::Imm).map_err(too_large)
            }
        }
    )*};
}

integer_arguments!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

/// How many of the first `indices` are their own.
pub(crate) const fn count_in_order(indices: &[u8]) -> u8 {
    let mut count = 0;
    while (count as usize) < indices.len() && count < u8::MAX && indices[count as usize] == count {
        count += 1;
    }
    count
}

/// Defines the type of the `$count` registers from `$first` on. `$numbers` has the number of each, and `$indices`
/// the register of each number.
macro_rules! register_kind {
    ($kind:ident, $doc:literal, $first:literal, $count:literal, $numbers:literal, $indices:literal) => {
        #[doc = $doc]
        #[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub struct $kind(Reg);

        impl $kind {
            /// The register with this number. A tuple has the number of its first member.
            #[inline]
            pub const fn new(number: u8) -> Option<Self> {
                // A frontend makes several registers for each instruction, and most need no table.
                if number < const { $crate::isa::typed::count_in_order($indices.as_slice()) } {
                    return Some(Self::at(number as u16));
                }
                let index = if (number as usize) < $indices.len() { $indices[number as usize] } else { u8::MAX };
                if index < $count { Some(Self::at(index as u16)) } else { None }
            }

            /// `reg`, if it is of this kind.
            #[inline]
            pub const fn from_reg(reg: Reg) -> Option<Self> {
                if reg.0.wrapping_sub($first) < $count { Some(Self(reg)) } else { None }
            }

            /// The number that stands for it in an instruction.
            #[inline]
            pub const fn number(self) -> u8 {
                $numbers[self.index() as usize]
            }

            /// The register without its type.
            #[inline]
            pub const fn reg(self) -> Reg {
                self.0
            }

            #[inline]
            const fn at(index: u16) -> Self {
                Self(Reg($first + index))
            }

            #[inline]
            const fn index(self) -> u16 {
                self.0.0 - $first
            }
        }

        impl core::fmt::Debug for $kind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.write_str(ISA.register_name(self.0).unwrap_or_default())
            }
        }

        impl From<$kind> for Reg {
            #[inline]
            fn from(register: $kind) -> Self {
                register.0
            }
        }

        impl From<$kind> for $crate::Operand {
            #[inline]
            fn from(register: $kind) -> Self {
                Self::Reg(register.0)
            }
        }

        impl $crate::isa::typed::Arg<$kind> for $kind {
            #[inline]
            fn operand(self) -> $crate::Result<$crate::Operand> {
                Ok(self.into())
            }
        }
    };
}

pub(crate) use register_kind;
