//! The hash of the name tables. The build script includes this file, so that both sides agree.

/// A hash that is the same for either letter case.
#[inline]
pub(crate) fn hash(name: &[u8]) -> usize {
    let sum = name.iter().fold(0u64, |sum, &byte| sum.rotate_left(7) ^ u64::from(byte | 0x20));
    (sum.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 44) as usize
}
