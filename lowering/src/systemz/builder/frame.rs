//! Prologues and epilogues, with their unwind information, from one description of the frame.
//!
//! ```text
//! CFA →
//!                the caller's register save area: r6 to r15, each at 8 times its number
//! caller's r15 →
//!                f8 to f15, downwards
//!                locals
//!                what `allocate` has taken
//!                outgoing arguments
//!                the register save area for callees, which a leaf lacks
//! r15 →
//! ```
//!
//! The frame pointer, `r11`, keeps the value that `r15` has after the prologue.

use alloc::vec::Vec;

use mclower_emit::systemz::isa::reg::{R0D, R0L, R11D, R14D, R15D};
use mclower_emit::systemz::isa::{FP64, GR64, op};
use mclower_emit::{ObjectFormat, Opcode, Reg, Result, error};

use super::SystemZ;
use super::memory::LONG;
use crate::builder::frame::{Action, Framing, Plan, Step, Unwind};
use crate::builder::{Callee, FunctionBuilder, Saved};
use crate::ir::Operand;
use crate::pseudo::Generic;
use crate::systemz::pseudo::Pseudo;

/// The size of a saved register. The stack pointer moves in steps of it.
const WORD: i64 = 8;
/// What a caller leaves free at its stack pointer for the callee's registers.
const SAVE_AREA: i64 = 160;

/// What a SystemZ function keeps on the stack. It can save `r6` to `r14` and `f8` to `f15`.
///
/// One instruction saves the general registers, so each exit restores all from the lowest of them up to `r15`.
pub type Frame = crate::builder::Frame<SystemZ>;

type Builder = FunctionBuilder<SystemZ>;

impl Saved<SystemZ> for GR64 {}

impl Saved<SystemZ> for FP64 {}

fn aligned(bytes: u64) -> i64 {
    bytes.next_multiple_of(WORD as u64).cast_signed()
}

fn typed((base, offset): (Reg, i64)) -> (GR64, i64) {
    (GR64::from_reg(base).unwrap_or(R15D), offset)
}

/// The lowest general register that the frontend asks to save, and the floating-point ones.
fn requested(frame: &Frame) -> Result<(Option<GR64>, Vec<Reg>)> {
    let (mut lowest, mut floats) = (None, Vec::new());
    for &register in &frame.saved {
        match (GR64::from_reg(register), FP64::from_reg(register).map(FP64::number)) {
            (Some(general), _) if (6..=14).contains(&general.number()) => lowest = lowest.or(Some(general)),
            (_, Some(8..=15)) => floats.push(register),
            _ => return Err(Frame::cannot_save(register, "r6 to r14 and f8 to f15")),
        }
    }
    Ok((lowest, floats))
}

impl Framing for SystemZ {
    const STACK_POINTER: Reg = R15D.reg();
    const FRAME_POINTER: Reg = R11D.reg();
    const ENTRY_DEPTH: i64 = SAVE_AREA;

    fn plan(frame: &Frame, _: ObjectFormat) -> Result<Plan> {
        let (lowest, floats) = requested(frame)?;
        let has_frame_pointer = frame.has_frame_pointer("r11", None)?;
        let outgoing = if frame.is_leaf && frame.outgoing == 0 { 0 } else { SAVE_AREA + aligned(frame.outgoing) };
        let size = outgoing + aligned(frame.locals) + WORD * floats.len() as i64;
        let mut plan = Plan::new::<Self>(Unwind::Rows, outgoing, frame.is_dynamic);
        // Unwinders take the CFA for the caller's `r15` unless that is saved, so even a leaf that moves it saves it.
        let needed = [lowest, has_frame_pointer.then_some(R11D), (size != 0).then_some(R14D)];
        if let Some(first) = needed.into_iter().flatten().min() {
            plan.add(Action::SaveRun { first: first.reg(), offset: WORD * i64::from(first.number()) }, 0);
        }
        if size != 0 {
            plan.add(Action::Reserve, size);
        }
        if has_frame_pointer {
            plan.add(Action::PointFrame, 0);
        }
        for (count, low) in (1..).zip(floats) {
            plan.add(Action::Save { low, high: None, offset: size - WORD * count }, 0);
        }
        Ok(plan)
    }

