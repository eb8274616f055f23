//! The shape of the generated tables. The generator makes every number in them valid.

use super::generated::*;
use super::{Field, ISA};
pub(super) use crate::isa::tables::{Lists, Span};
use crate::{Opcode, Operand, Reg};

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
    /// Its arm of [`pack`].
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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Type {
    Register(Class),
    /// With the class of its index.
    Memory(Class),
    /// What a string instruction reads: a base and a segment.
    Source,
    Destination,
    /// An address and a segment. This and the next two have the index of a [`Number`].
    Offset(u8),
    Immediate(u8),
    Distance(u8),
    Condition,
}

impl Type {
    /// How many operands it stands for.
    pub(super) fn width(self) -> usize {
        match self {
            Self::Memory(_) => 5,
            Self::Source | Self::Offset(_) => 2,
            _ => 1,
        }
    }
}

/// A set of registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Class(pub u8);

pub(super) struct Members {
    /// The register with the number zero. The others follow it.
    pub first: u16,
    pub count: u8,
    /// The other classes whose names text may use.
    pub reads: &'static [u8],
    pub allowed: Span,
}

impl Class {
    pub(super) fn members(self) -> &'static Members {
        &CLASSES[usize::from(self.0)]
    }

    /// Its register with this number.
    pub(super) fn register(self, number: u8) -> Option<Reg> {
        Some(Reg(self.members().first + u16::from(number))).filter(|&register| Entry::of(register).is(self))
    }

    pub(super) fn allowed(self) -> &'static str {
        ISA.str(self.members().allowed)
    }
}

/// The classes and the number of a register, or the classes of several.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry(u32);

impl Entry {
    #[inline(always)]
    pub(super) fn of(register: Reg) -> Self {
        Self(REGISTERS.get(usize::from(register.0)).copied().unwrap_or(0))
    }

    #[inline(always)]
    pub(super) fn is(self, class: Class) -> bool {
        self.0.wrapping_shr(class.0.into()) & 1 != 0
    }

    pub(super) fn is_in_any_class(self) -> bool {
        self.0 << 4 != 0
    }

    #[inline(always)]
    pub(super) fn number(self) -> u8 {
        (self.0 >> 28) as u8
    }

    #[inline(always)]
    pub(super) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The type of a number that follows an instruction.
pub(super) struct Number {
    pub bytes: u8,
    /// How many of 64 bits lie above those bytes, and above the value that the processor extends them to.
    above_bytes: u8,
    above_value: u8,
    is_unsigned: bool,
    pub field: Field,
}

impl Number {
    pub(super) const fn new(bytes: u8, bits: u8, is_unsigned: bool, field: Field) -> Self {
        Self { bytes, above_bytes: 64 - 8 * bytes, above_value: 64 - bits, is_unsigned, field }
    }

    #[inline(always)]
    pub(super) fn at(index: u8) -> &'static Self {
        &NUMBERS[usize::from(index)]
    }

    /// Whether it holds `value`, which may be signed or not.
    #[inline(always)]
    pub(super) fn holds(&self, value: i64) -> bool {
        let signed = sign_extended(value, self.above_value);
        ((signed == value) | (zero_extended(value, self.above_value) == value))
            & (sign_extended(signed, self.above_bytes) == signed)
    }

    /// The value whose low bytes are those of `bits`.
    pub(super) fn value(&self, bits: i64) -> i64 {
        if self.is_unsigned { zero_extended(bits, self.above_bytes) } else { sign_extended(bits, self.above_bytes) }
    }

    /// What text shows for `value`.
    pub(super) fn shown(&self, value: i64) -> i64 {
        if self.is_unsigned && self.bytes == 1 { self.value(value) } else { value }
    }

    /// Its least and greatest value, without the unsigned forms of negative ones.
    pub(super) fn bounds(&self) -> (i128, i128) {
        let half = 1 << (8 * self.bytes - 1);
        (-half, if self.above_value == self.above_bytes { 2 * half - 1 } else { half - 1 })
    }
}

#[inline(always)]
fn sign_extended(value: i64, above: u8) -> i64 {
    value.wrapping_shl(above.into()).wrapping_shr(above.into())
}

#[inline(always)]
fn zero_extended(value: i64, above: u8) -> i64 {
    value & u64::MAX.wrapping_shr(above.into()).cast_signed()
}

/// The text after a mnemonic.
pub(super) struct Template {
    pub pieces: Span,
    pub conditions: Span,
    /// The index of the operand that the mnemonic names.
    pub named: Option<u8>,
}

impl Template {
    pub(super) fn at(index: u16) -> &'static Self {
        &TEMPLATES[usize::from(index)]
    }

    pub(super) fn pieces(&self) -> &'static [Piece] {
        self.pieces.of(PIECES)
    }

    pub(super) fn conditions(&self) -> &'static [Condition] {
        self.conditions.of(CONDITIONS)
    }
}

/// An operand in the text.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// The operands from this index on, written as a type. A register's own class may be another.
    Operand {
        at: u8,
        written: Type,
        own: Type,
        is_starred: bool,
    },
    Register(Reg),
    /// `(%dx)`.
    Port,
    Number(u8),
    /// Text that is only printed.
    Text(Span),
}

/// A comparison of the operand at an index.
pub(super) struct Condition {
    pub at: u8,
    pub value: Value,
    pub is_equal: bool,
}

#[derive(Clone, Copy)]
pub(super) enum Value {
    Register(Reg),
    Number(u8),
    Operand(u8),
}

impl Condition {
    /// What it compares with.
    pub(super) fn wanted(&self, operands: &[Operand]) -> Option<Operand> {
        match self.value {
            Value::Register(register) => Some(register.into()),
            Value::Number(number) => Some(Operand::Imm(number.into())),
            Value::Operand(index) => operands.get(usize::from(index)).copied(),
        }
    }

    pub(super) fn holds(&self, operands: &[Operand]) -> bool {
        (operands.get(usize::from(self.at)).copied() == self.wanted(operands)) == self.is_equal
    }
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
