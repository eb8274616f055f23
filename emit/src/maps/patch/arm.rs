//! The patches of Thumb-2 and A32. One that is far, or that changes the mode, goes through `ip`, which any call may
//! destroy.

use super::{Branch, Code, Patcher, signed_field};
use crate::{Result, error};

pub(super) const THUMB: Patcher =
    Patcher { name: "thumb", unit: 2, mode_bit: THUMB_BIT, check_target, branch: thumb, write_nops: thumb_nops };
pub(super) const A32: Patcher =
    Patcher { name: "arm", unit: 4, mode_bit: 0, check_target, branch: a32, write_nops: a32_nops };

/// Set in the address of Thumb code.
const THUMB_BIT: u64 = 1;
const IP: u32 = 12;

fn check_target(_: &Patcher, target: u64) -> Result<()> {
    if target <= u32::MAX.into() && target % 4 != 2 {
        return Ok(());
    }
    Err(error::out_of_range("the target of a patch", target, "32 bits: odd for Thumb, or a multiple of 4 for A32"))
}

fn thumb(branch: &Branch) -> Code {
    let halfwords = |all: &[u32]| all.iter().flat_map(|&halfword| (halfword as u16).to_le_bytes()).collect();
    let distance = branch.target.wrapping_sub(branch.start(4).wrapping_add(4));
    if let Some(field) = signed_field(distance, 1, 24).filter(|_| branch.target & THUMB_BIT != 0) {
        // The two bits below the sign are stored as whether they equal it.
        let sign = field >> 23;
        let [j1, j2] = [22, 21].map(|bit| !(field >> bit ^ sign) & 1);
        let kind = if branch.is_call { 0xd000 } else { 0x9000 };
        return halfwords(&[0xf000 | sign << 10 | field >> 11 & 0x3ff, kind | j1 << 13 | j2 << 11 | field & 0x7ff]);
    }
    let first = |opcode: u32, half: u32| opcode | half >> 12 | half >> 1 & 0x400;
    let second = |half: u32| (half & 0x700) << 4 | IP << 8 | half & 0xff;
    let (movw, movt, bx) = (0xf240, 0xf2c0, if branch.is_call { 0x4780 } else { 0x4700 });
    let [low, high] = halves(branch.target);
    halfwords(&[first(movw, low), second(low), first(movt, high), second(high), bx | IP << 3])
}

fn a32(branch: &Branch) -> Code {
    let words = |all: &[u32]| all.iter().flat_map(|word| word.to_le_bytes()).collect();
    let (b, bx) = if branch.is_call { (0xeb00_0000, 0xe12f_ff30) } else { (0xea00_0000, 0xe12f_ff10) };
    let distance = branch.target.wrapping_sub(branch.start(4).wrapping_add(8));
    if let Some(field) = signed_field(distance, 2, 24).filter(|_| branch.target & THUMB_BIT == 0) {
        return words(&[b | field]);
    }
    let (movw, movt) = (0xe300_0000, 0xe340_0000);
    let [low, high] = halves(branch.target).map(|half| (half & 0xf000) << 4 | IP << 12 | half & 0xfff);
    words(&[movw | low, movt | high, bx | IP])
}

fn halves(address: u64) -> [u32; 2] {
    [address as u32 & 0xffff, address as u32 >> 16]
}

fn thumb_nops(code: &mut [u8]) {
    code.as_chunks_mut().0.fill(0xbf00_u16.to_le_bytes());
}

fn a32_nops(code: &mut [u8]) {
    code.as_chunks_mut().0.fill(0xe320_f000_u32.to_le_bytes());
}
