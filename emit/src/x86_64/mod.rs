//! x86-64.

mod coff;
mod compact_unwind;
mod disassembly;
mod elf;
mod fields;
pub mod isa;
mod macho;
pub mod modifier;
pub mod nops;
mod parser;
mod relax;
pub mod seh;

use crate::architecture::{FrameConventions, Syntax, text_is_aligned};
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian};

const DWARF_RBP: u16 = 6;
const DWARF_RSP: u16 = 7;
const DWARF_RETURN_ADDRESS: u16 = 16;

/// x86-64 with 64-bit pointers.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: |_, _| Default::default(),
    endian: Endian::Little,
    pointer_size: 8,
    code_align: Align::BYTE,
    code_section_align: text_is_aligned,
    syntax: Syntax::new("#"),
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: modifier::PLT,
    nops: nops::writer,
    second_mode: None,
    relaxation: Some(relax::RELAXATION),
    streamer: None,
    field_rule: fields::rule,
    apply_field: fields::apply,
    disassembly: disassembly::DISASSEMBLY,
    frame: FrameConventions {
        code_unit: 1,
        data_unit: -8,
        return_address: DWARF_RETURN_ADDRESS,
        on_entry: &[Cfi::DefCfa(DWARF_RSP, 8), Cfi::Offset(DWARF_RETURN_ADDRESS, -8)],
    },
    seh: Some(&seh::CONVENTIONS),
    elf: elf::ELF,
    coff: Some(coff::COFF),
    macho: Some(macho::MACH_O),
};
