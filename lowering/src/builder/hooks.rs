//! The builder's calls for tracers: patchable entries and XRay.

use mclower_emit::error;

use super::{FunctionBuilder, InstructionSet};
use crate::pseudo::Generic;

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Adds `nops` nops that a tracer may rewrite, and lists them in `__patchable_function_entries`.
    ///
    /// It goes before the prologue, and after any instruction that marks a branch target. For nops before the
    /// function's symbol, set [`patchable_prefix`](crate::ir::FunctionAttributes::patchable_prefix).
    pub fn patchable_entry(&mut self, nops: u32) {
        self.entry_hook();
        self.function.attributes_mut().patchable_entry = Some(nops);
    }

    /// Adds XRay's entry sled, before the prologue. Every later `ret` and `tail_call` then adds an exit sled.
    pub fn xray_entry(&mut self) {
        self.entry_hook();
        self.has_sleds = true;
    }

    /// The one instruction stands for nops or for a sled, as the function's attributes say.
    fn entry_hook(&mut self) {
        if self.has_sleds || self.function.attributes().patchable_entry.is_some() {
            self.fail(error::invalid("a function has only one patchable entry or XRay entry"));
        }
        self.push(Generic::PATCHABLE_FUNCTION_ENTER, 0, &[]);
    }

    /// Adds this sled if the function is traced.
    pub(crate) fn exit_hook(&mut self, sled: Generic) {
        if self.has_sleds {
            self.push(sled, 0, &[]);
        }
    }
}
