//! The `bits` line: where an instruction's constants and fields lie.

use std::collections::BTreeMap;

use crate::scope::{MAX_NESTING, Scope};
use crate::source::{Unplaced, number};

/// For each bit of a field, lowest first, its position in the instruction.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Positions(pub Vec<u8>);

impl Positions {
    pub(crate) fn mask(&self) -> u64 {
        self.0.iter().fold(0, |mask, position| mask | 1 << position)
    }

    pub(crate) fn place(&self, field: u64) -> Unplaced<u64> {
        if field.unbounded_shr(self.0.len() as u32) != 0 {
            return Err(format!("{field} does not fit {} bits", self.0.len()));
        }
        Ok(self.0.iter().enumerate().fold(0, |word, (bit, position)| word | (field >> bit & 1) << position))
    }

    pub(crate) fn extract(&self, word: u64) -> u64 {
        self.0.iter().enumerate().fold(0, |field, (bit, position)| field | (word >> position & 1) << bit)
    }

    /// The bits grouped by how far left they rotate from the field to the instruction: `(mask, rotation)`.
    pub(crate) fn runs(&self) -> Vec<(u64, u8)> {
        let mut runs = BTreeMap::new();
        for (bit, position) in (0u8..).zip(&self.0) {
            *runs.entry(position.wrapping_sub(bit) % 64).or_insert(0) |= 1 << position;
        }
        runs.into_iter().map(|(rotation, mask)| (mask, rotation)).collect()
    }
}

enum Bit {
    Constant(bool),
    /// Written with this value, and ignored when read.
    Preferred(bool),
    Field(String, usize),
}

#[derive(Default)]
pub(crate) struct Layout {
    /// The length in bytes.
    pub size: usize,
    /// The instruction with all its fields zero.
    pub value: u64,
    /// The bits that identify it.
    pub mask: u64,
    pub fields: BTreeMap<String, Positions>,
}

impl Layout {
    pub(crate) fn parse(text: &str, scope: &Scope, sizes: &[usize]) -> Unplaced<Self> {
        let mut bits = Vec::new();
        read(text, scope, &mut bits, 0)?;
        let Some(&size) = sizes.iter().find(|&size| size * 8 == bits.len()) else {
            let lengths: Vec<String> = sizes.iter().map(|size| (size * 8).to_string()).collect();
            return Err(format!("`bits` covers {} bits, not {}", bits.len(), lengths.join(" or ")));
        };
        let mut layout = Self { size, ..Self::default() };
        let mut fields: BTreeMap<String, BTreeMap<usize, u8>> = BTreeMap::new();
        for (position, bit) in (0u8..).zip(bits.into_iter().rev()) {
            layout.mask |= u64::from(matches!(bit, Bit::Constant(_))) << position;
            match bit {
                Bit::Constant(set) | Bit::Preferred(set) => layout.value |= u64::from(set) << position,
                Bit::Field(name, index) => {
                    if fields.entry(name.clone()).or_default().insert(index, position).is_some() {
                        return Err(format!("bit {index} of `{name}` is placed twice"));
                    }
                }
            }
        }
        for (name, positions) in fields {
            if let Some(missing) = (0..positions.len()).find(|index| !positions.contains_key(index)) {
                return Err(format!("bit {missing} of `{name}` is not placed"));
            }
            layout.fields.insert(name, Positions(positions.into_values().collect()));
        }
        Ok(layout)
    }

    /// The bits that `a`, `a[7:6]` or `a+b` names. In the last, `a` is the high part.
    pub(crate) fn select(&self, text: &str) -> Unplaced<Positions> {
        let mut positions = Vec::new();
        for part in text.rsplit('+').filter(|part| !part.is_empty()) {
            positions.extend(field_bits(part, |name| self.fields.get(name).map(|field| &field.0))?);
        }
        Ok(Positions(positions))
    }
}

/// The bits that `part`, such as `a` or `a[7:6]`, names. `find` gives those of a whole field.
pub(crate) fn field_bits<'a, T>(part: &str, find: impl FnOnce(&str) -> Option<&'a Vec<T>>) -> Unplaced<&'a [T]> {
    let (name, range) = slice(part)?;
    let field = find(name).ok_or_else(|| format!("`bits` has no field `{name}`"))?;
    let bits = range.map_or(Some(&field[..]), |(high, low)| field.get(low..=high));
    bits.ok_or_else(|| format!("`{part}` is outside its field"))
}

/// Splits `name[high:low]` or `name[bit]`.
pub(crate) fn slice(text: &str) -> Unplaced<(&str, Option<(usize, usize)>)> {
    let Some((name, range)) = text.strip_suffix(']').and_then(|text| text.split_once('[')) else {
        return Ok((text, None));
    };
    let (high, low) = range.split_once(':').unwrap_or((range, range));
    Ok((name, Some((number(high)?, number(low)?))))
}

fn read(text: &str, scope: &Scope, bits: &mut Vec<Bit>, nesting: usize) -> Unplaced<()> {
    let is_binary = |digits: &str| digits.bytes().all(|digit| matches!(digit, b'0' | b'1'));
    for word in scope.expand(text)?.split_whitespace() {
        if is_binary(word) {
            bits.extend(word.bytes().map(|digit| Bit::Constant(digit == b'1')));
        } else if let Some(digits) = word.strip_prefix('~').filter(|digits| is_binary(digits)) {
            bits.extend(digits.bytes().map(|digit| Bit::Preferred(digit == b'1')));
        } else if let (Some(digits), range) = slice(word).map(|(name, range)| (name.strip_prefix("0x"), range))? {
            let value = u64::from_str_radix(digits, 16).map_err(|_| format!("`{word}` is not hexadecimal"))?;
            let (high, low) = range.unwrap_or((4 * digits.len() - 1, 0));
            if high >= 4 * digits.len() {
                return Err(format!("`{word}` is outside its number"));
            }
            bits.extend((low..=high).rev().map(|index| Bit::Constant(value.unbounded_shr(index as u32) & 1 != 0)));
        } else if let (name, Some((high, low))) = slice(word)? {
            bits.extend((low..=high).rev().map(|index| Bit::Field(name.into(), index)));
        } else if let Some((name, width)) = word.split_once(':') {
            bits.extend((0..number::<u8>(width)?).rev().map(|index| Bit::Field(name.into(), index.into())));
        } else {
            let binding = scope.get(word).filter(|_| nesting < MAX_NESTING);
            let binding = binding.ok_or_else(|| format!("`{word}` in `bits` has neither a value nor a width"))?;
            read(&binding.value, scope, bits, nesting + 1)?;
        }
    }
    Ok(())
}
