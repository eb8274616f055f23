//! Reads AMDGPU code back.

use alloc::boxed::Box;
use alloc::string::String;

use super::elf::RELOCATION_NAMES;
use super::isa::ISA;
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::{Features, Notation};

/// The generations encode alike what they mean differently, so no decoder is for all. This is the default.
const NEWEST_GPU: &str = "gfx1100";

pub(super) const DISASSEMBLY: Disassembly = Disassembly {
    // The `object` crate has no name for it, so it goes by its number in ELF.
    machine: object::Architecture::Unknown,
    decoder: |_, features| Box::new(Processor(features.unwrap_or_else(|| ISA.features(NEWEST_GPU, "", |_| {})))),
    bytes_width: "00000000 00000000 00000000".len(),
    relocations: |_| RELOCATION_NAMES,
};

struct Processor(Features);

impl Decoder for Processor {
    fn word_size(&self) -> usize {
        4
    }

    /// As in LLVM, a branch shows its count of words even where its address is known.
    fn decode(&mut self, code: &[u8], _: Option<u64>, notation: Notation, text: &mut String) -> Decoded {
        let found = ISA.decode(code, &self.0).and_then(|(decoded, size)| {
            ISA.print_in(notation, decoded.inst(), &self.0, text, &mut |_, _| {}).ok()?;
            Some(Decoded::Instruction { size, distance: ISA.distance(decoded.inst()).map(|(_, distance)| distance) })
        });
        found.unwrap_or(Decoded::Unknown { skip: 4 })
    }
}
