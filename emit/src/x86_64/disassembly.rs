//! Reads x86-64 code back, in AT&T syntax.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::Write;

use super::isa::{ISA, rip_distance, starts_with_prefix};
use super::{coff, elf, macho};
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::{Features, Notation};
use crate::{Expr, ObjectFormat};

pub(super) const DISASSEMBLY: Disassembly = Disassembly {
    machine: object::Architecture::X86_64,
    decoder: |_, _| Box::new(AnyProcessor),
    bytes_width: "00 00 00 00 00 00 00 00 00 00".len(),
    relocations: |format| match format {
        ObjectFormat::Coff => coff::RELOCATION_NAMES,
        ObjectFormat::MachO => macho::RELOCATION_NAMES,
        _ => elf::RELOCATION_NAMES,
    },
};

/// No two processors read the same bytes differently.
struct AnyProcessor;

fn instruction(code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Option<Decoded> {
    let (mut decoded, size) = ISA.decode(code, &Features::ALL)?;
    let (branch, memory) = (ISA.distance(decoded.inst()), rip_distance(decoded.inst()));
    let distance = branch.map(|(_, distance)| distance).or(memory).map(|from_end| from_end.wrapping_add(size as i64));
    let target = address.zip(distance).map(|(address, distance)| address.wrapping_add_signed(distance));
    if let Some(((operand, distance), _)) = branch.zip(target) {
        decoded.replace(operand, Expr::constant(distance).into());
    }
    let print_target = &mut |text: &mut String, _| _ = write!(text, "{:#x}", target.unwrap_or_default());
    ISA.print_in(notation, decoded.inst(), &Features::ALL, text, print_target).ok()?;
    Some(Decoded::Instruction { size, distance })
}

impl Decoder for AnyProcessor {
    fn word_size(&self) -> usize {
        1
    }

    fn starts_with_prefix(&self, code: &[u8]) -> bool {
        starts_with_prefix(code)
    }

    fn decode(&mut self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Decoded {
        instruction(code, address, notation, text).unwrap_or(Decoded::Unknown { skip: 1 })
    }
}
