//! The shape of the generated tables. The generator makes every number in them valid.

mod syntax;
mod types;

pub(super) use self::syntax::{Condition, Piece, Template, Value};
pub(super) use self::types::{Class, Entry, Members, Number, Type};
use super::generated::{DETAILS, FORMS, ROWS, SLOTS};
use crate::Opcode;
pub(super) use crate::isa::tables::{Lists, Span};

/// The most operands of an opcode, with memory counted as five.
pub(super) const MAX_OPERANDS: usize = 10;
/// The most bytes that a processor takes as one instruction.
pub(super) const MAX_LENGTH: usize = 15;
/// In the order of their numbers.
pub(super) const SEGMENT_PREFIXES: [u8; 6] = [0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65];

/// The bits of a REX prefix.
pub(super) mod rex {
    pub(crate) const PRESENT: u8 = 0x40;
    pub(crate) const W: u8 = 8;
    pub(crate) const R: u8 = 4;
    pub(crate) const X: u8 = 2;
    pub(crate) const B: u8 = 1;
}

/// What the operands of an instruction may have that gives it a shorter form. The generator has the same numbers.
pub(super) mod hint {
    /// An immediate from -128 to 127.
    pub(crate) const BYTE: u8 = 1;
    pub(crate) const ACCUMULATOR: u8 = 2;
    /// The immediate 1.
    pub(crate) const ONE: u8 = 4;
    /// A register in ModRM.rm that takes the long VEX prefix.
    pub(crate) const EXTENDED: u8 = 8;
}

/// All that the encoder needs to know of an opcode. Four share a cache line.
#[repr(align(16))]
pub(super) struct Row {
    /// These two are bytes of its own, or zero.
    pub size_prefix: u8,
    pub mandatory_prefix: u8,
    /// The `Prefixes` that it always has.
    pub fixed_prefixes: u8,
    pub rex: u8,
    /// Zero, or the highest bit and VEX's fields `L` and `pp`.
    pub vex: u8,
    pub map: u8,
    pub opcode: u8,
    pub modrm: u8,
    pub modrm_length: u8,
    pub reg: Class,
    /// Also that of a register in the opcode, or of the index of memory.
    pub rm: Class,
    pub vvvv: Class,
    /// The type of its immediate, offset or distance.
    pub number: u8,
    /// Its arm of the generated `pack`.
    pub shape: u8,
    pub hints: u8,
}

impl Row {
    pub(super) const fn new(bytes: &[u8; 15]) -> Self {
        let [size_prefix, mandatory_prefix, fixed_prefixes, rex, vex, map, opcode, modrm, modrm_length, ..] = *bytes;
        let [.., reg, rm, vvvv, number, shape, hints] = *bytes;
        Self {
            size_prefix,
            mandatory_prefix,
            fixed_prefixes,
            rex,
            vex,
            map,
            opcode,
            modrm,
            modrm_length,
            reg: Class(reg),
            rm: Class(rm),
            vvvv: Class(vvvv),
            number,
            shape,
            hints,
        }
    }

    #[inline(always)]
    pub(super) fn of(opcode: Opcode) -> Option<&'static Self> {
        ROWS.get(usize::from(opcode.0))
    }

    /// The bytes that choose its map, the first lowest, and how many they are.
    #[inline(always)]
    pub(super) fn escape(&self) -> (u16, u8) {
        let map = self.map & 3;
        ((0x3a0f_380f_000f_0000_u64 >> (16 * map)) as u16, map.min(2))
    }
}

/// The rest of what is known of an opcode.
#[derive(Clone, Copy)]
pub(super) struct Details(&'static [u8; 4]);

/// What the decoder demands of an opcode's bytes, or does not.
#[derive(Clone, Copy)]
pub(super) enum Trait {
    TakesMemory,
    RefusesPrefixes,
    NeedsW0,
    IgnoresL,
    IsPrefix,
    NeedsWideAddress,
}

impl Details {
    #[inline]
    pub(super) fn of(opcode: Opcode) -> Option<Self> {
        DETAILS.get(usize::from(opcode.0)).map(Self)
    }

    #[inline]
    pub(super) fn form(self) -> &'static Form {
        &FORMS[usize::from(u16::from_le_bytes([self.0[0], self.0[1]]))]
    }

    /// The bits of its ModRM byte that identify it.
    pub(super) fn modrm_mask(self) -> u8 {
        self.0[2]
    }

    pub(super) fn has(self, wanted: Trait) -> bool {
        self.0[3] >> wanted as u8 & 1 != 0
    }
}

/// A list of operands.
pub(super) struct Form {
    pub slots: Span,
    pub defs: u8,
    pub count: u8,
    /// For each operand, its index once the tied repeats are left out.
    pub untied: [u8; MAX_OPERANDS],
}

impl Form {
    #[inline]
    pub(super) fn of(opcode: Opcode) -> Option<&'static Self> {
        Details::of(opcode).map(Details::form)
    }

    #[inline]
    pub(super) fn slots(&self) -> &'static [Slot] {
        self.slots.of(SLOTS)
    }

    /// The slot that the operand at `index` is a part of.
    pub(super) fn slot_of(&self, index: usize) -> Option<&'static Slot> {
        self.slots().iter().rfind(|slot| usize::from(slot.at) <= index).filter(|_| index < self.count.into())
    }

    pub(super) fn slot_in(&self, place: Place) -> Option<&'static Slot> {
        self.slots().iter().find(|slot| slot.place == place)
    }
}

/// One operand as text has it, which may be several as an `Inst` has them.
pub(super) struct Slot {
    pub name: Span,
    pub place: Place,
    pub ty: Type,
    /// The index of the first.
    pub at: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Place {
    Reg,
    Rm,
    Vvvv,
    /// The low bits of the opcode.
    Low,
    /// The high half of a last byte.
    Is4,
    /// Its type says where.
    Implied,
    /// It repeats the operand with this index.
    Tied(u8),
}

/// When an instruction gives way to a shorter one.
pub(super) enum Rule {
    /// Its immediate fits a signed byte.
    Byte,
    When(Condition),
    /// Its sources may swap, and VEX then takes two bytes.
    Commuted,
    /// VEX takes two bytes when ModRM has the registers the other way round.
    Reversed,
}
