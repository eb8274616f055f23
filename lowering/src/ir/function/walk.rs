//! Reads a function's code in order, for a reader that stops and goes on.

use mclower_emit::isa::Isa;

use super::{InstrData, MachineFunction, Placed};
use crate::ir::{MachineInstr, Operand};

/// How much of each array is asked for ahead. Past that, the processor has noticed the run by itself.
const PREFETCHED_BYTES: usize = 4096;
const CACHE_LINE: usize = 64;

/// What remains of a function's code.
#[derive(Clone, Copy)]
pub(crate) struct Walk<'f> {
    isa: &'static Isa,
    blocks: &'f [Placed],
    instrs: &'f [InstrData],
    operands: &'f [Operand],
    /// The index of the next instruction, and of its first operand.
    index: u32,
    first_operand: u32,
}

impl<'f> Walk<'f> {
    /// The block that starts here, and the walk after that.
    #[inline(always)]
    pub(crate) fn block(self) -> Option<(Placed, Self)> {
        let (&placed, blocks) = self.blocks.split_first()?;
        (placed.start == self.index).then_some((placed, Self { blocks, ..self }))
    }

    /// The next instruction, and the walk after it. Blocks that start here must have been passed.
    #[inline(always)]
    pub(crate) fn instr(self) -> Option<(MachineInstr<'f>, Self)> {
        let (&InstrData { opcode, flags, results, end }, instrs) = self.instrs.split_first()?;
        let operands = self.operands.get(self.first_operand as usize..end as usize)?;
        let instr = MachineInstr { isa: self.isa, index: self.index, opcode, flags, results, operands };
        Some((instr, Self { instrs, index: self.index + 1, first_operand: end, ..self }))
    }
}

impl MachineFunction {
    pub(crate) fn walk(&self) -> Walk<'_> {
        let Self { backend, layout: blocks, instrs, operands, .. } = self;
        Walk { isa: backend.architecture.isa, blocks, instrs, operands, index: 0, first_operand: 0 }
    }

    /// Asks for the code to be drawn into the cache, while the function before it is printed.
    pub(crate) fn prefetch(&self) {
        prefetch(self.attributes.features.as_bytes());
        prefetch(&self.layout);
        prefetch(&self.instrs);
        prefetch(self.cfi.as_values_slice());
        prefetch(&self.operands);
    }
}

#[inline(always)]
fn prefetch<T>(items: &[T]) {
    for offset in (0..size_of_val(items).min(PREFETCHED_BYTES)).step_by(CACHE_LINE) {
        branches::prefetch_read_data::<_, 0>(items.as_ptr().wrapping_byte_add(offset));
    }
}
