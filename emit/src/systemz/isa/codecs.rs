//! The operand types of z/Architecture that take arithmetic to read or write. The `.isa` files name them after `codec`.

use core::fmt::Write;

use crate::isa::{Codec, Printer, Scanner};

/// A number of which the field holds only some bits. The others may be written, and are dropped.
pub(super) struct SomeBits {
    kept: u64,
    max: u64,
}

impl SomeBits {
    /// A mask of four flags, of which the mnemonic sets those that are `implied`.
    pub(super) const fn flags_besides(implied: u64) -> Self {
        Self { kept: 0xf & !implied, max: 0xf }
    }

    /// The opcode of `.insn`, which is written as a whole instruction.
    pub(super) const fn opcode(kept: u64) -> Self {
        Self { kept, max: u64::MAX >> kept.leading_zeros() }
    }

    /// For each bit of the field, its place in the number and its place in the field.
    fn places(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..u64::BITS - self.kept.leading_zeros()).filter(|place| self.kept >> place & 1 != 0).zip(0..)
    }

    fn number(&self, field: u64) -> u64 {
        self.places().map(|(to, from)| (field >> from & 1) << to).sum()
    }
}

impl Codec for SomeBits {
    fn encode(&self, value: i64) -> Option<u64> {
        let number = u64::try_from(value).ok().filter(|&number| number <= self.max)?;
        Some(self.places().map(|(from, to)| (number >> from & 1) << to).sum())
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(self.number(field).cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{}", self.number(field));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        self.encode(scanner.number()?)
    }
}
