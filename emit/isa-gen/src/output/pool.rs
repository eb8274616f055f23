//! Arrays of the generated file, in which equal entries are stored once.

use std::collections::HashMap;
use std::fmt::Display;

use super::constants::byte_string;
use crate::Hash;

/// The entry of a `u16` table that stands for nothing.
pub(crate) const ABSENT: usize = 0xffff;

/// The runtime's `Span`. One that does not fit is an error when the generated file is compiled.
fn span(start: usize, length: usize) -> String {
    if length >> 12 == 0 {
        format!("Span({})", start << 12 | length)
    } else {
        "compile_error!(\"a table is too long\")".into()
    }
}

pub(crate) fn array(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    format!("&[\n{}]", items.chunks(4).map(|line| line.join(",") + ",\n").collect::<String>())
}

/// An array of Rust expressions.
#[derive(Default)]
pub(crate) struct Pool {
    pub items: Vec<String>,
    starts: HashMap<Vec<String>, usize>,
}

impl Pool {
    pub(crate) fn index(&mut self, item: String) -> usize {
        self.start(vec![item])
    }

    pub(crate) fn start(&mut self, run: Vec<String>) -> usize {
        *self.starts.entry(run).or_insert_with_key(|run| {
            self.items.extend(run.iter().cloned());
            self.items.len() - run.len()
        })
    }

    pub(crate) fn span(&mut self, run: impl IntoIterator<Item = impl Display>) -> String {
        let run: Vec<String> = run.into_iter().map(|item| item.to_string()).collect();
        let length = run.len();
        span(self.start(run), length)
    }
}

/// All the strings, end to end.
#[derive(Default)]
pub(crate) struct Text {
    pub all: String,
    starts: HashMap<String, usize>,
}

impl Text {
    pub(crate) fn span(&mut self, text: &str) -> String {
        let start = *self.starts.entry(text.into()).or_insert_with(|| {
            self.all.push_str(text);
            self.all.len() - text.len()
        });
        span(start, text.len())
    }
}

/// Names, numbered in the order in which they come.
#[derive(Default)]
pub(crate) struct Dictionary {
    pub names: Vec<String>,
    numbers: HashMap<String, usize>,
}

impl Dictionary {
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.numbers.get(name).copied()
    }

    pub(crate) fn number(&mut self, name: &str) -> usize {
        *self.numbers.entry(name.into()).or_insert_with(|| {
            self.names.push(name.into());
            self.names.len() - 1
        })
    }
}

/// The runtime's `Dictionary`: the names, and a hash table with linear probing that is at most half full.
pub(crate) fn dictionary<'a>(names: impl IntoIterator<Item = &'a String>, text: &mut Text, hash: Hash) -> String {
    let names: Vec<&String> = names.into_iter().collect();
    let mut buckets = vec![ABSENT; (names.len() * 2).next_power_of_two()];
    for (number, name) in names.iter().enumerate() {
        let mut bucket = hash(name.as_bytes()) % buckets.len();
        while buckets[bucket] != ABSENT {
            bucket = (bucket + 1) % buckets.len();
        }
        buckets[bucket] = number;
    }
    format!("Dictionary {{ names: {}, buckets: {} }}", array(names.iter().map(|name| text.span(name))), array(buckets))
}

/// Where each list starts when they lie end to end, and where the last ends.
pub(crate) fn starts<'a, T: 'a>(lists: impl IntoIterator<Item = &'a Vec<T>>) -> String {
    let ends = lists.into_iter().scan(0, |end, list| {
        *end += list.len();
        Some(*end)
    });
    halfwords([0].into_iter().chain(ends))
}

/// Numbers in a string of bytes, which compiles far quicker than an array.
pub(crate) fn halfwords(numbers: impl Iterator<Item = usize>) -> String {
    let Ok(numbers) = numbers.map(u16::try_from).collect::<Result<Vec<_>, _>>() else {
        return "compile_error!(\"a table is too long\")".into();
    };
    format!("{}.as_chunks().0", byte_string(numbers.into_iter().flat_map(u16::to_le_bytes).map(usize::from)))
}

/// The runtime's `Lists`.
pub(crate) fn lists_of_halfwords<const N: usize>(lists: &[Vec<[usize; N]>]) -> String {
    let items = halfwords(lists.iter().flatten().flatten().copied());
    format!("Lists {{ starts: {}, items: {items}.as_chunks().0 }}", starts(lists))
}
