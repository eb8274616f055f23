//! The shape of the generated tables.
//!
//! Rows refer to each other by number, never by pointer, so loading a program relocates nothing inside them. The
//! generator makes every such number valid; only the numbers of an [`Opcode`](crate::Opcode) or a [`Reg`](crate::Reg)
//! come from outside.

use core::ops::Range;

use super::hash::hash;
use super::{Codec, Engine, Features, Modes};
use crate::Operand;

/// The entry of a `u16` table that stands for nothing.
pub(crate) const ABSENT: u16 = u16::MAX;

/// One target's instructions, registers and features, as its `.isa` files describe them.
pub struct Isa {
    /// The target's own tables and code, in place of all here but the names of opcodes, features and processors.
    pub(crate) engine: Option<&'static dyn Engine>,
    pub(crate) big_endian: bool,
    /// The character before a number. It is optional in input, and is not printed before a symbol.
    pub(crate) marker: Option<u8>,
    /// The character that starts the name of every register. A register may then be written as a bare number too.
    pub(crate) sigil: Option<u8>,
    /// Whether a fixup lies at the first byte of its field, rather than of its instruction.
    pub(crate) fixups_at_fields: bool,
    /// Moves words to and from memory, where a byte order does not say it all.
    pub(crate) modes: Option<&'static Modes>,
    /// What each space needs.
    pub(crate) spaces: &'static [u16],
    /// The most letters that suffixes add to a mnemonic.
    pub(crate) longest_suffix: u8,
    /// The endings of a mnemonic that ask for a length.
    pub(crate) marks: &'static [(&'static str, u8)],
    /// Whether markup has a tag for what stands in brackets.
    pub(crate) marks_addresses: bool,
    /// Every string.
    pub(crate) text: &'static str,
    /// Every list of numbers.
    pub(crate) numbers: &'static [u16],

    pub(crate) register_names: Dictionary,
    pub(crate) registers: &'static [Register],
    pub(crate) by_dwarf: &'static [u16],

    pub(crate) feature_names: Dictionary,
    /// For each feature, itself and all that follows from it.
    pub(crate) implied: &'static [Features],
    pub(crate) cpu_names: Dictionary,
    pub(crate) cpus: &'static [Features],
    /// The sets of features that rows ask for. The first is empty.
    pub(crate) needs: &'static [Needs],

    pub(crate) opcode_names: Dictionary,
    pub(crate) opcodes: &'static [OpcodeRow],
    pub(crate) operands: &'static [OperandRow],
    /// The bits of the operands of a shape, if they all fit. It notes the bits that wait for a fixup.
    pub(crate) pack: fn(shape: [u16; 2], operands: &[Operand], symbolic: &mut u64) -> Option<u64>,
    pub(crate) clashes: &'static [Clash],
    pub(crate) slots: &'static [Slot],
    pub(crate) runs: &'static [Run],
    pub(crate) types: &'static [Type],
    pub(crate) codecs: &'static [&'static dyn Codec],

    /// Every name that an operand can have, in lower case.
    pub(crate) words: Dictionary,
    /// The register that each word names, or zero.
    pub(crate) word_registers: &'static [u16],
    pub(crate) name_sets: &'static [NameSet],
    pub(crate) names: &'static [Name],
    pub(crate) mnemonics: Dictionary,
    pub(crate) spellings: &'static [Spelling],
    pub(crate) templates: &'static [Template],
    pub(crate) pieces: &'static [Piece],
    /// For each mnemonic, its candidates.
    pub(crate) readings: &'static [Span],
    pub(crate) candidates: &'static [Candidate],
    /// The instructions that are left out on purpose, and the words that give them away.
    pub(crate) unsupported: Span,
    pub(crate) unsupported_words: Dictionary,

    /// For each space and length of instruction, the first node of its decision tree.
    pub(crate) roots: &'static [(u8, u8, u16)],
    pub(crate) nodes: &'static [Node],
}

