//! A prologue as a list of steps. Every epilogue undoes the same list, and the DWARF rows of both follow from it.
//!
//! A depth counts bytes down from the CFA, which lies [`Framing::ENTRY_DEPTH`] above the caller's stack pointer.

use alloc::vec::Vec;

use mclower_emit::unwind::Cfi;
use mclower_emit::{ObjectFormat, Reg, Result, error};
use smallvec::SmallVec;

use super::Frame;
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{InstrFlags, Operand};
use crate::pseudo::Generic;

/// The most bytes of locals, and of outgoing arguments.
const MAX_AREA: u64 = 1 << 40;

/// A target's part of frames.
pub(crate) trait Framing: InstructionSet + Sized {
    const STACK_POINTER: Reg;
    const FRAME_POINTER: Reg;
    /// The depth of the stack pointer at a function's first instruction.
    const ENTRY_DEPTH: i64 = 0;

    /// Lays out a frame whose areas are within the limit.
    fn plan(frame: &Frame<Self>, format: ObjectFormat) -> Result<Plan>;

    /// Adds a step's instructions, with their Windows codes.
    fn perform(builder: &mut FunctionBuilder<Self>, plan: &Plan, step: &Step);

    /// The same for the instructions that undo it.
    fn undo(builder: &mut FunctionBuilder<Self>, plan: &Plan, step: &Step);

    /// Adds the row of [`Unwind::Summary`], in the words that the Mach-O writer expects.
    fn summarize(builder: &mut FunctionBuilder<Self>, plan: &Plan) {
        match plan.anchor {
            Some(anchor) => builder.cfi(Cfi::DefCfa(dwarf::<Self>(Self::FRAME_POINTER), anchor)),
            None if plan.depth != 0 => builder.cfi(Cfi::DefCfaOffset(plan.depth)),
            None => {}
        }
        plan.saves::<Self>().for_each(|(register, offset)| builder.cfi(Cfi::Offset(register, offset)));
    }
}

impl<Set: InstructionSet> Frame<Set> {
    /// Whether it sets the frame pointer, which is called `name`. `need` is the target's own reason for one, if any.
    pub(crate) fn has_frame_pointer(&self, name: &str, need: Option<&str>) -> Result<bool>
    where
        Set: Framing,
    {
        match self.is_dynamic.then_some("it is dynamic").or(need) {
            _ if self.wants_frame_pointer => Ok(true),
            Some(why) if self.saved.contains(&Set::FRAME_POINTER) => {
                Err(error::invalid(format_args!("the frame needs {name} as its frame pointer, as {why}")))
            }
            need => Ok(need.is_some()),
        }
    }

    /// The error for a request to save `register`, which is not among those `allowed`.
    pub(crate) fn cannot_save(register: Reg, allowed: &str) -> error::Error {
        let name = Set::backend().0.architecture.isa.register_name(register).unwrap_or_default();
        error::invalid(format_args!("a frame saves {allowed}, but not {name}"))
    }
}

/// Checks the bytes of locals and outgoing arguments together, on a target whose offsets have 32 bits.
pub(crate) fn check_small(size: u64) -> Result<()> {
    const MAX_SIZE: u64 = 1 << 30;
    if size > MAX_SIZE {
        return Err(error::limit("the size of a frame's locals and outgoing arguments", MAX_SIZE));
    }
    Ok(())
}

/// How a frame is described to the unwinder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unwind {
    /// DWARF rows that hold at every instruction.
    Rows,
    /// One DWARF row for the body, from which the Mach-O writer makes a compact unwind word.
    Summary,
    /// Windows codes, which the target adds itself.
    Codes,
}

/// What a step does, beside moving the stack pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// Opens what Windows codes describe.
    OpenCodes,
    /// Closes it.
    CloseCodes,
    /// Signs the return address.
    Sign,
    /// Stores `low` at `offset` from the new stack pointer, and `high` right above it.
    Save { low: Reg, high: Option<Reg>, offset: i64 },
    /// Stores the registers from `first` to the stack pointer upwards from `offset`. Loading them again also undoes
    /// every later step that only sets the stack pointer or the frame pointer.
    SaveRun { first: Reg, offset: i64 },
    /// Stores the register `n` after `first` for each bit `n` of `mask`, upwards from the new stack pointer.
    Push { first: Reg, mask: u16 },
    /// Copies the stack pointer to the frame pointer.
    PointFrame,
    /// Touches each page of this many bytes below the stack pointer.
    Probe(i64),
    /// Nothing else. With a frame pointer, undoing it also frees what the function has allocated.
    Reserve,
}

/// A part of a prologue. Before the frame pointer is set, one that changes the unwind rules is a single instruction.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) action: Action,
    /// How far it moves the stack pointer down.
    pub(crate) growth: i64,
    /// The depth of the stack pointer before it.
    pub(crate) start: i64,
    /// The depth of the frame pointer, if an earlier step has set it.
    pub(crate) anchor: Option<i64>,
}

