//! SystemZ's ELF relocations.

use object::elf::*;

use super::isa::Field;
use super::modifier::*;
use crate::disassembly::RelocationNames;
use crate::{FixupKind, Modifier};

const PLAIN: Modifier = Modifier::NONE;
const R_390_PC12DBL: u32 = 62;
const R_390_PLT12DBL: u32 = 63;
const R_390_PC24DBL: u32 = 64;
const R_390_PLT24DBL: u32 = 65;

pub(super) const RELOCATION_NAMES: RelocationNames = RelocationNames {
    prefix: "R_390_",
    runs: &[
        (0, "NONE 8 12 16 32 PC32 GOT12 GOT32 PLT32 COPY GLOB_DAT JMP_SLOT RELATIVE GOTOFF GOTPC GOT16 PC16 PC16DBL"),
        (18, "PLT16DBL PC32DBL PLT32DBL GOTPCDBL 64 PC64 GOT64 PLT64 GOTENT GOTOFF16 GOTOFF64 GOTPLT12 GOTPLT16"),
        (31, "GOTPLT32 GOTPLT64 GOTPLTENT PLTOFF16 PLTOFF32 PLTOFF64 TLS_LOAD TLS_GDCALL TLS_LDCALL TLS_GD32"),
        (41, "TLS_GD64 TLS_GOTIE12 TLS_GOTIE32 TLS_GOTIE64 TLS_LDM32 TLS_LDM64 TLS_IE32 TLS_IE64 TLS_IEENT TLS_LE32"),
        (51, "TLS_LE64 TLS_LDO32 TLS_LDO64 TLS_DTPMOD TLS_DTPOFF TLS_TPOFF 20 GOT20 GOTPLT20 TLS_GOTIE20 IRELATIVE"),
        (62, "PC12DBL PLT12DBL PC24DBL PLT24DBL"),
    ],
};

#[inline]
pub(super) fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u32> {
    let field = match kind {
        FixupKind::Data(size) => return datum(size, modifier, relative),
        FixupKind::Field(field) => Field::from_u8(field)?,
    };
    Some(match (field, modifier) {
        (Field::Relative32, PLAIN) => R_390_PC32DBL,
        (Field::Relative32, PLT) => R_390_PLT32DBL,
        (Field::Relative32, GOT | GOTENT) => R_390_GOTENT,
        (Field::Relative32, INDNTPOFF) => R_390_TLS_IEENT,
        (Field::Relative24, PLAIN) => R_390_PC24DBL,
        (Field::Relative24, PLT) => R_390_PLT24DBL,
        (Field::Relative16, PLAIN) => R_390_PC16DBL,
        (Field::Relative16, PLT) => R_390_PLT16DBL,
        (Field::Relative12, PLAIN) => R_390_PC12DBL,
        (Field::Relative12, PLT) => R_390_PLT12DBL,
        (Field::Signed8 | Field::Unsigned8, _) => return datum(1, modifier, relative),
        (Field::Signed16 | Field::Unsigned16, _) => return datum(2, modifier, relative),
        (Field::Signed32 | Field::Unsigned32, _) => return datum(4, modifier, relative),
        _ if relative => return None,
        (Field::Displacement12, PLAIN) => R_390_12,
        (Field::Displacement12, GOT) => R_390_GOT12,
        (Field::Displacement12, GOTNTPOFF) => R_390_TLS_GOTIE12,
        (Field::Displacement20, PLAIN) => R_390_20,
        (Field::Displacement20, GOT) => R_390_GOT20,
        (Field::Displacement20, GOTNTPOFF) => R_390_TLS_GOTIE20,
        (Field::TlsCall, TLS_GDCALL) => R_390_TLS_GDCALL,
        (Field::TlsCall, TLS_LDCALL) => R_390_TLS_LDCALL,
        _ => return None,
    })
}

fn datum(size: u8, modifier: Modifier, relative: bool) -> Option<u32> {
    let (halfword, word, doubleword) = match (modifier, relative) {
        (PLAIN, false) if size == 1 => return Some(R_390_8),
        (PLAIN, false) => (Some(R_390_16), R_390_32, R_390_64),
        (PLAIN, true) => (Some(R_390_PC16), R_390_PC32, R_390_PC64),
        (PLT, true) => (None, R_390_PLT32, R_390_PLT64),
        (GOT, false) => (Some(R_390_GOT16), R_390_GOT32, R_390_GOT64),
        (GOTOFF, false) => (Some(R_390_GOTOFF16), R_390_GOTOFF32, R_390_GOTOFF64),
        (PLTOFF, false) => (Some(R_390_PLTOFF16), R_390_PLTOFF32, R_390_PLTOFF64),
        (TLSGD, false) => (None, R_390_TLS_GD32, R_390_TLS_GD64),
        (TLSLDM, false) => (None, R_390_TLS_LDM32, R_390_TLS_LDM64),
        (DTPOFF, false) => (None, R_390_TLS_LDO32, R_390_TLS_LDO64),
        (INDNTPOFF, false) => (None, R_390_TLS_IE32, R_390_TLS_IE64),
        (GOTNTPOFF, false) => (None, R_390_TLS_GOTIE32, R_390_TLS_GOTIE64),
        (NTPOFF, false) => (None, R_390_TLS_LE32, R_390_TLS_LE64),
        _ => return None,
    };
    match size {
        2 => halfword,
        4 => Some(word),
        8 => Some(doubleword),
        _ => None,
    }
}
