//! How an instruction gets from a builder into its function, and into that function's draft.
//!
//! Each signature has its own copy of this. It lends no operand to a call, so each goes straight to its place. Through
//! the stack it would be stored in pieces and loaded whole, which stalls the processor.

use mclower_emit::Opcode;
use mclower_emit::error::{Error, Locate};
use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::isa::{MAX_OPERANDS, Packer};
use smallvec::SmallVec;

use super::{FunctionBuilder, InstructionSet};
use crate::ir::{NextDraft, Operand};

/// More operands than any instruction has, with an address of five among them.
const ROOM: usize = 2 * MAX_OPERANDS;

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// `Sealed::add` for a target whose instructions are packed words, and that places no code of its own.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn add_packed<P: Packer>(&mut self, opcode: Opcode, encoder: OwnEncoder, given: &[Operand]) {
        match P::def_count_if_untied(opcode, given.len()) {
            Some(results) => self.push_encoded(opcode, encoder, results, given),
            None => self.add_slowly(opcode, given),
        }
    }

    /// Adds a real instruction that the target's short cut takes as it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn push_encoded(&mut self, opcode: Opcode, encoder: OwnEncoder, results: u8, operands: &[Operand]) {
        if let Some(next) = self.push_real(opcode, results, operands)
            && next.encode_plain(encoder, operands).is_none()
        {
            self.function.draft_last();
        }
    }

    /// Adds a real instruction whose tied operands are given once.
    #[inline(always)]
    pub(crate) fn add_slowly(&mut self, opcode: Opcode, given: &[Operand]) {
        let mut copy = [Operand::Imm(0); ROOM];
        copy.iter_mut().zip(given).for_each(|(to, from)| *to = *from);
        self.push_untied(opcode, &copy[..given.len().min(ROOM)]);
    }

    /// The same, for a caller that may lend them.
    #[inline(never)]
    pub(crate) fn push_untied(&mut self, opcode: Opcode, untied: &[Operand]) {
        let isa = Set::backend().0.architecture.isa;
        let (indices, results) = (isa.untied_indices(opcode), isa.def_count(opcode) as u8);
        if indices.len() == untied.len() {
            return self.push(opcode, results, untied);
        }
        let operands: SmallVec<[Operand; ROOM]> = indices.filter_map(|index| untied.get(index).copied()).collect();
        self.push(opcode, results, &operands);
    }

    /// Adds any instruction, with all its operands.
    #[inline(always)]
    pub(crate) fn push(&mut self, opcode: impl Into<Opcode>, results: u8, operands: &[Operand]) {
        let opcode = opcode.into();
        Set::before_instruction(self, opcode, operands);
        if opcode.is_pseudo() {
            self.push_pseudo(opcode, results, operands);
        } else if self.push_real(opcode, results, operands).is_some() {
            self.function.draft_last();
        }
    }

    #[inline(never)]
    fn push_pseudo(&mut self, opcode: Opcode, results: u8, operands: &[Operand]) {
        let pushed = self.function.push(opcode, results, operands, self.flags);
        self.check(pushed);
    }

    /// Gives the place for the instruction's bytes, unless the function is full.
    #[inline(always)]
    pub(crate) fn push_real(&mut self, opcode: Opcode, results: u8, operands: &[Operand]) -> Option<NextDraft<'_>> {
        if !self.function.has_room(operands.len()) {
            self.grow(operands.len())?;
        }
        Some(self.function.push_in_room(opcode, results, operands, self.flags))
    }

    #[cold]
    fn grow(&mut self, operands: usize) -> Option<()> {
        self.function.make_room(operands).map_err(|error| self.fail(error)).ok()
    }

    #[cold]
    pub(super) fn refuse(&mut self, opcode: Opcode, error: Error) {
        self.fail(error.in_instruction(Set::backend().0.opcode_name(opcode).unwrap_or_default()));
    }
}
