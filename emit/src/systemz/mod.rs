//! SystemZ: IBM's z/Architecture, as Linux uses it.

pub mod attributes;
mod disassembly;
mod elf;
mod fields;
pub mod isa;
pub mod modifier;
mod parser;

use crate::architecture::{ElfArchitecture, FrameConventions, Syntax, text_is_aligned};
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian};

const DWARF_RETURN_ADDRESS: u16 = 14;
const DWARF_SP: u16 = 15;
/// Both bytes of `bcr 0, %r7`.
const NOP_BYTE: u8 = 0x07;

/// 64-bit z/Architecture.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: |_, _| Default::default(),
    endian: Endian::Big,
    pointer_size: 8,
    code_align: Align::of(2),
    code_section_align: text_is_aligned,
    syntax: Syntax::new("#"),
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: crate::Modifier::NONE,
    nops: |_| |padding| padding.fill(NOP_BYTE),
    second_mode: None,
    relaxation: None,
    streamer: None,
    field_rule: fields::rule,
    apply_field: fields::apply,
    disassembly: disassembly::DISASSEMBLY,
    frame: FrameConventions {
        code_unit: 1,
        data_unit: -8,
        return_address: DWARF_RETURN_ADDRESS,
        // A caller leaves 160 bytes for its callee to save registers in.
        on_entry: &[Cfi::DefCfa(DWARF_SP, 160)],
    },
    seh: None,
    elf: ElfArchitecture::new(object::elf::EM_S390, elf::relocation),
    coff: None,
    macho: None,
};

/// The length in bytes of the instruction that starts with `first_byte`.
#[inline]
pub(crate) fn instruction_size(first_byte: u8) -> usize {
    match first_byte >> 6 {
        0 => 2,
        1 | 2 => 4,
        _ => 6,
    }
}
