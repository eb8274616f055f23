//! How a builder, which cannot know a function's size, appends to it: into room that is made in large steps, and
//! given back at the end.

use alloc::vec::Vec;

use mclower_emit::Opcode;

use super::{InstrData, MAX_OPERANDS, MachineFunction};
use crate::ir::{InstrFlags, Operand};

/// The instructions and the operands that there is room for at first.
const FIRST: [usize; 2] = [256, 1024];
/// With less room than this, the next instruction may not fit.
const LITTLE: usize = 16;

impl MachineFunction {
    /// As [`push`](Self::push) after the first block, for a real instruction that there is room for. With a known
    /// number of operands, those go straight from the frontend's registers to their place.
    #[inline(always)]
    pub(crate) fn push_in_place(
        &mut self,
        opcode: Opcode,
        results: u8,
        operands: &[Operand],
        flags: InstrFlags,
    ) -> bool {
        let (count, end) = (self.instrs.len(), self.operands.len() + operands.len());
        let has_room = count < self.instrs.capacity() && operands.len() <= spare(&self.operands);
        if opcode.is_pseudo() || !has_room || end.max(count) >= MAX_OPERANDS {
            return false;
        }
        self.operands.extend(operands.iter().copied());
        self.instrs.push(InstrData { opcode, flags, results, end: end as u32 });
        true
    }

    pub(crate) fn keep_room(&mut self) {
        grow(&mut self.instrs, FIRST[0]);
        grow(&mut self.operands, FIRST[1]);
    }

    pub(crate) fn release_room(&mut self) {
        self.instrs.shrink_to_fit();
        self.operands.shrink_to_fit();
    }
}

#[inline(always)]
fn spare<T>(items: &Vec<T>) -> usize {
    items.capacity() - items.len()
}

fn grow<T>(items: &mut Vec<T>, least: usize) {
    if spare(items) < LITTLE {
        items.reserve(items.len().max(least));
    }
}
