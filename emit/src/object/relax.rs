//! Chooses between the short and the long form of instructions whose fields may hold any expression.
//!
//! Each starts short. A round measures all of them in one layout, and lengthens those that do not reach. None ever
//! shrinks. Real code settles in a few rounds, but a chain in which each one pushes the next out of reach takes a round
//! for each link. So the rounds are counted, which keeps the time linear.

use alloc::vec::Vec;

use super::chain::Chain;
use super::contents::Fixup;
use super::evaluate::Reduced;
use super::layout::GapKind;
use super::{Assembly, Location, Place};
use crate::architecture::{FieldRule, LongForm, Relaxation};
use crate::expr::Term;
use crate::isa::PendingFixup;
use crate::{Binding, Context, FixupKind, Modifier, ObjectFormat, Section, Symbol, SymbolKind};

/// From this round on, a section's byte-sized branches settle among themselves in each.
const ROUNDS_IN_STEP: u32 = 32;
/// In a section that still grows after this many rounds, all take their long forms.
const MAX_ROUNDS: u32 = 100;

/// An instruction whose short form is in the section's bytes, with a gap after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relaxable {
    /// That of the short form.
    pub(super) fixup: Fixup,
    pub(super) start: u64,
    pub(super) short_size: u8,
    pub(super) long: LongForm,
    pub(super) is_long: bool,
}

impl Relaxable {
    pub(super) fn growth(&self) -> u64 {
        if self.is_long { (self.long.size - self.short_size).into() } else { 0 }
    }

    /// Leaves the chosen form at the end of `bytes`, where the short one is, and gives its fixup.
    #[inline]
    pub(super) fn write(&self, bytes: &mut Vec<u8>) -> Fixup {
        let Self { fixup, start, short_size, long, is_long } = *self;
        if !is_long {
            return fixup;
        }
        let end = bytes.len() + usize::from(long.size - short_size);
        bytes.truncate(bytes.len() - usize::from(short_size));
        // A copy of a fixed size needs no call.
        bytes.extend_from_slice(&long.code);
        bytes.truncate(end);
        let (offset, kind) = (start + u64::from(long.field_offset), FixupKind::Field(long.field));
        Fixup { offset, kind, value: fixup.value.plus(long.addend.into()), ..fixup }
    }
}

impl Assembly {
    /// Leaves room for the last instruction to grow, if it has a long form. It lies at `start`, and has the last fixup.
    pub(super) fn allow_long_form(&mut self, context: &Context, relaxation: &Relaxation, start: u64) {
        let contents = &mut self.sections[self.current];
        let Some(&fixup @ Fixup { kind: kind @ FixupKind::Field(field), value, operand, .. }) = self.recent.last()
        else {
            return;
        };
        let pending = PendingFixup { offset_in_instruction: (fixup.offset - start) as u8, kind, expr: value, operand };
        if relaxation.byte_branch == Some(field) && contents.add_branch(start as usize, &pending, fixup.origin) {
            self.recent.pop();
            return;
        }
        let code = &contents.bytes[start as usize..];
        if let Some(long) = (relaxation.long_form)(code, field, value.modifier, &context.features) {
            self.recent.pop();
            if let Term::Symbol(symbol) = value.term() {
                self.symbols.rank(symbol);
            }
            let index = contents.relaxables.len() as u32;
            contents.relaxables.push(Relaxable { fixup, start, short_size: code.len() as u8, long, is_long: false });
            self.add_gap(context, GapKind::Growth(index));
        }
    }

    /// One round over a section. Gives whether an instruction grew.
    pub(super) fn relax(&mut self, context: &Context, section: Section, chain: &mut Chain, round: u32) -> bool {
        let Some(relaxation) = &context.architecture.relaxation else { return false };
        let (mut relaxables, mut grew) = (core::mem::take(&mut self.sections[section].relaxables), false);
        for relaxable in relaxables.iter_mut().filter(|relaxable| !relaxable.is_long) {
            relaxable.is_long = self.reaches(context, relaxation, section, &relaxable.fixup) != Some(true);
            grew |= relaxable.is_long;
        }
        grew |= self.relax_branches(context, section, chain, if round < ROUNDS_IN_STEP { 1 } else { u32::MAX });
        if grew && round >= MAX_ROUNDS {
            relaxables.iter_mut().for_each(|relaxable| relaxable.is_long = true);
            self.sections[section].lengthen_all_branches(context);
        }
        self.sections[section].relaxables = relaxables;
        grew
    }

    /// Whether the short form holds its value, if that needs no linker.
    fn reaches(&self, context: &Context, relaxation: &Relaxation, section: Section, fixup: &Fixup) -> Option<bool> {
        let FixupKind::Field(field) = fixup.kind else { return None };
        // A fault is met again, and reported, when the fixup is resolved.
        let value = match ((context.architecture.field_rule)(field), self.reduce(context, fixup.value).ok()?) {
            (FieldRule::Absolute, value) => value.as_constant()?,
            (rule, Reduced { plus: Some(symbol), minus: None, constant, modifier: Modifier::NONE }) => {
                let (place, to) =
                    (Place { section, gaps: fixup.gaps, offset: fixup.offset }, self.locate(context, symbol));
                let at = Location { section, offset: self.offset_of(place) };
                let distance = self.distance_within(context, at, fixup.kind, rule, symbol, to.ok()??)?;
                let label = self.label_behind(context, symbol).ok()?;
                self.keeps_distance(context, symbol, label, place).then_some(distance.wrapping_add(constant))?
            }
            _ => return None,
        };
        Some((relaxation.reaches)(field, value))
    }

    /// Whether the linker has no say in the distance from a place to `symbol`, which is `label` or is defined from it
    /// and lies in the same section.
    #[inline]
    pub(super) fn keeps_distance(&self, context: &Context, symbol: Symbol, label: Symbol, from: Place) -> bool {
        match (&self.atoms, context.triple.format()) {
            (Some(atoms), _) => atoms.holds(label, from),
            _ if context.symbols.is_block(symbol) => true,
            (None, ObjectFormat::Coff) => !self.symbols.is_coff_function(symbol),
            (None, _) => {
                self.symbols.binding(symbol) == Binding::Local
                    && self.symbols.kind(symbol) != SymbolKind::IndirectFunction
            }
        }
    }
}
