//! AArch64.

pub mod attributes;
mod coff;
mod disassembly;
mod elf;
mod fields;
pub mod isa;
mod macho;
pub mod modifier;
mod parser;
mod relocation_names;
pub mod seh;

use crate::architecture::{ElfArchitecture, FrameConventions, MappingSymbols, Syntax};
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian};

const DWARF_FP: u16 = 29;
const DWARF_LR: u16 = 30;
const DWARF_SP: u16 = 31;
const NOP: u32 = 0xd503_201f;

/// Little-endian AArch64 with 64-bit pointers.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: |_, _| Default::default(),
    endian: Endian::Little,
    pointer_size: 8,
    code_align: Align::of(4),
    code_section_align: |_| Align::of(4),
    syntax: Syntax { data: [".byte", ".hword", ".word", ".xword"], ..Syntax::new("//") },
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: modifier::PLT,
    nops: |_| write_nops,
    second_mode: None,
    relaxation: None,
    streamer: None,
    field_rule: fields::rule,
    apply_field: fields::apply,
    disassembly: disassembly::DISASSEMBLY,
    frame: FrameConventions {
        code_unit: 1,
        data_unit: -4,
        return_address: DWARF_LR,
        on_entry: &[Cfi::DefCfa(DWARF_SP, 0)],
    },
    seh: Some(&seh::CONVENTIONS),
    elf: ElfArchitecture {
        mapping_symbols: Some(MappingSymbols { code: "$x", data: "$d", marks_plain_data: true }),
        ..ElfArchitecture::new(object::elf::EM_AARCH64, elf::relocation)
    },
    coff: Some(coff::COFF),
    macho: Some(macho::MACH_O),
};

/// Odd bytes can only follow data, so they stay zero and come first.
fn write_nops(padding: &mut [u8]) {
    padding.rchunks_exact_mut(4).for_each(|word| word.copy_from_slice(&NOP.to_le_bytes()));
}
