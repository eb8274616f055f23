//! Loads and stores at any offset.

use mclower_emit::arm::isa::reg::SP;
use mclower_emit::arm::isa::{DPR, GPR, Offset, SPR, feature, op};
use mclower_emit::{Opcode, Reg};

use super::{Builder, IP, reg};

/// The memory at a register other than `pc`, plus a number of bytes. A plain register or a pair `(base, offset)`
/// converts to it.
pub type Memory = crate::builder::Memory<GPR>;

mod sealed {
    pub trait Sealed: Into<super::Reg> {}
}

/// A register that can be loaded and stored whole.
pub trait Transfer: sealed::Sealed {}

macro_rules! transfers {
    ($($kind:ident)*) => {$(
        impl Transfer for $kind {}

        impl sealed::Sealed for $kind {}
    )*};
}
transfers!(GPR SPR DPR);

/// A load, the store of the same form, and their operand for an offset.
type Form = (Opcode, Opcode, i64);

macro_rules! form {
    ($load:ident, $store:ident, $operand:expr) => {
        Some((op::$load.opcode(), op::$store.opcode(), $operand))
    };
}

impl Builder {
    /// Loads `dest`. An offset that no instruction holds goes through `ip`.
    #[inline]
    pub fn load<Register: Transfer>(&mut self, dest: Register, from: impl Into<Memory>) {
        self.transfer(dest.into(), from.into(), false);
    }

    /// Stores `source`. An offset that no instruction holds goes through `ip`.
    #[inline]
    pub fn store<Register: Transfer>(&mut self, source: Register, to: impl Into<Memory>) {
        self.transfer(source.into(), to.into(), true);
    }

    fn transfer(&mut self, register: Reg, Memory { base, offset }: Memory, is_store: bool) {
        let general = GPR::from_reg(register);
        let Some(offset) = self.word("offset", offset).map(u32::cast_signed) else { return };
        if !self.is_none_of("base", base, &[]) || general.is_none() && !self.has_float_register(register) {
            return;
        }
        if let Some((load, store, operand)) = self.form(register, base, offset.into()) {
            let operands = [register.into(), reg(base), operand.into()];
            return self.add(if is_store { store } else { load }, &operands, false);
        }
        let stored = general.filter(|_| is_store);
        if self.is_none_of("base", base, &[IP]) && stored.is_none_or(|source| self.is_none_of("source", source, &[IP]))
        {
            let near = offset & if general.is_some() { 0xfff } else { 0x3fc };
            self.add_immediate(IP, base, (offset - near).into());
            self.transfer(register, (IP, near.into()).into(), is_store);
        }
    }

    /// The shortest instructions that hold `offset`.
    fn form(&mut self, register: Reg, base: GPR, offset: i64) -> Option<Form> {
        let is_words = |most: i64| offset % 4 == 0 && (0..=most).contains(&(offset / 4));
        match GPR::from_reg(register).map(GPR::number) {
            None if DPR::from_reg(register).is_some() => form!(VLDRD, VSTRD, Offset::<8, 4>::pack(offset)?),
            None => form!(VLDRS, VSTRS, Offset::<8, 4>::pack(offset)?),
            _ if offset.abs() >= 1 << 12 => None,
            _ if !self.is_thumb() => form!(LDRi12, STRi12, offset),
            Some(..8) if base.number() < 8 && is_words(31) => form!(tLDRi, tSTRi, offset / 4),
            Some(..8) if base == SP && is_words(255) => form!(tLDRspi, tSTRspi, offset / 4),
            _ if offset >= 0 => form!(t2LDRi12, t2STRi12, offset),
            _ if offset > -256 => form!(t2LDRi8, t2STRi8, offset),
            _ => None,
        }
    }

    /// Whether the processor has a floating-point register. If not, that is the function's fault.
    pub(super) fn has_float_register(&mut self, register: Reg) -> bool {
        match DPR::from_reg(register).map(DPR::number) {
            Some(16..) => self.needs(feature::D32, "d16 to d31"),
            _ => self.needs(feature::FPREGS, "floating-point registers"),
        }
    }
}
