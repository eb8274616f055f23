//! Expands AArch64's pseudo-instructions.

use mclower_emit::aarch64::isa::reg::{WZR, XZR};
use mclower_emit::aarch64::isa::{D, feature, op};
use mclower_emit::aarch64::modifier::{ABS_G0_NC, ABS_G1_S, TLSDESC_CALL};
use mclower_emit::unwind::FrameDirective;
use mclower_emit::{Directive, Expr, Opcode, Operand, Result, error};

use super::authentication::{
    self, Authenticate, AuthenticateX16, CheckedJump, Resign, Sign, SignedAddress, SignedBranch, SignedTailCall,
};
use super::hwasan::Check;
use super::pseudo::*;
use super::tuning::{self, Zeroing};
use super::{Pass, addresses, protection, seh};
use crate::ir::MachineInstr;
use crate::printer::{Body, TableLayout};
use crate::pseudo::{Bare, foreign, opcodes};

/// The system register numbers of `MRS` and `MSR`.
const FPCR: i64 = 0xda20;
const FPSR: i64 = 0xda21;
const FPMR: i64 = 0xda22;
/// The option of `DSB` and `ISB` that covers the whole system.
const FULL_BARRIER: i64 = 0xf;

pub(super) fn pseudo(pass: &mut Pass, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    let register = || OneRegister::view(instr).map(|view| Operand::from(view.register));
    let pseudo = Pseudo::of(instr.opcode()).ok_or_else(foreign)?;
    match pseudo {
        TCRETURNdi => {
            let callee = addresses::lower(body, DirectTailCall::view(instr)?.callee)?;
            authentication::check_return_address(&mut pass.checks, body, None)?;
            body.out.instruction(op::B, &[callee.into()])
        }
        TCRETURNri | TCRETURNriALL | TCRETURNrix16x17 | TCRETURNrix17 | TCRETURNrinotx16 => {
            let callee = IndirectTailCall::view(instr)?.callee;
            authentication::check_return_address(&mut pass.checks, body, Some(callee))?;
            body.out.instruction(op::BR, &[callee.into()])
        }
        BLRNoIP => body.out.instruction(op::BLR, &[register()?]),
        JumpTableDest8 => jump_table_dest(body, JumpTableDest::view(instr)?, 1),
        JumpTableDest16 => jump_table_dest(body, JumpTableDest::view(instr)?, 2),
        JumpTableDest32 => jump_table_dest(body, JumpTableDest::view(instr)?, 4),
        TLSDESC_CALLSEQ => addresses::tls_descriptor_call(body, TlsDescriptor::view(instr)?.variable),
        TLSDESCCALL => {
            let variable = body.plain_address(TlsDescriptor::view(instr)?.variable)?;
            body.out.directive(Directive::Marker(variable.with(TLSDESC_CALL)))
        }
        FMOVH0 => zero_float(body, ZeroHalf::view(instr)?.dest.d(), 2),
        FMOVS0 => zero_float(body, ZeroSingle::view(instr)?.dest.d(), 4),
        FMOVD0 => zero_float(body, ZeroDouble::view(instr)?.dest, 8),
        SpeculationBarrierISBDSBEndBB => {
            Bare::view(instr)?;
            body.out.instruction(op::DSB, &[FULL_BARRIER.into()])?;
            body.out.instruction(op::ISB, &[FULL_BARRIER.into()])
        }
        SpeculationBarrierSBEndBB => Bare::view(instr).and_then(|_| body.out.instruction(op::SB, &[])),
        MOPSMemoryCopyPseudo => memory_copy(body, instr, opcodes![CPYFP, CPYFM, CPYFE]),
        MOPSMemoryMovePseudo => memory_copy(body, instr, opcodes![CPYP, CPYM, CPYE]),
        MOPSMemorySetPseudo => memory_set(body, instr, opcodes![SETP, SETM, SETE]),
        MOPSMemorySetTaggingPseudo => memory_set(body, instr, opcodes![SETGP, SETGM, MOPSSETGE]),
        MRS_FPCR => body.out.instruction(op::MRS, &[register()?, FPCR.into()]),
        MRS_FPSR => body.out.instruction(op::MRS, &[register()?, FPSR.into()]),
        MSR_FPCR => body.out.instruction(op::MSR, &[FPCR.into(), register()?]),
        MSR_FPSR => body.out.instruction(op::MSR, &[FPSR.into(), register()?]),
        MSR_FPMR => body.out.instruction(op::MSR, &[FPMR.into(), register()?]),
        MOVMCSym => {
            let LoadAddress { dest, address } = LoadAddress::view(instr)?;
            let value = body.plain_address(address)?;
            body.out.instruction(op::MOVZXi, &[dest.into(), value.with(ABS_G1_S).into(), 16.into()])?;
            body.out.instruction(op::MOVKXi, &[dest.into(), dest.into(), value.with(ABS_G0_NC).into(), 0.into()])
        }
        EMITBKEY => body.frame_directive(FrameDirective::BKeyFrame),
        EMITMTETAGGED => body.frame_directive(FrameDirective::MteTaggedFrame),
        PAC => authentication::sign(body, Sign::view(instr)?),
        AUTxMxN => authentication::authenticate(&mut pass.checks, body, Authenticate::view(instr)?),
        AUTx16x17 => authentication::authenticate_x16(&mut pass.checks, body, AuthenticateX16::view(instr)?),
        AUTPAC => authentication::resign(&mut pass.checks, body, Resign::view(instr)?),
        BLRA | BRA => authentication::branch(body, SignedBranch::view(instr)?, pseudo == BLRA),
        AUTH_TCRETURN | AUTH_TCRETURN_BTI => {
            authentication::tail_call(&mut pass.checks, body, SignedTailCall::view(instr)?)
        }
        MOVaddrPAC | LOADgotPAC => authentication::address(body, SignedAddress::view(instr)?, pseudo == LOADgotPAC),
        BR_JumpTable => authentication::checked_jump(body, CheckedJump::view(instr)?),
        KCFI_CHECK => protection::kcfi_check(body, KcfiCheck::view(instr)?),
        HWASAN_CHECK_MEMACCESS | HWASAN_CHECK_MEMACCESS_SHORTGRANULES => {
            let TagCheck { pointer, access } = TagCheck::view(instr)?;
            let short_granules = pseudo == HWASAN_CHECK_MEMACCESS_SHORTGRANULES;
            pass.hwasan.call(&mut body.out, Check { pointer, short_granules, access, fixed_shadow: None })
        }
        HWASAN_CHECK_MEMACCESS_FIXEDSHADOW | HWASAN_CHECK_MEMACCESS_SHORTGRANULES_FIXEDSHADOW => {
            let FixedShadowTagCheck { pointer, access, shadow } = FixedShadowTagCheck::view(instr)?;
            let short_granules = pseudo == HWASAN_CHECK_MEMACCESS_SHORTGRANULES_FIXEDSHADOW;
            pass.hwasan.call(&mut body.out, Check { pointer, short_granules, access, fixed_shadow: Some(shadow) })
        }
        SEH_StackAlloc | SEH_SaveFPLR | SEH_SaveFPLR_X | SEH_SaveReg | SEH_SaveReg_X | SEH_SaveRegP
        | SEH_SaveRegP_X | SEH_SaveFReg | SEH_SaveFReg_X | SEH_SaveFRegP | SEH_SaveFRegP_X | SEH_SaveAnyRegI
        | SEH_SaveAnyRegIP | SEH_SaveAnyRegQP | SEH_SaveAnyRegQPX | SEH_SetFP | SEH_AddFP | SEH_Nop | SEH_PACSignLR
        | SEH_PrologEnd | SEH_EpilogStart | SEH_EpilogEnd | SEH_AllocZ | SEH_SaveZReg | SEH_SavePReg => {
            seh::lower(body, pseudo, instr)
        }
        WINDOWS_CALL => super::windows::call(body, DirectCall::view(instr)?.callee),
        WINDOWS_TLS_ADDRESS => super::windows::thread_local_address(body, TlsDescriptor::view(instr)?.variable),
        LOAD_ADDRESS => LoadAddress::view(instr).and_then(|load| addresses::load(body, load.dest, load.address)),
    }
}

