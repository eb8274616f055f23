//! What is kept of one section while it is being written.

use alloc::vec::Vec;

use super::Relocation;
use super::layout::{Filling, Gap};
use super::relax::Relaxable;
use crate::architecture::WriteNops;
use crate::error::Origin;
use crate::isa::PendingFixup;
use crate::{Align, Context, Expr, FixupKind, Section};

/// A position in a section that stays true while gaps change size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) section: Section,
    /// How many gaps come before it.
    pub(super) gaps: u32,
    /// How many bytes come before it, without those gaps.
    pub(crate) offset: u64,
}

impl Place {
    /// How far it lies after `earlier`, if layout cannot change that.
    #[inline]
    pub(crate) fn distance_from(self, earlier: Self) -> Option<u64> {
        self.offset.checked_sub(earlier.offset).filter(|_| (self.section, self.gaps) == (earlier.section, earlier.gaps))
    }
}

/// A field that waits for its value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fixup {
    /// The start of the datum or instruction, without the gaps before it.
    pub(super) offset: u64,
    pub(super) gaps: u32,
    pub(super) kind: FixupKind,
    /// For a datum, whether it holds the distance from itself to the value.
    pub(super) relative: bool,
    /// For an instruction field, the index of its operand.
    pub(super) operand: u8,
    pub(super) value: Expr,
    pub(super) origin: Origin,
}

impl Fixup {
    /// The fixup of a field of the instruction that starts at `offset`.
    #[inline]
    pub(super) fn of_field(pending: PendingFixup, offset: u64, gaps: usize, origin: Origin) -> Self {
        let PendingFixup { offset_in_instruction, kind, expr, operand } = pending;
        let offset = offset + u64::from(offset_in_instruction);
        Self { offset, gaps: gaps as u32, kind, relative: false, operand, value: expr, origin }
    }
}

/// What a stretch of a section holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Code,
    /// Code in the target's second mode.
    SecondMode,
    Data,
}

impl Content {
    /// What an instruction is at this point.
    #[inline]
    pub(super) fn code(context: &Context) -> Self {
        if context.architecture.is_second_mode(&context.features) { Self::SecondMode } else { Self::Code }
    }
}

/// What padding is made of.
#[derive(Clone, Copy, Debug)]
pub(super) enum Filler {
    Byte(u8),
    /// This number in each aligned four bytes.
    Word(u32),
    Nops(WriteNops),
}

/// One section's contents.
#[derive(Clone, Debug, Default)]
pub(super) struct Contents {
    /// Whether the section is a part of the object.
    pub(super) entered: bool,
    pub(super) align: Align,
    pub(super) bytes: Vec<u8>,
    /// The size of a zero-fill section, which has no bytes.
    pub(super) zero_fill: Option<u64>,
    pub(super) gaps: Vec<Gap>,
    pub(super) fillings: Vec<Filling>,
    /// Whether its gaps have their sizes for good.
    pub(super) is_settled: bool,
    pub(super) relaxables: Vec<Relaxable>,
    pub(super) fixups: Vec<Fixup>,
    pub(super) relocations: Vec<Relocation>,
    /// Each place where code follows data, or data code.
    pub(super) stretches: Vec<(Place, Content)>,
    pub(super) holds: Option<Content>,
}

impl Contents {
    #[inline]
    pub(super) fn size(&self) -> u64 {
        self.zero_fill.unwrap_or(self.bytes.len() as u64)
    }
}
