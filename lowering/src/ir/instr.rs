//! One MachineInstr, as it is read from a function.

use core::ops::BitOr;

use mclower_emit::Opcode;
use mclower_emit::isa::Isa;

use super::Operand;

/// What an instruction is a part of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct InstrFlags(u8);

impl InstrFlags {
    /// An ordinary instruction.
    pub const NONE: Self = Self(0);
    /// A part of the prologue.
    pub const FRAME_SETUP: Self = Self(1);
    /// A part of an epilogue.
    pub const FRAME_DESTROY: Self = Self(2);
    /// In one bundle with the instruction before it. Nothing is ever put between the two.
    pub const BUNDLED: Self = Self(4);

    /// Whether all of `flags` are set.
    #[inline]
    pub const fn contains(self, flags: Self) -> bool {
        self.0 & flags.0 == flags.0
    }
}

impl BitOr for InstrFlags {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// An instruction or pseudo-instruction of a function.
#[derive(Clone, Copy, Debug)]
pub struct MachineInstr<'f> {
    pub(crate) isa: &'static Isa,
    pub(crate) index: u32,
    pub(crate) opcode: Opcode,
    pub(crate) flags: InstrFlags,
    pub(crate) results: u8,
    pub(crate) operands: &'f [Operand],
}

impl<'f> MachineInstr<'f> {
    /// Its place among the function's instructions, from 0.
    #[inline]
    pub fn index(self) -> u32 {
        self.index
    }

    /// What it does.
    #[inline]
    pub fn opcode(self) -> Opcode {
        self.opcode
    }

    /// What it is a part of.
    #[inline]
    pub fn flags(self) -> InstrFlags {
        self.flags
    }

    /// Its results and then its inputs, in LLVM's order.
    #[inline]
    pub fn operands(self) -> &'f [Operand] {
        self.operands
    }

    /// How many of the operands are results: those that MIR writes before `=`.
    #[inline]
    pub fn result_count(self) -> usize {
        self.results.into()
    }
}
