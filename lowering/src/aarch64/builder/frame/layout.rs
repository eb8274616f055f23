//! Where a frame's parts lie on each platform.
//!
//! ```text
//!               ELF and Mach-O                 Windows
//! caller's sp →
//!               fp, lr            ← fp         d8 to d15, upwards
//!               x19 to x28, downwards          x19 to x28, upwards
//!               d8 to d15, downwards           fp, lr            ← fp
//!               locals                         locals
//!               what `allocate` has taken      what `allocate` has taken
//!               outgoing arguments ← sp        outgoing arguments ← sp
//! ```
//!
//! The left is the order that compact unwind implies, and the right the one that Windows' packed form implies.

use alloc::vec::Vec;

use mclower_emit::aarch64::isa::reg::{FP, LR};
use mclower_emit::aarch64::isa::{D, X};
use mclower_emit::{ObjectFormat, Reg, Result};

use super::{AArch64, Frame};
use crate::builder::frame::{Action, Plan, Unwind};

/// The stack pointer moves in steps of this size.
pub(super) const STACK_ALIGN: i64 = 16;
/// The size of a saved register.
pub(super) const WORD: i64 = 8;
/// Windows grows a stack by one page at a time. It is also the least that `sub` cannot hold unshifted.
const PAGE: i64 = 1 << 12;
/// The most that two `sub` instructions can reserve, and so the most that needs no scratch register to be freed.
const MAX_WITHOUT_FRAME_POINTER: i64 = (1 << 24) - STACK_ALIGN;
/// The most that a compact unwind word without a frame pointer can hold.
const MAX_COMPACT_FRAMELESS: i64 = 0xfff * STACK_ALIGN;

const FIRST_GENERAL: u8 = 19;
const LAST_GENERAL: u8 = 28;
const FIRST_FLOAT: u8 = 8;
const LAST_FLOAT: u8 = 15;

/// The numbers of the callee-saved registers that a frame holds, in order. `fp` and `lr` are not among them.
#[derive(Default)]
struct Numbers {
    general: Vec<u8>,
    float: Vec<u8>,
}

impl Numbers {
    fn of(frame: &Frame) -> Result<Self> {
        let mut numbers = Self::default();
        for &register in &frame.saved {
            match (X::from_reg(register).map(X::number), D::from_reg(register).map(D::number)) {
                (Some(number @ FIRST_GENERAL..=LAST_GENERAL), _) => numbers.general.push(number),
                (_, Some(number @ FIRST_FLOAT..=LAST_FLOAT)) => numbers.float.push(number),
                _ if register == FP.reg() || register == LR.reg() => {}
                _ => return Err(Frame::cannot_save(register, "x19 to x30 and d8 to d15")),
            }
        }
        Ok(numbers)
    }

    /// Compact unwind knows only the pairs x19 and x20, x21 and x22, and so on.
    fn in_whole_pairs(self) -> Self {
        let fill = |numbers: &[u8], first: u8, last: u8| {
            let pairs = (first..=last).step_by(2).map(|number| [number, number + 1]);
            pairs.filter(|pair| pair.iter().any(|number| numbers.contains(number))).flatten().collect()
        };
        let general = fill(&self.general, FIRST_GENERAL, LAST_GENERAL);
        Self { general, float: fill(&self.float, FIRST_FLOAT, LAST_FLOAT) }
    }
}

fn general(number: u8) -> Reg {
    X::new(number).map_or(Reg::NONE, X::reg)
}

fn float(number: u8) -> Reg {
    D::new(number).map_or(Reg::NONE, D::reg)
}

fn aligned(bytes: u64) -> i64 {
    bytes.next_multiple_of(STACK_ALIGN as u64).cast_signed()
}

/// What a frame does with `fp` and `lr`.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    Untouched,
    SavesReturnAddress,
    SavesBoth,
    /// Saves both, and points `fp` at them.
    Record,
}

impl Link {
    fn of(frame: &Frame, format: ObjectFormat, size: i64) -> Result<Self> {
        let saves = |register: X| frame.saved.contains(&register.reg());
        let is_frameless = frame.is_leaf && frame.saved.is_empty() && size <= MAX_COMPACT_FRAMELESS;
        let need = match format {
            _ if size > MAX_WITHOUT_FRAME_POINTER => Some("it takes 16 MiB or more"),
            ObjectFormat::MachO if !is_frameless => Some("Apple's systems ask for one"),
            _ => None,
        };
        let calls_probe = format == ObjectFormat::Coff && size >= PAGE;
        Ok(match () {
            () if frame.has_frame_pointer("x29", need)? => Self::Record,
            () if saves(FP) => Self::SavesBoth,
            () if saves(LR) || !frame.is_leaf || calls_probe => Self::SavesReturnAddress,
            () => Self::Untouched,
        })
    }
}

