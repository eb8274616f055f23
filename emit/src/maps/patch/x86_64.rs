//! The patches of x86-64. A far one goes through `r11`, which any call may destroy.

use super::{Branch, Code, Patcher, signed_field};

pub(super) const PATCHER: Patcher =
    Patcher { name: "x86_64", unit: 1, mode_bit: 0, check_target: |_, _| Ok(()), branch, write_nops };

const CALL: u8 = 0xe8;
const JMP: u8 = 0xe9;
const JMP_SHORT: u8 = 0xeb;
const MOV_R11D: [u8; 2] = [0x41, 0xbb];
const MOVABS_R11: [u8; 2] = [0x49, 0xbb];
const CALL_R11: [u8; 3] = [0x41, 0xff, 0xd3];
const JMP_R11: [u8; 3] = [0x41, 0xff, 0xe3];

/// The nop of each length that every processor decodes at full speed.
const NOPS: [&[u8]; 10] = [
    b"\x90",
    b"\x66\x90",
    b"\x0f\x1f\0",
    b"\x0f\x1f\x40\0",
    b"\x0f\x1f\x44\0\0",
    b"\x66\x0f\x1f\x44\0\0",
    b"\x0f\x1f\x80\0\0\0\0",
    b"\x0f\x1f\x84\0\0\0\0\0",
    b"\x66\x0f\x1f\x84\0\0\0\0\0",
    b"\x66\x2e\x0f\x1f\x84\0\0\0\0\0",
];

fn branch(branch: &Branch) -> Code {
    // A distance counts from the end of its instruction.
    let distance =
        |size, width| signed_field(branch.target.wrapping_sub(branch.start(size).wrapping_add(size)), 0, width);
    let (near, far) = if branch.is_call { (CALL, CALL_R11) } else { (JMP, JMP_R11) };
    match (distance(2, 8), distance(5, 32), u32::try_from(branch.target)) {
        (Some(short), ..) if !branch.is_call => Code::from_slice(&[JMP_SHORT, short as u8]),
        (_, Some(long), _) => [near].into_iter().chain(long.to_le_bytes()).collect(),
        (.., Ok(low)) => MOV_R11D.into_iter().chain(low.to_le_bytes()).chain(far).collect(),
        _ => MOVABS_R11.into_iter().chain(branch.target.to_le_bytes()).chain(far).collect(),
    }
}

fn write_nops(code: &mut [u8]) {
    code.chunks_mut(NOPS.len()).for_each(|nop| nop.copy_from_slice(NOPS[nop.len() - 1]));
}
