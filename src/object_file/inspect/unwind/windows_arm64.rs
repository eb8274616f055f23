//! Windows ARM64's `.pdata` and `.xdata`. The packed form is expanded into the codes that it stands for.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::aarch64::seh::{Operation, describe};
use object::Object;

use super::{Budget, Entry, Sections, Sequence, bits, number};
use crate::Result;
use crate::object_file::{Section, damaged};

const END: u8 = 0xe4;
/// Ends a fragment's own codes. Those of the function that it was split from follow.
const END_CHAINED: u8 = 0xe5;
/// What a code's text weighs against a rule.
const CODE_COST: usize = 4;
/// The most that one `sub` of a packed prologue takes off the stack pointer.
const LARGEST_STEP: i64 = 4080;
/// The most that the store of a frame record can take off it.
const LARGEST_PUSH: i64 = 512;

pub(super) fn read(sections: &mut Sections<'_>, section: &Section<'_>, budget: &mut Budget) -> Result<Vec<Entry>> {
    let (image, table) = (sections.file.file.relative_address_base(), sections.file.relocated_with_imports(section)?);
    let read = |(fields, unrelocated): (&[u8], &[u8])| {
        let (function, word) = (image + number(fields, 0, 4)?, number(fields, 4, 4)?);
        // A flat address need not be aligned, so the flag is taken from the file.
        let entry = match bits(number(unrelocated, 4, 4)?, 0, 2) {
            0 => record(sections, image + word, budget)?,
            3 => return Err(damaged("a function's unwind data has the reserved flag 3")),
            _ => packed(word)?,
        };
        Ok(Entry { function, ..entry })
    };
    table.chunks(8).zip(section.bytes.chunks(8)).map(read).collect()
}

fn record(sections: &mut Sections<'_>, address: u64, budget: &mut Budget) -> Result<Entry> {
    let image = sections.file.file.relative_address_base();
    let (bytes, start) = sections.at(address)?;
    let word = |index: u64| number(bytes, start + 4 * index, 4);
    let header = word(0)?;
    if bits(header, 18, 2) != 0 {
        return Err(damaged("a function's unwind data has an unknown version"));
    }
    let (size, has_handler, has_one_epilogue) =
        (bits(header, 0, 18) * 4, bits(header, 20, 1) == 1, bits(header, 21, 1) == 1);
    let (epilogues, code_words, first_scope) = match (bits(header, 22, 5), bits(header, 27, 5)) {
        (0, 0) => (bits(word(1)?, 0, 16), bits(word(1)?, 16, 8), 2),
        (epilogues, code_words) => (epilogues, code_words, 1),
    };
    let first_code = first_scope + if has_one_epilogue { 0 } else { epilogues };
    let handler = first_code + code_words;
    let codes = bytes.get((start + 4 * first_code) as usize..(start + 4 * handler) as usize);
    let codes = codes.ok_or_else(|| damaged("an unwind table is cut short"))?;

    let (mut own, mut inherited) = read_codes(codes, 0, budget)?;
    own.reverse();
    inherited.reverse();
    let mut sequences = Vec::new();
    sequences.extend((!inherited.is_empty()).then_some(Sequence { kind: "inherited", offset: 0, codes: inherited }));
    sequences.push(Sequence { kind: "prologue", offset: 0, codes: own });
    if has_one_epilogue {
        sequences.push(last_epilogue(size, read_codes(codes, epilogues, budget)?.0)?);
    }
    for index in first_scope..first_code {
        let scope = word(index)?;
        let (codes, _) = read_codes(codes, bits(scope, 22, 10), budget)?;
        sequences.push(Sequence { kind: "epilogue", offset: bits(scope, 0, 18) * 4, codes });
    }
    let personality = has_handler.then(|| word(handler)).transpose()?;
    let personality = personality.map(|offset| image + offset);
    let data = has_handler.then(|| address + 4 * (handler + 1));
    Ok(Entry { size, form: "xdata", personality, data, sequences, ..Entry::default() })
}

/// The codes from the byte `start` up to their end: a fragment's own, and those that it inherits.
fn read_codes(codes: &[u8], start: u64, budget: &mut Budget) -> Result<(Vec<String>, Vec<String>)> {
    let (mut rest, mut list, mut own) = (codes.get(start as usize..).unwrap_or_default(), Vec::new(), None);
    loop {
        budget.spend(CODE_COST)?;
        let size = match rest {
            [] if own.is_none() => return Err(damaged("a list of unwind codes has no end")),
            [] | [END, ..] => break,
            [END_CHAINED, ..] => {
                own.get_or_insert(list.len());
                1
            }
            _ => {
                let (step, size) = Operation::read(rest)?;
                list.push(describe(step));
                size
            }
        };
        rest = rest.get(size..).unwrap_or_default();
    }
    let inherited = list.split_off(own.unwrap_or(list.len()));
    Ok((list, inherited))
}

