//! Expands ARM's pseudo-instructions.

use mclower_emit::arm::isa::reg::{LR, PC};
use mclower_emit::arm::isa::{GPR, op};
use mclower_emit::arm::modifier;
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Modifier, Opcode, Operand, Result};

use super::code::{AL, NONE, copy, pc_at};
use super::pseudo::*;
use super::{Pass, builder, flags, islands, jumps};
use crate::ir::{Address, MachineInstr};
use crate::printer::Body;
use crate::pseudo::{Bare, foreign};
use crate::view::Operands;

/// The option of a barrier that covers the whole system.
const SYSTEM: Operand = Operand::Imm(15);

pub(super) fn pseudo(pass: &mut Pass, body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    use Pseudo::*;
    let pseudo = Pseudo::of(instr.opcode()).ok_or_else(foreign)?;
    let renamed = |body: &mut Body<'_>, opcode: Opcode| body.instruction::<Pass>(opcode, instr.operands());
    match pseudo {
        LDMIA_RET => renamed(body, op::LDMIA_UPD.into()),
        t2LDMIA_RET => renamed(body, op::t2LDMIA_UPD.into()),
        tPOP_RET => renamed(body, op::tPOP.into()),
        tBX_RET_vararg => renamed(body, op::tBX.into()),
        BLX_noip => renamed(body, op::BLX.into()),
        BLX_pred_noip => renamed(body, op::BLX_pred.into()),
        tBLXr_noip => renamed(body, op::tBLXr.into()),
        MULv5 => renamed(body, op::MUL.into()),
        MLAv5 => renamed(body, op::MLA.into()),
        SMULLv5 => renamed(body, op::SMULL.into()),
        UMULLv5 => renamed(body, op::UMULL.into()),
        SMLALv5 => renamed(body, op::SMLAL.into()),
        UMLALv5 => renamed(body, op::UMLAL.into()),
        tLDMIA_UPD => {
            let mut operands = Operands::of(instr);
            operands.read::<GPR>("updated base")?;
            body.instruction::<Pass>(op::tLDMIA.into(), operands.rest())
        }
        VMOVD0 => body.out.instruction(op::VMOVv2i32, &[Clear::view(instr)?.dest.into(), 0.into(), AL, NONE]),
        VMOVQ0 => body.out.instruction(op::VMOVv4i32, &[Clear::view(instr)?.dest.into(), 0.into(), AL, NONE]),

        B | TAILJMPd => jump(body, Jump::view(instr)?.target),
        tTAILJMPd | tTAILJMPdND | tBfar => {
            let ConditionalJump { target, cond, flags } = ConditionalJump::view(instr)?;
            let (target, cond, flags) = (flags::lower(body, target)?.into(), cond.into(), flags.into());
            match pseudo {
                tTAILJMPd => body.out.instruction(op::t2B, &[target, cond, flags]),
                tTAILJMPdND => body.out.instruction(op::tB, &[target, cond, flags]),
                _ => body.out.instruction(op::tBL, &[cond, flags, target]),
            }
        }
        TAILJMPr => body.out.instruction(op::BX, &[IndirectJump::view(instr)?.target.into()]),
        TAILJMPr4 | MOVPCRX => copy(&mut body.out, PC, IndirectJump::view(instr)?.target),
        tTAILJMPr => body.out.instruction(op::tBX, &[IndirectJump::view(instr)?.target.into(), AL, NONE]),
        tBRIND => {
            let ConditionalIndirectJump { target, cond, flags } = ConditionalIndirectJump::view(instr)?;
            body.out.instruction(op::tMOVr, &[PC.into(), target.into(), cond.into(), flags.into()])
        }
        tBX_RET => {
            let Return { cond, flags } = Return::view(instr)?;
            body.out.instruction(op::tBX, &[LR.into(), cond.into(), flags.into()])
        }
        BX_CALL | BMOVPCRX_CALL | tBX_CALL => {
            pass.old_calls.call(&mut body.out, pseudo, IndirectJump::view(instr)?.target)
        }
        BMOVPCB_CALL => {
            copy(&mut body.out, LR, PC)?;
            jump(body, Jump::view(instr)?.target)
        }

        FAR_Bcc | FAR_CBZ | FAR_CBNZ => builder::far_branch(body, pseudo, instr),
        ADDRESS_ANCHOR => builder::anchor(body, instr),
        ADDRESS_HALVES => builder::load_address_halves(body, instr),
        POOLED_NUMBER => builder::pooled_number(body, instr),
        POOLED_ADDRESS => builder::pooled_address(body, instr),

        LEApcrel | LEApcrelJT => near_address(body, op::ADR.into(), instr),
        tLEApcrel | tLEApcrelJT => near_address(body, op::tADR.into(), instr),
        t2LEApcrel | t2LEApcrelJT => near_address(body, op::t2ADR.into(), instr),
        MOVi16_ga_pcrel => lower_distance(body, op::MOVi16.into(), instr),
        t2MOVi16_ga_pcrel => lower_distance(body, op::t2MOVi16.into(), instr),
        MOVTi16_ga_pcrel => upper_distance(body, op::MOVTi16.into(), instr),
        t2MOVTi16_ga_pcrel => upper_distance(body, op::t2MOVTi16.into(), instr),
        tPICADD => {
            let ThumbAnchor { dest, distance, anchor } = ThumbAnchor::view(instr)?;
            body.place_label(LabelKind::Anchor, anchor)?;
            body.out.instruction(op::tADDhirr, &[dest.into(), distance.into(), PC.into(), AL, NONE])
        }
        PICADD => {
            let Anchor { register, distance, anchor, cond, flags } = Anchor::view(instr)?;
            body.place_label(LabelKind::Anchor, anchor)?;
            body.out
                .instruction(op::ADDrr, &[register.into(), PC.into(), distance.into(), cond.into(), flags.into(), NONE])
        }
        PICLDR => anchored_access(body, op::LDRrs.into(), instr),
        PICLDRB => anchored_access(body, op::LDRBrs.into(), instr),
        PICLDRH => anchored_access(body, op::LDRH.into(), instr),
        PICLDRSB => anchored_access(body, op::LDRSB.into(), instr),
        PICLDRSH => anchored_access(body, op::LDRSH.into(), instr),
        PICSTR => anchored_access(body, op::STRrs.into(), instr),
        PICSTRB => anchored_access(body, op::STRBrs.into(), instr),
        PICSTRH => anchored_access(body, op::STRH.into(), instr),

        BR_JTr | tBR_JTr => copy(&mut body.out, PC, TableJump::view(instr)?.target),
        t2BR_JT => copy(&mut body.out, PC, IndexedTableJump::view(instr)?.base),
        BR_JTadd => {
            let IndexedTableJump { base, index, .. } = IndexedTableJump::view(instr)?;
            body.out.instruction(op::ADDrr, &[PC.into(), base.into(), index.into(), AL, NONE, NONE])
        }
        BR_JTm_i12 => {
            let TableLoad { base, offset, .. } = TableLoad::view(instr)?;
            body.out.instruction(op::LDRi12, &[PC.into(), base.into(), offset.into(), AL, NONE])
        }
        BR_JTm_rs => {
            let IndexedTableLoad { base, index, shift, .. } = IndexedTableLoad::view(instr)?;
            body.out.instruction(op::LDRrs, &[PC.into(), base.into(), index.into(), shift.into(), AL, NONE])
        }
        t2TBB_JT | t2TBH_JT | tTBB_JT | tTBH_JT => islands::table_branch(body, pseudo, instr),
        CONSTPOOL_ENTRY | CONSTPOOL_ADDRESS | CONSTPOOL_DISTANCE | SPACE | JUMPTABLE_ADDRS | JUMPTABLE_INSTS
        | JUMPTABLE_TBB | JUMPTABLE_TBH => islands::data(body, pseudo, instr),

        SpeculationBarrierISBDSBEndBB => barriers(body, &[op::DSB.into(), op::ISB.into()], &[SYSTEM], instr),
        t2SpeculationBarrierISBDSBEndBB => {
            barriers(body, &[op::t2DSB.into(), op::t2ISB.into()], &[SYSTEM, AL, NONE], instr)
        }
        SpeculationBarrierSBEndBB => barriers(body, &[op::SB.into()], &[], instr),
        t2SpeculationBarrierSBEndBB => barriers(body, &[op::t2SB.into()], &[], instr),
        Int_eh_sjlj_setjmp | Int_eh_sjlj_setjmp_nofp => jumps::set(&mut body.out, JumpBuffer::view(instr)?),
        tInt_eh_sjlj_setjmp | t2Int_eh_sjlj_setjmp | t2Int_eh_sjlj_setjmp_nofp => {
            jumps::set_in_thumb(&mut body.out, JumpBuffer::view(instr)?)
        }
        Int_eh_sjlj_longjmp => jumps::take(&mut body.out, JumpBuffer::view(instr)?),
        tInt_eh_sjlj_longjmp => jumps::take_in_thumb(&mut body.out, JumpBuffer::view(instr)?),
    }
}