impl Step {
    fn end(&self) -> i64 {
        self.start + self.growth
    }

    /// The registers that it saves, from the highest address down, with their offsets from the CFA.
    fn saved<Set: Framing>(&self) -> impl DoubleEndedIterator<Item = (Reg, i64)> {
        let (upwards, offset): (SmallVec<[Reg; 16]>, _) = match self.action {
            Action::Save { low, high, offset } => ([low].into_iter().chain(high).collect(), offset),
            Action::SaveRun { first, offset } => ((first.0..=Set::STACK_POINTER.0).map(Reg).collect(), offset),
            Action::Push { first, mask } => (listed(first, mask.into()).collect(), 0),
            _ => (SmallVec::new(), 0),
        };
        let lowest = offset - self.end();
        upwards.into_iter().enumerate().rev().map(move |(index, register)| {
            (register, lowest + index as i64 * i64::from(Set::backend().0.architecture.isa.register_size(register)))
        })
    }
}

/// The register `n` after `first` for each bit `n` of `mask`.
pub(crate) fn listed(first: Reg, mask: u32) -> impl Iterator<Item = Reg> {
    (0..32).filter(move |bit| mask >> bit & 1 != 0).map(move |bit| Reg(first.0.wrapping_add(bit)))
}

/// A frame that has been laid out.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    steps: Vec<Step>,
    pub(crate) unwind: Unwind,
    /// The depth of the stack pointer after the steps.
    depth: i64,
    /// The depth of the frame pointer, if there is one.
    anchor: Option<i64>,
    /// The bytes between the stack pointer and the locals.
    pub(crate) outgoing: i64,
    pub(crate) is_dynamic: bool,
}

impl Plan {
    pub(crate) fn new<Set: Framing>(unwind: Unwind, outgoing: i64, is_dynamic: bool) -> Self {
        Self { steps: Vec::new(), unwind, depth: Set::ENTRY_DEPTH, anchor: None, outgoing, is_dynamic }
    }

    pub(crate) fn add(&mut self, action: Action, growth: i64) {
        self.steps.push(Step { action, growth, start: self.depth, anchor: self.anchor });
        self.depth += growth;
        if action == Action::PointFrame {
            self.anchor = Some(self.depth);
        }
    }

    /// The depth of the stack pointer after the steps so far.
    pub(crate) fn depth(&self) -> i64 {
        self.depth
    }

    /// Adds the step that sets the frame pointer, which may point above the stack pointer.
    pub(crate) fn point_frame_at(&mut self, depth: i64) {
        self.add(Action::PointFrame, 0);
        self.anchor = Some(depth);
    }

    /// The DWARF number of each saved register in the order of the steps, with its offset from the CFA.
    pub(crate) fn saves<Set: Framing>(&self) -> impl DoubleEndedIterator<Item = (u16, i64)> {
        self.steps.iter().flat_map(saves::<Set>)
    }

    /// Whether an exit gives `register` back the value that it had on entry.
    pub(crate) fn restores<Set: Framing>(&self, register: Reg) -> bool {
        self.steps.iter().flat_map(Step::saved::<Set>).any(|(saved, _)| saved == register)
    }

    /// The steps that an epilogue undoes, in its order.
    fn undone(&self) -> impl Iterator<Item = &Step> {
        let reloads_pointers = self.steps.iter().any(|step| matches!(step.action, Action::SaveRun { .. }));
        let is_implied =
            move |step: &Step| reloads_pointers && matches!(step.action, Action::Reserve | Action::PointFrame);
        self.steps.iter().rev().filter(move |step| !is_implied(step))
    }

    /// The register that stays at a fixed depth, and the distance from it to the CFA.
    pub(crate) fn base<Set: Framing>(&self, by_frame_pointer: bool) -> (Reg, i64) {
        let anchor = self.anchor.filter(|_| by_frame_pointer);
        anchor.map_or((Set::STACK_POINTER, self.depth), |anchor| (Set::FRAME_POINTER, anchor))
    }
}

pub(crate) fn dwarf<Set: Framing>(register: Reg) -> u16 {
    Set::backend().0.architecture.isa.dwarf_number(register).unwrap_or_default()
}

/// [`Step::saved`], by DWARF numbers.
fn saves<Set: Framing>(step: &Step) -> impl DoubleEndedIterator<Item = (u16, i64)> {
    step.saved::<Set>().map(|(register, offset)| (dwarf::<Set>(register), offset))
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
        (info.size, info.dynamic) = ((plan.depth - Set::ENTRY_DEPTH).cast_unsigned(), plan.is_dynamic);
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
        (base, offset.saturating_add(to_cfa - plan.depth + plan.outgoing))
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
