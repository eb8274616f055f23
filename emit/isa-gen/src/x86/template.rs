//! The lines `asm`, `alias` and `accept`.

use super::operands::Form;
use super::types::{Type, Types};
use crate::names::NameList;
use crate::registers::{Registers, register_number};
use crate::source::{Unplaced, first_word, number};

/// The most operands that the runtime's parser has room for.
const MAX_PIECES: usize = 4;

/// What the words of a row's lines refer to.
pub(super) struct Context<'a> {
    pub form: &'a Form,
    pub types: &'a Types,
    pub registers: &'a Registers,
    pub lists: &'a [NameList],
}

/// An operand in the text.
pub(super) enum Piece {
    /// The operand at this index, written as a type. Its own type may be another.
    Operand {
        at: usize,
        written: Type,
        own: Type,
        is_starred: bool,
    },
    Register(usize),
    Number(u8),
    /// Text that is only printed.
    Text(String),
}

/// What the operand at an index is compared with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Register(usize),
    Number(u8),
    Operand(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Condition {
    pub at: usize,
    pub value: Value,
    pub is_equal: bool,
}

/// A mnemonic, and the value of the operand that it names.
pub(super) struct Mnemonic {
    pub text: String,
    pub value: usize,
    /// Whether it is the first for that value.
    pub is_usual: bool,
}

pub(super) struct Template {
    pub mnemonics: Vec<Mnemonic>,
    /// The index of the operand that the mnemonic names.
    pub named: Option<usize>,
    pub pieces: Vec<Piece>,
    pub conditions: Vec<Condition>,
    pub is_printed: bool,
    pub is_read: bool,
}

impl Template {
    pub(super) fn parse(text: &str, context: &Context, is_printed: bool, is_read: bool) -> Unplaced<Self> {
        let (text, conditions) = context.conditions(text)?;
        let quoted = text.strip_prefix('"').and_then(|rest| rest.split_once('"'));
        let (mnemonic, operands) = quoted.unwrap_or_else(|| first_word(text));
        let (mnemonics, named) = context.mnemonics(mnemonic)?;
        let operands = operands.split(',').map(str::trim).filter(|operand| !operand.is_empty());
        let pieces: Vec<Piece> = operands.map(|operand| context.piece(operand, is_read)).collect::<Unplaced<_>>()?;
        if pieces.len() > MAX_PIECES {
            return Err(format!("`{text}` has more than {MAX_PIECES} operands"));
        }
        let is_given = |index: usize| {
            named == Some(index)
                || pieces.iter().any(|piece| matches!(*piece, Piece::Operand { at, .. } if at == index))
                || conditions.iter().any(|condition| condition.is_equal && condition.at == index)
        };
        let mut needed = context.form.untied().filter(|slot| !matches!(slot.ty, Type::Source | Type::Destination));
        match needed.find(|slot| !is_given(slot.at)) {
            Some(slot) => Err(format!("`{text}` neither shows nor fixes `{}`", slot.name)),
            None => Ok(Self { mnemonics, named, pieces, conditions, is_printed, is_read }),
        }
    }
}

impl Context<'_> {
    /// The text before `when`, and the conditions after it.
    pub(super) fn conditions<'t>(&self, text: &'t str) -> Unplaced<(&'t str, Vec<Condition>)> {
        let (text, conditions) = text.split_once(" when ").unwrap_or((text, ""));
        Ok((text.trim(), conditions.split_whitespace().map(|word| self.condition(word)).collect::<Unplaced<_>>()?))
    }

    fn condition(&self, word: &str) -> Unplaced<Condition> {
        let (name, value) = word.split_once('=').ok_or_else(|| format!("`{word}` is no condition"))?;
        let slot = self.form.slot(name.trim_end_matches('!'))?;
        let value = match (self.form.slot(value), slot.ty) {
            (Ok(other), Type::Register(_)) if matches!(other.ty, Type::Register(_)) => Value::Operand(other.at),
            (_, Type::Register(_)) => Value::Register(register_number(self.registers.find(value)?)),
            (_, Type::Immediate(_) | Type::Condition) => Value::Number(number(value)?),
            _ => return Err(format!("`{word}` is about neither a register nor a number")),
        };
        Ok(Condition { at: slot.at, value, is_equal: !name.ends_with('!') })
    }

    fn mnemonics(&self, text: &str) -> Unplaced<(Vec<Mnemonic>, Option<usize>)> {
        let Some((before, rest)) = text.split_once('<') else {
            return Ok((vec![Mnemonic { text: text.to_ascii_lowercase(), value: 0, is_usual: true }], None));
        };
        let (inside, after) = rest.split_once('>').ok_or_else(|| format!("`{text}` lacks its `>`"))?;
        let (name, title) = inside.split_once(':').unwrap_or((inside, inside));
        let list = self.lists.iter().find(|list| list.title == title);
        let mut mnemonics = Vec::new();
        for name in &list.ok_or_else(|| format!("unknown list of names `{title}`"))?.names {
            mnemonics.extend(name.spellings.iter().enumerate().map(|(index, spelling)| Mnemonic {
                text: [before, spelling, after].concat().to_ascii_lowercase(),
                value: name.field as usize,
                is_usual: index == 0,
            }));
        }
        Ok((mnemonics, Some(self.form.slot(name)?.at)))
    }

    fn piece(&self, text: &str, is_read: bool) -> Unplaced<Piece> {
        let unstarred = text.trim_start_matches('*');
        if let Some(inside) = unstarred.strip_prefix('<').and_then(|rest| rest.strip_suffix('>')) {
            if let Ok(number) = inside.parse() {
                return Ok(Piece::Number(number));
            }
            let (name, view) = inside.split_once(':').map_or((inside, None), |(name, view)| (name, Some(view)));
            let slot = self.form.slot(name)?;
            let written = match (view, slot.ty) {
                (None, own) => own,
                (Some(view), Type::Register(_)) => Type::Register(self.types.class(view)?),
                _ => return Err(format!("`{name}` is no register, so it has no other class")),
            };
            return Ok(Piece::Operand { at: slot.at, written, own: slot.ty, is_starred: unstarred != text });
        }
        match self.registers.all.iter().position(|register| register.spellings[0] == text) {
            Some(index) => Ok(Piece::Register(register_number(index))),
            None if !is_read => Ok(Piece::Text(text.into())),
            None => Err(format!("`{text}` is no operand that can be read")),
        }
    }
}
