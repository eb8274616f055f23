//! AArch64's part of COFF.

use object::pe::*;

use super::isa::Field;
use super::modifier::*;
use crate::architecture::CoffArchitecture;
use crate::{FixupKind, Modifier};

const PLAIN: Modifier = Modifier::NONE;

pub(super) const COFF: CoffArchitecture = CoffArchitecture {
    machine: IMAGE_FILE_MACHINE_ARM64,
    at_in_names: false,
    image_relative: IMGREL,
    section_relative: SECREL32,
    section_index: SECIDX,
    relocation,
    distance: IMAGE_REL_ARM64_REL32,
    holds_addend,
    // The reach of the addend in `adrp`.
    label_interval: Some(1 << 20),
};

#[inline]
fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u16> {
    let field = match kind {
        FixupKind::Data(size) => return datum(size, modifier, relative),
        FixupKind::Field(field) => Field::from_u8(field)?,
    };
    let is_access = super::fields::access_size(field).is_some();
    Some(match (field, modifier) {
        (Field::Call26 | Field::Branch26, PLAIN) => IMAGE_REL_ARM64_BRANCH26,
        (Field::Branch19, PLAIN) => IMAGE_REL_ARM64_BRANCH19,
        (Field::Branch14, PLAIN) => IMAGE_REL_ARM64_BRANCH14,
        (Field::Adr, PLAIN) => IMAGE_REL_ARM64_REL21,
        (Field::Adrp, PLAIN) => IMAGE_REL_ARM64_PAGEBASE_REL21,
        (Field::Add12, LO12) => IMAGE_REL_ARM64_PAGEOFFSET_12A,
        (Field::Add12, SECREL_LO12) => IMAGE_REL_ARM64_SECREL_LOW12A,
        (Field::Add12, SECREL_HI12) => IMAGE_REL_ARM64_SECREL_HIGH12A,
        (_, LO12) if is_access => IMAGE_REL_ARM64_PAGEOFFSET_12L,
        (_, SECREL_LO12) if is_access => IMAGE_REL_ARM64_SECREL_LOW12L,
        _ => return None,
    })
}

fn datum(size: u8, modifier: Modifier, relative: bool) -> Option<u16> {
    Some(match (size, modifier, relative) {
        (4, PLAIN, false) => IMAGE_REL_ARM64_ADDR32,
        (8, PLAIN, false) => IMAGE_REL_ARM64_ADDR64,
        // As in LLVM, the linker fills only the low half of a distance in eight bytes.
        (4 | 8, PLAIN, true) => IMAGE_REL_ARM64_REL32,
        (4, IMGREL, false) => IMAGE_REL_ARM64_ADDR32NB,
        (4, SECREL32, false) => IMAGE_REL_ARM64_SECREL,
        (2, SECIDX, false) => IMAGE_REL_ARM64_SECTION,
        _ => return None,
    })
}

fn holds_addend(relocation: u16) -> bool {
    !matches!(relocation, IMAGE_REL_ARM64_BRANCH26 | IMAGE_REL_ARM64_BRANCH19 | IMAGE_REL_ARM64_BRANCH14)
        && !matches!(relocation, IMAGE_REL_ARM64_SECREL_HIGH12A | IMAGE_REL_ARM64_SECTION)
}
