//! 32-bit ARM, in its modes A32 and Thumb.

pub mod attributes;
mod directive;
mod disassembly;
pub mod ehabi;
mod elf;
mod fields;
mod fill;
pub mod isa;
pub mod modifier;
mod parser;
mod relax;
mod relocation_names;
pub mod triple;

pub use self::directive::{ArmDirective, RawSize, emit, raw_instruction, set_mode};
use self::isa::feature;
use crate::architecture::{FrameConventions, SecondMode, Syntax, WriteNops, text_is_aligned};
use crate::isa::Features;
use crate::unwind::Cfi;
use crate::{Align, Architecture, Endian};

const DWARF_SP: u16 = 13;
const DWARF_LR: u16 = 14;

/// Little-endian AArch32.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: triple::features,
    endian: Endian::Little,
    pointer_size: 4,
    code_align: Align::of(2),
    code_section_align: text_is_aligned,
    syntax: Syntax::new("@"),
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: modifier::PREL31,
    nops,
    second_mode: Some(SecondMode {
        feature: feature::THUMB_MODE,
        mapping_symbol: "$t",
        needs_linker: fill::needs_linker,
    }),
    relaxation: Some(relax::RELAXATION),
    streamer: Some(directive::new_streamer),
    field_rule: fill::rule,
    apply_field: fill::apply,
    disassembly: disassembly::DISASSEMBLY,
    frame: FrameConventions {
        code_unit: 1,
        data_unit: -4,
        return_address: DWARF_LR,
        on_entry: &[Cfi::DefCfa(DWARF_SP, 0)],
    },
    seh: None,
    elf: elf::ELF,
    coff: None,
    macho: None,
};

/// Before Armv6T2 a register is moved to itself.
fn nops(features: &Features) -> WriteNops {
    match (isa::is_thumb(features), features.contains(feature::V6T2)) {
        (true, true) => |padding| repeat(padding, &0xbf00u16.to_le_bytes()),
        (true, false) => |padding| repeat(padding, &0x46c0u16.to_le_bytes()),
        (false, true) => |padding| repeat(padding, &0xe320_f000u32.to_le_bytes()),
        (false, false) => |padding| repeat(padding, &0xe1a0_0000u32.to_le_bytes()),
    }
}

/// The odd bytes come last, as LLVM has them: they follow data, so none of this runs.
fn repeat(padding: &mut [u8], nop: &[u8]) {
    let mut slots = padding.chunks_exact_mut(nop.len());
    slots.by_ref().for_each(|slot| slot.copy_from_slice(nop));
    if let [_, _, last] = slots.into_remainder() {
        *last = 0xa0;
    }
}
