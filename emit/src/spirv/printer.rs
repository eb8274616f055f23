//! Writes a module as text, in LLVM's syntax.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};

use super::decode::{Decoder, Field, words_of};
use super::{Entry, Enumerant, Kind, VERSION_COMMENT, Version, number, op, refuse_statement};
use crate::error::Origin;
use crate::{Context, Directive, Inst, Opcode, Result, Streamer, Symbol};

const UNDEFINED_COMPONENT: u64 = 0xffff_ffff;

/// Checks instructions against the grammar and prints them, a line each.
pub struct TextWriter {
    pub(super) printer: Printer,
    text: String,
    operands: Vec<u32>,
}

impl TextWriter {
    /// An empty module. Its version stands in a comment, from which the parser takes it.
    pub fn new(version: Version) -> Self {
        Self { printer: Printer::default(), text: alloc::format!("{VERSION_COMMENT}{version}\n"), operands: Vec::new() }
    }

    /// Adds an instruction with these operand words.
    pub fn push(&mut self, opcode: Opcode, words: &[u32], origin: Origin) -> Result<()> {
        self.text.push('\t');
        self.printer.print(&mut self.text, opcode, words, origin)?;
        self.text.push('\n');
        Ok(())
    }

    /// The text, if each id that it uses is defined.
    pub fn finish(self) -> Result<String> {
        self.printer.decoder.check_uses(|id| id).map(|()| self.text)
    }
}

impl Streamer for TextWriter {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        let mut words = core::mem::take(&mut self.operands);
        let outcome = words_of(inst, &mut words).and_then(|()| self.push(inst.opcode, &words, context.origin));
        self.operands = words;
        outcome
    }

    fn label(&mut self, _: &mut Context, _: Symbol) -> Result<()> {
        refuse_statement()
    }

    fn directive(&mut self, _: &mut Context, _: Directive<'_>) -> Result<()> {
        refuse_statement()
    }
}

/// Prints the instructions of one module, in order.
#[derive(Default)]
pub(super) struct Printer {
    pub(super) decoder: Decoder,
    operands: String,
}

impl Printer {
    /// Appends an instruction to `out`, or nothing if it is bad.
    pub(super) fn print(&mut self, out: &mut String, opcode: Opcode, words: &[u32], origin: Origin) -> Result<()> {
        let mut result = None;
        self.operands.clear();
        // Writing to a string cannot fail.
        self.decoder.decode(opcode, words, origin, |field| match field {
            Field::Result(id) => result = Some(id),
            _ => _ = write_operand(&mut self.operands, opcode, field),
        })?;
        if let Some(id) = result {
            _ = write!(out, "%{id} = ");
        }
        out.extend([Entry::of(opcode)?.name(), &self.operands]);
        Ok(())
    }
}

fn write_operand(out: &mut String, opcode: Opcode, field: Field<'_>) -> fmt::Result {
    out.push(' ');
    match field {
        Field::Result(id) | Field::Id(id) => write!(out, "%{id}"),
        Field::Case(number, value) if number.bits == 64 => write!(out, "{}", value as i64),
        Field::Number(_, UNDEFINED_COMPONENT) if opcode == op::OpVectorShuffle => out.write_str("0xFFFFFFFF"),
        Field::Number(number, value) | Field::Case(number, value) => number::write(out, number, value),
        Field::String(text) => write_string(out, text),
        Field::Enum(Enumerant { kind: Kind::Op, value }) => {
            out.write_str(Kind::Op.entry(value).and_then(|entry| entry.name().strip_prefix("Op")).ok_or(fmt::Error)?)
        }
        Field::Enum(Enumerant { kind, value }) if is_numbered(opcode, kind) => write!(out, "{value}"),
        Field::Enum(enumerant) => write!(out, "{enumerant}"),
    }
}

/// Whether LLVM prints the number of an enumerant here, and not its name.
fn is_numbered(opcode: Opcode, kind: Kind) -> bool {
    matches!((opcode, kind), (op::OpExtInst, Kind::FPRoundingMode) | (op::OpTypeFloat, Kind::FPEncoding))
}

/// LLVM escapes quotes and line feeds, but not backslashes. Those that could be taken for an escape are doubled.
fn write_string(out: &mut String, text: &str) -> fmt::Result {
    let double_backslashes = |out: &mut String| out.extend_from_within(out.trim_end_matches('\\').len()..);
    out.push('"');
    for character in text.chars() {
        if matches!(character, '"' | '\n' | 'n') {
            double_backslashes(out);
        }
        match character {
            '"' => out.push_str("\\\""),
            '\n' => out.push_str("\\n"),
            _ => out.push(character),
        }
    }
    double_backslashes(out);
    out.write_char('"')
}
