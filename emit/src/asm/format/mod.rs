//! The directives of each object format.

mod coff;
mod coff_section;
mod elf;
mod elf_section;
mod macho;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Directives, Statement};
use crate::{ObjectFormat, Result, Section, error};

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
