//! Reads a function's code in order, for a reader that stops and goes on.

use super::{InstrData, MachineFunction, Placed};
use crate::ir::{FunctionAttributes, MachineInstr};

/// How far ahead of the walk memory is asked for. A module is seldom in the cache.
const AHEAD: usize = 1024;
const CACHE_LINE: usize = 64;

/// A point in a function's code.
pub(crate) struct Walk<'f> {
    function: &'f MachineFunction,
    /// The blocks that have not started.
    blocks: &'f [Placed],
    /// The index of the next instruction.
    index: u32,
}

impl<'f> Walk<'f> {
    /// The index of the next instruction.
    #[inline(always)]
    pub(crate) fn index(&self) -> u32 {
        self.index
    }

    /// Passes the instructions before the index `end`. No block may start among them.
    #[inline(always)]
    pub(crate) fn pass_instrs(&mut self, end: u32) {
        self.index = end;
    }

    /// The block that starts here.
    #[inline(always)]
    pub(crate) fn block(&self) -> Option<&'f Placed> {
        self.blocks.first().filter(|placed| placed.start == self.index)
    }

    #[inline(always)]
    pub(crate) fn pass_block(&mut self) {
        self.blocks = self.blocks.get(1..).unwrap_or_default();
        prefetch_at(self.blocks, AHEAD / 2);
    }

    /// Passes the next instruction, if it comes before any block.
    #[inline(always)]
    pub(crate) fn next_instr(&mut self) -> Option<MachineInstr<'f>> {
        let mut next = None;
        self.take_instrs(self.index + 1, |instr| {
            next = Some(instr);
            Some(())
        });
        next
    }

    /// Passes instructions while `take` takes them, up to the next block or the index `end`.
    #[inline(always)]
    pub(crate) fn take_instrs(&mut self, end: u32, mut take: impl FnMut(MachineInstr<'f>) -> Option<()>) {
        let (isa, pool) = (self.function.backend.architecture.isa, &self.function.operands[..]);
        let instrs = &self.function.instrs[..];
        let end = self.blocks.first().map_or(instrs.len() as u32, |placed| placed.start).min(end);
        let (instrs, mut index) = (instrs.get(..end as usize).unwrap_or_default(), self.index);
        let mut first = instrs.get((index as usize).wrapping_sub(1)).map_or(0, |before| before.end);
        prefetch_at(instrs, index as usize * size_of::<InstrData>() + AHEAD / 2);
        while let Some(&InstrData { opcode, flags, results, end }) = instrs.get(index as usize)
            && let Some(operands) = pool.get(first as usize..end as usize)
        {
            prefetch_at(operands, AHEAD);
            if take(MachineInstr { isa, index, opcode, flags, results, operands }).is_none() {
                break;
            }
            (index, first) = (index + 1, end);
        }
        self.index = index;
    }
}

impl MachineFunction {
    pub(crate) fn walk(&self) -> Walk<'_> {
        Walk { function: self, blocks: &self.layout, index: 0 }
    }

    /// Asks for the start of the code to be drawn into the cache, while the function before it is printed.
    pub(crate) fn prefetch(&self) {
        prefetch(core::slice::from_ref(self));
        let FunctionAttributes { cpu, tune_cpu, features, .. } = &self.attributes;
        [cpu, tune_cpu, features].into_iter().for_each(|name| prefetch(name.as_bytes()));
        // The end of the code is looked at first.
        prefetch_at(&self.layout, size_of_val(&*self.layout).wrapping_sub(1));
        prefetch_at(&self.instrs, size_of_val(&*self.instrs).wrapping_sub(1));
        if !self.are_all_blocks_placed() {
            prefetch(self.blocks.as_values_slice());
        }
        prefetch(&self.layout);
        prefetch(self.cfi.as_values_slice());
        if self.draft.is_empty() {
            prefetch(&self.instrs);
            prefetch(&self.operands);
        } else {
            self.draft.prefetch();
        }
    }
}

#[inline(always)]
pub(super) fn prefetch<T>(items: &[T]) {
    let into_line = items.as_ptr().addr() % CACHE_LINE;
    let size = if items.is_empty() { 0 } else { into_line + size_of_val(items).min(AHEAD) };
    for offset in (0..size).step_by(CACHE_LINE) {
        prefetch_at(items, offset);
    }
}

#[inline(always)]
fn prefetch_at<T>(items: &[T], bytes: usize) {
    branches::prefetch_read_data::<_, 0>(items.as_ptr().wrapping_byte_add(bytes));
}
