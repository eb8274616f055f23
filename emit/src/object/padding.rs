//! Appends alignments, fills and reserved room to the current section: at once if their size is known, or else as gaps.

use super::assembly::only_zeros;
use super::contents::{Content, Filler, Fixup};
use super::layout::{Filling, Gap, GapKind};
use super::{Assembly, Place};
use crate::{Context, Expr, FixupKind, Padding, Result, Section, error};

/// The most bytes of fill and padding that one object may store. Zero-fill sections do not count.
/// A fuzzer has no time for many.
pub(crate) const MAX_FILL: u64 = if cfg!(fuzzing) { 1 << 22 } else { 1 << 31 };
/// The largest zero-fill section.
const MAX_ZERO_FILL: u64 = 1 << 56;

impl Assembly {
    pub(crate) fn align(&mut self, context: &Context, padding: Padding) -> Result<()> {
        self.atoms.iter_mut().for_each(|atoms| atoms.add_alignment(self.current));
        let here = self.here();
        let contents = &mut self.sections[self.current];
        contents.align = contents.align.max(padding.align);
        let filler = match padding.fill {
            None if context.sections[self.current].is_executable() => {
                Filler::Nops((context.architecture.nops)(&context.features))
            }
            None | Some(0) => Filler::Byte(0),
            Some(word) => Filler::Word(word),
        };
        if here.gaps > 0 {
            self.add_filling(context, Filling::Align(padding, filler));
            return Ok(());
        }
        self.pad(context, self.current, padding.size_at(here.offset), filler)
    }

    pub(super) fn fill(&mut self, context: &Context, count: Expr, byte: u8) -> Result<()> {
        match count.as_constant() {
            Some(0) => {}
            Some(count) => {
                self.start(Content::Data);
                self.pad(context, self.current, super::layout::fill_size(count)?, Filler::Byte(byte))?;
            }
            None => {
                self.start(Content::Data);
                self.add_filling(context, Filling::Fill(count, byte));
            }
        }
        Ok(())
    }

    pub(super) fn org(&mut self, context: &Context, offset: Expr, byte: u8) {
        self.add_filling(context, Filling::Org(offset, byte));
    }

    /// Keeps room here for bytes whose number is not known yet.
    pub(super) fn reserve(&mut self, context: &Context) -> Place {
        let room = self.here();
        self.add_filling(context, Filling::Reserved { start: 0, size: 0 });
        room
    }

    /// Makes `value` the four bytes at `offset` in that room.
    pub(super) fn refer_from_reserved(&mut self, context: &Context, room: Place, offset: u64, value: Expr) {
        let (offset, gaps, kind, origin) = (room.offset + offset, room.gaps, FixupKind::Data(4), context.origin);
        self.sections[room.section].fixups.push(Fixup {
            offset,
            gaps,
            kind,
            relative: false,
            operand: 0,
            value,
            origin,
        });
    }

    /// Appends `size` bytes of padding to `section`.
    pub(super) fn pad(&mut self, context: &Context, section: Section, size: u64, filler: Filler) -> Result<()> {
        let contents = &mut self.sections[section];
        if let Some(total) = &mut contents.zero_fill {
            *total = total.saturating_add(size);
            return match (filler, *total) {
                (Filler::Byte(1..) | Filler::Word(_), _) if size > 0 => Err(only_zeros(context, section)),
                (_, ..=MAX_ZERO_FILL) => Ok(()),
                _ => Err(error::limit("the size of a zero-fill section", MAX_ZERO_FILL)),
            };
        }
        self.filled = self.filled.saturating_add(size);
        if self.filled > MAX_FILL {
            return Err(error::limit("the number of bytes of fill and padding", MAX_FILL));
        }
        let start = contents.bytes.len();
        // One short line can ask for all this memory.
        contents
            .bytes
            .try_reserve(size as usize)
            .map_err(|fault| error::system("make room for fill or padding", fault))?;
        contents.bytes.resize(start + size as usize, if let Filler::Byte(byte) = filler { byte } else { 0 });
        match (size, filler) {
            (1.., Filler::Nops(write)) => write(&mut contents.bytes[start..]),
            (_, Filler::Word(word)) => {
                let mut pattern = [0; 4];
                context.architecture.endian.write(&mut pattern, word.into());
                (start..).zip(&mut contents.bytes[start..]).for_each(|(offset, byte)| *byte = pattern[offset % 4]);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn add_filling(&mut self, context: &Context, filling: Filling) {
        let fillings = &mut self.sections[self.current].fillings;
        let kind = GapKind::Filled(fillings.len() as u32);
        fillings.push(filling);
        self.add_gap(context, kind);
    }

    pub(super) fn add_gap(&mut self, context: &Context, kind: GapKind) {
        let contents = &mut self.sections[self.current];
        contents.gaps.push(Gap::new(contents.size(), kind, context.origin));
    }
}
