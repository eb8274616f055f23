//! An `operands` line.

use super::types::{Type, Types};
use crate::source::Unplaced;

/// The most operands that the runtime has room for, with memory counted as five.
pub(super) const MAX_OPERANDS: usize = 10;

/// Where an operand lies in the encoding. The runtime has the same type.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    Reg,
    Rm,
    Vvvv,
    Low,
    Is4,
    /// Its type says where.
    Implied,
    /// It repeats the operand with this index.
    Tied(usize),
}

pub(super) struct Slot {
    pub name: String,
    pub place: Place,
    pub ty: Type,
    pub kind: String,
    /// The index of its first operand.
    pub at: usize,
}

#[derive(Default)]
pub(super) struct Form {
    pub slots: Vec<Slot>,
    pub defs: usize,
    pub count: usize,
}

impl Form {
    pub(super) fn parse(text: &str, types: &Types) -> Unplaced<Self> {
        let mut form = Self::default();
        if !text.is_empty() && !text.contains("<-") {
            return Err("`operands` lacks its `<-`".into());
        }
        for word in text.split_whitespace() {
            if word == "<-" {
                form.defs = form.count;
                continue;
            }
            let slot = form.parse_slot(word, types)?;
            form.count += slot.ty.width();
            form.slots.push(slot);
        }
        if form.count > MAX_OPERANDS {
            return Err(format!("there is room for {MAX_OPERANDS} operands"));
        }
        Ok(form)
    }

    fn parse_slot(&self, word: &str, types: &Types) -> Unplaced<Slot> {
        let Some((name, ty)) = word.split_once(':') else {
            let Slot { ty, at, .. } = *self.slot(word)?;
            return Ok(Slot { name: word.into(), place: Place::Tied(at), ty, kind: String::new(), at: self.count });
        };
        let (name, written) = name.split_once('@').unwrap_or((name, ""));
        let (ty, kind) = types.get(ty)?.clone();
        let place = match (written, ty) {
            ("rm" | "", Type::Memory(_)) | ("rm", Type::Register(_)) => Place::Rm,
            ("reg", Type::Register(_)) => Place::Reg,
            ("vvvv", Type::Register(_)) => Place::Vvvv,
            ("low", Type::Register(_)) => Place::Low,
            ("is4", Type::Register(_)) => Place::Is4,
            (_, Type::Register(_)) => return Err(format!("`{word}` needs the place reg, rm, vvvv, low or is4")),
            ("", _) => Place::Implied,
            _ => return Err(format!("`{word}` cannot have that place")),
        };
        if self.slot(name).is_ok() || place != Place::Implied && self.at(place).is_some() {
            return Err(format!("`{word}` has the name or the place of an earlier operand"));
        }
        Ok(Slot { name: name.into(), place, ty, kind, at: self.count })
    }

    pub(super) fn slot(&self, name: &str) -> Unplaced<&Slot> {
        self.slots.iter().find(|slot| slot.name == name).ok_or_else(|| format!("there is no operand `{name}`"))
    }

    pub(super) fn at(&self, place: Place) -> Option<&Slot> {
        self.slots.iter().find(|slot| slot.place == place)
    }

    /// The operands without the tied repeats.
    pub(super) fn untied(&self) -> impl Iterator<Item = &Slot> {
        self.slots.iter().filter(|slot| !matches!(slot.place, Place::Tied(_)))
    }

    /// The types of the numbers that follow the instruction.
    pub(super) fn numbers(&self) -> impl Iterator<Item = usize> {
        self.slots.iter().filter_map(|slot| slot.ty.number())
    }

    /// The class of the register at `place`, or that of the index of the memory there.
    pub(super) fn class_at(&self, place: Place) -> Option<usize> {
        match self.at(place)?.ty {
            Type::Register(class) | Type::Memory(class) => Some(class),
            _ => None,
        }
    }

    /// For each operand, its index once the tied repeats are left out.
    pub(super) fn untied_indices(&self) -> Vec<usize> {
        let (mut indices, mut next) = (Vec::new(), 0);
        for slot in &self.slots {
            match slot.place {
                Place::Tied(first) => indices.push(indices[first]),
                _ => {
                    indices.extend(next..next + slot.ty.width());
                    next += slot.ty.width();
                }
            }
        }
        indices
    }
}
