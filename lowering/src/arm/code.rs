//! The real instructions that several expansions print, in whichever mode is in force.

use mclower_emit::arm::isa::{Cond, GPR, is_thumb, op};
use mclower_emit::{Expr, Operand, Output, Reg, Result, Symbol};

use crate::pseudo::opcodes;

/// The condition that always holds.
pub(super) const AL: Operand = Operand::Imm(Cond::Al as i64);
/// In the place of `cpsr`, where the flags are not read or not set.
pub(super) const NONE: Operand = Operand::Reg(Reg::NONE);

/// `mov`. It leaves the flags alone.
pub(super) fn copy(out: &mut Output<'_>, dest: GPR, source: GPR) -> Result<()> {
    match is_thumb(&out.context.features) {
        true => out.instruction(op::tMOVr, &[dest.into(), source.into(), AL, NONE]),
        false => out.instruction(op::MOVr, &[dest.into(), source.into(), AL, NONE, NONE]),
    }
}

/// `movw` and `movt`.
pub(super) fn move_halves(out: &mut Output<'_>, dest: GPR, low: Operand, high: Operand) -> Result<()> {
    let [lower, upper] =
        if is_thumb(&out.context.features) { opcodes![t2MOVi16, t2MOVTi16] } else { opcodes![MOVi16, MOVTi16] };
    out.instruction(lower, &[dest.into(), low, AL, NONE])?;
    out.instruction(upper, &[dest.into(), dest.into(), high, AL, NONE])
}

/// `bl`.
pub(super) fn call(out: &mut Output<'_>, callee: Expr) -> Result<()> {
    match is_thumb(&out.context.features) {
        true => out.instruction(op::tBL, &[AL, NONE, callee.into()]),
        false => out.instruction(op::BL, &[callee.into()]),
    }
}

/// What the instruction at `label` reads from `pc`.
pub(super) fn pc_at(out: &Output<'_>, label: Symbol) -> Expr {
    Expr::from(label).plus(if is_thumb(&out.context.features) { 4 } else { 8 })
}
