//! The streamer that keeps the instructions, for embedders and tests.

use alloc::vec::Vec;

use crate::error::Origin;
use crate::isa::Features;
use crate::{Context, Directive, Inst, Opcode, Operand, Result, Streamer, Symbol};

/// Checks and keeps every instruction that it is given. Labels and directives are dropped.
#[derive(Clone, Debug, Default)]
pub struct Recorder {
    entries: Vec<Entry>,
    operands: Vec<Operand>,
    features: Vec<Features>,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    opcode: Opcode,
    origin: Origin,
    operands_end: usize,
    features: usize,
}

/// An instruction that a [`Recorder`] kept.
#[derive(Clone, Copy, Debug)]
pub struct Recorded<'a> {
    /// The instruction.
    pub inst: Inst<'a>,
    /// Where it came from.
    pub origin: Origin,
    /// The features that were in force.
    pub features: &'a Features,
}

impl Recorder {
    /// The instructions, in order.
    pub fn instructions(&self) -> impl ExactSizeIterator<Item = Recorded<'_>> {
        let mut start = 0;
        self.entries.iter().map(move |&Entry { opcode, origin, operands_end, features }| {
            let operands = &self.operands[core::mem::replace(&mut start, operands_end)..operands_end];
            Recorded { inst: Inst { opcode, operands }, origin, features: &self.features[features] }
        })
    }
}

impl Streamer for Recorder {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        context.architecture.isa.verify_for(inst, &context.features)?;
        if self.features.last() != Some(&context.features) {
            self.features.push(context.features);
        }
        self.operands.extend_from_slice(inst.operands);
        let (operands_end, features) = (self.operands.len(), self.features.len() - 1);
        self.entries.push(Entry { opcode: inst.opcode, origin: context.origin, operands_end, features });
        Ok(())
    }

    fn label(&mut self, _: &mut Context, _: Symbol) -> Result<()> {
        Ok(())
    }

    fn directive(&mut self, _: &mut Context, _: Directive<'_>) -> Result<()> {
        Ok(())
    }
}
