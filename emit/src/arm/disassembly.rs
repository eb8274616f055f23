//! Reads A32 and Thumb code back.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use super::attributes::{self, tag};
use super::isa::{self, Block, Field, ISA, feature};
use super::{ARCHITECTURE, fill, relocation_names};
use crate::architecture::FieldRule;
use crate::disassembly::{Decoded, Decoder, Disassembly};
use crate::isa::{Features, InstBuf, Notation};
use crate::{Expr, FixupKind, Triple};

pub(super) const DISASSEMBLY: Disassembly =
    Disassembly { machine: object::Architecture::Arm, decoder, bytes_width: 9, relocations: |_| relocation_names::ELF };

/// The profiles give some bits different meanings, and Armv8 dropped some instructions, so no one processor has all.
/// Those of the profile that the code is for come first.
fn all_processors(is_microcontroller: bool) -> Vec<Features> {
    let mut lists = ["armv9.7-a,crypto,fp16fml", "armv7ve,vfp4", "armv8.1-m.main,mve.fp,fp-armv8d16,pacbti"];
    lists.rotate_right(is_microcontroller.into());
    lists.map(|list| ISA.features("", list, |_| {})).into()
}

fn decoder(triple: &Triple, features: Option<Features>) -> Box<dyn Decoder> {
    let chosen = features.unwrap_or_else(|| ARCHITECTURE.features(triple, "", "", |_| {}));
    let processors = match features {
        Some(features) => alloc::vec![features],
        None => all_processors(chosen.contains(feature::MCLASS)),
    };
    let (block, scratch) = Default::default();
    let mut reader = Reader { processors, is_chosen: features.is_some(), is_thumb: false, block, scratch };
    reader.set_mode(isa::is_thumb(&chosen));
    Box::new(reader)
}

struct Reader {
    /// They are tried in this order.
    processors: Vec<Features>,
    /// Whether the user has named the processor.
    is_chosen: bool,
    is_thumb: bool,
    block: Block,
    scratch: Vec<u8>,
}

impl Reader {
    fn set_mode(&mut self, is_thumb: bool) {
        self.is_thumb = is_thumb;
        self.processors.iter_mut().for_each(|features| ISA.set_feature(features, feature::THUMB_MODE, is_thumb));
    }

    fn instruction(
        &mut self,
        code: &[u8],
        address: Option<u64>,
        notation: Notation,
        text: &mut String,
    ) -> Option<Decoded> {
        let before = self.block;
        let ((mut inst, size), features) = self.processors.iter().find_map(|features| {
            self.block = before;
            isa::decode(code, features, &mut self.block).zip(Some(*features))
        })?;
        let distance = address.and_then(|address| self.reach(&mut inst, code, address, &features));
        let target = address.unwrap_or(0).wrapping_add_signed(distance.unwrap_or(0)) as u32;
        let printed =
            ISA.print_in(notation, inst.inst(), &features, text, &mut |text, _| _ = write!(text, "{target:#x}"));
        printed.ok().map(|()| Decoded::Instruction { size, distance })
    }

    /// The distance from `inst` to what it names. A branch is made to print that as an address.
    fn reach(&mut self, inst: &mut InstBuf, code: &[u8], address: u64, features: &Features) -> Option<i64> {
        let bias = if self.is_thumb { fill::THUMB_BIAS } else { fill::A32_BIAS };
        let Some((operand, ahead)) = ISA.distance(inst.inst()) else {
            return a32_literal(code).filter(|_| !self.is_thumb).map(|ahead| bias + ahead);
        };
        let (mut symbolic, mut field) = (inst.clone(), None);
        symbolic.replace(operand, Expr::constant(ahead).into());
        self.scratch.clear();
        ISA.encode(symbolic.inst(), features, &mut self.scratch, &mut |fixup| field = Some(fixup.kind)).ok()?;
        let FixupKind::Field(field) = field? else { return None };
        if is_branch(Field::from_u8(field)?) {
            *inst = symbolic;
        }
        let misalignment = if fill::rule(field) == FieldRule::RelativeToWord { address as i64 & 3 } else { 0 };
        // The least 32-bit number stands for `#-0`.
        Some(bias - misalignment + if ahead == i32::MIN.into() { 0 } else { ahead })
    }
}

fn is_branch(field: Field) -> bool {
    use Field::*;
    matches!(
        field,
        Branch24
            | Call
            | ConditionalCall
            | CallExchange
            | ThumbCall
            | ThumbPairCall
            | ThumbCallExchange
            | LoopExit
            | LoopStart
    ) || matches!(field, ThumbBranch8 | ThumbBranch11 | ThumbCompareBranch | WideBranch20 | WideBranch24)
}

/// The offset of `ldr` or `ldrb` from the program counter, which has no opcode of its own.
fn a32_literal(code: &[u8]) -> Option<i64> {
    let word = i64::from(u32::from_le_bytes(*code.first_chunk()?));
    (word & 0x0f3f_0000 == 0x051f_0000).then_some(if word >> 23 & 1 == 1 { word & 0xfff } else { -(word & 0xfff) })
}

impl Decoder for Reader {
    fn learn(&mut self, name: &[u8], contents: &[u8]) {
        let is_attributes = !self.is_chosen && name == attributes::SECTION.as_bytes();
        if is_attributes && attributes::find(contents, tag::CPU_ARCH_PROFILE) == Some(b'M') {
            self.processors = all_processors(true);
            self.set_mode(true);
        }
    }

    fn restart(&mut self, mapping_symbol: Option<&[u8]>) {
        self.block = Block::default();
        if let Some(symbol) = mapping_symbol {
            self.set_mode(symbol == b"$t");
        }
    }

    fn word_size(&self) -> usize {
        if self.is_thumb { 2 } else { 4 }
    }

    fn decode(&mut self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Decoded {
        let first = code.first_chunk().filter(|_| self.is_thumb).map(|&first| u16::from_le_bytes(first));
        self.instruction(code, address, notation, text)
            .unwrap_or(Decoded::Unknown { skip: first.map_or(4, isa::thumb_size) })
    }
}
