//! The places that tracers patch: XRay sleds and patchable function entries, with the tables that list them.

use mclower_emit::section::ElfSection;
use mclower_emit::{Align, Directive, Expr, Result, Symbol};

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

fn check_nop_count<T: TargetPass>(name: &'static str, count: u32) -> Result<()> {
    check_patch_size::<T>(name, u64::from(count) * u64::from(T::NOP_SIZE), 0).map(drop)
}

impl Body<'_> {
    /// The listed place is the first nop, so it comes after an instruction that marks the function as a branch target.
    pub(super) fn function_entry<T: TargetPass>(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let attributes = self.function.attributes();
        let Some(count) = attributes.patchable_entry else {
            let kind = if attributes.xray.logs_arguments { SledKind::EntryWithArguments } else { SledKind::Entry };
            return T::sled(self, kind, instr);
        };
        if count > 0 && self.records.patchable_start.is_none() {
            self.records.patchable_start = Some(self.out.here()?);
        }
        check_nop_count::<T>("patchable_entry", count)?;
        T::entry_nops(&mut self.out, count)
    }

    /// Lists the current place as that of a sled.
    pub(crate) fn start_sled(&mut self, kind: SledKind) -> Result<()> {
        self.out.here().map(|sled| self.records.sleds.push((sled, kind)))
    }

    /// Lists the current place as that of the call of `__fentry__`, if the function asks for that.
    pub(crate) fn record_fentry(&mut self) -> Result<()> {
        let is_recorded = self.function.attributes().fentry.is_recorded;
        let Some(code) = self.out.context.section.filter(|_| is_recorded) else { return Ok(()) };
        if self.scope.is_coff() || self.scope.is_mach_o() {
            return Err(mclower_emit::error::unsupported("`__mcount_loc` in any format but ELF"));
        }
        let call = self.out.here()?;
        self.out.section(ElfSection::READ_ONLY.named("__mcount_loc"))?;
        self.out.pointer(call)?;
        self.out.directive(Directive::Section(code))
    }
}

impl ModulePrinter<'_> {
    /// Prints the nops that stand right before a function's symbol.
    pub(in crate::printer) fn patchable_prefix<T: TargetPass>(
        &mut self,
        attributes: &FunctionAttributes,
    ) -> Result<()> {
        if attributes.patchable_prefix > 0 {
            self.records.patchable_start = Some(self.out.here()?);
            check_nop_count::<T>("patchable_prefix", attributes.patchable_prefix)?;
            (0..attributes.patchable_prefix).try_for_each(|_| T::nop(&mut self.out))?;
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
