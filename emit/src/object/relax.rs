//! Chooses between the short and the long form of instructions.
//!
//! Each starts short. A round measures all of them in one layout, and lengthens those that do not reach. None ever
//! shrinks. Real code settles in a few rounds, but a chain in which each one pushes the next out of reach takes a round
//! for each link. So the rounds are counted, which keeps the time linear.

use super::assembly::Fixup;
use super::evaluate::Reduced;
use super::layout::GapKind;
use super::{Assembly, Location, Place};
use crate::architecture::{LongForm, Relaxation};
use crate::expr::Term;
use crate::{Context, FixupKind, Modifier, Section};

/// In a section that still grows after this many rounds, all take their long forms.
const MAX_ROUNDS: u32 = 100;

/// An instruction whose short form is in the section's bytes, with a gap after it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relaxable {
    /// That of the short form.
    fixup: Fixup,
    start: u64,
    short_size: u8,
    long: LongForm,
    is_long: bool,
}

impl Relaxable {
    pub(super) fn growth(&self) -> u64 {
        if self.is_long { (self.long.size - self.short_size).into() } else { 0 }
    }
}

impl Assembly {
    /// Leaves room for the last instruction to grow, if it has a long form. It lies at `start`, and has the last fixup.
    pub(super) fn allow_long_form(&mut self, context: &Context, relaxation: &Relaxation, start: u64) {
        let contents = &mut self.sections[self.current];
        let code = &contents.bytes[start as usize..];
        if let Some(&fixup @ Fixup { kind: FixupKind::Field(field), .. }) = self.recent.last()
            && let Some(long) = (relaxation.long_form)(code, field, &context.features)
        {
            self.recent.pop();
            if let Term::Symbol(symbol) = fixup.value.term() {
                self.symbols.rank(symbol);
            }
            let index = contents.relaxables.len();
            contents.relaxables.push(Relaxable { fixup, start, short_size: code.len() as u8, long, is_long: false });
            self.add_gap(context, GapKind::Growth(index));
        }
    }

    /// One round over a section. Gives whether an instruction grew.
    pub(super) fn relax(&mut self, context: &Context, section: Section, round: u32) -> bool {
        let Some(relaxation) = &context.architecture.relaxation else { return false };
        let (mut relaxables, mut grew) = (core::mem::take(&mut self.sections[section].relaxables), false);
        for relaxable in relaxables.iter_mut().filter(|relaxable| !relaxable.is_long) {
            relaxable.is_long = !self.reaches(context, relaxation, section, &relaxable.fixup);
            grew |= relaxable.is_long;
        }
        if grew && round >= MAX_ROUNDS {
            relaxables.iter_mut().for_each(|relaxable| relaxable.is_long = true);
        }
        self.sections[section].relaxables = relaxables;
        grew
    }

    fn reaches(&self, context: &Context, relaxation: &Relaxation, section: Section, fixup: &Fixup) -> bool {
        let at =
            Location { section, offset: self.offset_of(Place { section, gaps: fixup.gaps, offset: fixup.offset }) };
        // A fault is met again, and reported, when the fixup is resolved.
        if let FixupKind::Field(field) = fixup.kind
            && let Ok(Reduced { plus: Some(symbol), minus: None, constant, modifier: Modifier::NONE }) =
                self.reduce(context, fixup.value)
            && let Ok(Some(to)) = self.fixed_location(context, symbol)
            && let rule = (context.architecture.field_rule)(field)
            && let Some(distance) = self.distance_within(context, at, fixup.kind, rule, symbol, to)
        {
            return (relaxation.reaches)(field, distance.wrapping_add(constant));
        }
        false
    }

    /// Hands on the fixup of an instruction whose short form ends the section's bytes, and lengthens it if need be.
    pub(super) fn write_chosen_form(&mut self, section: Section, index: usize) {
        let contents = &mut self.sections[section];
        let Relaxable { mut fixup, start, short_size, long, is_long } = contents.relaxables[index];
        if is_long {
            contents.bytes.truncate(contents.bytes.len() - usize::from(short_size));
            contents.bytes.extend_from_slice(&long.code[..long.size.into()]);
            (fixup.offset, fixup.kind) = (start + u64::from(long.field_offset), FixupKind::Field(long.field));
        }
        contents.fixups.push(fixup);
    }
}
