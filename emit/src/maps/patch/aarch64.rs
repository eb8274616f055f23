//! AArch64's patches. A far one goes through `x16`, which any call may destroy and which `bti c` accepts a jump from.

use super::{Branch, Code, Patcher, signed_field};

pub(super) const PATCHER: Patcher =
    Patcher { name: "aarch64", unit: 4, mode_bit: 0, check_target: Patcher::check_aligned_target, branch, write_nops };

const NOP: u32 = 0xd503_201f;
const B: u32 = 0x1400_0000;
const BL: u32 = 0x9400_0000;
const BR_X16: u32 = 0xd61f_0200;
const BLR_X16: u32 = 0xd63f_0200;
const ADRP_X16: u32 = 0x9000_0010;
const ADD_X16_X16: u32 = 0x9100_0210;
const MOVZ_X16: u32 = 0xd280_0010;
const MOVK_X16: u32 = 0xf280_0010;

fn branch(branch: &Branch) -> Code {
    let (near, far) = if branch.is_call { (BL, BLR_X16) } else { (B, BR_X16) };
    if let Some(words) = signed_field(branch.target.wrapping_sub(branch.start(4)), 2, 26) {
        return code([near | words]);
    }
    let absolute = code(by_halfwords(branch.target).chain([far]));
    let relative = by_page(branch).map(|load| code(load.chain([far])));
    relative.filter(|relative| relative.len() < absolute.len()).unwrap_or(absolute)
}

/// `movz` and `movk` for the halfwords that are not zero.
fn by_halfwords(target: u64) -> impl Iterator<Item = u32> {
    let halfwords = (0..4).map(move |position| (position, u32::from((target >> (16 * position)) as u16)));
    let needed = halfwords.filter(move |&(position, bits)| bits != 0 || (target == 0 && position == 0));
    let opcodes = [MOVZ_X16, MOVK_X16, MOVK_X16, MOVK_X16];
    needed.zip(opcodes).map(|((position, bits), opcode)| opcode | position << 21 | bits << 5)
}

/// `adrp`, and `add` unless the target starts a page.
fn by_page(branch: &Branch) -> Option<impl Iterator<Item = u32>> {
    let in_page = (branch.target & 0xfff) as u32;
    let add = (in_page != 0).then_some(ADD_X16_X16 | in_page << 10);
    let start = branch.start(if add.is_some() { 12 } else { 8 });
    let pages = signed_field(branch.target.wrapping_sub(start & !0xfff), 12, 21)?;
    Some([ADRP_X16 | (pages & 3) << 29 | (pages >> 2) << 5].into_iter().chain(add))
}

fn code(words: impl IntoIterator<Item = u32>) -> Code {
    words.into_iter().flat_map(u32::to_le_bytes).collect()
}

fn write_nops(code: &mut [u8]) {
    code.as_chunks_mut().0.fill(NOP.to_le_bytes());
}
