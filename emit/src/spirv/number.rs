//! Numbers as text, with no bit lost.
//!
//! LLVM prints a float with 17 digits, a half as its bits, and infinity and NaN of either width with the exponent of a
//! 32-bit float's. A NaN that is not the usual one is written as SPIRV-Tools write it: its fraction in hexadecimal,
//! with the exponent that is one too large for its type.

use alloc::string::String;
use core::fmt::{self, Write};

use super::decode::{NumberClass, NumberType};
use crate::{Result, error};

const INFINITY: &str = "0x1p+128";
const NAN: &str = "0x1.8p+128";
const DIGITS: usize = 17;

/// The layout of an IEEE 754 number.
#[derive(Clone, Copy)]
struct Format {
    fraction_bits: u32,
    bias: i64,
    sign: u64,
}

impl Format {
    fn of(number: NumberType) -> Self {
        let (fraction_bits, bias) = match number.bits {
            16 => (10, 15),
            32 => (23, 127),
            _ => (52, 1023),
        };
        Self { fraction_bits, bias, sign: 1 << (number.bits - 1) }
    }

    fn infinity(self) -> u64 {
        self.sign - (1 << self.fraction_bits)
    }

    fn nan(self) -> u64 {
        self.infinity() | 1 << (self.fraction_bits - 1)
    }

    /// The nearest number to `mantissa * 2^exponent`. The exponent past the largest gives infinity or a NaN.
    fn encode(self, mantissa: u128, exponent: i64) -> Option<u64> {
        let Some(top) = mantissa.checked_ilog2() else { return Some(0) };
        let biased = (exponent + i64::from(top) + self.bias).max(1);
        if biased > 2 * self.bias + 1 {
            return None;
        }
        let rounded = match biased - self.bias - i64::from(self.fraction_bits) - exponent {
            shift @ ..=0 => mantissa << -shift,
            shift @ 1..=126 => (mantissa + (1 << (shift - 1)) - 1 + (mantissa >> shift & 1)) >> shift,
            _ => 0,
        };
        // The mantissa's leading one makes up the exponent, and so does a carry.
        let bits = u64::try_from((((biased - 1) as u128) << self.fraction_bits) + rounded).ok()?;
        let overflowed = bits >= self.sign || bits >= self.infinity() && biased <= 2 * self.bias;
        (!overflowed).then_some(bits)
    }
}

pub(super) fn write(out: &mut String, number: NumberType, value: u64) -> fmt::Result {
    if number.class != NumberClass::Float || number.bits == 16 {
        return write!(out, "{value}");
    }
    let format = Format::of(number);
    out.push_str(if value & format.sign == 0 { "" } else { "-" });
    match value & !format.sign {
        bits if bits == format.infinity() => out.write_str(INFINITY),
        bits if bits == format.nan() => out.write_str(NAN),
        bits if bits > format.infinity() => {
            let width = format.fraction_bits.next_multiple_of(4);
            let fraction = (bits - format.infinity()) << (width - format.fraction_bits);
            let zeros = fraction.trailing_zeros() / 4;
            let digits = (width / 4 - zeros) as usize;
            write!(out, "0x1.{:0digits$x}p+{}", fraction >> (zeros * 4), format.bias + 1)
        }
        bits if number.bits == 32 => write_decimal(out, f32::from_bits(bits as u32).into()),
        bits => write_decimal(out, f64::from_bits(bits)),
    }
}

/// As C's `%.17g`.
fn write_decimal(out: &mut String, value: f64) -> fmt::Result {
    let start = out.len();
    write!(out, "{value:.*e}", DIGITS - 1)?;
    let (mantissa, exponent) = out[start..].split_once('e').ok_or(fmt::Error)?;
    let (end, exponent) = (start + mantissa.len(), exponent.parse::<i32>().map_err(|_| fmt::Error)?);
    let is_plain = (-4..DIGITS as i32).contains(&exponent);
    out.truncate(if is_plain { start } else { end });
    if is_plain {
        write!(out, "{value:.*}", (DIGITS as i32 - 1 - exponent) as usize)?;
    }
    if out[start..].contains('.') {
        out.truncate(out.trim_end_matches('0').trim_end_matches('.').len());
    }
    if is_plain { Ok(()) } else { write!(out, "e{exponent:+03}") }
}

