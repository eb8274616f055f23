//! Reads A32 and Thumb code back.

use alloc::boxed::Box;
use alloc::string::String;

use super::{isa, relocation_names};
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::Features;

pub(super) const DISASSEMBLY: Disassembly = Disassembly {
    machine: object::Architecture::Arm,
    decoder: |_, features| Box::new(Processor(features.unwrap_or_default(), isa::Block::default())),
    bytes_width: 9,
    relocations: |_| relocation_names::ELF,
};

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
