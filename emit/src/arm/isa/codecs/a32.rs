//! The operand types of A32: rotated numbers and addressing modes.

use core::fmt::Write;

use super::{ImmediateShift, Offset, word};
use crate::arm::isa::{GPR, ISA};
use crate::isa::{Codec, Printer, Scanner};

/// The 12 bits in which A32 holds `value`: half of a rotation to the right, and the byte that is rotated.
pub fn encode_modified_immediate(value: u32) -> Option<u32> {
    (0..16).find_map(|half| u8::try_from(value.rotate_left(2 * half)).ok().map(|byte| half << 8 | u32::from(byte)))
}

fn decode_modified_immediate(field: u64) -> u32 {
    u32::from(field as u8).rotate_right(2 * (field >> 8 & 0xf) as u32)
}

/// A byte rotated by an even distance. Text gives the two apart where a smaller rotation makes the same number.
pub(crate) struct Modified {
    /// Turns the number in text into that of the instruction, and back.
    change: Option<fn(u32) -> u32>,
    is_signed: bool,
}

impl Modified {
    pub(crate) const PLAIN: Self = Self { change: None, is_signed: true };
    pub(crate) const UNSIGNED: Self = Self { change: None, is_signed: false };
    pub(crate) const NEGATED: Self = Self { change: Some(u32::wrapping_neg), is_signed: true };
    pub(crate) const INVERTED: Self = Self { change: Some(core::ops::Not::not), is_signed: true };
}

impl Codec for Modified {
    fn print(&self, field: u64, out: &mut Printer) {
        let value = decode_modified_immediate(field);
        _ = match encode_modified_immediate(value) == Some(field as u32) {
            false => write!(out, "{}, #{}", field & 0xff, field >> 8 << 1),
            true if self.is_signed => write!(out, "{}", value.cast_signed()),
            true => write!(out, "{value}"),
        };
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let value = word(scanner.number()?)?;
        if self.change.is_none() && scanner.literal(b", #") {
            let rotation = u64::try_from(scanner.number()?).ok().filter(|rotation| rotation & !30 == 0)?;
            return u8::try_from(value).ok().map(|byte| rotation << 7 | u64::from(byte));
        }
        encode_modified_immediate(self.change.map_or(value, |change| change(value))).map(u64::from)
    }
}

/// The distance of `adr`: two bits that make it `add` or `sub`, and a [`Modified`] number.
pub(crate) struct Nearby;

impl Nearby {
    const ADD: u32 = 0b10 << 12;
    const SUB: u32 = 0b01 << 12;
}

impl Codec for Nearby {
    fn encode(&self, value: i64) -> Option<u64> {
        let value = word(value)?;
        let add = encode_modified_immediate(value).map(|field| Self::ADD | field);
        let sub = encode_modified_immediate(value.wrapping_neg()).map(|field| Self::SUB | field);
        match value.cast_signed() {
            i32::MIN => Some(Self::SUB),
            signed if signed < 0 => sub.or(add),
            _ => add.or(sub),
        }
        .map(u64::from)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let size = decode_modified_immediate(field).cast_signed();
        Some(i64::from(match field as u32 {
            Self::SUB => i32::MIN,
            bits if bits & Self::SUB != 0 => size.wrapping_neg(),
            _ => size,
        }))
    }

    fn print(&self, field: u64, out: &mut Printer) {
        if field == Self::SUB.into() { out.push_str("-0") } else { out.number(self.decode(field).unwrap_or_default()) }
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let has_minus = scanner.peek() == Some(b'-');
        match scanner.number()? {
            0 if has_minus => Some(Self::SUB.into()),
            // As an operand this number stands for `#-0`.
            distance if word(distance) == Some(1 << 31) => {
                encode_modified_immediate(1 << 31).map(|field| (Self::ADD | field).into())
            }
            distance => self.encode(distance),
        }
    }
}

/// An index register, after the bit that adds it.
pub(crate) struct SignedRegister;

impl Codec for SignedRegister {
    fn print(&self, field: u64, out: &mut Printer) {
        out.push_str(if field >> 4 == 0 { "-" } else { "" });
        out.extend(GPR::new(field as u8 & 0xf).and_then(|register| ISA.register_syntax(register.reg())));
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let adds = scanner.literal(b"+") || !scanner.literal(b"-");
        Some(u64::from(adds) << 4 | u64::from(GPR::from_reg(scanner.register()?)?.number()))
    }
}

/// How LLVM packs the offset of a word or byte: an amount, a bit that subtracts, a kind of shift, and the indexing.
struct Packed {
    amount: i64,
    adds: bool,
    shift: i64,
}

const POST_INDEXED: i64 = 2;

impl Packed {
    fn of(value: i64) -> Option<Self> {
        (value >> 18 == 0).then_some(Self { amount: value & 0xfff, adds: value >> 12 & 1 == 0, shift: value >> 13 & 7 })
    }

    fn value(self, indexing: i64) -> i64 {
        indexing << 16 | self.shift << 13 | i64::from(!self.adds) << 12 | self.amount
    }
}

/// The 12-bit offset that is added to a base afterwards.
pub(crate) struct PostOffset;

impl PostOffset {
    const TEXT: Offset = Offset::adding(12, 1);
}

impl Codec for PostOffset {
    fn encode(&self, value: i64) -> Option<u64> {
        Packed::of(value).map(|packed| u64::from(packed.adds) << 12 | packed.amount.cast_unsigned())
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let packed = Packed { amount: field.cast_signed() & 0xfff, adds: field >> 12 != 0, shift: ImmediateShift::LSL };
        Some(packed.value(POST_INDEXED))
    }

    fn print(&self, field: u64, out: &mut Printer) {
        Self::TEXT.print(field, out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        Self::TEXT.parse(scanner)
    }
}

/// The bit that adds an index, and its shift. Text writes them as other types.
pub(crate) struct ScaledIndex {
    indexing: i64,
}

impl ScaledIndex {
    pub(crate) const OFFSET: Self = Self { indexing: 0 };
    pub(crate) const POST: Self = Self { indexing: POST_INDEXED };
}

impl Codec for ScaledIndex {
    fn encode(&self, value: i64) -> Option<u64> {
        let Packed { amount, adds, shift } = Packed::of(value)?;
        Some(u64::from(adds) << 7 | ImmediateShift.encode(amount << 3 | shift)?)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let shift = ImmediateShift.decode(field & 0x7f)?;
        Some(Packed { amount: shift >> 3, adds: field >> 7 != 0, shift: shift & 7 }.value(self.indexing))
    }
}

/// The offset of a halfword or a pair, with LLVM's number for its indexing. The field has the bit that adds, the high
/// half, a bit that is clear if the rest is an index register, and the low half. Text writes it as other types.
pub(crate) struct SplitOffset(pub i64);

impl Codec for SplitOffset {
    fn encode(&self, value: i64) -> Option<u64> {
        let value = u64::try_from(value).ok().filter(|value| value >> 11 == 0)?;
        // An offset of zero leaves the choice to the index operand.
        Some((value & 0x1f0 ^ 0x100) << 1 | u64::from(value & 0xff != 0) << 4 | value & 0xf)
    }

    fn decode(&self, field: u64) -> Option<i64> {
        let (field, has_index) = (field.cast_signed(), field & 0x10 == 0);
        let offset = if has_index { 0 } else { field >> 1 & 0xf0 | field & 0xf };
        Some(self.0 << 9 | (!field >> 1 & 0x100) | offset)
    }
}