/// Narrow entries count instructions from the table's lowest block. Wide ones count bytes from the first `adr`.
fn jump_table_dest(body: &mut Body<'_>, jump: JumpTableDest, entry_size: u8) -> Result<()> {
    let layout = body.table_layout(jump.table, |body, blocks| {
        let (base, shift) = if entry_size == 4 { (body.out.here()?, 0) } else { (body.lowest_block(blocks)?, 2) };
        Ok(TableLayout { entry_size, base: Some(base), shift })
    })?;
    let Some(origin) = layout.base.filter(|_| layout.entry_size == entry_size) else {
        return Err(error::invalid(format_args!("{} is read with two sizes of entry", jump.table)));
    };
    let (load, entry, scaled): (Opcode, Operand, i64) = match entry_size {
        1 => (op::LDRBBroX.into(), jump.scratch.w().into(), 0),
        2 => (op::LDRHHroX.into(), jump.scratch.w().into(), 1),
        _ => (op::LDRSWroX.into(), jump.scratch.into(), 1),
    };
    let (out, dest) = (&mut body.out, jump.dest.into());
    out.instruction(op::ADR, &[dest, Expr::from(origin).into()])?;
    out.instruction(load, &[entry, jump.base.into(), jump.index.into(), 0.into(), scaled.into()])?;
    out.instruction(op::ADDXrs, &[dest, dest, jump.scratch.into(), i64::from(layout.shift).into()])
}

fn zero_float(body: &mut Body<'_>, dest: D, size: u8) -> Result<()> {
    let features = &body.out.context.features;
    let (opcode, operands): (Opcode, [Operand; 2]) = match (tuning::zeroing(body.function.attributes(), features), size)
    {
        (Zeroing::Double, _) => (op::MOVID.into(), [dest.into(), 0.into()]),
        (Zeroing::Vector, _) => (op::MOVIv2d_ns.into(), [dest.q().into(), 0.into()]),
        (Zeroing::FromZeroRegister, 8) => (op::FMOVXDr.into(), [dest.into(), XZR.into()]),
        (_, 2) if features.contains(feature::FULLFP16) => (op::FMOVWHr.into(), [dest.h().into(), WZR.into()]),
        _ => (op::FMOVWSr.into(), [dest.s().into(), WZR.into()]),
    };
    body.out.instruction(opcode, &operands)
}

/// A memory operation is a prologue, a main part and an epilogue with the same operands.
fn memory_copy(body: &mut Body<'_>, instr: MachineInstr<'_>, steps: [Opcode; 3]) -> Result<()> {
    let MemoryCopy { to_after, from_after, size_after, to, from, size } = MemoryCopy::view(instr)?;
    let operands = [to_after, from_after, size_after, to, from, size].map(Operand::from);
    steps.into_iter().try_for_each(|step| body.out.instruction(step, &operands))
}

fn memory_set(body: &mut Body<'_>, instr: MachineInstr<'_>, steps: [Opcode; 3]) -> Result<()> {
    let MemorySet { to_after, size_after, to, size, value } = MemorySet::view(instr)?;
    let operands = [to_after, size_after, to, size, value].map(Operand::from);
    steps.into_iter().try_for_each(|step| body.out.instruction(step, &operands))
}
