//! The `.seh_` directives.

use crate::asm::Statement;
use crate::unwind::seh::{Conventions, Handler, SehDirective};
use crate::{Directive, Result, error};

/// Carries out `.seh_` and then `name`, if there is such a directive.
pub(super) fn directive(name: &str, statement: &mut Statement<'_>) -> Result<Option<()>> {
    let conventions = Conventions::of(statement.out.context)?;
    let directive = match name {
        "proc" => SehDirective::Start(statement.symbol()?),
        "endprologue" => SehDirective::EndPrologue,
        "startepilogue" => SehDirective::StartEpilogue,
        "endepilogue" => SehDirective::EndEpilogue,
        "handler" => SehDirective::Handler(handler(statement)?),
        "handlerdata" => SehDirective::HandlerData,
        "endfunclet" => SehDirective::EndCode,
        "endproc" => SehDirective::End,
        "startchained" | "endchained" => return Err(error::unsupported("chained unwind information")),
        _ => match (conventions.parse)(name, statement)? {
            Some(step) => SehDirective::Step(step),
            None => return Ok(None),
        },
    };
    statement.out.directive(Directive::Seh(directive)).map(Some)
}

fn handler(statement: &mut Statement<'_>) -> Result<Handler> {
    let mut handler = Handler { symbol: statement.symbol_and_comma()?, unwind: false, except: false };
    let text = &mut statement.text;
    loop {
        let is_marked = text.eat(b'@') || text.eat(b'%');
        match () {
            () if is_marked && text.eat_word("unwind") => handler.unwind = true,
            () if is_marked && text.eat_word("except") => handler.except = true,
            () => return Err(text.expected("`@unwind` or `@except`")),
        }
        if !text.eat(b',') {
            return Ok(handler);
        }
    }
}
