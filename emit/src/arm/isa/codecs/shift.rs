//! Shifts and runs of bits, which both modes have.

use core::fmt::Write;

use crate::isa::{Codec, Printer, Scanner};

/// A shift by a number. The field is five bits of amount and two of kind; an operand is the amount and three bits.
pub(crate) struct ImmediateShift;

impl ImmediateShift {
    pub(super) const LSL: i64 = 2;
    const RRX: i64 = 5;
    /// A rotation by nothing.
    const RRX_FIELD: u64 = 3;
    /// For each kind, its name, its number in an operand, and its greatest amount.
    const KINDS: [(&str, i64, i64); 4] = [("lsl", Self::LSL, 31), ("lsr", 3, 32), ("asr", 1, 32), ("ror", 4, 31)];

    fn field(kind: usize, amount: i64) -> Option<u64> {
        (0..=Self::KINDS[kind].2).contains(&amount).then_some((amount.cast_unsigned() & 31) << 2 | kind as u64)
    }
}

impl Codec for ImmediateShift {
    fn encode(&self, value: i64) -> Option<u64> {
        match value {
            0 => Some(0),
            Self::RRX => Some(Self::RRX_FIELD),
            _ => Self::field(Self::KINDS.iter().position(|kind| kind.1 == value & 7)?, value >> 3)
                .filter(|&field| field != Self::RRX_FIELD),
        }
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(if field == Self::RRX_FIELD {
            Self::RRX
        } else {
            field.cast_signed() >> 2 << 3 | Self::KINDS[field as usize & 3].1
        })
    }

    fn print(&self, field: u64, out: &mut Printer) {
        let (name, _, most) = Self::KINDS[field as usize & 3];
        _ = match field >> 2 {
            _ if field == Self::RRX_FIELD => write!(out, "rrx"),
            0 if most == 32 => write!(out, "{name} #32"),
            amount => write!(out, "{name} #{amount}"),
        };
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        if scanner.literal(b"rrx") {
            return Some(Self::RRX_FIELD);
        }
        let named = Self::KINDS.iter().position(|kind| scanner.literal(kind.0.as_bytes()));
        let kind = named.or_else(|| scanner.literal(b"asl").then_some(0))?;
        scanner.literal(b"#");
        let amount = scanner.number()?;
        scanner.commit();
        if amount == 0 { Some(0) } else { Self::field(kind, amount) }
    }
}

/// Reads `lsb, #width` of bits within a word.
pub(super) fn parse_extent(scanner: &mut Scanner) -> Option<(u64, u64)> {
    let lsb = u64::try_from(scanner.number()?).ok().filter(|&lsb| lsb < 32)?;
    let width = u64::try_from(scanner.literal(b", #").then(|| scanner.number())??).ok()?;
    scanner.commit();
    (1..=32 - lsb).contains(&width).then_some((lsb, width))
}

/// The bits that are extracted. The field is their number less one, and then the lowest.
pub(crate) struct Extent;

impl Codec for Extent {
    fn print(&self, field: u64, out: &mut Printer) {
        out.number(field.cast_signed() & 31);
        out.push_str(", #");
        out.number((field.cast_signed() >> 5) + 1);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        parse_extent(scanner).map(|(lsb, width)| (width - 1) << 5 | lsb)
    }
}
