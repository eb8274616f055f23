//! The relocations of AArch64, from Arm's ELF ABI.

use object::elf::*;

use super::relocation::Destination::{Callee, Slot, Symbol, Table};
use super::relocation::Origin::{Page, Place, TablePage, Zero};
use super::relocation::{ANY, Field, Machine, Rule, either_sign, signed, unsigned};
use crate::runtime::Patcher;

const R_AARCH64_PLT32: u32 = 314;
const R_AARCH64_GOTPCREL32: u32 = 315;

pub(super) static MACHINE: Machine = Machine {
    triple: "aarch64-unknown-linux-gnu",
    number: EM_AARCH64,
    patcher: Patcher::AARCH64,
    // ldr x16, .+8; br x16
    stub: [0x50, 0x00, 0x00, 0x58, 0x00, 0x02, 0x1f, 0xd6],
    rule,
};

fn rule(kind: u32) -> Option<Rule> {
    let (to, from, field) = match kind {
        R_AARCH64_NONE => (Table, Zero, Field::NONE),
        R_AARCH64_ABS16 => (Symbol, Zero, Field::datum(2, either_sign(16))),
        R_AARCH64_ABS32 => (Symbol, Zero, Field::datum(4, either_sign(32))),
        R_AARCH64_ABS64 => (Symbol, Zero, Field::datum(8, ANY)),
        R_AARCH64_PREL16 => (Symbol, Place, Field::datum(2, signed(16))),
        R_AARCH64_PREL32 => (Symbol, Place, Field::datum(4, signed(32))),
        R_AARCH64_PREL64 => (Symbol, Place, Field::datum(8, ANY)),
        R_AARCH64_PLT32 => (Callee, Place, Field::datum(4, signed(32))),
        R_AARCH64_GOTPCREL32 => (Slot, Place, Field::datum(4, signed(32))),

        R_AARCH64_CALL26 | R_AARCH64_JUMP26 => (Callee, Place, words(0, 26)),
        R_AARCH64_CONDBR19 | R_AARCH64_LD_PREL_LO19 => (Symbol, Place, words(5, 19)),
        R_AARCH64_TSTBR14 => (Symbol, Place, words(5, 14)),
        R_AARCH64_GOT_LD_PREL19 => (Slot, Place, words(5, 19)),

        R_AARCH64_ADR_PREL_LO21 => (Symbol, Place, address(0, signed(21))),
        R_AARCH64_ADR_PREL_PG_HI21 => (Symbol, Page, address(12, signed(33))),
        R_AARCH64_ADR_PREL_PG_HI21_NC => (Symbol, Page, address(12, ANY)),
        R_AARCH64_ADR_GOT_PAGE => (Slot, Page, address(12, signed(33))),

        R_AARCH64_ADD_ABS_LO12_NC | R_AARCH64_LDST8_ABS_LO12_NC => (Symbol, Zero, in_page(0)),
        R_AARCH64_LDST16_ABS_LO12_NC => (Symbol, Zero, in_page(1)),
        R_AARCH64_LDST32_ABS_LO12_NC => (Symbol, Zero, in_page(2)),
        R_AARCH64_LDST64_ABS_LO12_NC => (Symbol, Zero, in_page(3)),
        R_AARCH64_LDST128_ABS_LO12_NC => (Symbol, Zero, in_page(4)),
        R_AARCH64_LD64_GOT_LO12_NC => (Slot, Zero, in_page(3)),
        R_AARCH64_LD64_GOTPAGE_LO15 => (Slot, TablePage, Field { bits: (10, 12), reach: unsigned(15), ..in_page(3) }),

        R_AARCH64_MOVW_UABS_G0 => (Symbol, Zero, part(0, unsigned(16))),
        R_AARCH64_MOVW_UABS_G1 => (Symbol, Zero, part(16, unsigned(32))),
        R_AARCH64_MOVW_UABS_G2 => (Symbol, Zero, part(32, unsigned(48))),
        R_AARCH64_MOVW_UABS_G0_NC => (Symbol, Zero, part(0, ANY)),
        R_AARCH64_MOVW_UABS_G1_NC => (Symbol, Zero, part(16, ANY)),
        R_AARCH64_MOVW_UABS_G2_NC => (Symbol, Zero, part(32, ANY)),
        R_AARCH64_MOVW_UABS_G3 => (Symbol, Zero, part(48, ANY)),
        R_AARCH64_MOVW_SABS_G0 => (Symbol, Zero, signed_part(0, signed(17))),
        R_AARCH64_MOVW_SABS_G1 => (Symbol, Zero, signed_part(16, signed(33))),
        R_AARCH64_MOVW_SABS_G2 => (Symbol, Zero, signed_part(32, signed(49))),
        R_AARCH64_MOVW_PREL_G0 => (Symbol, Place, signed_part(0, signed(17))),
        R_AARCH64_MOVW_PREL_G1 => (Symbol, Place, signed_part(16, signed(33))),
        R_AARCH64_MOVW_PREL_G2 => (Symbol, Place, signed_part(32, signed(49))),
        R_AARCH64_MOVW_PREL_G3 => (Symbol, Place, signed_part(48, ANY)),
        R_AARCH64_MOVW_PREL_G0_NC => (Symbol, Place, part(0, ANY)),
        R_AARCH64_MOVW_PREL_G1_NC => (Symbol, Place, part(16, ANY)),
        R_AARCH64_MOVW_PREL_G2_NC => (Symbol, Place, part(32, ANY)),
        _ => return None,
    };
    Some(Rule { to, from, field, addend_in_slot: !matches!(kind, R_AARCH64_PLT32 | R_AARCH64_GOTPCREL32) })
}

/// The distance of a branch or a literal.
fn words(position: u32, width: u32) -> Field {
    Field { unit: 4, shift: 2, bits: (position, width), ..Field::datum(4, signed(width + 2)) }
}

/// The operand of `adr` or `adrp`, whose two lowest bits lie apart.
fn address(shift: u32, reach: (i64, i64)) -> Field {
    let prepare = |word: &mut u64, value: i64| {
        *word = *word & !(3 << 29) | (value.cast_unsigned() & 3) << 29;
        value >> 2
    };
    Field { shift, bits: (5, 19), prepare, ..Field::datum(4, reach) }
}

/// An offset in a page, for an access of `1 << shift` bytes.
fn in_page(shift: u32) -> Field {
    Field { unit: 1 << shift, shift, bits: (10, 12 - shift), ..Field::datum(4, ANY) }
}

/// The 16 bits of a `movz` or a `movk`.
fn part(shift: u32, reach: (i64, i64)) -> Field {
    Field { shift, bits: (5, 16), ..Field::datum(4, reach) }
}

/// The same, where the sign chooses between `movz` and `movn`.
fn signed_part(shift: u32, reach: (i64, i64)) -> Field {
    const MOVK: u64 = 1 << 29;
    const MOVZ: u64 = 1 << 30;
    let prepare = |word: &mut u64, value: i64| {
        if *word & MOVK != 0 {
            return value;
        }
        *word = if value < 0 { *word & !MOVZ } else { *word | MOVZ };
        value.max(!value)
    };
    Field { prepare, ..part(shift, reach) }
}
