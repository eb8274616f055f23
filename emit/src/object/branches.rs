//! Branches that hold their distance in one byte until layout lengthens them.
//!
//! One in seven instructions of compiled code is such a branch. So one to a plain label has no fixup, and is no more
//! than its gap. [`Chain`] chooses the forms.

use super::chain::{Chain, Outcome};
use super::contents::{Contents, Fixup};
use super::layout::{Filling, Gap, GapKind};
use super::relax::Relaxable;
use super::symbols::Value;
use super::{Assembly, Place};
use crate::architecture::{FieldValue, LongForm};
use crate::error::Origin;
use crate::expr::Term;
use crate::isa::PendingFixup;
use crate::{Context, Expr, FixupKind, Modifier, Section, Symbol};

/// The addend of a field that counts from the end of its one byte.
const FROM_END: i64 = -1;

/// A branch whose short form ends at its gap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    target: Symbol,
    modifier: Modifier,
    short_size: u8,
    /// Zero while it is short.
    pub(super) growth: u8,
    /// Whether its distance needs no linker. Layout finds that out.
    is_near: bool,
}

impl Contents {
    /// Leaves room for the branch that starts at `start` and ends the bytes, if its target is a symbol and no more.
    #[inline]
    pub(super) fn add_branch(&mut self, start: usize, pending: &PendingFixup, origin: Origin) -> bool {
        let (Term::Symbol(target), FROM_END, 0) = (pending.expr.term(), pending.expr.addend, pending.operand) else {
            return false;
        };
        let (modifier, short_size) = (pending.expr.modifier, (self.bytes.len() - start) as u8);
        let branch = Branch { target, modifier, short_size, growth: 0, is_near: false };
        self.gaps.push(Gap::new(self.bytes.len() as u64, GapKind::Branch(branch), origin));
        true
    }

    /// Gives the branch at this gap its long form, and tells by how much that is longer.
    #[inline]
    fn lengthen_branch(&mut self, context: &Context, index: usize) -> u8 {
        let Gap { offset, kind: GapKind::Branch(branch), .. } = &mut self.gaps[index] else { return 0 };
        let long = branch.long_form(context, &self.bytes[..*offset as usize]);
        branch.growth = long.map_or(0, |(_, long)| long.size - branch.short_size);
        branch.growth
    }

    pub(super) fn lengthen_all_branches(&mut self, context: &Context) {
        (0..self.gaps.len()).for_each(|index| _ = self.lengthen_branch(context, index));
    }
}

impl Branch {
    /// The field of its short form, which ends `bytes`, and its long form.
    #[inline]
    fn long_form(self, context: &Context, bytes: &[u8]) -> Option<(u8, LongForm)> {
        let relaxation = context.architecture.relaxation.as_ref()?;
        let (code, field) = (&bytes[bytes.len() - usize::from(self.short_size)..], relaxation.byte_branch?);
        Some((field, (relaxation.long_form)(code, field, self.modifier, &context.features)?))
    }

    /// The same in the general form. It lies at the gap of this `index`, and its short form ends `bytes`.
    #[inline]
    fn relaxable(self, context: &Context, gap: &Gap, index: usize, bytes: &[u8]) -> Option<Relaxable> {
        let (field, long) = self.long_form(context, bytes)?;
        let (kind, value) = (FixupKind::Field(field), Expr::from(self.target).with(self.modifier).plus(FROM_END));
        let (offset, gaps, origin) = (gap.offset - 1, index as u32, gap.origin);
        let fixup = Fixup { offset, gaps, kind, relative: false, operand: 0, value, origin };
        let (start, short_size) = (gap.offset - u64::from(self.short_size), self.short_size);
        Some(Relaxable { fixup, start, short_size, long, is_long: self.growth > 0 })
    }
}

