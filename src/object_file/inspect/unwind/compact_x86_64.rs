//! The compact unwind words of x86-64.

use alloc::vec;
use alloc::vec::Vec;

use super::compact::{Frame, unknown_word};
use super::{Rule, bits, number};
use crate::Result;

// DWARF numbers.
const RBP: u16 = 6;
const RSP: u16 = 7;
const RETURN_ADDRESS: u16 = 16;
/// Those that a word can name.
const REGISTERS: [u16; 6] = [3, 12, 13, 14, 15, RBP];

pub(super) fn frame(word: u64, code: &[u8]) -> Result<Frame> {
    let size = bits(word, 16, 8);
    let (form, cfa, saved) = match bits(word, 24, 4) {
        0 => return Ok(Frame::NONE),
        1 => ("frame", Rule::RegisterPlus(RBP, 16), below_frame_pointer(word)),
        2 => ("frameless", Rule::RegisterPlus(RSP, 8 * size as i64), pushed(word)),
        // The word tells where in the code the size is.
        3 => (
            "frameless",
            Rule::RegisterPlus(RSP, (number(code, size, 4)? + 8 * bits(word, 13, 3)) as i64),
            pushed(word),
        ),
        4 => return Ok(Frame::IN_DWARF),
        _ => return Err(unknown_word(word)),
    };
    let mut saved = saved.ok_or_else(|| unknown_word(word))?;
    saved.push((RETURN_ADDRESS, 1));
    Ok(Frame { form, cfa: Some(cfa), saved })
}

fn below_frame_pointer(word: u64) -> Option<Vec<(u16, i64)>> {
    let (mut saved, lowest) = (vec![(RBP, 2)], 2 + bits(word, 16, 8) as i64);
    for index in 0..5 {
        if let Some(position) = bits(word, 3 * index, 3).checked_sub(1) {
            saved.push((*REGISTERS.get(position as usize)?, lowest - i64::from(index)));
        }
    }
    Some(saved)
}

/// The order is one number. Each digit picks among the registers that are left, from the lowest address up.
fn pushed(word: u64) -> Option<Vec<(u16, i64)>> {
    let (count, mut order, mut left) = (bits(word, 10, 3) as usize, bits(word, 0, 10) as usize, REGISTERS.to_vec());
    let last_radix = REGISTERS.len().checked_sub(count)? + 1;
    let pick = |index: usize| {
        let weight: usize = (last_radix..left.len()).product();
        let digit = order / weight;
        order %= weight;
        (digit < left.len()).then(|| (left.remove(digit), (count - index) as i64 + 1))
    };
    (0..count).map(pick).collect()
}
