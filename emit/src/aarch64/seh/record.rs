//! Cuts a function into fragments, and writes the entry and the record of each.

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;

use super::sequence::Sequence;
use super::{INSTRUCTION, packed};
use crate::unwind::seh::{Description, Tables, Word};
use crate::{Result, Symbol, error};

/// The most bytes of code that one record covers.
const MAX_FRAGMENT: u64 = 0x3_ffff * INSTRUCTION;
/// The most that the first word of a record can count, of epilogues and of words of codes.
const MAX_SHORT_COUNT: usize = 31;
const MAX_EPILOGUES: usize = 0xffff;
const MAX_CODE_WORDS: usize = 0xff;
/// The code that ends a fragment's own prologue. The codes after it describe that of the first fragment.
const END_CHAINED: u8 = 0xe5;
const NOP: u8 = 0xe3;

struct Epilogue {
    start: u64,
    sequence: Sequence,
}

/// A stretch of a function that has an entry of its own.
struct Fragment<'a> {
    code: Range<u64>,
    prologue: &'a Sequence,
    epilogues: &'a [Epilogue],
    handler: Option<Symbol>,
}

pub(super) fn encode(function: &Description<'_>, tables: &mut Tables) -> Result<()> {
    let prologue = &Sequence::prologue(function.prologue)?;
    let epilogues = (function.epilogues.iter())
        .map(|stretch| Ok(Epilogue { start: stretch.code.start, sequence: Sequence::epilogue(stretch)? }))
        .collect::<Result<Vec<_>>>()?;
    if !function.epilogues.iter().map(|each| each.code.start).chain([function.size]).all(|at| at % INSTRUCTION == 0) {
        return Err(error::invalid("the function and its epilogues must be whole numbers of instructions apart"));
    }
    // A record has one flag for both kinds of call, and `@except` sets it.
    let handler = function.handler.filter(|handler| handler.except).map(|handler| handler.symbol);
    let may_pack = handler.is_none() && !function.has_handler_data;

    let (mut start, mut rest) = (0, &epilogues[..]);
    loop {
        let (end, count) = cut(start, function.size, rest)?;
        let fragment = Fragment { code: start..end, prologue, epilogues: &rest[..count], handler };
        let unwind = match fragment.last_epilogue() {
            Some(epilogue) if fragment.code == (0..function.size) && may_pack => {
                packed::pack(function.size, prologue, epilogue)
            }
            _ => None,
        };
        tables.pdata.extend([Word::Code(start), unwind.map_or(Word::Record(tables.xdata.len() as u64), Word::Number)]);
        if unwind.is_none() {
            fragment.write(tables)?;
        }
        if end == function.size {
            return Ok(());
        }
        (start, rest) = (end, &rest[count..]);
    }
}

/// The end of the fragment at `start`, which is never within an epilogue, and how many of `epilogues` it holds.
fn cut(start: u64, size: u64, epilogues: &[Epilogue]) -> Result<(u64, usize)> {
    let limit = start + MAX_FRAGMENT;
    if size <= limit {
        return Ok((size, epilogues.len()));
    }
    let count = epilogues.iter().take_while(|each| each.start + each.sequence.extent() <= limit).count();
    let end = epilogues.get(count).map_or(limit, |next| next.start.min(limit));
    if end == start { Err(error::limit("the size of an epilogue", MAX_FRAGMENT)) } else { Ok((end, count)) }
}

impl Fragment<'_> {
    /// The only epilogue, if it ends the fragment.
    fn last_epilogue(&self) -> Option<&Sequence> {
        let [Epilogue { start, sequence }] = self.epilogues else { return None };
        (start + sequence.extent() == self.code.end).then_some(sequence)
    }

    /// Whether the header can stand for the list of epilogues.
    fn packs_epilogue(&self) -> bool {
        let (prologue, most_bytes) = (self.prologue.size(), MAX_SHORT_COUNT * 4);
        let Some(epilogue) = self.last_epilogue() else { return self.epilogues.is_empty() && self.code.start > 0 };
        match self.prologue.index_of(epilogue) {
            Some(index) => index <= MAX_SHORT_COUNT && prologue <= most_bytes,
            None => prologue <= MAX_SHORT_COUNT && prologue + epilogue.size() <= most_bytes,
        }
    }

    /// The bytes of all codes, and where among them each epilogue starts. Epilogues share what they can.
    fn codes(&self) -> (Vec<u8>, Vec<usize>) {
        let mut bytes = Vec::from_iter((self.code.start > 0).then_some(END_CHAINED));
        let (prologue_start, mut written) = (bytes.len(), HashMap::new());
        self.prologue.write(&mut bytes);
        let indexes = self.epilogues.iter().map(|Epilogue { sequence, .. }| {
            *written.entry(sequence).or_insert_with(|| match self.prologue.index_of(sequence) {
                Some(index) => prologue_start + index,
                None => {
                    sequence.write(&mut bytes);
                    bytes.len() - sequence.size()
                }
            })
        });
        let indexes = indexes.collect();
        bytes.resize(bytes.len().next_multiple_of(4), NOP);
        (bytes, indexes)
    }

    fn write(&self, tables: &mut Tables) -> Result<()> {
        let ((codes, indexes), packs_epilogue) = (self.codes(), self.packs_epilogue());
        let count = if packs_epilogue { indexes.first().copied().unwrap_or(0) } else { indexes.len() };
        let code_words = codes.len() / 4;
        if code_words > MAX_CODE_WORDS {
            return Err(error::limit("the number of bytes of a function's unwind codes", 4 * MAX_CODE_WORDS as u64));
        }
        if count > MAX_EPILOGUES {
            return Err(error::limit("the number of epilogues in 1 MiB of code", MAX_EPILOGUES as u64));
        }

        let distance = |to: u64| ((to - self.code.start) / INSTRUCTION) as usize;
        let mut word = |value: usize| tables.xdata.extend((value as u32).to_le_bytes());
        let header =
            distance(self.code.end) | usize::from(self.handler.is_some()) << 20 | usize::from(packs_epilogue) << 21;
        if count.max(code_words) <= MAX_SHORT_COUNT {
            word(header | count << 22 | code_words << 27);
        } else {
            word(header);
            word(count | code_words << 16);
        }
        if !packs_epilogue {
            self.epilogues
                .iter()
                .zip(indexes)
                .for_each(|(epilogue, index)| word(distance(epilogue.start) | index << 22));
        }
        tables.xdata.extend(codes);
        if let Some(handler) = self.handler {
            tables.refer_to(handler);
        }
        Ok(())
    }
}
