//! The places that tracers patch: XRay sleds and patchable function entries, with the tables that list them.

use mclower_emit::{Align, Directive, Expr, Output, Result, Symbol};

use super::stack_maps::check_patch_size;
use crate::ir::{FunctionAttributes, Global, MachineInstr};
use crate::printer::format::Companion;
use crate::printer::{Body, ModulePrinter, TargetPass};

/// The version of a sled whose table entry holds distances, not addresses.
const SLED_VERSION: i64 = 2;

/// What a sled is for, with XRay's number for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SledKind {
    Entry = 0,
    Exit = 1,
    TailCall = 2,
    EntryWithArguments = 3,
    CustomEvent = 4,
    TypedEvent = 5,
}

fn counted_nops<T: TargetPass>(out: &mut Output<'_>, name: &'static str, count: u32) -> Result<()> {
    check_patch_size::<T>(name, u64::from(count) * u64::from(T::NOP_SIZE), 0)?;
    (0..count).try_for_each(|_| T::nop(out))
}

impl Body<'_> {
    /// The listed place is the first nop, so it comes after an instruction that marks the function as a branch target.
    pub(super) fn function_entry<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let attributes = self.function.attributes();
        let Some(count) = attributes.patchable_entry else {
            let kind = if attributes.xray.logs_arguments { SledKind::EntryWithArguments } else { SledKind::Entry };
            return self.sled::<T>(kind, instr);
        };
        if count > 0 && self.records.patchable_start.is_none() {
            self.records.patchable_start = Some(self.out.here()?);
        }
        counted_nops::<T>(&mut self.out, "patchable_entry", count)
    }

    pub(crate) fn sled<T: TargetPass>(&mut self, kind: SledKind, instr: MachineInstr<'_>) -> Result<()> {
        self.records.sleds.push((self.out.here()?, kind));
        T::sled(self, kind, instr)
    }
}

impl ModulePrinter<'_> {
    /// Prints what tools look for right before a function's symbol.
    pub(in crate::printer) fn function_prefix<T: TargetPass>(&mut self, attributes: &FunctionAttributes) -> Result<()> {
        if let Some(hash) = attributes.kcfi_type {
            self.out.value(4, i64::from(hash))?;
        }
        if attributes.patchable_prefix > 0 {
            self.records.patchable_start = Some(self.out.here()?);
            counted_nops::<T>(&mut self.out, "patchable_prefix", attributes.patchable_prefix)?;
        }
        Ok(())
    }

    /// Lists the patchable places of the function that starts at `begin`.
    pub(in crate::printer) fn instrumentation_tables(
        &mut self,
        function: Global,
        begin: Symbol,
        attributes: &FunctionAttributes,
    ) -> Result<()> {
        if let Some(start) = self.records.patchable_start.take()
            && self.enter_companion(function, Companion::PatchableEntries(attributes.patchable_section.as_deref()))?
        {
            self.out.align(Align::of(self.out.context.architecture.pointer_size.into()))?;
            self.out.pointer(start)?;
        }
        let sleds = core::mem::take(&mut self.records.sleds);
        if sleds.is_empty() || !self.enter_companion(function, Companion::Sleds)? {
            return Ok(());
        }
        let word = self.out.context.architecture.pointer_size;
        let first = self.out.start_atom()?;
        for &(sled, kind) in &sleds {
            let entry = self.out.here()?;
            self.out.difference(word, sled, entry)?;
            self.out.difference(word, begin, Expr::from(entry).plus(word.into()))?;
            self.out.numbers([kind as i64, attributes.xray.always.into(), SLED_VERSION].map(|byte| (1, byte)))?;
            self.out.zeros(2 * u64::from(word) - 3)?;
        }
        self.enter_companion(function, Companion::SledIndex)?;
        self.out.align(Align::of(word.into()))?;
        let entry = self.out.start_atom()?;
        self.out.difference(word, first, entry)?;
        self.out.value(word, sleds.len() as i64)
    }

    /// Switches to a table's section, if the object format has one.
    fn enter_companion(&mut self, function: Global, table: Companion<'_>) -> Result<bool> {
        match self.conventions.companion_section(self.scope, self.out.context, function, table)? {
            Some(section) => self.out.directive(Directive::Section(section)).map(|()| true),
            None => Ok(false),
        }
    }
}
