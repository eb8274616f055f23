//! The jumps that take several instructions: calls through a register before Armv5, and `__builtin_longjmp`.
//!
//! A jump buffer holds the frame pointer, the place to resume at, and the stack pointer.

use alloc::vec::Vec;

use mclower_emit::arm::isa::reg::{CPSR, LR, PC, R0, R7, R11, SP};
use mclower_emit::arm::isa::{GPR, op};
use mclower_emit::{Align, Expr, Output, Result, Symbol};

use super::code::{AL, NONE, copy};
use super::pseudo::{JumpBuffer, Pseudo};

/// The stubs of one function. In Thumb only `bl` makes a return address, so it calls a `bx` after the function.
#[derive(Default)]
pub(super) struct OldCalls(Vec<(GPR, Symbol)>);

impl OldCalls {
    pub(super) fn call(&mut self, out: &mut Output<'_>, pseudo: Pseudo, target: GPR) -> Result<()> {
        if pseudo == Pseudo::tBX_CALL {
            let known = self.0.iter().find(|&&(register, _)| register == target).map(|&(_, stub)| stub);
            let stub = known.unwrap_or_else(|| out.context.symbols.temporary());
            self.0.extend(known.is_none().then_some((target, stub)));
            return out.instruction(op::tBL, &[AL, NONE, Expr::from(stub).into()]);
        }
        copy(out, LR, PC)?;
        if pseudo == Pseudo::BX_CALL { out.instruction(op::BX, &[target.into()]) } else { copy(out, PC, target) }
    }

    pub(super) fn write_stubs(&mut self, out: &mut Output<'_>) -> Result<()> {
        if !self.0.is_empty() {
            out.align(Align::of(2))?;
        }
        self.0.drain(..).try_for_each(|(target, stub)| {
            out.label(stub)?;
            out.instruction(op::tBX, &[target.into(), AL, NONE])
        })
    }
}

/// Leaves 0 in r0, and resumes at the last instruction, which leaves 1.
pub(super) fn set(out: &mut Output<'_>, JumpBuffer { buffer, scratch }: JumpBuffer) -> Result<()> {
    out.instruction(op::ADDri, &[scratch.into(), PC.into(), 8.into(), AL, NONE, NONE])?;
    out.instruction(op::STRi12, &[scratch.into(), buffer.into(), 4.into(), AL, NONE])?;
    out.instruction(op::MOVi, &[R0.into(), 0.into(), AL, NONE, NONE])?;
    out.instruction(op::ADDri, &[PC.into(), PC.into(), 0.into(), AL, NONE, NONE])?;
    out.instruction(op::MOVi, &[R0.into(), 1.into(), AL, NONE, NONE])
}

pub(super) fn set_in_thumb(out: &mut Output<'_>, JumpBuffer { buffer, scratch }: JumpBuffer) -> Result<()> {
    let end = out.context.symbols.temporary();
    copy(out, scratch, PC)?;
    // Three instructions further, with the bit of the mode.
    out.instruction(op::tADDi3, &[scratch.into(), CPSR.into(), scratch.into(), 7.into(), AL, NONE])?;
    out.instruction(op::tSTRi, &[scratch.into(), buffer.into(), 1.into(), AL, NONE])?;
    out.instruction(op::tMOVi8, &[R0.into(), CPSR.into(), 0.into(), AL, NONE])?;
    out.instruction(op::tB, &[Expr::from(end).into(), AL, NONE])?;
    out.instruction(op::tMOVi8, &[R0.into(), CPSR.into(), 1.into(), AL, NONE])?;
    out.label(end)
}

/// The code that set the buffer may have either frame pointer.
pub(super) fn take(out: &mut Output<'_>, JumpBuffer { buffer, scratch }: JumpBuffer) -> Result<()> {
    for (register, offset) in [(SP, 8), (scratch, 4), (R7, 0), (R11, 0)] {
        out.instruction(op::LDRi12, &[register.into(), buffer.into(), offset.into(), AL, NONE])?;
    }
    out.instruction(op::BX, &[scratch.into()])
}

pub(super) fn take_in_thumb(out: &mut Output<'_>, JumpBuffer { buffer, scratch }: JumpBuffer) -> Result<()> {
    let load = |out: &mut Output<'_>, register: GPR, word: i64| {
        out.instruction(op::tLDRi, &[register.into(), buffer.into(), word.into(), AL, NONE])
    };
    load(out, scratch, 2)?;
    copy(out, SP, scratch)?;
    load(out, scratch, 1)?;
    load(out, R7, 0)?;
    copy(out, R11, R7)?;
    out.instruction(op::tBX, &[scratch.into(), AL, NONE])
}
