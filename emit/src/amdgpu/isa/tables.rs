//! The shape of the generated tables. The generator makes every number in them valid.

use super::codecs::{Codec, Flag, Number, Site, Source};
use super::generated::*;
use super::shortcut::Shortcut;
use super::{Gpu, ISA};
use crate::Opcode;
pub(super) use crate::isa::tables::Span;
use crate::isa::tables::{halfword, list};

/// The endings of a mnemonic that ask for an encoding. None ends a later one.
pub(super) const SUFFIXES: [&str; 6] = ["", "_e64_dpp", "_e32", "_e64", "_dpp", "_sdwa"];

/// An instruction's dwords. The room for eight lets an index be masked rather than checked.
pub(super) type Dwords = [u32; 8];

/// One encoding of one opcode.
#[derive(Clone, Copy)]
pub(super) struct Row(&'static [u8; 18]);

impl Row {
    #[inline]
    pub(super) fn of_opcode(opcode: Opcode) -> impl Iterator<Item = Self> {
        list(ROWS, OPCODE_STARTS, opcode.0.into()).iter().map(Self)
    }

    #[inline]
    pub(super) fn of_mnemonic(mnemonic: u16) -> impl Iterator<Item = Self> + Clone {
        list(BY_MNEMONIC, MNEMONIC_STARTS, mnemonic.into()).iter().map(Self::at)
    }

    /// The rows whose number and prefix are in these first two dwords.
    pub(super) fn of_bits(bits: u64) -> impl Iterator<Item = Self> {
        let keys = KEYS.iter().enumerate().filter(move |(_, key)| key.prefixes >> (bits >> 26 & 63) & 1 != 0);
        keys.flat_map(move |(group, &Key { mask, .. })| {
            let rows = list(BY_KEY, KEY_STARTS, group);
            let first = rows.partition_point(|row| Self::at(row).first_bits() & mask < bits & mask);
            rows[first..].iter().map(Self::at).take_while(move |row| (row.first_bits() ^ bits) & mask == 0)
        })
    }

    #[inline]
    fn at(index: &[u8; 2]) -> Self {
        Self(&ROWS[halfword(index)])
    }

    #[inline]
    fn number_at(self, byte: usize) -> u16 {
        u16::from_le_bytes([self.0[byte], self.0[byte + 1]])
    }

    #[inline]
    pub(super) fn first_bits(self) -> u64 {
        u64::from_le_bytes(core::array::from_fn(|byte| self.0[byte]))
    }

    /// The instruction with every operand zero.
    #[inline]
    pub(super) fn bits(self) -> Dwords {
        let (first, [third, fourth, fifth]) = (self.first_bits(), self.form().later_bits);
        [first as u32, (first >> 32) as u32, third, fourth, fifth, 0, 0, 0]
    }

    /// Whether `dwords` has the bits that identify this row.
    #[inline]
    pub(super) fn matches(self, dwords: &Dwords) -> bool {
        let differences = self.bits().into_iter().zip(dwords).map(|(own, other)| own ^ other);
        differences.zip(self.form().mask).fold(0, |all, (difference, mask)| all | difference & mask) == 0
    }

    #[inline]
    pub(super) fn form(self) -> &'static Form {
        &FORMS[usize::from(self.number_at(8))]
    }

    #[inline]
    pub(super) fn needs(self) -> &'static Needs {
        &NEEDS[usize::from(self.number_at(10))]
    }

    #[inline]
    pub(super) fn is_on(self, gpu: Gpu) -> bool {
        gpu.meets(self.needs())
    }

    pub(super) fn mnemonic(self) -> &'static str {
        ISA.str(ISA.mnemonics.names[usize::from(self.number_at(12))])
    }

    #[inline]
    pub(super) fn opcode(self) -> Opcode {
        Opcode(self.number_at(14))
    }

    pub(super) fn checks(self) -> impl Iterator<Item = &'static Check> {
        listed(CHECK_LISTS[usize::from(self.number_at(16))], CHECKS)
    }
}

