//! The packed constants that A64 and 32-bit ARM share: floating-point numbers and byte masks.

/// The low `width` bits.
pub(crate) fn low_bits(width: u32) -> u64 {
    !u64::MAX.unbounded_shl(width)
}

/// The 8-bit operand of a floating-point move, if `value` has one.
pub fn encode_float_immediate(value: f64) -> Option<i64> {
    let bits = value.to_bits();
    let field = (bits >> 56 & 0x80) | (bits >> 48 & 0x7f);
    (decode_float_immediate(field).to_bits() == bits).then_some(field.cast_signed())
}

pub(crate) fn decode_float_immediate(field: u64) -> f64 {
    let exponent_top = if field & 0x40 == 0 { 0x4000 } else { 0x3fc0 };
    f64::from_bits(((field & 0x80) << 8 | exponent_top | field & 0x3f) << 48)
}

/// One bit for each byte of `value`, if they are all 0x00 or 0xff.
pub(crate) fn encode_byte_mask(value: u64) -> Option<u64> {
    let field = (0..8).fold(0, |field, byte| field | (value >> (8 * byte) & 1) << byte);
    (decode_byte_mask(field) == value).then_some(field)
}

pub(crate) fn decode_byte_mask(field: u64) -> u64 {
    (0..8).fold(0, |value, byte| value | ((field >> byte & 1) * 0xff) << (8 * byte))
}