impl Assembly {
    /// Hands the branches to symbols that are defined as values over to the general way, which can evaluate those.
    pub(super) fn generalize_branches_to_values(&mut self, context: &Context, section: Section) {
        if self.symbols.assignments.is_empty() {
            return;
        }
        let Contents { gaps, relaxables, bytes, .. } = &mut self.sections[section];
        for (index, gap) in gaps.iter_mut().enumerate() {
            if let GapKind::Branch(branch) = gap.kind
                && let Value::Assigned(_) = self.symbols.value(branch.target)
                && let Some(relaxable) = branch.relaxable(context, gap, index, &bytes[..gap.offset as usize])
            {
                gap.kind = GapKind::Growth(relaxables.len() as u32);
                relaxables.push(relaxable);
            }
        }
    }

    /// Runs up to so many `rounds` over a section's branches, while its other gaps keep their sizes but for the
    /// alignments. Gives whether one grew.
    pub(super) fn relax_branches(
        &mut self,
        context: &Context,
        section: Section,
        chain: &mut Chain,
        rounds: u32,
    ) -> bool {
        if context.architecture.relaxation.is_none_or(|relaxation| relaxation.byte_branch.is_none()) {
            return false;
        }
        let (mut gaps, mut before) = (core::mem::take(&mut self.sections[section].gaps), 0);
        chain.restart(gaps.len());
        for (index, Gap { offset, kind, total, .. }) in (0..).zip(&mut gaps) {
            match kind {
                GapKind::Branch(branch @ Branch { growth: 0, .. }) => {
                    let target =
                        self.near_target(context, *branch, Place { section, gaps: index, offset: *offset - 1 });
                    branch.is_near = target.is_some();
                    chain.add_branch(*offset, target.map(|place| (place.gaps, place.offset)));
                }
                GapKind::Filled(filling)
                    if let Filling::Align(padding, _) = self.sections[section].fillings[*filling as usize] =>
                {
                    chain.add_boundary(*offset, padding);
                }
                _ => chain.add_fixed(*offset, total.saturating_sub(before)),
            }
            before = *total;
        }
        let contents = &mut self.sections[section];
        contents.gaps = gaps;
        let outcome = chain.settle(rounds, |index| contents.lengthen_branch(context, index));
        if outcome == Outcome::GaveUp {
            contents.lengthen_all_branches(context);
        }
        outcome != Outcome::Unchanged
    }

    /// The place of the target of the branch `at` a place, if the distance needs no linker.
    #[inline]
    fn near_target(&self, context: &Context, branch: Branch, at: Place) -> Option<Place> {
        let Value::Label(to) = self.symbols.value(branch.target) else { return None };
        let is_plain = (to.section, branch.modifier) == (at.section, Modifier::NONE);
        (is_plain && self.keeps_distance(context, branch.target, branch.target, at)).then_some(to)
    }

    /// The distance from the end of the branch at `gap`, after layout.
    #[inline]
    pub(super) fn branch_distance(&self, branch: Branch, gap: &Gap) -> Option<i64> {
        let (Value::Label(to), true) = (self.symbols.value(branch.target), branch.is_near) else { return None };
        Some(self.offset_of(to).wrapping_sub(gap.offset.wrapping_add(gap.total)).cast_signed())
    }

    /// Puts the long form in the place of the short one, which ends the section's bytes.
    #[inline]
    pub(super) fn write_long_branch(&mut self, context: &Context, section: Section, index: usize, branch: Branch) {
        let gap = self.sections[section].gaps[index];
        let (distance, contents) = (self.branch_distance(branch, &gap), &mut self.sections[section]);
        let Some(relaxable @ Relaxable { long, .. }) = branch.relaxable(context, &gap, index, &contents.bytes) else {
            return;
        };
        let fixup = relaxable.write(&mut contents.bytes);
        let field_start = contents.bytes.len() - usize::from(long.size - long.field_offset);
        let (apply, field) = (context.architecture.apply_field, &mut contents.bytes[field_start..]);
        // A fault is met again, and reported, when the fixup is resolved.
        if distance.is_none_or(|to| apply(field, long.field, Modifier::NONE, FieldValue::Resolved(to)).is_err()) {
            self.symbols.rank(branch.target);
            contents.fixups.push(fixup);
        }
    }
}
