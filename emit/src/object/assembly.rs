//! The sections and symbols while they are being written: the current place, labels and instructions.

use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::atoms::Atoms;
use super::contents::{Content, Contents, Fixup, Place};
use super::symbols::{SymbolTable, Value};
use crate::{Align, Context, Error, Expr, Inst, Result, Section, Symbol, SymbolAttribute, SymbolKind, error};

/// All sections and symbols of an object.
#[derive(Debug)]
pub(crate) struct Assembly {
    pub(super) sections: SecondaryMap<Section, Contents>,
    pub(super) symbols: SymbolTable,
    pub(super) source_names: Vec<String>,
    pub(super) current: Section,
    /// The fixups since the current section was entered.
    pub(super) recent: Vec<Fixup>,
    /// The contents of the gaps that were reserved.
    pub(super) reserved: Vec<u8>,
    /// Only Mach-O has them.
    pub(super) atoms: Option<Atoms>,
    /// The bytes of fill and padding that are stored so far.
    pub(super) filled: u64,
}

impl Assembly {
    pub(super) fn new(context: &Context, first: Section) -> Self {
        let (sections, source_names, recent, reserved) = Default::default();
        let symbols = SymbolTable::new(context.triple.format());
        let atoms = (context.triple.format() == crate::ObjectFormat::MachO).then(Atoms::default);
        let mut assembly = Self { atoms, sections, symbols, source_names, recent, reserved, current: first, filled: 0 };
        assembly.enter(context, first);
        assembly
    }

    /// Makes `section` the current one.
    pub(crate) fn enter(&mut self, context: &Context, section: Section) {
        self.settle_recent(context);
        self.current = section;
        let (contents, spec) = (&mut self.sections[section], &context.sections[section]);
        if !contents.entered {
            contents.entered = true;
            contents.zero_fill = spec.is_zero_fill().then_some(0);
            let is_aligned = spec.is_executable() && self.atoms.is_none();
            // Other sections may share the name `.text`, and not its alignment.
            let name = if spec.is_qualified() { "" } else { &spec.name };
            contents.align = if is_aligned { (context.architecture.code_section_align)(name) } else { Align::BYTE };
        }
    }

    /// Runs `write` with `section` as the current one.
    pub(super) fn within(
        &mut self,
        context: &Context,
        section: Section,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let before = self.current;
        self.enter(context, section);
        let written = write(self);
        self.enter(context, before);
        written
    }

    #[inline]
    pub(crate) fn here(&self) -> Place {
        let contents = &self.sections[self.current];
        Place { section: self.current, gaps: contents.gaps.len() as u32, offset: contents.size() }
    }

    #[inline]
    pub(crate) fn define_at(&mut self, context: &Context, symbol: Symbol, place: Place) -> Result<()> {
        if let Some(atoms) = &mut self.atoms {
            let is_inner = self.symbols.attributes[symbol].description & object::macho::N_ALT_ENTRY != 0;
            atoms.add_label(symbol, place, !context.symbols.is_private(symbol) && !is_inner);
        }
        self.symbols.define(context, symbol, Value::Label(place))
    }

    /// Has the name of each section stand for its start, where that is `wanted` and nothing else is said of it.
    pub(super) fn define_section_names(
        &mut self,
        context: &Context,
        wanted: impl Fn(Section, Symbol) -> bool,
    ) -> Result<()> {
        for section in self.sections.keys() {
            if self.sections[section].entered
                && let Some(symbol) = context.symbols.find(&context.sections[section].name)
                && matches!(self.symbols.value(symbol), Value::Undefined)
                && !self.symbols.attributes[symbol].mentioned
                && wanted(section, symbol)
            {
                self.symbols.attributes[symbol].unlisted = true;
                self.define_at(context, symbol, Place { section, gaps: 0, offset: 0 })?;
            }
        }
        Ok(())
    }

    pub(super) fn set_attribute(&mut self, context: &Context, symbol: Symbol, attribute: SymbolAttribute) {
        self.symbols.set_attribute(symbol, attribute);
        if matches!(attribute, SymbolAttribute::Kind(_)) && !matches!(self.symbols.value(symbol), Value::Undefined) {
            self.note_mode(context, symbol);
        }
    }

    /// A function has the mode in which it gets its place or its type, whichever comes later.
    #[inline]
    pub(super) fn note_mode(&mut self, context: &Context, symbol: Symbol) {
        if Content::code(context) == Content::SecondMode
            && matches!(self.symbols.kind(symbol), SymbolKind::Function | SymbolKind::IndirectFunction)
        {
            self.symbols.attributes[symbol].is_second_mode = true;
        }
    }

    /// A fresh private label for `place`.
    pub(crate) fn label_at(&mut self, context: &mut Context, place: Place) -> Result<Symbol> {
        let symbol = context.symbols.temporary();
        self.define_at(context, symbol, place).map(|()| symbol)
    }

    pub(crate) fn assign(&mut self, context: &Context, symbol: Symbol, value: Expr) -> Result<()> {
        self.symbols.assign(context, symbol, value)
    }

    #[inline]
    pub(super) fn instruction(&mut self, context: &Context, inst: Inst<'_>) -> Result<()> {
        if self.sections[self.current].holds != Some(Content::code(context)) {
            self.require_bytes(context)?;
            self.start(Content::code(context));
        }
        let Contents { bytes, gaps, .. } = &mut self.sections[self.current];
        let (start, earlier, fixups) = (bytes.len() as u64, self.recent.len(), &mut self.recent);
        let mut add_fixup = |pending| fixups.push(Fixup::of_field(pending, start, gaps.len(), context.origin));
        context.architecture.isa.encode(inst, &context.features, bytes, &mut add_fixup)?;
        if let Some(relaxation) = &context.architecture.relaxation
            && self.recent.len() == earlier + 1
        {
            self.allow_long_form(context, relaxation, start);
        }
        Ok(())
    }

    /// Instructions that are given as bytes.
    pub(super) fn code(&mut self, context: &Context, code: &[u8]) -> Result<()> {
        if !code.is_empty() {
            self.require_bytes(context)?;
            self.start(Content::code(context));
            self.sections[self.current].bytes.extend_from_slice(code);
        }
        Ok(())
    }

    /// Whether more may go into the current section after layout.
    pub(crate) fn can_grow(&self) -> bool {
        self.sections[self.current].gaps.is_empty()
    }

    /// The size of a section after layout.
    pub(crate) fn size_of(&self, section: Section) -> u64 {
        self.sections[section].size()
    }

    #[inline]
    pub(super) fn start(&mut self, content: Content) {
        if self.sections[self.current].holds != Some(content) {
            let here = self.here();
            let contents = &mut self.sections[self.current];
            contents.holds = Some(content);
            contents.stretches.push((here, content));
        }
    }

    pub(super) fn require_bytes(&self, context: &Context) -> Result<()> {
        self.sections[self.current].zero_fill.map_or(Ok(()), |_| Err(only_zeros(context, self.current)))
    }
}

pub(super) fn only_zeros(context: &Context, section: Section) -> Error {
    error::invalid(format_args!("section `{}` can hold only zeros", context.sections[section].name.escape_debug()))
}
