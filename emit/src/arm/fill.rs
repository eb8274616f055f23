//! Fills the fields of instructions once their symbols have values.
//!
//! A 32-bit Thumb instruction is one word here, with its first halfword on top. The addend of a relocation is written
//! just as a distance is.

use super::isa::{Field, encode_modified_immediate, encode_thumb_immediate};
use super::modifier::*;
use crate::architecture::{Destination, FieldRule, FieldValue, in_units, outside_instruction, wrong_modifier};
use crate::{Endian, Modifier, Result, error};

/// How far the program counter reads ahead of an instruction.
pub(super) const A32_BIAS: i64 = 8;
pub(super) const THUMB_BIAS: i64 = 4;
/// Makes a load or store add its offset.
const ADD_BIT: u32 = 1 << 23;
const THUMB_NOP: u32 = 0xbf00;

/// Some of the bits of an instruction.
struct Bits {
    mask: u32,
    value: u32,
}

fn bits(mask: u32, value: u32) -> Bits {
    Bits { mask, value }
}

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    A32,
    Narrow,
    Wide,
}

fn layout(field: Field) -> Layout {
    use Field::*;
    match field {
        Branch24 | Call | ConditionalCall | CallExchange | Load12 | Load8 | Load8x4 | Load8x2 | Adr => Layout::A32,
        MoveHalf | ModifiedImmediate | Offset12 => Layout::A32,
        ThumbBranch8 | ThumbBranch11 | ThumbCompareBranch | ThumbLoad8x4 | ThumbAdr8 | ThumbByte => Layout::Narrow,
        _ => Layout::Wide,
    }
}

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    use Field::*;
    match Field::from_u8(field) {
        Some(MoveHalf | ModifiedImmediate | Offset12 | ThumbByte | WideMoveHalf | WideModifiedImmediate) | None => {
            FieldRule::Absolute
        }
        Some(ThumbLoad8x4 | ThumbAdr8 | ThumbCallExchange | WideAdr) => FieldRule::RelativeToWord,
        Some(WideLoad12 | WideLoad8x4 | WideLoad8x2) => FieldRule::RelativeToWord,
        Some(_) => FieldRule::Relative,
    }
}

/// The linker turns a call into one that changes the mode, or back, and sends a branch through a veneer.
#[inline]
pub(super) fn needs_linker(field: u8, destination: Destination) -> bool {
    use Field::*;
    match Field::from_u8(field) {
        Some(Call | ConditionalCall | CallExchange | ThumbCallExchange) => true,
        Some(Branch24) => destination == Destination::SecondMode,
        Some(ThumbBranch8 | ThumbBranch11 | WideBranch20 | WideBranch24 | ThumbCall | ThumbPairCall) => {
            destination == Destination::FirstMode
        }
        _ => false,
    }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, modifier: Modifier, value: FieldValue) -> Result<()> {
    let field = Field::from_u8(field).ok_or_else(outside_instruction)?;
    let layout = layout(field);
    let bytes = code.get_mut(..if layout == Layout::Narrow { 2 } else { 4 }).ok_or_else(outside_instruction)?;
    let in_order = |word: u32| if layout == Layout::Wide { word.rotate_left(16) } else { word };
    let word = in_order(Endian::Little.read(bytes) as u32);
    let Bits { mask, value } = match value {
        // It counts from the branch, whose place is in the instruction by now.
        FieldValue::Resolved(value) if field == Field::FutureElse => {
            resolved_bits(field, modifier, value.wrapping_sub(THUMB_BIAS + 2 * i64::from(word >> 23 & 0xf)))?
        }
        FieldValue::Resolved(value) => resolved_bits(field, modifier, value)?,
        FieldValue::Addend(addend) | FieldValue::Relocated(addend) => addend_bits(field, modifier, addend)?,
    };
    Endian::Little.write(bytes, in_order(word & !mask | value & mask).into());
    Ok(())
}

