//! Changes to text that keep it readable, so that most inputs get past the lexer.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use libfuzzer_sys::fuzzer_mutate;

/// Changes a number, a word or a line of the `size` bytes in `buffer`, or lets libFuzzer change bytes. Gives the new size.
pub fn mutate_text(buffer: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    match change(&buffer[..size], &mut Dice::new(seed)) {
        Some(text) if text.len() <= max_size => {
            buffer[..text.len()].copy_from_slice(&text);
            text.len()
        }
        _ => fuzzer_mutate(buffer, size, max_size),
    }
}

fn change(text: &[u8], dice: &mut Dice) -> Option<Vec<u8>> {
    let in_word = |byte: u8| byte.is_ascii_alphanumeric() || b"_.$%@".contains(&byte);
    let in_operand = |byte| !b",\n".contains(&byte);
    let (old, new) = match dice.below(8) {
        0 | 1 => (dice.run(text, |byte| byte.is_ascii_digit())?, boundary(dice).into_bytes()),
        2 | 3 => (dice.run(text, in_word)?, text[dice.run(text, in_word)?].to_vec()),
        4 => (dice.run(text, in_operand)?, text[dice.run(text, in_operand)?].to_vec()),
        5 => {
            let [old, new] = [(); 2].map(|()| dice.run(text, |byte| byte != b'\n'));
            (old?, if dice.below(3) == 0 { Vec::new() } else { text[new?].to_vec() })
        }
        _ => return None,
    };
    Some([&text[..old.start], &new, &text[old.end..]].concat())
}

/// A number at or next to a power of two, where fields and integer types end.
fn boundary(dice: &mut Dice) -> String {
    let bits = [dice.below(8), dice.below(65), 8 << dice.below(4), (8 << dice.below(4)) - 1][dice.below(4)];
    let number = (1_i128 << bits) + [-8, -1, -1, 0, 0, 1][dice.below(6)];
    if dice.below(5) == 0 { -number } else { number }.to_string()
}

struct Dice(DefaultHasher);

impl Dice {
    fn new(seed: u32) -> Self {
        let mut hasher = DefaultHasher::new();
        seed.hash(&mut hasher);
        Self(hasher)
    }

    fn below(&mut self, bound: usize) -> usize {
        bound.hash(&mut self.0);
        self.0.finish() as usize % bound.max(1)
    }

    /// Some whole run of bytes that belong.
    fn run(&mut self, text: &[u8], belongs: impl Fn(u8) -> bool) -> Option<Range<usize>> {
        let inside = (self.below(text.len())..text.len()).find(|&at| belongs(text[at]))?;
        let before = text[..inside].iter().rev().take_while(|&&byte| belongs(byte)).count();
        let after = text[inside..].iter().take_while(|&&byte| belongs(byte)).count();
        Some(inside - before..inside + after)
    }
}
