//! Lowers the pseudo-instructions that describe a frame to Windows. Each follows the instruction that it describes.

use mclower_emit::aarch64::seh::Operation;
use mclower_emit::unwind::seh::SehDirective;
use mclower_emit::{Result, error};

use super::pseudo::Pseudo;
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::pseudo::Bare;
use crate::view::views;

const LR: i64 = 30;

views! {
    /// `SEH_StackAlloc`.
    SehAllocate { size: i64 }
    /// `SEH_SaveFPLR`, `SEH_SaveFPLR_X` and `SEH_AddFP`.
    SehOffset { offset: i64 }
    /// The saves of one register, which is given by its number.
    SehSave { register: i64, offset: i64 }
    /// The saves of two registers.
    SehSavePair { first: i64, second: i64, offset: i64 }
}

pub(super) fn lower(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    body.seh_directive(directive(pseudo, instr)?)
}

fn directive(pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<SehDirective> {
    use Operation::*;
    use Pseudo::*;
    let mark = |directive| Bare::view(instr).map(|_| directive);
    let bare = || Bare::view(instr).map(|_| (0, 0));
    let offset = || SehOffset::view(instr).map(|view| (0, view.offset));
    let one = || SehSave::view(instr).map(|save| (save.register, save.offset));
    let pair = || SehSavePair::view(instr).and_then(consecutive);
    let (operation, (register, offset)) = match pseudo {
        SEH_PrologEnd => return mark(SehDirective::EndPrologue),
        SEH_EpilogStart => return mark(SehDirective::StartEpilogue),
        SEH_EpilogEnd => return mark(SehDirective::EndEpilogue),
        SEH_StackAlloc => (Allocate, (0, SehAllocate::view(instr)?.size)),
        SEH_SaveFPLR => (SaveFpLr, offset()?),
        SEH_SaveFPLR_X => (PushFpLr, pushed(offset()?)?),
        SEH_SaveReg => (Save, one()?),
        SEH_SaveReg_X => (Push, pushed(one()?)?),
        SEH_SaveRegP => match SehSavePair::view(instr)? {
            SehSavePair { first: first @ 19..=28, second: LR, offset } => (SaveWithLr, (first, offset)),
            save => (SavePair, consecutive(save)?),
        },
        SEH_SaveRegP_X => (PushPair, pushed(pair()?)?),
        SEH_SaveFReg => (SaveFloat, one()?),
        SEH_SaveFReg_X => (PushFloat, pushed(one()?)?),
        SEH_SaveFRegP => (SaveFloatPair, pair()?),
        SEH_SaveFRegP_X => (PushFloatPair, pushed(pair()?)?),
        SEH_SaveAnyRegI => (SaveAnyX, one()?),
        SEH_SaveAnyRegIP => (SaveAnyXPair, pair()?),
        SEH_SaveAnyRegQP => (SaveAnyQPair, pair()?),
        SEH_SaveAnyRegQPX => (PushAnyQPair, pushed(pair()?)?),
        SEH_SetFP => (SetFp, bare()?),
        SEH_AddFP => (AddFp, offset()?),
        SEH_Nop => (Nop, bare()?),
        SEH_PACSignLR => (SignLr, bare()?),
        _ => return Err(error::unsupported("frames that hold SVE registers")),
    };
    operation.step(register, offset).map(SehDirective::Step)
}

/// The first register and the offset.
fn consecutive(SehSavePair { first, second, offset }: SehSavePair) -> Result<(i64, i64)> {
    if first.checked_add(1) != Some(second) {
        return Err(error::operand("second", second, format_args!("the register after {first}")));
    }
    Ok((first, offset))
}

/// Turns a pre-indexed offset into how far the stack pointer moves down.
fn pushed((register, offset): (i64, i64)) -> Result<(i64, i64)> {
    if offset >= 0 {
        return Err(error::operand("offset", offset, "negative in a pre-indexed save"));
    }
    Ok((register, offset.saturating_neg()))
}
