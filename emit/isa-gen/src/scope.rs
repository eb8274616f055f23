//! Variables and inherited attributes. A binding lasts to the end of its block, and its value is expanded where it is
//! used, so a form can mention a variable that each of its rows sets.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use crate::source::{Place, Unplaced};

/// How deeply variables may be defined through each other.
pub(crate) const MAX_NESTING: usize = 16;

pub(crate) struct Binding {
    pub value: String,
    pub place: Place,
    /// How many blocks enclose it.
    pub depth: usize,
}

/// A build script is not optimised, and there the standard hasher and iterators would take most of its time.
#[derive(Default)]
struct NameHasher(u64);

impl Hasher for NameHasher {
    fn write(&mut self, mut bytes: &[u8]) {
        while let [byte, rest @ ..] = bytes {
            self.0 = (self.0 ^ *byte as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            bytes = rest;
        }
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}

/// The length of the start of `text` whose bytes are all `wanted`.
fn run_of(text: &str, wanted: fn(u8) -> bool) -> usize {
    let (bytes, mut length) = (text.as_bytes(), 0);
    while length < bytes.len() && wanted(bytes[length]) {
        length += 1;
    }
    length
}

#[derive(Default)]
pub(crate) struct Scope {
    bindings: HashMap<String, Vec<Binding>, BuildHasherDefault<NameHasher>>,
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

    /// The expanded value of `name`, if it has one.
    pub(crate) fn expanded(&self, name: &str) -> Unplaced<Option<String>> {
        self.get(name).map(|binding| self.expand(&binding.value)).transpose()
    }

    /// Every expanded value of `name`, each with `separator` after it.
    pub(crate) fn joined(&self, name: &str, separator: char) -> Unplaced<String> {
        let mut out = String::new();
        for binding in self.all(name) {
            self.expand_into(&binding.value, &mut out, 0)?;
            out.push(separator);
        }
        Ok(out)
    }

    /// The value of `a+b+1`, unless a term is empty.
    pub(crate) fn sum(&self, text: &str) -> Unplaced<Option<u64>> {
        self.sum_within(text, 0)
    }

    fn sum_within(&self, text: &str, nesting: usize) -> Unplaced<Option<u64>> {
        let mut sum = 0;
        for term in text.split('+').map(str::trim) {
            let value = match self.expanded(term)? {
                Some(value) if nesting < MAX_NESTING => self.sum_within(&value, nesting + 1)?,
                _ if term.is_empty() => None,
                _ => Some(integer(term)?),
            };
            let Some(value) = value else { return Ok(None) };
            sum += value;
        }
        Ok(Some(sum))
    }

    /// Replaces `$name`, `$(name)` and `$(a+b)`. The text in parentheses may have variables itself.
    pub(crate) fn expand(&self, text: &str) -> Unplaced<String> {
        let mut out = String::new();
        self.expand_into(text, &mut out, 0)?;
        Ok(out)
    }

    pub(crate) fn expand_into(&self, mut text: &str, out: &mut String, nesting: usize) -> Unplaced<()> {
        while let (before, rest) = text.split_at(run_of(text, |byte| byte != b'$'))
            && let Some(rest) = rest.get(1..)
        {
            out.push_str(before);
            let (name, after) = match rest.strip_prefix('(') {
                Some(inside) => until_closed(inside).ok_or("`$(` lacks its `)`")?,
                None => rest.split_at(run_of(rest, |byte| byte.is_ascii_alphanumeric())),
            };
            if nesting == MAX_NESTING {
                return Err(format!("the variable `{name}` is defined through itself"));
            }
            self.substitute(name, out, nesting + 1)?;
            text = after;
        }
        out.push_str(text);
        Ok(())
    }

    fn substitute(&self, name: &str, out: &mut String, nesting: usize) -> Unplaced<()> {
        match self.get(name) {
            Some(binding) => self.expand_into(&binding.value, out, nesting),
            None if name.contains('$') => {
                let mut inner = String::new();
                self.expand_into(name, &mut inner, nesting)?;
                self.substitute(&inner, out, nesting)
            }
            None if name.contains('+') => {
                out.extend(self.sum_within(name, nesting)?.map(|sum| sum.to_string()));
                Ok(())
            }
            None => Err(format!("the variable `{name}` has no value")),
        }
    }
}

/// The text before the parenthesis that closes an open one, and that after it.
fn until_closed(text: &str) -> Option<(&str, &str)> {
    let mut depth = 1;
    text.split_once(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    })
}

/// A number in decimal, or after `0x` or `0b`.
pub(crate) fn integer(text: &str) -> Unplaced<u64> {
    let (digits, radix) = match text.split_at_checked(2) {
        Some(("0x", digits)) => (digits, 16),
        Some(("0b", digits)) => (digits, 2),
        _ => (text, 10),
    };
    u64::from_str_radix(digits, radix).map_err(|_| format!("`{text}` is neither a number nor a variable"))
}
