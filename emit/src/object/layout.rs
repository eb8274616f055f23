//! Gives each gap its size, and then fills it.
//!
//! A section that has only branches and alignments, as compiled code does, settles by itself. In the others, a pass
//! sizes the gaps in order, so what depends only on earlier gaps settles in one pass. Passes repeat until none
//! changes. A LEB128 number never shrinks, which keeps it from going back and forth.

use alloc::vec::Vec;

use super::branches::Branch;
use super::chain::Chain;
use super::contents::Filler;
use super::evaluate::Reduced;
use super::{Assembly, Place};
use crate::error::{Locate, Origin};
use crate::sort;
use crate::{Context, Expr, Padding, Result, Section, error, leb128};

/// Sizes that still change after this many passes depend on each other in a circle.
const MAX_PASSES: u32 = 64;

/// A stretch of a section whose size is not known when it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    /// How many bytes come before it, without other gaps.
    pub(super) offset: u64,
    pub(super) kind: GapKind,
    pub(super) origin: Origin,
    /// Its size and that of all gaps before it.
    pub(super) total: u64,
}

const _: () = assert!(size_of::<Gap>() <= 32, "there is one for each branch");

#[derive(Clone, Copy, Debug)]
pub(super) enum GapKind {
    /// What the branch that ends here grows by.
    Branch(Branch),
    /// What this one of the section's relaxable instructions, which ends here, grows by.
    Growth(u32),
    /// This one of the section's fillings.
    Filled(u32),
}

/// What a gap holds that is no part of an instruction.
#[derive(Clone, Copy, Debug)]
pub(super) enum Filling {
    Align(Padding, Filler),
    Fill(Expr, u8),
    Org(Expr, u8),
    Leb128 {
        value: Expr,
        signed: bool,
    },
    /// These bytes of [`Assembly::reserved`].
    Reserved {
        start: usize,
        size: usize,
    },
}

impl Gap {
    #[inline]
    pub(super) fn new(offset: u64, kind: GapKind, origin: Origin) -> Self {
        Self { offset, kind, origin, total: 0 }
    }
}

pub(super) fn fill_size(count: i64) -> Result<u64> {
    count.try_into().map_err(|_| error::out_of_range("the size of a fill", count, "0 or more"))
}

impl Assembly {
    /// Settles and fills the gaps of all sections. Places stay valid; sections that have gaps must not grow afterwards.
    pub(super) fn lay_out(&mut self, context: &Context) -> Result<()> {
        self.settle_gaps(context)?.into_iter().try_for_each(|section| self.fill_gaps(context, section))
    }

    /// Sizes the gaps, and gives the sections that have any.
    pub(super) fn settle_gaps(&mut self, context: &Context) -> Result<Vec<Section>> {
        self.settle_recent(context);
        let with_gaps = self.sections.iter().filter(|(_, contents)| !contents.gaps.is_empty());
        let sections: Vec<Section> = with_gaps.map(|(section, _)| section).collect();
        let mut chain = Chain::default();
        let rest = sections.iter().copied().filter(|&section| !self.settle_alone(context, section, &mut chain));
        let rest: Vec<Section> = rest.collect();
        self.settle_sizes(context, &rest)?;
        for round in 0.. {
            let grown = rest.iter().filter(|&&section| self.relax(context, section, &mut chain, round)).count();
            if grown == 0 {
                break;
            }
            self.settle_sizes(context, &rest)?;
        }
        Ok(sections)
    }

    /// Settles a section, if its gaps depend on nothing but each other.
    fn settle_alone(&mut self, context: &Context, section: Section, chain: &mut Chain) -> bool {
        if !self.sections[section].is_settled {
            self.generalize_branches_to_values(context, section);
            let contents = &mut self.sections[section];
            let only_aligns = contents.fillings.iter().all(|filling| matches!(filling, Filling::Align(..)));
            if !(only_aligns && contents.relaxables.is_empty()) {
                return false;
            }
            contents.is_settled = true;
            self.relax_branches(context, section, chain, u32::MAX);
            self.resize_gaps(context, section);
        }
        true
    }

