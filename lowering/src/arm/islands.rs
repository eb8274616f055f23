//! Data in the code: constants, and jump tables with the branches through them.

use alloc::vec;
use alloc::vec::Vec;

use mclower_emit::arm::isa::reg::{CPSR, PC};
use mclower_emit::arm::isa::{GPR, feature, is_thumb, op};
use mclower_emit::expr::Operator;
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Align, Expr, Result, Symbol, error};

use super::code::{AL, NONE};
use super::flags;
use super::pseudo::{InlineTable, IslandAddress, IslandConstant, IslandDistance, Low, Pseudo, Space, TableBranch};
use crate::ir::{Block, Constant, JumpTableKind, MachineFunction, MachineInstr, Operand, Referent};
use crate::printer::Body;
use crate::view::{Field, Operands, describe};

const WORD: Align = Align::of(4);

/// The constants that an instruction names and no island holds. LLVM leaves the unused ones in its list.
pub(super) fn unplaced_constants(function: &MachineFunction) -> Vec<Constant> {
    let count = function.constants().len();
    if count == 0 {
        return Vec::new();
    }
    let (mut named, mut placed) = (vec![false; count], vec![false; count]);
    let mark =
        |marks: &mut [bool], number: u32| marks.get_mut(number as usize).into_iter().for_each(|mark| *mark = true);
    for instr in function.instrs() {
        let pseudo = Pseudo::of(instr.opcode());
        if let Some(Pseudo::CONSTPOOL_ENTRY | Pseudo::CONSTPOOL_ADDRESS | Pseudo::CONSTPOOL_DISTANCE) = pseudo {
            Operands::of(instr).read("label").into_iter().for_each(|label| mark(&mut placed, label));
        }
        for operand in instr.operands().iter().filter(|_| pseudo != Some(Pseudo::CONSTPOOL_ENTRY)) {
            if let Operand::Address(address) = operand
                && let Referent::Constant(constant) = address.referent()
            {
                mark(&mut named, constant.as_u32());
            }
        }
    }
    let marks = named.into_iter().zip(placed);
    function.constants().zip(marks).filter(|&(_, marks)| marks == (true, false)).map(|((id, _), _)| id).collect()
}

/// Prints one of the pseudo-instructions that are data.
pub(super) fn data(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    match pseudo {
        Pseudo::CONSTPOOL_ENTRY => {
            let IslandConstant { label, constant, .. } = IslandConstant::view(instr)?;
            body.place_label(LabelKind::Constant, label)?;
            body.scope.data(&mut body.out, &body.function.constant(constant)?.data)
        }
        Pseudo::CONSTPOOL_ADDRESS => {
            let IslandAddress { label, address } = IslandAddress::view(instr)?;
            body.place_label(LabelKind::Constant, label)?;
            let value = flags::word(body, address)?;
            body.out.pointer(value)
        }
        Pseudo::CONSTPOOL_DISTANCE => {
            let IslandDistance { label, address, anchor, ahead } = IslandDistance::view(instr)?;
            body.place_label(LabelKind::Constant, label)?;
            let pc = Expr::from(body.numbered_label(LabelKind::Anchor, anchor)).plus(ahead.into());
            let value = flags::distance(body, address, pc)?;
            body.out.pointer(value)
        }
        Pseudo::SPACE => body.out.zeros(Space::view(instr)?.size.into()),
        _ => table(body, pseudo, instr),
    }
}

