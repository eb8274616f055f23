//! SPIR-V as an [`Architecture`]. It has no registers, fixups or frames, so most of that is empty.

use alloc::boxed::Box;

use super::{InstructionDecoder, refuse_statement};
use crate::Align;
use crate::Endian;
use crate::architecture::{Architecture, ElfArchitecture, FieldRule, FrameConventions, Syntax};
use crate::disassembly::{Disassembly, RelocationNames};
use crate::isa::Isa;

/// SPIR-V with 32-bit pointers.
pub static ARCHITECTURE_32: Architecture = describe(4);
/// SPIR-V with 64-bit pointers, or with pointers that have no size.
pub static ARCHITECTURE_64: Architecture = describe(8);

const fn describe(pointer_size: u8) -> Architecture {
    Architecture {
        isa: &Isa::EMPTY,
        triple_features: |_, _| Default::default(),
        endian: Endian::Little,
        pointer_size,
        code_align: Align::of(4),
        code_section_align: |_| Align::of(4),
        syntax: Syntax { data: [""; 4], ..Syntax::new(";") },
        parser: None,
        modifiers: &[],
        local_entry: crate::Modifier::NONE,
        nops: |_| |_| {},
        second_mode: None,
        relaxation: None,
        streamer: None,
        field_rule: |_| FieldRule::Absolute,
        apply_field: |_, _, _, _| refuse_statement(),
        disassembly: Disassembly {
            machine: object::Architecture::Unknown,
            decoder: |_, _| Box::new(InstructionDecoder::default()),
            bytes_width: 0,
            relocations: |_| RelocationNames { prefix: "", runs: &[] },
        },
        frame: FrameConventions { code_unit: 1, data_unit: 1, return_address: 0, on_entry: &[] },
        seh: None,
        elf: ElfArchitecture::new(0, |_, _, _| None),
        coff: None,
        macho: None,
    }
}
