//! The relocations of x86-64, from the System V ABI.

use object::elf::*;

use super::relocation::Destination::{self, Callee, Slot, Symbol};
use super::relocation::Origin::{self, Place, Zero};
use super::relocation::{ANY, Field, Machine, Rule, either_sign, signed, unsigned};
use crate::runtime::Patcher;

pub(super) static MACHINE: Machine = Machine {
    triple: "x86_64-unknown-linux-gnu",
    number: EM_X86_64,
    patcher: Patcher::X86_64,
    // jmp *2(%rip); ud2
    stub: [0xff, 0x25, 2, 0, 0, 0, 0x0f, 0x0b],
    rule,
};

fn rule(kind: u32) -> Option<Rule> {
    let (long, quad) = (Field::datum(4, signed(32)), Field::datum(8, ANY));
    let (to, from, field) = match kind {
        R_X86_64_NONE => (Destination::Table, Zero, Field::NONE),
        R_X86_64_8 => (Symbol, Zero, Field::datum(1, either_sign(8))),
        R_X86_64_16 => (Symbol, Zero, Field::datum(2, either_sign(16))),
        R_X86_64_32 => (Symbol, Zero, Field::datum(4, unsigned(32))),
        R_X86_64_32S => (Symbol, Zero, long),
        R_X86_64_64 => (Symbol, Zero, quad),
        R_X86_64_PC8 => (Symbol, Place, Field::datum(1, signed(8))),
        R_X86_64_PC16 => (Symbol, Place, Field::datum(2, signed(16))),
        R_X86_64_PC32 => (Symbol, Place, long),
        R_X86_64_PC64 => (Symbol, Place, quad),
        R_X86_64_PLT32 => (Callee, Place, long),
        R_X86_64_GOTPCREL | R_X86_64_GOTPCRELX | R_X86_64_REX_GOTPCRELX => (Slot, Place, long),
        R_X86_64_GOTPCREL64 => (Slot, Place, quad),
        R_X86_64_GOT32 => (Slot, Origin::Table, long),
        R_X86_64_GOT64 | R_X86_64_GOTPLT64 => (Slot, Origin::Table, quad),
        R_X86_64_GOTOFF64 | R_X86_64_PLTOFF64 => (Symbol, Origin::Table, quad),
        R_X86_64_GOTPC32 => (Destination::Table, Place, long),
        R_X86_64_GOTPC64 => (Destination::Table, Place, quad),
        _ => return None,
    };
    Some(Rule { to, from, field, addend_in_slot: false })
}
