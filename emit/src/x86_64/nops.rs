//! Padding in code: as few nops as the processor decodes quickly.

use super::isa::feature;
use crate::architecture::WriteNops;
use crate::isa::Features;

/// The most bytes that an instruction may have.
const MAX_SIZE: usize = 15;
const OPERAND_SIZE_PREFIX: u8 = 0x66;

/// One of each size, from 1. Longer ones repeat the first prefix of the last.
const NOPS: [&[u8]; 10] = [
    &[0x90],
    &[0x66, 0x90],
    &[0x0f, 0x1f, 0x00],
    &[0x0f, 0x1f, 0x40, 0x00],
    &[0x0f, 0x1f, 0x44, 0x00, 0x00],
    &[0x66, 0x0f, 0x1f, 0x44, 0x00, 0x00],
    &[0x0f, 0x1f, 0x80, 0x00, 0x00, 0x00, 0x00],
    &[0x0f, 0x1f, 0x84, 0x00, 0x00, 0x00, 0x00, 0x00],
    &[0x66, 0x0f, 0x1f, 0x84, 0x00, 0x00, 0x00, 0x00, 0x00],
    &[0x66, 0x2e, 0x0f, 0x1f, 0x84, 0x00, 0x00, 0x00, 0x00, 0x00],
];

/// The size of the longest nop that a processor with these features is tuned for.
pub fn longest(features: &Features) -> usize {
    let tunings = [(feature::FAST_7BYTENOP, 7), (feature::FAST_15BYTENOP, 15), (feature::FAST_11BYTENOP, 11)];
    tunings.into_iter().find(|&(tuning, _)| features.contains(tuning)).map_or(NOPS.len(), |(_, size)| size)
}

/// Fills `padding` with nops of `longest` bytes, or 15 if that is less, and a shorter one for the rest.
pub fn write(padding: &mut [u8], longest: usize) {
    for nop in padding.chunks_mut(longest.clamp(1, MAX_SIZE)) {
        let (prefixes, rest) = nop.split_at_mut(nop.len().saturating_sub(NOPS.len()));
        prefixes.fill(OPERAND_SIZE_PREFIX);
        rest.copy_from_slice(NOPS[rest.len() - 1]);
    }
}

pub(super) fn writer(features: &Features) -> WriteNops {
    match longest(features) {
        7 => |padding| write(padding, 7),
        11 => |padding| write(padding, 11),
        15 => |padding| write(padding, 15),
        _ => |padding| write(padding, NOPS.len()),
    }
}
