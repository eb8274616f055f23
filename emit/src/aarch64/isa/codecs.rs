//! The operand types of A64 that take arithmetic to read or write. The `.isa` files name them after `codec`.

use core::fmt::Write;

use super::immediates::{decode_logical_immediate, encode_logical_immediate};
use crate::isa::immediates::{
    decode_byte_mask, decode_float_immediate, encode_byte_mask, encode_float_immediate, low_bits,
};
use crate::isa::{Codec, Printer, Scanner};

fn print_signed(value: u64, width: u32, out: &mut Printer) {
    out.number((value << (64 - width)).cast_signed() >> (64 - width));
}

/// A distance back to an earlier instruction, whose field holds it without its sign.
pub(super) struct Backward;

impl Codec for Backward {
    fn encode(&self, value: i64) -> Option<u64> {
        u16::try_from(value.checked_neg()?).ok().map(u64::from)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(-field.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        out.number(-4 * field.cast_signed());
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        scanner.number().filter(|bytes| bytes % 4 == 0).and_then(|bytes| self.encode(bytes / 4))
    }
}

/// The mask of a logical instruction.
pub(super) struct Bitmask {
    width: u32,
    /// The bits in which the text differs from the mask.
    flipped: u64,
}

impl Bitmask {
    pub(super) const fn plain(width: u32) -> Self {
        Self { width, flipped: 0 }
    }

