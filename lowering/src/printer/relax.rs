//! Finds the branches of a function that cannot reach their targets.
//!
//! Most functions are too small to have any, and a bound on their size shows that. A larger one is lowered into
//! [`Measure`] as it stands; if every branch reaches, it stays exactly as written. Otherwise it is measured once more
//! with every branch widened and all padding at its largest, and the branches that fall short there are widened. The
//! final code is nowhere longer than that layout, so two passes always suffice and the cost is linear.

use alloc::vec::Vec;

use mclower_emit::{Align, Context, Output, Result, Section};

use super::inline::{Inline, Piece};
use super::measure::Measure;
use super::{Body, Faults, Scope, ShortBranch, TargetPass};
use crate::ir::{Global, MachineFunction, MachineInstr};

/// The instructions of a function that take their longer form, by index.
#[derive(Default)]
pub(super) struct Widened(Vec<bool>);

impl Widened {
    fn new(function: &MachineFunction, indices: impl Iterator<Item = u32>) -> Self {
        let mut marks = alloc::vec![false; function.instrs().len()];
        indices.for_each(|index| marks[index as usize] = true);
        Self(marks)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub(super) fn contains(&self, instr: MachineInstr<'_>) -> bool {
        self.0.get(instr.index() as usize) == Some(&true)
    }
}

/// A function that is about to be printed.
pub(super) struct Subject<'a> {
    pub(super) scope: &'a Scope<'a>,
    pub(super) global: Global,
    pub(super) function: &'a MachineFunction,
    pub(super) pieces: &'a [Piece],
    pub(super) section: Section,
    /// The alignment of its first instruction.
    pub(super) align: Align,
}

impl Subject<'_> {
    pub(super) fn branches_to_widen<T: TargetPass>(&self, context: &mut Context) -> Result<Widened> {
        if size_bound::<T>(self.function).saturating_add(Inline::size(self.pieces)) < T::LEAST_REACH {
            return Ok(Widened::default());
        }
        let short = |instr: MachineInstr<'_>| Some((instr.index(), T::short_branch(instr)?));
        let branches: Vec<(u32, ShortBranch)> = self.function.instrs().filter_map(short).collect();
        if branches.is_empty() || self.too_far::<T>(context, &branches, &Widened::default(), self.align)?.is_empty() {
            return Ok(Widened::default());
        }
        let all = Widened::new(self.function, branches.iter().map(|&(index, _)| index));
        let too_far = self.too_far::<T>(context, &branches, &all, context.architecture.code_align)?;
        log::debug!("widening {} of {} short branches", too_far.len(), branches.len());
        Ok(Widened::new(self.function, too_far.into_iter()))
    }

    /// The branches whose short form would not reach in the layout that `widened` gives.
    fn too_far<T: TargetPass>(
        &self,
        context: &mut Context,
        branches: &[(u32, ShortBranch)],
        widened: &Widened,
        known_align: Align,
    ) -> Result<Vec<u32>> {
        let mut measure = Measure::new(self.section, known_align);
        // The real pass meets the same faults, and reports them.
        let mut faults = Faults(Some(Vec::new()));
        let out = Output { context, streamer: &mut measure };
        let mut records = Default::default();
        let mut body = Body::new(self.scope, out, &mut records, self.global, self.function);
        body.inline.pieces = self.pieces;
        body.print(&mut T::default(), widened, &mut faults)?;
        let labels = self.scope.labels(self.global).blocks;
        let falls_short = |&&(index, ShortBranch { target, reach }): &&(u32, ShortBranch)| {
            let distance = labels.get(target.as_u32()).and_then(|label| measure.distance(index, label));
            distance.is_some_and(|distance| !(-i128::from(reach)..reach.into()).contains(&distance))
        };
        Ok(branches.iter().filter(falls_short).map(|&(index, _)| index).collect())
    }
}

/// A size that the function's code cannot pass, apart from its inline assembly.
fn size_bound<T: TargetPass>(function: &MachineFunction) -> u64 {
    let census = function.census();
    let real = function.instrs().len() as u64 * T::MAX_INSTRUCTION_SIZE;
    let runtime = if census.has_runtime_code { T::LEAST_REACH } else { 0 };
    (real + u64::from(census.pseudos) * T::MAX_PSEUDO_SIZE).saturating_add(runtime).saturating_add(census.padding)
}