#[inline]
fn listed<T>(span: Span, table: &'static [T]) -> impl ExactSizeIterator<Item = &'static T> + Clone {
    span.of(NUMBERS).iter().map(move |number| &table[halfword(number)])
}

/// The bits by which a list of rows is sorted for the decoder.
pub(super) struct Key {
    pub mask: u64,
    /// A bit for each value that the rows can have in the highest six bits of their first dword.
    pub prefixes: u64,
}

/// The features that matter to a row, and those of them that the GPU must have.
pub(super) struct Needs {
    pub named: u128,
    pub with: u128,
}

impl Needs {
    pub(super) const fn of(with: &[u32], without: &[u32]) -> Self {
        const fn set(features: &[u32]) -> u128 {
            if let [first, rest @ ..] = features { 1 << *first | set(rest) } else { 0 }
        }
        Self { named: set(with) | set(without), with: set(with) }
    }
}

/// All that rows share but for their number, their names and their rules.
pub(super) struct Form {
    pub later_bits: [u32; 3],
    /// The bits that identify it.
    pub mask: [u32; 5],
    pub operands: Span,
    /// The first is printed.
    pub templates: Span,
    /// Whether its rows have rules.
    pub has_checks: bool,
    /// Its length without a literal.
    pub dwords: u8,
    pub defs: u8,
    /// How many operands may not be left out.
    pub required: u8,
    /// Whether an operand has a bit in common with another, or one that is fixed.
    pub shares_bits: bool,
    pub suffix: u8,
    pub prints_suffix: bool,
    pub takes_literal: bool,
    /// The most scalar values that it can read.
    pub bus: u8,
    pub implicit: Implicit,
}

impl Form {
    /// The bits that identify it.
    #[inline]
    pub(super) fn fixed(&self) -> Dwords {
        core::array::from_fn(|dword| self.mask.get(dword).copied().unwrap_or(0))
    }

    #[inline]
    pub(super) fn operands(&self) -> impl ExactSizeIterator<Item = &'static Slot> + Clone + use<> {
        listed(self.operands, SLOTS)
    }

    #[inline]
    pub(super) fn templates(&self) -> &'static [Template] {
        self.templates.of(TEMPLATES)
    }
}

/// A scalar register that is read without an operand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Implicit {
    Nothing,
    Vcc,
    M0,
}

/// An instruction on its way between operands, text and bytes.
pub(super) struct Word {
    pub dwords: Dwords,
    pub site: Site,
}

impl Word {
    #[inline]
    pub(super) fn new(gpu: Gpu) -> Self {
        Self { dwords: Dwords::default(), site: Site::new(gpu) }
    }
}

/// Bits that move together between a field and one dword.
pub(super) struct Run {
    mask: u32,
    dword: u8,
    rotation: u8,
}

impl Run {
    pub(super) const fn new(dword: u8, mask: u32, rotation: u8) -> Self {
        Self { mask, dword, rotation }
    }
}

/// Some bits of an instruction. Gathered together, they are its *field*.
pub(super) struct View {
    /// Nearly every field is one run.
    pub run: Run,
    pub more_runs: Span,
    pub width: u8,
    /// The bits of the field that may be set.
    pub allowed: u32,
}

impl View {
    #[inline]
    pub(super) fn place(&self, field: u32, dwords: &mut Dwords) {
        let mut place =
            |run: &Run| dwords[usize::from(run.dword % 8)] |= field.rotate_left(run.rotation.into()) & run.mask;
        place(&self.run);
        if (self.more_runs.len() != 0) & (field != 0) {
            self.more_runs.of(RUNS).iter().for_each(place);
        }
    }

    /// The field's bits in the first two dwords, for a view that has no others.
    #[inline(always)]
    pub(super) fn placed(&self, field: u32) -> u64 {
        let place = |run: &Run| u64::from(field.rotate_left(run.rotation.into()) & run.mask) << (run.dword % 2 * 32);
        let mut bits = place(&self.run);
        if (self.more_runs.len() != 0) & (field != 0) {
            for run in self.more_runs.of(RUNS) {
                bits |= place(run);
            }
        }
        bits
    }

