//! Prologues and epilogues, with their unwind information, from one description of the frame.
//!
//! ```text
//! caller's sp →
//!                fp, lr      ← fp
//!                saved registers, in pairs
//!                locals      ← sp
//! ```

use alloc::vec::Vec;

use mclower_emit::aarch64::isa::reg::{FP, LR, SP};
use mclower_emit::aarch64::isa::{D, ISA, X, op};
use mclower_emit::unwind::Cfi;
use mclower_emit::{Reg, error};

use super::AArch64;
use crate::builder::FunctionBuilder;
use crate::ir::{Address, InstrFlags};
use crate::pseudo::Generic;

/// The stack pointer moves in steps of this size.
const SLOT: i64 = 16;
/// The most bytes of locals.
const MAX_LOCALS: u64 = 1 << 31;

/// A register that a prologue can save: an [`X`] or a [`D`] converts to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Saved(Register);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Register {
    General(X),
    Float(D),
}

impl From<X> for Saved {
    fn from(register: X) -> Self {
        Self(Register::General(register))
    }
}

impl From<D> for Saved {
    fn from(register: D) -> Self {
        Self(Register::Float(register))
    }
}

/// What a function keeps on the stack. Every frame saves `fp` and `lr`, and points `fp` at them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    general: Vec<X>,
    float: Vec<D>,
    locals: u64,
    signed: bool,
}

impl Frame {
    /// A frame that holds only `fp` and `lr`.
    pub fn new() -> Self {
        Self::default()
    }

    /// Also saves and restores these registers.
    #[must_use]
    pub fn save(mut self, registers: impl IntoIterator<Item = impl Into<Saved>>) -> Self {
        for register in registers {
            match register.into().0 {
                Register::General(FP | LR) => {}
                Register::General(register) if !self.general.contains(&register) => self.general.push(register),
                Register::Float(register) if !self.float.contains(&register) => self.float.push(register),
                _ => {}
            }
        }
        self
    }

    /// Also holds this many bytes for the function's own use, from `sp` upwards.
    #[must_use]
    pub fn locals(self, bytes: u64) -> Self {
        Self { locals: bytes, ..self }
    }

    /// Also signs the return address with the A key, and authenticates it on the way out. The signing counts as a
    /// `bti c`. If all of a module's frames do this, set its
    /// [`signs_return_addresses`](crate::ir::ModuleAttributes::signs_return_addresses).
    #[must_use]
    pub fn sign_return_address(self) -> Self {
        Self { signed: true, ..self }
    }

    /// The slots of the saved registers, from the highest down. The first of a pair lies higher.
    fn slots(&self) -> impl DoubleEndedIterator<Item = Slot<'_>> {
        self.general.chunks(2).map(Slot::General).chain(self.float.chunks(2).map(Slot::Float))
    }

    fn saved_size(&self) -> i64 {
        self.slots().count() as i64 * SLOT
    }

    fn locals_size(&self) -> i64 {
        self.locals.min(MAX_LOCALS).next_multiple_of(SLOT as u64).cast_signed()
    }
}

/// One or two registers that are saved together.
#[derive(Clone, Copy)]
enum Slot<'a> {
    General(&'a [X]),
    Float(&'a [D]),
}

impl Slot<'_> {
    /// The registers from the lowest address up.
    fn registers(self) -> Vec<Reg> {
        match self {
            Self::General(registers) => registers.iter().rev().map(|register| register.reg()).collect(),
            Self::Float(registers) => registers.iter().rev().map(|register| register.reg()).collect(),
        }
    }
}

fn dwarf(register: impl Into<Reg>) -> u16 {
    ISA.dwarf_number(register.into()).unwrap_or_default()
}

