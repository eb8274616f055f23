//! What the object streamer leaves to the object format.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Assembly, Image, coff, elf, macho};
use crate::dwarf::Lines;
use crate::section::SectionSpec;
use crate::unwind::Frames;
use crate::{Context, Directive, ObjectFormat, Result, error};

/// One format's decisions and its writer, with whatever it must remember about one object.
pub(super) trait Format: Send + Sync {
    /// The section that output starts in.
    fn first_section(&self) -> SectionSpec;

    /// Carries out a directive whose meaning depends on the format, or refuses it with [`foreign`].
    fn directive(&mut self, assembly: &mut Assembly, context: &mut Context, directive: Directive<'_>) -> Result<()>;

    /// Lays the sections out, makes the unwind tables, calls [`crate::dwarf::write_tables`], and resolves the fixups.
    fn finish(&mut self, assembly: &mut Assembly, context: &mut Context, frames: &Frames, lines: &Lines) -> Result<()>;

    /// The object file.
    fn write(&self, image: &Image) -> Result<Vec<u8>>;
}

pub(super) fn new(format: ObjectFormat) -> crate::Result<Box<dyn Format>> {
    Ok(match format {
        ObjectFormat::Elf => Box::new(elf::Elf::default()),
        ObjectFormat::Coff => Box::new(coff::Coff::default()),
        ObjectFormat::MachO => Box::new(macho::MachO::default()),
        ObjectFormat::Spirv => return Err(crate::triple::no_sections()),
    })
}

/// The error for a directive of another format.
pub(super) fn foreign(context: &Context) -> error::Error {
    error::invalid(format_args!("this directive has no meaning in {}", context.triple.format()))
}
