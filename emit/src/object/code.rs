//! The fast way into an object, for what most code consists of: instructions, the labels of blocks, and unwind steps.
//!
//! A call through [`Streamer`](crate::Streamer) looks up the section and asks what it holds. A [`CodeWriter`] does that
//! once, and is inlined into its caller's loop. It reports no faults: what it declines goes through the streamer.

use super::assembly::{Content, Contents, Fixup};
use super::atoms::Atoms;
use super::symbols::SymbolTable;
use super::{Assembly, Place};
use crate::error::Origin;
use crate::isa::{Encoder, Packable, PendingFixup};
use crate::unwind::{Cfi, Frames};
use crate::{Expr, Opcode, Section, Symbol};

/// Appends to a section that ends in code of the target's first mode.
pub struct CodeWriter<'a> {
    /// That of the [`Origin`] of all that it writes.
    item: u32,
    section: Section,
    contents: &'a mut Contents,
    symbols: &'a mut SymbolTable,
    atoms: Option<&'a mut Atoms>,
    recent: &'a mut alloc::vec::Vec<Fixup>,
    frames: &'a mut Frames,
}

impl<'a> CodeWriter<'a> {
    #[inline]
    pub(super) fn new(assembly: &'a mut Assembly, frames: &'a mut Frames, item: u32) -> Option<Self> {
        let Assembly { sections, symbols, atoms, recent, current, .. } = assembly;
        let (section, contents, atoms) = (*current, &mut sections[*current], atoms.as_mut());
        (contents.holds == Some(Content::Code)).then_some(Self {
            item,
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
        let start = self.contents.bytes.len() as u64;
        if let Some(pending) = E::append(opcode, operands, &mut self.contents.bytes, value)? {
            self.add_fixup(start, pending, index);
        }
        Some(())
    }

    /// Keeps the fixup of the last instruction, which lies at `start`.
    #[inline(always)]
    fn add_fixup(&mut self, start: u64, pending: PendingFixup, index: u32) {
        let origin = Origin { item: self.item, index };
        self.recent.push(Fixup::of_field(pending, start, self.contents.gaps.len(), origin));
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
