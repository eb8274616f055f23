//! Decides which references are left to the linker, on a target whose fields hold their addends.
//!
//! A relocation names the atom that its target lies in, and the field holds the distance into that. Where there is no
//! atom it names the section, and the field holds what it would if the object were loaded as it is.

use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use object::macho::S_ATTR_DEBUG;

use super::MachO;
use super::relocate::{Entry, has_atoms};
use crate::architecture::{FieldRule, MachOArchitecture, Route};
use crate::object::relocate::{Reference, Resolution, no_relocation};
use crate::object::{Assembly, Location, Relocation, RelocationTarget};
use crate::{Context, FixupKind, Modifier, Result, Symbol, error};

/// Every relative field that has a relocation is this long, and counts from its end.
const DISTANCE_SIZE: u8 = 4;

pub(super) struct Resolver<'a> {
    pub(super) object: &'a MachO,
    pub(super) target: &'a MachOArchitecture,
    /// The type of a relative relocation with this addend.
    pub(super) with_addend: fn(u8, i64) -> u8,
    pub(super) assembly: &'a Assembly,
    pub(super) context: &'a Context,
    pub(super) entries: &'a mut Vec<Entry>,
    /// The private labels among literals that an addend has led away from, which have symbols from then on.
    pub(super) listed: &'a mut SecondaryMap<Symbol, bool>,
}

impl Resolver<'_> {
    pub(super) fn resolve(&mut self, reference: Reference) -> Result<Resolution> {
        let Reference { at, kind, rule, value } = reference;
        let Some(symbol) = value.plus else { return super::relocate::without_symbol(self.context, &reference) };
        let (to, is_plain) = (self.assembly.locate(self.context, symbol)?, value.modifier == Modifier::NONE);
        let number = match (value.minus, to) {
            (Some(minus), _) => self.difference(&reference, symbol, minus)?,
            // The linker reads the unwind tables, and finds what their distances lead to by itself.
            (None, Some(to))
                if rule == FieldRule::Relative
                    && is_plain
                    && (matches!(kind, FixupKind::Data(_)) || self.shares_atom(symbol, to, at)?) =>
            {
                value.constant.wrapping_add_unsigned(self.object.address(to).wrapping_sub(self.object.address(at)))
            }
            (None, _) => self.address(&reference, symbol, to)?,
        };
        Ok(Resolution::Resolved(number))
    }

    fn shares_atom(&self, symbol: Symbol, to: Location, at: Location) -> Result<bool> {
        Ok(to.section == at.section && self.assembly.atom_of(self.context, symbol)? == self.assembly.atom_at(at))
    }

    /// Adds the relocation for one symbol, which lies at `to`, and gives what the field holds.
    fn address(&mut self, reference: &Reference, symbol: Symbol, to: Option<Location>) -> Result<i64> {
        let Reference { at, rule, value, .. } = *reference;
        let is_relative = rule == FieldRule::Relative;
        let addend = value.constant.wrapping_add(if is_relative { DISTANCE_SIZE.into() } else { 0 });
        let kind = (self.with_addend)(self.kind(reference)?, addend);
        let is_direct = self.context.architecture.modifier(value.modifier).route == Route::Direct;
        if !is_direct || addend != 0 && to.is_some_and(|to| !has_atoms(&self.context.sections[to.section])) {
            self.listed[symbol] = true;
        }
        let (target, offset) = match to {
            // Debuggers expect finished values.
            Some(to) if self.context.sections[at.section].macho().has(S_ATTR_DEBUG) => self.in_section(to),
            _ => self.base(symbol)?,
        };
        let from = match target {
            RelocationTarget::Section(_) if is_relative => self.object.address(at).wrapping_add(DISTANCE_SIZE.into()),
            _ => 0,
        };
        self.push(reference, kind, target, addend, is_relative || value.modifier == self.target.got);
        Ok(addend.wrapping_add_unsigned(offset.wrapping_sub(from)))
    }

    /// Adds the pair of relocations for the distance between two atoms, and gives what the field holds.
    fn difference(&mut self, reference: &Reference, plus: Symbol, minus: Symbol) -> Result<i64> {
        let Reference { rule, value, .. } = *reference;
        if rule != FieldRule::Absolute || value.modifier != Modifier::NONE {
            return Err(error::invalid("the distance between two atoms must be a plain value"));
        }
        if self.assembly.locate(self.context, minus)?.is_none() {
            return Err(super::relocate::subtracts_undefined(self.context, minus));
        }
        let reference = &Reference { kind: FixupKind::Data(self.size(reference)), ..*reference };
        let (kind, (to, to_offset), (from, from_offset)) = (self.kind(reference)?, self.base(plus)?, self.base(minus)?);
        self.push(reference, self.target.subtractor, from, 0, false);
        self.push(reference, kind, to, value.constant, false);
        Ok(value.constant.wrapping_add_unsigned(to_offset.wrapping_sub(from_offset)))
    }

    fn kind(&self, &Reference { kind, rule, value, .. }: &Reference) -> Result<u8> {
        let is_relative = rule == FieldRule::Relative;
        let found = (self.target.relocation)(kind, value.modifier, is_relative);
        found.ok_or_else(|| no_relocation(self.context, kind, value.modifier, is_relative))
    }

    fn size(&self, reference: &Reference) -> u8 {
        match reference.kind {
            FixupKind::Data(size) => size,
            FixupKind::Field(field) => (self.target.field_size)(field),
        }
    }

    fn push(&mut self, reference: &Reference, kind: u8, target: RelocationTarget, addend: i64, is_relative: bool) {
        let relocation = Relocation { offset: reference.at.offset, kind: kind.into(), target, addend };
        self.entries.push(Entry { relocation, size: self.size(reference), is_relative, is_instruction: false });
    }

    /// What a relocation names for `symbol`, and what the field must add to that.
    fn base(&self, symbol: Symbol) -> Result<(RelocationTarget, u64)> {
        let is_listed = !self.context.symbols.is_private(symbol) || self.listed[symbol];
        let to = if is_listed { None } else { self.assembly.locate(self.context, symbol)? };
        let Some(to) = to else { return Ok((RelocationTarget::Symbol(symbol), 0)) };
        if has_atoms(&self.context.sections[to.section])
            && let Some(atom) = self.assembly.atom_of(self.context, symbol)?
            && let Some(start) = self.assembly.locate(self.context, atom)?
        {
            return Ok((RelocationTarget::Symbol(atom), to.offset.wrapping_sub(start.offset)));
        }
        Ok(self.in_section(to))
    }

    fn in_section(&self, to: Location) -> (RelocationTarget, u64) {
        (RelocationTarget::Section(to.section), self.object.address(to))
    }
}
