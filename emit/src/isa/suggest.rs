//! Finds the name that a misspelt one was probably meant to be.

use alloc::vec::Vec;

use super::Isa;
use super::tables::Dictionary;

impl Isa {
    pub(super) fn nearest(&self, dictionary: &Dictionary, misspelt: &str) -> Option<&'static str> {
        nearest(dictionary.names.iter().map(|&name| self.str(name)), misspelt)
    }
}

/// The nearest name that is at most one edit away for every three letters.
pub(crate) fn nearest<'a>(names: impl Iterator<Item = &'a str>, misspelt: &str) -> Option<&'a str> {
    let limit = (misspelt.len() / 3).clamp(1, 3);
    let close = names.filter(|name| name.len().abs_diff(misspelt.len()) <= limit);
    // Each letter that the misspelt name lacks takes an edit, which is far quicker to count than the distance.
    let mut counts = [0u8; 32];
    for byte in misspelt.bytes() {
        counts[usize::from(byte % 32)] = counts[usize::from(byte % 32)].saturating_add(1);
    }
    let close = close.filter(|name| lacking(counts, name) <= limit);
    let scored = close.map(|name| (distance(name.as_bytes(), misspelt.as_bytes()), name));
    scored.filter(|&(edits, _)| edits <= limit).min_by_key(|&(edits, _)| edits).map(|(_, name)| name)
}

/// How many letters of `name` are not among those counted.
fn lacking(mut counts: [u8; 32], name: &str) -> usize {
    let is_lacking = |byte: &&u8| {
        let count = &mut counts[usize::from(*byte % 32)];
        core::mem::replace(count, count.saturating_sub(1)) == 0
    };
    name.as_bytes().iter().filter(is_lacking).count()
}

/// How many letters must be added, dropped, changed or swapped with a neighbour. Case is free.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let width = b.len() + 1;
    let mut table = Vec::with_capacity((a.len() + 1) * width);
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            let same = |back_a: usize, back_b: usize| a[i - back_a].eq_ignore_ascii_case(&b[j - back_b]);
            let at = |back_a: usize, back_b: usize| -> usize { table[(i - back_a) * width + j - back_b] };
            let edits = if i == 0 || j == 0 {
                i + j
            } else {
                let simple = (at(1, 0) + 1).min(at(0, 1) + 1).min(at(1, 1) + usize::from(!same(1, 1)));
                if i > 1 && j > 1 && same(1, 2) && same(2, 1) { simple.min(at(2, 2) + 1) } else { simple }
            };
            table.push(edits);
        }
    }
    table.pop().unwrap_or(0)
}
