//! x86-64's part of the assembler.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::{format, vec};

use super::isa::split;
use super::nops;
use crate::asm::{Dialect, Directives, MAX_EXPANSION, Statement, TargetParser};
use crate::{Align, Directive, ObjectFormat, Result, Triple, error};

struct Parser(Dialect);

pub(super) fn new(triple: &Triple) -> Box<dyn TargetParser> {
    Box::new(Parser(Dialect {
        comment: "#",
        separator: ";",
        aligns_in_bytes: triple.format() != ObjectFormat::MachO,
        word_size: 2,
        at_in_names: triple.format() == ObjectFormat::Coff,
    }))
}

impl Directives for Parser {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "code64" => Ok(()),
            "code32" | "code16" | "code16gcc" => Err(error::unsupported("16-bit and 32-bit code")),
            "att_syntax" => att_syntax(statement),
            "intel_syntax" => Err(error::unsupported("Intel syntax")),
            // Every instruction is taken, whatever the processor.
            "arch" => Ok(_ = statement.text.take_rest()),
            "even" => statement.out.align(Align::of(2)),
            "nops" => run_of_nops(statement),
            _ => return None,
        })
    }
}

impl TargetParser for Parser {
    fn dialect(&self) -> Dialect {
        self.0
    }

    fn instruction(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        instruction(statement)
    }
}

/// Reads and emits the rest of the statement, which may be an instruction after prefixes that stand alone.
#[inline]
fn instruction(statement: &mut Statement<'_>) -> Result<()> {
    if let Some(done) = statement.emit_repeated() {
        return done;
    }
    while let Some((first, second)) = split(statement.text.rest()) {
        let mut text = statement.text;
        statement.instead(first, single)?;
        match second {
            Cow::Borrowed(rest) => _ = text.advance(text.rest().len() - rest.len()),
            Cow::Owned(rest) => return statement.instead(&rest, single),
        }
        statement.text = text;
    }
    single(statement)
}

fn single(statement: &mut Statement<'_>) -> Result<()> {
    statement.emit_new(|_, _| Ok(0))
}

fn att_syntax(statement: &mut Statement<'_>) -> Result<()> {
    if statement.text.eat_word("noprefix") {
        return Err(error::unsupported("registers without `%`"));
    }
    statement.text.eat_word("prefix");
    Ok(())
}

/// `.nops size`, and then the most bytes of each nop, or zero.
fn run_of_nops(statement: &mut Statement<'_>) -> Result<()> {
    let (size, tuned) =
        (statement.number_in("the size", 1, MAX_EXPANSION)?, nops::longest(&statement.out.context.features));
    let most = statement.optional(|most| most.number_in("the size of a nop on this processor", 0, tuned as u8))?;
    statement.expand_by(size)?;
    let (mut code, longest) = (vec![0; size as usize], most.filter(|&most| most > 0).map_or(tuned, usize::from));
    nops::write(&mut code, longest);
    let text = most.map_or_else(|| format!(".nops\t{size}"), |most| format!(".nops\t{size}, {most}"));
    statement.out.directive(Directive::Target { statement: &text, code: &code })
}
