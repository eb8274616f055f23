//! x86-64's part of COFF.

use object::pe::*;

use super::isa::Field;
use super::modifier::*;
use crate::architecture::CoffArchitecture;
use crate::disassembly::RelocationNames;
use crate::{FixupKind, Modifier};

pub(super) const COFF: CoffArchitecture = CoffArchitecture {
    machine: IMAGE_FILE_MACHINE_AMD64,
    at_in_names: true,
    image_relative: IMGREL,
    section_relative: SECREL32,
    section_index: SECIDX,
    relocation,
    distance: IMAGE_REL_AMD64_REL32,
    holds_addend: |relocation| relocation != IMAGE_REL_AMD64_SECTION,
    label_interval: None,
};

pub(super) const RELOCATION_NAMES: RelocationNames = RelocationNames {
    prefix: "IMAGE_REL_AMD64_",
    runs: &[
        (0, "ABSOLUTE ADDR64 ADDR32 ADDR32NB REL32 REL32_1 REL32_2 REL32_3 REL32_4 REL32_5 SECTION SECREL SECREL7"),
        (13, "TOKEN SREL32 PAIR SSPAN32"),
    ],
};

#[inline]
fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u16> {
    let size = match kind {
        // As in LLVM, the linker fills only the low half of a distance in eight bytes of data.
        FixupKind::Data(8) if relative => 4,
        FixupKind::Data(size) => size.into(),
        FixupKind::Field(field) => Field::from_u8(field)?.size(),
    };
    Some(match (size, modifier, relative) {
        (4, Modifier::NONE | PLT, true) => IMAGE_REL_AMD64_REL32,
        (4, Modifier::NONE, false) => IMAGE_REL_AMD64_ADDR32,
        (8, Modifier::NONE, false) => IMAGE_REL_AMD64_ADDR64,
        (4, IMGREL, false) => IMAGE_REL_AMD64_ADDR32NB,
        (4, SECREL32, false) => IMAGE_REL_AMD64_SECREL,
        (2, SECIDX, false) => IMAGE_REL_AMD64_SECTION,
        _ => return None,
    })
}
