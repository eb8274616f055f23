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
mod elf;
mod evaluate;
mod image;
mod layout;
mod relocate;
mod symbols;

pub use assembly::MAX_FILL;
pub(crate) use assembly::{Assembly, Place};
pub(crate) use elf::attributes as elf_attributes;
pub use image::{Image, Location, Relocation, RelocationTarget};

use crate::unwind::Frames;
use crate::{Context, Directive, Inst, ObjectFormat, Result, Streamer, Symbol, error};

/// Builds an [`Image`].
pub struct ObjectStreamer {
    assembly: Assembly,
    frames: Frames,
    late: elf::late::Late,
}

impl ObjectStreamer {
    /// An empty object, with its code section as the current one.
    pub fn new(context: &mut Context) -> Result<Self> {
        let text = match context.triple.format() {
            ObjectFormat::Elf => elf::text_section(context),
            format => return Err(error::unsupported(format_args!("{format} objects"))),
        };
        Ok(Self { assembly: Assembly::new(context, text), frames: Frames::default(), late: Default::default() })
    }

    /// Lays the sections out, makes the unwind tables, and resolves the fixups.
    pub fn finish(mut self, mut context: Context) -> Result<Image> {
        self.late.define_symbols(&mut self.assembly, &mut context)?;
        self.assembly.lay_out(&context)?;
        elf::write_unwind_tables(&mut self.assembly, &mut context, &self.frames)?;
        self.assembly.resolve_fixups(&context, elf::resolve)?;
        self.late.add_relocations(&mut self.assembly, &context)?;
        Image::new(context, self.assembly)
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
            Directive::Seh(_) => return Err(error::unsupported("Windows unwind data in objects")),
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
            Directive::Common(symbol, size, align) => elf::common(assembly, context, symbol, size, align)?,
            Directive::Relocation { at, kind, value } => {
                let (section, origin) = (assembly.here().section, context.origin);
                self.late.relocations.push(elf::late::Request { section, at, kind, value, origin });
            }
            Directive::Version(symbol, name) => {
                self.late.versions.push(elf::late::Version { symbol, name: name.into(), origin: context.origin });
            }
            Directive::Target { code, .. } => assembly.code(context, code)?,
            Directive::File(name) => assembly.source_names.push(name.into()),
            Directive::Ident(text) => elf::ident(assembly, context, text)?,
        }
        Ok(())
    }
}
