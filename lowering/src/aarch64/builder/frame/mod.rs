//! Prologues and epilogues, with their unwind information, from one description of the frame.

mod layout;
mod steps;

use mclower_emit::aarch64::isa::reg::{LR, SP, X15, X16};
use mclower_emit::aarch64::isa::{D, Extend, X, op};
use mclower_emit::{ObjectFormat, Reg};

use self::layout::STACK_ALIGN;
use super::AArch64;
use crate::builder::{Callee, FunctionBuilder, Saved};
use crate::ir::Operand;
use crate::pseudo::Generic;

/// What an AArch64 function keeps on the stack. It can save `x19` to `x30` and `d8` to `d15`.
pub type Frame = crate::builder::Frame<AArch64>;

impl Saved<AArch64> for X {}

impl Saved<AArch64> for D {}

impl Frame {
    /// Also signs the return address, and authenticates it on the way out: with the B key on Windows, and the A key
    /// elsewhere. The signing counts as a `bti c`. If all of a module's frames do this, set its
    /// [`signs_return_addresses`](crate::ir::ModuleAttributes::signs_return_addresses).
    #[must_use]
    pub fn sign_return_address(mut self) -> Self {
        self.is_signed = true;
        self
    }
}

fn typed((base, offset): (Reg, i64)) -> (X, i64) {
    (X::from_reg(base).unwrap_or(SP), offset)
}

impl FunctionBuilder<AArch64> {
    /// Sets up `frame`. All later code runs inside it, and every later [`ret`](Self::ret) and
    /// [`tail_call`](Self::tail_call) takes it down again.
    ///
    /// On Windows, a frame of 4 KiB or more calls `__chkstk`, and so changes `x15` and the flags.
    pub fn prologue(&mut self, frame: Frame) {
        self.enter(&frame);
    }

    /// Takes down the frame, if there is one, and returns.
    pub fn ret(&mut self) {
        self.leave(Generic::PATCHABLE_FUNCTION_EXIT, |builder| builder.ins(op::RET, (LR,)));
    }

    /// Takes down the frame, if there is one, and goes to `callee`, which returns to this function's caller.
    pub fn tail_call(&mut self, callee: impl Into<Callee>) {
        let Some(target) = self.tail_target(callee.into(), LR.reg()) else { return };
        let branch = if matches!(target, Operand::Reg(_)) { op::BR.opcode() } else { op::B.opcode() };
        self.leave(Generic::PATCHABLE_TAIL_CALL, |builder| builder.push_untied(branch, &[target]));
    }

    /// The address `offset` bytes into the frame's locals, as a register and an offset from it. The locals start at a
    /// multiple of 16, and right at `sp` unless the frame is dynamic or has outgoing arguments.
    pub fn local(&self, offset: i64) -> (X, i64) {
        typed(self.above_locals(offset))
    }

    /// The address `offset` bytes into the arguments that the caller has passed on the stack.
    pub fn incoming_argument(&self, offset: i64) -> (X, i64) {
        typed(self.above_cfa(offset))
    }

    /// Takes `size` bytes from the stack until the function exits, and puts their address, a multiple of 16, into
    /// `dest`. The frame must be [`dynamic`](Frame::dynamic).
    ///
    /// On Windows it calls `__chkstk`, and so changes `x15`, `lr` and the flags.
    pub fn allocate(&mut self, dest: X, size: X) {
        let Some(outgoing) = self.below_allocations() else { return };
        let (probes, shift) = (self.format == ObjectFormat::Coff, STACK_ALIGN.ilog2() as u8);
        let units = if probes { X15 } else { X16 };
        self.add_immediate(units, size, STACK_ALIGN - 1);
        self.ins(op::UBFMXri, (units, units, shift, 63));
        if probes {
            self.probe();
        }
        self.ins(op::SUBXrx64, (SP, SP, units, Extend::uxtx(shift)));
        self.add_immediate(dest, SP, outgoing);
    }

    /// Has Windows touch each page of the `16 * x15` bytes below `sp`. It keeps `x15`.
    fn probe(&mut self) {
        let routine = self.external("__chkstk");
        self.ins(op::BL, (routine,));
    }
}
