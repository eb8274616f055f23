//! Loads and stores at any offset.

use core::ops::Range;

use mclower_emit::systemz::isa::reg::{R0D, R1D, R1H, R1L};
use mclower_emit::systemz::isa::{FP32, FP64, GR32, GR64, GRH32, VR128, op};
use mclower_emit::{Opcode, Reg, error};

use super::SystemZ;
use crate::builder::FunctionBuilder;

/// What a displacement of 12 bits holds.
pub(super) const SHORT: Range<i64> = 0..1 << 12;
/// What a displacement of 20 bits holds.
pub(super) const LONG: Range<i64> = -(1 << 19)..1 << 19;

/// The memory at a register other than `r0`, plus a number of bytes. A plain register or a pair `(base, offset)`
/// converts to it.
pub type Memory = crate::builder::Memory<GR64>;

mod sealed {
    /// The opcodes that move one kind of register.
    pub struct Forms {
        /// For a short displacement.
        pub(super) short: super::Opcode,
        pub(super) long: Option<super::Opcode>,
    }

    pub trait Sealed: Into<super::Reg> {
        const LOAD: Forms;
        const STORE: Forms;
    }
}
use sealed::Forms;

/// A register that can be loaded and stored whole.
pub trait Transfer: sealed::Sealed {}

macro_rules! transfers {
    ($($kind:ident: $($load:ident)*, $($store:ident)*;)*) => {$(
        impl Transfer for $kind {}

        impl sealed::Sealed for $kind {
            const LOAD: Forms = transfers!(@forms $($load)*);
            const STORE: Forms = transfers!(@forms $($store)*);
        }
    )*};
    (@forms $short:ident) => { Forms { short: op::$short.opcode(), long: None } };
    (@forms $short:ident $long:ident) => { Forms { short: op::$short.opcode(), long: Some(op::$long.opcode()) } };
}

transfers! {
    GR32: L LY, ST STY;
    GRH32: LFH LFH, STFH STFH;
    GR64: LG LG, STG STG;
    FP32: LE LEY, STE STEY;
    FP64: LD LDY, STD STDY;
    VR128: VL, VST;
}

impl FunctionBuilder<SystemZ> {
    /// Loads `dest`. An offset that no instruction holds goes through `r1`.
    #[inline]
    pub fn load<Register: Transfer>(&mut self, dest: Register, from: impl Into<Memory>) {
        self.transfer(Register::LOAD, dest.into(), from.into(), false);
    }

    /// Stores `source`. An offset that no instruction holds goes through `r1`.
    #[inline]
    pub fn store<Register: Transfer>(&mut self, source: Register, to: impl Into<Memory>) {
        self.transfer(Register::STORE, source.into(), to.into(), true);
    }

    #[inline]
    fn transfer(&mut self, forms: Forms, register: Reg, place: Memory, is_store: bool) {
        const SPARED: &str = "a register other than r1, which this offset goes through";
        match forms.long {
            _ if place.base == R0D => self.fail(error::operand("base", "r0d", "r1d to r15d, as r0 means no base")),
            _ if SHORT.contains(&place.offset) => self.access(forms.short, register, place),
            Some(long) if LONG.contains(&place.offset) => self.access(long, register, place),
            _ if place.base == R1D => self.fail(error::operand("base", "r1d", SPARED)),
            _ if is_store && [R1D.reg(), R1H.reg(), R1L.reg()].contains(&register) => {
                self.fail(error::operand("source", "r1", SPARED));
            }
            _ => {
                self.load_immediate(R1D, place.offset);
                self.push_untied(forms.short, &[register.into(), place.base.reg().into(), 0.into(), R1D.reg().into()]);
            }
        }
    }

    /// Adds an instruction on a register and an address that has no index.
    #[inline]
    pub(super) fn access(&mut self, opcode: Opcode, register: Reg, Memory { base, offset }: Memory) {
        self.push_untied(opcode, &[register.into(), base.reg().into(), offset.into(), Reg::NONE.into()]);
    }
}
