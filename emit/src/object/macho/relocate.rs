//! Decides which references are left to the linker, and in what form.
//!
//! A relocation names the atom that its target lies in. The distance into the atom is stored in the datum, or for an
//! instruction in a relocation of its own. The distance between two atoms takes a pair of relocations.

use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use object::macho::*;

use super::{MachO, in_place};
use crate::architecture::{FieldRule, MachOAddends, MachOArchitecture, Route};
use crate::object::relocate::{Reference, Resolution, no_relocation};
use crate::object::{Assembly, Location, Relocation, RelocationTarget};
use crate::section::SectionSpec;
use crate::{Context, FixupKind, Modifier, Result, Section, Symbol, error};

/// A relocation, with what the file says about its field.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) relocation: Relocation,
    pub(super) size: u8,
    pub(super) is_relative: bool,
    /// Whether the addend needs a relocation of its own.
    pub(super) is_instruction: bool,
}

/// Resolves every fixup, and gives each section's relocations.
pub(super) fn all(
    object: &MachO,
    assembly: &mut Assembly,
    context: &Context,
) -> Result<SecondaryMap<Section, Vec<Entry>>> {
    let (target, mut all) = (context.architecture.macho()?, SecondaryMap::<Section, Vec<Entry>>::new());
    let listed = &mut SecondaryMap::new();
    assembly.resolve_fixups(context, |assembly, context, reference| {
        let entries = &mut all[reference.at.section];
        match target.addends {
            MachOAddends::Apart(_) => Resolver { object, target, assembly, context, entries }.resolve(reference),
            MachOAddends::InPlace(with_addend) => {
                in_place::Resolver { object, target, with_addend, assembly, context, entries, listed }
                    .resolve(reference)
            }
        }
    })?;
    for (section, entries) in all.iter() {
        assembly.sections[section].relocations = entries.iter().map(|entry| entry.relocation).collect();
        for entry in entries {
            if let RelocationTarget::Symbol(symbol) = entry.relocation.target {
                assembly.symbols.attributes[symbol].relocated = true;
            }
        }
    }
    Ok(all)
}

/// Whether the linker cuts a section at its symbols. It cuts the others by their contents.
pub(super) fn has_atoms(section: &SectionSpec) -> bool {
    let by_type = matches!(
        section.macho().kind(),
        S_CSTRING_LITERALS
            ..=S_LAZY_SYMBOL_POINTERS
                | S_MOD_INIT_FUNC_POINTERS
                | S_MOD_TERM_FUNC_POINTERS
                | S_INTERPOSING
                | S_16BYTE_LITERALS
                | S_THREAD_LOCAL_VARIABLE_POINTERS
    );
    !by_type && !holds_objects(section)
}

fn holds_objects(section: &SectionSpec) -> bool {
    matches!(&*section.name, "__DATA,__cfstring" | "__DATA,__objc_classrefs")
}

pub(super) fn without_symbol(context: &Context, &Reference { rule, value, .. }: &Reference) -> Result<Resolution> {
    match (value.minus, rule, context.architecture.modifier(value.modifier).route) {
        (None, FieldRule::Absolute, Route::Direct) => Ok(Resolution::Resolved(value.constant)),
        _ => Err(error::invalid("a Mach-O relocation needs a symbol to add")),
    }
}

pub(super) fn subtracts_undefined(context: &Context, symbol: Symbol) -> crate::Error {
    error::invalid(format_args!("`{}` is subtracted, but not defined", context.symbols.name(symbol)))
}

struct Resolver<'a> {
    object: &'a MachO,
    target: &'a MachOArchitecture,
    assembly: &'a Assembly,
    context: &'a Context,
    entries: &'a mut Vec<Entry>,
}

