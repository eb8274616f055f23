//! Finds which of a section's byte-sized branches do not reach. It knows only numbers.
//!
//! Padding can shrink as code grows, so the result depends on the order of the choices. This is LLVM's: all start
//! short, and a round lengthens those that do not reach in the layout that the round before it left.
//!
//! A chain in which each branch pushes the next out of reach takes a round for each link. So only the first round looks
//! at everything. A later one measures just the branches within a byte's reach of a gap that has changed, and moves
//! just the boundaries that the growth before them is no multiple of.

use alloc::vec::Vec;
use core::ops::Range;

use crate::Padding;

/// No branch that is still short lies further than this from a gap that it crosses.
const REACH: u64 = 128;
/// Where more than one gap in this many has changed, finding their neighbours costs more than measuring all.
const DENSE: usize = 8;
/// How often each gap may be visited. Branches alone need less than a fifth of this. It takes thousands of alignments
/// with a limit on their padding, behind a chain, to need more.
const VISITS_PER_GAP: usize = 1024;
const FREE_VISITS: usize = 1 << 24;

/// A gap. One that is no short branch aims at itself, so it always reaches.
#[derive(Clone, Copy)]
struct Link {
    /// How many bytes come before it, without gaps.
    offset: u64,
    /// The sizes of the gaps before it, from the start of the window that was measured last.
    before: u32,
    /// How many gaps come before its target.
    target: u32,
    /// The first boundary after it.
    next_boundary: u32,
    /// The distance to its target, without gaps.
    bytes: i16,
    /// Sizes that no branch can cross are all alike.
    size: u8,
}

/// A gap that pads to an alignment.
struct Boundary {
    link: u32,
    padding: Padding,
    /// Where the gap starts. Only the bits below its alignment are kept true.
    start: u64,
    /// The first later boundary with a greater alignment.
    next_greater: u32,
}

/// How [`Chain::settle`] ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outcome {
    Unchanged,
    Grown,
    /// It has stopped short, to keep the time linear.
    GaveUp,
}

/// The gaps of a section, in order.
#[derive(Default)]
pub(super) struct Chain {
    links: Vec<Link>,
    boundaries: Vec<Boundary>,
    /// The size of all gaps so far.
    total: u64,
    /// The branches that this round lengthens, and the gaps that change with them. Both are in order.
    too_far: Vec<u32>,
    changed: Vec<u32>,
    visits: usize,
}

impl Chain {
    pub(super) fn restart(&mut self, gaps: usize) {
        self.links.clear();
        self.links.reserve(gaps + 1);
        self.boundaries.clear();
        self.too_far.clear();
        (self.total, self.visits) = (0, 0);
    }

    /// A gap that keeps its size.
    #[inline]
    pub(super) fn add_fixed(&mut self, offset: u64, size: u64) {
        self.add(offset, size, self.links.len() as u32, 0);
    }

    pub(super) fn add_boundary(&mut self, offset: u64, padding: Padding) {
        let (link, start) = (self.links.len() as u32, offset.saturating_add(self.total));
        self.boundaries.push(Boundary { link, padding, start, next_greater: 0 });
        self.add_fixed(offset, padding.size_at(start));
    }

    /// A short branch that ends at `offset`. Its target, if that is in the section, lies after so many gaps and bytes.
    #[inline]
    pub(super) fn add_branch(&mut self, offset: u64, target: Option<(u32, u64)>) {
        let (gaps, bytes) = target.map_or((0, i64::MAX), |(gaps, to)| (gaps, to.wrapping_sub(offset).cast_signed()));
        let (near, far) = ((gaps, bytes as i16), (self.links.len() as u32, i16::MAX));
        let (target, bytes) = core::hint::select_unpredictable(i8::try_from(bytes).is_ok(), near, far);
        self.add(offset, 0, target, bytes);
    }

    #[inline]
    fn add(&mut self, offset: u64, size: u64, target: u32, bytes: i16) {
        let next_boundary = self.boundaries.len() as u32;
        self.links.push(Link { offset, before: 0, target, next_boundary, bytes, size: clamped(size) });
        self.total = self.total.saturating_add(size);
    }

