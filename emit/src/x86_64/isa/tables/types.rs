//! The types of operands: classes of registers, and sizes of numbers.

use super::Span;
use crate::Reg;
use crate::x86_64::isa::generated::{CLASSES, NUMBERS, REGISTERS};
use crate::x86_64::isa::{Field, ISA};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Type {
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
    pub(crate) fn width(self) -> usize {
        match self {
            Self::Memory(_) => 5,
            Self::Source | Self::Offset(_) => 2,
            _ => 1,
        }
    }
}

/// A set of registers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Class(pub u8);

pub(crate) struct Members {
    /// The register with the number zero. The others follow it.
    pub first: u16,
    pub count: u8,
    /// The other classes whose names text may use.
    pub reads: &'static [u8],
    pub allowed: Span,
}

impl Class {
    pub(crate) fn members(self) -> &'static Members {
        &CLASSES[usize::from(self.0)]
    }

    /// Its register with this number.
    pub(crate) fn register(self, number: u8) -> Option<Reg> {
        Some(Reg(self.members().first + u16::from(number))).filter(|&register| Entry::of(register).is(self))
    }

    pub(crate) fn allowed(self) -> &'static str {
        ISA.str(self.members().allowed)
    }
}

/// The classes and the number of a register, or the classes of several.
#[derive(Clone, Copy, Default)]
pub(crate) struct Entry(u32);

impl Entry {
    #[inline(always)]
    pub(crate) fn of(register: Reg) -> Self {
        Self(REGISTERS.get(usize::from(register.0)).copied().unwrap_or(0))
    }

    #[inline(always)]
    pub(crate) fn is(self, class: Class) -> bool {
        self.0.wrapping_shr(class.0.into()) & 1 != 0
    }

    pub(crate) fn is_in_any_class(self) -> bool {
        self.0 << 4 != 0
    }

    #[inline(always)]
    pub(crate) fn number(self) -> u8 {
        (self.0 >> 28) as u8
    }

    #[inline(always)]
    pub(crate) fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// The type of a number that follows an instruction.
pub(crate) struct Number {
    pub bytes: u8,
    /// How many of 64 bits lie above those bytes, and above the value that the processor extends them to.
    above_bytes: u8,
    above_value: u8,
    is_unsigned: bool,
    pub field: Field,
}

impl Number {
    pub(crate) const fn new(bytes: u8, bits: u8, is_unsigned: bool, field: Field) -> Self {
        Self { bytes, above_bytes: 64 - 8 * bytes, above_value: 64 - bits, is_unsigned, field }
    }

    #[inline(always)]
    pub(crate) fn at(index: u8) -> &'static Self {
        &NUMBERS[usize::from(index)]
    }

    /// Whether it holds `value`, which may be signed or not.
    #[inline(always)]
    pub(crate) fn holds(&self, value: i64) -> bool {
        let signed = sign_extended(value, self.above_value);
        ((signed == value) | (zero_extended(value, self.above_value) == value))
            & (sign_extended(signed, self.above_bytes) == signed)
    }

    /// The value whose low bytes are those of `bits`.
    pub(crate) fn value(&self, bits: i64) -> i64 {
        if self.is_unsigned { zero_extended(bits, self.above_bytes) } else { sign_extended(bits, self.above_bytes) }
    }

    /// What text means by `value`. The complement of a mask, as in `andb $~0x80, %al`, has ones above the field.
    pub(crate) fn meant(&self, value: i64) -> i64 {
        let is_mask = self.above_value == self.above_bytes && !(self.is_unsigned && self.bytes == 1);
        let is_complement = zero_extended(!value, self.above_bytes) == !value;
        if is_mask && is_complement && !self.holds(value) { self.value(value) } else { value }
    }

    /// What text shows for `value`.
    pub(crate) fn shown(&self, value: i64) -> i64 {
        if self.is_unsigned && self.bytes == 1 { self.value(value) } else { value }
    }

    /// Its least and greatest value, without the unsigned forms of negative ones.
    pub(crate) fn bounds(&self) -> (i128, i128) {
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
