//! Reads z/Architecture code back.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::Write;

use super::elf::RELOCATION_NAMES;
use super::instruction_size;
use super::isa::ISA;
use crate::Expr;
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::{Features, Notation};

pub(super) const DISASSEMBLY: Disassembly = Disassembly {
    machine: object::Architecture::S390x,
    decoder: |_, features| Box::new(Processor(features.unwrap_or(Features::ALL))),
    bytes_width: "00 00 00 00 00 00".len(),
    relocations: |_| RELOCATION_NAMES,
};

struct Processor(Features);

impl Processor {
    fn instruction(&self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Option<Decoded> {
        let (decoded, size) = ISA.decode(code, &self.0)?;
        // `bprp` has two distances. The last is to its target.
        let (mut placed, mut last) = (decoded.clone(), None);
        while let Some((operand, distance)) = ISA.distance(placed.inst()) {
            placed.replace(operand, Expr::constant(distance).into());
            last = Some(distance);
        }
        let (shown, origin) = address.map_or((decoded, 0), |address| (placed, address));
        let print_target = &mut |text: &mut String, distance: Expr| {
            _ = write!(text, "{:#x}", origin.wrapping_add_signed(distance.addend))
        };
        ISA.print_in(notation, shown.inst(), &self.0, text, print_target).ok()?;
        Some(Decoded::Instruction { size, distance: last })
    }
}

impl Decoder for Processor {
    fn word_size(&self) -> usize {
        1
    }

    fn decode(&mut self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Decoded {
        let skip = code.first().copied().map_or(1, instruction_size);
        self.instruction(code, address, notation, text).unwrap_or(Decoded::Unknown { skip })
    }
}
