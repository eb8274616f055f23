//! x86-64's part of ELF.

use object::elf::*;

use super::isa::Field;
use super::modifier::*;
use crate::architecture::{ElfArchitecture, ElfReference};
use crate::disassembly::RelocationNames;
use crate::{FixupKind, Modifier, Result, error};

const PLAIN: Modifier = Modifier::NONE;

pub(super) const ELF: ElfArchitecture = ElfArchitecture {
    refine: Some(refine),
    unwind_section: SHT_X86_64_UNWIND,
    ..ElfArchitecture::new(EM_X86_64, relocation)
};

pub(super) const RELOCATION_NAMES: RelocationNames = RelocationNames {
    prefix: "R_X86_64_",
    runs: &[
        (0, "NONE 64 PC32 GOT32 PLT32 COPY GLOB_DAT JUMP_SLOT RELATIVE GOTPCREL 32 32S 16 PC16 8 PC8 DTPMOD64"),
        (17, "DTPOFF64 TPOFF64 TLSGD TLSLD DTPOFF32 GOTTPOFF TPOFF32 PC64 GOTOFF64 GOTPC32 GOT64 GOTPCREL64 GOTPC64"),
        (30, "GOTPLT64 PLTOFF64 SIZE32 SIZE64 GOTPC32_TLSDESC TLSDESC_CALL TLSDESC IRELATIVE RELATIVE64"),
        (41, "GOTPCRELX REX_GOTPCRELX CODE_4_GOTPCRELX CODE_4_GOTTPOFF CODE_4_GOTPC32_TLSDESC"),
        (50, "CODE_6_GOTTPOFF"),
    ],
};

#[inline]
fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u32> {
    let field = match kind {
        FixupKind::Data(size) => return of_size(size.into(), modifier, relative),
        FixupKind::Field(field) => Field::from_u8(field)?,
    };
    Some(match (field, modifier) {
        (Field::Branch32, PLAIN) => R_X86_64_PLT32,
        (Field::Signed32, PLAIN) if !relative => R_X86_64_32S,
        (Field::RipRelaxable, GOTPCREL) => R_X86_64_GOTPCRELX,
        (Field::RipRelaxableRex | Field::RipLoad64, GOTPCREL) => R_X86_64_REX_GOTPCRELX,
        _ => return of_size(field.size(), modifier, relative),
    })
}

#[inline]
fn of_size(size: usize, modifier: Modifier, relative: bool) -> Option<u32> {
    Some(match (modifier, size, relative) {
        (PLAIN | ABS8, 1, false) => R_X86_64_8,
        (PLAIN | ABS8, 2, false) => R_X86_64_16,
        (PLAIN | ABS8, 4, false) => R_X86_64_32,
        (PLAIN | ABS8, 8, false) => R_X86_64_64,
        (PLAIN | ABS8, 1, true) => R_X86_64_PC8,
        (PLAIN | ABS8, 2, true) => R_X86_64_PC16,
        (PLAIN | ABS8, 4, true) => R_X86_64_PC32,
        (PLAIN | ABS8, 8, true) => R_X86_64_PC64,
        // These are distances from the field, whether or not that is written out.
        (PLT, 4, _) => R_X86_64_PLT32,
        (GOTPCREL | GOTPCREL_NORELAX, 4, _) => R_X86_64_GOTPCREL,
        (GOTPCREL, 8, _) => R_X86_64_GOTPCREL64,
        (TLSGD, 4, _) => R_X86_64_TLSGD,
        (TLSLD, 4, _) => R_X86_64_TLSLD,
        (GOTTPOFF, 4, _) => R_X86_64_GOTTPOFF,
        (TLSDESC, 4, _) => R_X86_64_GOTPC32_TLSDESC,
        (TLSCALL, 0, _) => R_X86_64_TLSDESC_CALL,
        (GOT, 4, true) => R_X86_64_GOTPC32,
        (GOT, 8, true) => R_X86_64_GOTPC64,
        (_, _, true) => return None,
        (GOT, 4, _) => R_X86_64_GOT32,
        (GOT, 8, _) => R_X86_64_GOT64,
        (GOTOFF, 8, _) => R_X86_64_GOTOFF64,
        (GOTPLT, 8, _) => R_X86_64_GOTPLT64,
        (PLTOFF, 8, _) => R_X86_64_PLTOFF64,
        (SIZE, 4, _) => R_X86_64_SIZE32,
        (SIZE, 8, _) => R_X86_64_SIZE64,
        (DTPOFF, 4, _) => R_X86_64_DTPOFF32,
        (DTPOFF, 8, _) => R_X86_64_DTPOFF64,
        (TPOFF, 4, _) => R_X86_64_TPOFF32,
        (TPOFF, 8, _) => R_X86_64_TPOFF64,
        _ => return None,
    })
}

#[inline]
fn refine(usual: u32, to: ElfReference) -> Result<u32> {
    match (to.kind, to.modifier, usual) {
        // An offset from an entry of the PLT would lead into another.
        (FixupKind::Field(_), PLAIN, R_X86_64_PLT32) if to.addend != -4 => Ok(R_X86_64_PC32),
        (FixupKind::Field(_), PLAIN, R_X86_64_PC32) if to.names_got => Ok(R_X86_64_GOTPC32),
        (FixupKind::Field(_), PLAIN, R_X86_64_PC64) if to.names_got => Ok(R_X86_64_GOTPC64),
        (FixupKind::Field(_), PLAIN, _) if to.names_got => Err(error::invalid(
            "`_GLOBAL_OFFSET_TABLE_` needs a place to count from: put `(%rip)` after it, or subtract a label",
        )),
        _ => Ok(usual),
    }
}