impl FunctionBuilder<AArch64> {
    /// Sets up `frame`. Every later [`ret`](Self::ret) and [`tail_call`](Self::tail_call) takes it down again.
    pub fn prologue(&mut self, frame: Frame) {
        if self.state.is_some() {
            return self.fail(error::invalid("a function has only one prologue"));
        }
        if frame.locals > MAX_LOCALS {
            return self.fail(error::limit("the size of a frame's locals", MAX_LOCALS));
        }
        self.flags = InstrFlags::FRAME_SETUP;
        if frame.signed {
            self.ins(op::PACIASP, ());
            self.cfi(Cfi::NegateRaState);
        }
        self.ins(op::STPXpre, (SP, FP, LR, -2));
        self.cfi(Cfi::DefCfaOffset(SLOT));
        self.cfi(Cfi::Offset(dwarf(LR), -8));
        self.cfi(Cfi::Offset(dwarf(FP), -SLOT));
        self.add_immediate(FP, SP, 0);
        self.cfi(Cfi::DefCfa(dwarf(FP), SLOT));
        for (slot, depth) in frame.slots().zip(2..) {
            match slot {
                Slot::General(&[high, low]) => self.ins(op::STPXpre, (SP, low, high, -2)),
                Slot::Float(&[high, low]) => self.ins(op::STPDpre, (SP, low, high, -2)),
                Slot::General(alone) => alone.iter().for_each(|&alone| self.ins(op::STRXpre, (SP, alone, -SLOT))),
                Slot::Float(alone) => alone.iter().for_each(|&alone| self.ins(op::STRDpre, (SP, alone, -SLOT))),
            }
            for (register, offset) in slot.registers().into_iter().zip([0, 8]) {
                self.cfi(Cfi::Offset(dwarf(register), offset - depth * SLOT));
            }
        }
        self.add_immediate(SP, SP, -frame.locals_size());
        self.flags = InstrFlags::NONE;
        self.function.attributes_mut().frame.size = (SLOT + frame.saved_size() + frame.locals_size()).cast_unsigned();
        self.state = Some(frame);
    }

    /// Takes down the frame, if there is one, and returns.
    pub fn ret(&mut self) {
        self.leave(Generic::PATCHABLE_FUNCTION_EXIT, |builder| builder.ins(op::RET, (LR,)));
    }

    /// Takes down the frame, if there is one, and goes to `callee`, which returns to this function's caller.
    pub fn tail_call(&mut self, callee: impl Into<Address>) {
        self.leave(Generic::PATCHABLE_TAIL_CALL, |builder| builder.ins(op::B, (callee.into(),)));
    }

    /// The code after an exit runs inside the frame again, so the unwind rules are put back.
    fn leave(&mut self, sled: Generic, branch: impl FnOnce(&mut Self)) {
        let exit = |builder: &mut Self| {
            builder.exit_hook(sled);
            branch(builder);
        };
        let Some(frame) = self.state.take() else { return exit(self) };
        self.flags = InstrFlags::FRAME_DESTROY;
        self.cfi(Cfi::RememberState);
        // Counting from `fp` also frees whatever the function has allocated on the stack by itself.
        self.add_immediate(SP, FP, -frame.saved_size());
        for slot in frame.slots().rev() {
            match slot {
                Slot::General(&[high, low]) => self.ins(op::LDPXpost, (SP, low, high, 2)),
                Slot::Float(&[high, low]) => self.ins(op::LDPDpost, (SP, low, high, 2)),
                Slot::General(alone) => alone.iter().for_each(|&alone| self.ins(op::LDRXpost, (SP, alone, SLOT))),
                Slot::Float(alone) => alone.iter().for_each(|&alone| self.ins(op::LDRDpost, (SP, alone, SLOT))),
            }
            slot.registers().into_iter().for_each(|register| self.cfi(Cfi::Restore(dwarf(register))));
        }
        self.ins(op::LDPXpost, (SP, FP, LR, 2));
        for step in [Cfi::DefCfa(dwarf(SP), 0), Cfi::Restore(dwarf(LR)), Cfi::Restore(dwarf(FP))] {
            self.cfi(step);
        }
        if frame.signed {
            self.ins(op::AUTIASP, ());
            self.cfi(Cfi::NegateRaState);
        }
        self.flags = InstrFlags::NONE;
        exit(self);
        self.cfi(Cfi::RestoreState);
        self.state = Some(frame);
    }
}
