//! SystemZ's patches. A far one goes through `r1`, which any call may destroy.

use super::{Branch, Code, Patcher, signed_field};

pub(super) const PATCHER: Patcher =
    Patcher { name: "s390x", unit: 2, mode_bit: 0, check_target: Patcher::check_aligned_target, branch, write_nops };

// Each of these four is followed by a 32-bit field.
const JG: [u8; 2] = [0xc0, 0xf4];
const BRASL_R14: [u8; 2] = [0xc0, 0xe5];
const LLILF_R1: [u8; 2] = [0xc0, 0x1f];
const IIHF_R1: [u8; 2] = [0xc0, 0x18];
const BR_R1: [u8; 2] = [0x07, 0xf1];
const BASR_R14_R1: [u8; 2] = [0x0d, 0xe1];
/// The size of the longest instruction.
const LONG: usize = 6;

fn branch(branch: &Branch) -> Code {
    let (near, far) = if branch.is_call { (BRASL_R14, BASR_R14_R1) } else { (JG, BR_R1) };
    if let Some(halfwords) = signed_field(branch.target.wrapping_sub(branch.start(LONG as u64)), 1, 32) {
        return with_field(near, halfwords).collect();
    }
    let (high, low) = ((branch.target >> 32) as u32, branch.target as u32);
    let insert_high = (high != 0).then(|| with_field(IIHF_R1, high));
    with_field(LLILF_R1, low).chain(insert_high.into_iter().flatten()).chain(far).collect()
}

fn with_field(opcode: [u8; 2], field: u32) -> impl Iterator<Item = u8> {
    opcode.into_iter().chain(field.to_be_bytes())
}

/// A nop is a branch that no condition takes, in any of the three lengths.
fn write_nops(code: &mut [u8]) {
    for nop in code.chunks_mut(LONG) {
        let opcode = match nop.len() {
            LONG => [0xc0, 0x04],
            4 => [0x47, 0x00],
            _ => [0x07, 0x00],
        };
        nop.iter_mut().zip(with_field(opcode, 0)).for_each(|(place, byte)| *place = byte);
    }
}
