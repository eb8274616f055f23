//! The packed form of A64's bit masks.

use crate::isa::immediates::low_bits;

/// The `N:immr:imms` operand of a logical instruction of `width` bits (32 or 64), if `value` has one.
pub fn encode_logical_immediate(value: u64, width: u32) -> Option<i64> {
    let value = match width {
        32 => u64::from(u32::try_from(value).ok()?) * 0x1_0000_0001,
        64 => value,
        _ => return None,
    };
    if value == 0 || value == u64::MAX {
        return None;
    }
    // Rotate so that a run of ones starts at bit 0. It and the zeros at the top then make up one element.
    let rotation = (value & value.wrapping_add(1)).trailing_zeros() % 64;
    let aligned = value.rotate_right(rotation);
    let ones = aligned.trailing_ones();
    let size = ones + aligned.leading_zeros();
    if value.rotate_right(size) != value {
        return None;
    }
    let immr = rotation.wrapping_neg() & (size - 1);
    let imms = ((size * 2).wrapping_neg() | (ones - 1)) & 0x3f;
    Some(i64::from((size >> 6) << 12 | immr << 6 | imms))
}

/// The mask of `width` bits that `N:immr:imms` stands for.
pub(super) fn decode_logical_immediate(field: u64, width: u32) -> Option<u64> {
    let (n, immr, imms) = ((field >> 12) as u32 & 1, (field >> 6) as u32 & 0x3f, field as u32 & 0x3f);
    let size = 1 << (n << 6 | !imms & 0x3f).checked_ilog2()?;
    let ones = imms % size + 1;
    let repeated = || low_bits(ones) * (u64::MAX / low_bits(size));
    (ones < size).then(|| repeated().rotate_right(immr) & low_bits(width))
}
