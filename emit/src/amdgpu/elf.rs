//! AMDGPU's ELF relocations.

use super::Field;
use super::modifier::*;
use crate::disassembly::RelocationNames;
use crate::{FixupKind, Modifier};

const PLAIN: Modifier = Modifier::NONE;
const R_ABS32_LO: u32 = 1;
const R_ABS32_HI: u32 = 2;
const R_ABS64: u32 = 3;
const R_REL32: u32 = 4;
const R_REL64: u32 = 5;
const R_ABS32: u32 = 6;
const R_GOTPCREL: u32 = 7;
const R_GOTPCREL32_LO: u32 = 8;
const R_GOTPCREL32_HI: u32 = 9;
const R_REL32_LO: u32 = 10;
const R_REL32_HI: u32 = 11;
const R_REL16: u32 = 14;

pub(super) const RELOCATION_NAMES: RelocationNames = RelocationNames {
    prefix: "R_AMDGPU_",
    runs: &[
        (0, "NONE ABS32_LO ABS32_HI ABS64 REL32 REL64 ABS32 GOTPCREL GOTPCREL32_LO GOTPCREL32_HI REL32_LO REL32_HI"),
        (13, "RELATIVE64 REL16"),
    ],
};

/// A modifier names its relocation outright, even for a symbol in the same section. So does a plain literal.
#[inline]
pub(super) fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u32> {
    let size = match kind {
        FixupKind::Data(size) => size,
        FixupKind::Field(field) => match (Field::from_u8(field)?, modifier) {
            (Field::Branch, _) => return (modifier == PLAIN).then_some(R_REL16),
            (Field::Literal, PLAIN) => return Some(R_REL32),
            (Field::Literal, _) => 4,
        },
    };
    Some(match (size, modifier, relative) {
        (4, PLAIN, false) => R_ABS32,
        (4, PLAIN, true) => R_REL32,
        (4, ABS32_LO, false) => R_ABS32_LO,
        (4, ABS32_HI, false) => R_ABS32_HI,
        (4, REL32_LO, _) => R_REL32_LO,
        (4, REL32_HI, _) => R_REL32_HI,
        (4, GOTPCREL, _) => R_GOTPCREL,
        (4, GOTPCREL32_LO, _) => R_GOTPCREL32_LO,
        (4, GOTPCREL32_HI, _) => R_GOTPCREL32_HI,
        (8, PLAIN | ABS64, false) => R_ABS64,
        (8, PLAIN, true) | (8, REL64, _) => R_REL64,
        _ => return None,
    })
}
