//! AMDGPU: AMD's GPUs from GFX9 to GFX11, and the code objects that the HSA runtime loads.

pub mod descriptor;
pub mod directive;
mod disassembly;
mod elf;
mod fields;
pub mod isa;
pub mod metadata;
pub mod modifier;
mod parser;
mod relax;
mod target_id;

use core::ops::RangeInclusive;

pub use self::fields::Field;
pub use self::target_id::TargetId;
use crate::architecture::{ElfArchitecture, FrameConventions, Syntax, text_is_aligned};
use crate::{Align, Architecture, Endian, Modifier};

/// The versions of code object that can be written. The last is the default.
pub(crate) const CODE_OBJECT_VERSIONS: RangeInclusive<u8> = 4..=6;

const DWARF_PC: u16 = 16;
const S_NOP: u32 = 0xbf80_0000;

/// The GPUs under the HSA runtime.
pub static ARCHITECTURE: Architecture = Architecture {
    isa: &isa::ISA,
    triple_features: |_, _| target_id::OPEN_SWITCHES,
    endian: Endian::Little,
    pointer_size: 8,
    code_align: Align::of(4),
    code_section_align: text_is_aligned,
    syntax: Syntax { aligns_common_in_bytes: false, ..Syntax::new(";") },
    parser: Some(parser::new),
    modifiers: modifier::ALL,
    local_entry: Modifier::NONE,
    nops: |_| |padding| padding.as_rchunks_mut().1.fill(S_NOP.to_le_bytes()),
    second_mode: None,
    relaxation: Some(relax::RELAXATION),
    streamer: Some(directive::new_streamer),
    field_rule: fields::rule,
    apply_field: fields::apply,
    disassembly: disassembly::DISASSEMBLY,
    // The stack grows upwards.
    frame: FrameConventions { code_unit: 4, data_unit: 4, return_address: DWARF_PC, on_entry: &[] },
    seh: None,
    elf: ElfArchitecture::new(object::elf::EM_AMDGPU, elf::relocation),
    coff: None,
    macho: None,
};
