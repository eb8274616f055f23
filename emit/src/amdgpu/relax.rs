//! GFX10.1 goes astray on a branch of exactly 63 words, so layout puts an `s_nop` after such a branch.

use super::isa::feature;
use super::{Field, S_NOP};
use crate::Modifier;
use crate::architecture::{LongForm, Relaxation};
use crate::isa::Features;

/// In bytes from the branch itself.
const FAULTY_DISTANCE: i64 = 4 + 4 * 63;

pub(super) const RELAXATION: Relaxation =
    Relaxation { long_form, reaches: |_, distance| distance != FAULTY_DISTANCE, byte_branch: None };

fn long_form(code: &[u8], field: u8, _: Modifier, features: &Features) -> Option<LongForm> {
    if field != Field::Branch as u8 || !features.contains(feature::OFFSET_3F_BUG) {
        return None;
    }
    let branch = u32::from_le_bytes(code.try_into().ok()?);
    let code = (u128::from(S_NOP) << 32 | u128::from(branch)).to_le_bytes();
    Some(LongForm { code, size: 8, field, field_offset: 0, addend: 0 })
}
