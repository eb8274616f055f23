//! Encodes rows as the instructions of DWARF's line-number machine.

use alloc::vec::Vec;

use super::Row;
use crate::leb128;

const DW_LNS_COPY: u8 = 1;
const DW_LNS_ADVANCE_PC: u8 = 2;
const DW_LNS_ADVANCE_LINE: u8 = 3;
const DW_LNS_SET_FILE: u8 = 4;
const DW_LNS_SET_COLUMN: u8 = 5;
const DW_LNS_NEGATE_STMT: u8 = 6;
const DW_LNS_SET_BASIC_BLOCK: u8 = 7;
const DW_LNS_CONST_ADD_PC: u8 = 8;
const DW_LNS_SET_PROLOGUE_END: u8 = 10;
const DW_LNS_SET_EPILOGUE_BEGIN: u8 = 11;
const DW_LNS_SET_ISA: u8 = 12;
const EXTENDED: u8 = 0;
const DW_LNE_END_SEQUENCE: u8 = 1;
const DW_LNE_SET_ADDRESS: u8 = 2;
const DW_LNE_SET_DISCRIMINATOR: u8 = 4;

// A special opcode moves the address and the line at once. These give its range.
const LINE_BASE: i8 = -5;
const LINE_RANGE: u8 = 14;
const FIRST_SPECIAL: u8 = 13;
/// How far `DW_LNS_const_add_pc` moves the address.
const CONSTANT_STEP: u64 = ((u8::MAX - FIRST_SPECIAL) / LINE_RANGE) as u64;

/// What a header says of the machine: one operation in an instruction, rows that start as statements, the special
/// opcodes, and how many operands each standard opcode has.
pub(super) const PARAMETERS: [u8; 17] =
    [1, 1, LINE_BASE.cast_unsigned(), LINE_RANGE, FIRST_SPECIAL, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1];

/// The rows of one section. Distances are in the target's least unit of code.
pub(super) struct Sequence {
    /// The instructions that have not been taken yet.
    pub(super) bytes: Vec<u8>,
    last: Row,
}

impl Sequence {
    pub(super) fn new() -> Self {
        Self { bytes: Vec::new(), last: Row { file: 1, line: 1, is_statement: true, ..Row::default() } }
    }

    /// Sets all of `row` but its line.
    pub(super) fn describe(&mut self, row: &Row) {
        self.change(DW_LNS_SET_FILE, self.last.file, row.file);
        self.change(DW_LNS_SET_COLUMN, self.last.column, row.column);
        if row.discriminator != 0 {
            let size = row.discriminator.ilog2() as u8 / 7 + 1;
            self.bytes.extend([EXTENDED, size + 1]);
            self.with_operand(DW_LNE_SET_DISCRIMINATOR, row.discriminator.into());
        }
        self.change(DW_LNS_SET_ISA, self.last.isa.into(), row.isa.into());
        let flags = [
            (DW_LNS_NEGATE_STMT, row.is_statement != self.last.is_statement),
            (DW_LNS_SET_BASIC_BLOCK, row.starts_block),
            (DW_LNS_SET_PROLOGUE_END, row.ends_prologue),
            (DW_LNS_SET_EPILOGUE_BEGIN, row.starts_epilogue),
        ];
        self.bytes.extend(flags.into_iter().filter_map(|(opcode, wanted)| wanted.then_some(opcode)));
    }

    /// Says that an address of `size` bytes comes next.
    pub(super) fn announce_address(&mut self, size: u8) {
        self.bytes.extend([EXTENDED, size + 1, DW_LNE_SET_ADDRESS]);
    }

    /// Moves on by `distance` and to the line of `row`, and adds the row.
    pub(super) fn add(&mut self, row: &Row, distance: u64) {
        let mut lines = i64::from(row.line) - i64::from(core::mem::replace(&mut self.last, *row).line);
        let is_far = !(0..LINE_RANGE.into()).contains(&(lines - i64::from(LINE_BASE)));
        if is_far {
            self.bytes.push(DW_LNS_ADVANCE_LINE);
            leb128::write_signed(&mut self.bytes, core::mem::take(&mut lines));
        }
        let in_place = FIRST_SPECIAL + (lines - i64::from(LINE_BASE)) as u8;
        let special = |distance: u64| u8::try_from(distance).ok()?.checked_mul(LINE_RANGE)?.checked_add(in_place);
        if (lines, distance) == (0, 0) {
            self.bytes.push(DW_LNS_COPY);
        } else if let Some(opcode) = special(distance) {
            self.bytes.push(opcode);
        } else if let Some(opcode) = distance.checked_sub(CONSTANT_STEP).and_then(special) {
            self.bytes.extend([DW_LNS_CONST_ADD_PC, opcode]);
        } else {
            self.with_operand(DW_LNS_ADVANCE_PC, distance);
            self.bytes.push(if is_far { DW_LNS_COPY } else { in_place });
        }
    }

    /// Ends the last row after `distance`.
    pub(super) fn end(&mut self, distance: u64) {
        match distance {
            0 => {}
            CONSTANT_STEP => self.bytes.push(DW_LNS_CONST_ADD_PC),
            _ => self.with_operand(DW_LNS_ADVANCE_PC, distance),
        }
        self.bytes.extend([EXTENDED, 1, DW_LNE_END_SEQUENCE]);
    }

    fn change(&mut self, opcode: u8, from: u32, to: u32) {
        if from != to {
            self.with_operand(opcode, to.into());
        }
    }

    fn with_operand(&mut self, opcode: u8, operand: u64) {
        self.bytes.push(opcode);
        leb128::write_unsigned(&mut self.bytes, operand);
    }
}
