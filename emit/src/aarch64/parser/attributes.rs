//! `.aeabi_subsection` and `.aeabi_attribute`.

use alloc::vec::Vec;

use crate::aarch64::attributes::{self, AttributeValue, Subsection};
use crate::asm::Statement;
use crate::{Result, error};

const TAGS: [(&str, u64); 5] = [
    ("Tag_Feature_BTI", 0),
    ("Tag_Feature_PAC", 1),
    ("Tag_Feature_GCS", 2),
    ("Tag_PAuth_Platform", 1),
    ("Tag_PAuth_Schema", 2),
];

/// The most subsections, and the most attributes in each.
const MAX_ITEMS: usize = 1000;

#[derive(Default)]
pub(super) struct Attributes {
    subsections: Vec<Subsection>,
    current: usize,
}

impl Attributes {
    pub(super) fn subsection(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let name = statement.text.name()?.into_owned();
        let known = self.subsections.iter().position(|subsection| subsection.name == name);
        if known.is_none() || !statement.text.at_end() {
            let (optional, holds_text) =
                (choice(statement, "required", "optional")?, choice(statement, "uleb128", "ntbs")?);
            match known.map(|index| &self.subsections[index]) {
                Some(earlier) if (earlier.optional, earlier.holds_text) == (optional, holds_text) => {}
                Some(_) => return Err(error::invalid("this subsection was described differently before")),
                None => push(&mut self.subsections, Subsection { name, optional, holds_text, attributes: Vec::new() })?,
            }
        }
        self.current = known.unwrap_or(self.subsections.len() - 1);
        Ok(())
    }

    pub(super) fn attribute(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let subsection = self.subsections.get_mut(self.current);
        let subsection = subsection.ok_or_else(|| error::invalid("this must follow an `.aeabi_subsection`"))?;
        let tag = match TAGS.iter().find(|(name, _)| statement.text.eat_word(name)) {
            Some(&(_, tag)) => tag,
            None => statement.number_in("a tag", 0, u32::MAX)?.into(),
        };
        statement.text.expect(b',')?;
        let value = if subsection.holds_text {
            AttributeValue::Text(statement.text.string_or_operand()?.into_owned())
        } else {
            AttributeValue::Number(statement.number()?.cast_unsigned())
        };
        match subsection.attributes.iter_mut().find(|(known, _)| *known == tag) {
            Some((_, earlier)) => *earlier = value,
            None => push(&mut subsection.attributes, (tag, value))?,
        }
        Ok(())
    }

    pub(super) fn write(&self, statement: &mut Statement<'_>) -> Result<()> {
        if self.subsections.is_empty() { Ok(()) } else { attributes::write(&mut statement.out, &self.subsections) }
    }
}

fn push<T>(items: &mut Vec<T>, item: T) -> Result<()> {
    if items.len() == MAX_ITEMS {
        return Err(error::limit("the number of build attributes", MAX_ITEMS as u64));
    }
    items.push(item);
    Ok(())
}

/// Reads a comma and one of two words, or the number 0 or 1 for it.
fn choice(statement: &mut Statement<'_>, no: &str, yes: &str) -> Result<bool> {
    statement.text.expect(b',')?;
    let words = [(no, false), ("0", false), (yes, true), ("1", true)];
    let found = words.into_iter().find(|(word, _)| statement.text.eat_word(word));
    found.map(|(_, answer)| answer).ok_or_else(|| statement.text.expected(format_args!("`{no}` or `{yes}`")))
}
