//! AArch64's ELF relocations.

use object::elf::*;

use super::isa::Field;
use super::modifier::*;
use crate::{FixupKind, Modifier};

const PLAIN: Modifier = Modifier::NONE;
const R_AARCH64_PLT32: u32 = 314;
const R_AARCH64_GOTPCREL32: u32 = 315;

#[inline]
pub(super) fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u32> {
    let field = match kind {
        FixupKind::Data(size) => return datum(size, modifier, relative),
        FixupKind::Field(field) => Field::from_u8(field)?,
    };
    Some(match (field, modifier) {
        (Field::Call26, PLAIN | PLT) => R_AARCH64_CALL26,
        (Field::Branch26, PLAIN | PLT) => R_AARCH64_JUMP26,
        (Field::Branch19, PLAIN) => R_AARCH64_CONDBR19,
        (Field::Branch14, PLAIN) => R_AARCH64_TSTBR14,
        (Field::Adr, PLAIN) => R_AARCH64_ADR_PREL_LO21,
        (Field::Adr, TLSDESC) => R_AARCH64_TLSDESC_ADR_PREL21,
        (Field::Adrp, PLAIN) => R_AARCH64_ADR_PREL_PG_HI21,
        (Field::Adrp, PG_HI21_NC) => R_AARCH64_ADR_PREL_PG_HI21_NC,
        (Field::Adrp, GOT) => R_AARCH64_ADR_GOT_PAGE,
        (Field::Adrp, GOTTPREL) => R_AARCH64_TLSIE_ADR_GOTTPREL_PAGE21,
        (Field::Adrp, TLSDESC) => R_AARCH64_TLSDESC_ADR_PAGE21,
        (Field::Literal19, PLAIN) => R_AARCH64_LD_PREL_LO19,
        (Field::Literal19, GOT) => R_AARCH64_GOT_LD_PREL19,
        (Field::Literal19, GOTTPREL) => R_AARCH64_TLSIE_LD_GOTTPREL_PREL19,
        (Field::Literal19, TLSDESC) => R_AARCH64_TLSDESC_LD_PREL19,
        _ if relative => return None,
        (Field::Add12, LO12) => R_AARCH64_ADD_ABS_LO12_NC,
        (Field::Add12, DTPREL_HI12) => R_AARCH64_TLSLD_ADD_DTPREL_HI12,
        (Field::Add12, DTPREL_LO12) => R_AARCH64_TLSLD_ADD_DTPREL_LO12,
        (Field::Add12, DTPREL_LO12_NC) => R_AARCH64_TLSLD_ADD_DTPREL_LO12_NC,
        (Field::Add12, TPREL_HI12) => R_AARCH64_TLSLE_ADD_TPREL_HI12,
        (Field::Add12, TPREL_LO12) => R_AARCH64_TLSLE_ADD_TPREL_LO12,
        (Field::Add12, TPREL_LO12_NC) => R_AARCH64_TLSLE_ADD_TPREL_LO12_NC,
        (Field::Add12, TLSDESC_LO12) => R_AARCH64_TLSDESC_ADD_LO12,
        (Field::LoadStore8, GOT_LO12) => R_AARCH64_LD64_GOT_LO12_NC,
        (Field::LoadStore8, GOTPAGE_LO15) => R_AARCH64_LD64_GOTPAGE_LO15,
        (Field::LoadStore8, GOTTPREL_LO12) => R_AARCH64_TLSIE_LD64_GOTTPREL_LO12_NC,
        (Field::LoadStore8, TLSDESC_LO12) => R_AARCH64_TLSDESC_LD64_LO12,
        (Field::MoveWide, _) => return move_wide(modifier),
        _ => return access(super::fields::access_size(field)?, modifier),
    })
}

fn datum(size: u8, modifier: Modifier, relative: bool) -> Option<u32> {
    Some(match (size, modifier, relative) {
        (0, TLSDESC_CALL, false) => R_AARCH64_TLSDESC_CALL,
        (2, PLAIN, false) => R_AARCH64_ABS16,
        (4, PLAIN, false) => R_AARCH64_ABS32,
        (8, PLAIN, false) => R_AARCH64_ABS64,
        (2, PLAIN, true) => R_AARCH64_PREL16,
        (4, PLAIN, true) => R_AARCH64_PREL32,
        (8, PLAIN, true) => R_AARCH64_PREL64,
        (4, PLT, true) => R_AARCH64_PLT32,
        (4, GOTPCREL, false) => R_AARCH64_GOTPCREL32,
        _ => return None,
    })
}

