//! The fast way into an object, for what most code consists of: instructions, the labels of blocks, and unwind steps.
//!
//! A call through [`Streamer`](crate::Streamer) looks up the section and asks what it holds. A [`CodeWriter`] does that
//! once, and is inlined into its caller's loop. It reports no faults: what it declines goes through the streamer.

use super::assembly::{Content, Contents, Fixup};
use super::atoms::Atoms;
use super::symbols::SymbolTable;
use super::{Assembly, Place};
use crate::error::Origin;
use crate::isa::{Isa, Packable};
use crate::unwind::{Cfi, Frames};
use crate::{Expr, Opcode, Section, Symbol};

/// Appends to a section that ends in code of the target's first mode.
pub struct CodeWriter<'a> {
    section: Section,
    contents: &'a mut Contents,
    symbols: &'a mut SymbolTable,
    atoms: Option<&'a mut Atoms>,
    recent: &'a mut alloc::vec::Vec<Fixup>,
    frames: &'a mut Frames,
}

impl<'a> CodeWriter<'a> {
    #[inline]
    pub(super) fn new(assembly: &'a mut Assembly, frames: &'a mut Frames) -> Option<Self> {
        let Assembly { sections, symbols, atoms, recent, current, .. } = assembly;
        let (section, contents, atoms) = (*current, &mut sections[*current], atoms.as_mut());
        (contents.holds == Some(Content::Code)).then_some(Self { section, contents, symbols, atoms, recent, frames })
    }

    /// Appends a valid instruction of `isa` that has at most one symbolic operand, if `value` knows that.
    /// `pack` is the target's own.
    #[inline(always)]
    pub fn instruction<O: Packable>(
        &mut self,
        (isa, pack): (&Isa, impl Fn(u16, &[O], &mut u64) -> Option<u64>),
        opcode: Opcode,
        operands: &[O],
        origin: Origin,
        value: impl Fn(&O) -> Option<Expr>,
    ) -> Option<()> {
        let packed = isa.packed_by(pack, opcode, operands)?;
        let Contents { bytes, gaps, .. } = &mut *self.contents;
        if packed.symbolic != 0 {
            let index = operands.iter().position(O::is_symbolic)?;
            let pending = isa.only_fixup(packed, index, value(&operands[index])?)?;
            self.recent.push(Fixup::of_field(pending, bytes.len() as u64, gaps.len(), origin));
        }
        isa.append(packed, bytes);
        Some(())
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
    #[inline(always)]
    pub fn step(&mut self, step: &Cfi) -> Option<()> {
        self.frames.step(step, self.here()).ok()
    }

    #[inline]
    fn here(&self) -> Place {
        Place { section: self.section, gaps: self.contents.gaps.len() as u32, offset: self.contents.bytes.len() as u64 }
    }
}
