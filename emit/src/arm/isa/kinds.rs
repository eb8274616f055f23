//! The kinds of operand that the builder's typed opcodes name, other than registers and numbers.

use crate::isa::typed::Arg;
use crate::{Operand, Result};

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

impl Arg<Cond> for Cond {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

/// The kind of an operand that is `cpsr` where the flags are read or set, and else no register.
#[derive(Clone, Copy, Debug)]
pub enum Flags {}

/// The kind of a list of registers.
#[derive(Clone, Copy, Debug)]
pub enum List {}
