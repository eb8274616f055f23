//! COFF's directives.

use super::{Zeros, coff_section};
use crate::architecture::CoffArchitecture;
use crate::asm::{Directives, Statement};
use crate::section::CoffSection;
use crate::{Binding, CoffDirective, Directive, Modifier, Result, Symbol, SymbolAttribute, error};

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
            "comm" | "common" => zeros(statement, false).and_then(|zeros| zeros.make_common(&mut statement.out)),
            "lcomm" => {
                zeros(statement, true).and_then(|zeros| zeros.place(&mut statement.out, CoffSection::BSS.named(".bss")))
            }
            "rva" => statement.list(|statement| modified_value(statement, 4, |coff| coff.image_relative)),
            "secrel32" => modified_value(statement, 4, |coff| coff.section_relative),
            "secidx" => modified_value(statement, 2, |coff| coff.section_index),
            "symidx" => (statement.symbol())
                .and_then(|symbol| statement.out.directive(Directive::Coff(CoffDirective::SymbolIndex(symbol)))),
            _ if name.starts_with("cv_") => {
                Err(error::unsupported("CodeView; compile with `-gdwarf`, or without `-g`"))
            }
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

fn zeros(statement: &mut Statement<'_>, aligns_in_bytes: bool) -> Result<Zeros> {
    Zeros::read(statement, u32::MAX.into(), aligns_in_bytes)
}