/// The field that gets a part of an address holds the whole addend.
fn addend_bits(field: Field, modifier: Modifier, addend: i64) -> Result<Bits> {
    let within = |least, most| in_units("the offset from the symbol", addend, 1, least, most);
    match (field, modifier) {
        (Field::MoveHalf | Field::WideMoveHalf, _) => Ok(halfword(field, within(-0x8000, 0x7fff)?)),
        (Field::ThumbByte, _) => Ok(bits(0xff, within(0, 0xff)?)),
        // The linker undoes the wrap.
        (Field::ThumbAdr8, _) => {
            Ok(bits(0xff, in_units("the offset from the symbol", addend, 4, 0, 0xff)?.wrapping_sub(1)))
        }
        (Field::Call | Field::CallExchange | Field::ThumbCallExchange, TLSCALL) => {
            resolved_bits(field, Modifier::NONE, if layout(field) == Layout::A32 { A32_BIAS } else { THUMB_BIAS })
        }
        _ => resolved_bits(field, Modifier::NONE, addend),
    }
}

#[inline]
fn resolved_bits(field: Field, modifier: Modifier, value: i64) -> Result<Bits> {
    match (field, modifier) {
        (Field::MoveHalf | Field::WideMoveHalf, LOWER16) => Ok(halfword(field, value as u32)),
        (Field::MoveHalf | Field::WideMoveHalf, UPPER16) => Ok(halfword(field, value as u32 >> 16)),
        (Field::ThumbByte, LOWER0_7) => Ok(bits(0xff, value as u32)),
        (Field::ThumbByte, LOWER8_15) => Ok(bits(0xff, value as u32 >> 8)),
        (Field::ThumbByte, UPPER0_7) => Ok(bits(0xff, value as u32 >> 16)),
        (Field::ThumbByte, UPPER8_15) => Ok(bits(0xff, value as u32 >> 24)),
        (_, Modifier::NONE) => plain_bits(field, value),
        _ => Err(wrong_modifier()),
    }
}

#[inline]
fn plain_bits(field: Field, value: i64) -> Result<Bits> {
    use Field::*;
    let ahead = value.wrapping_sub(if layout(field) == Layout::A32 { A32_BIAS } else { THUMB_BIAS });
    let within = |unit, least, most| in_units("the distance from the program counter", ahead, unit, least, most);
    let signed = |width: u32, unit| within(unit, -1 << (width - 1), (1 << (width - 1)) - 1);
    let either_way = |unit, most: i64| within(unit, -most, most).map(sign_and_size);
    Ok(match field {
        Branch24 | Call | ConditionalCall | CallExchange => bits(0xff_ffff, signed(24, 4)?),
        Load12 | WideLoad12 => bits(ADD_BIT | 0xfff, either_way(1, 0xfff)?),
        Load8 => either_way(1, 0xff).map(|offset| bits(ADD_BIT | 0xf0f, offset & !0xf0 | (offset & 0xf0) << 4))?,
        Load8x4 | WideLoad8x4 => bits(ADD_BIT | 0xff, either_way(4, 0xff)?),
        Load8x2 | WideLoad8x2 => bits(ADD_BIT | 0xff, either_way(2, 0xff)?),
        Offset12 => bits(ADD_BIT | 0xfff, sign_and_size(in_units("the offset", value, 1, -0xfff, 0xfff)?)),
        Adr => {
            let size = i64::try_from(ahead.unsigned_abs()).ok().and_then(a32_immediate);
            let size =
                size.ok_or_else(|| error::out_of_range("the distance from the program counter", ahead, ROTATED))?;
            bits(0xc0_0fff, if ahead < 0 { 1 << 22 } else { ADD_BIT } | size)
        }
        ModifiedImmediate => {
            bits(0xfff, a32_immediate(value).ok_or_else(|| error::out_of_range("the value", value, ROTATED))?)
        }
        MoveHalf | WideMoveHalf => halfword(field, in_units("the value", value, 1, 0, 0xffff)?),
        ThumbByte => bits(0xff, in_units("the value", value, 1, 0, 0xff)?),
        ThumbBranch8 => bits(0xff, signed(8, 2)?),
        ThumbBranch11 => bits(0x7ff, signed(11, 2)?),
        // `cbz` cannot name the next instruction, and need not.
        ThumbCompareBranch if value == 2 => bits(0xffff, THUMB_NOP),
        ThumbCompareBranch => within(2, 0, 63).map(|units| bits(0x2f8, units >> 5 << 9 | (units & 31) << 3))?,
        ThumbLoad8x4 | ThumbAdr8 => bits(0xff, within(4, 0, 0xff)?),
        WideBranch20 => {
            let units = signed(20, 2)?;
            let top = (units >> 19 & 1) << 26 | (units >> 18 & 1) << 11 | (units >> 17 & 1) << 13;
            bits(0x043f_2fff, top | (units >> 11 & 0x3f) << 16 | units & 0x7ff)
        }
        WideBranch24 | ThumbCall => long_branch(signed(24, 2)?),
        ThumbPairCall => long_branch(signed(22, 2)?),
        ThumbCallExchange => long_branch(signed(23, 4)? << 1),
        WideAdr => {
            let (size, subtracts) = (either_way(1, 0xfff)? & 0xfff, if ahead < 0 { 0xa0_0000 } else { 0 });
            bits(WIDE_12 | 0xa0_0000, wide_12(size) | subtracts)
        }
        WideModifiedImmediate => {
            let allowed = "a byte that is shifted, or repeated in each byte or halfword";
            bits(
                WIDE_12,
                wide_12(thumb_immediate(value).ok_or_else(|| error::out_of_range("the value", value, allowed))?),
            )
        }
        LoopExit => future(within(2, 0, 0x7ff)?, 0),
        LoopStart => future(within(2, -0x7ff, 0)?.wrapping_neg(), 0),
        FuturePoint => bits(0xf << 23, within(2, 1, 15)? << 23),
        FutureSelect => future(signed(12, 2)?, 1),
        Future => future(signed(16, 2)?, 5),
        FutureCall => future(signed(18, 2)?, 7),
        FutureElse => bits(1 << 17, in_units("the size of the branch", value, 2, 1, 2)? >> 1 << 17),
    })
}

