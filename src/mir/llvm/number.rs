//! The literals of floating-point numbers and of wide integers.

use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};

use crate::mir::cursor::Cursor;

/// The width of the widest integer that may have a value other than zero.
const MAX_INTEGER_BITS: u32 = 1 << 16;

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Float {
    Half,
    Brain,
    Single,
    Double,
    X87,
    Quad,
    /// PowerPC's sum of two doubles.
    DoubleDouble,
}

impl Float {
    pub(super) fn named(name: &str) -> Option<Self> {
        Some(match name {
            "half" => Self::Half,
            "bfloat" => Self::Brain,
            "float" => Self::Single,
            "double" => Self::Double,
            "x86_fp80" => Self::X87,
            "fp128" => Self::Quad,
            "ppc_fp128" => Self::DoubleDouble,
            _ => return None,
        })
    }

    pub(super) fn bits(self) -> u32 {
        match self {
            Self::Half | Self::Brain => 16,
            Self::Single => 32,
            Self::Double => 64,
            Self::X87 => 80,
            Self::Quad | Self::DoubleDouble => 128,
        }
    }

    /// Reads a literal, and gives the integer that is stored as the same bytes.
    pub(super) fn read(self, cursor: &mut Cursor<'_>, big_endian: bool) -> Result<u128> {
        let before = *cursor;
        // A format's own bits follow a letter. The narrow ones may also be written as the double of the same value.
        let (prefix, exponent_bits) = match self {
            Self::Double => return double(cursor).map(|value| value.to_bits().into()),
            Self::Single => (None, Some(8)),
            Self::Half => (Some("0xH"), Some(5)),
            Self::Brain => (Some("0xR"), Some(8)),
            Self::X87 => (Some("0xK"), None),
            Self::Quad => (Some("0xL"), None),
            Self::DoubleDouble => (Some("0xM"), None),
        };
        let bits = match (prefix.and_then(|prefix| cursor.peek_word().strip_prefix(prefix)), exponent_bits) {
            (Some(digits), _) => {
                cursor.word();
                u128::from_str_radix(digits, 16).ok().filter(|_| digits.len() == self.bits() as usize / 4)
            }
            (None, Some(exponent_bits)) => narrow(double(cursor)?, self.bits(), exponent_bits).map(u128::from),
            (None, None) => None,
        };
        let bits = bits.ok_or_else(|| before.expected("a number that its type holds exactly"))?;
        // A quad is written with its low half first. Of two doubles, the first is stored first in either byte order.
        let swapped = self == Self::Quad || self == Self::DoubleDouble && !big_endian;
        Ok(if swapped { bits.rotate_left(64) } else { bits })
    }
}

/// Reads a decimal number, or `0x` and the bits of a double.
pub(in crate::mir) fn double(cursor: &mut Cursor<'_>) -> Result<f64> {
    let before = *cursor;
    let literal = cursor.take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(&byte));
    let value = match literal.strip_prefix("0x") {
        Some(digits) => u64::from_str_radix(digits, 16).ok().map(f64::from_bits),
        None => literal.parse().ok().filter(|value: &f64| value.is_finite()),
    };
    value.ok_or_else(|| before.expected("a floating-point number"))
}

/// The bits of `value` in a narrower IEEE format, if nothing is lost. A NaN keeps its payload.
fn narrow(value: f64, width: u32, exponent_bits: u32) -> Option<u64> {
    let (bits, fraction_bits) = (value.to_bits(), width - 1 - exponent_bits);
    let (exponent, fraction) = ((bits >> 52 & 0x7ff) as i64, bits & ((1 << 52) - 1));
    let all_ones = (1i64 << exponent_bits) - 1;
    let rebiased = exponent - 1023 + all_ones / 2;
    let (exponent, fraction, extra_shift) = match exponent {
        0 if fraction == 0 => (0, 0, 0),
        0x7ff => (all_ones, fraction, 0),
        _ if rebiased >= all_ones => return None,
        _ if rebiased > 0 => (rebiased, fraction, 0),
        _ => (0, fraction | 1 << 52, (1 - rebiased) as u32),
    };
    let shift = 52 - fraction_bits + extra_shift;
    let narrowed = fraction.checked_shr(shift).filter(|narrowed| narrowed << shift == fraction)?;
    Some(bits >> 63 << (width - 1) | (exponent as u64) << fraction_bits | narrowed)
}

/// Reads a decimal integer of any width, and gives its bytes with the lowest first.
pub(super) fn wide_integer(cursor: &mut Cursor<'_>, bits: u32) -> Result<Vec<u8>> {
    let before = *cursor;
    if bits > MAX_INTEGER_BITS {
        return Err(error::limit("the width of an integer", MAX_INTEGER_BITS.into()).at_span(cursor.next_span()));
    }
    let word = cursor.word();
    let (negative, digits) = word.strip_prefix('-').map_or((false, word), |digits| (true, digits));
    let unfit = || before.expected(format_args!("a decimal number of at most {bits} bits"));
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(unfit());
    }
    let mut limbs: Vec<u64> = Vec::new();
    let width = |limbs: &[u64]| limbs.len() as u32 * 64 - limbs.last().map_or(0, |top| top.leading_zeros());
    for digit in digits.bytes() {
        let mut carry = u128::from(digit - b'0');
        for limb in &mut limbs {
            carry += u128::from(*limb) * 10;
            (*limb, carry) = (carry as u64, carry >> 64);
        }
        limbs.extend((carry > 0).then_some(carry as u64));
        if width(&limbs) > bits {
            return Err(unfit());
        }
    }
    if negative && width(&limbs) == bits && limbs.iter().map(|limb| limb.count_ones()).sum::<u32>() > 1 {
        return Err(unfit());
    }
    let mut bytes: Vec<u8> = limbs.iter().flat_map(|limb| limb.to_le_bytes()).collect();
    bytes.resize(bits.div_ceil(8) as usize, 0);
    if negative {
        let mut carry = true;
        bytes.iter_mut().for_each(|byte| (*byte, carry) = (!*byte).overflowing_add(carry.into()));
    }
    if let Some(top) = bytes.last_mut() {
        *top &= u8::MAX >> (bits.wrapping_neg() % 8);
    }
    Ok(bytes)
}