/// The offset of a load or store of `size` bytes.
fn access(size: u8, modifier: Modifier) -> Option<u32> {
    let (absolute, local_dynamic, local_exec) = match size {
        1 => (R_AARCH64_LDST8_ABS_LO12_NC, R_AARCH64_TLSLD_LDST8_DTPREL_LO12, R_AARCH64_TLSLE_LDST8_TPREL_LO12),
        2 => (R_AARCH64_LDST16_ABS_LO12_NC, R_AARCH64_TLSLD_LDST16_DTPREL_LO12, R_AARCH64_TLSLE_LDST16_TPREL_LO12),
        4 => (R_AARCH64_LDST32_ABS_LO12_NC, R_AARCH64_TLSLD_LDST32_DTPREL_LO12, R_AARCH64_TLSLE_LDST32_TPREL_LO12),
        8 => (R_AARCH64_LDST64_ABS_LO12_NC, R_AARCH64_TLSLD_LDST64_DTPREL_LO12, R_AARCH64_TLSLE_LDST64_TPREL_LO12),
        _ => (R_AARCH64_LDST128_ABS_LO12_NC, R_AARCH64_TLSLD_LDST128_DTPREL_LO12, R_AARCH64_TLSLE_LDST128_TPREL_LO12),
    };
    // Each thread-local type is followed by its unchecked form.
    match modifier {
        LO12 => Some(absolute),
        DTPREL_LO12 => Some(local_dynamic),
        DTPREL_LO12_NC => Some(local_dynamic + 1),
        TPREL_LO12 => Some(local_exec),
        TPREL_LO12_NC => Some(local_exec + 1),
        _ => None,
    }
}

fn move_wide(modifier: Modifier) -> Option<u32> {
    Some(match modifier {
        ABS_G0 => R_AARCH64_MOVW_UABS_G0,
        ABS_G0_NC => R_AARCH64_MOVW_UABS_G0_NC,
        ABS_G0_S => R_AARCH64_MOVW_SABS_G0,
        ABS_G1 => R_AARCH64_MOVW_UABS_G1,
        ABS_G1_NC => R_AARCH64_MOVW_UABS_G1_NC,
        ABS_G1_S => R_AARCH64_MOVW_SABS_G1,
        ABS_G2 => R_AARCH64_MOVW_UABS_G2,
        ABS_G2_NC => R_AARCH64_MOVW_UABS_G2_NC,
        ABS_G2_S => R_AARCH64_MOVW_SABS_G2,
        ABS_G3 => R_AARCH64_MOVW_UABS_G3,
        PREL_G0 => R_AARCH64_MOVW_PREL_G0,
        PREL_G0_NC => R_AARCH64_MOVW_PREL_G0_NC,
        PREL_G1 => R_AARCH64_MOVW_PREL_G1,
        PREL_G1_NC => R_AARCH64_MOVW_PREL_G1_NC,
        PREL_G2 => R_AARCH64_MOVW_PREL_G2,
        PREL_G2_NC => R_AARCH64_MOVW_PREL_G2_NC,
        PREL_G3 => R_AARCH64_MOVW_PREL_G3,
        DTPREL_G0 => R_AARCH64_TLSLD_MOVW_DTPREL_G0,
        DTPREL_G0_NC => R_AARCH64_TLSLD_MOVW_DTPREL_G0_NC,
        DTPREL_G1 => R_AARCH64_TLSLD_MOVW_DTPREL_G1,
        DTPREL_G1_NC => R_AARCH64_TLSLD_MOVW_DTPREL_G1_NC,
        DTPREL_G2 => R_AARCH64_TLSLD_MOVW_DTPREL_G2,
        TPREL_G0 => R_AARCH64_TLSLE_MOVW_TPREL_G0,
        TPREL_G0_NC => R_AARCH64_TLSLE_MOVW_TPREL_G0_NC,
        TPREL_G1 => R_AARCH64_TLSLE_MOVW_TPREL_G1,
        TPREL_G1_NC => R_AARCH64_TLSLE_MOVW_TPREL_G1_NC,
        TPREL_G2 => R_AARCH64_TLSLE_MOVW_TPREL_G2,
        GOTTPREL_G0_NC => R_AARCH64_TLSIE_MOVW_GOTTPREL_G0_NC,
        GOTTPREL_G1 => R_AARCH64_TLSIE_MOVW_GOTTPREL_G1,
        _ => return None,
    })
}
