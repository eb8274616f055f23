//! The fast way into an object, for what most code consists of: instructions, the labels of blocks, and unwind steps.
//!
//! A call through [`Streamer`](crate::Streamer) looks up the section and asks what it holds. A [`CodeWriter`] does that
//! once, and is inlined into its caller's loop. It reports no faults: what it declines goes through the streamer.

use super::atoms::Atoms;
use super::contents::{Content, Contents, Fixup};
use super::symbols::SymbolTable;
use super::{Assembly, Place};
use crate::error::Origin;
use crate::isa::{Encoder, Packable, PendingFixup};
use crate::unwind::{Cfi, Frames};
use crate::{Context, Expr, FixupKind, Opcode, Section, Symbol};

/// Appends to a section that ends in code of the target's first mode.
pub struct CodeWriter<'a> {
    /// That of the [`Origin`] of all that it writes.
    item: u32,
    /// That of the target's [`Relaxation`](crate::architecture::Relaxation).
    byte_branch: Option<u8>,
    section: Section,
    contents: &'a mut Contents,
    symbols: &'a mut SymbolTable,
    atoms: Option<&'a mut Atoms>,
    recent: &'a mut alloc::vec::Vec<Fixup>,
    frames: &'a mut Frames,
}

impl<'a> CodeWriter<'a> {
    #[inline]
    pub(super) fn new(assembly: &'a mut Assembly, frames: &'a mut Frames, context: &Context) -> Option<Self> {
        let Assembly { sections, symbols, atoms, recent, current, .. } = assembly;
        let (section, contents, atoms) = (*current, &mut sections[*current], atoms.as_mut());
        (contents.holds == Some(Content::Code)).then_some(Self {
            item: context.origin.item,
            byte_branch: context.architecture.relaxation.and_then(|relaxation| relaxation.byte_branch),
            section,
            contents,
            symbols,
            atoms,
            recent,
            frames,
        })
    }

    /// Appends a valid instruction that has at most one symbolic operand, if `value` knows that. `index` is that of
    /// its [`Origin`].
    #[inline(always)]
    pub fn instruction<E: Encoder, O: Packable>(
        &mut self,
        opcode: Opcode,
        operands: &[O],
        index: u32,
        value: &impl Fn(&O) -> Option<Expr>,
    ) -> Option<()> {
        let start = self.contents.bytes.len();
        match E::append(opcode, operands, &mut self.contents.bytes, value)? {
            Some(pending) => self.add_fixup(start, pending, index),
            None => Some(()),
        }
    }

    /// Keeps the fixup of the last instruction, which lies at `start`, or else takes the instruction back.
    #[inline(always)]
    fn add_fixup(&mut self, start: usize, pending: PendingFixup, index: u32) -> Option<()> {
        let (origin, contents) = (Origin { item: self.item, index }, &mut *self.contents);
        let is_last_byte = start + usize::from(pending.offset_in_instruction) + 1 == contents.bytes.len();
        match self.byte_branch {
            Some(field) if pending.kind == FixupKind::Field(field) && contents.add_branch(start, &pending, origin) => {}
            // It may have a long form.
            Some(_) if is_last_byte => {
                contents.bytes.truncate(start);
                return None;
            }
            _ => self.recent.push(Fixup::of_field(pending, start as u64, contents.gaps.len(), origin)),
        }
        Some(())
    }

    /// Appends instructions that are encoded already. Only the last may need a fixup.
    #[inline(always)]
    pub fn encoded(&mut self, bytes: &[u8]) {
        self.contents.bytes.extend_from_slice(bytes);
    }

    /// Gives the last of those, which has this size, its fixup if there is one. If that fails, it takes it back.
    #[inline(always)]
    pub fn complete_last(&mut self, size: u8, fixup: Option<PendingFixup>, index: u32) -> Option<()> {
        let start = self.contents.bytes.len().saturating_sub(size.into());
        if fixup.is_none() {
            self.contents.bytes.truncate(start);
        }
        self.add_fixup(start, fixup?, index)
    }

    /// Defines the label of a block as the current place.
    #[inline(always)]
    pub fn block(&mut self, label: Symbol) -> Option<()> {
        let here = self.here();
        self.symbols.place(label, here)?;
        if let Some(atoms) = &mut self.atoms {
            atoms.add_label(label, here, false);
        }
        Some(())
    }

    /// A step of the open unwind entry.
    #[inline(never)]
    pub fn step(&mut self, step: &Cfi) -> Option<()> {
        self.frames.step(step, self.here()).ok()
    }

    #[inline]
    fn here(&self) -> Place {
        Place { section: self.section, gaps: self.contents.gaps.len() as u32, offset: self.contents.bytes.len() as u64 }
    }
}
