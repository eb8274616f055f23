//! Remembers what recent instructions were read as. Three in four of a compiler's lines repeat an earlier one, or
//! differ from it only in a local label.

use alloc::vec::Vec;

use super::cursor::is_name_byte;
use crate::expr::Term;
use crate::isa::Features;
use crate::{Expr, Inst, Modifier, Opcode, Operand, Reg};

const SLOTS: usize = 1 << 13;
/// The most operands of an instruction that is kept.
pub(super) const MAX_OPERANDS: usize = 8;
/// No instruction is kept until this many have been read, so that a short text pays nothing.
const WARM_UP: usize = 256;
/// No register or keyword starts like this, so the rest of such a name cannot change how an instruction is read.
const LOCAL_LABEL: &[u8] = b".L";

/// A text of fewer than 32 bytes.
#[derive(Clone, Copy)]
struct Key([u64; 4]);

impl Key {
    #[inline]
    fn of(text: &[u8]) -> Option<Self> {
        let length = text.len() as u64;
        let Some(last) = text.last_chunk() else {
            return Some(Self([text.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), 0, 0, length]));
        };
        // The words overlap by at least a byte, which leaves room for the length.
        let word = |start| u64::from_le_bytes(*text.get(start..).and_then(<[u8]>::first_chunk).unwrap_or(last));
        (text.len() < size_of::<Self>())
            .then(|| Self([word(0), word(8), word(16), u64::from_le_bytes(*last) & !0xff | length]))
    }

    /// Compares word by word, since a vector load would wait for the words to be stored.
    #[inline]
    fn equals(self, other: Self) -> bool {
        self.0.into_iter().zip(other.0).all(|(own, other)| own == other)
    }

    #[inline]
    fn slot(self) -> usize {
        let mix = |sum: u64, word: u64| (sum.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (self.0.into_iter().fold(0, mix) >> (u64::BITS - SLOTS.ilog2())) as usize
    }
}

/// An instruction without what tells one local label at its end from another.
#[inline]
fn stem(text: &str) -> &[u8] {
    let text = text.as_bytes();
    let last_name = text.iter().rposition(|&byte| !is_name_byte(byte)).map_or(0, |before| before + 1);
    if text[last_name..].starts_with(LOCAL_LABEL) { &text[..last_name + LOCAL_LABEL.len()] } else { text }
}

/// An expression in the text of an instruction.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) value: Expr,
    /// How many bytes of the instruction come before it and after it.
    pub(super) margins: (usize, usize),
}

/// An operand that is a symbol. It is read anew each time, since a name may come to stand for something else.
#[derive(Clone, Copy)]
struct Blank {
    index: u8,
    modifier: Modifier,
    margins: (u8, u8),
}

/// An instruction that has been read before, with small operands.
#[derive(Clone, Copy)]
pub(super) struct Known {
    opcode: Opcode,
    count: u8,
    values: [i16; MAX_OPERANDS],
    /// A bit for each of the values that is a register.
    registers: u16,
    blank: Option<Blank>,
}

impl Known {
    #[inline]
    fn new(inst: Inst<'_>, reading: Option<Reading>) -> Option<Self> {
        let count = inst.operands.len().try_into().ok()?;
        let mut known = Self { opcode: inst.opcode, count, values: [0; MAX_OPERANDS], registers: 0, blank: None };
        for (index, operand) in (0..=u8::MAX).zip(inst.operands) {
            let value = known.values.get_mut(usize::from(index))?;
            match *operand {
                Operand::Imm(number) => *value = number.try_into().ok()?,
                Operand::Reg(reg) => (*value, known.registers) = (reg.0.cast_signed(), known.registers | 1 << index),
                Operand::Expr(expr) => {
                    let (before, after) = reading.filter(|it| it.value == expr && is_symbol(expr))?.margins;
                    let margins = (before.try_into().ok()?, after.try_into().ok()?);
                    known.blank = Some(Blank { index, modifier: expr.modifier, margins });
                }
            }
        }
        (known.blank.is_some() == reading.is_some()).then_some(known)
    }

    /// The instruction, with its operands in `room`.
    /// `read` reads the expression at a position, which must be of the sort that it was.
    #[inline]
    pub(super) fn complete<'a>(
        &self,
        room: &'a mut [Operand; MAX_OPERANDS],
        read: impl FnOnce(usize) -> Option<Reading>,
    ) -> Option<Inst<'a>> {
        let operands = room.get_mut(..self.count.into())?;
        for (index, (operand, value)) in operands.iter_mut().zip(self.values).enumerate() {
            let is_register = self.registers >> index & 1 != 0;
            *operand = if is_register { Operand::Reg(Reg(value.cast_unsigned())) } else { Operand::Imm(value.into()) };
        }
        if let Some(Blank { index, modifier, margins }) = self.blank {
            let Reading { value, margins: (_, after) } = read(margins.0.into())?;
            let is_alike = is_symbol(value) && value.modifier == modifier && after == margins.1.into();
            *operands.get_mut(usize::from(index))? = is_alike.then_some(Operand::Expr(value))?;
        }
        Some(Inst { opcode: self.opcode, operands })
    }
}

/// It fills one cache line, because waiting for memory is most of what a lookup costs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot(Option<(Key, Known)>);

const _: () = assert!(size_of::<Slot>() == 64);

#[derive(Default)]
pub(super) struct Recent {
    slots: Vec<Slot>,
    /// The features that the instructions were read with, and how many have been offered since they changed.
    features: Features,
    offers: usize,
}

impl Recent {
    #[inline]
    pub(super) fn find(&self, text: &str, features: &Features) -> Option<Known> {
        let wanted = Key::of(stem(text))?;
        let (key, known) = self.slots.get(wanted.slot())?.0.as_ref()?;
        (key.equals(wanted) && self.features == *features).then_some(*known)
    }

    /// Keeps `inst` if that is safe. `reading` is the one expression in `text` that is more than a plain number.
    pub(super) fn offer(&mut self, text: &str, features: &Features, inst: Inst<'_>, reading: Option<Reading>) {
        if self.features != *features {
            (self.features, self.offers) = (*features, 0);
            self.slots.clear();
        }
        self.offers += 1;
        if self.offers == WARM_UP {
            self.slots.resize(SLOTS, Slot(None));
        }
        let (stem, ends_in_expression) = (stem(text), reading.is_some_and(|reading| reading.margins.1 == 0));
        if (stem.len() == text.len() || ends_in_expression)
            && let Some(key) = Key::of(stem)
            && let Some(slot) = self.slots.get_mut(key.slot())
            && let Some(known) = Known::new(inst, reading)
        {
            *slot = Slot(Some((key, known)));
        }
    }
}

#[inline]
fn is_symbol(value: Expr) -> bool {
    matches!(value.term(), Term::Symbol(_)) && value.addend == 0
}
