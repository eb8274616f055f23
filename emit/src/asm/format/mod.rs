//! The directives of each object format.

mod coff;
mod coff_section;
mod elf;
mod elf_section;
mod macho;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Directives, Statement};
use crate::section::SectionSpec;
use crate::{Align, Directive, ObjectFormat, Output, Result, Section, Symbol, error};

pub(super) fn directives(format: ObjectFormat) -> crate::Result<Box<dyn Directives>> {
    Ok(match format {
        ObjectFormat::Elf => Box::new(elf::Elf::default()),
        ObjectFormat::Coff => Box::new(coff::Coff::default()),
        ObjectFormat::MachO => Box::new(macho::MachO::default()),
        ObjectFormat::Spirv => return Err(crate::triple::no_sections()),
    })
}

/// The current and the previous section at each `.pushsection`.
#[derive(Default)]
struct SectionStack(Vec<[Option<Section>; 2]>);

impl SectionStack {
    fn push(&mut self, statement: &Statement<'_>) {
        self.0.push([statement.out.context.section, statement.state.previous_section]);
    }

    fn pop(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let [current, previous] = self.0.pop().ok_or_else(|| error::invalid("this has no `.pushsection`"))?;
        current.map_or(Ok(()), |section| statement.switch_to(section))?;
        statement.state.previous_section = previous;
        Ok(())
    }
}

fn previous_section(statement: &mut Statement<'_>) -> Result<()> {
    let section = statement.state.previous_section.ok_or_else(|| error::invalid("no section comes before this one"))?;
    statement.switch_to(section)
}

/// Reads a comma and `word`, if they come next.
fn keyword(statement: &mut Statement<'_>, word: &str) -> bool {
    let mut ahead = statement.text;
    let found = ahead.eat(b',') && ahead.eat_word(word);
    if found {
        statement.text = ahead;
    }
    found
}

/// Reads `unique, number` and the comma before it, if that comes next.
fn unique_number(statement: &mut Statement<'_>) -> Result<Option<u32>> {
    if !keyword(statement, "unique") {
        return Ok(None);
    }
    statement.text.expect(b',')?;
    statement.number_in("the number of a section", 0, u32::MAX - 1).map(Some)
}

/// A symbol that a directive such as `.comm` defines as zeros.
struct Zeros {
    symbol: Symbol,
    size: u64,
    align: Align,
}

impl Zeros {
    /// Reads `symbol, size[, alignment]`, and notes the definition.
    fn read(statement: &mut Statement<'_>, max_size: i64, aligns_in_bytes: bool) -> Result<Self> {
        let (symbol, size) = (statement.symbol_and_comma()?, statement.number_in("a size", 0, max_size)?);
        let align = statement.optional(|align| align.alignment(aligns_in_bytes))?.unwrap_or(Align::BYTE);
        statement.note_definition(symbol).map(|()| Self { symbol, size: size.cast_unsigned(), align })
    }

    /// Leaves it to the linker to place them.
    fn make_common(self, out: &mut Output<'_>) -> Result<()> {
        out.directive(Directive::Common(self.symbol, self.size, self.align))
    }

    fn place(self, out: &mut Output<'_>, section: SectionSpec) -> Result<()> {
        within(out, section, |out| {
            out.align(self.align)?;
            out.label(self.symbol)?;
            out.zeros(self.size)
        })
    }
}

/// Has `write` write to another section, and comes back.
fn within(out: &mut Output<'_>, section: SectionSpec, write: impl FnOnce(&mut Output<'_>) -> Result<()>) -> Result<()> {
    let current = out.context.section;
    let written = out.section(section).and_then(|()| write(out));
    current.map_or(Ok(()), |section| out.directive(Directive::Section(section))).and(written)
}
