//! The kinds of operand that the builder's typed opcodes name, other than registers and numbers.

use super::{DPR, GPR, SPR};
use crate::isa::typed::Arg;
use crate::{Operand, Reg, Result, error};

/// A condition on the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cond {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Unsigned higher or the same: carry set.
    Hs,
    /// Unsigned lower: carry clear.
    Lo,
    /// Negative.
    Mi,
    /// Positive or zero.
    Pl,
    /// Overflow.
    Vs,
    /// No overflow.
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
}

impl Cond {
    /// The condition that holds just when this one does not. `Al` has none.
    pub fn inverse(self) -> Option<Self> {
        use Cond::*;
        [Ne, Eq, Lo, Hs, Pl, Mi, Vc, Vs, Ls, Hi, Lt, Ge, Le, Gt].get(self as usize).copied()
    }
}

impl Arg<Cond> for Cond {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

/// The operands that the builder fills in, as [`untied_indices`](crate::isa::Isa::untied_indices) gives them.
pub mod supplied {
    use crate::isa::typed::supplied;

    /// The condition.
    pub const COND: usize = supplied(0);
    /// `cpsr`, unless the condition is "always".
    pub const FLAGS: usize = supplied(1);
    /// `cpsr` if the flags are set.
    pub const SETS_FLAGS: usize = supplied(2);
    /// `p0`, unless the operand before it is [`Lanes::All`](super::Lanes::All).
    pub const LANE_MASK: usize = supplied(3);
    /// The counter of a tail-predicated loop, which changes no bit.
    pub const LOOP_COUNT: usize = supplied(4);
    /// The index of a load or store that has none.
    pub const NO_INDEX: usize = supplied(5);
}

/// The lanes that an instruction of MVE works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lanes {
    /// All, outside a VPT block.
    All,
    /// Those that the block has selected.
    Then,
    /// The others.
    Else,
}

impl Arg<Lanes> for Lanes {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

/// The kind of a core register that may be `None`.
#[derive(Clone, Copy, Debug)]
pub enum OptionalGPR {}

impl<Register: Into<Option<GPR>>> Arg<OptionalGPR> for Register {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Reg(self.into().map_or(Reg::NONE, GPR::reg)))
    }
}

/// The kind of an operand that is `cpsr` where the flags are read or set, and else no register.
#[derive(Clone, Copy, Debug)]
pub enum Flags {}

/// The kind of an operand that is never a register.
#[derive(Clone, Copy, Debug)]
pub enum Absent {}

/// The kind of a list of registers: an array or a slice of one kind, in ascending order.
#[derive(Clone, Copy, Debug)]
pub enum List {}

impl List {
    /// One operand for the register `n` after `first` for each bit `n` of `mask`. The builder spells it out.
    #[doc(hidden)]
    pub fn pack(first: Reg, mask: u32) -> i64 {
        i64::from(first.0) << 32 | i64::from(mask)
    }

    /// What [`pack`](Self::pack) was given.
    #[doc(hidden)]
    pub fn unpack(list: i64) -> (Reg, u32) {
        (Reg((list >> 32) as u16), list as u32)
    }

    fn of<Register: Copy + Ord + Into<Reg>>(registers: &[Register]) -> Result<Operand> {
        let Some(first) = registers.first().filter(|_| registers.is_sorted_by(|a, b| a < b)) else {
            return Err(error::invalid("a list has one or more registers, in ascending order"));
        };
        let first: Reg = (*first).into();
        let mask = registers.iter().fold(0, |mask, &register| mask | 1 << (register.into().0 - first.0));
        Ok(Operand::Imm(Self::pack(first, mask)))
    }
}

macro_rules! list_arguments {
    ($($kind:ident)*) => {$(
        impl Arg<List> for &[$kind] {
            fn operand(self) -> Result<Operand> {
                List::of(self)
            }
        }

        impl<const COUNT: usize> Arg<List> for [$kind; COUNT] {
            fn operand(self) -> Result<Operand> {
                List::of(&self)
            }
        }
    )*};
}
list_arguments!(GPR SPR DPR);
