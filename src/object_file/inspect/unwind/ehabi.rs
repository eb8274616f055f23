//! 32-bit ARM's `.ARM.exidx` and `.ARM.extab`. An entry's instructions are run, to give the row of the function's body.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use mclower_emit::error;

use super::{Budget, Entry, Row, Rule, Sections, bits, number};
use crate::Result;
use crate::object_file::{Section, damaged};

const CANNOT_UNWIND: u64 = 1;
const COMPACT_FORMS: [&str; 3] = ["compact 0", "compact 1", "compact 2"];
// DWARF numbers.
const SP: u16 = 13;
const RA_AUTH_CODE: u16 = 143;
const D0: u16 = 256;

/// Where a 31-bit distance at `address` leads.
fn follow(address: u64, word: u64) -> u64 {
    address.wrapping_add_signed((word << 33).cast_signed() >> 33)
}

pub(super) fn read(sections: &mut Sections<'_>, index: &Section<'_>, budget: &mut Budget) -> Result<Vec<Entry>> {
    let (file, mut entries) = (sections.file, Vec::new());
    for (fields, offset) in file.relocated_with_imports(index)?.chunks(8).zip((0..).step_by(8)) {
        let (address, word) = (index.base.wrapping_add(offset), number(fields, 4, 4)?);
        // A flat address need not be aligned, so a relocated word may look like anything.
        let entry = match number(index.bytes, offset + 4, 4)? {
            CANNOT_UNWIND => Entry { form: "cannot unwind", ..Entry::default() },
            _ if bits(word, 24, 8) == 0x80 => Entry {
                form: COMPACT_FORMS[0],
                rows: row(&(word as u32).to_be_bytes()[1..], budget)?,
                ..Entry::default()
            },
            _ if bits(word, 31, 1) == 1 => return Err(damaged(format_args!("{word:#010x} is no entry of an index"))),
            _ => table_entry(sections, follow(address.wrapping_add(4), word), budget)?,
        };
        entries.push(Entry { function: file.without_mode(follow(address, number(fields, 0, 4)?)), ..entry });
    }
    // An entry holds up to the next one.
    let mut next = u64::MAX;
    for entry in entries.iter_mut().rev() {
        let rest = file.place(entry.function).map_or(0, |place| place.section.size - place.offset);
        entry.size = next.checked_sub(entry.function).map_or(rest, |distance| distance.min(rest));
        next = entry.function;
    }
    Ok(entries)
}

/// The routines of GCC and LLVM all read instructions after their own address.
fn table_entry(sections: &mut Sections<'_>, address: u64, budget: &mut Budget) -> Result<Entry> {
    let file = sections.file;
    let (bytes, start) = sections.at(address)?;
    let word = |index: u64| number(bytes, start + 4 * index, 4);
    let first = word(0)?;
    let (form, personality, head, words) = match bits(first, 24, 8) {
        0x80 => (COMPACT_FORMS[0], None, 1, 1),
        kind @ (0x81 | 0x82) => (COMPACT_FORMS[kind as usize - 0x80], None, 2, 1 + bits(first, 16, 8)),
        0x83.. => return Err(error::unsupported("a reserved personality index")),
        _ => ("generic", Some(file.without_mode(follow(address, first))), 5, 2 + bits(word(1)?, 24, 8)),
    };
    let program = (0..words).map(|index| Ok((word(index)? as u32).to_be_bytes())).collect::<Result<Vec<_>>>()?;
    let (rows, data) =
        (row(&program.as_flattened()[head..], budget)?, personality.map(|_| address.wrapping_add(4 * words)));
    Ok(Entry { form, personality, data, rows, ..Entry::default() })
}

/// The unwinder's stack pointer, and what it has popped.
struct Machine {
    /// The register that it counts from, unless it came from memory.
    base: Option<u16>,
    offset: i64,
    /// The offset of each saved register, while that counts from the same base.
    saved: BTreeMap<u16, Option<i64>>,
}

impl Machine {
    fn pop(&mut self, size: i64, registers: impl IntoIterator<Item = u16>) {
        for register in registers {
            self.saved.insert(register, Some(self.offset));
            self.offset += size;
        }
    }

    fn pop_core(&mut self, set: u16) {
        self.pop(4, (0..16).filter(|register| set >> register & 1 != 0));
        if self.saved.remove(&SP).is_some() {
            self.restart(None);
        }
    }

    /// `range` holds the first register above the count less one.
    fn pop_vectors(&mut self, bank: u16, range: u8) {
        self.pop(8, (D0 + bank + u16::from(range >> 4)..).take(usize::from(range & 0xf) + 1));
    }

    fn restart(&mut self, base: Option<u16>) {
        (self.base, self.offset) = (base, 0);
        self.saved.values_mut().for_each(|offset| *offset = None);
    }
}

/// The row that `program` stands for, or none if it refuses to unwind.
fn row(program: &[u8], budget: &mut Budget) -> Result<Vec<Row>> {
    let (mut machine, mut bytes) = (Machine { base: Some(SP), offset: 0, saved: BTreeMap::new() }, program.iter());
    while let Some(&opcode) = bytes.next() {
        let mut operand = || bytes.next().copied().ok_or_else(|| damaged("an unwinding instruction is cut short"));
        let low = u16::from(opcode & 0xf);
        match opcode {
            0x00..=0x3f => machine.offset += 4 * i64::from(opcode) + 4,
            0x40..=0x7f => machine.offset -= 4 * i64::from(opcode & 0x3f) + 4,
            0x80..=0x8f => match low << 12 | u16::from(operand()?) << 4 {
                0 => return Ok(Vec::new()),
                set => machine.pop_core(set),
            },
            0x90..=0x9c | 0x9e => machine.restart(Some(low)),
            0xa0..=0xaf => machine.pop_core(((2 << (low & 7)) - 1) << 4 | (low & 8) << 11),
            0xb0 => break,
            0xb1 => machine.pop_core((operand()? & 0xf).into()),
            0xb2 => {
                machine.offset += 0x204;
                for shift in (2..32).step_by(7) {
                    let byte = operand()?;
                    machine.offset += i64::from(byte & 0x7f) << shift;
                    if byte < 0x80 {
                        break;
                    }
                }
            }
            // `fstmfdx` stores one more word.
            0xb3 | 0xb8..=0xbf => {
                machine.pop_vectors(0, if opcode == 0xb3 { operand()? } else { 0x80 | opcode & 7 });
                machine.offset += 4;
            }
            0xb4 => machine.pop(4, [RA_AUTH_CODE]),
            // It names the modifier of an authentication, and moves nothing.
            0xb5 => {}
            0xc8 => machine.pop_vectors(16, operand()?),
            0xc9 => machine.pop_vectors(0, operand()?),
            0xd0..=0xd7 => machine.pop_vectors(0, 0x80 | opcode & 7),
            _ => return Err(error::unsupported(format_args!("the unwinding instruction {opcode:#04x}"))),
        }
    }
    budget.spend(program.len() + machine.saved.len())?;
    let cfa = machine.base.map_or(Rule::Other("[stack]"), |base| Rule::RegisterPlus(base, machine.offset));
    let rule =
        |offset: Option<i64>| offset.map_or(Rule::Other("[stack]"), |offset| Rule::AtCfa(offset - machine.offset));
    let registers = machine.saved.iter().map(|(&register, &offset)| (register, rule(offset))).collect();
    Ok(alloc::vec![Row { offset: None, cfa, registers }])
}
