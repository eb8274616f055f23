//! DWARF's variable-length numbers.

use alloc::vec::Vec;

/// Appends `value` in at least `min_size` bytes. An unsigned number is passed as its non-negative `i128`.
fn write(out: &mut Vec<u8>, mut value: i128, signed: bool, min_size: usize) {
    for size in 1.. {
        let low = (value & 0x7f) as u8;
        value >>= 7;
        let sign_fill = if signed && low & 0x40 != 0 { -1 } else { 0 };
        if value == sign_fill && size >= min_size {
            return out.push(low);
        }
        out.push(low | 0x80);
    }
}

/// Appends an unsigned number.
#[inline]
pub(crate) fn write_unsigned(out: &mut Vec<u8>, value: u64) {
    if value < 0x80 { out.push(value as u8) } else { write(out, value.into(), false, 1) }
}

/// Appends a signed number.
pub fn write_signed(out: &mut Vec<u8>, value: i64) {
    write(out, value.into(), true, 1);
}

/// Appends a number, padded to at least `min_size` bytes.
pub(crate) fn write_padded(out: &mut Vec<u8>, value: i64, signed: bool, min_size: usize) {
    write(out, if signed { value.into() } else { value.cast_unsigned().into() }, signed, min_size);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_examples_of_the_dwarf_standard() {
        let mut out = Vec::new();
        [2, 127, 128, 12857].into_iter().for_each(|value| write_unsigned(&mut out, value));
        assert_eq!(out, [2, 127, 0x80, 1, 0xb9, 100]);
        out.clear();
        [2, -2, 127, -127, -128].into_iter().for_each(|value| write_signed(&mut out, value));
        assert_eq!(out, [2, 0x7e, 0xff, 0, 0x81, 0x7f, 0x80, 0x7f]);
    }

    #[test]
    fn padding_keeps_the_value() {
        let mut out = Vec::new();
        write_padded(&mut out, 1, false, 3);
        write_padded(&mut out, -1, true, 2);
        assert_eq!(out, [0x81, 0x80, 0, 0xff, 0x7f]);
    }
}
