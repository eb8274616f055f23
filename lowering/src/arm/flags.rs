//! ARM's target flags, and the expressions that addresses become.

use mclower_emit::arm::modifier;
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Expr, Modifier, Result, error};

use crate::ir::{Address, JumpTableKind, Referent, TargetFlags};
use crate::printer::Body;
use crate::target::FlagName;

const PART: TargetFlags = TargetFlags(0x07);
/// The halves of an address, for `movw` and `movt`.
pub(super) const LO16: TargetFlags = TargetFlags(1);
pub(super) const HI16: TargetFlags = TargetFlags(2);
/// Its bytes from the lowest, for Thumb-1 code that may not read itself.
pub(super) const BYTES: [TargetFlags; 4] = [TargetFlags(3), TargetFlags(4), TargetFlags(5), TargetFlags(6)];

const ROUTE: TargetFlags = TargetFlags(0x38);
/// The symbol's GOT entry.
pub(super) const GOT: TargetFlags = TargetFlags(0x08);
/// Its offset from the static base.
const SBREL: TargetFlags = TargetFlags(0x10);
/// The argument of `__tls_get_addr` for a thread-local variable.
pub(super) const TLSGD: TargetFlags = TargetFlags(0x18);
/// The GOT entry that holds its offset from the thread pointer.
pub(super) const GOTTPOFF: TargetFlags = TargetFlags(0x20);
/// That offset itself.
pub(super) const TPOFF: TargetFlags = TargetFlags(0x28);

/// LLVM sets it on some addresses, and it means nothing in ELF.
const NONLAZY: TargetFlags = TargetFlags(0x40);

/// LLVM has no flags for thread-local variables, since its pool values are no operands.
pub(super) const NAMES: &[FlagName] = &[
    FlagName { name: "arm-lo16", value: LO16, mask: PART },
    FlagName { name: "arm-hi16", value: HI16, mask: PART },
    FlagName { name: "arm-lo-0-7", value: BYTES[0], mask: PART },
    FlagName { name: "arm-lo-8-15", value: BYTES[1], mask: PART },
    FlagName { name: "arm-hi-0-7", value: BYTES[2], mask: PART },
    FlagName { name: "arm-hi-8-15", value: BYTES[3], mask: PART },
    FlagName { name: "arm-got", value: GOT, mask: ROUTE },
    FlagName { name: "arm-sbrel", value: SBREL, mask: ROUTE },
    FlagName { name: "arm-tlsgd", value: TLSGD, mask: ROUTE },
    FlagName { name: "arm-gottpoff", value: GOTTPOFF, mask: ROUTE },
    FlagName { name: "arm-tpoff", value: TPOFF, mask: ROUTE },
    FlagName { name: "arm-nonlazy", value: NONLAZY, mask: NONLAZY },
];

/// The part and the route.
fn split(address: Address) -> (TargetFlags, TargetFlags) {
    (TargetFlags(address.flags().0 & PART.0), TargetFlags(address.flags().0 & !(PART.0 | NONLAZY.0)))
}

/// An address without its flags. `%const.N` names a label, which need not be a constant's own.
#[inline]
fn plain(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    match address.referent() {
        Referent::Constant(label) => {
            Ok(Expr::from(body.numbered_label(LabelKind::Constant, label.as_u32())).plus(address.offset()))
        }
        Referent::JumpTable(table) if body.function.attributes().jump_table_kind == JumpTableKind::Inline => {
            Ok(Expr::from(body.numbered_label(LabelKind::JumpTable, table.as_u32())).plus(address.offset()))
        }
        _ => body.plain_address(address),
    }
}

/// An operand of an instruction.
#[inline]
pub(super) fn lower(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let modifier = match split(address) {
        (TargetFlags::NONE, TargetFlags::NONE) => Modifier::NONE,
        (LO16, TargetFlags::NONE) => modifier::LOWER16,
        (HI16, TargetFlags::NONE) => modifier::UPPER16,
        (LO16, SBREL) => modifier::LOWER16_SBREL,
        (HI16, SBREL) => modifier::UPPER16_SBREL,
        (part, TargetFlags::NONE) if part == BYTES[0] => modifier::LOWER0_7,
        (part, TargetFlags::NONE) if part == BYTES[1] => modifier::LOWER8_15,
        (part, TargetFlags::NONE) if part == BYTES[2] => modifier::UPPER0_7,
        (part, TargetFlags::NONE) if part == BYTES[3] => modifier::UPPER8_15,
        _ => return Err(misplaced("in an instruction")),
    };
    Ok(plain(body, address)?.with(modifier))
}

/// The value of `CONSTPOOL_ADDRESS`.
pub(super) fn word(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let modifier = match split(address) {
        (TargetFlags::NONE, TargetFlags::NONE) => Modifier::NONE,
        (TargetFlags::NONE, SBREL) => modifier::SBREL,
        (TargetFlags::NONE, TPOFF) => modifier::TPOFF,
        _ => return Err(misplaced("on an address in a pool")),
    };
    Ok(plain(body, address)?.with(modifier))
}

/// The value of a `CONSTPOOL_DISTANCE` that is about to be printed.
pub(super) fn distance(body: &mut Body<'_>, address: Address, pc: Expr) -> Result<Expr> {
    let target = plain(body, address)?;
    let modifier = match split(address) {
        (TargetFlags::NONE, TargetFlags::NONE) => return body.out.context.exprs.difference(target, pc),
        (TargetFlags::NONE, GOT) => modifier::GOT_PREL,
        (TargetFlags::NONE, TLSGD) => modifier::TLSGD,
        (TargetFlags::NONE, GOTTPOFF) => modifier::GOTTPOFF,
        _ => return Err(misplaced("on a distance in a pool")),
    };
    // These relocations count from the word itself.
    let here = body.out.here()?;
    let to_pc = body.out.context.exprs.difference(pc, here)?;
    body.out.context.exprs.difference(target.with(modifier), to_pc)
}

/// One half of the distance from `pc` to an address.
pub(super) fn half_distance(body: &mut Body<'_>, address: Address, pc: Expr, half: Modifier) -> Result<Expr> {
    if split(address).1 != TargetFlags::NONE {
        return Err(misplaced("on half of a distance"));
    }
    let target = plain(body, address)?;
    Ok(body.out.context.exprs.difference(target, pc)?.with(half))
}

#[cold]
fn misplaced(place: &str) -> error::Error {
    error::invalid(format_args!("these target flags cannot stand {place}"))
}
