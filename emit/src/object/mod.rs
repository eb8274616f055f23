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
mod elf;
mod evaluate;
mod format;
mod image;
mod layout;
mod macho;
mod relocate;
mod seh;
mod symbols;

pub use assembly::MAX_FILL;
pub(crate) use assembly::{Assembly, Place};
pub(crate) use elf::attributes as elf_attributes;
pub use image::{Image, Location, Relocation, RelocationTarget};

use alloc::boxed::Box;

use self::format::Format;
use crate::unwind::Frames;
use crate::{Context, Directive, Inst, Result, Streamer, Symbol};

/// Builds an [`Image`].
pub struct ObjectStreamer {
    assembly: Assembly,
    frames: Frames,
    seh: seh::Functions,
    format: Box<dyn Format>,
}

impl ObjectStreamer {
    /// An empty object, with its code section as the current one.
    pub fn new(context: &mut Context) -> Result<Self> {
        let format = format::new(context.triple.format())?;
        let text = context.sections.get_or_add(format.first_section());
        Ok(Self { assembly: Assembly::new(context, text), frames: Frames::default(), seh: Default::default(), format })
    }

    /// Lays the sections out, makes the unwind tables, and resolves the fixups.
    pub fn finish(mut self, mut context: Context) -> Result<Image> {
        self.seh.finish(&mut self.assembly, &mut context)?;
        self.format.finish(&mut self.assembly, &mut context, &self.frames)?;
        Image::new(context, self.assembly, self.format)
    }
}

impl Streamer for ObjectStreamer {
    #[inline]
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        self.assembly.instruction(context, inst)
    }

    #[inline]
    fn label(&mut self, context: &mut Context, symbol: Symbol) -> Result<()> {
        self.assembly.define_at(context, symbol, self.assembly.here())
    }

    fn known_value(&self, context: &Context, value: crate::Expr) -> Option<i64> {
        self.assembly.known_value(context, value)
    }

    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        let assembly = &mut self.assembly;
        match directive {
            Directive::Frame(directive) => return self.frames.record(directive, assembly.here(), context.origin),
            Directive::Seh(directive) => self.seh.record(assembly, context, directive)?,
            Directive::Section(section) => assembly.enter(context, section),
            Directive::Align(padding) => assembly.align(context, padding)?,
            Directive::Bytes(bytes) => assembly.bytes(context, bytes)?,
            Directive::Value(size, value) => assembly.value(context, size, value)?,
            Directive::Fill(count, byte) => assembly.fill(context, count, byte)?,
            Directive::Org(offset, byte) => assembly.org(context, offset, byte),
            Directive::Uleb128(value) => assembly.leb128(context, value, false)?,
            Directive::Sleb128(value) => assembly.leb128(context, value, true)?,
            Directive::Marker(value) => assembly.marker(context, value),
            Directive::Attribute(symbol, attribute) => assembly.symbols.set_attribute(symbol, attribute),
            Directive::Size(symbol, size) => assembly.symbols.set_size(symbol, size, context.origin),
            Directive::Assign(symbol, value) => assembly.symbols.assign(context, symbol, value)?,
            Directive::Target { code, .. } => assembly.code(context, code)?,
            Directive::File(name) => assembly.source_names.push(name.into()),
            _ => self.format.directive(assembly, context, directive)?,
        }
        Ok(())
    }
}
