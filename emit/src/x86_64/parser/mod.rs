//! x86-64's part of the assembler.

mod instruction;

use alloc::boxed::Box;

use crate::asm::{Dialect, Directives, Statement, TargetParser};
use crate::{Result, Triple};

struct Parser;

pub(super) fn new(_: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser)
}

impl Directives for Parser {
    fn directive(&mut self, _: &str, _: &mut Statement<'_>) -> Option<Result<()>> {
        None
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        Dialect { comment: "#", separator: ";", aligns_in_bytes: true, word_size: 2 }
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        instruction::instruction(statement)
    }
}
