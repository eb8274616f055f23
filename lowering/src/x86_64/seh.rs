//! Lowers the pseudo-instructions that describe a frame to Windows. Each follows the instruction that it describes.

use mclower_emit::unwind::seh::SehDirective;
use mclower_emit::x86_64::isa::{GR64, VR128, op};
use mclower_emit::x86_64::seh::Operation;
use mclower_emit::{Result, error};

use super::code;
use super::pseudo::Pseudo;
use crate::ir::{MachineInstr, Operand};
use crate::printer::Body;
use crate::pseudo::{Bare, Generic};
use crate::view::{Field, views};

/// A general register's number in the hardware. MIR names it by its number in LLVM 22.
pub(super) struct General(u8);

/// The same for a vector register.
pub(super) struct Vector(u8);

impl Field for General {
    const EXPECTED: &'static str = "a 64-bit general register, or LLVM 22's number for one";

    fn from_operand(operand: Operand) -> Option<Self> {
        const NUMBERS: [i64; 16] = [51, 54, 56, 53, 61, 52, 60, 55, 119, 120, 121, 122, 123, 124, 125, 126];
        match operand {
            Operand::Reg(register) => GR64::from_reg(register).map(GR64::number),
            Operand::Imm(number) => (0..).zip(NUMBERS).find(|&(_, known)| known == number).map(|(found, _)| found),
            _ => None,
        }
        .map(Self)
    }
}

impl Field for Vector {
    const EXPECTED: &'static str = "an xmm register, or LLVM 22's number for one";

    fn from_operand(operand: Operand) -> Option<Self> {
        match operand {
            Operand::Reg(register) => VR128::from_reg(register).map(VR128::number),
            Operand::Imm(number @ 135..=150) => Some(number as u8 - 135),
            _ => None,
        }
        .map(Self)
    }
}

views! {
    /// `SEH_PushReg`.
    Push { register: General }
    /// `SEH_SaveReg` and `SEH_SetFrame`.
    Save { register: General, offset: i64 }
    /// `SEH_SaveXMM`.
    SaveVector { register: Vector, offset: i64 }
    /// `SEH_StackAlloc`.
    Allocate { size: i64 }
    /// `SEH_PushFrame`.
    Interrupt { has_code: i64 }
    /// `SEH_UnwindVersion`.
    Version { number: i64 }
}

pub(super) fn lower(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    body.seh_directive(directive(pseudo, instr)?)
}

fn directive(pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<SehDirective> {
    use Pseudo::*;
    let mark = |directive| Bare::view(instr).map(|_| directive);
    let save = || Save::view(instr).map(|save| (save.register.0, save.offset));
    let (operation, (register, offset)) = match pseudo {
        SEH_EndPrologue => return mark(SehDirective::EndPrologue),
        SEH_BeginEpilogue => return mark(SehDirective::StartEpilogue),
        SEH_EndEpilogue => return mark(SehDirective::EndEpilogue),
        SEH_PushReg => (Operation::PushReg, (Push::view(instr)?.register.0, 0)),
        SEH_SaveReg => (Operation::SaveReg, save()?),
        SEH_SetFrame => (Operation::SetFrame, save()?),
        SEH_SaveXMM => (Operation::SaveXmm, SaveVector::view(instr).map(|save| (save.register.0, save.offset))?),
        SEH_StackAlloc => (Operation::StackAlloc, (0, Allocate::view(instr)?.size)),
        SEH_PushFrame => (Operation::PushFrame, (0, (Interrupt::view(instr)?.has_code != 0).into())),
        SEH_UnwindVersion => (Operation::UnwindVersion, (0, Version::view(instr)?.number)),
        SEH_UnwindV2Start => (Operation::UnwindV2Start, Bare::view(instr).map(|_| (0, 0))?),
        _ => return Err(error::invalid("the instruction describes no frame")),
    };
    operation.step(register.into(), offset).map(SehDirective::Step)
}

/// Windows calls no handler for a frame that is in its epilogue, so a nop keeps a return address out of there.
pub(super) fn after_call(body: &mut Body<'_>, call: MachineInstr<'_>) -> Result<()> {
    if !body.scope.is_coff() {
        return Ok(());
    }
    let is_passed_over = |next: &MachineInstr<'_>| match (Generic::of(next.opcode()), Pseudo::of(next.opcode())) {
        (Some(generic), _) => generic != Generic::STATEPOINT,
        (_, Some(pseudo)) => pseudo.is_seh() && pseudo != Pseudo::SEH_BeginEpilogue,
        _ => false,
    };
    match body.function.instrs_from(call.index() + 1).find(|next| !is_passed_over(next)) {
        Some(next) if next.opcode() == Pseudo::SEH_BeginEpilogue.into() => code::emit(body, op::NOOP, &[]),
        _ => Ok(()),
    }
}