/// An epilogue whose return is the function's last instruction.
fn last_epilogue(function_size: u64, codes: Vec<String>) -> Result<Sequence> {
    let offset = function_size.checked_sub(4 * (codes.len() as u64 + 1));
    Ok(Sequence {
        kind: "epilogue",
        offset: offset.ok_or_else(|| damaged("an epilogue is longer than its function"))?,
        codes,
    })
}

fn packed(word: u64) -> Result<Entry> {
    let (size, is_fragment, steps) = (bits(word, 2, 11) * 4, bits(word, 0, 2) == 2, packed_prologue(word)?);
    let text = |&(operation, register, offset): &(Operation, i64, i64)| operation.step(register, offset).map(describe);
    let codes = steps.iter().map(text).collect::<Result<_>>()?;
    let mut sequences =
        alloc::vec![Sequence { kind: if is_fragment { "inherited" } else { "prologue" }, offset: 0, codes }];
    if !is_fragment {
        let undone =
            steps.iter().rev().filter(|(operation, ..)| !matches!(operation, Operation::Nop | Operation::SetFp));
        sequences.push(last_epilogue(size, undone.map(text).collect::<Result<_>>()?)?);
    }
    Ok(Entry { size, form: "packed", sequences, ..Entry::default() })
}

/// The one prologue that the fields of a packed word allow: each operation with its register and its offset.
fn packed_prologue(word: u64) -> Result<Vec<(Operation, i64, i64)>> {
    use Operation::*;
    let field = |first, width| bits(word, first, width) as i64;
    let (integers, frame) = (field(16, 4), field(23, 9) * 16);
    let floats = if field(13, 3) == 0 { 0 } else { field(13, 3) + 1 };
    let (saves_lr, signs_lr, has_record) = (field(21, 2) == 1, field(21, 2) == 2, field(21, 2) >= 2);
    let integer_size = 8 * (integers + i64::from(saves_lr));
    // With no register to save, the room for the arguments counts among the locals.
    let homes_arguments = if integer_size + floats == 0 { 0 } else { field(20, 1) };
    let saved_size = (integer_size + 8 * floats + 64 * homes_arguments + 15) & !15;
    let locals = frame - saved_size;
    if integers > 10 || locals < 0 {
        return Err(damaged(format_args!("the packed unwind data {word:#010x} saves more than its frame can hold")));
    }

    let mut saves = Vec::new();
    for index in (0..integers).step_by(2) {
        let last = if saves_lr { SaveWithLr } else { Save };
        saves.push((if index + 1 < integers { SavePair } else { last }, 19 + index, 8 * index));
    }
    saves.extend((saves_lr && integers % 2 == 0).then_some((Save, 30, 8 * integers)));
    for index in (0..floats).step_by(2) {
        saves.push((if index + 1 < floats { SaveFloatPair } else { SaveFloat }, 8 + index, integer_size + 8 * index));
    }
    saves.extend((0..4 * homes_arguments).map(|_| (Nop, 0, 0)));
    // The first store makes room for all.
    match saves.first_mut() {
        Some((SaveWithLr, ..)) => saves.insert(0, (Allocate, 0, saved_size)),
        Some((operation, _, offset)) => {
            *offset = saved_size;
            *operation = match operation {
                SavePair => PushPair,
                Save => Push,
                _ => PushFloatPair,
            };
        }
        None => {}
    }

    let mut steps = Vec::from_iter(signs_lr.then_some((SignLr, 0, 0)).into_iter().chain(saves));
    if has_record && locals <= LARGEST_PUSH {
        steps.push((PushFpLr, 0, locals));
    } else {
        let parts = [locals.min(LARGEST_STEP), locals - LARGEST_STEP];
        steps.extend(parts.into_iter().filter(|&size| size > 0).map(|size| (Allocate, 0, size)));
        steps.extend(has_record.then_some((SaveFpLr, 0, 0)));
    }
    steps.extend(has_record.then_some((SetFp, 0, 0)));
    Ok(steps)
}
