//! SystemZ's instructions for stack maps, patchpoints, `__fentry__` and XRay.

use mclower_emit::systemz::isa::reg::{R0D, R1D, R1H, R2D, R14D};
use mclower_emit::systemz::isa::{FP16, FP32, GR64, GRH32, ISA, op};
use mclower_emit::{Align, Expr, Opcode, Output, Reg, Result, error};

use super::pseudo::{BranchRegister, Pseudo};
use super::{Pass, flags};
use crate::ir::{MachineInstr, VectorAbi};
use crate::printer::Body;
use crate::printer::runtime::views::Callee;
use crate::printer::runtime::{RuntimePass, SledKind};
use crate::pseudo::opcodes;
use crate::view::{Field, Operands, describe};

/// The size of `brasl`, and of the longest nop.
const LONG: u32 = 6;

impl RuntimePass for Pass {
    const NOP_SIZE: u32 = 2;
    const STACK_ALIGN: Align = Align::of(8);

    /// Branches that are never taken, in as few instructions as can be.
    fn nops(out: &mut Output<'_>, bytes: u32) -> Result<()> {
        for _ in 0..bytes / LONG {
            let here = Expr::from(out.here()?);
            out.instruction(op::BRCLAsm, &[0.into(), here.into()])?;
        }
        match bytes % LONG {
            0 => Ok(()),
            2 => out.instruction(op::BCRAsm, &[0.into(), R0D.into()]),
            _ => out.instruction(op::BCAsm, &[0.into(), Reg::NONE.into(), 0.into(), Reg::NONE.into()]),
        }
    }

    fn nop(out: &mut Output<'_>) -> Result<()> {
        out.instruction(op::NOPRZero, &[])
    }

    fn shadow_covered_by(instr: MachineInstr<'_>) -> Option<u32> {
        match Pseudo::of(instr.opcode()) {
            Some(pseudo) => pseudo.fixed_size(),
            None => ISA.size(instr.opcode()).map(|size| size as u32),
        }
    }

    fn call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        match callee {
            Callee::Register(register) => {
                let BranchRegister(callee) = BranchRegister::of(register).ok_or_else(|| {
                    error::operand("callee", describe(&ISA, Some(register.into())), BranchRegister::EXPECTED)
                })?;
                body.out.instruction(op::BASR, &[R14D.into(), callee.into()]).map(|()| 2)
            }
            Callee::Symbol(address) => {
                let callee = flags::callee(body, address)?;
                call_and_link(&mut body.out, R14D, callee).map(|()| LONG)
            }
            Callee::Absolute(address) => absolute_call(&mut body.out, address),
        }
    }

    /// The runtime rewrites the first six bytes into a store of the registers, and the 0 into the function's number.
    fn sled(body: &mut Body<'_>, kind: SledKind, _: MachineInstr<'_>) -> Result<()> {
        let saves_vectors = body.scope.module.module_attributes().vector_abi == Some(VectorAbi::Hardware);
        let number = [R2D.into(), 0.into()];
        body.start_sled(kind)?;
        match kind {
            SledKind::Entry | SledKind::EntryWithArguments => {
                let name = if saves_vectors { "__xray_FunctionEntryVec" } else { "__xray_FunctionEntry" };
                let (handler, end) = (flags::routine(body, name), body.out.context.symbols.temporary());
                body.out.instruction(op::J, &[Expr::from(end).into()])?;
                Self::nops(&mut body.out, 2)?;
                body.out.instruction(op::LLILF, &number)?;
                call_and_link(&mut body.out, R14D, handler)?;
                body.out.label(end)
            }
            SledKind::Exit => {
                let name = if saves_vectors { "__xray_FunctionExitVec" } else { "__xray_FunctionExit" };
                let handler = flags::routine(body, name);
                body.out.instruction(op::BR, &[R14D.into()])?;
                Self::nops(&mut body.out, 4)?;
                body.out.instruction(op::LLILF, &number)?;
                body.out.instruction(op::J, &[handler.into()])
            }
            _ => Err(error::unsupported("XRay's events and tail calls on SystemZ, which its runtime cannot patch")),
        }
    }

    fn bit_offset(register: Reg) -> i32 {
        match () {
            () if GRH32::from_reg(register).is_some() || FP32::from_reg(register).is_some() => 32,
            // LLVM counts a half from the start of the word that holds it.
            () if FP16::from_reg(register).is_some() => 16,
            () => 0,
        }
    }
}

pub(super) fn is_call(opcode: Opcode) -> bool {
    opcodes![BRASL, BRAS, BASR, BAS, BALR, BAL, BASSM].contains(&opcode)
        || Pseudo::of(opcode).is_some_and(Pseudo::is_call)
}

#[inline]
pub(super) fn call_and_link(out: &mut Output<'_>, link: GR64, callee: Expr) -> Result<()> {
    out.instruction(op::BRASL, &[link.into(), callee.into()])
}

/// Calls `__tls_get_offset`. The marked variable lets the linker turn the call into a cheaper way to it.
pub(super) fn thread_local_call(body: &mut Body<'_>, marked: Expr) -> Result<()> {
    let routine = flags::routine(body, "__tls_get_offset");
    body.out.instruction(op::BRASLTls, &[R14D.into(), routine.into(), marked.into()])
}

fn absolute_call(out: &mut Output<'_>, address: u64) -> Result<u32> {
    let (high, low) = (i64::from((address >> 32) as u32), i64::from(address as u32));
    out.instruction(op::LLILF, &[R1D.into(), low.into()])?;
    if high != 0 {
        out.instruction(op::IIHF, &[R1H.into(), high.into()])?;
    }
    out.instruction(op::BASR, &[R14D.into(), R1D.into()])?;
    Ok(if high == 0 { LONG } else { 2 * LONG } + 2)
}

/// The call links through register 0, so that the function's own return address survives it.
pub(super) fn fentry(body: &mut Body<'_>) -> Result<()> {
    body.record_fentry()?;
    if body.function.attributes().fentry.is_nop {
        return Pass::nops(&mut body.out, LONG);
    }
    let profiler = flags::routine(body, "__fentry__");
    call_and_link(&mut body.out, R0D, profiler)
}

/// `PATCHABLE_RET`: an exit sled in place of the return that it wraps.
pub(super) fn traced_return(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let mut operands = Operands::of(instr);
    let wrapped = Opcode(operands.read("opcode")?);
    match Pseudo::of(wrapped) {
        Some(Pseudo::Return) => Pass::sled(body, SledKind::Exit, instr),
        Some(Pseudo::CondReturn) => {
            let (valid, mask): (i64, i64) = (operands.read("valid")?, operands.read("mask")?);
            let after = body.out.context.symbols.temporary();
            body.out.instruction(op::BRC, &[valid.into(), (mask ^ valid).into(), Expr::from(after).into()])?;
            Pass::sled(body, SledKind::Exit, instr)?;
            body.out.label(after)
        }
        Some(other) if other.leaves() => {
            let name = body.scope.module.target().opcode_name(wrapped).unwrap_or_default();
            log::warn!("XRay turns a `{name}` into a plain return, as llc does; compile without sibling calls");
            Pass::sled(body, SledKind::Exit, instr)
        }
        _ => Err(operands.refuse("opcode", "a return or a sibling call")),
    }
}