const ROTATED: &str = "a byte that is rotated by an even number of bits";
/// Where a 32-bit Thumb instruction has its 12-bit immediate.
const WIDE_12: u32 = 0x0400_70ff;

fn wide_12(value: u32) -> u32 {
    (value >> 11 & 1) << 26 | (value >> 8 & 7) << 12 | value & 0xff
}

fn sign_and_size(offset: u32) -> u32 {
    if offset.cast_signed() < 0 { offset.wrapping_neg() } else { offset | ADD_BIT }
}

fn halfword(field: Field, value: u32) -> Bits {
    let top = (value >> 12 & 0xf) << 16;
    if field == Field::MoveHalf {
        bits(0xf_0fff, top | value & 0xfff)
    } else {
        bits(0xf_0000 | WIDE_12, top | wide_12(value))
    }
}

/// The two bits below the sign are stored as whether they equal it.
fn long_branch(units: u32) -> Bits {
    let sign = units >> 23 & 1;
    let same = |bit: u32| !(units >> bit ^ sign) & 1;
    bits(0x07ff_2fff, sign << 26 | (units >> 11 & 0x3ff) << 16 | same(22) << 13 | same(21) << 11 | units & 0x7ff)
}

/// The distance of a loop or a branch future, of which `high` bits lie in the first halfword.
fn future(units: u32, high: u32) -> Bits {
    bits(((1 << high) - 1) << 16 | 0xffe, units >> 11 << 16 | (units & 1) << 11 | units & 0x7fe)
}

fn as_word(value: i64) -> Option<u32> {
    (i32::MIN.into()..=u32::MAX.into()).contains(&value).then_some(value as u32)
}

/// The field of an A32 modified immediate.
pub(super) fn a32_immediate(value: i64) -> Option<u32> {
    encode_modified_immediate(as_word(value)?)
}

/// The field of a Thumb modified immediate.
pub(super) fn thumb_immediate(value: i64) -> Option<u32> {
    encode_thumb_immediate(as_word(value)?)
}
