//! Win64's `.pdata` and `.xdata`.

use alloc::vec::Vec;

use mclower_emit::error;
use mclower_emit::x86_64::seh::{Operation, describe};
use object::Object;

use super::{Budget, Entry, Sections, Sequence, bits, number};
use crate::Result;
use crate::object_file::{Section, damaged};

const ENTRY_SIZE: usize = 12;
const HAS_HANDLER: u64 = 3;
/// The record ends with the entry of the code that this was split from.
const IS_CHAINED: u64 = 4;
/// Windows follows no more links.
const MAX_CHAIN: usize = 32;
const EPILOGUE: u8 = 6;
/// What a slot's text weighs against a rule.
const SLOT_COST: usize = 4;

pub(super) fn read(sections: &mut Sections<'_>, section: &Section<'_>, budget: &mut Budget) -> Result<Vec<Entry>> {
    let (image, table) = (sections.file.file.relative_address_base(), sections.file.relocated_with_imports(section)?);
    let read = |fields: &[u8]| {
        let (start, end) = (number(fields, 0, 4)?, number(fields, 4, 4)?);
        let size = end.checked_sub(start).ok_or_else(|| damaged("a function ends before it starts"))?;
        let mut entry = Entry { function: image + start, size, form: "xdata", ..Entry::default() };
        let mut address = image + number(fields, 8, 4)?;
        for link in 0..=MAX_CHAIN {
            match record(sections, address, link == 0, &mut entry, budget)? {
                Some(next) => address = next,
                None => return Ok(entry),
            }
        }
        Err(damaged("a chain of unwind records has no end"))
    };
    table.chunks(ENTRY_SIZE).map(read).collect()
}

/// Adds what a record says to `entry`, and gives the address of the next in its chain.
fn record(
    sections: &mut Sections<'_>,
    address: u64,
    is_own: bool,
    entry: &mut Entry,
    budget: &mut Budget,
) -> Result<Option<u64>> {
    let image = sections.file.file.relative_address_base();
    let (bytes, start) = sections.at(address)?;
    let header = number(bytes, start, 4)?;
    let (flags, count, frame) = (bits(header, 3, 5), bits(header, 16, 8), bits(header, 24, 8) as u8);
    budget.spend(SLOT_COST * (count as usize + 1))?;
    let slots = bytes.get(start as usize + 4..).and_then(|rest| rest.get(..2 * count as usize));
    let slots = slots.ok_or_else(|| damaged("an unwind table is cut short"))?;
    let listed = match bits(header, 0, 3) {
        1 => 0,
        2 => slots.as_chunks().0.iter().take_while(|[_, code]| code & 0xf == EPILOGUE).count(),
        3 => return Err(error::unsupported("version 3 of Win64's unwind data")),
        _ => return Err(damaged("a function's unwind data has an unknown version")),
    };
    let ((epilogues, mut rest), mut codes) = (slots.split_at(2 * listed), Vec::new());
    while !rest.is_empty() {
        let (step, size) = Operation::read(rest, frame)?;
        codes.push(describe(step));
        rest = rest.get(size..).unwrap_or_default();
    }
    codes.reverse();
    entry.sequences.insert(0, Sequence { kind: if is_own { "prologue" } else { "inherited" }, offset: 0, codes });
    for distance in distances(epilogues).rev().filter(|_| is_own) {
        let offset = entry.size.checked_sub(distance).ok_or_else(|| damaged("an epilogue lies before its function"))?;
        entry.sequences.push(Sequence { kind: "epilogue", offset, codes: Vec::new() });
    }

    let after = 4 + 2 * count.next_multiple_of(2);
    if flags & IS_CHAINED != 0 {
        return Ok(Some(image + number(bytes, start + after + 8, 4)?));
    }
    if flags & HAS_HANDLER != 0 {
        (entry.personality, entry.data) = (Some(image + number(bytes, start + after, 4)?), Some(address + after + 4));
    }
    Ok(None)
}

/// How far from the function's end the pops of each epilogue start. The first slot has their size.
fn distances(slots: &[u8]) -> impl DoubleEndedIterator<Item = u64> {
    let distance = |(index, &[low, code]): (usize, &[u8; 2])| match index {
        0 => u64::from(low) * u64::from(code >> 4 & 1),
        _ => u64::from(low) | u64::from(code >> 4) << 8,
    };
    slots.as_chunks().0.iter().enumerate().map(distance).filter(|&distance| distance != 0)
}
