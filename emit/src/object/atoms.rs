//! The pieces that Mach-O's linker cuts a section into. Each starts at a symbol, and moves as a whole.
//!
//! The distance between two labels is a number only within one atom. Between atoms it is left to the linker.

use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::Place;
use crate::{Section, Symbol};

/// Where a label lies among the atoms and the alignments of its section.
#[derive(Clone, Copy, Debug, Default)]
struct Position {
    /// How many atoms start before it.
    atoms: u32,
    /// How many alignments come before it.
    alignments: u32,
}

#[derive(Debug, Default)]
pub(super) struct Atoms {
    starts: SecondaryMap<Section, Vec<(Place, Symbol)>>,
    alignments: SecondaryMap<Section, u32>,
    labels: SecondaryMap<Symbol, Position>,
}

impl Atoms {
    pub(super) fn add_label(&mut self, symbol: Symbol, place: Place, starts_atom: bool) {
        let starts = &mut self.starts[place.section];
        if starts_atom {
            starts.push((place, symbol));
        }
        let is_before = |(start, _): &(Place, Symbol)| (start.gaps, start.offset) <= (place.gaps, place.offset);
        // Only a table that is made at the end puts labels behind the last atom.
        let atoms = if starts.last().is_none_or(is_before) { starts.len() } else { starts.partition_point(is_before) };
        self.labels[symbol] = Position { atoms: atoms as u32, alignments: self.alignments[place.section] };
    }

    pub(super) fn add_alignment(&mut self, section: Section) {
        self.alignments[section] += 1;
    }

    /// The symbol that starts the atom of `label`, unless that is the section's own start.
    pub(super) fn of_label(&self, section: Section, label: Symbol) -> Option<Symbol> {
        Some(self.starts[section][self.labels[label].atoms.checked_sub(1)? as usize].1)
    }

    /// Like [`of_label`](Self::of_label), for the last atom whose start `is_before` some byte.
    pub(super) fn of_byte(&self, section: Section, is_before: impl Fn(Place) -> bool) -> Option<Symbol> {
        let starts = &self.starts[section];
        Some(starts[starts.partition_point(|&(start, _)| is_before(start)).checked_sub(1)?].1)
    }

    /// Whether the byte at `place` lies in the atom of `label`, which is in the same section.
    #[inline]
    pub(super) fn holds(&self, label: Symbol, place: Place) -> bool {
        let is_before = |(start, _): &(Place, Symbol)| (start.gaps, start.offset) <= (place.gaps, place.offset);
        let (earlier, later) = self.starts[place.section].split_at(self.labels[label].atoms as usize);
        earlier.last().is_none_or(is_before) && !later.first().is_some_and(is_before)
    }

    /// Whether two labels of one section share an atom.
    pub(super) fn are_joined(&self, first: Symbol, second: Symbol) -> bool {
        self.labels[first].atoms == self.labels[second].atoms
    }

    /// Whether no alignment lies between two labels of one section. LLVM takes their distance as known once both are
    /// defined, even across atoms.
    pub(super) fn are_adjacent(&self, first: Symbol, second: Symbol) -> bool {
        self.labels[first].alignments == self.labels[second].alignments
    }
}