fn jump(body: &mut Body<'_>, target: Address) -> Result<()> {
    let target = flags::lower(body, target)?;
    body.out.instruction(op::Bcc, &[target.into(), AL, NONE])
}

fn near_address(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    let NearAddress { dest, address, cond, flags } = NearAddress::view(instr)?;
    let address = flags::lower(body, address)?;
    body.out.instruction(opcode, &[dest.into(), address.into(), cond.into(), flags.into()])
}

fn half_distance(body: &mut Body<'_>, address: Address, anchor: u32, half: Modifier) -> Result<Operand> {
    let anchor = body.numbered_label(LabelKind::Anchor, anchor);
    let pc = pc_at(&body.out, anchor);
    flags::half_distance(body, address, pc, half).map(Operand::from)
}

fn lower_distance(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    let LowerDistance { dest, address, anchor } = LowerDistance::view(instr)?;
    let half = half_distance(body, address, anchor, modifier::LOWER16)?;
    body.out.instruction(opcode, &[dest.into(), half, AL, NONE])
}

fn upper_distance(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    let UpperDistance { dest, lower, address, anchor } = UpperDistance::view(instr)?;
    let half = half_distance(body, address, anchor, modifier::UPPER16)?;
    body.out.instruction(opcode, &[dest.into(), lower.into(), half, AL, NONE])
}

/// A load or a store at `pc` plus a distance.
fn anchored_access(body: &mut Body<'_>, opcode: Opcode, instr: MachineInstr<'_>) -> Result<()> {
    const ADDED_UNSHIFTED: Operand = Operand::Imm(0);
    let Anchor { register, distance, anchor, cond, flags } = Anchor::view(instr)?;
    body.place_label(LabelKind::Anchor, anchor)?;
    body.out
        .instruction(opcode, &[register.into(), PC.into(), distance.into(), ADDED_UNSHIFTED, cond.into(), flags.into()])
}

fn barriers(body: &mut Body<'_>, opcodes: &[Opcode], operands: &[Operand], instr: MachineInstr<'_>) -> Result<()> {
    Bare::view(instr)?;
    opcodes.iter().try_for_each(|&opcode| body.out.instruction(opcode, operands))
}
