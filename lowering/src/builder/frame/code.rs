//! The prologue and the epilogues that follow from a plan, and the addresses in its frame.

use mclower_emit::unwind::Cfi;
use mclower_emit::{Reg, error};

use super::plan::saves;
use super::{Action, Frame, Framing, Step, Unwind, dwarf};
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{InstrFlags, Operand};
use crate::pseudo::Generic;

/// The most bytes of locals, and of outgoing arguments.
const MAX_AREA: u64 = 1 << 40;

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Adds the prologue.
    pub(crate) fn enter(&mut self, frame: &Frame<Set>)
    where
        Set: Framing,
    {
        if self.plan.is_some() {
            return self.fail(error::invalid("a function has only one prologue"));
        }
        if frame.locals.max(frame.outgoing) > MAX_AREA {
            return self.fail(error::limit("the size of a frame's locals or outgoing arguments", MAX_AREA));
        }
        let plan = match Set::plan(frame, self.format) {
            Ok(plan) => plan,
            Err(error) => return self.fail(error),
        };
        self.flags = InstrFlags::FRAME_SETUP;
        for step in &plan.steps {
            Set::perform(self, &plan, step);
            if plan.unwind == Unwind::Rows {
                describe(self, step);
            }
        }
        if plan.unwind == Unwind::Summary {
            Set::summarize(self, &plan);
        }
        self.flags = InstrFlags::NONE;
        let info = &mut self.function.attributes_mut().frame;
        (info.size, info.dynamic) = ((plan.depth() - Set::ENTRY_DEPTH).cast_unsigned(), plan.is_dynamic);
        self.is_leaf = frame.is_leaf;
        self.plan = Some(plan);
    }

    /// Adds an epilogue, if there is a frame, and the branch that leaves the function.
    pub(crate) fn leave(&mut self, sled: Generic, branch: impl FnOnce(&mut Self))
    where
        Set: Framing,
    {
        let plan = self.plan.take();
        // The code after an exit runs inside the frame again, so the rules are put back.
        let has_rows = plan.as_ref().is_some_and(|plan| plan.unwind == Unwind::Rows && !plan.steps.is_empty());
        self.flags = InstrFlags::FRAME_DESTROY;
        if has_rows {
            self.cfi(Cfi::RememberState);
        }
        if let Some(plan) = &plan {
            for step in plan.undone() {
                Set::undo(self, plan, step);
                if has_rows {
                    describe_undone(self, step);
                }
            }
        }
        self.flags = InstrFlags::NONE;
        self.exit_hook(sled);
        branch(self);
        if has_rows {
            self.cfi(Cfi::RestoreState);
        }
        self.plan = plan;
    }

    /// A register and an offset from it that give the address `offset` bytes into the locals.
    pub(crate) fn above_locals(&self, offset: i64) -> (Reg, i64)
    where
        Set: Framing,
    {
        let Some(plan) = &self.plan else { return (Set::STACK_POINTER, offset) };
        let (base, to_cfa) = plan.base::<Set>(plan.is_dynamic);
        (base, offset.saturating_add(to_cfa - plan.depth() + plan.outgoing))
    }

    /// The same for the address `offset` bytes above the CFA.
    pub(crate) fn above_cfa(&self, offset: i64) -> (Reg, i64)
    where
        Set: Framing,
    {
        let (base, to_cfa) =
            self.plan.as_ref().map_or((Set::STACK_POINTER, Set::ENTRY_DEPTH), |plan| plan.base::<Set>(true));
        (base, offset.saturating_add(to_cfa))
    }

    /// The operand of a tail call's branch, which cannot be `link` or any other register that the epilogue changes.
    pub(crate) fn tail_target(&mut self, Callee(target): Callee, link: Reg) -> Option<Operand>
    where
        Set: Framing,
    {
        let is_lost =
            |register| register == link || self.plan.as_ref().is_some_and(|plan| plan.restores::<Set>(register));
        match target {
            Operand::Address(_) => Some(target),
            Operand::Reg(register) if !is_lost(register) => Some(target),
            _ => {
                let rule = "a tail call goes to a symbol, or through a register that the epilogue does not restore";
                self.fail(error::invalid(rule));
                None
            }
        }
    }

    /// The bytes between the stack pointer and what the function has allocated, if its frame lets it allocate.
    pub(crate) fn below_allocations(&mut self) -> Option<i64> {
        let outgoing = self.plan.as_ref().filter(|plan| plan.is_dynamic).map(|plan| plan.outgoing);
        if outgoing.is_none() {
            self.fail(error::invalid("`allocate` needs a prologue whose frame is dynamic"));
        }
        outgoing
    }

    /// Notes that the function makes a call.
    #[inline]
    pub(crate) fn note_call(&mut self) {
        if self.is_leaf {
            self.fail(error::invalid("a function whose frame is a leaf's cannot make a call"));
        }
    }
}

/// The row after a step of the prologue.
fn describe<Set: Framing>(builder: &mut FunctionBuilder<Set>, step: &Step) {
    match step.action {
        Action::Sign => builder.cfi(Cfi::NegateRaState),
        Action::PointFrame => builder.cfi(Cfi::DefCfa(dwarf::<Set>(Set::FRAME_POINTER), step.end())),
        _ if step.growth != 0 && step.anchor.is_none() => builder.cfi(Cfi::DefCfaOffset(step.end())),
        _ => {}
    }
    saves::<Set>(step).for_each(|(register, offset)| builder.cfi(Cfi::Offset(register, offset)));
}

/// The row after a step has been undone.
fn describe_undone<Set: Framing>(builder: &mut FunctionBuilder<Set>, step: &Step) {
    match step.action {
        Action::Sign => builder.cfi(Cfi::NegateRaState),
        Action::PointFrame | Action::SaveRun { .. } => {
            builder.cfi(Cfi::DefCfa(dwarf::<Set>(Set::STACK_POINTER), step.start))
        }
        _ if step.growth != 0 && step.anchor.is_none() => builder.cfi(Cfi::DefCfaOffset(step.start)),
        _ => {}
    }
    saves::<Set>(step).for_each(|(register, _)| builder.cfi(Cfi::Restore(register)));
}
