//! Tells what each word of an instruction is, and checks a module's ids.

use alloc::vec::Vec;
use core::fmt::Display;

use hashbrown::HashMap;

use super::{Entry, Enumerant, Kind, Signature, Slot, op, read_string};
use crate::error::{self, Locate, Origin};
use crate::{Inst, Opcode, Operand, Result};

/// A scalar type, as far as its literals go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct NumberType {
    pub(super) bits: u32,
    pub(super) class: NumberClass,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberClass {
    /// Also floats in encodings other than IEEE 754, which are written as their bits.
    Unsigned,
    Signed,
    Float,
}

impl NumberType {
    pub(super) const WORD: Self = Self { bits: 32, class: NumberClass::Unsigned };
    pub(super) const FLOAT: Self = Self { bits: 32, class: NumberClass::Float };

    pub(super) fn words(self) -> usize {
        if self.bits > 32 { 2 } else { 1 }
    }

    /// The bits of its words that lie above the number.
    pub(super) fn spare_bits(self) -> u64 {
        let all = |bits: u32| u64::MAX >> (64 - bits);
        all(self.bits.next_multiple_of(32)) & !all(self.bits)
    }

    /// Whether the spare bits are zeros or copies of the sign.
    pub(super) fn holds(self, value: u64) -> bool {
        let (spare, is_negative) = (value & self.spare_bits(), value >> (self.bits - 1) & 1 == 1);
        let fits_words = self.words() == 2 || value >> 32 == 0;
        fits_words && (spare == 0 || is_negative && spare == self.spare_bits())
    }
}

/// One operand.
#[derive(Clone, Copy, Debug)]
pub(super) enum Field<'a> {
    Result(u32),
    Id(u32),
    Number(NumberType, u64),
    /// A case of `OpSwitch`.
    Case(NumberType, u64),
    String(&'a str),
    Enum(Enumerant),
}

/// What later instructions need to know of an id.
#[derive(Clone, Copy)]
enum Meaning {
    Type(NumberType),
    Value(NumberType),
    /// An extended instruction set whose grammar is known.
    Set(Kind),
    /// Another set. The operands of a non-semantic one are ids.
    UnknownSet {
        is_semantic: bool,
    },
    Other,
}

