//! Numbers distinct strings. They lie end to end, so that none needs an allocation of its own.

use alloc::string::String;
use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

/// Strings, numbered from 0 in order of first mention.
#[derive(Clone, Debug, Default)]
pub(crate) struct Interner {
    strings: Strings,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

#[derive(Clone, Debug, Default)]
struct Strings {
    text: String,
    ends: Vec<usize>,
}

impl Strings {
    #[inline]
    fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.text[start..self.ends[number as usize]]
    }
}

impl Interner {
    pub(crate) fn reserve(&mut self, count: usize) {
        let Self { strings, numbers, hasher } = self;
        strings.ends.reserve(count);
        numbers.reserve(count, |&number| hasher.hash_one(strings.get(number)));
    }

    /// The number of `string`. A new one gets the next.
    #[inline]
    pub(crate) fn intern(&mut self, string: &str) -> u32 {
        let Self { strings, numbers, hasher } = self;
        let rehash = |&number: &u32| hasher.hash_one(strings.get(number));
        match numbers.entry(hasher.hash_one(string), |&number| strings.get(number) == string, rehash) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(room) => {
                let number = strings.ends.len() as u32;
                strings.text.push_str(string);
                strings.ends.push(strings.text.len());
                *room.insert(number).get()
            }
        }
    }

    pub(crate) fn find(&self, string: &str) -> Option<u32> {
        self.numbers.find(self.hasher.hash_one(string), |&number| self.get(number) == string).copied()
    }

    /// The string that [`intern`](Self::intern) gave this number.
    #[inline]
    pub(crate) fn get(&self, number: u32) -> &str {
        self.strings.get(number)
    }
}
