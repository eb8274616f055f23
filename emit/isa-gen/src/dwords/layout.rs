//! The `bits` line of up to five dwords, and views of its fields.

use std::collections::HashMap;

use crate::bits::{field_bits, slice};
use crate::scope::{MAX_NESTING, Scope};
use crate::source::{Unplaced, number};

pub(super) const MAX_DWORDS: usize = 5;

/// One bit for each of an instruction's.
pub(super) type Dwords = [u32; MAX_DWORDS];

/// Bits that move together between a field and one dword.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Run {
    pub dword: usize,
    pub mask: u32,
    /// How far left they rotate on their way from the field.
    pub rotation: u32,
}

/// Some bits of an instruction, gathered into a field.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct View {
    pub runs: Vec<Run>,
    pub width: u32,
    /// The bits of the field that may be set.
    pub allowed: u32,
}

impl View {
    /// Adds a bit above the others.
    fn push(&mut self, position: Option<u32>, allowed: bool) -> Unplaced<()> {
        if self.width == 32 {
            return Err("a view has at most 32 bits".into());
        }
        if let Some(position) = position {
            let (dword, rotation) = (position as usize / 32, position.wrapping_sub(self.width) % 32);
            match self.runs.iter_mut().find(|run| run.dword == dword && run.rotation == rotation) {
                Some(run) => run.mask |= 1 << (position % 32),
                None => self.runs.push(Run { dword, mask: 1 << (position % 32), rotation }),
            }
        }
        self.allowed |= u32::from(allowed) << self.width;
        self.width += 1;
        Ok(())
    }

    /// Sets all its bits in `dwords`, and says whether one was set already.
    pub(super) fn mark(&self, dwords: &mut Dwords) -> bool {
        let overlaps = self.runs.iter().any(|run| dwords[run.dword] & run.mask != 0);
        self.runs.iter().for_each(|run| dwords[run.dword] |= run.mask);
        overlaps
    }

    pub(super) fn place(&self, field: u64, dwords: &mut Dwords) -> Unplaced<()> {
        if field & !u64::from(self.allowed) != 0 {
            return Err(format!("{field:#x} does not fit {} bits", self.width));
        }
        for run in &self.runs {
            dwords[run.dword] = dwords[run.dword] & !run.mask | (field as u32).rotate_left(run.rotation) & run.mask;
        }
        Ok(())
    }
}

#[derive(Default)]
pub(super) struct Layout {
    pub dwords: usize,
    pub constants: Dwords,
    /// The constants that the decoder ignores.
    pub ignored: Dwords,
    /// For each field, the position of each of its bits, lowest first.
    fields: HashMap<String, Vec<Option<u32>>>,
}

/// Appends a `bits` line with the values of the variables that stand in it as bare words.
pub(super) fn resolve(text: &str, scope: &Scope, out: &mut String, nesting: usize) -> Unplaced<()> {
    for word in scope.expand(text)?.split(' ') {
        if word.starts_with(|c: char| c.is_ascii_alphabetic()) && !word.ends_with(']') && !word.contains(':') {
            let binding = scope.get(word).filter(|_| nesting < MAX_NESTING);
            let binding = binding.ok_or_else(|| format!("`{word}` in `bits` has neither a value nor a width"))?;
            resolve(&binding.value, scope, out, nesting + 1)?;
        } else {
            out.push_str(word);
            out.push(' ');
        }
    }
    Ok(())
}

impl Layout {
    pub(super) fn parse(text: &str) -> Unplaced<Self> {
        let mut layout = Self::default();
        for dword in text.split('|') {
            if layout.dwords == MAX_DWORDS {
                return Err(format!("`bits` has more than {MAX_DWORDS} dwords"));
            }
            let mut count = 0;
            for word in dword.split_whitespace().rev() {
                layout.add(word, &mut count)?;
            }
            if count != 32 {
                return Err(format!("`{}` covers {count} bits, not 32", dword.trim()));
            }
            layout.dwords += 1;
        }
        Ok(layout)
    }

    /// Adds `word` above the `count` bits that the last dword has so far.
    fn add(&mut self, word: &str, count: &mut u32) -> Unplaced<()> {
        let digits = word.trim_start_matches('~');
        if digits.bytes().all(|digit| matches!(digit, b'0' | b'1')) {
            for digit in digits.bytes().rev() {
                self.constants[self.dwords] |= u32::from(digit == b'1').unbounded_shl(*count);
                self.ignored[self.dwords] |= u32::from(digits != word).unbounded_shl(*count);
                *count += 1;
            }
            return Ok(());
        }
        let (name, indices) = match (slice(word)?, word.split_once(':')) {
            ((name, Some((high, low))), _) => (name, low..high + 1),
            (_, Some((name, width))) => (name, 0..number::<u8>(width)?.into()),
            _ => return Err(format!("`{word}` in `bits` is neither binary nor a field")),
        };
        let field = self.fields.entry(name.into()).or_default();
        field.resize(field.len().max(indices.end), None);
        for index in indices {
            if field[index].replace(32 * self.dwords as u32 + *count).is_some() {
                return Err(format!("bit {index} of `{name}` is placed twice"));
            }
            *count += 1;
        }
        Ok(())
    }

    pub(super) fn has_field(&self, name: &str) -> bool {
        self.fields.contains_key(name)
    }

    /// The view `a+b[3:1]+_`, whose first part is highest. A bit that `bits` does not place must be zero.
    pub(super) fn view(&self, text: &str) -> Unplaced<View> {
        let mut view = View::default();
        for part in text.rsplit('+').filter(|part| !part.is_empty()) {
            if let Some(count) = part.strip_prefix(['_', '*']) {
                for _ in 0..if count.is_empty() { 1 } else { number(count)? } {
                    view.push(None, part.starts_with('*'))?;
                }
                continue;
            }
            for &position in field_bits(part, |name| self.fields.get(name))? {
                view.push(position, position.is_some())?;
            }
        }
        Ok(view)
    }
}
