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
    let mut long = with_field(code.split_last()?.1, &[], wide)?;
    long.code[code.iter().position(|&byte| !is_prefix(byte))?] &= !SIGN_EXTENDS;
    Some(long)
}

#[inline]
fn long_branch(code: &[u8]) -> Option<LongForm> {
    let long = match *code {
        [ref prefixes @ .., SHORT_JUMP, _] => with_field(prefixes, &[LONG_JUMP], Field::Branch32),
        [ref prefixes @ .., opcode, _] => {
            with_field(prefixes, &[ESCAPE, opcode.wrapping_add(LONG_CONDITIONAL)], Field::Branch32)
        }
        _ => None,
    };
    // The instruction now ends three bytes further from the start of its field.
    long.map(|long| LongForm { addend: -3, ..long })
}

#[inline]
fn with_field(start: &[u8], rest: &[u8], field: Field) -> Option<LongForm> {
    let (mut code, offset) = ([0; 16], start.len() + rest.len());
    code.iter_mut().zip(start.iter().chain(rest)).for_each(|(slot, &byte)| *slot = byte);
    let size = Some(offset + field.size()).filter(|&size| size <= MAX_SIZE)? as u8;
    Some(LongForm { code, size, field: field as u8, field_offset: offset as u8, addend: 0 })
}

fn is_prefix(byte: u8) -> bool {
    matches!(byte, 0x26 | 0x2e | 0x36 | 0x3e | 0x40..=0x4f | 0x64..=0x67 | 0xf0 | 0xf2 | 0xf3)
}
