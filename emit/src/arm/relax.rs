//! The 16-bit Thumb instructions that layout widens when their targets are out of reach.

use super::isa::{Field, feature};
use crate::Modifier;
use crate::architecture::{LongForm, Relaxation};
use crate::isa::Features;

pub(super) const RELAXATION: Relaxation = Relaxation { long_form, reaches, byte_branch: None };

pub(super) fn long_form(code: &[u8], field: u8, _: Modifier, features: &Features) -> Option<LongForm> {
    // The condition of a branch, or the register of the others.
    let operand = u32::from(*code.get(1)? & 0xf);
    let (word, field, needs) = match Field::from_u8(field)? {
        Field::ThumbBranch8 => (0xf000_8000 | operand << 22, Field::WideBranch20, feature::THUMB2),
        Field::ThumbBranch11 => (0xf000_9000, Field::WideBranch24, feature::V8M),
        Field::ThumbLoad8x4 => (0xf85f_0000 | (operand & 7) << 12, Field::WideLoad12, feature::THUMB2),
        Field::ThumbAdr8 => (0xf20f_0000 | (operand & 7) << 8, Field::WideAdr, feature::THUMB2),
        _ => return None,
    };
    let code = u128::from(word.rotate_left(16)).to_le_bytes();
    features.contains(needs).then_some(LongForm { code, size: 4, field: field as u8, field_offset: 0, addend: 0 })
}

fn reaches(field: u8, distance: i64) -> bool {
    let ahead = distance.wrapping_sub(4);
    match Field::from_u8(field) {
        Some(Field::ThumbBranch8) => (-256..=254).contains(&ahead),
        Some(Field::ThumbBranch11) => (-2048..=2046).contains(&ahead),
        _ => (0..=1020).contains(&ahead) && ahead % 4 == 0,
    }
}
