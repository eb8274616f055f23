//! Gives instructions their source locations.
//!
//! An instruction with no location goes on with the line before it, unless LLVM's own debug information would put a label
//! before it: then it belongs to no line. LLVM puts one after a call that it describes, and where a variable moves.

use alloc::vec::Vec;

use hashbrown::HashSet;
use mclower_emit::Opcode;
use mclower_lowering::ir::{InstrFlags, Operand, SourceLocation};
use smallvec::SmallVec;

use super::FunctionReader;
use crate::mir::cursor::{Cursor, slice};

/// What the instructions so far mean for the next one.
#[derive(Default)]
pub(super) struct Locations<'t> {
    last: Option<SourceLocation>,
    follows_label: bool,
    variables: Vec<Variable<'t>>,
    /// The registers that the prologue saves, which outlast calls.
    saved: HashSet<u16>,
    /// The registers that the prologue sets up, which hold the frame and no variable.
    frame: HashSet<u16>,
}

/// What a `DBG_VALUE` has said, while it holds.
struct Variable<'t> {
    node: &'t str,
    /// The offset and size of the part that it is about, if that is not the whole.
    part: Option<&'t str>,
    /// All its operands.
    value: &'t str,
    /// The DWARF numbers of the registers among them.
    registers: SmallVec<[u16; 2]>,
}

impl Locations<'_> {
    /// LLVM says anew in each block where the variables are.
    pub(super) fn start_block(&mut self) {
        self.variables.clear();
    }
}

/// More variables than this are not followed, which keeps time linear.
const MAX_VARIABLES: usize = 256;

impl<'t> FunctionReader<'_, 't> {
    /// Takes note of `DBG_VALUE $register, $noreg, !variable, ...` and its like, from after the opcode.
    pub(super) fn debug_instruction(&mut self, mut cursor: Cursor<'t>) {
        if self.scope.debug.is_empty() {
            return;
        }
        let (mut variable, mut registers, whole) = ("", SmallVec::new(), cursor);
        while !cursor.at_end() && cursor.peek_word() != "debug-location" {
            match cursor.peek() {
                b'$' if let Ok(register) = self.register(&mut cursor) => {
                    registers.extend(self.target.dwarf_number(register));
                }
                b'!' if variable.is_empty() && cursor.eat(b'!') => variable = cursor.word(),
                _ if cursor.skip().is_err() => break,
                _ => {}
            }
        }
        let (value, Locations { follows_label, variables, .. }) =
            (slice(self.scope.text, cursor.since(whole.position())), &mut self.locations);
        if variables.iter().any(|known| known.value == value) {
            return;
        }
        *follows_label = true;
        let part = value.split_once("DW_OP_LLVM_fragment").and_then(|(_, rest)| rest.split(')').next());
        variables.retain(|known| known.node != variable || known.part.zip(part).is_some_and(|(old, new)| old != new));
        // The value that a register had on entry outlasts what is in the register.
        if variables.len() < MAX_VARIABLES && !value.contains("entry_value") {
            variables.push(Variable { node: variable, part, value, registers });
        }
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
        let lasts = |held: &u16| {
            let is_written = outputs.iter().filter_map(number).any(|output| output == *held);
            frame.contains(held) || !is_written && (!is_call || saved.contains(held))
        };
        variables.retain(|variable| variable.registers.iter().all(lasts));
        *follows_label = variables.len() < count
            || is_call && self.scope.debug.describes_calls
            || *follows_label
                && matches!(self.target.opcode_name(opcode), Some("CFI_INSTRUCTION" | "KILL" | "IMPLICIT_DEF"));
    }
}
