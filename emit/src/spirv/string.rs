//! Strings as words: UTF-8, the first byte lowest, with zeros up to the end of a word.

use alloc::vec::Vec;

use crate::{Result, error};

/// The words of a string operand.
pub fn string_words(text: &str) -> Result<impl Iterator<Item = u32>> {
    if text.contains('\0') {
        return Err(error::invalid("a SPIR-V string cannot hold a NUL"));
    }
    let (whole, rest) = text.as_bytes().as_chunks();
    let last = rest.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    Ok(whole.iter().map(|&bytes| u32::from_le_bytes(bytes)).chain([last]))
}

/// The string at the start of `words`, and how many of them it takes. The text lies in `buffer`.
pub fn read_string<'a>(words: &[u32], buffer: &'a mut Vec<u8>) -> Result<(&'a str, usize)> {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes());
    buffer.clear();
    buffer.extend(bytes.take_while(|&byte| byte != 0));
    let count = buffer.len() / 4 + 1;
    let last = words.get(count - 1).ok_or_else(|| error::invalid("a string has no NUL at its end"))?;
    if last >> (buffer.len() % 4 * 8) != 0 {
        return Err(error::invalid("a string is padded with bytes other than zero"));
    }
    Ok((str::from_utf8(buffer).map_err(|_| error::invalid("a string is not UTF-8"))?, count))
}
