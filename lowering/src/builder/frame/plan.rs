//! A prologue as a list of steps. Every epilogue undoes the same list, and the DWARF rows of both follow from it.
//!
//! A depth counts bytes down from the CFA, which lies [`Framing::ENTRY_DEPTH`] above the caller's stack pointer.

use alloc::vec::Vec;

use mclower_emit::unwind::Cfi;
use mclower_emit::{ObjectFormat, Reg, Result};
use smallvec::SmallVec;

use super::Frame;
use crate::builder::{FunctionBuilder, InstructionSet};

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
    pub(super) fn end(&self) -> i64 {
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
    pub(super) steps: Vec<Step>,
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
    pub(super) fn undone(&self) -> impl Iterator<Item = &Step> {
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
pub(super) fn saves<Set: Framing>(step: &Step) -> impl DoubleEndedIterator<Item = (u16, i64)> {
    step.saved::<Set>().map(|(register, offset)| (dwarf::<Set>(register), offset))
}
