//! Alignments, which are always powers of two.

use crate::{Result, error};

/// A power of two from 1 byte to 4 GiB.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Align(u8);

impl Align {
    /// No alignment.
    pub const BYTE: Self = Self(0);
    const MAX_LOG2: u8 = 32;

    /// An alignment of this many bytes.
    pub fn new(bytes: u64) -> Result<Self> {
        if bytes.is_power_of_two() && bytes <= 1 << Self::MAX_LOG2 {
            Ok(Self::of(bytes))
        } else {
            Err(error::out_of_range("an alignment", bytes, "a power of two from 1 to 2^32"))
        }
    }

    /// The natural alignment of a value of `size` bytes: the largest power of two that divides it.
    pub const fn of(size: u64) -> Self {
        let log2 = if size == 0 { 0 } else { size.trailing_zeros() as u8 };
        Self(if log2 > Self::MAX_LOG2 { Self::MAX_LOG2 } else { log2 })
    }

    /// The alignment in bytes.
    pub const fn bytes(self) -> u64 {
        1 << self.0
    }

    /// The number of low address bits that are zero.
    pub const fn log2(self) -> u8 {
        self.0
    }

    /// How many bytes take `offset` to the next boundary.
    pub const fn padding(self, offset: u64) -> u64 {
        offset.wrapping_neg() & (self.bytes() - 1)
    }
}