fn table(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    let InlineTable { label, table, .. } = InlineTable::view(instr)?;
    if body.function.attributes().jump_table_kind != JumpTableKind::Inline {
        return Err(error::invalid("the function's jump tables are not of the kind `inline`"));
    }
    let (blocks, start) = (body.function.jump_table(table)?, body.numbered_label(LabelKind::JumpTable, table.as_u32()));
    // Thumb-1 has no table branches, and finds the table by its distance from an aligned instruction.
    let is_narrow = matches!(pseudo, Pseudo::JUMPTABLE_TBB | Pseudo::JUMPTABLE_TBH);
    if !is_narrow || !body.out.context.features.contains(feature::THUMB2) {
        body.out.align(WORD)?;
    }
    body.place_label(LabelKind::JumpTable, table.as_u32())?;
    match pseudo {
        Pseudo::JUMPTABLE_TBB => halfword_counts(body, instr, blocks, label, 1),
        Pseudo::JUMPTABLE_TBH => halfword_counts(body, instr, blocks, label, 2),
        Pseudo::JUMPTABLE_INSTS => blocks.iter().try_for_each(|&block| {
            let target = Expr::from(body.block(block)?);
            body.out.instruction(op::t2B, &[target.into(), AL, NONE])
        }),
        _ => addresses(body, blocks, start),
    }
}

fn addresses(body: &mut Body<'_>, blocks: &[Block], table: Symbol) -> Result<()> {
    let mode_bit = is_thumb(&body.out.context.features).into();
    blocks.iter().try_for_each(|&block| match Expr::from(body.block(block)?) {
        target if body.scope.is_pic() => body.out.difference(4, target, table),
        target => body.out.pointer(target.plus(mode_bit)),
    })
}

fn halfword_counts(
    body: &mut Body<'_>,
    instr: MachineInstr<'_>,
    blocks: &[Block],
    branch: u32,
    size: u8,
) -> Result<()> {
    let pc = Expr::from(body.numbered_label(LabelKind::Constant, branch)).plus(4);
    for &block in blocks {
        if !body.function.is_ahead(block, instr)? {
            return Err(error::invalid(format_args!(
                "{block} comes before the table, and a table branch only goes ahead"
            )));
        }
        let (target, exprs) = (body.block(block)?, &mut body.out.context.exprs);
        let distance = exprs.difference(target, pc)?;
        let count = exprs.binary(Operator::Divide, distance, Expr::constant(2))?;
        body.out.value(size, count)?;
    }
    body.out.align(Align::of(2))
}

/// `t2TBB_JT` and its like.
pub(super) fn table_branch(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    let TableBranch { base, index, label, .. } = TableBranch::view(instr)?;
    if let Pseudo::tTBB_JT | Pseudo::tTBH_JT = pseudo {
        load_distance(body, base, index, pseudo == Pseudo::tTBH_JT)?;
    }
    body.place_label(LabelKind::Constant, label)?;
    match pseudo {
        Pseudo::t2TBB_JT => body.out.instruction(op::t2TBB, &[base.into(), index.into(), AL, NONE]),
        Pseudo::t2TBH_JT => body.out.instruction(op::t2TBH, &[base.into(), index.into(), AL, NONE]),
        _ => body.out.instruction(op::tADDhirr, &[PC.into(), PC.into(), index.into(), AL, NONE]),
    }
}

/// What a table branch adds to `pc`, in Thumb-1. It replaces the index.
fn load_distance(body: &mut Body<'_>, base: GPR, index: GPR, has_halfwords: bool) -> Result<()> {
    let (out, given) = (&mut body.out, Operand::Reg(index.reg()));
    let not_low = || error::operand("index", describe(out.context.architecture.isa, Some(given)), Low::EXPECTED);
    let index = Low::from_operand(given).ok_or_else(not_low)?.0.into();
    let double = [index, CPSR.into(), index, 1.into(), AL, NONE];
    if has_halfwords {
        out.instruction(op::tLSLri, &double)?;
    }
    if base == PC {
        // `pc` reads as two instructions ahead, and the table follows two more.
        out.align(WORD)?;
        out.instruction(op::tADDhirr, &[index, index, PC.into(), AL, NONE])?;
        let (load, units) = if has_halfwords { (op::tLDRHi.opcode(), 2) } else { (op::tLDRBi.opcode(), 4) };
        out.instruction(load, &[index, index, units.into(), AL, NONE])?;
    } else {
        let load = if has_halfwords { op::tLDRHr.opcode() } else { op::tLDRBr.opcode() };
        out.instruction(load, &[index, base.into(), index, AL, NONE])?;
    }
    out.instruction(op::tLSLri, &double)
}
