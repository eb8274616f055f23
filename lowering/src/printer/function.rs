//! Prints what surrounds a function's instructions: its section, symbol, unwind entry and tables.

use mclower_emit::symbol::LabelKind;
use mclower_emit::{Align, Directive, Output, Result, Section, Symbol, SymbolAttribute, SymbolKind};

use super::exceptions::Extent;
use super::inline::Inline;
use super::kind::SectionKind;
use super::relax::Subject;
use super::unwind::UnwindEntry;
use super::{Body, ModulePrinter, TargetPass};
use crate::ir::{Draft, Global, GlobalAttributes, MachineFunction};
use crate::pseudo::Generic;

impl ModulePrinter<'_> {
    pub(super) fn function<T: TargetPass>(
        &mut self,
        pass: &mut T,
        global: Global,
        function: &MachineFunction,
        draft: &Draft,
    ) -> Result<()> {
        let name = self.scope.module.name(global)?;
        let _span = tracing::enabled!(tracing::Level::TRACE).then(|| tracing::trace_span!("function", name).entered());
        if function.attributes().kernel.is_some() && !self.scope.module.target().has_kernels() {
            return Err(mclower_emit::error::unsupported("an HSA kernel on this target"));
        }

        let begin = self.out.context.symbols.label(LabelKind::FunctionBegin, self.scope.labels(global).number);
        let handler = self.handler(function)?;
        let entry = UnwindEntry::of::<T>(self.scope, function, handler.is_some())?;
        let (section, align) = self.function_header(pass, global, function, begin, entry)?;
        handler.map_or(Ok(()), |to| self.table_format.name_handler(&mut self.out, to.routine, to.table))?;
        let rows = self.debug.begin_function(&mut self.out, function, section)?;
        function.attributes().prologue_data.iter().try_for_each(|data| self.data(data))?;
        let pieces = &self.inline_pieces::<T>(global, function, section)?;
        let subject = Subject { scope: self.scope, global, function, pieces, section, align };
        let widened = subject.branches_to_widen::<T>(self.out.context)?;
        let out = Output { context: self.out.context, streamer: self.out.streamer };
        let mut body = Body::new(self.scope, out, &mut self.records, global, function);
        body.inline = Inline { pieces, session: self.assembly.as_mut() };
        (body.rows, body.drafted) = (&rows, draft.runs());
        body.print(pass, &widened, self.faults)?;
        let exceptions = core::mem::take(&mut body.exceptions);
        let tables = body.into_table_layouts();
        // Two atoms cannot start at one address, nor can two functions in the tables of Windows.
        if (self.conventions.has_atoms() || self.scope.is_coff())
            && function.instrs().all(|instr| Generic::of(instr.opcode()).is_some_and(Generic::is_empty))
        {
            T::nops(&mut self.out, T::NOP_SIZE)?;
        }
        self.records.end_function(section);
        self.start_global(global);
        let code = Extent { section, begin, end: self.function_footer(global)? };
        self.debug.end_function(&mut self.out, global, (begin, code.end))?;
        match handler {
            Some(handler) => self.exception_table::<T>(global, function, handler, exceptions, code)?,
            None => entry.close(self.scope, &mut self.out)?,
        }
        pass.end_function(self, global, function)?;
        let among_code = (T::HAS_TABLES_IN_MACH_O_CODE && self.scope.is_mach_o()).then_some(section);
        self.jump_tables(global, function, &tables, among_code)?;
        self.instrumentation_tables(global, begin, function.attributes())
    }

    /// Prints up to the symbol, and gives the section and the alignment of the first instruction.
    fn function_header<T: TargetPass>(
        &mut self,
        pass: &mut T,
        global: Global,
        function: &MachineFunction,
        begin: Symbol,
        entry: UnwindEntry,
    ) -> Result<(Section, Align)> {
        let attributes = function.attributes();
        self.constant_pool::<T>(global, function)?;
        let section = self.conventions.section(self.scope, self.out.context, global, SectionKind::Text)?;
        self.out.directive(Directive::Section(section))?;
        self.introduce(global, SymbolKind::Function)?;
        let code_align = T::code_align(self.out.context);
        let align = self.scope.module.attributes(global)?.align.max(code_align);
        self.out.align(align)?;
        if attributes.prefix_data.is_some() {
            self.conventions.start_prefix(&mut self.out, self.scope.symbol(global)?)?;
        }
        attributes.prefix_data.iter().try_for_each(|data| self.data(data))?;
        pass.type_hash(self, global, attributes)?;
        self.patchable_prefix::<T>(attributes)?;
        pass.begin_function(self, global, attributes)?;
        self.define_here(global)?;
        self.out.label(begin)?;
        entry.open(self.scope, &mut self.out, self.scope.symbol(global)?)?;
        let shifted = attributes.prefix_data.is_some()
            || attributes.prologue_data.is_some()
            || attributes.kcfi_type.is_some()
            || attributes.patchable_prefix > 0;
        Ok((section, if shifted { code_align } else { align }))
    }

    /// Defines `symbol` here as a function with the linkage of `global`.
    pub(crate) fn second_name(&mut self, global: Global, symbol: Symbol) -> Result<()> {
        let linked_alike =
            GlobalAttributes { linkage: self.scope.module.attributes(global)?.linkage, ..Default::default() };
        self.conventions.introduce(&mut self.out, symbol, &linked_alike, SymbolKind::Function)?;
        self.out.label(symbol)
    }

    /// Gives such a name the size of all that has been printed since.
    pub(crate) fn end_second_name(&mut self, symbol: Symbol) -> Result<()> {
        let end = self.out.here()?;
        let size = self.out.context.exprs.difference(end, symbol)?;
        self.conventions.set_size(&mut self.out, symbol, size)
    }

    /// Ends the function's symbol, and gives the label there.
    fn function_footer(&mut self, global: Global) -> Result<Symbol> {
        let end = self.out.context.symbols.label(LabelKind::FunctionEnd, self.scope.labels(global).number);
        self.out.label(end)?;
        let size = self.out.context.exprs.difference(end, self.scope.symbol(global)?)?;
        self.set_size(global, size)?;
        // An alias of the function may be defined by its local alias, and takes its kind and size from there.
        for local_alias in self.scope.defined_symbols(global)?.skip(1) {
            self.out.attribute(local_alias, SymbolAttribute::Kind(SymbolKind::Function))?;
            self.conventions.set_size(&mut self.out, local_alias, size)?;
        }
        Ok(end)
    }
}
