//! The `.seh_` directives.

use alloc::string::String;
use core::fmt::{self, Write};

use super::symbol_name;
use crate::Context;
use crate::unwind::seh::{Conventions, Handler, SehDirective};

pub(super) fn write(out: &mut String, context: &Context, directive: SehDirective) -> fmt::Result {
    let conventions = Conventions::of(context).map_err(|_| fmt::Error)?;
    out.push_str("\t.seh_");
    match directive {
        SehDirective::Start(function) => write!(out, "proc {}", symbol_name(context, function)),
        SehDirective::Step(step) => (conventions.print)(out, step),
        SehDirective::EndPrologue => write!(out, "endprologue"),
        SehDirective::StartEpilogue => write!(out, "startepilogue"),
        SehDirective::EndEpilogue => write!(out, "endepilogue"),
        SehDirective::Handler(Handler { symbol, unwind, except }) => {
            let (unwind, except) = (if unwind { ", @unwind" } else { "" }, if except { ", @except" } else { "" });
            write!(out, "handler {}{unwind}{except}", symbol_name(context, symbol))
        }
        SehDirective::HandlerData => write!(out, "handlerdata"),
        SehDirective::EndCode => write!(out, "endfunclet"),
        SehDirective::End => write!(out, "endproc"),
    }?;
    writeln!(out)
}
