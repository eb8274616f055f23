//! The streamer that writes GNU-style assembly.

mod coff;
mod elf;
mod frame;
mod lines;
mod macho;
mod seh;
mod syntax;

use alloc::string::String;
use core::fmt::{self, Write};

pub(crate) use syntax::quoted;
pub use syntax::{expression, symbol_name};

use crate::architecture::ModifierStyle;
use crate::isa::Features;
use crate::unwind::seh::{Order, SehDirective};
use crate::{
    Context, Directive, Expr, Inst, Modifier, ObjectFormat, Padding, Result, Section, Streamer, Symbol, error,
};

/// How many bytes of data go on one line.
const BYTES_PER_LINE: usize = 64;

/// Builds assembly text.
#[derive(Debug)]
pub struct TextStreamer {
    text: String,
    section: Option<Section>,
    seh: Order,
    /// Whether the last `.loc` was a statement.
    is_statement: bool,
    /// Writes the directives whose form depends on the object format, and fails on those of other formats.
    write_for_format: fn(&mut String, &Context, Directive<'_>) -> fmt::Result,
}

impl TextStreamer {
    /// An empty text.
    pub fn new(context: &Context) -> Result<Self> {
        let write_for_format = match context.triple.format() {
            ObjectFormat::Elf => elf::write_directive,
            ObjectFormat::Coff => coff::write_directive,
            ObjectFormat::MachO => macho::write_directive,
            ObjectFormat::Spirv => return Err(crate::triple::no_sections()),
        };
        Ok(Self { text: String::new(), section: None, seh: Order::default(), is_statement: true, write_for_format })
    }

    /// The text.
    pub fn finish(self) -> String {
        self.text
    }

    fn write_directive(&mut self, context: &Context, directive: Directive<'_>) -> fmt::Result {
        let out = &mut self.text;
        let name = |symbol| symbol_name(context, symbol);
        let show = |expr| expression(context, expr);
        match directive {
            Directive::Section(section) if self.section.replace(section) == Some(section) => Ok(()),
            Directive::Align(padding) => write_padding(out, padding),
            Directive::Bytes(bytes) => bytes.chunks(BYTES_PER_LINE).try_for_each(|line| match line {
                [text @ .., 0] => writeln!(out, "\t.asciz\t{}", quoted(text)),
                text => writeln!(out, "\t.ascii\t{}", quoted(text)),
            }),
            Directive::Marker(value) | Directive::Value(_, value)
                if let modifier = context.architecture.modifier(value.modifier)
                    && modifier.style == ModifierStyle::Directive =>
            {
                writeln!(out, "\t.{} {}", modifier.name, show(value.with(Modifier::NONE)))
            }
            Directive::Value(size, value) => {
                let names = &context.syntax().data;
                writeln!(out, "\t{}\t{}", names.get(size.trailing_zeros() as usize).ok_or(fmt::Error)?, show(value))
            }
            Directive::Fill(count, 0) => writeln!(out, "\t.zero\t{}", show(count)),
            Directive::Fill(count, byte) => writeln!(out, "\t.space\t{}, {byte}", show(count)),
            Directive::Org(offset, byte) => writeln!(out, "\t.org\t{}, {byte}", show(offset)),
            Directive::Uleb128(value) => writeln!(out, "\t.uleb128\t{}", show(value)),
            Directive::Sleb128(value) => writeln!(out, "\t.sleb128\t{}", show(value)),
            // In Mach-O, `.set` would also keep the linker from dropping the symbol.
            Directive::Assign(symbol, value) if context.triple.format() == ObjectFormat::MachO => {
                writeln!(out, "{} = {}", name(symbol), show(value))
            }
            Directive::Assign(symbol, value) => writeln!(out, "\t.set\t{}, {}", name(symbol), show(value)),
            Directive::Relocation { at, kind, value } => {
                let names = (context.architecture.disassembly.relocations)(context.triple.format());
                writeln!(out, "\t.reloc\t{}, {}, {}", show(at), names.of(kind), show(value))
            }
            Directive::Target { statement, .. } => writeln!(out, "\t{statement}"),
            Directive::Own(directive) => writeln!(out, "\t{}", fmt::from_fn(|f| directive.write(f, context))),
            Directive::File(name) => writeln!(out, "\t.file\t{}", quoted(name.as_bytes())),
            Directive::NumberedFile(file) => lines::write_file(out, file),
            Directive::Row(row) => {
                lines::write_row(out, context, row, core::mem::replace(&mut self.is_statement, row.is_statement))
            }
            Directive::Frame(directive) => frame::write(out, context, directive),
            Directive::Seh(directive) => {
                if matches!(directive, SehDirective::HandlerData | SehDirective::End) {
                    self.section = context.section;
                }
                seh::write(out, context, directive)
            }
            _ => (self.write_for_format)(out, context, directive),
        }
    }
}

fn write_padding(out: &mut String, Padding { align, fill, max_skip }: Padding) -> fmt::Result {
    let log2 = align.log2();
    match fill {
        None => write!(out, "\t.p2align\t{log2}{}", if max_skip.is_some() { ", " } else { "" })?,
        Some(word) if word == word.rotate_left(8) => write!(out, "\t.p2align\t{log2}, {:#x}", word as u8)?,
        Some(word) => write!(out, "\t.p2alignl\t{log2}, {word:#x}")?,
    }
    max_skip.iter().try_for_each(|most| write!(out, ", {most}"))?;
    writeln!(out)
}

/// Appends an instruction's text, with no indent and no line end.
pub fn write_instruction(out: &mut String, context: &Context, features: &Features, inst: Inst<'_>) -> Result<()> {
    let print_expr = &mut |out: &mut String, expr: Expr| {
        // Writing to a string cannot fail.
        let _ = write!(out, "{}", expression(context, expr));
    };
    match context.architecture.macho_for(&context.triple) {
        Some(target) => (target.print)(context.notation, inst, features, out, print_expr),
        None => context.architecture.isa.print_in(context.notation, inst, features, out, print_expr),
    }
}

fn unprintable(_: fmt::Error) -> error::Error {
    error::invalid("this directive has no form in assembly")
}

impl Streamer for TextStreamer {
    fn writes_text(&self) -> bool {
        true
    }

    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        self.text.push('\t');
        write_instruction(&mut self.text, context, &context.features, inst)?;
        self.text.push('\n');
        Ok(())
    }

    fn label(&mut self, context: &mut Context, symbol: Symbol) -> Result<()> {
        writeln!(self.text, "{}:", symbol_name(context, symbol)).map_err(unprintable)
    }

    fn directive(&mut self, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        if let Directive::Seh(directive) = directive {
            self.seh.advance(context, directive)?;
        }
        self.write_directive(context, directive).map_err(unprintable)
    }
}
