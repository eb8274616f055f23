//! Expands AMDGPU's pseudo-instructions.

use alloc::format;

use mclower_emit::amdgpu::isa::{File, Register, op};
use mclower_emit::expr::Operator;
use mclower_emit::{Opcode, Reg, Result, Symbol, error};

use super::Pass;
use super::pseudo::{Call, FarOrigin, FarStep, Pseudo, TailCall};
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::pseudo::{Bare, foreign};

/// The labels that far branches count from.
#[derive(Default)]
pub(super) struct FarBranches {
    count: u32,
    origin: Option<Symbol>,
}

pub(super) fn pseudo(pass: &mut Pass, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    match Pseudo::of(instr.opcode()).ok_or_else(foreign)? {
        SI_CALL => {
            let Call { link, target, .. } = Call::view(instr)?;
            body.out.instruction(op::S_SWAPPC_B64, &[link.into(), target.into()])
        }
        SI_TCRETURN | SI_TCRETURN_GFX => body.out.instruction(op::S_SETPC_B64, &[TailCall::view(instr)?.target.into()]),
        SI_RETURN => Bare::view(instr).and_then(|_| body.out.instruction(op::S_SETPC_B64, &[return_address().into()])),
        WAVE_BARRIER | SCHED_BARRIER | SCHED_GROUP_BARRIER | IGLP_OPT | SI_MASKED_UNREACHABLE => Ok(()),
        LOAD_ADDRESS => super::builder::load_address(body, instr),
        FAR_S_GETPC_B64 => pass.far.start(body, instr),
        FAR_S_ADD_U32 => pass.far.step(body, instr, op::S_ADD_U32, (Operator::And, u32::MAX.into())),
        FAR_S_ADDC_U32 => pass.far.step(body, instr, op::S_ADDC_U32, (Operator::ShiftRight, 32)),
        _ => pass.halves.print(body, instr),
    }
}

/// Where a function finds its return address.
pub(super) fn return_address() -> Reg {
    Register::new(File::Scalar, 30, 2).map_or(Reg::NONE, Register::reg)
}

impl FarBranches {
    fn start(&mut self, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        body.out.instruction(op::S_GETPC_B64, &[FarOrigin::view(instr)?.dest.into()])?;
        let origin = body.out.context.symbols.named(&format!(".Lpost_getpc{}", self.count));
        (self.count, self.origin) = (self.count.wrapping_add(1), Some(origin));
        body.out.label(origin)
    }

    fn step(&self, body: &mut Body<'_>, instr: MachineInstr<'_>, opcode: Opcode, half: (Operator, i64)) -> Result<()> {
        let FarStep { dest, source, target } = FarStep::view(instr)?;
        let origin = self.origin.ok_or_else(|| error::invalid("no `FAR_S_GETPC_B64` comes before it"))?;
        let (target, exprs) = (body.block(target)?, &mut body.out.context.exprs);
        let distance = exprs.difference(target, origin)?;
        let half = exprs.binary(half.0, distance, half.1.into())?;
        body.out.instruction(opcode, &[dest.into(), source.into(), half.into()])
    }
}
