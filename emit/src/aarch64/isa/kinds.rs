//! The kinds of operand that LLVM holds as packed numbers, as types that a frontend can write by hand.

use alloc::format;

use super::immediates::encode_logical_immediate;
use super::{B, D, H, Q, S, W, X};
use crate::isa::immediates::{encode_byte_mask, encode_float_immediate};
use crate::isa::typed::Arg;
use crate::{Operand, Result, error};

/// A condition on the flags. After a comparison, each means what its description says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum Cond {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Unsigned higher or the same; carry set.
    Hs,
    /// Unsigned lower; carry clear.
    Lo,
    /// Negative.
    Mi,
    /// Positive or zero.
    Pl,
    /// Overflow; unordered.
    Vs,
    /// No overflow; ordered.
    Vc,
    /// Unsigned higher.
    Hi,
    /// Unsigned lower or the same.
    Ls,
    /// Signed greater or equal.
    Ge,
    /// Signed less.
    Lt,
    /// Signed greater.
    Gt,
    /// Signed less or equal.
    Le,
    /// Always.
    Al,
    /// Always too, despite its name.
    Nv,
}

impl Cond {
    const ALL: [Self; 16] = {
        use Cond::*;
        [Eq, Ne, Hs, Lo, Mi, Pl, Vs, Vc, Hi, Ls, Ge, Lt, Gt, Le, Al, Nv]
    };

    /// The condition that holds when this one does not. `Al` and `Nv` have none, and give each other.
    #[must_use]
    pub const fn inverse(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }
}

/// The condition with this encoding.
pub fn condition(code: i64) -> Option<Cond> {
    Cond::ALL.get(usize::try_from(code).ok()?).copied()
}

impl Arg<Cond> for Cond {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

/// Defines an operand that is packed as a kind above an amount of `$bits` bits.
macro_rules! kind_and_amount {
    ($(#[$summary:meta])* $name:ident, $bits:literal, $what:literal: $($(#[$doc:meta])* $make:ident = $kind:literal,)*) => {
        $(#[$summary])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            kind: u8,
            amount: u8,
        }

        impl $name {
            $($(#[$doc])*
            pub const fn $make(amount: u8) -> Self {
                Self { kind: $kind, amount }
            })*
        }

        impl Arg<$name> for $name {
            #[inline]
            fn operand(self) -> Result<Operand> {
                if self.amount >> $bits != 0 {
                    return Err(error::out_of_range("the amount of a shift", self.amount, $what));
                }
                Ok(Operand::Imm(i64::from(self.kind) << $bits | i64::from(self.amount)))
            }
        }
    };
}

kind_and_amount! {
    /// What is done to the last operand before it is used.
    Shift, 6, "less than the width of the register":
    /// Shift left.
    lsl = 0,
    /// Shift right, bringing in zeros.
    lsr = 1,
    /// Shift right, bringing in the sign.
    asr = 2,
    /// Rotate right. Only logical instructions can.
    ror = 3,
    /// Shift left, bringing in ones. Only `movi` and `mvni` can.
    msl = 4,
}

impl Shift {
    /// The operand as it is.
    pub const NONE: Self = Self::lsl(0);
}

kind_and_amount! {
    /// How the last register is widened, and then shifted left by 0 to 4.
    Extend, 3, "0 to 4":
    /// From 8 unsigned bits.
    uxtb = 0,
    /// From 16 unsigned bits.
    uxth = 1,
    /// From 32 unsigned bits.
    uxtw = 2,
    /// From 64 unsigned bits.
    uxtx = 3,
    /// From 8 signed bits.
    sxtb = 4,
    /// From 16 signed bits.
    sxth = 5,
    /// From 32 signed bits.
    sxtw = 6,
    /// From 64 signed bits.
    sxtx = 7,
}

/// The kind of a 32-bit logical immediate. It takes the mask itself, as a `u32`.
#[derive(Clone, Copy, Debug)]
pub enum Bitmask32 {}

/// The kind of a 64-bit logical immediate. It takes the mask itself, as a `u64`.
#[derive(Clone, Copy, Debug)]
pub enum Bitmask64 {}

fn bitmask(mask: u64, width: u32) -> Result<Operand> {
    let unfit = || {
        error::operand("mask", format!("{mask:#x}"), format!("a rotated run of ones, repeated to fill {width} bits"))
    };
    encode_logical_immediate(mask, width).map(Operand::Imm).ok_or_else(unfit)
}

impl Arg<Bitmask32> for u32 {
    fn operand(self) -> Result<Operand> {
        bitmask(self.into(), 32)
    }
}

impl Arg<Bitmask64> for u64 {
    fn operand(self) -> Result<Operand> {
        bitmask(self, 64)
    }
}

/// The kind of the immediate of `fmov`. It takes the number itself, as an `f64`.
#[derive(Clone, Copy, Debug)]
pub enum FloatImm {}

impl Arg<FloatImm> for f64 {
    fn operand(self) -> Result<Operand> {
        let allowed = "a number of the form ±n/16 × 2^e, with n from 16 to 31 and e from -3 to 4";
        encode_float_immediate(self).map(Operand::Imm).ok_or_else(|| error::operand("imm", self, allowed))
    }
}

/// The kind of the 64-bit immediate of `movi`. It takes the number itself, as a `u64`.
#[derive(Clone, Copy, Debug)]
pub enum ByteMask {}

impl Arg<ByteMask> for u64 {
    fn operand(self) -> Result<Operand> {
        let unfit = || error::operand("imm", format!("{self:#x}"), "a number in which each byte is 0x00 or 0xff");
        encode_byte_mask(self).map(|field| Operand::Imm(field.cast_signed())).ok_or_else(unfit)
    }
}

/// Gives each type the methods that name the same register at other widths.
macro_rules! views {
    ($($from:ident: $($method:ident $to:ident),*;)*) => {$(
        impl $from {$(
            #[doc = concat!("The same register as a [`", stringify!($to), "`].")]
            #[inline]
            pub const fn $method(self) -> $to {
                $to::at(self.index())
            }
        )*}
    )*};
}

views! {
    W: x X;
    X: w W;
    B: h H, s S, d D, q Q;
    H: b B, s S, d D, q Q;
    S: b B, h H, d D, q Q;
    D: b B, h H, s S, q Q;
    Q: b B, h H, s S, d D;
}
