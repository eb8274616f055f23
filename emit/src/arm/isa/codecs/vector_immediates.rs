//! The constants of floating-point and vector instructions.

use core::fmt::Write;

use crate::isa::immediates::{
    decode_byte_mask, decode_float_immediate, encode_byte_mask, encode_float_immediate, low_bits,
};
use crate::isa::{Codec, Printer, Scanner};

/// A floating-point number in a byte.
pub(crate) struct Float {
    /// What a decoded operand has above the byte. A compiler leaves it out.
    mode: i64,
}

impl Float {
    pub(crate) const fn scalar() -> Self {
        Self { mode: 0 }
    }

    pub(crate) const fn splat() -> Self {
        Self { mode: 0xf00 }
    }
}

impl Codec for Float {
    fn encode(&self, value: i64) -> Option<u64> {
        (value & !0xff == 0 || value & !0xff == self.mode).then_some(value.cast_unsigned() & 0xff)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(self.mode | field.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        let value = decode_float_immediate(field);
        _ = match value.abs() {
            ..1.0 => write!(out, "{:.6}e-01", value * 10.0),
            ..10.0 => write!(out, "{value:.6}e+00"),
            _ => write!(out, "{:.6}e+01", value / 10.0),
        };
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        encode_float_immediate(scanner.token().parse().ok()?).map(i64::cast_unsigned)
    }
}

/// A zero that may be written `0.0`. It has no bits.
pub(crate) struct FloatZero;

impl Codec for FloatZero {
    fn print(&self, _: u64, out: &mut Printer) {
        out.push('0');
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        matches!(scanner.token().parse().map(f64::to_bits), Ok(0)).then_some(0)
    }
}

/// The number in each element of a vector, made from one byte. The field is the bits of `cmode` that the instruction
/// leaves free, and then the byte. An operand is `op`, `cmode` and the byte.
#[derive(Clone, Copy)]
pub(crate) struct Splat {
    width: u32,
    /// `op` and `cmode` when the free bits are zero.
    mode: u64,
    /// The weight in `cmode` of the lowest free bit.
    step: u64,
    /// The values that the free bits may have.
    choices: &'static [u64],
    /// The width of the elements that text gives, and the bits in which they differ from the instruction's.
    written: u32,
    flipped: u64,
    /// The bits of `mode` that a decoded operand lacks.
    omitted: u64,
}

impl Splat {
    /// For `vmov` and `vmvn`.
    pub(crate) const fn moved(width: u32, op: u64) -> Self {
        let (cmode, step, choices): (_, _, &[u64]) = match width {
            16 => (8, 2, &[0, 1]),
            32 => (0, 1, &[0, 2, 4, 6, 12, 13]),
            _ => (14, 1, &[0]),
        };
        Self { width, mode: op << 4 | cmode, step, choices, written: width, flipped: 0, omitted: 0 }
    }

    /// For `vorr` and `vbic`.
    pub(crate) const fn combined(width: u32, op: u64) -> Self {
        let moved = Self::moved(width, op);
        Self { mode: moved.mode | 1, step: 2, choices: if width == 16 { &[0, 1] } else { &[0, 1, 2, 3] }, ..moved }
    }

    /// The same, where text gives elements of `written` bits.
    pub(crate) const fn written(self, written: u32) -> Self {
        Self { written, ..self }
    }

    /// The same, where text gives the complement.
    pub(crate) const fn inverted(self) -> Self {
        Self { flipped: u64::MAX, ..self }
    }

    /// The same, where an operand has only the free bits and the byte.
    pub(crate) const fn bare(self) -> Self {
        Self { omitted: self.mode, ..self }
    }

    fn cmode(&self, choice: u64) -> u64 {
        (self.mode + choice * self.step) & 0xf
    }

    /// How far left the byte stands.
    fn shift(&self, choice: u64) -> u64 {
        match self.cmode(choice) {
            cmode @ 0..12 => (cmode >> 1 & 3) * 8,
            cmode @ (12 | 13) => (cmode - 11) * 8,
            _ => 0,
        }
    }

    fn element(&self, field: u64) -> u64 {
        let (choice, byte) = (field >> 8, field & 0xff);
        match self.cmode(choice) {
            _ if self.width == 64 => decode_byte_mask(byte),
            12 | 13 => ((byte + 1) << self.shift(choice)) - 1,
            _ => byte << self.shift(choice),
        }
    }

    fn field(&self, element: u64) -> Option<u64> {
        let byte = |choice| match self.width {
            64 => encode_byte_mask(element),
            _ => Some(element >> self.shift(choice) & 0xff),
        };
        let mut fields = self.choices.iter().filter_map(|&choice| Some(choice << 8 | byte(choice)?));
        fields.find(|&field| self.element(field) == element)
    }
}

impl Codec for Splat {
    /// A compiler leaves out the bits that the opcode implies: `op`, and the lowest of `cmode` in `vorr` and `vbic`.
    fn encode(&self, value: i64) -> Option<u64> {
        let value = u64::try_from(value).ok().filter(|value| value >> 13 == 0)?;
        let implied = self.mode & 0x11 | self.omitted;
        let choice = self.choices.iter().find(|&choice| self.mode + choice * self.step == value >> 8 | implied)?;
        Some(choice << 8 | value & 0xff)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let choice = self.choices.iter().find(|&&choice| choice == field >> 8)?;
        Some(((self.mode - self.omitted + choice * self.step) << 8 | field & 0xff).cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{:#x}", self.element(field));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let bits = (scanner.bits(self.written)? ^ self.flipped) & low_bits(self.written);
        let element = bits & low_bits(self.width);
        self.field(element).filter(|_| element * (low_bits(self.written) / low_bits(self.width)) == bits)
    }
}
