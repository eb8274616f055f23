//! x86-64.

pub mod isa;
pub mod modifier;
mod parser;

use crate::architecture::{ElfArchitecture, FieldRule, FrameConventions, Syntax};
use crate::disassembly::{Decoded, Decoder, Disassembly, RelocationNames};
use crate::isa::{Features, Notation};
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian, error};

/// x86-64.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: |_, _| Default::default(),
    endian: Endian::Little,
    pointer_size: 8,
    code_align: Align::BYTE,
    code_section_align: |name| if name == ".text" { Align::of(4) } else { Align::BYTE },
    syntax: Syntax { data: [".byte", ".short", ".long", ".quad"], comment: "#" },
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: modifier::PLT,
    nops: |_| |padding| padding.fill(0x90),
    second_mode: None,
    relaxation: None,
    streamer: None,
    field_rule: |_| FieldRule::Linker,
    apply_field: |_, _, _, _| Err(error::unsupported("symbols in x86-64's instructions")),
    disassembly: Disassembly {
        machine: object::Architecture::X86_64,
        decoder: |_, _| alloc::boxed::Box::new(Processor),
        bytes_width: 20,
        relocations: |_| RelocationNames { prefix: "R_X86_64_", runs: &[] },
    },
    frame: FrameConventions { code_unit: 1, data_unit: -8, return_address: 16, on_entry: &[Cfi::DefCfa(7, 8)] },
    seh: None,
    elf: ElfArchitecture::new(object::elf::EM_X86_64, |_, _, _| None),
    coff: None,
    macho: None,
};

struct Processor;

impl Decoder for Processor {
    fn word_size(&self) -> usize {
        1
    }

    fn decode(&mut self, code: &[u8], _: Option<u64>, notation: Notation, text: &mut alloc::string::String) -> Decoded {
        let Some((inst, size)) = isa::ISA.decode(code, &Features::ALL) else { return Decoded::Unknown { skip: 1 } };
        _ = isa::ISA.print_in(notation, inst.inst(), &Features::ALL, text, &mut |_, _| {});
        Decoded::Instruction { size, distance: None }
    }
}
