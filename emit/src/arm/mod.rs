//! 32-bit ARM, in its modes A32 and Thumb.

mod fields;
pub mod isa;
pub mod triple;

use alloc::boxed::Box;
use alloc::string::String;

use crate::architecture::{ElfArchitecture, FieldRule, FrameConventions, ModifierInfo, Syntax};
use crate::asm::{Dialect, Directives, Statement, TargetParser};
use crate::disassembly::{Decoded, Decoder, Disassembly, RelocationNames};
use crate::isa::Features;
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian, Modifier, Result, error};

/// Little-endian AArch32.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: triple::features,
    endian: Endian::Little,
    pointer_size: 4,
    code_align: Align::of(2),
    code_section_align: |_| Align::BYTE,
    syntax: Syntax { data: [".byte", ".short", ".long", ".quad"], comment: "@" },
    parser: |_| Box::new(Parser),
    modifiers: &[ModifierInfo::PLAIN],
    local_entry: Modifier::NONE,
    write_nops: |padding| padding.fill(0),
    field_rule: |_| FieldRule::Relative,
    apply_field: |_, _, _, _| Err(error::unsupported("a symbolic operand on ARM")),
    disassembly: Disassembly {
        machine: object::Architecture::Arm,
        decoder: |_, features| Box::new(Processor(features.unwrap_or_default(), isa::Block::default())),
        bytes_width: 9,
        relocations: |_| RelocationNames { prefix: "R_ARM_", runs: &[] },
    },
    frame: FrameConventions { code_unit: 1, data_unit: -4, return_address: 14, on_entry: &[Cfi::DefCfa(13, 0)] },
    seh: None,
    elf: ElfArchitecture { machine: object::elf::EM_ARM, mapping_symbols: None, relocation: |_, _, _| None },
    coff: None,
    macho: None,
};

struct Parser;

impl Directives for Parser {
    fn directive(&mut self, _: &str, _: &mut Statement<'_>) -> Option<Result<()>> {
        None
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: "@", separator: ";", aligns_in_bytes: false, word_size: 4 }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let inst = statement.instruction(|_, _| Ok(0))?;
        statement.out.streamer.instruction(statement.out.context, inst.inst())
    }
}

struct Processor(Features, isa::Block);

impl Decoder for Processor {
    fn restart(&mut self, _: Option<&[u8]>) {
        self.1 = isa::Block::default();
    }

    fn word_size(&self) -> usize {
        if isa::is_thumb(&self.0) { 2 } else { 4 }
    }

    fn decode(&mut self, code: &[u8], _: Option<u64>, text: &mut String) -> Decoded {
        match isa::decode(code, &self.0, &mut self.1) {
            Some((inst, size)) if isa::ISA.print(inst.inst(), &self.0, text, &mut |_, _| {}).is_ok() => {
                Decoded::Instruction { size, distance: None }
            }
            _ => Decoded::Unknown { skip: self.word_size() },
        }
    }
}
