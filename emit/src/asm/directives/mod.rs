//! The directives that mean the same on every target and in every format.

mod data;
mod frame;
mod lines;
mod seh;

use super::Statement;
use crate::{Binding, Directive, Result, SymbolAttribute, error};

/// As [`Directives::directive`](super::Directives::directive).
pub(super) fn shared(name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
    if let Some(name) = name.strip_prefix("cfi_") {
        return frame::directive(name, statement).transpose();
    }
    if let Some(name) = name.strip_prefix("seh_") {
        return seh::directive(name, statement).transpose();
    }
    Some(match name {
        "globl" | "global" => statement.attribute_list(SymbolAttribute::Binding(Binding::Global)),
        "set" | "equ" => assignment(statement, true),
        "equiv" => assignment(statement, false),
        "file" => lines::file(statement),
        "loc" => lines::location(statement),
        "ident" => statement.text.utf8_string().and_then(|text| statement.out.directive(Directive::Ident(&text))),
        "err" | "abort" => Err(error::invalid(format_args!("the text stops itself with `.{name}`"))),
        "error" => statement.text.utf8_string().and_then(|text| Err(error::invalid(text.escape_debug()))),
        "warning" | "print" => statement.text.utf8_string().map(|text| log::warn!("{}", text.escape_debug())),
        // Undefined symbols are external anyway, and the rest only advises a linker or lays out a listing.
        "extern" | "addrsig" | "addrsig_sym" | "cg_profile" | "noaltmacro" | "list" | "nolist" | "title" | "sbttl"
        | "psize" | "eject" => {
            statement.text.take_rest();
            Ok(())
        }
        "altmacro" => Err(error::unsupported("the alternate syntax of macros")),
        _ => return data::directive(name, statement),
    })
}

fn assignment(statement: &mut Statement<'_>, may_change: bool) -> Result<()> {
    let name = statement.text.name()?;
    statement.text.expect(b',')?;
    statement.assign(&name, may_change)
}
