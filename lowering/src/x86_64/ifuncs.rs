//! The stubs that stand for ifuncs in Mach-O, whose loader does not call resolvers.

use mclower_emit::x86_64::isa::reg::{R8, R9, RAX, RCX, RDI, RDX, RSI};
use mclower_emit::x86_64::isa::{GR64, op};
use mclower_emit::{Expr, Output, Result};

use super::code::rip;
use crate::printer::LazyStub;

/// The general registers that hold arguments. They are odd in number, so pushing them aligns the stack.
const KEPT: [GR64; 7] = [RAX, RDI, RSI, RDX, RCX, R8, R9];

/// Goes to wherever the pointer leads.
pub(super) fn stub(out: &mut Output<'_>, stub: LazyStub) -> Result<()> {
    out.instruction(op::JMP64m, &rip(stub.pointer.into()))
}

/// Calls the resolver with the arguments kept, stores its answer in the pointer, and goes there.
pub(super) fn helper(out: &mut Output<'_>, lazy: LazyStub) -> Result<()> {
    let [base, scale, index, pointer, segment] = rip(lazy.pointer.into());
    KEPT.into_iter().try_for_each(|register| out.instruction(op::PUSH64r, &[register.into()]))?;
    out.instruction(op::CALL64pcrel32, &[Expr::from(lazy.resolver).into()])?;
    out.instruction(op::MOV64mr, &[base, scale, index, pointer, segment, RAX.into()])?;
    KEPT.into_iter().rev().try_for_each(|register| out.instruction(op::POP64r, &[register.into()]))?;
    stub(out, lazy)
}
