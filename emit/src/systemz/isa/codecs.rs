//! The operand types of z/Architecture that take arithmetic to read or write. The `.isa` files name them after `codec`.

use alloc::string::String;
use core::fmt::Write;

use crate::isa::{Codec, Scanner};

/// A mask of four flags, of which the mnemonic sets some. The field has only the others, but an operand may repeat those.
pub(super) struct Flags {
    implied: u8,
}

impl Flags {
    pub(super) const fn besides(implied: u8) -> Self {
        Self { implied }
    }

    /// For each flag of the field, its place there and its place in the mask.
    fn places(&self) -> impl Iterator<Item = (usize, u8)> {
        (0..4).filter(|place| self.implied >> place & 1 == 0).enumerate()
    }

    fn mask(&self, field: u64) -> u64 {
        self.places().map(|(from, to)| (field >> from & 1) << to).sum()
    }
}

impl Codec for Flags {
    fn encode(&self, value: i64) -> Option<u64> {
        let mask = u64::try_from(value).ok().filter(|&mask| mask < 16)?;
        Some(self.places().map(|(to, from)| (mask >> from & 1) << to).sum())
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(self.mask(field).cast_signed())
    }

    fn print(&self, field: u64, out: &mut String) {
        _ = write!(out, "{}", self.mask(field));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        self.encode(scanner.number()?)
    }
}