/// The bits of a number of this type.
pub(super) fn parse(text: &str, number: NumberType) -> Result<u64> {
    let is_negative = text.starts_with('-');
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let is_float = number.class == NumberClass::Float;
    let bits = match unsigned(digits) {
        Some(bits) if !is_float || number.bits == 16 && !is_negative => integer(bits, is_negative, number),
        _ if is_float => {
            let format = Format::of(number);
            float(digits, number.bits, format).map(|bits| if is_negative { bits | format.sign } else { bits })
        }
        _ => None,
    };
    let what = if is_float { "a float" } else { "an integer" };
    bits.ok_or_else(|| {
        error::syntax(format_args!("expected {what} of {} bits, not `{}`", number.bits, text.escape_debug()))
    })
}

fn hexadecimal(text: &str) -> Option<&str> {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))
}

fn unsigned(text: &str) -> Option<u64> {
    let (digits, radix) = hexadecimal(text).map_or((text, 10), |digits| (digits, 16));
    u64::from_str_radix(digits, radix).ok().filter(|_| !digits.starts_with('+'))
}

fn integer(magnitude: u64, is_negative: bool, number: NumberType) -> Option<u64> {
    if !is_negative || magnitude == 0 {
        return number.holds(magnitude).then_some(magnitude);
    }
    let bits = magnitude.wrapping_neg() & u64::MAX >> (64 - number.bits);
    let extension = if number.class == NumberClass::Signed { number.spare_bits() } else { 0 };
    (magnitude <= 1 << (number.bits - 1)).then_some(bits | extension)
}

fn float(text: &str, bits: u32, format: Format) -> Option<u64> {
    match (text, hexadecimal(text)) {
        (INFINITY, _) => Some(format.infinity()),
        (NAN, _) => Some(format.nan()),
        (_, Some(digits)) => {
            let (mantissa, exponent) = digits.split_once(['p', 'P'])?;
            let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
            let append =
                |value: u128, digit: char| (value >> 120 == 0).then_some(value << 4 | u128::from(digit.to_digit(16)?));
            let mantissa = whole.chars().chain(fraction.chars()).try_fold(0, append).filter(|_| !whole.is_empty())?;
            format.encode(mantissa, i64::from(exponent.parse::<i32>().ok()?) - 4 * fraction.len() as i64)
        }
        _ if text.starts_with(|c: char| c.is_ascii_digit() || c == '.') => {
            let encoded = match bits {
                16 => narrow(text.parse().ok()?, format)?,
                32 => text.parse::<f32>().ok()?.to_bits().into(),
                _ => text.parse::<f64>().ok()?.to_bits(),
            };
            (encoded < format.infinity()).then_some(encoded)
        }
        _ => None,
    }
}

/// The nearest float of 16, 32 or 64 bits, unless `value` is too large for one. A NaN keeps the top of its payload.
pub fn float_bits(value: f64, bits: u32) -> Option<u64> {
    let format = Format::of(NumberType { bits, class: NumberClass::Float });
    let payload = (value.to_bits() & ((1 << 52) - 1)) >> (52 - format.fraction_bits);
    let magnitude = match value.is_finite() {
        true if bits == 64 => value.abs().to_bits(),
        true => narrow(value.abs(), format).filter(|&magnitude| magnitude < format.infinity())?,
        false => format.infinity() | payload.max(value.is_nan().into()),
    };
    Some(if value.is_sign_negative() { format.sign | magnitude } else { magnitude })
}

fn narrow(value: f64, format: Format) -> Option<u64> {
    // Zero and subnormal doubles come out a little too large here, and round to zero all the same.
    let bits = value.to_bits();
    format.encode((bits & ((1 << 52) - 1) | 1 << 52).into(), (bits >> 52) as i64 - 1075)
}
