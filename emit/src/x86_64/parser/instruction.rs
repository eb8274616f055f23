//! Reads a line of instructions.

use alloc::borrow::Cow;

use crate::Result;
use crate::asm::Statement;
use crate::x86_64::isa::split;

/// Reads and emits the rest of the statement, which may be an instruction after prefixes that stand alone.
#[inline]
pub(super) fn instruction(statement: &mut Statement<'_>) -> Result<()> {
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
