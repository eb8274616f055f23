//! Remembers what recent instructions were read as. More than half of a compiler's lines repeat an earlier one.

use alloc::vec::Vec;
use core::hash::BuildHasher;

use hashbrown::DefaultHashBuilder;

use crate::isa::{Features, InstBuf};

/// How many instructions are kept. None are until this many have been read, so that a short text pays nothing.
const SLOTS: usize = 2048;

/// The text of an instruction, padded with zeros, and then its length.
type Key = [u8; 32];

/// Where an instruction belongs.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    index: usize,
    key: Key,
}

#[derive(Default)]
pub(super) struct Recent {
    slots: Vec<Option<(Key, InstBuf)>>,
    hasher: DefaultHashBuilder,
    /// The features that the instructions were read with, and how many have been read since they changed.
    features: Features,
    count: usize,
}

impl Recent {
    /// The slot for `text`, if it can have one.
    #[inline]
    pub(super) fn slot(&mut self, text: &str, features: &Features) -> Option<Slot> {
        if self.features != *features {
            (self.features, self.count) = (*features, 0);
            self.slots.clear();
        }
        self.count += 1;
        if self.count == SLOTS {
            self.slots.resize(SLOTS, None);
        }
        let mut key = Key::default();
        let [padded @ .., length] = &mut key;
        padded.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
        *length = text.len() as u8;
        Some(Slot { index: self.hasher.hash_one(text) as usize % SLOTS, key })
    }

    #[inline]
    pub(super) fn get(&self, slot: Slot) -> Option<&InstBuf> {
        self.slots.get(slot.index)?.as_ref().filter(|(key, _)| *key == slot.key).map(|(_, inst)| inst)
    }

    #[inline]
    pub(super) fn put(&mut self, slot: Slot, inst: &InstBuf) {
        if let Some(entry) = self.slots.get_mut(slot.index) {
            *entry = Some((slot.key, inst.clone()));
        }
    }
}