    /// Runs up to so many `rounds`. `lengthen` gets the index of each branch that must grow, and gives by how much.
    pub(super) fn settle(&mut self, rounds: u32, mut lengthen: impl FnMut(usize) -> u8) -> Outcome {
        let count = self.links.len();
        // It stands for the places after the last gap.
        self.add_fixed(u64::MAX, 0);
        self.measure(0..count);
        if self.too_far.is_empty() {
            return Outcome::Unchanged;
        }
        self.find_greater_boundaries();
        for round in 1.. {
            self.grow(&mut lengthen);
            if round == rounds {
                break;
            }
            if self.visits > FREE_VISITS.saturating_add(count.saturating_mul(VISITS_PER_GAP)) {
                return Outcome::GaveUp;
            }
            if self.changed.len() > count / DENSE {
                self.measure(0..count);
            } else {
                self.measure_around_changes(count);
            }
            if self.too_far.is_empty() {
                break;
            }
        }
        Outcome::Grown
    }

    fn find_greater_boundaries(&mut self) {
        for index in (0..self.boundaries.len()).rev() {
            let (align, mut next) = (self.boundaries[index].padding.align, index as u32 + 1);
            while let Some(later) = self.boundaries.get(next as usize).filter(|later| later.padding.align <= align) {
                next = later.next_greater;
            }
            self.boundaries[index].next_greater = next;
        }
    }

    /// Notes the branches of `window` that do not reach. One that leaves it must cross no gap that has changed.
    fn measure(&mut self, window: Range<usize>) {
        self.visits += window.len();
        let (links, mut total) = (&mut self.links[window.start..=window.end], 0u32);
        for link in &mut *links {
            (link.before, total) = (total, total.wrapping_add(link.size.into()));
        }
        // Each index is written, and kept only if it counts, since no processor can predict which do.
        let mut found = self.too_far.len();
        self.too_far.resize(found + window.len(), 0);
        for (index, link) in (window.start as u32..window.end as u32).zip(&*links) {
            let target = links.get((link.target as usize).wrapping_sub(window.start)).unwrap_or(link);
            let distance = target.before.wrapping_sub(link.before).cast_signed().wrapping_add(link.bytes.into());
            self.too_far[found] = index;
            found += usize::from(i8::try_from(distance).is_err());
        }
        self.too_far.truncate(found);
    }

    fn measure_around_changes(&mut self, count: usize) {
        let mut window = 0..0;
        for position in 0..self.changed.len() {
            let mut start = self.changed[position] as usize;
            let offset = self.links[start].offset;
            while start > window.end && offset - self.links[start - 1].offset <= REACH {
                start -= 1;
            }
            if start > window.end {
                self.measure(core::mem::replace(&mut window, start..start));
            }
            while window.end < count && self.links[window.end].offset <= offset + REACH {
                window.end += 1;
            }
        }
        self.measure(window);
    }

    /// Lengthens the branches that are too far, and moves what follows them.
    fn grow(&mut self, mut lengthen: impl FnMut(usize) -> u8) {
        self.changed.clear();
        let (mut shift, mut first_boundary) = (0, 0);
        for position in 0..self.too_far.len() {
            let index = self.too_far[position];
            let link = &mut self.links[index as usize];
            (link.size, link.target, link.bytes) = (lengthen(index as usize), index, 0);
            let Link { size, next_boundary, .. } = *link;
            shift = self.shift_boundaries(first_boundary..next_boundary, shift).wrapping_add(size.into());
            first_boundary = next_boundary;
            self.changed.push(index);
        }
        self.shift_boundaries(first_boundary..self.boundaries.len() as u32, shift);
        self.too_far.clear();
    }

    /// Pads anew where the code has moved by `shift`, and gives how far the code after the last boundary moves.
    #[inline]
    fn shift_boundaries(&mut self, Range { start: mut next, end }: Range<u32>, mut shift: u64) -> u64 {
        while next < end {
            self.visits += 1;
            let Boundary { link, padding, start, next_greater } = &mut self.boundaries[next as usize];
            if padding.align.padding(shift) == 0 {
                next = *next_greater;
                continue;
            }
            let old = padding.size_at(*start);
            *start = start.wrapping_add(shift);
            let new = padding.size_at(*start);
            if new != old {
                shift = shift.wrapping_add(new).wrapping_sub(old);
                self.links[*link as usize].size = clamped(new);
                self.changed.push(*link);
            }
            next += 1;
        }
        shift
    }
}

fn clamped(size: u64) -> u8 {
    size.try_into().unwrap_or(u8::MAX)
}

#[cfg(test)]
mod tests;
