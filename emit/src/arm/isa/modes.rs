//! How the words of the tables lie in memory in A32 and in Thumb, and what a block adds to them.
//!
//! A Thumb word has its first halfword on top. The rows that the modes share are written as in A32. Above bit 31 lie
//! the fields that no instruction holds, because the block around it implies them.

use super::it::{ItBlock, flip_mask};
use super::vpt::VptBlock;
use super::{Cond, Field, ISA, feature};
use crate::error::Locate;
use crate::isa::tables::OpcodeRow;
use crate::isa::{Expressions, Features, InstBuf, Modes};
use crate::{Inst, Result, error};

pub(super) static MODES: Modes = Modes {
    store,
    field,
    decode: |bytes, features| decode(bytes, features, &mut Block::default()),
    allow: |block, inst, features| Block::from_state(block).check(inst, features),
};

// The spaces and the implied fields of arm.isa.
const A32: u8 = 0;
pub(super) const THUMB: u8 = 1;
const SHARED: u8 = 2;
pub(super) const MVE: u8 = 3;
pub(super) const IMPLIED_COND: u32 = 32;
pub(super) const IMPLIED_S: u32 = 36;
pub(super) const IMPLIED_VPT: u32 = 37;
const IMPLIED_OTHERWISE: u32 = 39;

pub(super) const ALWAYS: u32 = Cond::Al as u32;

/// Whether instructions are Thumb's with these features.
#[inline]
pub fn is_thumb(features: &Features) -> bool {
    features.contains(feature::THUMB_MODE)
}

/// The length in bytes of the Thumb instruction that starts with `halfword`.
#[inline]
pub(crate) fn thumb_size(halfword: u16) -> usize {
    if halfword >> 11 >= 0b11101 { 4 } else { 2 }
}

fn store(row: &OpcodeRow, word: u64, features: &Features) -> Result<u64> {
    let bits = word as u32;
    let is_unconditional =
        || row.mask >> 28 != 0xf || !has_implied_condition(row) || word >> IMPLIED_COND == ALWAYS.into();
    Ok(u64::from(match (row.space, is_thumb(features)) {
        (A32, false) => bits,
        (SHARED, false) if is_unconditional() => bits,
        (SHARED, false) => return Err(error::invalid("this instruction can have a condition only in Thumb")),
        (SHARED, true) => to_thumb(bits).rotate_left(16),
        (A32, true) => return Err(error::invalid("this is an A32 instruction, and the code is Thumb")),
        (_, false) => return Err(error::invalid("this is a Thumb instruction, and the code is A32")),
        (MVE, true) if word >> IMPLIED_OTHERWISE != 0 => with_branch_width(word)?.rotate_left(16),
        (_, true) if row.size == 2 => flip_mask(bits),
        (_, true) => bits.rotate_left(16),
    }))
}

/// Shared rows name the fields of A32, and a distance in Thumb counts from another place.
fn field(number: u8, features: &Features) -> u8 {
    match Field::from_u8(number).filter(|_| is_thumb(features)) {
        Some(Field::ThumbCall) if !features.contains(feature::V6M) => Field::ThumbPairCall as u8,
        Some(Field::Load8x4) => Field::WideLoad8x4 as u8,
        Some(Field::Load8x2) => Field::WideLoad8x2 as u8,
        _ => number,
    }
}

fn has_implied_condition(row: &OpcodeRow) -> bool {
    ISA.operand_slots(row).any(|slot| slot.mask >> IMPLIED_COND != 0)
}

/// The implied field of `bfcsel`, if `bits` are that: how many halfwords on its branch ends.
fn after_branch(bits: u32) -> u64 {
    u64::from((bits >> 23 & 0xf) + 1 + (bits >> 17 & 1)) << IMPLIED_OTHERWISE
}

/// The bits of `bfcsel` that give the implied field of `word`.
fn with_branch_width(word: u64) -> Result<u32> {
    let agrees = |&bits: &u32| (after_branch(bits) ^ word) >> IMPLIED_OTHERWISE == 0;
    let refusal = || error::operand("otherwise", word >> IMPLIED_OTHERWISE << 1, "2 or 4 more than the branch point");
    [word as u32, word as u32 | 1 << 17].into_iter().find(agrees).ok_or_else(|| refusal().at_operand(2))
}