pub(super) fn plan(frame: &Frame, format: ObjectFormat) -> Result<Plan> {
    let outgoing = aligned(frame.outgoing);
    let size = outgoing + aligned(frame.locals);
    let (numbers, link) = (Numbers::of(frame)?, Link::of(frame, format, size)?);
    let (unwind, numbers) = match format {
        ObjectFormat::Coff => (Unwind::Codes, numbers),
        // A compact unwind word cannot say that the return address is signed.
        ObjectFormat::MachO if !frame.is_signed => (Unwind::Summary, numbers.in_whole_pairs()),
        _ => (Unwind::Rows, numbers),
    };
    let mut plan = Plan::new::<AArch64>(unwind, outgoing, frame.is_dynamic);
    if link == Link::Untouched && size == 0 && frame.saved.is_empty() && !frame.is_signed {
        return Ok(plan);
    }

    let is_windows = unwind == Unwind::Codes;
    if is_windows {
        plan.add(Action::OpenCodes, 0);
    }
    if frame.is_signed {
        plan.add(Action::Sign, 0);
    }
    if is_windows {
        save_upwards(&mut plan, &numbers, link)
    } else {
        save_downwards(&mut plan, &numbers, link)
    }
    // The unwinder starts from the frame pointer, so later steps need no codes, and do not spoil the packed form.
    if is_windows && link == Link::Record {
        plan.add(Action::CloseCodes, 0);
    }
    if is_windows && size >= PAGE {
        plan.add(Action::Probe(size), 0);
    }
    let parts = if link == Link::Record { [size, 0] } else { [size - size % PAGE, size % PAGE] };
    parts.into_iter().filter(|&part| part != 0).for_each(|part| plan.add(Action::Reserve, part));
    if size == 0 && frame.is_dynamic {
        plan.add(Action::Reserve, 0);
    }
    if is_windows && link != Link::Record {
        plan.add(Action::CloseCodes, 0);
    }
    Ok(plan)
}

fn push_link(plan: &mut Plan, link: Link) {
    if matches!(link, Link::SavesBoth | Link::Record) {
        plan.add(Action::Save { low: FP.reg(), high: Some(LR.reg()), offset: 0 }, STACK_ALIGN);
    }
    if link == Link::Record {
        plan.add(Action::PointFrame, 0);
    }
}

/// Pushes the registers two at a time.
fn save_downwards(plan: &mut Plan, numbers: &Numbers, link: Link) {
    push_link(plan, link);
    let lone_link = (link == Link::SavesReturnAddress).then_some(LR.reg());
    let general = Vec::from_iter(lone_link.into_iter().chain(numbers.general.iter().copied().map(general)));
    let float = Vec::from_iter(numbers.float.iter().copied().map(float));
    for pair in general.chunks(2).chain(float.chunks(2)) {
        if let Some((&low, high)) = pair.split_last() {
            plan.add(Action::Save { low, high: high.first().copied(), offset: 0 }, STACK_ALIGN);
        }
    }
}

/// The first store makes room for all the others. Windows has codes only for pairs of neighbours, and for `lr` with
/// x19, x21 and so on when that store does not move the stack pointer.
fn save_upwards(plan: &mut Plan, numbers: &Numbers, link: Link) {
    let mut stores = neighbours(&numbers.general, general);
    if link == Link::SavesReturnAddress {
        let may_pair = numbers.general.last().is_some_and(|last| (last - FIRST_GENERAL).is_multiple_of(2));
        match stores.as_mut_slice() {
            [_, .., (_, high @ None)] if may_pair => *high = Some(LR.reg()),
            _ => stores.push((LR.reg(), None)),
        }
    }
    stores.extend(neighbours(&numbers.float, float));

    let size = |high: Option<Reg>| if high.is_some() { 2 * WORD } else { WORD };
    let (total, mut offset) = (stores.iter().map(|&(_, high)| size(high)).sum::<i64>(), 0);
    for (low, high) in stores {
        plan.add(Action::Save { low, high, offset }, if offset == 0 { aligned(total.cast_unsigned()) } else { 0 });
        offset += size(high);
    }
    push_link(plan, link);
}

/// The registers, each with the next one if that is saved too.
fn neighbours(numbers: &[u8], register: fn(u8) -> Reg) -> Vec<(Reg, Option<Reg>)> {
    let pairs = numbers.chunk_by(|low, high| low + 1 == *high).flat_map(|run| run.chunks(2));
    pairs
        .filter_map(<[u8]>::split_first)
        .map(|(&low, high)| (register(low), high.first().copied().map(register)))
        .collect()
}
