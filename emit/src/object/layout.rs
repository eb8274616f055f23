//! Gives each gap its size, and then fills it.
//!
//! A pass sizes the gaps in order, so what depends only on earlier gaps settles in one pass. Passes repeat until none
//! changes. A LEB128 number never shrinks, which keeps it from going back and forth.

use alloc::vec::Vec;

use super::assembly::Filler;
use super::evaluate::Reduced;
use super::{Assembly, Place};
use crate::error::{Locate, Origin};
use crate::{Context, Expr, Padding, Result, Section, error, leb128};

/// Sizes that still change after this many passes depend on each other in a circle.
const MAX_PASSES: u32 = 64;

/// A stretch of a section whose size is not known when it is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    /// How many bytes come before it, without other gaps.
    offset: u64,
    kind: GapKind,
    origin: Origin,
    size: u64,
    /// Its size and that of all gaps before it.
    pub(super) total: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum GapKind {
    Align(Padding, Filler),
    /// What this one of the section's relaxable instructions, which ends here, grows by.
    Growth(usize),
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
    pub(super) fn new(offset: u64, kind: GapKind, origin: Origin) -> Self {
        Self { offset, kind, origin, size: 0, total: 0 }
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
        self.settle_sizes(context, &sections)?;
        for round in 0.. {
            let grown = sections.iter().filter(|&&section| self.relax(context, section, round)).count();
            if grown == 0 {
                break;
            }
            self.settle_sizes(context, &sections)?;
        }
        Ok(sections)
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
        let kind = GapKind::Reserved { start: self.reserved.len(), size: bytes.len() };
        self.sections[room.section].gaps[room.gaps as usize].kind = kind;
        self.reserved.extend_from_slice(bytes);
    }

    /// One pass over a section. Gives the origin of a gap that changed.
    fn resize_gaps(&mut self, context: &Context, section: Section) -> Option<Origin> {
        let (mut total, mut moved) = (0u64, None);
        for index in 0..self.sections[section].gaps.len() {
            // A size may be wrong only because a later gap has not settled, so faults are reported when filling.
            let size = self.gap_size(context, section, index).unwrap_or(0);
            let gap = &mut self.sections[section].gaps[index];
            total = total.saturating_add(size);
            if gap.size != size {
                moved = Some(gap.origin);
            }
            (gap.size, gap.total) = (size, total);
        }
        moved
    }

    fn gap_size(&self, context: &Context, section: Section, index: usize) -> Result<u64> {
        let gap = self.sections[section].gaps[index];
        let start = self.offset_of(Place { section, gaps: index as u32, offset: gap.offset });
        match gap.kind {
            GapKind::Reserved { size, .. } => Ok(size as u64),
            GapKind::Align(padding, _) => Ok(padding.size_at(start)),
            GapKind::Growth(index) => Ok(self.sections[section].relaxables[index].growth()),
            GapKind::Fill(count, _) => fill_size(self.number(context, count, "the size of a fill")?),
            GapKind::Org(target, _) => {
                let target = self.offset_in(context, section, target)?;
                let ahead = u64::try_from(target).ok().and_then(|target| target.checked_sub(start));
                ahead
                    .ok_or_else(|| error::out_of_range("the offset of `.org`", target, format_args!("{start} or more")))
            }
            GapKind::Leb128 { value, signed } => Ok(self.encode_leb128(context, value, signed, gap.size)?.len() as u64),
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
        let fixed = core::mem::take(&mut self.sections[section].bytes);
        let mut copied = 0;
        for index in 0..self.sections[section].gaps.len() {
            let gap = self.sections[section].gaps[index];
            let end = fixed.len().min(gap.offset as usize);
            self.sections[section].bytes.extend_from_slice(&fixed[core::mem::replace(&mut copied, end)..end]);
            self.fill_gap(context, section, index).map_err(|error| error.at_origin(gap.origin))?;
        }
        self.sections[section].bytes.extend_from_slice(&fixed[copied..]);
        let contents = &mut self.sections[section];
        if !contents.relaxables.is_empty() {
            contents.fixups.sort_by_key(|fixup| fixup.offset);
        }
        Ok(())
    }

    fn fill_gap(&mut self, context: &Context, section: Section, index: usize) -> Result<()> {
        let size = self.gap_size(context, section, index)?;
        match self.sections[section].gaps[index].kind {
            GapKind::Reserved { start, size } => {
                self.sections[section].bytes.extend_from_slice(&self.reserved[start..start + size]);
                Ok(())
            }
            GapKind::Align(_, filler) => self.pad(context, section, size, filler),
            GapKind::Growth(index) => {
                self.write_chosen_form(section, index);
                Ok(())
            }
            GapKind::Fill(_, byte) | GapKind::Org(_, byte) => self.pad(context, section, size, Filler::Byte(byte)),
            GapKind::Leb128 { value, signed } => {
                let bytes = self.encode_leb128(context, value, signed, size)?;
                self.sections[section].bytes.extend(bytes);
                Ok(())
            }
        }
    }
}
