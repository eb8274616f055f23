//! Numbers in either byte order.

/// The order of the bytes in a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endian {
    /// The lowest byte comes first.
    Little,
    /// The highest byte comes first.
    Big,
}

impl Endian {
    /// The order of the machine that runs this code.
    pub const NATIVE: Self = if cfg!(target_endian = "big") { Self::Big } else { Self::Little };

    /// Fills `field`, of at most eight bytes, with the low bytes of `value`.
    #[inline]
    #[doc(hidden)]
    pub fn write(self, field: &mut [u8], value: u64) {
        let value = match self {
            Self::Little => value,
            Self::Big => value.swap_bytes().wrapping_shr(64 - 8 * field.len().min(8) as u32),
        };
        // A copy of a fixed size needs no call.
        match field.as_mut_array() {
            Some(word) => *word = (value as u32).to_le_bytes(),
            None => field.iter_mut().zip(value.to_le_bytes()).for_each(|(slot, byte)| *slot = byte),
        }
    }

    /// The number in `field`, of at most eight bytes.
    #[inline]
    #[doc(hidden)]
    pub fn read(self, field: &[u8]) -> u64 {
        let append = |value: u64, &byte: &u8| value << 8 | u64::from(byte);
        match self {
            Self::Little => field.iter().rev().fold(0, append),
            Self::Big => field.iter().fold(0, append),
        }
    }
}