    /// For `bic` and its like, which are `and` with the complement.
    pub(super) const fn inverted(width: u32) -> Self {
        Self { width, flipped: u64::MAX >> (64 - width) }
    }
}

impl Codec for Bitmask {
    fn decode(&self, field: u64) -> Option<i64> {
        decode_logical_immediate(field, self.width).map(|_| field.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{:#x}", decode_logical_immediate(field, self.width).unwrap_or_default() ^ self.flipped);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        encode_logical_immediate(scanner.bits(self.width)? ^ self.flipped, self.width).map(i64::cast_unsigned)
    }
}

/// The instructions that `mov` with a number can stand for, in the order of preference.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Halfword { inverted: bool, index: u32 },
    Bitmask,
}

impl Move {
    fn choose(value: u64, width: u32) -> Self {
        let halfword = |inverted| {
            let bits = if inverted { !value & low_bits(width) } else { value };
            let index = bits.trailing_zeros() % 64 / 16;
            (bits >> (16 * index) <= 0xffff).then_some(Self::Halfword { inverted, index })
        };
        halfword(false).or_else(|| halfword(true)).unwrap_or(Self::Bitmask)
    }
}

/// The number that `orr` from the zero register makes, where `mov` would choose that.
pub(super) struct MovedBitmask(pub u32);

impl Codec for MovedBitmask {
    fn decode(&self, field: u64) -> Option<i64> {
        let value = decode_logical_immediate(field, self.0)?;
        (Move::choose(value, self.0) == Move::Bitmask).then_some(value.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_signed(decode_logical_immediate(field, self.0).unwrap_or_default(), self.0, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        Bitmask::plain(self.0).parse(scanner).filter(|&field| self.decode(field).is_some())
    }
}

/// The number that `movz` or `movn` makes, where `mov` would choose that. The field is the halfword, then its index.
pub(super) struct MovedHalfword {
    width: u32,
    inverted: bool,
}

impl MovedHalfword {
    pub(super) const fn plain(width: u32) -> Self {
        Self { width, inverted: false }
    }

    pub(super) const fn inverted(width: u32) -> Self {
        Self { width, inverted: true }
    }

    fn flip(&self, value: u64) -> u64 {
        if self.inverted { !value & low_bits(self.width) } else { value }
    }

    fn value(&self, field: u64) -> u64 {
        let halfwords = u64::from(self.width / 16);
        self.flip((field / halfwords) << (field % halfwords * 16))
    }

    fn field(&self, value: u64) -> Option<u64> {
        let Move::Halfword { inverted, index } = Move::choose(value, self.width) else { return None };
        let field = || (self.flip(value) >> (16 * index)) * u64::from(self.width / 16) + u64::from(index);
        (inverted == self.inverted).then(field)
    }
}

impl Codec for MovedHalfword {
    fn decode(&self, field: u64) -> Option<i64> {
        let value = self.value(field);
        (self.field(value) == Some(field)).then_some(value.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_signed(self.value(field), self.width, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        self.field(scanner.bits(self.width)?)
    }
}

/// The ways to write `immr:imms` for a register of this many bits.
#[derive(Clone, Copy)]
pub(super) enum Bitfield {
    /// `lsb, #width` of the destination.
    Inserted(u64),
    /// `lsb, #width` of the source.
    Extracted(u64),
    /// The distance of `lsl`.
    ShiftedLeft(u64),
}

impl Bitfield {
    fn size(self) -> u64 {
        let (Self::Inserted(size) | Self::Extracted(size) | Self::ShiftedLeft(size)) = self;
        size
    }

    fn lsb_and_width(self, field: u64) -> Option<(u64, u64)> {
        let (immr, imms) = (field / self.size(), field % self.size());
        match self {
            Self::Inserted(size) => (imms < immr).then(|| (size - immr, imms + 1)),
            Self::Extracted(_) => (imms >= immr).then(|| (immr, imms - immr + 1)),
            Self::ShiftedLeft(size) => (imms + 1 == immr).then(|| (size - immr, imms + 1)),
        }
    }
}

impl Codec for Bitfield {
    fn decode(&self, field: u64) -> Option<i64> {
        self.lsb_and_width(field).map(|_| field.cast_signed())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        let (lsb, width) = self.lsb_and_width(field).unwrap_or_default();
        _ = if let Self::ShiftedLeft(_) = self { write!(out, "{lsb}") } else { write!(out, "{lsb}, #{width}") };
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let size = self.size();
        let lsb = u64::try_from(scanner.number()?).ok().filter(|&lsb| lsb < size)?;
        let width = match self {
            Self::ShiftedLeft(_) => size - lsb,
            _ if scanner.literal(b", #") => u64::try_from(scanner.number()?).ok()?,
            _ => return None,
        };
        (1..=size - lsb).contains(&width).then(|| match self {
            Self::Extracted(_) => lsb * size + lsb + width - 1,
            _ => (size - lsb) % size * size + width - 1,
        })
    }
}

/// The immediate of `fmov`. In hexadecimal, text gives the field itself.
pub(super) struct Float;

impl Codec for Float {
    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{:.8}", decode_float_immediate(field));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let token = scanner.token();
        match token.strip_prefix("0x").or_else(|| token.strip_prefix("0X")) {
            Some(digits) => u8::from_str_radix(digits, 16).ok().map(u64::from),
            None => encode_float_immediate(token.parse().ok()?).map(i64::cast_unsigned),
        }
    }
}

/// The zero that a comparison is made with. It has no bits.
pub(super) struct FloatZero;

impl Codec for FloatZero {
    fn print(&self, _: u64, out: &mut Printer) {
        out.push_str("0.0");
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        scanner.token().parse().ok().map(f64::to_bits).filter(|&bits| bits == 0)
    }
}

/// The 64-bit immediate of `movi`.
pub(super) struct ByteMask;

impl Codec for ByteMask {
    fn print(&self, field: u64, out: &mut Printer) {
        _ = if field == 0 { write!(out, "{:016}", 0) } else { write!(out, "{:#016x}", decode_byte_mask(field)) };
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        // Zero is printed as sixteen digits, which is no plain number.
        if scanner.literal(b"0000000000000000") { Some(0) } else { encode_byte_mask(scanner.bits(64)?) }
    }
}

/// A system register by its numbers, as in `S3_3_C13_C0_2`.
pub(super) struct SystemRegister;

impl SystemRegister {
    /// For each part, its letter and its width.
    const PARTS: [(&str, u32); 5] = [("S", 2), ("", 3), ("C", 4), ("C", 4), ("", 3)];
}

impl Codec for SystemRegister {
    fn print(&self, field: u64, out: &mut Printer) {
        let mut below = 16;
        for (letter, width) in Self::PARTS {
            below -= width;
            _ = write!(out, "{letter}{}{}", field >> below & low_bits(width), if below == 0 { "" } else { "_" });
        }
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let mut parts = scanner.token().split('_');
        let field = Self::PARTS.iter().try_fold(0, |field, &(letter, width)| {
            let (prefix, digits) = parts.next()?.split_at_checked(letter.len())?;
            let number = digits.parse().ok().filter(|&number: &u64| number <= low_bits(width))?;
            prefix.eq_ignore_ascii_case(letter).then_some(field << width | number)
        });
        field.filter(|_| parts.next().is_none())
    }
}
