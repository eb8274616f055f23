//! `.file` and `.loc`.

use crate::asm::Statement;
use crate::dwarf::{NumberedFile, Row};
use crate::{Directive, Result, error};

/// `.file "name"`, or `.file number ["directory"] "name" [md5 hash] [source "text"]`.
pub(super) fn file(statement: &mut Statement<'_>) -> Result<()> {
    if statement.text.peek() == Some(b'"') {
        let name = statement.text.utf8_string()?;
        return statement.out.directive(Directive::File(&name));
    }
    let number = statement.number_in("the number of a file", 0, u32::MAX)?;
    let text = &mut statement.text;
    let (first, mut md5, mut source) = (text.utf8_string()?, None, None);
    let second = (text.peek() == Some(b'"')).then(|| text.utf8_string()).transpose()?;
    let (directory, name) = second.as_deref().map_or(("", &*first), |name| (&*first, name));
    while !text.at_end() {
        if text.eat_word("md5") {
            md5 = Some(hash(text.word())?.to_be_bytes());
        } else if text.eat_word("source") {
            source = Some(text.utf8_string()?);
        } else {
            return Err(text.expected("`md5` or `source`"));
        }
    }
    let file = NumberedFile { number, directory, name, md5, source: source.as_deref() };
    statement.out.directive(Directive::NumberedFile(&file))
}

fn hash(word: &str) -> Result<u128> {
    let digits = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X"));
    let hash = digits.map_or_else(|| word.parse(), |digits| u128::from_str_radix(digits, 16));
    hash.map_err(|_| error::syntax("expected a hash of at most 128 bits"))
}

/// `.loc file [line [column]] options`.
pub(super) fn location(statement: &mut Statement<'_>) -> Result<()> {
    let file = statement.number_in("the number of a file", 0, u32::MAX)?;
    let mut row = Row { file, is_statement: !statement.state.rows_are_not_statements, ..Row::default() };
    for (what, field) in [("a line", &mut row.line), ("a column", &mut row.column)] {
        if statement.text.peek().is_some_and(|byte| byte.is_ascii_digit()) {
            *field = statement.number_in(what, 0, u32::MAX)?;
        }
    }
    while !statement.text.at_end() {
        let before = statement.text;
        match statement.text.word() {
            "basic_block" => row.starts_block = true,
            "prologue_end" => row.ends_prologue = true,
            "epilogue_begin" => row.starts_epilogue = true,
            "is_stmt" => row.is_statement = statement.number_in("`is_stmt`", 0, 1u8)? == 1,
            "isa" => row.isa = statement.number_in("`isa`", 0, u8::MAX)?,
            "discriminator" => row.discriminator = statement.number_in("a discriminator", 0, u32::MAX)?,
            // GCC writes `0` or `-0` where it knows that the address has moved.
            "view" if matches!(statement.text.peek(), Some(b'0' | b'-')) => {
                statement.number_in("a view", 0, 0u8).map(drop)?
            }
            "view" => {
                let symbol = statement.symbol()?;
                statement.note_definition(symbol)?;
                row.view = Some(symbol);
            }
            _ => {
                statement.text = before;
                return Err(statement.text.expected("an option of `.loc`"));
            }
        }
    }
    statement.state.rows_are_not_statements = !row.is_statement;
    statement.out.directive(Directive::Row(&row))
}
