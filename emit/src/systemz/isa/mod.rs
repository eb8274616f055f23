//! The z/Architecture instruction set: the tables generated from the `.isa` files here, and their operand types.

mod codecs;

use crate::isa::typed::{Arg, Imm, Op, Target, register_kind};
use crate::isa::{Feature, Features};
use crate::{Operand, Reg, Result};

include!(concat!(env!("OUT_DIR"), "/systemz.rs"));

/// The kind of the base or the index of an address: a [`GR64`] other than `R0D`, or `None`.
#[derive(Clone, Copy, Debug)]
pub enum Base {}

impl Arg<Base> for GR64 {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(self.into())
    }
}

impl Arg<Base> for Option<GR64> {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(self.map_or(Reg::NONE, GR64::reg).into())
    }
}

/// The kind of a register that is added to a count, as in a shift: a [`GR32`] other than `R0L`, or `None`.
#[derive(Clone, Copy, Debug)]
pub enum Base32 {}

impl Arg<Base32> for GR32 {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(self.into())
    }
}

impl Arg<Base32> for Option<GR32> {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(self.map_or(Reg::NONE, GR32::reg).into())
    }
}

// A fixup lies at the first byte that has a part of its field.
crate::fixup::fields! {
    /// A signed byte.
    Signed8,
    /// An unsigned byte.
    Unsigned8,
    /// A signed halfword.
    Signed16,
    /// An unsigned halfword.
    Unsigned16,
    /// A signed word.
    Signed32,
    /// An unsigned word.
    Unsigned32,
    /// The short displacement of an address.
    Displacement12,
    /// The long displacement of an address, whose high byte comes last.
    Displacement20,
    /// The distance to the branch that `bprp` predicts.
    Relative12,
    /// The distance of a short branch.
    Relative16,
    /// The distance to the target that `bprp` predicts.
    Relative24,
    /// The distance of a long branch, or to data.
    Relative32,
    /// No bits: the mark on a call of `__tls_get_offset`.
    TlsCall,
}
