//! The stubs that stand for ifuncs in Mach-O, whose loader does not call resolvers.

use mclower_emit::aarch64::isa::op;
use mclower_emit::aarch64::isa::reg::*;
use mclower_emit::{Expr, Opcode, Operand, Output, Result};

use super::addresses::got_entry;
use crate::printer::LazyStub;

/// Goes to wherever the pointer leads.
pub(super) fn stub(out: &mut Output<'_>, stub: LazyStub) -> Result<()> {
    got_entry(out, X16, stub.pointer.into())?;
    out.instruction(op::LDRXui, &[X16.into(), X16.into(), 0.into()])?;
    out.instruction(op::BR, &[X16.into()])
}

/// Calls the resolver with the arguments kept, stores its answer in the pointer, and goes there.
pub(super) fn helper(out: &mut Output<'_>, stub: LazyStub) -> Result<()> {
    let general = [[X1, X0], [X3, X2], [X5, X4], [X7, X6]].map(|pair| pair.map(Operand::from));
    let floating = [[D1, D0], [D3, D2], [D5, D4], [D7, D6]].map(|pair| pair.map(Operand::from));
    let record = [FP, LR].map(Operand::from);
    step(out, op::STPXpre, record, -2)?;
    out.instruction(op::ADDXri, &[FP.into(), SP.into(), 0.into(), 0.into()])?;
    general.into_iter().try_for_each(|pair| step(out, op::STPXpre, pair, -2))?;
    floating.into_iter().try_for_each(|pair| step(out, op::STPDpre, pair, -2))?;
    out.instruction(op::BL, &[Expr::from(stub.resolver).into()])?;
    got_entry(out, X16, stub.pointer.into())?;
    out.instruction(op::STRXui, &[X0.into(), X16.into(), 0.into()])?;
    out.instruction(op::ADDXri, &[X16.into(), X0.into(), 0.into(), 0.into()])?;
    floating.into_iter().rev().try_for_each(|pair| step(out, op::LDPDpost, pair, 2))?;
    general.into_iter().rev().try_for_each(|pair| step(out, op::LDPXpost, pair, 2))?;
    step(out, op::LDPXpost, record, 2)?;
    out.instruction(op::BR, &[X16.into()])
}

/// Pushes or pops a pair.
fn step(out: &mut Output<'_>, opcode: impl Into<Opcode>, [first, second]: [Operand; 2], words: i64) -> Result<()> {
    out.instruction(opcode, &[SP.into(), first, second, SP.into(), words.into()])
}
