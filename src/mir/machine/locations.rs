//! Gives instructions their source locations.
//!
//! An instruction with no location goes on with the line before it, unless LLVM's own debug information would put a label
//! before it: then it belongs to no line. LLVM puts one after a call that it describes, and where a variable moves.

use alloc::vec::Vec;

use hashbrown::HashSet;
use mclower_emit::Opcode;
use mclower_lowering::ir::{InstrFlags, Operand, SourceLocation};

use super::FunctionReader;
use crate::mir::cursor::Cursor;

/// What the instructions so far mean for the next one.
#[derive(Default)]
pub(super) struct Locations<'t> {
    last: Option<SourceLocation>,
    follows_label: bool,
    /// The variables that are in registers, each by its node and with its register's DWARF number.
    variables: Vec<(&'t str, u16)>,
    /// The registers that the prologue saves, which outlast calls.
    saved: HashSet<u16>,
    /// The registers that the prologue sets up, which hold the frame and no variable.
    frame: HashSet<u16>,
}

impl Locations<'_> {
    /// LLVM says anew in each block where the variables are.
    pub(super) fn start_block(&mut self) {
        self.variables.clear();
    }
}

/// More variables than this in registers are not followed, which keeps time linear.
const MAX_VARIABLES: usize = 256;

impl<'t> FunctionReader<'_, 't> {
    /// Takes note of `DBG_VALUE $register, $noreg, !variable, ...` and its like, from after the opcode.
    pub(super) fn debug_instruction(&mut self, mut cursor: Cursor<'t>) {
        if self.scope.debug.is_empty() {
            return;
        }
        let register = self.register(&mut cursor).ok().and_then(|register| self.target.dwarf_number(register));
        while !cursor.eat(b'!') && cursor.skip().is_ok() {}
        // The value that a register had on entry outlasts what is in the register.
        let register = register.filter(|_| memchr::memmem::find(cursor.rest(), b"entry_value").is_none());
        let (variable, Locations { follows_label, variables, .. }) = (cursor.word(), &mut self.locations);
        *follows_label = true;
        variables.retain(|&(other, _)| other != variable);
        variables.extend(register.filter(|_| variables.len() < MAX_VARIABLES).map(|register| (variable, register)));
    }

    /// Sets the location of the instruction that is about to be added.
    #[inline(never)]
    pub(super) fn locate(&mut self, opcode: Opcode, results: u8, flags: InstrFlags, written: Option<SourceLocation>) {
        let Locations { last, follows_label, variables, saved, frame } = &mut self.locations;
        let no_line = last.filter(|_| *follows_label).map(|last| SourceLocation::new(last.file, 0, last.column));
        self.function.set_location(written.or(no_line));
        *last = written.filter(|it| it.line != 0 && !flags.contains(InstrFlags::FRAME_SETUP)).or(*last);

        let number = |operand: &Operand| match *operand {
            Operand::Reg(register) => self.target.dwarf_number(register),
            _ => None,
        };
        let (outputs, inputs) = self.operands.split_at(self.operands.len().min(results.into()));
        if flags.contains(InstrFlags::FRAME_SETUP) {
            frame.extend(outputs.iter().filter_map(number));
            saved.extend(inputs.iter().filter_map(number));
        }
        let is_call = inputs.iter().any(|operand| matches!(operand, Operand::RegMask(_)));
        let count = variables.len();
        variables.retain(|(_, held)| {
            let is_written = outputs.iter().filter_map(number).any(|output| output == *held);
            frame.contains(held) || !is_written && (!is_call || saved.contains(held))
        });
        *follows_label = variables.len() < count
            || is_call && self.scope.debug.describes_calls
            || *follows_label
                && matches!(self.target.opcode_name(opcode), Some("CFI_INSTRUCTION" | "KILL" | "IMPLICIT_DEF"));
    }
}
