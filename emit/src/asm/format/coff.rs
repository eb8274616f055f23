//! COFF's directives.

use super::coff_section;
use crate::architecture::CoffArchitecture;
use crate::asm::{Directives, Statement};
use crate::section::CoffSection;
use crate::{Align, Binding, CoffDirective, Directive, Modifier, Result, Symbol, SymbolAttribute, error};

#[derive(Default)]
pub(super) struct Coff {
    sections: super::SectionStack,
    /// What has been read since `.def`.
    open: Option<Description>,
}

struct Description {
    symbol: Symbol,
    class: u8,
    kind: u16,
}

impl Directives for Coff {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "text" => self.start(statement),
            "data" => statement.enter(CoffSection::DATA.named(".data")),
            "bss" => statement.enter(CoffSection::BSS.named(".bss")),
            "section" => coff_section::directive(statement),
            "pushsection" => {
                self.sections.push(statement);
                coff_section::directive(statement)
            }
            "popsection" => self.sections.pop(statement),
            "linkonce" => coff_section::link_once(statement),
            "def" | "scl" | "type" | "endef" => self.describe(name, statement),
            "weak" => statement.attribute_list(SymbolAttribute::Binding(Binding::Weak)),
            "weak_anti_dep" => statement.list(anti_dependency),
            "comm" | "common" => common(statement),
            "lcomm" => local_common(statement),
            "rva" => statement.list(|statement| modified_value(statement, 4, |coff| coff.image_relative)),
            "secrel32" => modified_value(statement, 4, |coff| coff.section_relative),
            "secidx" => modified_value(statement, 2, |coff| coff.section_index),
            "symidx" => (statement.symbol())
                .and_then(|symbol| statement.out.directive(Directive::Coff(CoffDirective::SymbolIndex(symbol)))),
            _ => return None,
        })
    }

    fn start(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        statement.enter(CoffSection::TEXT.named(".text"))
    }

    fn finish(&mut self, _: &mut Statement<'_>) -> Result<()> {
        self.open.take().map_or(Ok(()), |_| Err(unclosed()))
    }
}

impl Coff {
    fn describe(&mut self, name: &str, statement: &mut Statement<'_>) -> Result<()> {
        match (name, &mut self.open) {
            ("def", None) => self.open = Some(Description { symbol: statement.symbol()?, class: 0, kind: 0 }),
            ("def", Some(_)) => return Err(unclosed()),
            (_, None) => return Err(error::invalid(format_args!("`.{name}` belongs after `.def`"))),
            ("scl", Some(open)) => open.class = statement.number_in("a storage class", 0, u8::MAX)?,
            ("type", Some(open)) => open.kind = statement.number_in("the type of a symbol", 0, u16::MAX)?,
            (_, &mut Some(Description { symbol, class, kind })) => {
                self.open = None;
                statement.out.directive(Directive::Coff(CoffDirective::Describe { symbol, class, kind }))?;
            }
        }
        Ok(())
    }
}

fn unclosed() -> error::Error {
    error::invalid("a `.def` has no `.endef`")
}

fn anti_dependency(statement: &mut Statement<'_>) -> Result<()> {
    let symbol = statement.symbol()?;
    statement.attribute(symbol, SymbolAttribute::Binding(Binding::Weak))?;
    statement.out.directive(Directive::Coff(CoffDirective::AntiDependency(symbol)))
}

fn modified_value(statement: &mut Statement<'_>, size: u8, modifier: fn(&CoffArchitecture) -> Modifier) -> Result<()> {
    let (value, modifier) = (statement.expression()?, modifier(statement.out.context.architecture.coff()?));
    if value.as_constant().is_some() {
        return Err(error::syntax("expected the name of a symbol"));
    }
    statement.out.value(size, value.with(value.modifier.either(modifier)?))
}

/// Reads a symbol, its size and its alignment, and notes the definition.
fn zeros(statement: &mut Statement<'_>, aligns_in_bytes: bool) -> Result<(Symbol, u64, Align)> {
    let (symbol, size) = (statement.symbol_and_comma()?, statement.number_in("a size", 0, u32::MAX)?);
    let align = statement.optional(|align| align.alignment(aligns_in_bytes))?.unwrap_or(Align::BYTE);
    statement.note_definition(symbol).map(|()| (symbol, size.into(), align))
}

fn common(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, size, align) = zeros(statement, false)?;
    statement.out.directive(Directive::Common(symbol, size, align))
}

fn local_common(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, size, align) = zeros(statement, true)?;
    let (before, out) = (statement.out.context.section, &mut statement.out);
    out.section(CoffSection::BSS.named(".bss"))?;
    out.align(align)?;
    out.label(symbol)?;
    out.zeros(size)?;
    before.map_or(Ok(()), |section| out.directive(Directive::Section(section)))
}
