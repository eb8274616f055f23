//! ARM's part of ELF.

use object::elf::*;

use super::isa::Field;
use super::modifier::*;
use crate::architecture::{ElfArchitecture, MappingSymbols};
use crate::{FixupKind, Modifier};

pub(super) const ELF: ElfArchitecture = ElfArchitecture {
    mapping_symbols: Some(MappingSymbols { code: "$a", data: "$d", marks_plain_data: false }),
    flags: EF_ARM_EABI_VER5,
    addends_in_place: true,
    // The others have too few bits for an offset in a section, or must see the mode of their target.
    takes_section: |relocation| matches!(relocation, R_ARM_ABS32 | R_ARM_PREL31),
    refine: Some(|usual, to| Ok(if to.names_got && usual == R_ARM_REL32 { R_ARM_BASE_PREL } else { usual })),
    ..ElfArchitecture::new(EM_ARM, relocation)
};

const PLAIN: Modifier = Modifier::NONE;
const R_ARM_LDR_PC_G0: u32 = 4;
const R_ARM_THM_CALL: u32 = 10;
const R_ARM_GOTOFF32: u32 = 24;
const R_ARM_BASE_PREL: u32 = 25;
const R_ARM_GOT_BREL: u32 = 26;
const R_ARM_THM_JUMP11: u32 = 102;
const R_ARM_THM_JUMP8: u32 = 103;
const R_ARM_THM_ALU_ABS_G0_NC: u32 = 132;
const R_ARM_THM_ALU_ABS_G1_NC: u32 = 133;
const R_ARM_THM_ALU_ABS_G2_NC: u32 = 134;
const R_ARM_THM_ALU_ABS_G3: u32 = 135;
const R_ARM_THM_BF16: u32 = 136;
const R_ARM_THM_BF12: u32 = 137;
const R_ARM_THM_BF18: u32 = 138;

#[inline]
fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u32> {
    use Field::*;
    let field = match kind {
        FixupKind::Data(size) => return datum(size, modifier, relative),
        FixupKind::Field(field) => Field::from_u8(field)?,
    };
    Some(match (field, modifier, relative) {
        (Call | CallExchange, PLAIN | PLT, _) => R_ARM_CALL,
        (Call | CallExchange, TLSCALL, _) => R_ARM_TLS_CALL,
        (Branch24 | ConditionalCall, PLAIN | PLT, _) => R_ARM_JUMP24,
        (ThumbCall | ThumbPairCall | ThumbCallExchange, PLAIN | PLT, _) => R_ARM_THM_CALL,
        (ThumbCall | ThumbPairCall | ThumbCallExchange, TLSCALL, _) => R_ARM_THM_TLS_CALL,
        (ThumbBranch8, PLAIN | PLT, _) => R_ARM_THM_JUMP8,
        (ThumbBranch11, PLAIN | PLT, _) => R_ARM_THM_JUMP11,
        (WideBranch20, PLAIN | PLT, _) => R_ARM_THM_JUMP19,
        (WideBranch24, PLAIN | PLT, _) => R_ARM_THM_JUMP24,
        (Load12, PLAIN, _) => R_ARM_LDR_PC_G0,
        (Load8, PLAIN, _) => R_ARM_LDRS_PC_G0,
        (Adr, PLAIN, _) => R_ARM_ALU_PC_G0,
        (ThumbAdr8, PLAIN, _) => R_ARM_THM_PC8,
        (WideLoad12, PLAIN, _) => R_ARM_THM_PC12,
        (WideAdr, PLAIN, _) => R_ARM_THM_ALU_PREL_11_0,
        (FutureSelect, PLAIN, _) => R_ARM_THM_BF12,
        (Future, PLAIN, _) => R_ARM_THM_BF16,
        (FutureCall, PLAIN, _) => R_ARM_THM_BF18,
        (MoveHalf, LOWER16, false) => R_ARM_MOVW_ABS_NC,
        (MoveHalf, UPPER16, false) => R_ARM_MOVT_ABS,
        (MoveHalf, LOWER16, true) => R_ARM_MOVW_PREL_NC,
        (MoveHalf, UPPER16, true) => R_ARM_MOVT_PREL,
        (MoveHalf, LOWER16_SBREL, false) => R_ARM_MOVW_BREL_NC,
        (MoveHalf, UPPER16_SBREL, false) => R_ARM_MOVT_BREL,
        (WideMoveHalf, LOWER16, false) => R_ARM_THM_MOVW_ABS_NC,
        (WideMoveHalf, UPPER16, false) => R_ARM_THM_MOVT_ABS,
        (WideMoveHalf, LOWER16, true) => R_ARM_THM_MOVW_PREL_NC,
        (WideMoveHalf, UPPER16, true) => R_ARM_THM_MOVT_PREL,
        (WideMoveHalf, LOWER16_SBREL, false) => R_ARM_THM_MOVW_BREL_NC,
        (WideMoveHalf, UPPER16_SBREL, false) => R_ARM_THM_MOVT_BREL,
        (ThumbByte, LOWER0_7, false) => R_ARM_THM_ALU_ABS_G0_NC,
        (ThumbByte, LOWER8_15, false) => R_ARM_THM_ALU_ABS_G1_NC,
        (ThumbByte, UPPER0_7, false) => R_ARM_THM_ALU_ABS_G2_NC,
        (ThumbByte, UPPER8_15, false) => R_ARM_THM_ALU_ABS_G3,
        _ => return None,
    })
}

fn datum(size: u8, modifier: Modifier, relative: bool) -> Option<u32> {
    Some(match (size, modifier, relative) {
        (0 | 4, DEPENDENCY, false) => R_ARM_NONE,
        (0, TLSDESCSEQ, false) => R_ARM_TLS_DESCSEQ,
        (1, PLAIN, false) => R_ARM_ABS8,
        (2, PLAIN, false) => R_ARM_ABS16,
        (4, PLAIN, false) => R_ARM_ABS32,
        (4, PLAIN, true) => R_ARM_REL32,
        (4, PREL31, _) => R_ARM_PREL31,
        (4, GOT_PREL, _) => R_ARM_GOT_PREL,
        (4, GOTTPOFF, _) => R_ARM_TLS_IE32,
        (4, GOT, false) => R_ARM_GOT_BREL,
        (4, GOTOFF, false) => R_ARM_GOTOFF32,
        (4, TARGET1, false) => R_ARM_TARGET1,
        (4, TARGET2, false) => R_ARM_TARGET2,
        (4, SBREL, false) => R_ARM_SBREL32,
        (4, TLSGD, false) => R_ARM_TLS_GD32,
        (4, TLSLDM, false) => R_ARM_TLS_LDM32,
        (4, TLSLDO, false) => R_ARM_TLS_LDO32,
        (4, TPOFF, false) => R_ARM_TLS_LE32,
        (4, TLSCALL, false) => R_ARM_TLS_CALL,
        (4, TLSDESC, false) => R_ARM_TLS_GOTDESC,
        _ => return None,
    })
}
