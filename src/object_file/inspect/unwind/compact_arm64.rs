//! The compact unwind words of arm64.

use alloc::vec::Vec;

use super::compact::{Frame, unknown_word};
use super::{Rule, bits};
use crate::Result;

// DWARF numbers.
const FP: u16 = 29;
const LR: u16 = 30;
const SP: u16 = 31;
/// The bit of a word that says that a pair is saved, and the pair's first register. They lie downwards in this order.
const PAIRS: [(u32, u16); 9] = [(0, 19), (1, 21), (2, 23), (3, 25), (4, 27), (8, 72), (9, 74), (10, 76), (11, 78)];

pub(super) fn frame(word: u64, _code: &[u8]) -> Result<Frame> {
    let (form, cfa, record) = match bits(word, 24, 4) {
        0 => return Ok(Frame::NONE),
        2 => ("frameless", Rule::RegisterPlus(SP, bits(word, 12, 12) as i64 * 16), &[][..]),
        3 => return Ok(Frame::IN_DWARF),
        4 => ("frame", Rule::RegisterPlus(FP, 16), &[LR, FP][..]),
        _ => return Err(unknown_word(word)),
    };
    let pairs = PAIRS.iter().filter(|&&(bit, _)| bits(word, bit, 1) == 1);
    let saved = record.iter().copied().chain(pairs.flat_map(|&(_, first)| [first, first + 1]));
    Ok(Frame { form, cfa: Some(cfa), saved: saved.zip(1..).collect::<Vec<_>>() })
}
