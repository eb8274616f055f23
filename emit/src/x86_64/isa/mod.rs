//! The x86-64 instruction set: the tables generated from the `.isa` files here, and the engine that runs them.
//!
//! An opcode has one *row*, which names the parts of its encoding. Text is read into operands and printed from them.

mod address;
mod decode;
mod encode;
mod engine;
mod explain;
mod kinds;
mod parse;
mod parts;
mod prefixes;
mod print;
mod shorten;
mod sums;
mod tables;

pub(super) use self::decode::starts_with_prefix;
pub use self::encode::Tables;
pub use self::engine::{operand_sources, rip_distance};
pub use self::kinds::{Cond, Mem, VectorMem, high_byte, resized};
pub use self::parse::split;
pub use self::prefixes::Prefixes;
pub use self::shorten::shorten;
pub use self::sums::{Scaled, Sum};
use crate::Reg;
use crate::isa::typed::{Imm, Op, Target, register_kind};
use crate::isa::{Feature, Features};

include!(concat!(env!("OUT_DIR"), "/x86_64.rs"));

// A fixup lies at its field. That of a distance has the bytes from there to the instruction's end taken off.
crate::fixup::fields! {
    /// A byte, signed or not.
    Absolute8,
    /// Two bytes, signed or not.
    Absolute16,
    /// Four bytes, signed or not.
    Absolute32,
    /// Eight bytes.
    Absolute64,
    /// Four bytes that are sign-extended to eight.
    Signed32,
    /// A byte that is sign-extended to 16 bits. Layout may widen it.
    Short16,
    /// A byte that is sign-extended to 32 bits. Layout may widen it.
    Short32,
    /// A byte that is sign-extended to 64 bits. Layout may widen it.
    Short64,
    /// The distance of a short jump. Layout may widen it.
    ShortBranch,
    /// The distance of a branch that has no long form.
    Relative8,
    /// A distance in two bytes.
    Relative16,
    /// The distance of a call or a long jump.
    Branch32,
    /// The distance to memory.
    Rip,
    /// The same in an instruction that a linker may rewrite.
    RipRelaxable,
    /// The same where that has a REX prefix.
    RipRelaxableRex,
    /// The same in the load of a 64-bit register.
    RipLoad64,
    /// No bytes: the mark on the call of a TLS descriptor.
    Marker,
}

impl Field {
    /// How many bytes it has.
    #[inline]
    pub const fn size(self) -> usize {
        use Field::*;
        match self {
            Marker => 0,
            Absolute8 | Short16 | Short32 | Short64 | ShortBranch | Relative8 => 1,
            Absolute16 | Relative16 => 2,
            Absolute32 | Signed32 | Branch32 | Rip | RipRelaxable | RipRelaxableRex | RipLoad64 => 4,
            Absolute64 => 8,
        }
    }

    /// Whether it holds a distance.
    #[inline]
    pub(crate) const fn is_relative(self) -> bool {
        use Field::*;
        matches!(
            self,
            ShortBranch | Relative8 | Relative16 | Branch32 | Rip | RipRelaxable | RipRelaxableRex | RipLoad64
        )
    }
}
