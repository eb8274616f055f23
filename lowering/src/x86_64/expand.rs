//! Expands x86-64's pseudo-instructions.

use mclower_emit::x86_64::isa::{Prefixes, op};
use mclower_emit::{Opcode, Result};

use super::pseudo::{HandlerReturn, Pseudo, ResumePoint};
use super::{Pass, builder, checks, code, real, runtime, seh, tls, xray};
use crate::ir::MachineInstr;
use crate::printer::{Body, Lowered};
use crate::pseudo::{Bare, foreign};

pub(super) fn pseudo(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    let pseudo = Pseudo::of(instr.opcode()).ok_or_else(foreign)?;
    if let Some((opcode, operands)) = single(body, instr)? {
        if pseudo.is_call() { code::call(body, opcode, &operands) } else { code::emit(body, opcode, &operands) }?;
        return checks::stop_speculation(body, opcode);
    }
    match pseudo {
        TLS_addr64 | TLS_base_addr64 | TLS_desc64 => tls::lower(body, pseudo, instr),
        EH_RETURN64 => {
            HandlerReturn::view(instr)?;
            code::emit(body, op::RET64, &[])?;
            checks::stop_speculation(body, op::RET64.opcode())
        }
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

/// The one instruction that `instr` is or stands for, if it is as simple as that.
pub(super) fn single(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<Option<(Opcode, Lowered)>> {
    let Some(pseudo) = Pseudo::of(instr.opcode()) else {
        let is_real = !instr.opcode().is_pseudo();
        return is_real.then(|| Ok((instr.opcode(), real::operands(body, instr)?))).transpose();
    };
    let real = pseudo.tail_jump().or(pseudo.high_product()).or(pseudo.bit_scan()).or(pseudo.in_long_mode());
    let Some(opcode) = real else { return Ok(None) };
    let mut operands = body.lowered::<Pass>(opcode, instr.operands())?;
    let attributes = body.function.attributes();
    if pseudo.high_product().is_some() {
        // With one register for both halves of the product, `mulx` keeps the high one.
        operands.insert_many(0, operands.first().copied());
    } else if pseudo.bit_scan().is_some() && !(attributes.optimize_for_size || attributes.minimize_size) {
        operands.push(Prefixes::REP.operand());
    }
    Ok(Some((opcode, operands)))
}
