//! Prints real instructions in their shortest forms, and counts them toward a stack map's shadow.

use mclower_emit::isa::Packable;
use mclower_emit::x86_64::isa::reg::{AL, AX, EAX, RAX, RIP};
use mclower_emit::x86_64::isa::{op, shorten};
use mclower_emit::{Expr, Inst, Opcode, Operand, Reg, Result};

use super::Pass;
use crate::printer::Body;

/// The five operands of the memory at a register and a displacement.
pub(super) fn memory(base: Reg, displacement: impl Into<Operand>) -> [Operand; 5] {
    [base.into(), 1.into(), Reg::NONE.into(), displacement.into(), Reg::NONE.into()]
}

/// The same for the memory at a symbol.
pub(super) fn rip(address: Expr) -> [Operand; 5] {
    memory(RIP.reg(), address)
}

/// The operands of an instruction that loads a register.
pub(super) fn load(
    dest: impl Into<Operand>,
    [base, scale, index, displacement, segment]: [Operand; 5],
) -> [Operand; 6] {
    [dest.into(), base, scale, index, displacement, segment]
}

/// The sign extensions within the accumulator, each with its result, its input and its one-byte form.
pub(super) const EXTENSIONS: [(Opcode, Reg, Reg, Opcode); 3] = [
    (op::MOVSX16rr8.opcode(), AX.reg(), AL.reg(), op::CBW.opcode()),
    (op::MOVSX32rr16.opcode(), EAX.reg(), AX.reg(), op::CWDE.opcode()),
    (op::MOVSX64rr32.opcode(), RAX.reg(), EAX.reg(), op::CDQE.opcode()),
];

/// That form, if the instruction has one.
#[inline(always)]
pub(super) fn extension(opcode: Opcode, operands: &[impl Packable]) -> Option<Opcode> {
    let ((_, to, from, short), [dest, source]) = (EXTENSIONS.into_iter().find(|form| form.0 == opcode)?, operands)
    else {
        return None;
    };
    (dest.lowered() == Some(to.into()) && source.lowered() == Some(from.into())).then_some(short)
}

/// Hands the shortest form of an instruction to `then`.
pub(super) fn shortest<T>(opcode: Opcode, operands: &[Operand], then: impl FnOnce(Inst<'_>) -> T) -> T {
    if let Some(opcode) = extension(opcode, operands) {
        return then(Inst { opcode, operands: &[] });
    }
    let inst = Inst { opcode, operands };
    match shorten(inst) {
        Some(shorter) => then(shorter.inst()),
        None => then(inst),
    }
}

pub(super) fn emit(body: &mut Body<'_>, opcode: impl Into<Opcode>, operands: &[Operand]) -> Result<()> {
    shortest(opcode.into(), operands, |inst| {
        body.cover_shadow(inst)?;
        body.out.instruction(inst.opcode, inst.operands)
    })
}

/// Nothing may return into a shadow, so a call is the last thing in it.
pub(super) fn call(body: &mut Body<'_>, opcode: impl Into<Opcode>, operands: &[Operand]) -> Result<()> {
    let opcode = opcode.into();
    body.cover_shadow(Inst { opcode, operands })?;
    body.end_shadow::<Pass>()?;
    body.out.instruction(opcode, operands)
}
