//! AMDGPU's target flags, and the expressions that addresses become.

use mclower_emit::amdgpu::modifier;
use mclower_emit::{Expr, Modifier, Result, error};

use crate::ir::{Address, TargetFlags};
use crate::printer::Body;
use crate::target::FlagName;

const MASK: TargetFlags = TargetFlags(0xff);

/// A flag's value is that of its modifier.
pub(super) const fn flag(modifier: Modifier) -> TargetFlags {
    TargetFlags(modifier.0 as u16)
}

const fn named(name: &'static str, modifier: Modifier) -> FlagName {
    FlagName { name, value: flag(modifier), mask: MASK }
}

pub(super) const NAMES: &[FlagName] = &[
    named("amdgpu-gotprel", modifier::GOTPCREL),
    named("amdgpu-gotprel32-lo", modifier::GOTPCREL32_LO),
    named("amdgpu-gotprel32-hi", modifier::GOTPCREL32_HI),
    named("amdgpu-rel32-lo", modifier::REL32_LO),
    named("amdgpu-rel32-hi", modifier::REL32_HI),
    named("amdgpu-abs32-lo", modifier::ABS32_LO),
    named("amdgpu-abs32-hi", modifier::ABS32_HI),
    // LLVM has no name for the flag of a far branch, whose operands the reader replaces. With no mask it is never printed.
    FlagName { name: "<unknown target flag>", value: TargetFlags(0x100), mask: TargetFlags::NONE },
];

#[inline]
pub(super) fn lower(body: &mut Body<'_>, address: Address) -> Result<Expr> {
    let expr = body.plain_address(address)?;
    match address.flags() {
        TargetFlags::NONE => Ok(expr),
        flags if NAMES.iter().any(|known| (known.value, known.mask) == (flags, MASK)) => {
            Ok(expr.with(Modifier(flags.0 as u8)))
        }
        _ => Err(error::invalid("the target flags name no part of an address on AMDGPU")),
    }
}
