//! AArch64's part of Mach-O: its relocations and its compact unwind encoding.

use object::macho::*;

use super::isa::{Field, print_apple};
use super::modifier::*;
use super::{DWARF_FP, DWARF_LR};
use crate::architecture::{FrameSummary, MachOAddends, MachOArchitecture, MachOUnwind, Syntax};
use crate::macho::Platform;
use crate::unwind::Cfi;
use crate::{FixupKind, Modifier};

const UNWIND_FRAMELESS: u32 = 0x0200_0000;
const UNWIND_DWARF: u32 = 0x0300_0000;
const UNWIND_FRAME: u32 = 0x0400_0000;
/// A function with no frame record gives the size of its stack in 12 bits, in units of this.
const STACK_UNIT: u64 = 16;
/// The DWARF number of the first of each pair of registers, with its bit, in the order in which they must be saved.
const PAIRS: [(u16, u32); 9] =
    [(19, 0x1), (21, 0x2), (23, 0x4), (25, 0x8), (27, 0x10), (72, 0x100), (74, 0x200), (76, 0x400), (78, 0x800)];

pub(super) const MACH_O: MachOArchitecture = MachOArchitecture {
    cpu_type: CPU_TYPE_ARM64,
    cpu_subtype: |_| CPU_SUBTYPE_ARM64_ALL,
    first_release,
    syntax: Syntax::new(";"),
    print: print_apple,
    lists_private_data: true,
    relocation,
    subtractor: ARM64_RELOC_SUBTRACTOR,
    addends: MachOAddends::Apart(ARM64_RELOC_ADDEND),
    field_size: |_| 4,
    got: GOT_ENTRY,
    compact_unwind,
    unwind_in_dwarf: UNWIND_DWARF,
    unwind_tables: |_| MachOUnwind::Compact,
    data_unit: -8,
};

fn first_release(platform: Platform) -> u16 {
    match platform.0 {
        PLATFORM_MACOS => 11,
        PLATFORM_MACCATALYST | PLATFORM_IOSSIMULATOR | PLATFORM_TVOSSIMULATOR => 14,
        PLATFORM_WATCHOS => 26,
        PLATFORM_WATCHOSSIMULATOR => 7,
        PLATFORM_DRIVERKIT => 20,
        _ => 0,
    }
}

fn relocation(kind: FixupKind, modifier: Modifier, relative: bool) -> Option<u8> {
    let field = match (kind, modifier, relative) {
        (FixupKind::Field(field), ..) => Field::from_u8(field)?,
        (FixupKind::Data(4 | 8), Modifier::NONE, false) => return Some(ARM64_RELOC_UNSIGNED),
        (FixupKind::Data(4), GOT_ENTRY, true) | (FixupKind::Data(8), GOT_ENTRY, _) => {
            return Some(ARM64_RELOC_POINTER_TO_GOT);
        }
        _ => return None,
    };
    let is_offset = field == Field::Add12 || super::fields::access_size(field).is_some();
    Some(match (field, modifier) {
        (Field::Call26 | Field::Branch26, Modifier::NONE) => ARM64_RELOC_BRANCH26,
        (Field::Adrp, PAGE) => ARM64_RELOC_PAGE21,
        (Field::Adrp, GOTPAGE) => ARM64_RELOC_GOT_LOAD_PAGE21,
        (Field::Adrp, TLVPPAGE) => ARM64_RELOC_TLVP_LOAD_PAGE21,
        (_, PAGEOFF) if is_offset => ARM64_RELOC_PAGEOFF12,
        (_, GOTPAGEOFF) if is_offset => ARM64_RELOC_GOT_LOAD_PAGEOFF12,
        (_, TLVPPAGEOFF) if is_offset => ARM64_RELOC_TLVP_LOAD_PAGEOFF12,
        _ => return None,
    })
}

/// One word describes a frame record or a stack of fixed size, with pairs of registers saved right below in order.
fn compact_unwind(frame: FrameSummary<'_>) -> Option<u32> {
    if frame.tags_memory {
        return None;
    }
    let (mut steps, mut pairs) = (frame.steps, &PAIRS[..]);
    let (mut has_record, mut stack_size, mut saved) = (false, 0, 0);
    let mut lowest = None::<i64>;
    loop {
        steps = match steps {
            [] => break,
            &[&Cfi::DefCfa(DWARF_FP, _), &Cfi::Offset(DWARF_LR, lr), &Cfi::Offset(DWARF_FP, fp), ref rest @ ..] => {
                (has_record, lowest) = (true, Some(lr.checked_sub(8).filter(|&below| below == fp)?));
                rest
            }
            [Cfi::DefCfaOffset(size), rest @ ..] if stack_size == 0 => {
                stack_size = size.unsigned_abs();
                rest
            }
            &[&Cfi::Offset(first, upper), &Cfi::Offset(second, lower), ref rest @ ..] => {
                let is_below = |slot: i64, above: i64| above.checked_sub(8) == Some(slot);
                let index = pairs.iter().position(|&(known, _)| (known, known + 1) == (first, second))?;
                if !is_below(lower, upper) || lowest.is_some_and(|lowest| !is_below(upper, lowest)) {
                    return None;
                }
                (saved, pairs, lowest) = (saved | pairs[index].1, &pairs[index..], Some(lower));
                rest
            }
            _ => return None,
        };
    }
    match (has_record, stack_size / STACK_UNIT) {
        (true, _) => Some(UNWIND_FRAME | saved),
        (false, units) if stack_size <= 0xfff * STACK_UNIT => Some(UNWIND_FRAMELESS | (units as u32) << 12 | saved),
        _ => None,
    }
}
