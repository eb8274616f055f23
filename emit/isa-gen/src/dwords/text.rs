//! The text after a mnemonic: operands in their order, and then modifiers in any.

use super::Types;
use super::form::Slot;
use super::layout::{Layout, View};
use crate::source::{Unplaced, Words};

/// Literal text and the operand after it. A modifier has one or the other.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Piece {
    pub literal: String,
    pub slot: Option<Slot>,
    /// The bits of `neg`, `abs` and `sext`.
    pub wrappers: [Option<Slot>; 3],
}

#[derive(Default)]
pub(super) struct Template {
    pub pieces: Vec<Piece>,
    pub modifiers: Vec<Piece>,
}

impl Template {
    pub(super) fn parse(mut text: &str, operands: &[Slot], layout: &Layout, types: &Types) -> Unplaced<Self> {
        let names = Names { operands, layout, types };
        let (mut template, mut literal) = (Self::default(), String::new());
        while let Some(start) = text.find(['<', '[', '\\']) {
            literal.push_str(&text[..start]);
            let (sign, rest) = text[start..].split_at(1);
            if sign == "\\" {
                let (escaped, rest) = rest.split_at_checked(1).ok_or("the text ends in a backslash")?;
                literal.push_str(escaped);
                text = rest;
                continue;
            }
            let (inside, rest) = enclosed(rest, if sign == "<" { '>' } else { ']' })?;
            if sign == "[" {
                template.modifiers.push(names.modifier(inside)?);
            } else if template.modifiers.is_empty() {
                template.pieces.push(Piece { literal: tidy(&literal), ..names.operand(inside)? });
                literal.clear();
            } else {
                return Err(format!("`<{inside}>` stands after a modifier"));
            }
            text = rest;
        }
        literal.push_str(text);
        if !literal.trim().is_empty() {
            template.pieces.push(Piece { literal: tidy(literal.trim_end()), ..Piece::default() });
        }
        if template.modifiers.len() > 32 {
            return Err("an instruction has at most 32 modifiers".into());
        }
        Ok(template)
    }

    pub(super) fn slots(&self) -> impl Iterator<Item = &Slot> {
        let pieces = self.pieces.iter().chain(&self.modifiers);
        pieces.flat_map(|piece| piece.slot.iter().chain(piece.wrappers.iter().flatten()))
    }
}

/// `literal` without the spaces that empty variables have left.
fn tidy(literal: &str) -> String {
    let mut literal = literal.replace(" ,", ",");
    while literal.contains("  ") {
        literal = literal.replace("  ", " ");
    }
    literal
}

/// The text up to `end` outside brackets, and that after it.
fn enclosed(text: &str, end: char) -> Unplaced<(&str, &str)> {
    let mut depth = 0;
    let is_end = |c: char| {
        let found = depth == 0 && c == end;
        depth += i32::from(c == '[') - i32::from(c == ']');
        found
    };
    text.split_once(is_end).ok_or_else(|| format!("`{text}` lacks its `{end}`"))
}

struct Names<'a> {
    operands: &'a [Slot],
    layout: &'a Layout,
    types: &'a Types,
}

impl Names<'_> {
    fn operand(&self, text: &str) -> Unplaced<Piece> {
        let mut words = Words::new(text);
        let mut piece = Piece::default();
        for (wrapper, name) in piece.wrappers.iter_mut().zip(["neg", "abs", "sext"]) {
            if let Some(view) = words.take(name).filter(|view| !view.is_empty()) {
                *wrapper = Some(self.typed(name, self.layout.view(&view)?, "u")?);
            }
        }
        match (&words.plain[..], &words.pairs[..]) {
            ([slot], []) => Ok(Piece { slot: Some(self.slot(slot)?), ..piece }),
            _ => Err(format!("expected an operand with `neg=`, `abs=` or `sext=`, not `<{text}>`")),
        }
    }

    fn modifier(&self, text: &str) -> Unplaced<Piece> {
        Ok(match text.strip_prefix('!') {
            Some(word) => Piece { literal: word.into(), ..Piece::default() },
            None => Piece { slot: Some(self.slot(text)?), ..Piece::default() },
        })
    }

    /// An operand by its name, or `view:type`. An operand's name may stand for its view.
    fn slot(&self, text: &str) -> Unplaced<Slot> {
        let operand = |name: &str| self.operands.iter().find(|slot| slot.name == name);
        let Some((place, ty)) = text.rsplit_once(':').filter(|(_, ty)| !ty.ends_with(']')) else {
            return operand(text).cloned().ok_or_else(|| format!("`{text}` is no operand, and has no type"));
        };
        let is_name = !place.is_empty() && !place.contains(['[', '+']);
        let view = match operand(place) {
            Some(operand) if !self.layout.has_field(place) => operand.view.clone(),
            _ => self.layout.view(place)?,
        };
        self.typed(if is_name { place } else { ty }, view, ty)
    }

    fn typed(&self, name: &str, view: View, ty: &str) -> Unplaced<Slot> {
        Ok(Slot { name: name.into(), view, codec: self.types.get(ty)?.into(), tied_to: None })
    }
}
