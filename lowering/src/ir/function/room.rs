//! How a builder, which cannot know a function's size, appends to it: into room that is made in large steps, and
//! given back at the end.

use alloc::vec::Vec;

use mclower_emit::{Opcode, Result};

use super::{InstrData, MachineFunction, NextDraft, too_many_operands};
use crate::ir::{InstrFlags, Operand};

/// The instructions that there is room for at first. Room that stays untouched costs nothing, unlike moving to more.
const FIRST: usize = 1024;
const USUAL_OPERANDS: usize = 4;
/// The same for blocks.
const FIRST_BLOCKS: usize = 32;

impl MachineFunction {
    pub(crate) fn make_first_room(&mut self) {
        self.reserve(FIRST, FIRST * USUAL_OPERANDS);
        self.blocks.reserve(FIRST_BLOCKS);
        self.layout.reserve(FIRST_BLOCKS);
        if self.backend.drafter.is_some() {
            self.draft.reserve(FIRST, 2 * FIRST_BLOCKS);
        }
    }

    /// Whether one more instruction with so many operands fits.
    #[inline(always)]
    pub(crate) fn has_room(&self, operands: usize) -> bool {
        self.instrs.len() < self.instrs.capacity()
            && operands <= self.operands.capacity() - self.operands.len()
            && self.is_within_limit(operands)
    }

    pub(crate) fn make_room(&mut self, operands: usize) -> Result<()> {
        if !self.is_within_limit(operands) {
            return Err(too_many_operands());
        }
        self.reserve(1, operands);
        Ok(())
    }

    /// As [`push`](Self::push) after the first block, for a real instruction that there is room for.
    #[inline(always)]
    pub(crate) fn push_in_room(
        &mut self,
        opcode: Opcode,
        results: u8,
        operands: &[Operand],
        flags: InstrFlags,
    ) -> NextDraft<'_> {
        let (index, end) = (self.instrs.len() as u32, (self.operands.len() + operands.len()) as u32);
        self.operands.extend(operands.iter().copied());
        self.instrs.push(InstrData { opcode, flags, results, end });
        self.draft.at(index)
    }

    pub(crate) fn release_room(&mut self) {
        release(&mut self.instrs);
        release(&mut self.operands);
        self.draft.release_room();
    }
}

/// A little is moved out, so that the next function finds the whole room again and the heap is not left in pieces.
pub(super) fn release<T: Clone>(items: &mut Vec<T>) {
    if items.len() < items.capacity() / 4 { *items = items.clone() } else { items.shrink_to_fit() }
}
