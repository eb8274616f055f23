//! Loads and stores at any offset, counted in bytes.

use mclower_emit::Opcode;
use mclower_emit::aarch64::isa::reg::{X16, X17};
use mclower_emit::aarch64::isa::{B, D, H, Q, S, W, X, op};
use mclower_emit::{Reg, error};

use super::AArch64;
use crate::builder::FunctionBuilder;
use crate::ir::Operand;

/// The memory at a register plus a number of bytes. A plain register or a pair `(base, offset)` converts to it.
pub type Memory = crate::builder::Memory<X>;

mod sealed {
    /// The opcodes that move one kind of register, for each form of offset.
    pub struct Forms {
        pub(super) scaled: super::Opcode,
        pub(super) unscaled: super::Opcode,
        pub(super) indexed: super::Opcode,
    }

    pub trait Sealed: Into<super::Reg> {
        const SIZE: i64;
        const LOAD: Forms;
        const STORE: Forms;
    }
}
use sealed::Forms;

/// A register that can be loaded and stored whole.
pub trait Transfer: sealed::Sealed {}

macro_rules! transfers {
    ($($kind:ident $size:literal: $($scaled:ident $unscaled:ident $indexed:ident),*;)*) => {$(
        impl Transfer for $kind {}

        impl sealed::Sealed for $kind {
            const SIZE: i64 = $size;
            transfers!(@forms $($scaled $unscaled $indexed),*);
        }
    )*};
    (@forms $($load:ident)*, $($store:ident)*) => {
        const LOAD: Forms = transfers!(@one $($load)*);
        const STORE: Forms = transfers!(@one $($store)*);
    };
    (@one $scaled:ident $unscaled:ident $indexed:ident) => {
        Forms { scaled: op::$scaled.opcode(), unscaled: op::$unscaled.opcode(), indexed: op::$indexed.opcode() }
    };
}

transfers! {
    W 4: LDRWui LDURWi LDRWroX, STRWui STURWi STRWroX;
    X 8: LDRXui LDURXi LDRXroX, STRXui STURXi STRXroX;
    B 1: LDRBui LDURBi LDRBroX, STRBui STURBi STRBroX;
    H 2: LDRHui LDURHi LDRHroX, STRHui STURHi STRHroX;
    S 4: LDRSui LDURSi LDRSroX, STRSui STURSi STRSroX;
    D 8: LDRDui LDURDi LDRDroX, STRDui STURDi STRDroX;
    Q 16: LDRQui LDURQi LDRQroX, STRQui STURQi STRQroX;
}

impl FunctionBuilder<AArch64> {
    /// Loads `dest`. An offset that no instruction holds goes through `x16` or `x17`.
    #[inline]
    pub fn load<Register: Transfer>(&mut self, dest: Register, from: impl Into<Memory>) {
        self.transfer(Register::LOAD, Register::SIZE, dest.into(), from.into());
    }

    /// Stores `source`. An offset that no instruction holds goes through `x16` or `x17`.
    #[inline]
    pub fn store<Register: Transfer>(&mut self, source: Register, to: impl Into<Memory>) {
        self.transfer(Register::STORE, Register::SIZE, source.into(), to.into());
    }

    #[inline]
    fn transfer(&mut self, forms: Forms, size: i64, register: Reg, Memory { base, offset }: Memory) {
        let (value, address) = (Operand::Reg(register), Operand::Reg(base.reg()));
        if offset % size == 0 && (0..1 << 12).contains(&(offset / size)) {
            return self.push_untied(forms.scaled, &[value, address, (offset / size).into()]);
        }
        if (-256..256).contains(&offset) {
            return self.push_untied(forms.unscaled, &[value, address, offset.into()]);
        }
        let is_free = |scratch: &X| *scratch != base && ![scratch.reg(), scratch.w().reg()].contains(&register);
        let Some(scratch) = [X16, X17].into_iter().find(is_free) else {
            return self.fail(error::invalid("this offset needs x16 or x17, and the access uses both"));
        };
        self.load_immediate(scratch, offset);
        self.push_untied(forms.indexed, &[value, address, scratch.reg().into(), 0.into(), 0.into()]);
    }
}
