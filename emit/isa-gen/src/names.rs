//! Lists that give names to the values of a field: conditions, barriers, system registers.

use crate::features::{FeatureSet, Needs};
use crate::source::{Unplaced, Words, number};

#[derive(Clone, PartialEq)]
pub(crate) struct Name {
    pub field: u64,
    /// The first is printed.
    pub spellings: Vec<String>,
    pub needs: Needs,
}

pub(crate) struct NameList {
    pub title: String,
    pub names: Vec<Name>,
    pub description: Option<String>,
    pub kind: Option<String>,
    /// Whether its names end a mnemonic, and are matched when the text is read.
    pub is_suffix: bool,
    /// Whether its names are those of registers.
    pub has_registers: bool,
    /// The widths of the parts of a dotted position such as `3.0.4.2.1:`.
    parts: Vec<u32>,
    next: u64,
}

impl NameList {
    /// Starts a list, taking its options from `words`.
    pub(crate) fn new(title: &str, words: &mut Words) -> Unplaced<Self> {
        let parts = words.take("parts").as_deref().unwrap_or("0").split('.').map(number).collect::<Unplaced<_>>()?;
        let (description, kind) = (words.take("is"), words.take("kind"));
        let (is_suffix, has_registers) = (words.take_flag("suffix"), words.take_flag("registers"));
        Ok(Self { title: title.into(), names: Vec::new(), description, kind, is_suffix, has_registers, parts, next: 0 })
    }

    /// Adds names for values `step` apart. `5:` moves to a value, a dash skips one, and `a|b` are synonyms.
    pub(crate) fn add(&mut self, mut words: Words, mut needs: Needs, features: &FeatureSet) -> Unplaced<()> {
        needs.extend(features.needs(words.take("needs").unwrap_or_default().split_terminator(','))?);
        let step = words.take("step").map_or(Ok(1), |step| self.position(&step))?;
        for item in words.finish()? {
            if let Some(position) = item.strip_suffix(':') {
                self.next = self.position(position)?;
                continue;
            }
            if item != "-" {
                let spellings = item.split('|').map(String::from).collect();
                self.names.push(Name { field: self.next, spellings, needs: needs.clone() });
            }
            self.next += step;
        }
        Ok(())
    }

    fn position(&self, text: &str) -> Unplaced<u64> {
        if text.split('.').count() != self.parts.len() {
            return Err(format!("`{text}` must have {} parts", self.parts.len()));
        }
        text.split('.').zip(&self.parts).try_fold(0, |value, (part, width)| Ok((value << width) + number::<u64>(part)?))
    }
}
