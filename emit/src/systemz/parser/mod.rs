//! SystemZ's part of the assembler.

use alloc::boxed::Box;
use alloc::format;

use crate::asm::{Dialect, Directives, Statement, TargetParser};
use crate::{Result, Triple};

struct Parser;

pub(super) fn new(_: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser)
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "insn" => statement.instead(&format!(".insn {}", statement.text.rest()), instruction),
            _ => return None,
        })
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: "#", separator: ";", aligns_in_bytes: true, word_size: 2 }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        instruction(statement)
    }
}

#[inline]
fn instruction(statement: &mut Statement<'_>) -> Result<()> {
    let inst = statement.instruction(|_, _| Ok(0))?;
    statement.out.streamer.instruction(statement.out.context, inst.inst())
}