impl Resolver<'_> {
    fn resolve(&mut self, reference: Reference) -> Result<Resolution> {
        let Reference { at, kind, rule, value } = reference;
        let is_direct = self.context.architecture.modifier(value.modifier).route == Route::Direct;
        let Some(symbol) = value.plus else { return without_symbol(self.context, &reference) };
        match kind {
            FixupKind::Data(size) => self.datum(&reference, symbol, size).map(Resolution::Resolved),
            FixupKind::Field(_) if value.minus.is_some() => {
                Err(error::invalid("an instruction cannot hold the distance between two atoms"))
            }
            FixupKind::Field(_) => match self.assembly.locate(self.context, symbol)? {
                Some(to) if rule == FieldRule::Relative && is_direct && self.moves_with(symbol, to, at)? => {
                    Ok(Resolution::Resolved(value.constant.wrapping_add_unsigned(to.offset.wrapping_sub(at.offset))))
                }
                _ => self.field(&reference, symbol, is_direct).map(Resolution::Relocated),
            },
        }
    }

    /// Whether a branch at `at` keeps its distance to `symbol`, which lies at `to`.
    fn moves_with(&self, symbol: Symbol, to: Location, at: Location) -> Result<bool> {
        Ok(to.section == at.section
            && (self.context.symbols.is_private(symbol)
                || !self.object.subsections_via_symbols
                || self.assembly.atom_of(self.context, symbol)? == self.assembly.atom_at(at)))
    }

    fn field(&mut self, reference: &Reference, symbol: Symbol, is_direct: bool) -> Result<Relocation> {
        let Reference { at, rule, value, .. } = *reference;
        let is_relative = rule != FieldRule::Absolute;
        let kind = self.kind(reference, is_relative)?;
        let (base, offset) = self.base(symbol)?.unwrap_or((symbol, 0));
        let addend = value.constant.wrapping_add(offset);
        if !is_direct && addend != 0 {
            return Err(self.needs_own_symbol(symbol));
        }
        if !(-1 << 23..1 << 23).contains(&addend) {
            return Err(error::out_of_range("the offset from a symbol", addend, "within 24 bits"));
        }
        let relocation = Relocation { offset: at.offset, kind, target: RelocationTarget::Symbol(base), addend };
        self.entries.push(Entry { relocation, size: 4, is_relative, is_instruction: true });
        Ok(relocation)
    }

    /// Adds the relocations of a datum, and gives what the datum holds.
    fn datum(&mut self, reference: &Reference, symbol: Symbol, size: u8) -> Result<i64> {
        let Reference { at, rule, value, .. } = *reference;
        let from = match value.minus {
            Some(minus) => Some(self.subtracted(minus)?),
            None if rule == FieldRule::Relative => Some((self.base_at(at)?, at)),
            None => None,
        };
        let is_plain = value.modifier == Modifier::NONE;
        let is_relative = !is_plain && from.is_some();
        let kind = self.kind(reference, is_relative)?;
        let (target, addend) = match (from, self.base(symbol)?) {
            (Some((_, from)), base) if is_relative => {
                if from != at || value.constant != 0 || base.is_some_and(|(_, offset)| offset != 0) {
                    return Err(error::invalid("a distance to a GOT entry must be just `symbol@GOT - .`"));
                }
                // The linker ignores what the datum holds, and LLVM leaves the distance within the sections there.
                let to = self.assembly.locate(self.context, symbol)?.map_or(0, |to| to.offset);
                self.push(at, size, kind, RelocationTarget::Symbol(base.map_or(symbol, |(base, _)| base)), 0, true);
                return Ok(to.wrapping_sub(at.offset).cast_signed());
            }
            (Some(((from_base, from_offset), _)), base) => {
                let (base, offset) = base.unwrap_or((symbol, 0));
                self.push(at, size, self.target.subtractor.into(), RelocationTarget::Symbol(from_base), 0, false);
                (RelocationTarget::Symbol(base), offset.wrapping_sub(from_offset))
            }
            (None, base) => match self.assembly.locate(self.context, symbol)? {
                Some(to) if is_plain && self.section_stands_in(reference, to, base.is_some()) => {
                    let addend = value.constant.wrapping_add_unsigned(to.offset);
                    self.push(at, size, kind, RelocationTarget::Section(to.section), addend, false);
                    return Ok(addend.wrapping_add_unsigned(self.object.sections[to.section].address));
                }
                _ => base.map_or((RelocationTarget::Symbol(symbol), 0), |(base, offset)| {
                    (RelocationTarget::Symbol(base), offset)
                }),
            },
        };
        let addend = addend.wrapping_add(value.constant);
        if !is_plain && addend != 0 {
            return Err(self.needs_own_symbol(symbol));
        }
        self.push(at, size, kind, target, addend, false);
        Ok(addend)
    }

    fn push(&mut self, at: Location, size: u8, kind: u32, target: RelocationTarget, addend: i64, is_relative: bool) {
        let relocation = Relocation { offset: at.offset, kind, target, addend };
        self.entries.push(Entry { relocation, size, is_relative, is_instruction: false });
    }

    fn kind(&self, reference: &Reference, is_relative: bool) -> Result<u32> {
        let (kind, modifier) = (reference.kind, reference.value.modifier);
        let found = (self.target.relocation)(kind, modifier, is_relative);
        found.map(u32::from).ok_or_else(|| no_relocation(self.context, kind, modifier, is_relative))
    }

    /// Whether a pointer names the section of its target. Debuggers expect that, and a literal needs no symbol then.
    fn section_stands_in(&self, reference: &Reference, to: Location, has_base: bool) -> bool {
        let (holder, home) = (&self.context.sections[reference.at.section], &self.context.sections[to.section]);
        let is_whole_pointer = reference.kind == FixupKind::Data(8) && reference.value.constant == 0;
        holder.macho().has(S_ATTR_DEBUG)
            || !has_base && is_whole_pointer && home.macho().kind() != S_CSTRING_LITERALS && !holds_objects(home)
    }

    /// The listed symbol that stands for `symbol`, and the distance from it. A private label among literals has none.
    fn base(&self, symbol: Symbol) -> Result<Option<(Symbol, i64)>> {
        if !self.context.symbols.is_private(symbol) {
            return Ok(Some((symbol, 0)));
        }
        match self.assembly.locate(self.context, symbol)? {
            Some(to) if has_atoms(&self.context.sections[to.section]) => {
                self.within(self.assembly.atom_of(self.context, symbol)?, to)
            }
            _ => Ok(None),
        }
    }

    fn within(&self, atom: Option<Symbol>, to: Location) -> Result<Option<(Symbol, i64)>> {
        let Some(base) = atom.or(self.object.sections[to.section].start) else { return Ok(None) };
        let start = self.assembly.locate(self.context, base)?;
        Ok(start.map(|start| (base, to.offset.wrapping_sub(start.offset).cast_signed())))
    }

    fn base_at(&self, at: Location) -> Result<(Symbol, i64)> {
        let base = self.within(self.assembly.atom_at(at), at)?;
        base.ok_or_else(|| error::invalid("a distance from here needs a symbol before it in this section"))
    }

    fn subtracted(&self, symbol: Symbol) -> Result<((Symbol, i64), Location)> {
        let location = self.assembly.locate(self.context, symbol)?;
        let location = location.ok_or_else(|| subtracts_undefined(self.context, symbol))?;
        Ok((self.base(symbol)?.unwrap_or((symbol, 0)), location))
    }

    fn needs_own_symbol(&self, symbol: Symbol) -> crate::Error {
        let name = self.context.symbols.name(symbol);
        error::invalid(format_args!("the linker's entry for `{name}` needs a listed symbol with no offset"))
    }
}
