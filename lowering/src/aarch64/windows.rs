//! How code reaches symbols on Windows.

use mclower_emit::aarch64::isa::reg::{W1, X0, X1, X16, X18};
use mclower_emit::aarch64::isa::{X, op};
use mclower_emit::aarch64::modifier::{LO12, SECREL_HI12, SECREL_LO12};
use mclower_emit::{Expr, Modifier, Result, Symbol};

use super::{addresses, flags};
use crate::ir::{Address, TargetFlags};
use crate::printer::Body;

/// Where the thread's environment block holds the array of each image's thread-local storage, in words.
const TLS_ARRAY: i64 = 11;
/// The reach of the offset that `adrp` holds for the linker.
const NEAR: core::ops::Range<i64> = -1 << 20..1 << 20;

/// The pointer that the flags of `address` ask for, or else `plain`. Windows has no GOT, so a stub stands for its entry.
pub(super) fn pointer_or(body: &mut Body<'_>, address: Address, plain: Expr) -> Result<Expr> {
    let pointer = match address.flags() {
        asked if asked.contains(flags::DLL_IMPORT) => body.import_pointer(address)?,
        asked if asked.contains(flags::COFF_STUB) || asked.contains(flags::GOT) => body.stub_pointer(address)?,
        _ => return Ok(plain),
    };
    Ok(Expr::from(pointer).plus(address.offset()))
}

pub(super) fn modifier(asked: TargetFlags) -> Option<Modifier> {
    Some(match (flags::part(asked), asked.contains(flags::TLS)) {
        (flags::HI12, true) => SECREL_HI12,
        (flags::PAGE_OFFSET, true) => SECREL_LO12,
        (flags::PAGE_OFFSET, false) => LO12,
        (flags::PAGE | addresses::WHOLE, false) => Modifier::NONE,
        _ => return None,
    })
}

pub(super) fn load(body: &mut Body<'_>, dest: X, address: Address, plain: Expr) -> Result<()> {
    match body.needed_pointer(address, false)? {
        Some(pointer) => load_pointer(body, dest, pointer)?,
        None if NEAR.contains(&plain.addend) => return addresses::page_and_offset(body, dest, plain),
        None => addresses::page_and_offset(body, dest, plain.plus(plain.addend.wrapping_neg()))?,
    }
    addresses::add_offset(body, dest, plain.addend)
}

pub(super) fn call(body: &mut Body<'_>, callee: Address) -> Result<()> {
    let Some(pointer) = body.needed_pointer(callee, true)? else {
        let callee = addresses::lower(body, callee)?;
        return body.out.instruction(op::BL, &[callee.into()]);
    };
    load_pointer(body, X16, pointer)?;
    addresses::add_offset(body, X16, callee.offset())?;
    body.out.instruction(op::BLR, &[X16.into()])
}

/// Leaves in `x0` the address of this thread's copy of a variable, and changes `x1`.
pub(super) fn thread_local_address(body: &mut Body<'_>, variable: Address) -> Result<()> {
    let (variable, index) = (body.plain_address(variable)?, body.tls_index(variable.referent())?);
    let out = &mut body.out;
    out.instruction(op::ADRP, &[X1.into(), index.into()])?;
    out.instruction(op::LDRXui, &[X0.into(), X18.into(), TLS_ARRAY.into()])?;
    out.instruction(op::LDRWui, &[W1.into(), X1.into(), index.with(LO12).into()])?;
    out.instruction(op::LDRXroX, &[X0.into(), X0.into(), X1.into(), 0.into(), 1.into()])?;
    [SECREL_HI12, SECREL_LO12]
        .into_iter()
        .try_for_each(|part| out.instruction(op::ADDXri, &[X0.into(), X0.into(), variable.with(part).into(), 0.into()]))
}

fn load_pointer(body: &mut Body<'_>, dest: X, pointer: Symbol) -> Result<()> {
    addresses::table_entry(&mut body.out, dest, pointer.into(), [Modifier::NONE, LO12])
}
