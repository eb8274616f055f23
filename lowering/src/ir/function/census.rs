//! What a function holds, counted as it is written so that the AsmPrinter need not search for it.

use mclower_emit::Opcode;

use crate::pseudo::Generic;

/// An instruction that has been taken back still counts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Census {
    /// How many of the target's own pseudo-instructions there are.
    pub(crate) pseudos: u32,
    /// The most bytes that aligning the blocks can add.
    pub(crate) padding: u64,
    pub(crate) has_inline_assembly: bool,
    /// Whether a patchpoint or the like may become any amount of code.
    pub(crate) has_runtime_code: bool,
    /// Whether it says where the exceptions of some calls go.
    pub(crate) has_call_sites: bool,
}

impl Census {
    #[inline]
    pub(super) fn count_pseudo(&mut self, opcode: Opcode) {
        match Generic::of(opcode) {
            None => self.pseudos = self.pseudos.saturating_add(1),
            Some(Generic::INLINEASM | Generic::INLINEASM_BR) => self.has_inline_assembly = true,
            Some(Generic::EH_CALL_SITE) => self.has_call_sites = true,
            Some(generic) => self.has_runtime_code |= !generic.is_empty(),
        }
    }
}
