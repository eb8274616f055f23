//! The operand types that both modes have.

use core::fmt::Write;

use crate::arm::isa::{GPR, ISA};
use crate::isa::{Codec, Printer, Scanner, written_as_its_value};
use crate::{Operand, Reg};

/// The 32 bits of a number that may be given as signed or as unsigned.
pub(crate) fn word(value: i64) -> Option<u32> {
    (i64::from(i32::MIN)..=u32::MAX.into()).contains(&value).then_some(value as u32)
}

/// A distance in bytes, whose field counts units in two's complement.
pub(crate) struct Distance {
    width: u32,
    unit: i64,
}

impl Distance {
    pub(crate) const fn new(width: u32, unit: i64) -> Self {
        Self { width, unit }
    }
}

impl Codec for Distance {
    fn encode(&self, value: i64) -> Option<u64> {
        let field = (value / self.unit).cast_unsigned() & ((1 << self.width) - 1);
        (self.decode(field) == Some(value)).then_some(field)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(((field << (64 - self.width)).cast_signed() >> (64 - self.width)) * self.unit)
    }

    written_as_its_value!();
}

/// An offset whose field is the U bit, which adds, and then `width` bits that count units. So `#-0` is not `#0`.
pub(crate) struct Offset {
    width: u32,
    unit: u32,
    held: Held,
}

/// How an operand holds an [`Offset`].
enum Held {
    /// In bytes, with the least 32-bit number for `#-0`.
    Signed,
    /// In units, below a bit that subtracts.
    Subtracting,
    /// As the field.
    Adding,
}

impl Offset {
    pub(crate) const fn signed(width: u32, unit: u32) -> Self {
        Self { width, unit, held: Held::Signed }
    }

    pub(crate) const fn subtracting(width: u32, unit: u32) -> Self {
        Self { width, unit, held: Held::Subtracting }
    }

    pub(crate) const fn adding(width: u32, unit: u32) -> Self {
        Self { width, unit, held: Held::Adding }
    }

    fn field(&self, adds: bool, bytes: u64) -> Option<u64> {
        let units = bytes / u64::from(self.unit);
        (units * u64::from(self.unit) == bytes && units >> self.width == 0)
            .then_some(u64::from(adds) << self.width | units)
    }

    fn parts(&self, field: u64) -> (bool, i64) {
        (field >> self.width != 0, (field & ((1 << self.width) - 1)).cast_signed() * i64::from(self.unit))
    }
}

impl Codec for Offset {
    fn encode(&self, value: i64) -> Option<u64> {
        match self.held {
            Held::Signed => match word(value)?.cast_signed() {
                i32::MIN => Some(0),
                bytes => self.field(bytes >= 0, bytes.unsigned_abs().into()),
            },
            Held::Subtracting => u64::try_from(value ^ 1 << self.width).ok(),
            Held::Adding => u64::try_from(value).ok(),
        }
    }

    fn decode(&self, field: u64) -> Option<i64> {
        Some(match (&self.held, self.parts(field)) {
            (Held::Signed, (true, bytes)) => bytes,
            (Held::Signed, (false, 0)) => i32::MIN.into(),
            (Held::Signed, (false, bytes)) => -bytes,
            (Held::Subtracting, _) => field.cast_signed() ^ 1 << self.width,
            (Held::Adding, _) => field.cast_signed(),
        })
    }

    fn print(&self, field: u64, out: &mut Printer) {
        match self.parts(field) {
            (false, 0) => out.push_str("-0"),
            (adds, bytes) => out.number(if adds { bytes } else { -bytes }),
        }
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let has_minus = scanner.peek() == Some(b'-');
        let bytes = scanner.number()?;
        self.field(bytes > 0 || bytes == 0 && !has_minus, bytes.unsigned_abs())
    }
}

/// The bits from `lsb` to `msb`, whose field is `msb` and then `lsb`. An operand is the complement of their mask.
pub(crate) struct Bitfield;

