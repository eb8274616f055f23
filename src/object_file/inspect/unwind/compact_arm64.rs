//! Mach-O's compact unwind for arm64: an object's `__compact_unwind`, and the `__unwind_info` that a linker makes of it.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::{Budget, Entry, Row, Rule, bits, number};
use crate::Result;
use crate::object_file::{ObjectFile, Section, damaged};

const ENTRY_SIZE: usize = 32;
// DWARF numbers.
const FP: u16 = 29;
const LR: u16 = 30;
const SP: u16 = 31;
/// The bit of an encoding that says that a pair is saved, and the pair's first register. They lie downwards in this order.
const PAIRS: [(u32, u16); 9] = [(0, 19), (1, 21), (2, 23), (3, 25), (4, 27), (8, 72), (9, 74), (10, 76), (11, 78)];
const REGULAR_PAGE: u64 = 2;
const COMPRESSED_PAGE: u64 = 3;

fn entry(function: u64, size: u64, encoding: u64) -> Result<Entry> {
    let (form, frame) = match bits(encoding, 24, 4) {
        0 => ("none", None),
        2 => ("frameless", Some((Rule::RegisterPlus(SP, bits(encoding, 12, 12) as i64 * 16), &[][..]))),
        3 => ("in __eh_frame", None),
        4 => ("frame", Some((Rule::RegisterPlus(FP, 16), &[LR, FP][..]))),
        _ => return Err(damaged(format_args!("{encoding:#010x} is no compact unwind encoding"))),
    };
    let row = frame.map(|(cfa, record)| {
        let pairs = PAIRS.iter().filter(|&&(bit, _)| bits(encoding, bit, 1) == 1);
        let saved = record.iter().copied().chain(pairs.flat_map(|&(_, first)| [first, first + 1]));
        let mut registers: Vec<_> = saved.zip(1..).map(|(register, slot)| (register, Rule::AtCfa(-8 * slot))).collect();
        registers.sort_unstable_by_key(|&(register, _)| register);
        Row { offset: None, cfa, registers }
    });
    Ok(Entry { function, size, form, rows: Vec::from_iter(row), ..Entry::default() })
}

pub(super) fn read_object(file: &ObjectFile<'_>, section: &Section<'_>) -> Result<Vec<Entry>> {
    let read = |fields: &[u8]| {
        let pointer = |offset| number(fields, offset, 8).map(|address| Some(address).filter(|&address| address != 0));
        let entry = entry(number(fields, 0, 8)?, number(fields, 8, 4)?, number(fields, 12, 4)?)?;
        Ok(Entry { personality: pointer(16)?, data: pointer(24)?, ..entry })
    };
    file.relocated_with_imports(section)?.chunks(ENTRY_SIZE).map(read).collect()
}

/// The linker keeps only where each run of functions with one encoding starts, in pages under an index.
pub(super) fn read_linked(file: &ObjectFile<'_>, section: &Section<'_>, budget: &mut Budget) -> Result<Vec<Entry>> {
    let (word, half) = (|at| number(section.bytes, at, 4), |at| number(section.bytes, at, 2));
    let address = |offset: u64| file.mach_header_address().unwrap_or(0).wrapping_add(offset);
    if word(0)? != 1 {
        return Err(damaged("its unwind information has an unknown version"));
    }
    let (common, common_count, personalities, index) = (word(4)?, word(8)?, word(12)?, word(20)?);
    // The index ends with an item that has no page.
    let last = index + 12 * word(24)?.saturating_sub(1);
    let data = (word(index + 8)?..word(last + 8)?).step_by(8).map(|at| Ok((word(at)?, address(word(at + 4)?))));
    let data = data.collect::<Result<HashMap<_, _>>>()?;

    let mut runs = Vec::new();
    for item in (index..last).step_by(12) {
        let (first, page) = (word(item)?, word(item + 4)?);
        let (kind, items, count) = (word(page)?, page + half(page + 4)?, half(page + 6)?);
        budget.spend(count as usize * 2 * PAIRS.len())?;
        for position in 0..count {
            runs.push(match kind {
                REGULAR_PAGE => (word(items + 8 * position)?, word(items + 8 * position + 4)?),
                COMPRESSED_PAGE => {
                    let packed = word(items + 4 * position)?;
                    let encoding = match bits(packed, 24, 8) {
                        shared if shared < common_count => common + 4 * shared,
                        own => page + half(page + 8)? + 4 * (own - common_count),
                    };
                    (first + bits(packed, 0, 24), word(encoding)?)
                }
                _ => return Err(damaged(format_args!("a page of unwind information has the kind {kind}"))),
            });
        }
    }
    let ends = runs.iter().skip(1).map(|&(start, _)| start).chain([word(last)?]);
    let read = |(&(start, encoding), end): (&(u64, u64), u64)| {
        let size = end.checked_sub(start).ok_or_else(|| damaged("its unwind information is out of order"))?;
        let personality =
            bits(encoding, 28, 2).checked_sub(1).map(|which| word(personalities + 4 * which)).transpose()?;
        let entry = entry(address(start), size, encoding)?;
        Ok(Entry { personality: personality.map(address), data: data.get(&start).copied(), ..entry })
    };
    runs.iter().zip(ends).map(read).collect()
}
