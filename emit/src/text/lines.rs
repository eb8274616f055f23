//! Numbered `.file`, and `.loc`.

use alloc::string::String;
use core::fmt::{self, Write};

use super::syntax::{quoted, symbol_name};
use crate::Context;
use crate::dwarf::{NumberedFile, Row};

pub(super) fn write_file(out: &mut String, file: &NumberedFile<'_>) -> fmt::Result {
    write!(out, "\t.file\t{} {} {}", file.number, quoted(file.directory.as_bytes()), quoted(file.name.as_bytes()))?;
    if let Some(hash) = file.md5 {
        write!(out, " md5 {:#034x}", u128::from_be_bytes(hash))?;
    }
    if let Some(source) = file.source {
        write!(out, " source {}", quoted(source.as_bytes()))?;
    }
    writeln!(out)
}

/// `is_stmt` lasts from one row to the next, so it is written only if it differs from `was_statement`.
pub(super) fn write_row(out: &mut String, context: &Context, row: &Row, was_statement: bool) -> fmt::Result {
    write!(out, "\t.loc\t{} {} {}", row.file, row.line, row.column)?;
    let flags = [
        (" basic_block", row.starts_block),
        (" prologue_end", row.ends_prologue),
        (" epilogue_begin", row.starts_epilogue),
        (if row.is_statement { " is_stmt 1" } else { " is_stmt 0" }, row.is_statement != was_statement),
    ];
    out.extend(flags.into_iter().filter_map(|(words, wanted)| wanted.then_some(words)));
    for (option, value) in [("isa", row.isa.into()), ("discriminator", row.discriminator)] {
        if value != 0 {
            write!(out, " {option} {value}")?;
        }
    }
    if let Some(symbol) = row.view {
        write!(out, " view {}", symbol_name(context, symbol))?;
    }
    writeln!(out)
}
