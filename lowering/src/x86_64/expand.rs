//! Expands x86-64's pseudo-instructions.

use mclower_emit::x86_64::isa::{Prefixes, op};
use mclower_emit::{Opcode, Result, error};

use super::pseudo::{HandlerReturn, Pseudo, ResumePoint};
use super::{Pass, builder, checks, code, runtime, seh, tls, xray};
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::pseudo::Bare;

pub(super) fn pseudo(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    let pseudo = Pseudo::of(instr.opcode()).ok_or_else(|| error::invalid("the opcode belongs to another target"))?;
    match pseudo {
        _ if let Some(jump) = pseudo.tail_jump() => {
            let operands = body.lowered::<Pass>(jump, instr.operands())?;
            code::call(body, jump, &operands)
        }
        TLS_addr64 | TLS_base_addr64 | TLS_desc64 => tls::lower(body, pseudo, instr),
        MULX32Hrr => high_product(body, op::MULX32rr.opcode(), instr),
        MULX32Hrm => high_product(body, op::MULX32rm.opcode(), instr),
        MULX64Hrr => high_product(body, op::MULX64rr.opcode(), instr),
        MULX64Hrm => high_product(body, op::MULX64rm.opcode(), instr),
        REP_BSF16rr => trailing_zeros(body, op::BSF16rr.opcode(), instr),
        REP_BSF16rm => trailing_zeros(body, op::BSF16rm.opcode(), instr),
        REP_BSF32rr => trailing_zeros(body, op::BSF32rr.opcode(), instr),
        REP_BSF32rm => trailing_zeros(body, op::BSF32rm.opcode(), instr),
        REP_BSF64rr => trailing_zeros(body, op::BSF64rr.opcode(), instr),
        REP_BSF64rm => trailing_zeros(body, op::BSF64rm.opcode(), instr),
        EH_RETURN64 => HandlerReturn::view(instr).and_then(|_| code::emit(body, op::RET64, &[])),
        EH_SjLj_Setup => ResumePoint::view(instr).map(drop),
        XABORT_DEF => Bare::view(instr).map(drop),
        KCFI_CHECK => checks::callee_type(body, instr),
        UBSAN_UD1 => checks::trap(body, instr),
        ASAN_CHECK_MEMACCESS => checks::access(body, instr),
        FENTRY_CALL => Bare::view(instr).and_then(|_| runtime::fentry(body)),
        PATCHABLE_OP => runtime::hot_patch(body, instr),
        PATCHABLE_RET => xray::wrapped_return(body, instr),
        LOAD_ADDRESS => builder::load_address(body, instr),
        LOAD_TLS_ADDRESS => builder::load_tls_address(body, instr),
        WINDOWS_CALL => builder::windows_branch(body, instr, false),
        WINDOWS_TAIL_CALL => builder::windows_branch(body, instr, true),
        _ => seh::lower(body, pseudo, instr),
    }
}

/// With one register for both halves of the product, `mulx` keeps the high one.
fn high_product(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    let mut operands = body.lowered::<Pass>(opcode, instr.operands())?;
    operands.insert_many(0, operands.first().copied());
    code::emit(body, opcode, &operands)
}

fn trailing_zeros(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    let mut operands = body.lowered::<Pass>(opcode, instr.operands())?;
    let attributes = body.function.attributes();
    if !(attributes.optimize_for_size || attributes.minimize_size) {
        operands.push(Prefixes::REP.operand());
    }
    code::emit(body, opcode, &operands)
}
