//! Reads A64 code back, in the syntax that LLVM prints for the object format.

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::Write;

use super::isa::{ISA, op, print_apple};
use super::relocation_names;
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::{Features, Notation};
use crate::{Expr, ObjectFormat, Triple};

pub(super) const DISASSEMBLY: Disassembly = Disassembly {
    machine: object::Architecture::Aarch64,
    decoder,
    bytes_width: 2 * INSTRUCTION_SIZE,
    relocations: relocation_names::in_format,
};

const INSTRUCTION_SIZE: usize = 4;
const PAGE_MASK: u64 = !0xfff;

fn decoder(triple: &Triple, features: Option<Features>) -> Box<dyn Decoder> {
    let features = features.unwrap_or_else(|| ISA.features("", "+all", |_| {}));
    Box::new(A64 { features, apple: triple.format() == ObjectFormat::MachO })
}

struct A64 {
    features: Features,
    apple: bool,
}

impl A64 {
    fn instruction(&self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Option<Decoded> {
        let (mut decoded, size) = ISA.decode(code, &self.features)?;
        let (relative, is_page) = (ISA.distance(decoded.inst()), decoded.inst().opcode == op::ADRP.opcode());
        let mut target = 0;
        if let Some(((operand, distance), address)) = relative.zip(address) {
            target = if is_page { address & PAGE_MASK } else { address }.wrapping_add_signed(distance);
            decoded.replace(operand, Expr::constant(distance).into());
        }
        let print_target = &mut |text: &mut String, _| _ = write!(text, "{target:#x}");
        let printed = match self.apple {
            true => print_apple(notation, decoded.inst(), &self.features, text, print_target),
            false => ISA.print_in(notation, decoded.inst(), &self.features, text, print_target),
        };
        // A page is not the place of anything.
        let distance = relative.filter(|_| !is_page).map(|(_, distance)| distance);
        printed.ok().map(|()| Decoded::Instruction { size, distance })
    }
}

impl Decoder for A64 {
    fn word_size(&self) -> usize {
        INSTRUCTION_SIZE
    }

    fn decode(&mut self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Decoded {
        self.instruction(code, address, notation, text).unwrap_or(Decoded::Unknown { skip: INSTRUCTION_SIZE })
    }
}
