//! The jumps and the immediates of one byte that layout widens when their values do not fit.

use super::isa::Field;
use super::modifier::ABS8;
use crate::Modifier;
use crate::architecture::{LongForm, Relaxation};
use crate::isa::Features;

pub(super) const RELAXATION: Relaxation = Relaxation {
    long_form,
    reaches: |_, value| i8::try_from(value).is_ok(),
    byte_branch: Some(Field::ShortBranch as u8),
};

const SHORT_JUMP: u8 = 0xeb;
const LONG_JUMP: u8 = 0xe9;
const ESCAPE: u8 = 0x0f;
/// What the opcode of a long conditional jump, after its escape, has more than that of a short one.
const LONG_CONDITIONAL: u8 = 0x10;
/// The bit of an opcode that makes its immediate one sign-extended byte.
const SIGN_EXTENDS: u8 = 2;
const MAX_SIZE: usize = 15;

#[inline]
fn long_form(code: &[u8], field: u8, modifier: Modifier, _: &Features) -> Option<LongForm> {
    let wide = match Field::from_u8(field)? {
        Field::ShortBranch => return long_branch(code),
        // It promises that the value fits.
        _ if modifier == ABS8 => return None,
        Field::Short16 => Field::Absolute16,
        Field::Short32 => Field::Absolute32,
        Field::Short64 => Field::Signed32,
        _ => return None,
    };
    let mut long = with_field(code.split_last()?.1, (0, 0), wide)?;
    long.code[code.iter().position(|&byte| !is_prefix(byte))?] &= !SIGN_EXTENDS;
    Some(long)
}

#[inline]
fn long_branch(code: &[u8]) -> Option<LongForm> {
    let [ref prefixes @ .., opcode, _] = *code else { return None };
    let conditional = u16::from_le_bytes([ESCAPE, opcode.wrapping_add(LONG_CONDITIONAL)]);
    let opcode = core::hint::select_unpredictable(opcode == SHORT_JUMP, (LONG_JUMP.into(), 1), (conditional, 2));
    let long = with_field(prefixes, opcode, Field::Branch32);
    // The instruction now ends three bytes further from the start of its field.
    long.map(|long| LongForm { addend: -3, ..long })
}

/// The bytes of `start`, then so many of `rest` with the first lowest, and then the field.
#[inline]
fn with_field(start: &[u8], (rest, length): (u16, u8), field: Field) -> Option<LongForm> {
    let code = start.iter().rfold(u128::from(rest), |code, &byte| code << 8 | u128::from(byte)).to_le_bytes();
    let offset = start.len() + usize::from(length);
    let size = Some(offset + field.size()).filter(|&size| size <= MAX_SIZE)? as u8;
    Some(LongForm { code, size, field: field as u8, field_offset: offset as u8, addend: 0 })
}

fn is_prefix(byte: u8) -> bool {
    matches!(byte, 0x26 | 0x2e | 0x36 | 0x3e | 0x40..=0x4f | 0x64..=0x67 | 0xf0 | 0xf2 | 0xf3)
}