    fn perform(builder: &mut Builder, plan: &Plan, step: &Step) {
        match step.action {
            Action::SaveRun { first, offset } => builder.transfer_run(op::STMG.opcode(), first, (R15D, offset)),
            Action::Reserve => builder.add_immediate(R15D, R15D, -step.growth),
            Action::PointFrame => builder.add_immediate(R11D, R15D, 0),
            _ => builder.transfer_float(plan, step, |builder, register, place| builder.store(register, place)),
        }
    }

    fn undo(builder: &mut Builder, plan: &Plan, step: &Step) {
        match step.action {
            Action::SaveRun { first, offset } => {
                let place = builder.within_reach(plan, step.start - offset);
                builder.transfer_run(op::LMG.opcode(), first, place);
            }
            _ => builder.transfer_float(plan, step, |builder, register, place| builder.load(register, place)),
        }
    }
}

impl Builder {
    /// Sets up `frame`. All later code runs inside it, and every later [`ret`](Self::ret) and
    /// [`tail_call`](Self::tail_call) takes it down again.
    pub fn prologue(&mut self, frame: Frame) {
        self.enter(&frame);
    }

    /// Takes down the frame, if there is one, and returns.
    pub fn ret(&mut self) {
        self.leave(Generic::PATCHABLE_FUNCTION_EXIT, |builder| builder.ins(op::BR, (R14D,)));
    }

    /// Takes down the frame, if there is one, and goes to `callee`, which returns to this function's caller.
    pub fn tail_call(&mut self, callee: impl Into<Callee>) {
        let Some(target) = self.tail_target(callee.into(), R14D.reg()) else { return };
        if target == R0D.reg().into() {
            return self.fail(error::operand("callee", "r0d", "another register, as a branch through r0 is not taken"));
        }
        self.leave(Generic::PATCHABLE_TAIL_CALL, |builder| match target {
            Operand::Reg(_) => builder.push_untied(op::BR.opcode(), &[target]),
            _ => builder.push(Pseudo::CallJG, 0, &[target]),
        });
    }

    /// The address `offset` bytes into the frame's locals, as a register and an offset from it. The locals start at a
    /// multiple of 8: in a frame that is not a leaf's, above 160 bytes for callees and any outgoing arguments.
    pub fn local(&self, offset: i64) -> (GR64, i64) {
        typed(self.above_locals(offset))
    }

    /// The address `offset` bytes into the arguments that the caller has passed on the stack.
    pub fn incoming_argument(&self, offset: i64) -> (GR64, i64) {
        typed(self.above_cfa(offset))
    }

    /// Takes `size` bytes from the stack until the function exits, and puts their address, a multiple of 8, into
    /// `dest`. The frame must be [`dynamic`](Frame::dynamic). It changes the condition code.
    pub fn allocate(&mut self, dest: GR64, size: GR64) {
        let Some(outgoing) = self.below_allocations() else { return };
        self.add_immediate(R0D, size, WORD - 1);
        self.ins(op::NILL, (R0L, -WORD as u16));
        self.ins(op::SGR, (R15D, R0D));
        self.add_immediate(dest, R15D, outgoing);
    }

    /// The address at a depth in the frame. A far one goes through `r14`, which is saved by then, because `r1` may hold
    /// the callee of a tail call.
    fn within_reach(&mut self, plan: &Plan, depth: i64) -> (GR64, i64) {
        let (base, to_cfa) = typed(plan.base::<SystemZ>(true));
        if LONG.contains(&(to_cfa - depth)) {
            return (base, to_cfa - depth);
        }
        self.add_immediate(R14D, base, to_cfa - depth);
        (R14D, 0)
    }

    fn transfer_run(&mut self, opcode: Opcode, first: Reg, (base, offset): (GR64, i64)) {
        self.push_untied(opcode, &[first.into(), R15D.reg().into(), base.reg().into(), offset.into()]);
    }

    fn transfer_float(&mut self, plan: &Plan, step: &Step, transfer: fn(&mut Self, FP64, (GR64, i64))) {
        if let Action::Save { low, offset, .. } = step.action
            && let Some(register) = FP64::from_reg(low)
        {
            let place = self.within_reach(plan, step.start - offset);
            transfer(self, register, place);
        }
    }
}
