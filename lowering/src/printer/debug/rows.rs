//! Chooses the rows of a function's line table, so that each address gets the line that LLVM gives it.

use alloc::vec::Vec;

use mclower_emit::dwarf::Row;

use crate::ir::{Block, InstrFlags, MachineFunction, MachineInstr, Operand, Referent, SourceLocation};
use crate::pseudo::Generic;

/// The rows of a function. Their files are still the module's ids.
#[derive(Default)]
pub(super) struct Rows {
    /// The row at the function's symbol, unless its first instruction has one.
    pub(super) entry: Option<Row>,
    /// The others, each with the index of its instruction.
    pub(super) code: Vec<(u32, Row)>,
}

/// `opening` is where the function's body opens.
pub(super) fn choose(function: &MachineFunction, opening: SourceLocation) -> Rows {
    let prologue_end = prologue_end(function);
    let starts_with_body = prologue_end.is_some()
        && prologue_end == code(function).next().map(|(_, instr, _)| instr.index())
        && function.attributes().prologue_data.is_none();
    let entry = (!starts_with_body).then(|| Row { is_statement: true, ..row_at(opening) });
    let mut chooser = Chooser { opening, prologue_end, line: opening.line, last: None, block: None, epilogue: None };
    let rows = code(function).filter_map(|(block, instr, at)| Some((instr.index(), chooser.row(block, instr, at)?)));
    Rows { entry, code: rows.collect() }
}

/// The instructions that may start a row, each with its block and its location.
fn code(function: &MachineFunction) -> impl Iterator<Item = (Block, MachineInstr<'_>, Option<SourceLocation>)> {
    let instrs = function.blocks().flat_map(|(block, _, instrs)| instrs.map(move |instr| (block, instr)));
    instrs.zip(function.locations()).map(|((block, instr), location)| (block, instr, location)).filter(
        |(_, instr, _)| {
            let is_empty = Generic::of(instr.opcode()).is_some_and(|it| it.is_empty() && it != Generic::BUNDLE);
            !is_empty && !instr.flags().contains(InstrFlags::BUNDLED)
        },
    )
}

/// The first instruction of the body that has a line, if every call of the function gets there. Otherwise the body's
/// very first, if it can take the function's own line.
fn prologue_end(function: &MachineFunction) -> Option<u32> {
    let is_block =
        |operand: &Operand| matches!(operand, Operand::Address(to) if matches!(to.referent(), Referent::Block(_)));
    let body = || code(function).filter(|(_, instr, _)| !instr.flags().contains(InstrFlags::FRAME_SETUP));
    for (_, instr, location) in body() {
        if location.is_some_and(|location| location.line != 0) {
            return Some(instr.index());
        }
        if instr.operands().iter().any(is_block) {
            break;
        }
    }
    let (block, first, location) = body().next()?;
    (function.position(block) == Ok(0) && location.is_none()).then_some(first.index())
}

fn row_at(location: SourceLocation) -> Row {
    Row { file: location.file.as_u32(), line: location.line, column: location.column, ..Row::default() }
}

struct Chooser {
    opening: SourceLocation,
    prologue_end: Option<u32>,
    /// The line of the last row.
    line: u32,
    /// The last location that had a line.
    last: Option<SourceLocation>,
    /// The block of the instruction before.
    block: Option<Block>,
    /// The last block whose epilogue has been marked.
    epilogue: Option<Block>,
}

impl Chooser {
    fn row(&mut self, block: Block, instr: MachineInstr<'_>, location: Option<SourceLocation>) -> Option<Row> {
        let starts_block = self.block.replace(block).is_some_and(|before| before != block);
        let row = match location.filter(|_| !instr.flags().contains(InstrFlags::FRAME_SETUP)) {
            Some(location) => self.located(block, instr, location, starts_block)?,
            None if self.prologue_end == Some(instr.index()) => {
                Row { is_statement: true, ends_prologue: true, ..row_at(self.opening) }
            }
            // Code with no location goes on with the line before it, but a block may be entered from any line.
            None if starts_block && self.line != 0 => Row { line: 0, ..row_at(self.last.unwrap_or(self.opening)) },
            None => return None,
        };
        self.line = row.line;
        Some(row)
    }

    fn located(
        &mut self,
        block: Block,
        instr: MachineInstr<'_>,
        at: SourceLocation,
        starts_block: bool,
    ) -> Option<Row> {
        let starts_epilogue =
            instr.flags().contains(InstrFlags::FRAME_DESTROY) && self.epilogue.replace(block) != Some(block);
        if at.line == 0 {
            return (self.line != 0).then(|| Row { starts_epilogue, ..row_at(at) });
        }
        let (last, ends_prologue) = (self.last.replace(at), self.prologue_end == Some(instr.index()));
        let is_statement = starts_block || last.is_none_or(|last| (last.file, last.line) != (at.file, at.line));
        let is_new = is_statement || starts_epilogue || last != Some(at) || self.line == 0;
        is_new.then(|| Row { is_statement, ends_prologue, starts_epilogue, ..row_at(at) })
    }
}