impl Isa {
    /// The tables of a target that has no `.isa` files.
    pub(crate) const EMPTY: Self = Self {
        engine: None,
        big_endian: false,
        marker: None,
        sigil: None,
        fixups_at_fields: false,
        modes: None,
        spaces: &[],
        longest_suffix: 0,
        marks: &[],
        marks_addresses: false,
        text: "",
        numbers: &[],
        register_names: Dictionary::EMPTY,
        registers: &[],
        by_dwarf: &[],
        feature_names: Dictionary::EMPTY,
        implied: &[],
        cpu_names: Dictionary::EMPTY,
        cpus: &[],
        needs: &[],
        opcode_names: Dictionary::EMPTY,
        opcodes: &[],
        operands: &[],
        pack: |_, _, _| None,
        clashes: &[],
        slots: &[],
        runs: &[],
        types: &[],
        codecs: &[],
        words: Dictionary::EMPTY,
        word_registers: &[],
        name_sets: &[],
        names: &[],
        mnemonics: Dictionary::EMPTY,
        spellings: &[],
        templates: &[],
        pieces: &[],
        readings: &[],
        candidates: &[],
        unsupported: Span(0),
        unsupported_words: Dictionary::EMPTY,
        roots: &[],
        nodes: &[],
    };
}

/// A part of another table: the start in the high 20 bits, and the length in the low 12.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span(pub u32);

impl Span {
    #[inline]
    pub(crate) fn len(self) -> usize {
        (self.0 & 0xfff) as usize
    }

    #[inline]
    pub(crate) fn range(self) -> Range<usize> {
        let start = (self.0 >> 12) as usize;
        start..start + self.len()
    }

