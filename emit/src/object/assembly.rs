//! The contents of the sections while they are being written.

use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::atoms::Atoms;
use super::contents::{Content, Contents, Filler, Fixup, Place};
use super::layout::{Filling, Gap, GapKind};
use super::symbols::{SymbolTable, Value};
use crate::{
    Align, Context, Error, Expr, FixupKind, Inst, Padding, Result, Section, Symbol, SymbolAttribute, SymbolKind, error,
    leb128,
};

/// The most bytes of fill and padding that one object may store. Zero-fill sections do not count.
pub const MAX_FILL: u64 = 1 << 31;
/// The largest zero-fill section.
const MAX_ZERO_FILL: u64 = 1 << 56;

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
    filled: u64,
}

impl Assembly {
    pub(super) fn new(context: &Context, first: Section) -> Self {
        let (sections, symbols, source_names, recent, reserved) = Default::default();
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
            // COFF's comdats share the name `.text`, and not its alignment.
            let name = if spec.coff().comdat.is_none() { &spec.name } else { "" };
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

    #[inline]
    pub(crate) fn bytes(&mut self, context: &Context, bytes: &[u8]) -> Result<()> {
        self.start(Content::Data);
        let contents = &mut self.sections[self.current];
        match &mut contents.zero_fill {
            None => contents.bytes.extend_from_slice(bytes),
            Some(size) if bytes.iter().all(|&byte| byte == 0) => *size += bytes.len() as u64,
            Some(_) => return Err(only_zeros(context, self.current)),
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

    /// A number of `size` bytes.
    pub(crate) fn value(&mut self, context: &Context, size: u8, value: Expr) -> Result<()> {
        let mut buffer = [0; 8];
        let field = data_field(&mut buffer, size)?;
        // After layout, a distance between atoms would be left to the linker.
        match value.as_constant().or_else(|| self.atoms.as_ref().and_then(|_| self.known_value(context, value))) {
            Some(number) => super::relocate::write_datum(context, field, number)?,
            None => {
                self.require_bytes(context)?;
                self.add_fixup(context, FixupKind::Data(size), false, value);
            }
        }
        self.bytes(context, field)
    }

    /// The distance from here to `target`, in `size` bytes.
    pub(crate) fn relative_value(&mut self, context: &Context, size: u8, target: Expr) -> Result<()> {
        self.add_fixup(context, FixupKind::Data(size), true, target);
        self.bytes(context, data_field(&mut [0; 8], size)?)
    }

    /// Leaves four bytes for the length of what follows them, and gives their offset.
    pub(crate) fn open_length(&mut self, context: &Context) -> Result<u64> {
        let start = self.here().offset;
        self.bytes(context, &[0; 4]).map(|()| start)
    }

    /// Fills in the length that was opened at `start` in the current section.
    pub(crate) fn close_length(&mut self, context: &Context, start: u64) {
        let bytes = self.sections[self.current].bytes.get_mut(start as usize..).unwrap_or_default();
        if let Some((field, rest)) = bytes.split_at_mut_checked(4) {
            context.architecture.endian.write(field, rest.len() as u64);
        }
    }

    /// Whether more may go into the current section after layout.
    pub(crate) fn can_grow(&self) -> bool {
        self.sections[self.current].gaps.is_empty()
    }

    /// The size of a section after layout.
    pub(crate) fn size_of(&self, section: Section) -> u64 {
        self.sections[section].size()
    }

    pub(super) fn marker(&mut self, context: &Context, value: Expr) {
        self.add_fixup(context, FixupKind::Data(0), false, value);
    }

    pub(crate) fn align(&mut self, context: &Context, padding: Padding) -> Result<()> {
        self.atoms.iter_mut().for_each(|atoms| atoms.add_alignment(self.current));
        let here = self.here();
        let contents = &mut self.sections[self.current];
        contents.align = contents.align.max(padding.align);
        let filler = match padding.fill {
            None if context.sections[self.current].is_executable() => {
                Filler::Nops((context.architecture.nops)(&context.features))
            }
            None | Some(0) => Filler::Byte(0),
            Some(word) => Filler::Word(word),
        };
        if here.gaps > 0 {
            self.add_filling(context, Filling::Align(padding, filler));
            return Ok(());
        }
        self.pad(context, self.current, padding.size_at(here.offset), filler)
    }

    pub(super) fn fill(&mut self, context: &Context, count: Expr, byte: u8) -> Result<()> {
        match count.as_constant() {
            Some(0) => {}
            Some(count) => {
                self.start(Content::Data);
                self.pad(context, self.current, super::layout::fill_size(count)?, Filler::Byte(byte))?;
            }
            None => {
                self.start(Content::Data);
                self.add_filling(context, Filling::Fill(count, byte));
            }
        }
        Ok(())
    }

    pub(super) fn org(&mut self, context: &Context, offset: Expr, byte: u8) {
        self.add_filling(context, Filling::Org(offset, byte));
    }

    /// Keeps room here for bytes whose number is not known yet.
    pub(super) fn reserve(&mut self, context: &Context) -> Place {
        let room = self.here();
        self.add_filling(context, Filling::Reserved { start: 0, size: 0 });
        room
    }

    /// Makes `value` the four bytes at `offset` in that room.
    pub(super) fn refer_from_reserved(&mut self, context: &Context, room: Place, offset: u64, value: Expr) {
        let (offset, gaps, kind, origin) = (room.offset + offset, room.gaps, FixupKind::Data(4), context.origin);
        self.sections[room.section].fixups.push(Fixup {
            offset,
            gaps,
            kind,
            relative: false,
            operand: 0,
            value,
            origin,
        });
    }

    pub(super) fn leb128(&mut self, context: &Context, value: Expr, signed: bool) -> Result<()> {
        self.require_bytes(context)?;
        self.start(Content::Data);
        match value.as_constant() {
            Some(number) => leb128::write_padded(&mut self.sections[self.current].bytes, number, signed, 1),
            None => self.add_filling(context, Filling::Leb128 { value, signed }),
        }
        Ok(())
    }

    /// Appends `size` bytes of padding to `section`.
    pub(super) fn pad(&mut self, context: &Context, section: Section, size: u64, filler: Filler) -> Result<()> {
        let contents = &mut self.sections[section];
        if let Some(total) = &mut contents.zero_fill {
            *total = total.saturating_add(size);
            return match (filler, *total) {
                (Filler::Byte(1..) | Filler::Word(_), _) if size > 0 => Err(only_zeros(context, section)),
                (_, ..=MAX_ZERO_FILL) => Ok(()),
                _ => Err(error::limit("the size of a zero-fill section", MAX_ZERO_FILL)),
            };
        }
        self.filled = self.filled.saturating_add(size);
        if self.filled > MAX_FILL {
            return Err(error::limit("the number of bytes of fill and padding", MAX_FILL));
        }
        let start = contents.bytes.len();
        contents.bytes.resize(start + size as usize, if let Filler::Byte(byte) = filler { byte } else { 0 });
        match (size, filler) {
            (1.., Filler::Nops(write)) => write(&mut contents.bytes[start..]),
            (_, Filler::Word(word)) => {
                let mut pattern = [0; 4];
                context.architecture.endian.write(&mut pattern, word.into());
                (start..).zip(&mut contents.bytes[start..]).for_each(|(offset, byte)| *byte = pattern[offset % 4]);
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn start(&mut self, content: Content) {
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

    fn add_fixup(&mut self, context: &Context, kind: FixupKind, relative: bool, value: Expr) {
        let Place { gaps, offset, .. } = self.here();
        self.recent.push(Fixup { offset, gaps, kind, relative, operand: 0, value, origin: context.origin });
    }

    fn add_filling(&mut self, context: &Context, filling: Filling) {
        let fillings = &mut self.sections[self.current].fillings;
        let kind = GapKind::Filled(fillings.len() as u32);
        fillings.push(filling);
        self.add_gap(context, kind);
    }

    pub(super) fn add_gap(&mut self, context: &Context, kind: GapKind) {
        let contents = &mut self.sections[self.current];
        contents.gaps.push(Gap::new(contents.size(), kind, context.origin));
    }
}

fn data_field(buffer: &mut [u8; 8], size: u8) -> Result<&mut [u8]> {
    match size {
        1 | 2 | 4 | 8 => Ok(&mut buffer[..size.into()]),
        _ => Err(error::out_of_range("the size of a number or address", size, "1, 2, 4 or 8 bytes")),
    }
}

fn only_zeros(context: &Context, section: Section) -> Error {
    error::invalid(format_args!("section `{}` can hold only zeros", context.sections[section].name.escape_debug()))
}
