//! Variables and inherited attributes. A binding lasts to the end of its block, and its value is expanded where it is
//! used, so a form can mention a variable that each of its rows sets.

use std::collections::HashMap;

use crate::source::{Place, Unplaced};

/// How deeply variables may be defined through each other.
pub(crate) const MAX_NESTING: usize = 16;

pub(crate) struct Binding {
    pub value: String,
    pub place: Place,
    /// How many blocks enclose it.
    pub depth: usize,
}

#[derive(Default)]
pub(crate) struct Scope {
    bindings: HashMap<String, Vec<Binding>>,
    /// The names bound in each open block.
    blocks: Vec<Vec<String>>,
}

impl Scope {
    pub(crate) fn open(&mut self) {
        self.blocks.push(Vec::new());
    }

    pub(crate) fn close(&mut self) {
        for name in self.blocks.pop().unwrap_or_default() {
            self.bindings.get_mut(&name).and_then(Vec::pop);
        }
    }

    /// Binds `name`. A dash stands for nothing.
    pub(crate) fn bind(&mut self, name: &str, value: &str, place: &Place) {
        let value = if value == "-" { String::new() } else { value.into() };
        let binding = Binding { value, place: place.clone(), depth: self.blocks.len() };
        self.bindings.entry(name.into()).or_default().push(binding);
        if let Some(block) = self.blocks.last_mut() {
            block.push(name.into());
        }
    }

    /// Every binding of `name`, outermost first.
    pub(crate) fn all(&self, name: &str) -> &[Binding] {
        self.bindings.get(name).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Binding> {
        self.all(name).last()
    }

    /// The words of every binding of `name`, for attributes that add up.
    pub(crate) fn gather(&self, name: &str) -> Unplaced<Vec<String>> {
        let mut words = Vec::new();
        for binding in self.all(name) {
            words.extend(self.expand(&binding.value)?.split_whitespace().map(String::from));
        }
        Ok(words)
    }

    /// Replaces `$name` and `$(name)`.
    pub(crate) fn expand(&self, text: &str) -> Unplaced<String> {
        let mut out = String::new();
        self.expand_into(text, &mut out, 0)?;
        Ok(out)
    }

    fn expand_into(&self, mut text: &str, out: &mut String, nesting: usize) -> Unplaced<()> {
        while let Some((before, rest)) = text.split_once('$') {
            out.push_str(before);
            let (name, after) = match rest.strip_prefix('(') {
                Some(inside) => inside.split_once(')').ok_or("`$(` lacks its `)`")?,
                None => rest.split_at(rest.find(|c: char| !c.is_ascii_alphanumeric()).unwrap_or(rest.len())),
            };
            let binding = self.get(name).ok_or_else(|| format!("the variable `{name}` has no value"))?;
            if nesting == MAX_NESTING {
                return Err(format!("the variable `{name}` is defined through itself"));
            }
            self.expand_into(&binding.value, out, nesting + 1)?;
            text = after;
        }
        out.push_str(text);
        Ok(())
    }
}
