//! The streamer that shows each instruction beside its bytes.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use crate::object::ObjectStreamer;
use crate::text::{expression, symbol_name, write_instruction};
use crate::{Context, Directive, Expr, Inst, Result, Streamer, Symbol};

/// The width that instructions are padded to.
const WIDTH: usize = 39;

/// Lists labels and instructions on their way to an object. Fields that wait for a symbol are shown as zeros.
pub struct EncodingStreamer<'a> {
    object: &'a mut ObjectStreamer,
    text: &'a mut String,
}

impl<'a> EncodingStreamer<'a> {
    /// A streamer that appends to `text`.
    pub fn new(object: &'a mut ObjectStreamer, text: &'a mut String) -> Self {
        Self { object, text }
    }

    fn line(&mut self, context: &Context, statement: &str, code: &[u8], fixups: &[Expr]) {
        let comment = context.syntax().comment;
        _ = write!(self.text, "\t{statement:WIDTH$} {comment} encoding: [");
        for (index, byte) in code.iter().enumerate() {
            _ = write!(self.text, "{}{byte:#04x}", if index == 0 { "" } else { "," });
        }
        self.text.push(']');
        fixups.iter().for_each(|&value| _ = write!(self.text, ", fixup: {}", expression(context, value)));
        self.text.push('\n');
    }
}

impl Streamer for EncodingStreamer<'_> {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        self.object.instruction(context, inst)?;
        let (mut statement, mut code, mut fixups) = (String::new(), Vec::new(), Vec::new());
        context.architecture.isa.encode(inst, &context.features, &mut code, &mut |fixup| fixups.push(fixup.expr))?;
        write_instruction(&mut statement, context, &context.features, inst)?;
        self.line(context, &statement, &code, &fixups);
        Ok(())
    }

    fn label(&mut self, context: &mut Context, symbol: Symbol) -> Result<()> {
        _ = writeln!(self.text, "{}:", symbol_name(context, symbol));
        self.object.label(context, symbol)
    }

    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        if let Directive::Target { statement, code: code @ [_, ..] } = directive {
            self.line(context, statement, code, &[]);
        }
        self.object.directive(context, directive)
    }

    fn known_value(&self, context: &Context, value: Expr) -> Option<i64> {
        self.object.known_value(context, value)
    }
}
