//! A stack map's shadow: the bytes after it that a runtime may overwrite, so that nothing may jump or return into them.
//!
//! The instructions that follow in the same block are safe to overwrite, and nops make up what they lack.

use alloc::vec::Vec;

use mclower_emit::{Inst, Result};

use crate::ir::MachineInstr;
use crate::printer::inline::Extent;
use crate::printer::{Body, TargetPass};
use crate::pseudo::Generic;

impl Body<'_> {
    /// Starts the shadow of the stack map `instr`.
    pub(super) fn start_shadow<T: TargetPass>(&mut self, instr: MachineInstr<'_>, mut lacking: u32) -> Result<()> {
        if T::PADS_SHADOW_LAST {
            self.shadow = lacking;
            return Ok(());
        }
        for next in self.function.rest_of_block(instr) {
            if let Some(Extent { size, shadow_ends_at }) = self.inline.extent(next) {
                lacking = lacking.saturating_sub(shadow_ends_at.unwrap_or(size).try_into().unwrap_or(u32::MAX));
                if shadow_ends_at.is_some() {
                    break;
                }
                continue;
            }
            let covered = match Generic::of(next.opcode()) {
                _ if lacking == 0 => None,
                Some(Generic::EH_LABEL | Generic::GC_LABEL | Generic::ANNOTATION_LABEL) => None,
                Some(generic) if generic.is_empty() => Some(0),
                _ => T::shadow_covered_by(next),
            };
            let Some(covered) = covered else { break };
            lacking = lacking.saturating_sub(covered);
            if T::is_call(next) {
                break;
            }
        }
        T::nops(&mut self.out, lacking)
    }

    /// Counts an instruction that is about to be printed toward the open shadow.
    #[inline]
    pub(crate) fn cover_shadow(&mut self, inst: Inst<'_>) -> Result<()> {
        if self.shadow > 0 {
            self.shadow = self.shadow.saturating_sub(self.size_of(inst)?);
        }
        Ok(())
    }

    /// The bytes of an instruction, before layout widens it.
    pub(crate) fn size_of(&self, inst: Inst<'_>) -> Result<u32> {
        let (context, mut bytes) = (&self.out.context, Vec::new());
        context.architecture.isa.encode(inst, &context.features, &mut bytes, &mut |_| {})?;
        Ok(bytes.len() as u32)
    }

    /// Fills the open shadow with nops.
    #[inline]
    pub(crate) fn end_shadow<T: TargetPass>(&mut self) -> Result<()> {
        match core::mem::take(&mut self.shadow) {
            0 => Ok(()),
            lacking => T::nops(&mut self.out, lacking),
        }
    }

    /// Pads the open shadow so that it ends with the next `size` bytes.
    pub(crate) fn end_shadow_before<T: TargetPass>(&mut self, size: u32) -> Result<()> {
        self.shadow = self.shadow.saturating_sub(size);
        self.end_shadow::<T>()
    }

    /// Ends the open shadow before a piece of inline assembly, if it would reach a label or a call in there.
    pub(in crate::printer) fn keep_shadow_out_of<T: TargetPass>(&mut self, piece: MachineInstr<'_>) -> Result<()> {
        match self.inline.extent(piece).and_then(|extent| extent.shadow_ends_at) {
            Some(end) if end < self.shadow.into() => self.end_shadow::<T>(),
            _ => Ok(()),
        }
    }
}
