//! SystemZ's target flags, and the expressions that addresses become.

use mclower_emit::systemz::modifier;
use mclower_emit::{Expr, Result, error};

use crate::ir::{Address, Referent, TargetFlags};
use crate::printer::Body;
use crate::target::FlagName;

/// The symbol's GOT entry. That of a thread-local variable holds its offset from the thread pointer.
pub(super) const GOT: TargetFlags = TargetFlags(1);

/// LLVM has no name for the flag. What it writes instead is read, and has no mask so that it is never printed.
pub(super) const NAMES: &[FlagName] = &[
    FlagName { name: "systemz-got", value: GOT, mask: GOT },
    FlagName { name: "<unknown target flag>", value: GOT, mask: TargetFlags::NONE },
];

#[inline]
pub(super) fn lower(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let expr = body.plain_address(address)?;
    if address.flags() == TargetFlags::NONE {
        return Ok(expr);
    }
    let is_thread_local = match address.referent() {
        _ if address.flags() != GOT => return Err(error::invalid("the target flags belong to another target")),
        Referent::Global(global) => body.scope.module.attributes(global)?.tls.is_some(),
        _ => false,
    };
    Ok(expr.with(if is_thread_local { modifier::INDNTPOFF } else { modifier::GOT }))
}

/// The target of a call, which the linker may route through the PLT.
#[inline]
pub(super) fn callee(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    if address.flags() != TargetFlags::NONE {
        return Err(error::operand("callee", "an address with target flags", "a plain symbol"));
    }
    body.plain_address(address).map(|callee| callee.with(modifier::PLT))
}

/// The same for a routine of the system, by its name.
pub(super) fn routine(body: &mut Body<'_>, name: &str) -> Expr {
    body.external(name).with(modifier::PLT)
}
