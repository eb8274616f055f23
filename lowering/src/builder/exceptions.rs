//! The builder's calls for exceptions: which calls unwind to which landing pad, and what each pad takes.

use alloc::vec::Vec;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;
use mclower_emit::error;

use super::{FunctionBuilder, InstructionSet};
use crate::ir::{Block, Global, Operand};
use crate::pseudo::Generic;

/// Each range repeats the clauses of those around it, so the depth bounds the size of the table.
const MAX_DEPTH: usize = 1000;

/// A reason for the unwinder to enter a landing pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clause {
    /// The pad catches the type that this global describes. For C++ that is a `std::type_info`, such as `_ZTIi`.
    Catch(Global),
    /// The pad catches everything.
    CatchAll,
    /// The pad has work to do for every exception that passes, and then lets it go on.
    Cleanup,
}

/// What a builder remembers about exceptions.
#[derive(Default)]
pub(super) struct Tries {
    /// The function's type table. `None` stands for every type.
    types: IndexSet<Option<Global>, DefaultHashBuilder>,
    /// The pad and the selectors of each open range, the innermost last.
    open: Vec<(Block, IndexSet<u32, DefaultHashBuilder>)>,
}

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Names the routine that reads this function's exception table, such as `__gxx_personality_v0`.
    pub fn personality(&mut self, routine: Global) {
        self.attributes_mut().personality = Some(routine);
    }

    /// Until [`end_try`](Self::end_try), an exception from a call goes to `pad` if one of `clauses` takes it.
    ///
    /// The first clause that catches it wins, and a cleanup counts only if none does. The pad is entered with the
    /// exception and the clause's [`selector`](Self::selector) in two registers: `x0` and `w1` on AArch64, `r0`
    /// and `r1` on ARM, `rax` and `edx` on x86-64, and `r6` and `r7` on SystemZ, where the frame must save
    /// those two.
    ///
    /// Ranges nest. The unwinder enters one pad in each frame, so an inner pad is also entered for the clauses of the
    /// ranges around it. It passes those on by jumping to the outer pad with both registers as it got them.
    pub fn begin_try(&mut self, pad: Block, clauses: impl IntoIterator<Item = Clause>) {
        let mut selectors: IndexSet<_, _> = clauses.into_iter().map(|clause| self.selector(clause)).collect();
        if selectors.is_empty() {
            self.fail(error::invalid("a landing pad needs at least one clause"));
        }
        if self.tries.open.len() >= MAX_DEPTH {
            return self.fail(error::limit("the nesting of `begin_try`", MAX_DEPTH as u64));
        }
        selectors.extend(self.tries.open.last().into_iter().flat_map(|(_, outer)| outer));
        self.tries.open.push((pad, selectors));
        self.start_call_site();
    }

    /// Ends the range of the last [`begin_try`](Self::begin_try). Outside all ranges, exceptions pass through.
    pub fn end_try(&mut self) {
        match self.tries.open.pop() {
            Some(_) => self.start_call_site(),
            None => self.fail(error::invalid("`end_try` has no `begin_try`")),
        }
    }

    /// The number that tells a landing pad that it was entered for `clause`.
    ///
    /// It is the same throughout the function: 0 for a cleanup, and from 1 up for the others in order of first mention.
    pub fn selector(&mut self, clause: Clause) -> u32 {
        let caught = match clause {
            Clause::Catch(descriptor) => Some(descriptor),
            Clause::CatchAll => None,
            Clause::Cleanup => return 0,
        };
        self.tries.types.insert_full(caught).0 as u32 + 1
    }

    fn start_call_site(&mut self) {
        let mut operands = Vec::new();
        if let Some((pad, selectors)) = self.tries.open.last() {
            operands.push(Operand::from(*pad));
            operands.extend(selectors.iter().map(|&selector| Operand::Imm(selector.into())));
        }
        self.push(Generic::EH_CALL_SITE, 0, &operands);
    }

    /// Lists the types, now that all are known.
    pub(super) fn finish_tries(&mut self) {
        let Tries { types, open } = core::mem::take(&mut self.tries);
        if !open.is_empty() {
            self.fail(error::invalid("`begin_try` has no `end_try`"));
        }
        for caught in types {
            self.push(Generic::EH_TYPE, 0, caught.map(Operand::from).as_slice());
        }
    }
}
