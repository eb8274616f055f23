//! The streamer that makes objects.
//!
//! Instructions and data are encoded straight into their section's bytes. Two things are put off:
//!
//! - A *fixup* is a field whose value depends on a symbol. It is filled in, or becomes a relocation, at the end.
//! - A *gap* is a stretch whose size depends on a symbol, or on another gap before it. A `Place` is an offset into
//!   the bytes and a count of the gaps before it, so growing a gap moves nothing until layout is over.
//!
//! Alignment in a section that has no gap yet is padded at once. Compiled code for a target with fixed-size
//! instructions therefore has no gaps, and its layout costs nothing.

mod assembly;
mod atoms;
mod branches;
mod chain;
mod code;
mod coff;
mod contents;
mod data;
mod elf;
mod evaluate;
mod format;
mod image;
mod layout;
mod macho;
mod padding;
mod relax;
mod relocate;
mod seh;
mod symbols;

pub(crate) use assembly::Assembly;
pub use code::CodeWriter;
pub(crate) use contents::Place;
pub(crate) use elf::attributes as elf_attributes;
pub use image::{Image, Location, Relocation, RelocationTarget, SymbolValue};
pub(crate) use padding::MAX_FILL;

use alloc::boxed::Box;

use self::format::Format;
use crate::dwarf::Lines;
use crate::unwind::Frames;
use crate::{Context, Directive, Inst, Output, Result, Streamer, Symbol, TargetStreamer, error};

/// Builds an [`Image`].
pub struct ObjectStreamer {
    assembly: Assembly,
    frames: Frames,
    seh: seh::Functions,
    lines: Lines,
    format: Box<dyn Format>,
    target: Option<Box<dyn TargetStreamer>>,
}

impl ObjectStreamer {
    /// An empty object, with its code section as the current one.
    pub fn new(context: &mut Context) -> Result<Self> {
        let format = format::new(context.triple.format())?;
        let text = context.sections.get_or_add(format.first_section());
        let (frames, (seh, lines)) = (Frames::new(context), Default::default());
        let target = context.architecture.streamer.map(|new| new());
        Ok(Self { assembly: Assembly::new(context, text), frames, seh, lines, format, target })
    }

    /// Makes room for what this many instructions tend to need. Growing by steps touches twice as much fresh memory.
    pub fn reserve(&mut self, context: &mut Context, instructions: usize) {
        context.symbols.reserve(instructions / 3);
        self.assembly.symbols.reserve(instructions / 3);
        let code = &mut self.assembly.sections[self.assembly.current];
        code.bytes.reserve(instructions * 5);
        code.fixups.reserve(instructions / 8);
        if context.architecture.relaxation.is_some_and(|relaxation| relaxation.byte_branch.is_some()) {
            code.gaps.reserve(instructions / 5);
        }
        self.frames.reserve(instructions / 2);
    }

    /// Lays the sections out, makes the unwind tables, and resolves the fixups.
    pub fn finish(mut self, mut context: Context) -> Result<Image> {
        self.lines.close(self.assembly.here());
        if let Some(mut target) = self.target.take() {
            target.finish(&mut Output { context: &mut context, streamer: &mut self })?;
        }
        self.seh.finish(&mut self.assembly, &mut context)?;
        self.format.finish(&mut self.assembly, &mut context, &self.frames, &self.lines)?;
        Image::new(context, self.assembly, self.format)
    }
}

impl Streamer for ObjectStreamer {
    #[inline]
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        self.assembly.instruction(context, inst)
    }

    fn code_writer(&mut self, context: &Context) -> Option<CodeWriter<'_>> {
        CodeWriter::new(&mut self.assembly, &mut self.frames, context)
    }

    #[inline]
    fn label(&mut self, context: &mut Context, symbol: Symbol) -> Result<()> {
        self.assembly.define_at(context, symbol, self.assembly.here())?;
        self.assembly.note_mode(context, symbol);
        Ok(())
    }

    fn known_value(&self, context: &Context, value: crate::Expr) -> Option<i64> {
        self.assembly.known_value(context, value)
    }

    fn linkage(&self, symbol: Symbol) -> Option<(crate::Binding, crate::Visibility)> {
        Some((self.assembly.symbols.binding(symbol), self.assembly.symbols.attributes[symbol].visibility))
    }

    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        let assembly = &mut self.assembly;
        match directive {
            Directive::Frame(directive) => return self.frames.record(context, directive, assembly.here()),
            Directive::Seh(directive) => self.seh.record(assembly, context, directive)?,
            Directive::Section(section) => self.lines.skipping(assembly, |to| {
                to.enter(context, section);
                Ok(())
            })?,
            Directive::Align(padding) => self.lines.skipping(assembly, |to| to.align(context, padding))?,
            Directive::Bytes(bytes) => assembly.bytes(context, bytes)?,
            Directive::Value(size, value) => assembly.value(context, size, value)?,
            Directive::Fill(count, byte) => self.lines.skipping(assembly, |to| to.fill(context, count, byte))?,
            Directive::Org(offset, byte) => assembly.org(context, offset, byte),
            Directive::Uleb128(value) => assembly.leb128(context, value, false)?,
            Directive::Sleb128(value) => assembly.leb128(context, value, true)?,
            Directive::Marker(value) => assembly.marker(context, value),
            Directive::Attribute(symbol, attribute) => assembly.set_attribute(context, symbol, attribute),
            Directive::Size(symbol, size) => assembly.symbols.set_size(symbol, size, context.origin),
            Directive::Assign(symbol, value) => assembly.assign(context, symbol, value)?,
            Directive::Target { code, .. } => assembly.code(context, code)?,
            Directive::Own(directive) => {
                let mut target =
                    self.target.take().ok_or_else(|| error::invalid("this directive is another target's"))?;
                let done = target.directive(&mut Output { context, streamer: self }, directive);
                self.target = Some(target);
                done?;
            }
            Directive::NumberedFile(file) => self.lines.add_file(context, *file)?,
            Directive::Row(row) => self.lines.add_row(assembly, context, *row)?,
            Directive::File(name) => assembly.source_names.push(name.into()),
            _ => self.format.directive(assembly, context, directive)?,
        }
        Ok(())
    }
}
