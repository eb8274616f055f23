//! Where a frame's parts lie on each platform.
//!
//! ```text
//!               incoming arguments, on Windows above 32 bytes of home space
//! caller's rsp →
//!               return address
//!               rbp               ← rbp
//!               other general registers, from r15 down
//!               xmm6 to xmm15, on Windows
//!               locals
//!               what `allocate` has taken
//!               outgoing arguments
//!               home space for callees, on Windows
//! rsp →
//! ```
//!
//! Windows wants the frame pointer set after all pushes, at most 240 bytes above `rsp`. All registers fit in those, so
//! it is set before the locals are reserved, and points to the saved `rbp` as it does elsewhere.

use mclower_emit::x86_64::isa::reg::{R12, R13, R14, R15, RBP, RBX, RDI, RSI};
use mclower_emit::x86_64::isa::{GR64, VR128};
use mclower_emit::{ObjectFormat, Reg, Result};

use super::{Frame, X86_64};
use crate::builder::frame::{Action, Plan, Unwind, check_size_for_32_bits};

/// The size of an address.
pub(super) const WORD: i64 = 8;
/// The alignment of the stack at a call, and the size of a saved vector.
pub(super) const STACK_ALIGN: i64 = 16;
/// What a caller on Windows leaves free at `rsp`, for its callee to keep four arguments in.
pub(super) const HOME_SPACE: i64 = 32;
/// Windows grows a stack by one page at a time.
const PAGE: i64 = 1 << 12;
/// The most that a compact unwind word without a frame pointer holds, beside the return address and its padding.
const MAX_COMPACT_FRAMELESS: i64 = 126 * STACK_ALIGN;

fn aligned(bytes: i64) -> i64 {
    (bytes + STACK_ALIGN - 1) & -STACK_ALIGN
}

fn check_saved(register: Reg, is_windows: bool) -> Result<()> {
    match (GR64::from_reg(register), VR128::from_reg(register).map(VR128::number)) {
        (Some(RBX | RBP | R12 | R13 | R14 | R15), _) => Ok(()),
        (Some(RSI | RDI), _) | (_, Some(6..=15)) if is_windows => Ok(()),
        _ => Err(Frame::cannot_save(register, "rbx, rbp and r12 to r15, and on Windows rsi, rdi and xmm6 to xmm15")),
    }
}

fn has_frame_pointer(frame: &Frame, format: ObjectFormat, size: i64) -> Result<bool> {
    let is_frameless = frame.is_leaf && frame.saved.is_empty() && size <= MAX_COMPACT_FRAMELESS;
    let need = (format == ObjectFormat::MachO && !is_frameless).then_some("Apple's systems ask for one");
    frame.has_frame_pointer("rbp", need)
}

pub(super) fn plan(frame: &Frame, format: ObjectFormat) -> Result<Plan> {
    let is_windows = format == ObjectFormat::Coff;
    frame.saved.iter().try_for_each(|&register| check_saved(register, is_windows))?;
    check_size_for_32_bits(frame.locals + frame.outgoing)?;
    let home = if is_windows && (!frame.is_leaf || frame.outgoing != 0) { HOME_SPACE } else { 0 };
    let outgoing = home + aligned(frame.outgoing.cast_signed());
    let size = outgoing + aligned(frame.locals.cast_signed());
    let has_frame_pointer = has_frame_pointer(frame, format, size)?;
    let unwind = match format {
        ObjectFormat::Coff => Unwind::Codes,
        ObjectFormat::MachO => Unwind::Summary,
        _ => Unwind::Rows,
    };
    let mut plan = Plan::new::<X86_64>(unwind, outgoing, frame.is_dynamic);
    if frame.is_leaf && !has_frame_pointer && frame.saved.is_empty() && size == 0 {
        return Ok(plan);
    }

    let push = |plan: &mut Plan, low| plan.add(Action::Save { low, high: None, offset: 0 }, WORD);
    if has_frame_pointer {
        push(&mut plan, RBP.reg());
    }
    if has_frame_pointer && !is_windows {
        plan.add(Action::PointFrame, 0);
    }
    let is_pushed = |register: &Reg| GR64::from_reg(*register).is_some_and(|each| each != RBP || !has_frame_pointer);
    frame.saved.iter().copied().rev().filter(is_pushed).for_each(|register| push(&mut plan, register));

    let vectors = || frame.saved.iter().copied().filter(|&register| VR128::from_reg(register).is_some());
    let vector_area = STACK_ALIGN * vectors().count() as i64;
    let needs_alignment = !frame.is_leaf || frame.is_dynamic || size + vector_area != 0;
    let padding = if needs_alignment || is_windows && has_frame_pointer { plan.depth() % STACK_ALIGN } else { 0 };
    // What Windows' codes describe, and what comes after them as if it had been allocated.
    let (described, rest) = if is_windows && has_frame_pointer { (0, size) } else { (size, 0) };
    let first = padding + vector_area + described;
    if first != 0 || frame.is_dynamic || is_windows && has_frame_pointer {
        reserve(&mut plan, first, is_windows);
    }
    if !is_windows {
        return Ok(plan);
    }
    if has_frame_pointer {
        plan.point_frame_at(2 * WORD);
    }
    for (index, low) in (0..).zip(vectors()) {
        plan.add(Action::Save { low, high: None, offset: described + STACK_ALIGN * index }, 0);
    }
    plan.add(Action::CloseCodes, 0);
    if rest != 0 {
        reserve(&mut plan, rest, true);
    }
    Ok(plan)
}

fn reserve(plan: &mut Plan, bytes: i64, is_windows: bool) {
    if is_windows && bytes >= PAGE {
        plan.add(Action::Probe(bytes), 0);
    }
    plan.add(Action::Reserve, bytes);
}