/// What a module has said of its ids so far.
#[derive(Default)]
pub(super) struct Decoder {
    defined: HashMap<u32, Meaning>,
    /// The uses that came before their definitions.
    early_uses: Vec<(u32, &'static Entry, Origin)>,
    highest: u32,
    text: Vec<u8>,
}

impl Decoder {
    /// Checks an instruction, and gives `visit` its operands in the order of the binary.
    pub(super) fn decode(
        &mut self,
        opcode: Opcode,
        words: &[u32],
        origin: Origin,
        visit: impl FnMut(Field<'_>),
    ) -> Result<()> {
        let entry = Entry::of(opcode).map_err(|error| error.at_origin(origin))?;
        let walked = self.walk(entry, words, origin, visit).and_then(|result| match result {
            Some(id) => self.define(id, opcode, words),
            None => Ok(()),
        });
        walked.map_err(|error| error.in_instruction(entry.name()).at_origin(origin))
    }

    fn walk(
        &mut self,
        entry: &'static Entry,
        words: &[u32],
        origin: Origin,
        mut visit: impl FnMut(Field<'_>),
    ) -> Result<Option<u32>> {
        let (mut signature, mut at, mut result) = (Signature::new(entry), 0, None);
        while let Some((before, rest @ &[word, ..])) = words.split_at_checked(at) {
            let mut size = 1;
            let field = match signature.advance()? {
                Slot::Result => Field::Result(*result.insert(self.note(word)?)),
                Slot::ResultType | Slot::Id | Slot::IdPair | Slot::IdAndLiteral => {
                    if !self.defined.contains_key(&word) {
                        self.note(word)?;
                        self.early_uses.push((word, entry, origin));
                    }
                    Field::Id(word)
                }
                Slot::Literal => Field::Number(NumberType::WORD, word.into()),
                Slot::Float => Field::Number(NumberType::FLOAT, word.into()),
                Slot::String => {
                    let (text, count) = read_string(rest, &mut self.text)?;
                    size = count;
                    Field::String(text)
                }
                slot @ (Slot::Number | Slot::Case) => {
                    let number = self.number_type(slot, before)?;
                    size = number.words();
                    let value = read_number(number, rest)?;
                    if slot == Slot::Case { Field::Case(number, value) } else { Field::Number(number, value) }
                }
                Slot::Extended => match self.extended_set(before, &mut signature)? {
                    Some(kind) => Field::Enum(Enumerant { kind, value: word }),
                    None => Field::Number(NumberType::WORD, word.into()),
                },
                Slot::Enum(kind) => Field::Enum(Enumerant { kind, value: word }),
            };
            if let Field::Enum(enumerant) = field {
                signature.follow(enumerant)?;
            }
            visit(field);
            at += size;
        }
        signature.finish().map(|()| result)
    }

    fn note(&mut self, id: u32) -> Result<u32> {
        if id == 0 || id == u32::MAX {
            return Err(error::out_of_range("an id", id, format_args!("from 1 to {}", u32::MAX - 1)));
        }
        self.highest = self.highest.max(id);
        Ok(id)
    }

    fn define(&mut self, id: u32, opcode: Opcode, words: &[u32]) -> Result<()> {
        let number = |bits, class| Meaning::Type(NumberType { bits, class });
        let meaning = match (opcode, words) {
            (op::OpTypeInt, &[_, bits, 0]) | (op::OpTypeFloat, &[_, bits, _]) => number(bits, NumberClass::Unsigned),
            (op::OpTypeInt, &[_, bits, _]) => number(bits, NumberClass::Signed),
            (op::OpTypeFloat, &[_, bits @ (16 | 32 | 64)]) => number(bits, NumberClass::Float),
            (op::OpTypeFloat, &[_, bits]) => number(bits, NumberClass::Unsigned),
            (op::OpExtInstImport, [_, name @ ..]) => {
                let (name, _) = read_string(name, &mut self.text)?;
                let unknown = Meaning::UnknownSet { is_semantic: !name.starts_with("NonSemantic.") };
                Kind::of_import(name).map_or(unknown, Meaning::Set)
            }
            // An instruction without a result type starts with its own id, which has no meaning yet.
            _ => match words.first().and_then(|result_type| self.defined.get(result_type)) {
                Some(&Meaning::Type(number)) => Meaning::Value(number),
                _ => Meaning::Other,
            },
        };
        match self.defined.insert(id, meaning) {
            Some(_) => Err(error::duplicate("id", format_args!("%{id}"))),
            None => Ok(()),
        }
    }

    /// The type of the [`Slot::Number`] or [`Slot::Case`] that follows the words `before`.
    pub(super) fn number_type(&self, slot: Slot, before: &[u32]) -> Result<NumberType> {
        let number = match (slot, before.first().and_then(|id| self.defined.get(id))) {
            (Slot::Number, Some(&Meaning::Type(number))) | (Slot::Case, Some(&Meaning::Value(number))) => number,
            (Slot::Number, _) => return Err(error::invalid("its type must be an integer or float defined before it")),
            _ => return Err(error::invalid("its selector must be an integer defined before it")),
        };
        match number.bits {
            1..=64 => Ok(number),
            bits => Err(error::unsupported(format_args!("a literal of {bits} bits"))),
        }
    }

    /// The set of the [`Slot::Extended`] that follows the words `before`, if its grammar is known.
    pub(super) fn extended_set(&self, before: &[u32], signature: &mut Signature) -> Result<Option<Kind>> {
        match before.last().and_then(|id| self.defined.get(id)) {
            Some(&Meaning::Set(kind)) => return Ok(Some(kind)),
            Some(Meaning::UnknownSet { is_semantic: true }) => signature.follow_unknown(),
            Some(Meaning::UnknownSet { is_semantic: false }) => {}
            _ => return Err(error::invalid("its set must be an OpExtInstImport before it")),
        }
        Ok(None)
    }

    pub(super) fn is_defined(&self, id: u32) -> bool {
        self.defined.contains_key(&id)
    }

    /// The number above every id so far.
    pub(super) fn bound(&self) -> u32 {
        self.highest + 1
    }

    /// Checks that each id that was used has been defined. `name` gives an id as the input wrote it.
    pub(super) fn check_uses<N: Display>(&self, name: impl Fn(u32) -> N) -> Result<()> {
        let Some(&(id, entry, origin)) = self.early_uses.iter().find(|(id, ..)| !self.defined.contains_key(id)) else {
            return Ok(());
        };
        Err(error::undefined("id", format_args!("%{}", name(id))).in_instruction(entry.name()).at_origin(origin))
    }
}

fn read_number(number: NumberType, words: &[u32]) -> Result<u64> {
    let bits = number.bits;
    let words = words.get(..number.words());
    let words = words.ok_or_else(|| error::invalid(format_args!("a number of {bits} bits takes two words")))?;
    let value = words.iter().rev().fold(0, |value, &word| value << 32 | u64::from(word));
    match number.holds(value) {
        true => Ok(value),
        false => Err(error::out_of_range("the literal", value, format_args!("a number of {bits} bits"))),
    }
}

/// Replaces `words` with the operands of `inst`.
pub(super) fn words_of(inst: Inst<'_>, words: &mut Vec<u32>) -> Result<()> {
    words.clear();
    for (index, &operand) in inst.operands.iter().enumerate() {
        let word = if let Operand::Imm(value) = operand { u32::try_from(value).ok() } else { None };
        words.push(word.ok_or_else(|| error::invalid("an operand of SPIR-V must be a 32-bit word").at_operand(index))?);
    }
    Ok(())
}