    /// Sizes the gaps for the forms that the instructions have now.
    fn settle_sizes(&mut self, context: &Context, sections: &[Section]) -> Result<()> {
        for pass in 0.. {
            let moved = sections.iter().filter_map(|&section| self.resize_gaps(context, section)).last();
            match moved {
                None => break,
                Some(origin) if pass == MAX_PASSES => {
                    return Err(error::invalid("this size depends on itself and never settles").at_origin(origin));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    /// Gives the room that [`Self::reserve`] kept its contents, for the next layout.
    pub(super) fn fill_reserved(&mut self, room: Place, bytes: &[u8]) {
        let contents = &mut self.sections[room.section];
        if let GapKind::Filled(index) = contents.gaps[room.gaps as usize].kind {
            contents.fillings[index as usize] = Filling::Reserved { start: self.reserved.len(), size: bytes.len() };
            self.reserved.extend_from_slice(bytes);
        }
    }

    /// One pass over a section. Gives the origin of a gap that changed.
    fn resize_gaps(&mut self, context: &Context, section: Section) -> Option<Origin> {
        let (mut total, mut old_total, mut moved) = (0u64, 0, None);
        for index in 0..self.sections[section].gaps.len() {
            let (contents, gap) = (&self.sections[section], self.sections[section].gaps[index]);
            let old_size = gap.total.saturating_sub(core::mem::replace(&mut old_total, gap.total));
            let size = match gap.kind {
                GapKind::Branch(branch) => branch.growth.into(),
                GapKind::Growth(relaxable) => contents.relaxables[relaxable as usize].growth(),
                GapKind::Filled(filling) => {
                    let place = Place { section, gaps: index as u32, offset: gap.offset };
                    // A size may be wrong only until a later gap settles, so faults are reported when filling.
                    self.filling_size(context, contents.fillings[filling as usize], place, old_size).unwrap_or(0)
                }
            };
            let size = size.min(u64::MAX - total);
            if size != old_size {
                moved = Some(gap.origin);
            }
            total += size;
            self.sections[section].gaps[index].total = total;
        }
        moved
    }

    fn filling_size(&self, context: &Context, filling: Filling, place: Place, old_size: u64) -> Result<u64> {
        let start = self.offset_of(place);
        match filling {
            Filling::Reserved { size, .. } => Ok(size as u64),
            Filling::Align(padding, _) => Ok(padding.size_at(start)),
            Filling::Fill(count, _) => fill_size(self.number(context, count, "the size of a fill")?),
            Filling::Org(target, _) => {
                let target = self.offset_in(context, place.section, target)?;
                let ahead = u64::try_from(target).ok().and_then(|target| target.checked_sub(start));
                ahead
                    .ok_or_else(|| error::out_of_range("the offset of `.org`", target, format_args!("{start} or more")))
            }
            Filling::Leb128 { value, signed } => Ok(self.encode_leb128(context, value, signed, old_size)?.len() as u64),
        }
    }

    /// The value of `expr` as an offset from the start of `section`.
    fn offset_in(&self, context: &Context, section: Section, expr: Expr) -> Result<i64> {
        if let Reduced { plus: Some(symbol), minus: None, constant, .. } = self.reduce(context, expr)?
            && let Some(location) = self.locate(context, symbol)?.filter(|location| location.section == section)
        {
            return Ok(constant.wrapping_add_unsigned(location.offset));
        }
        self.number(context, expr, "the offset of `.org`")
    }

    fn encode_leb128(&self, context: &Context, value: Expr, signed: bool, min_size: u64) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        leb128::write_padded(&mut bytes, self.number(context, value, "a LEB128 value")?, signed, min_size as usize);
        Ok(bytes)
    }

    /// Rebuilds a section's bytes with its gaps in them.
    fn fill_gaps(&mut self, context: &Context, section: Section) -> Result<()> {
        let contents = &mut self.sections[section];
        let (mut fixed, fixups) = (core::mem::take(&mut contents.bytes), contents.fixups.len());
        // A fill may be too large to be allowed.
        let growth = contents.gaps.last().map_or(0, |gap| gap.total.min(fixed.len() as u64));
        contents.bytes.reserve(fixed.len() + growth as usize);
        let (mut copied, mut before) = (0, 0);
        for index in 0..contents.gaps.len() {
            let gap = self.sections[section].gaps[index];
            let (end, size) =
                (fixed.len().min(gap.offset as usize), gap.total - core::mem::replace(&mut before, gap.total));
            if let GapKind::Branch(branch @ Branch { growth: 0, .. }) = gap.kind {
                fixed[end - 1] = self.branch_distance(branch, &gap).unwrap_or_default() as u8;
                continue;
            }
            let contents = &mut self.sections[section];
            contents.bytes.extend_from_slice(&fixed[core::mem::replace(&mut copied, end)..end]);
            match gap.kind {
                GapKind::Branch(branch) => self.write_long_branch(context, section, index, branch),
                GapKind::Growth(relaxable) => {
                    contents.fixups.push(contents.relaxables[relaxable as usize].write(&mut contents.bytes));
                }
                GapKind::Filled(filling) => {
                    let place = Place { section, gaps: index as u32, offset: gap.offset };
                    let filling = contents.fillings[filling as usize];
                    self.fill_gap(context, filling, place, size).map_err(|error| error.at_origin(gap.origin))?;
                }
            }
        }
        let contents = &mut self.sections[section];
        contents.bytes.extend_from_slice(&fixed[copied..]);
        if contents.fixups.len() > fixups {
            sort::by_number(&mut contents.fixups, |fixup| sort::pair(fixup.gaps, fixup.offset));
        }
        Ok(())
    }

    fn fill_gap(&mut self, context: &Context, filling: Filling, place: Place, size: u64) -> Result<()> {
        let (section, size) = (place.section, self.filling_size(context, filling, place, size)?);
        match filling {
            Filling::Reserved { start, size } => {
                self.sections[section].bytes.extend_from_slice(&self.reserved[start..start + size]);
                Ok(())
            }
            Filling::Align(_, filler) => self.pad(context, section, size, filler),
            Filling::Fill(_, byte) | Filling::Org(_, byte) => self.pad(context, section, size, Filler::Byte(byte)),
            Filling::Leb128 { value, signed } => {
                let bytes = self.encode_leb128(context, value, signed, size)?;
                self.sections[section].bytes.extend(bytes);
                Ok(())
            }
        }
    }
}
