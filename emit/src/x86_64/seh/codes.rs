//! The unwind codes, and their slots of two bytes.

use alloc::vec::Vec;

use crate::architecture::in_units;
use crate::unwind::seh::Step;
use crate::{Result, error};

const PUSH_NONVOL: u8 = 0;
const ALLOC_LARGE: u8 = 1;
const ALLOC_SMALL: u8 = 2;
const SET_FPREG: u8 = 3;
const SAVE_NONVOL: u8 = 4;
const SAVE_NONVOL_FAR: u8 = 5;
pub(super) const EPILOG: u8 = 6;
const SAVE_XMM128: u8 = 8;
const SAVE_XMM128_FAR: u8 = 9;
const PUSH_MACHFRAME: u8 = 10;

const MAX_SMALL_ALLOCATION: u32 = 128;
/// An offset from here on takes two slots, and is not scaled.
const FAR: u32 = 8 << 16;

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// Pushes a general register.
    PushReg,
    /// Makes a register the frame pointer, this far above the stack pointer.
    SetFrame,
    /// Moves the stack pointer down.
    StackAlloc,
    /// Stores a general register, this far above the stack pointer of the body.
    SaveReg,
    /// The same for an xmm register.
    SaveXmm,
    /// The processor has pushed the frame of an interrupt. An offset of 1 says that it has an error code.
    PushFrame,
    /// No instruction: the offset is the version of the record.
    UnwindVersion,
    /// In an epilogue of version 2: from here on, there are only pops.
    UnwindV2Start,
}

impl Operation {
    pub(super) const ALL: [Self; 8] = [
        Self::PushReg,
        Self::SetFrame,
        Self::StackAlloc,
        Self::SaveReg,
        Self::SaveXmm,
        Self::PushFrame,
        Self::UnwindVersion,
        Self::UnwindV2Start,
    ];

    pub(super) fn of(step: Step) -> Self {
        Self::ALL[usize::from(step.operation)]
    }

    pub(super) fn has_register(self) -> bool {
        matches!(self, Self::PushReg | Self::SetFrame | Self::SaveReg | Self::SaveXmm)
    }

    /// The step for a register's hardware number and an offset in bytes. What the operation does not take is ignored.
    pub fn step(self, register: i64, offset: i64) -> Result<Step> {
        let register = match self {
            // In a record, zero stands for no frame pointer.
            Self::SetFrame => in_units("the number of a frame pointer", register, 1, 1, 15)?,
            _ if self.has_register() => in_units("a register's number", register, 1, 0, 15)?,
            _ => 0,
        };
        let multiple = |what, unit, least, most: u32| in_units(what, offset, unit, least, i64::from(most) / unit);
        let offset = match self {
            Self::PushReg | Self::UnwindV2Start => 0,
            Self::SetFrame => multiple("the offset of the frame pointer", 16, 0, 240).map(|_| offset)?,
            Self::StackAlloc => multiple("the size of an allocation", 8, 1, u32::MAX).map(|_| offset)?,
            Self::SaveReg => multiple("the offset of a saved register", 8, 0, u32::MAX).map(|_| offset)?,
            Self::SaveXmm => multiple("the offset of a saved register", 16, 0, u32::MAX).map(|_| offset)?,
            Self::PushFrame => multiple("the number of error codes", 1, 0, 1).map(|_| offset)?,
            Self::UnwindVersion => multiple("the version of the unwind data", 1, 1, 2).map(|_| offset)?,
        };
        Ok(Step { operation: self as u8, register: register as u8, offset: offset as u32 })
    }

    /// The step that `slots` start with, and how many bytes it takes. `frame` is the last byte of the record's header.
    pub fn read(slots: &[u8], frame: u8) -> Result<(Step, usize)> {
        let cut_short = || error::invalid("an unwind code is cut short");
        let ([_, code], rest) = slots.split_first_chunk().ok_or_else(cut_short)?;
        let near = |unit| rest.first_chunk().map(|&slot| (i64::from(u16::from_le_bytes(slot)) * unit, 4));
        let far = rest.first_chunk().map(|&slots| (i64::from(u32::from_le_bytes(slots)), 6));
        let info = i64::from(code >> 4);
        let (operation, register, operand) = match (code & 0xf, info) {
            (PUSH_NONVOL, _) => (Self::PushReg, info, Some((0, 2))),
            (ALLOC_LARGE, 0) => (Self::StackAlloc, 0, near(8)),
            (ALLOC_LARGE, 1) => (Self::StackAlloc, 0, far),
            (ALLOC_SMALL, _) => (Self::StackAlloc, 0, Some((info * 8 + 8, 2))),
            (SET_FPREG, _) => (Self::SetFrame, (frame & 0xf).into(), Some(((frame & 0xf0).into(), 2))),
            (SAVE_NONVOL, _) => (Self::SaveReg, info, near(8)),
            (SAVE_NONVOL_FAR, _) => (Self::SaveReg, info, far),
            (SAVE_XMM128, _) => (Self::SaveXmm, info, near(16)),
            (SAVE_XMM128_FAR, _) => (Self::SaveXmm, info, far),
            (PUSH_MACHFRAME, _) => (Self::PushFrame, 0, Some((info, 2))),
            _ => return Err(error::invalid(format_args!("{code:#04x} is no unwind code of a prologue"))),
        };
        let (offset, size) = operand.ok_or_else(cut_short)?;
        Ok((operation.step(register, offset)?, size))
    }
}

/// Appends the slots of a step whose instruction ends at `end` in the function.
pub(super) fn write(out: &mut Vec<u8>, step @ Step { register, offset, .. }: Step, end: u8) {
    let (near, far) = (|unit: u32| (offset / unit, 2), (offset, 4));
    let (code, info, (operand, size)) = match Operation::of(step) {
        Operation::PushReg => (PUSH_NONVOL, register, (0, 0)),
        Operation::SetFrame => (SET_FPREG, 0, (0, 0)),
        Operation::StackAlloc if offset <= MAX_SMALL_ALLOCATION => (ALLOC_SMALL, (offset / 8 - 1) as u8, (0, 0)),
        Operation::StackAlloc if offset < FAR => (ALLOC_LARGE, 0, near(8)),
        Operation::StackAlloc => (ALLOC_LARGE, 1, far),
        Operation::SaveReg if offset < FAR => (SAVE_NONVOL, register, near(8)),
        Operation::SaveReg => (SAVE_NONVOL_FAR, register, far),
        Operation::SaveXmm if offset < FAR => (SAVE_XMM128, register, near(16)),
        Operation::SaveXmm => (SAVE_XMM128_FAR, register, far),
        Operation::PushFrame => (PUSH_MACHFRAME, offset as u8, (0, 0)),
        Operation::UnwindVersion | Operation::UnwindV2Start => return,
    };
    out.extend([end, info << 4 | code]);
    out.extend_from_slice(&operand.to_le_bytes()[..size]);
}
