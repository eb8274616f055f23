//! Fills the fields of instructions once their symbols have values.

use super::isa::Field;
use super::modifier::*;
use crate::architecture::{FieldRule, FieldValue, in_units, outside_instruction, wrong_modifier};
use crate::{Modifier, Result, error};

/// Makes an addition's immediate count in units of 4096.
const ADD_SHIFT_BIT: u32 = 1 << 22;
/// Tells `movz` from `movn`.
const MOVZ_BIT: u32 = 1 << 30;
/// Set only in `movk`.
const MOVK_BIT: u32 = 1 << 29;

#[inline]
pub(super) fn rule(field: u8) -> FieldRule {
    match Field::from_u8(field) {
        Some(Field::Adrp) => FieldRule::Linker,
        Some(Field::Adr | Field::Literal19 | Field::Branch14 | Field::Branch19 | Field::Branch26 | Field::Call26) => {
            FieldRule::Relative
        }
        Some(Field::Backward16) => FieldRule::Relative,
        _ => FieldRule::Absolute,
    }
}

/// The size of the load or store whose offset this field is.
pub(super) fn access_size(field: Field) -> Option<u8> {
    match field {
        Field::LoadStore1 => Some(1),
        Field::LoadStore2 => Some(2),
        Field::LoadStore4 => Some(4),
        Field::LoadStore8 => Some(8),
        Field::LoadStore16 => Some(16),
        _ => None,
    }
}

#[inline]
pub(super) fn apply(code: &mut [u8], field: u8, modifier: Modifier, value: FieldValue) -> Result<()> {
    let (Some(bytes), Some(field)) = (code.first_chunk_mut(), Field::from_u8(field)) else {
        return Err(outside_instruction());
    };
    let word = u32::from_le_bytes(*bytes);
    let word = match (field, value) {
        (Field::MoveWide, _) => move_wide(word, modifier, value)?,
        (_, FieldValue::Resolved(value)) => word | resolved_bits(field, modifier, value)?,
        (_, FieldValue::Addend(addend)) => word | addend_bits(field, modifier, addend)?,
        (_, FieldValue::Relocated(_)) if matches!(modifier, DTPREL_HI12 | TPREL_HI12) => word | ADD_SHIFT_BIT,
        (_, FieldValue::Relocated(_)) => return Ok(()),
    };
    *bytes = word.to_le_bytes();
    Ok(())
}

/// An addend counts in bytes even in `adrp`, and an offset within a page needs only its low bits.
#[inline]
fn addend_bits(field: Field, modifier: Modifier, addend: i64) -> Result<u32> {
    match (field, modifier) {
        (_, SECREL_HI12) => Ok(ADD_SHIFT_BIT),
        (_, LO12 | SECREL_LO12) => resolved_bits(field, LO12, addend),
        (Field::Adr | Field::Adrp, _) => {
            in_units("the offset from the symbol", addend, 1, -1 << 20, (1 << 20) - 1)?;
            resolved_bits(Field::Adr, modifier, addend)
        }
        _ => resolved_bits(field, modifier, addend),
    }
}

#[inline(always)]
fn resolved_bits(field: Field, modifier: Modifier, value: i64) -> Result<u32> {
    // Branches of all three widths come mixed, so arithmetic tells them apart faster than a jump.
    let is_far = matches!(field, Field::Branch26 | Field::Call26);
    let width = 26 * u32::from(is_far)
        + 19 * u32::from(matches!(field, Field::Branch19 | Field::Literal19))
        + 14 * u32::from(field == Field::Branch14);
    match (field, modifier) {
        (_, Modifier::NONE) if width > 0 => Ok(distance(value, width, 4)? << (5 * u32::from(!is_far))),
        (Field::Backward16, Modifier::NONE) => {
            Ok(in_units("the distance to the target", value, 4, -0xffff, 0)?.wrapping_neg() << 5)
        }
        (Field::Adr, Modifier::NONE) => distance(value, 21, 1).map(|bits| (bits & 3) << 29 | bits >> 2 << 5),
        (_, Modifier::NONE | LO12) if field == Field::Add12 || access_size(field).is_some() => {
            let (value, unit) = (if modifier == LO12 { value & 0xfff } else { value }, access_size(field).unwrap_or(1));
            Ok(in_units("the offset", value, unit.into(), 0, 0xfff)? << 10)
        }
        _ => Err(wrong_modifier()),
    }
}

#[inline]
fn distance(value: i64, bits: u32, unit: i64) -> Result<u32> {
    let half = 1 << (bits - 1);
    Ok(in_units("the distance to the target", value, unit, -half, half - 1)? & ((1 << bits) - 1))
}

/// The signed modifiers choose between `movz` and `movn` by the sign of the value.
fn move_wide(word: u32, modifier: Modifier, value: FieldValue) -> Result<u32> {
    let signed = matches!(modifier, Modifier::NONE | ABS_G0_S | ABS_G1_S | ABS_G2_S) && word & MOVK_BIT == 0;
    let shift = move_wide_shift(modifier).unwrap_or(0);
    if modifier != Modifier::NONE && (word >> 21 & 3) * 16 != shift {
        return Err(error::out_of_range("the shift that goes with this modifier", (word >> 21 & 3) * 16, shift));
    }
    let with_sign = |negative: bool| if negative { word & !MOVZ_BIT } else { word | MOVZ_BIT };
    let value = match (value, modifier) {
        (FieldValue::Resolved(value), _) => value,
        (FieldValue::Relocated(addend), _) if signed => return Ok(with_sign(addend < 0)),
        (_, DTPREL_G0 | DTPREL_G1 | DTPREL_G2 | TPREL_G0 | TPREL_G1 | TPREL_G2 | GOTTPREL_G1) => {
            return Ok(with_sign(word & MOVK_BIT == 0));
        }
        _ => return Ok(word),
    };
    let (word, bits) = if signed { (with_sign(value < 0), value.max(!value)) } else { (word, value) };
    let part = bits.cast_unsigned() >> shift;
    match modifier {
        ABS_G0_NC | ABS_G1_NC | ABS_G2_NC => Ok(word | (part as u32 & 0xffff) << 5),
        Modifier::NONE | ABS_G0 | ABS_G1 | ABS_G2 | ABS_G3 | ABS_G0_S | ABS_G1_S | ABS_G2_S => {
            match u16::try_from(part) {
                Ok(part) => Ok(word | u32::from(part) << 5),
                Err(_) => Err(error::out_of_range("the value", value, format_args!("within {} bits", shift + 16))),
            }
        }
        _ => Err(wrong_modifier()),
    }
}
