//! What each object format calls DWARF's sections, and how one of them refers to another.

use alloc::format;

use object::{elf, macho};

use crate::object::Assembly;
use crate::section::{CoffSection, ElfSection, MachOSection};
use crate::{Context, Expr, ObjectFormat, Result, Section, Symbol, error};

/// A section that only debuggers read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DebugSection {
    /// The entries of units and functions.
    Info,
    /// The shapes of those entries.
    Abbreviations,
    /// The addresses that a unit covers.
    Ranges,
    /// Line tables.
    Line,
    /// The names in line tables.
    LineStrings,
    /// Call frame information.
    Frame,
}

impl DebugSection {
    fn stem(self) -> &'static str {
        match self {
            Self::Info => "debug_info",
            Self::Abbreviations => "debug_abbrev",
            Self::Ranges => "debug_rnglists",
            Self::Line => "debug_line",
            Self::LineStrings => "debug_line_str",
            Self::Frame => "debug_frame",
        }
    }

    /// This section of the output.
    pub fn get_or_add(self, context: &mut Context) -> Section {
        let (name, plain) = (format!(".{}", self.stem()), ElfSection::new(elf::SHT_PROGBITS, 0));
        let spec = match context.triple.format() {
            ObjectFormat::Coff => CoffSection::DEBUG.named(name),
            ObjectFormat::MachO => {
                MachOSection { flags: macho::S_ATTR_DEBUG }.named(&format!("__DWARF,__{}", self.stem()))
            }
            _ if self == Self::LineStrings => {
                ElfSection { flags: elf::SHF_MERGE | elf::SHF_STRINGS, entry_size: 1, ..plain }.named(name)
            }
            _ => plain.named(name),
        };
        context.sections.get_or_add(spec)
    }

    /// Enters this section after layout, to append a table to it.
    pub(crate) fn append(self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        let section = self.get_or_add(context);
        assembly.enter(context, section);
        if assembly.can_grow() {
            return Ok(());
        }
        let name = &context.sections[section].name;
        Err(error::unsupported(format_args!("adding a table to `{name}` after data whose size depends on labels")))
    }
}

/// The 4-byte value that tells a debugger of `label`, which lies `offset` bytes into a [`DebugSection`].
pub fn section_offset(context: &Context, label: Symbol, offset: u64) -> Expr {
    match (context.triple.format(), &context.architecture.coff) {
        // The linker leaves these sections in their objects, so no offset changes.
        (ObjectFormat::MachO, _) => offset.cast_signed().into(),
        (ObjectFormat::Coff, Some(coff)) => Expr::from(label).with(coff.section_relative),
        _ => label.into(),
    }
}
