//! Mnemonics with operands in them, such as a condition. Where the stem ends is found by trying each place.

use super::{Parser, Progress};
use crate::isa::Isa;
use crate::isa::scanner::same_word;
use crate::isa::tables::{Candidate, Style, Template};

/// More letters than any mnemonic has.
const MAX_MNEMONIC: usize = 32;

impl Isa {
    /// `mnemonic` without a mark such as `.w` at its end, and the length that the mark asks for.
    #[inline]
    pub(super) fn without_mark<'a>(&self, mnemonic: &'a [u8]) -> (&'a [u8], Option<u8>) {
        let marked = self.marks.iter().find_map(|&(mark, size)| {
            let (rest, end) = mnemonic.split_at(mnemonic.len().checked_sub(mark.len())?);
            same_word(mark.as_bytes(), end).then_some((rest, Some(size)))
        });
        marked.unwrap_or((mnemonic, None))
    }

    /// Each way to take `mnemonic` as a known one with letters added before its first point, the fewest first.
    #[inline]
    pub(super) fn readings<'a>(&self, mnemonic: &'a [u8]) -> impl Iterator<Item = (&'static [Candidate], &'a [u8])> {
        (0..=usize::from(self.longest_suffix)).filter_map(move |length| {
            let (number, suffix) = match length {
                0 => (self.mnemonics.find(self.text, mnemonic, same_word)?, &[][..]),
                _ => self.without_suffix(mnemonic, length)?,
            };
            Some((self.readings[usize::from(number)].of(self.candidates), suffix))
        })
    }

    fn without_suffix<'a>(&self, mnemonic: &'a [u8], length: usize) -> Option<(u16, &'a [u8])> {
        let (head, tail) = mnemonic.split_at(mnemonic.iter().take_while(|&&byte| byte != b'.').count());
        let (stem, suffix) = head.split_at(head.len().checked_sub(length)?);
        let mut room = [0; MAX_MNEMONIC];
        let known = room.get_mut(..stem.len() + tail.len())?;
        known.iter_mut().zip(stem.iter().chain(tail)).for_each(|(place, &byte)| *place = byte);
        Some((self.mnemonics.find(self.text, known, same_word)?, suffix))
    }
}

impl Parser<'_> {
    /// Adds the fields of the suffixes of `template`, if they are all of the letters that were added.
    #[inline]
    pub(super) fn read_suffixes(&self, template: &Template, mut progress: Progress) -> Option<Progress> {
        let (isa, mut rest) = (self.isa, self.suffix);
        for slot in isa.suffixes(template) {
            let Style::Names(set) = isa.type_of(slot).style else { return None };
            let names = isa.name_sets[usize::from(set)].names.of(isa.names).iter();
            let present = names.filter(|name| {
                rest.get(..name.text.len()).is_some_and(|start| same_word(isa.str(name.text).as_bytes(), start))
            });
            let name = present.max_by_key(|name| name.text.len())?;
            rest = &rest[name.text.len()..];
            progress.word |= isa.place(slot, name.field.into());
            progress.known |= slot.mask;
        }
        rest.is_empty().then_some(progress)
    }
}