impl Codec for Bitfield {
    fn encode(&self, value: i64) -> Option<u64> {
        let mask = !word(value)?;
        let field = u64::from(mask.checked_ilog2()? << 5 | mask.trailing_zeros());
        (self.decode(field) == Some((!mask).into())).then_some(field)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let (msb, lsb) = (field >> 5, field & 31);
        (lsb <= msb).then(|| (!(u32::MAX >> (31 - msb) & u32::MAX << lsb)).into())
    }

    fn print(&self, field: u64, out: &mut Printer) {
        _ = write!(out, "{}, #{}", field & 31, (field >> 5) + 1 - (field & 31));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        super::parse_extent(scanner).map(|(lsb, width)| (lsb + width - 1) << 5 | lsb)
    }
}

/// Core registers between braces. The field has a bit for each that is allowed, the lowest first.
pub(crate) struct CoreList {
    allowed: u16,
    least: u32,
}

impl CoreList {
    /// A list of the registers that have a bit in `allowed`.
    pub(crate) const fn of(allowed: u16) -> Self {
        Self { allowed, least: 1 }
    }

    /// The same with at least `least` members.
    pub(crate) const fn at_least(self, least: u32) -> Self {
        Self { least, ..self }
    }

    /// Each register that is allowed, with its place in the field.
    fn places(&self) -> impl Iterator<Item = (u8, u32)> {
        (0..16).filter(|number| self.allowed >> number & 1 != 0).zip(0..)
    }

    fn members(&self, field: u64) -> impl Iterator<Item = Reg> {
        self.places()
            .filter(move |(_, place)| field >> place & 1 != 0)
            .filter_map(|(number, _)| GPR::new(number))
            .map(GPR::reg)
    }

    fn field(&self, mask: u16) -> Option<u64> {
        let field = self.places().map(|(number, place)| u64::from(mask >> number & 1) << place).sum();
        (mask & !self.allowed == 0 && mask.count_ones() >= self.least).then_some(field)
    }
}

impl Codec for CoreList {
    fn decode(&self, field: u64) -> Option<i64> {
        (field.count_ones() >= self.least).then_some(field.cast_signed())
    }

    fn encode_list(&self, operands: &[Operand]) -> Option<u64> {
        self.field(operands.iter().try_fold(0, |mask, operand| match *operand {
            Operand::Reg(reg) => Some(mask | 1 << GPR::from_reg(reg)?.number()),
            _ => None,
        })?)
    }

    fn decode_list(&self, field: u64, push: &mut dyn FnMut(Reg)) {
        self.members(field).for_each(push);
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_list(self.members(field), out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let mut mask = 0;
        parse_list(scanner, |first, last| {
            let (first, last) = (GPR::from_reg(first)?.number(), GPR::from_reg(last)?.number());
            (first <= last).then(|| mask |= u16::MAX >> (15 - last) & u16::MAX << first)
        })?;
        self.field(mask)
    }
}

/// Writes registers between braces.
pub(crate) fn print_list(members: impl Iterator<Item = Reg>, out: &mut Printer) {
    out.push('{');
    for (index, reg) in members.enumerate() {
        out.push_str(if index == 0 { "" } else { ", " });
        out.extend(ISA.register_syntax(reg));
    }
    out.push('}');
}

/// Reads `{a, b-c}`, and gives `range` the first and the last register of each item.
pub(crate) fn parse_list(scanner: &mut Scanner, mut range: impl FnMut(Reg, Reg) -> Option<()>) -> Option<()> {
    let member = |scanner: &mut Scanner| {
        let register = scanner.register();
        scanner.commit();
        register
    };
    let mut more = scanner.literal(b"{").then_some(true)?;
    while more {
        let first = member(scanner)?;
        range(first, if scanner.literal(b"-") { member(scanner)? } else { first })?;
        more = scanner.literal(b",");
    }
    let is_closed = scanner.literal(b"}");
    scanner.commit();
    is_closed.then_some(())
}
