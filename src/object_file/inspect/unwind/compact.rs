//! Mach-O's compact unwind: an object's `__compact_unwind`, and the `__unwind_info` that a linker makes of it.

use alloc::vec::Vec;

use hashbrown::HashMap;

use super::{Budget, Entry, Row, Rule, bits, number};
use crate::object_file::{ObjectFile, Section, damaged};
use crate::{Error, Result};

const ENTRY_SIZE: usize = 32;
/// The most registers that a word can name.
const MAX_SAVED: usize = 20;
const REGULAR_PAGE: u64 = 2;
const COMPRESSED_PAGE: u64 = 3;

/// What a word says.
pub(super) struct Frame {
    pub(super) form: &'static str,
    pub(super) cfa: Option<Rule>,
    /// Each register, and how many slots of eight bytes below the CFA it lies.
    pub(super) saved: Vec<(u16, i64)>,
}

impl Frame {
    pub(super) const NONE: Self = Self { form: "none", cfa: None, saved: Vec::new() };
    pub(super) const IN_DWARF: Self = Self { form: "in __eh_frame", cfa: None, saved: Vec::new() };
}

/// Reads an architecture's word, with the code from its function's start on.
pub(super) type ReadWord = fn(word: u64, code: &[u8]) -> Result<Frame>;

pub(super) fn unknown_word(word: u64) -> Error {
    damaged(format_args!("{word:#010x} is no compact unwind encoding"))
}

fn entry(file: &ObjectFile<'_>, read_word: ReadWord, function: u64, size: u64, word: u64) -> Result<Entry> {
    let code = file.place(function).and_then(|place| place.section.bytes.get(place.offset as usize..));
    let Frame { form, cfa, mut saved } = read_word(word, code.unwrap_or_default())?;
    saved.sort_unstable();
    let registers = saved.into_iter().map(|(register, slot)| (register, Rule::AtCfa(-8 * slot))).collect();
    let rows = Vec::from_iter(cfa.map(|cfa| Row { offset: None, cfa, registers }));
    Ok(Entry { function, size, form, rows, ..Entry::default() })
}

pub(super) fn read_object(file: &ObjectFile<'_>, section: &Section<'_>, read_word: ReadWord) -> Result<Vec<Entry>> {
    let read = |fields: &[u8]| {
        let pointer = |offset| number(fields, offset, 8).map(|address| Some(address).filter(|&address| address != 0));
        let entry = entry(file, read_word, number(fields, 0, 8)?, number(fields, 8, 4)?, number(fields, 12, 4)?)?;
        Ok(Entry { personality: pointer(16)?, data: pointer(24)?, ..entry })
    };
    file.relocated_with_imports(section)?.chunks(ENTRY_SIZE).map(read).collect()
}

/// The linker keeps only where each run of functions with one encoding starts, in pages under an index.
pub(super) fn read_linked(
    file: &ObjectFile<'_>,
    section: &Section<'_>,
    read_word: ReadWord,
    budget: &mut Budget,
) -> Result<Vec<Entry>> {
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
        budget.spend(count as usize * MAX_SAVED)?;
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
        let entry = entry(file, read_word, address(start), size, encoding)?;
        Ok(Entry { personality: personality.map(address), data: data.get(&start).copied(), ..entry })
    };
    runs.iter().zip(ends).map(read).collect()
}