    #[inline]
    pub(super) fn extract(&self, dwords: &Dwords) -> u32 {
        let part = |run: &Run| (dwords[usize::from(run.dword % 8)] & run.mask).rotate_right(run.rotation.into());
        self.more_runs.of(RUNS).iter().fold(part(&self.run), |field, run| field | part(run))
    }
}

/// A view with a name and a type.
pub(super) struct Slot {
    name: Span,
    pub view: View,
    pub shortcut: Shortcut,
    ty: u16,
    /// The index of the operand that it repeats.
    pub tied_to: Option<u8>,
}

impl Slot {
    pub(super) const fn new(name: Span, view: View, ty: u16, tied_to: Option<u8>) -> Self {
        let shortcut = match &TYPES[ty as usize] {
            _ if tied_to.is_some() => Shortcut::NONE,
            Type::Source(source) => source.shortcut(),
            Type::Number(number) => number.shortcut(view.width),
            Type::Flag(flag) => flag.shortcut(view.width),
            Type::Other(_) => Shortcut::NONE,
        };
        Self { name, shortcut: shortcut.within(view.width, view.allowed), view, ty, tied_to }
    }

    pub(super) fn name(&self) -> &'static str {
        ISA.str(self.name)
    }

    #[inline]
    pub(super) fn ty(&self) -> &'static Type {
        &TYPES[usize::from(self.ty)]
    }

    /// Its codec, with `site` made ready for it.
    #[inline]
    pub(super) fn codec(&self, site: &mut Site) -> &'static dyn Codec {
        site.width = self.view.width;
        match self.ty() {
            Type::Source(source) => source,
            Type::Number(number) => number,
            Type::Flag(flag) => flag,
            Type::Other(codec) => *codec,
        }
    }
}

/// A codec. The commonest have a [`Shortcut`].
pub(super) enum Type {
    Source(Source),
    Number(Number),
    Flag(Flag),
    Other(&'static dyn Codec),
}

/// The text after a mnemonic.
pub(super) struct Template {
    pub pieces: Span,
    pub modifiers: Span,
}

impl Template {
    #[inline]
    pub(super) fn pieces(&self) -> impl ExactSizeIterator<Item = &'static Piece> + Clone + use<> {
        listed(self.pieces, PIECES)
    }

    #[inline]
    pub(super) fn modifiers(&self) -> impl ExactSizeIterator<Item = &'static Piece> + Clone + use<> {
        listed(self.modifiers, PIECES)
    }
}

/// Literal text and the operand after it. A modifier has one or the other.
pub(super) struct Piece {
    pub literal: Span,
    pub slot: u16,
    /// The slots of `neg`, `abs` and `sext`.
    pub wrappers: [u16; 3],
}

impl Piece {
    #[inline]
    pub(super) fn literal(&self) -> &'static str {
        ISA.str(self.literal)
    }

    #[inline]
    pub(super) fn slot(&self) -> Option<&'static Slot> {
        SLOTS.get(usize::from(self.slot))
    }

    #[inline]
    pub(super) fn wrappers(&self) -> [Option<&'static Slot>; 3] {
        self.wrappers.map(|slot| SLOTS.get(usize::from(slot)))
    }
}

/// A rule, and the fields that it is about.
pub(super) struct Check {
    pub rule: u16,
    pub views: Span,
    pub binds_decoder: bool,
}

impl Check {
    pub(super) fn apply(&self, dwords: &Dwords, gpu: Gpu) -> Result<(), &'static str> {
        let fields: smallvec::SmallVec<[u32; 16]> =
            self.views.of(VIEWS).iter().map(|view| view.extract(dwords)).collect();
        RULES[usize::from(self.rule)].check(&fields, gpu)
    }
}
