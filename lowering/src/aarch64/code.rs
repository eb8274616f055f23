//! Real instructions that several expansions print.

use mclower_emit::aarch64::isa::{Cond, X, op, reg::XZR};
use mclower_emit::{Expr, Output, Result, Symbol};

pub(super) fn copy(out: &mut Output<'_>, dest: X, source: X) -> Result<()> {
    out.instruction(op::ORRXrs, &[dest.into(), XZR.into(), source.into(), 0.into()])
}

pub(super) fn branch_if(out: &mut Output<'_>, condition: Cond, target: Symbol) -> Result<()> {
    out.instruction(op::Bcc, &[(condition as i64).into(), Expr::from(target).into()])
}