    #[inline]
    pub(crate) fn of<T>(self, table: &'static [T]) -> &'static [T] {
        &table[self.range()]
    }
}

#[inline]
pub(crate) fn halfword(bytes: &[u8; 2]) -> usize {
    u16::from_le_bytes(*bytes).into()
}

/// One of the lists that lie end to end in `items`, or an empty one.
#[inline]
pub(crate) fn list<T>(items: &'static [T], starts: &[[u8; 2]], index: usize) -> &'static [T] {
    match starts.get(index..index.saturating_add(2)) {
        Some([start, end]) => &items[halfword(start)..halfword(end)],
        _ => &[],
    }
}

/// Lists whose items are `N` halfwords. They are strings of bytes, which compile far quicker than arrays.
pub(crate) struct Lists<const N: usize> {
    pub starts: &'static [[u8; 2]],
    pub items: &'static [[[u8; 2]; N]],
}

impl<const N: usize> Lists<N> {
    #[inline]
    pub(crate) fn get(&self, index: usize) -> impl Iterator<Item = [u16; N]> + use<N> {
        list(self.items, self.starts, index).iter().map(|item| item.map(u16::from_le_bytes))
    }
}

/// Numbered names, with a hash table that finds the number of a name.
pub(crate) struct Dictionary {
    pub names: &'static [Span],
    pub buckets: &'static [u16],
}

impl Dictionary {
    const EMPTY: Self = Self { names: &[], buckets: &[u16::MAX] };

    /// The number of `name`, among those for which `same` says so.
    #[inline]
    pub(crate) fn find(&self, text: &str, name: &[u8], same: impl Fn(&[u8], &[u8]) -> bool) -> Option<u16> {
        let mut bucket = hash(name);
        loop {
            let number = self.buckets[bucket & (self.buckets.len() - 1)];
            if same(&text.as_bytes()[self.names.get(usize::from(number))?.range()], name) {
                return Some(number);
            }
            bucket += 1;
        }
    }
}

/// The features that a processor must have, and those that it must lack.
pub(crate) struct Needs {
    pub with: Features,
    pub without: Features,
}

pub(crate) struct Register {
    pub syntax: Span,
    pub size: u16,
    pub dwarf: Option<u16>,
    /// The same for registers that are views of each other.
    pub storage: u16,
    pub needs: u16,
}

#[doc(hidden)]
pub struct OpcodeRow {
    /// The instruction with all its fields zero.
    pub(crate) bits: u64,
    /// The bits that identify it.
    pub(crate) mask: u64,
    /// Its arm of [`Isa::pack`], and the first of the steps that the arm takes.
    pub(crate) shape: [u16; 2],
    pub(crate) operands: Span,
    /// In the order in which the printer tries them.
    pub(crate) spellings: Span,
    pub(crate) clashes: Span,
    pub(crate) needs: u16,
    pub(crate) size: u8,
    pub(crate) defs: u8,
    pub(crate) space: u8,
}

pub(crate) struct OperandRow {
    pub slot: u16,
    /// Its index once tied repeats are left out.
    pub untied: u8,
}

/// Two operands that may not be the same register.
pub(crate) struct Clash {
    pub operands: [u8; 2],
    /// Whether such bits are no instruction at all, rather than an unpredictable one.
    pub undefined: bool,
}

/// Some bits of an instruction, read as a type. Gathered together, those bits are its *field*.
pub(crate) struct Slot {
    pub name: Span,
    pub ty: u16,
    pub mask: u64,
    /// Nearly every field has at most two runs, which are placed without a branch.
    pub runs: [Run; 2],
    pub more_runs: Span,
}

/// Bits that move together from a field to the instruction.
pub(crate) struct Run {
    pub mask: u64,
    pub rotation: u8,
}

/// Relates a field to the *value* of an operand, and to text.
pub(crate) struct Type {
    pub min: i64,
    pub max: i64,
    /// The field of each value from `min` on, and the value of each field. Both are empty if the field is the value.
    pub fields: Span,
    pub values: Span,
    pub width: u8,
    pub is_register: bool,
    /// Whether it stands for all the remaining operands.
    pub is_list: bool,
    /// Whether any operand is taken for it.
    pub is_loose: bool,
    /// Whether it is printed in decimal whatever the user prefers.
    pub stays_decimal: bool,
    pub marks: Marks,
    /// Whether it is a distance from the instruction.
    pub relative: bool,
    /// Whether a codec's value for such a distance counts bytes.
    pub in_bytes: bool,
    pub fixup: Option<u8>,
    pub style: Style,
    pub allowed: Span,
    pub allowed_in_text: Span,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Style {
    /// The value times a scale.
    Decimal(i32),
    Hex,
    Names(u16),
    Codec(u16),
    /// No number has a text.
    Symbol,
}

/// What markup puts tags around.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    /// Registers, and numbers with their markers.
    Operands,
    /// Numbers without their markers.
    Digits,
    /// Its names, which are those of registers.
    Names,
    Nothing,
}

pub(crate) struct NameSet {
    /// In the order of their fields.
    pub names: Span,
    /// Whether a field is the index of its name.
    pub dense: bool,
    pub first_word: u16,
    /// The index of the name for each word from `first_word` on.
    pub by_word: Span,
}

pub(crate) struct Name {
    pub text: Span,
    pub field: u16,
    pub needs: u16,
}

pub(crate) struct Spelling {
    pub mnemonic: u16,
    pub template: u16,
}

/// The text after a mnemonic, for the instructions whose bits under `mask` are `value`.
pub(crate) struct Template {
    pub mask: u64,
    pub value: u64,
    pub pieces: Span,
    /// The slots whose names come before the first point of the mnemonic, or at its end.
    pub suffixes: Span,
    /// A slot that is not written, and the slot whose field it repeats.
    pub copy: Option<[u16; 2]>,
    pub needs: u16,
}

/// Literal text and the slot after it. The last piece of a template, and only that, has no slot.
pub(crate) struct Piece {
    pub literal: Span,
    pub slot: u16,
}

/// One way to read a mnemonic.
pub(crate) struct Candidate {
    pub opcode: u16,
    pub template: u16,
    /// How many pieces it has in common with the candidate before it.
    pub shared: u8,
    /// How far away the next candidate is that does not share more.
    pub skip: u16,
    /// Whether the printer uses it too.
    pub printed: bool,
    /// Whether it is only for a mnemonic that asks for no length.
    pub preferred: bool,
}

/// A choice among nodes by some bits or, when `width` is zero, a list of opcodes to try.
pub(crate) struct Node {
    pub shift: u8,
    pub width: u8,
    pub next: Span,
}