/// The bits in Thumb of a shared instruction.
fn to_thumb(bits: u32) -> u32 {
    let top = match bits >> 24 {
        0xf2 => 0xef,
        0xf3 => 0xff,
        0xf4 => 0xf9,
        top @ 0xf5.. => top,
        top => ALWAYS << 4 | top & 0xf,
    };
    top << 24 | bits & 0xff_ffff
}

/// The bits in A32 of what may be a shared instruction in Thumb.
fn from_thumb(bits: u32, cond: u32) -> Option<u32> {
    let top = match bits >> 24 {
        0xef => 0xf2,
        0xff => 0xf3,
        0xf9 => 0xf4,
        top @ 0xfc..=0xfe => top,
        top @ 0xec..=0xee => cond << 4 | top & 0xf,
        _ => return None,
    };
    Some(top << 24 | bits & 0xff_ffff)
}

/// What the instructions so far imply for the next ones in Thumb.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Block {
    it: ItBlock,
    vpt: VptBlock,
}

impl Block {
    /// Whether the next instruction is in an IT block or a VPT block.
    #[inline]
    pub(crate) fn is_open(self) -> bool {
        self.it.is_open() || self.vpt.is_open()
    }

    /// Checks that `inst` may come next.
    pub fn check(self, inst: Inst, features: &Features) -> Result<()> {
        self.it.check(inst, features).and_then(|()| self.vpt.check(inst))
    }

    /// Passes `inst`, or an instruction that could not be read.
    #[inline]
    pub fn advance(&mut self, inst: Option<Inst>) {
        self.it.advance(inst);
        self.vpt.advance(inst);
    }

    /// The number that stands for it in code that knows no target. Outside a block that is zero.
    #[inline]
    pub(crate) fn state(self) -> u16 {
        if self.is_open() { u16::from_le_bytes([self.it.0, self.vpt.sides]) } else { 0 }
    }

    fn from_state(state: u16) -> Self {
        let [it, sides] = state.to_le_bytes();
        Self { it: ItBlock(it), vpt: VptBlock { sides } }
    }
}

/// As [`Isa::parse`](crate::isa::Isa::parse), for the next instruction of `block`, which it moves on.
pub fn parse(text: &str, features: &Features, block: &mut Block, symbols: &mut dyn Expressions) -> Result<InstBuf> {
    let inst = ISA.parse_in(block.state(), text, features, symbols);
    block.advance(inst.as_ref().ok().map(InstBuf::inst));
    inst
}

/// The instruction at the start of `bytes` and its length, in the mode of `features`. It moves `block` on.
pub fn decode(bytes: &[u8], features: &Features, block: &mut Block) -> Option<(InstBuf, usize)> {
    if !is_thumb(features) {
        let word = u64::from(u32::from_le_bytes(*bytes.first_chunk()?)) | u64::from(ALWAYS) << IMPLIED_COND;
        return Some(([SHARED, A32].into_iter().find_map(|space| ISA.decode_in(space, 4, word, features))?, 4));
    }
    let first = u16::from_le_bytes(*bytes.first_chunk()?);
    let size = thumb_size(first);
    let bits =
        if size == 2 { flip_mask(first.into()) } else { u32::from_le_bytes(*bytes.first_chunk()?).rotate_left(16) };
    let implied = block.it.implied() | u64::from(block.vpt.side()) << IMPLIED_VPT | after_branch(bits);
    let find = |space, bits: u32| ISA.decode_in(space, size as u8, u64::from(bits) | implied, features);
    let shared = || find(SHARED, from_thumb(bits, block.it.condition())?);
    let inst = find(MVE, bits).or_else(shared).or_else(|| find(THUMB, bits));
    block.advance(inst.as_ref().map(InstBuf::inst));
    Some((inst?, size))
}
