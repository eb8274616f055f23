//! A target's part of each object format.

use alloc::string::String;

use super::Syntax;
use crate::isa::{Features, Notation};
use crate::{Expr, FixupKind, Inst, Modifier, Result, Triple};

/// A target's part of ELF.
pub struct ElfArchitecture {
    /// `e_machine`.
    pub machine: u16,
    /// The names of the symbols that mark the start of code and of data, if the target has them.
    pub mapping_symbols: Option<MappingSymbols>,
    /// The relocation type for a field, if there is one. A relative data field holds a distance from itself.
    pub relocation: fn(FixupKind, Modifier, relative: bool) -> Option<u32>,
    /// `e_flags`.
    pub flags: u32,
    /// Whether addends lie in the fields, with `SHT_REL`.
    pub(crate) addends_in_place: bool,
    /// Whether a relocation of this type may name a section in place of a local symbol.
    pub(crate) takes_section: fn(relocation: u32) -> bool,
    /// The type that takes the place of the `usual` one, where the field and its modifier do not decide alone.
    pub(crate) refine: Option<fn(usual: u32, ElfReference) -> Result<u32>>,
    /// The type of `.eh_frame`.
    pub(crate) unwind_section: u32,
}

/// What else the type of an ELF relocation may depend on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ElfReference {
    /// The field.
    pub(crate) kind: FixupKind,
    /// The modifier of its expression.
    pub(crate) modifier: Modifier,
    /// The constant part of that.
    pub(crate) addend: i64,
    /// Whether its symbol is `_GLOBAL_OFFSET_TABLE_`.
    pub(crate) names_got: bool,
}

impl ElfArchitecture {
    /// What most targets have.
    pub const fn new(machine: u16, relocation: fn(FixupKind, Modifier, bool) -> Option<u32>) -> Self {
        Self {
            machine,
            mapping_symbols: None,
            relocation,
            flags: 0,
            addends_in_place: false,
            takes_section: |_| true,
            refine: None,
            unwind_section: object::elf::SHT_PROGBITS,
        }
    }
}

/// What an ELF header says of the system and the processor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElfAbi {
    /// `EI_OSABI`.
    pub system: u8,
    /// `EI_ABIVERSION`.
    pub version: u8,
    /// `e_flags`.
    pub flags: u32,
}

/// The names of the symbols that tell a disassembler what follows.
#[derive(Clone, Copy, Debug)]
pub struct MappingSymbols {
    /// Instructions follow.
    pub code: &'static str,
    /// Data follows.
    pub data: &'static str,
    /// Whether a section that holds no instruction gets one too.
    pub marks_plain_data: bool,
}

/// A target's part of COFF.
pub struct CoffArchitecture {
    /// `Machine` in the file's header.
    pub machine: u16,
    /// Asks for a symbol's distance from the start of the linked image, in four bytes.
    pub image_relative: Modifier,
    /// Whether a name with an `@` in it needs no quotes.
    pub(crate) at_in_names: bool,
    /// Asks for a symbol's distance from the start of its linked section, in four bytes.
    pub section_relative: Modifier,
    /// Asks for the number of a symbol's linked section, in two bytes.
    pub section_index: Modifier,
    /// The relocation type for a field, if there is one. A relative data field holds a distance from itself.
    pub relocation: fn(FixupKind, Modifier, relative: bool) -> Option<u16>,
    /// The relocation type for a distance in four bytes, which counts from their end.
    pub distance: u16,
    /// Whether the linker takes the field of this type of relocation as an addend in bytes.
    pub(crate) holds_addend: fn(relocation: u16) -> bool,
    /// How far apart a section's labels must lie for every field to hold the distance from the nearest.
    pub(crate) label_interval: Option<i64>,
}

/// Prints an instruction, as `Isa::print_in` does.
pub(crate) type PrintInstruction =
    fn(Notation, Inst<'_>, &Features, &mut String, &mut dyn FnMut(&mut String, Expr)) -> Result<()>;

/// A target's part of Mach-O.
pub struct MachOArchitecture {
    /// `cputype` in the file's header.
    pub cpu_type: u32,
    /// `cpusubtype` in the file's header.
    pub cpu_subtype: fn(&Triple) -> u32,
    /// The first major version of a platform that runs on it.
    pub first_release: fn(crate::macho::Platform) -> u16,
    /// How Apple writes its assembly.
    pub syntax: Syntax,
    /// How Apple writes its instructions.
    pub(crate) print: PrintInstruction,
    /// Whether relocations are too narrow to reach private data from elsewhere, so that it needs symbols of its own.
    pub lists_private_data: bool,
    /// The relocation type for a field, if there is one. A relative data field holds a distance from itself.
    pub relocation: fn(FixupKind, Modifier, relative: bool) -> Option<u8>,
    /// The relocation type that subtracts a symbol from the value of the next one.
    pub(crate) subtractor: u8,
    /// Where the addends of instructions go.
    pub(crate) addends: MachOAddends,
    /// How many bytes the relocation of a field covers.
    pub(crate) field_size: fn(field: u8) -> u8,
    /// Asks for the address of a symbol's GOT entry in a datum.
    pub got: Modifier,
    /// The word that describes a frame, if there is one. A function with the word zero needs no entry.
    pub(crate) compact_unwind: fn(FrameSummary<'_>) -> Option<u32>,
    /// The word that sends the unwinder to DWARF's table.
    pub(crate) unwind_in_dwarf: u32,
    /// Which of the two a system gets.
    pub(crate) unwind_tables: fn(&Triple) -> MachOUnwind,
    /// The unit of stack offsets in that table.
    pub(crate) data_unit: i8,
}

/// How a Mach-O object describes its frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MachOUnwind {
    /// With words, and with DWARF where no word will do.
    Compact,
    /// With words, and all with DWARF too.
    Both,
    /// Only with DWARF.
    Dwarf,
}

/// Where Mach-O keeps the addend of an instruction's relocation.
#[derive(Clone, Copy)]
pub(crate) enum MachOAddends {
    /// In a relocation of this type, before the other. Each target needs a symbol, so a section starts with one.
    Apart(u8),
    /// In the field. This gives the type that a relocation takes for an addend.
    InPlace(fn(relocation: u8, addend: i64) -> u8),
}

/// What compact unwind information is made from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FrameSummary<'a> {
    /// The function's call frame information, in order.
    pub(crate) steps: &'a [&'a crate::unwind::Cfi],
    /// The function's code.
    pub(crate) code: &'a [u8],
    /// Whether it tags its stack memory.
    pub(crate) tags_memory: bool,
}
