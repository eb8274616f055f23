//! Compares two ELF, COFF or Mach-O objects as a linker sees them.
//!
//! Section bytes, attributes, groups, relocations and symbols count. The file's layout, the order of its tables, and
//! whether a relocation names a local symbol or its section do not. `.eh_frame` counts by the rows that it describes.

mod facts;
mod lines;
mod unwind;

use std::collections::{BTreeMap, BTreeSet};

use self::facts::{Fact, facts};
pub use self::lines::SourceMap;

/// One line for each fact on which two objects disagree, with the first place that differs.
pub fn object_differences(expected: &[u8], actual: &[u8]) -> Vec<String> {
    differences(&facts(expected), &facts(actual))
}

/// The facts of a compiler's output. Its debug information counts by its lines and functions, and not by its bytes.
fn compiled_facts(object: &[u8]) -> BTreeMap<String, Fact> {
    let (mut facts, SourceMap { lines, functions, .. }) = (facts(object), SourceMap::of(object));
    let is_debug = |topic: &str| [".debug_", "__DWARF,"].iter().any(|prefix| topic.contains(prefix));
    facts.retain(|topic, _| !is_debug(topic) || topic.ends_with("debug_frame"));
    if let Some(Fact::Rows(symbols)) = facts.get_mut("symbols") {
        symbols.retain(|symbol| !is_debug(symbol));
    }
    facts.extend([("lines".into(), Fact::Rows(lines)), ("functions".into(), Fact::Rows(functions))]);
    facts
}

fn differences(expected: &BTreeMap<String, Fact>, actual: &BTreeMap<String, Fact>) -> Vec<String> {
    let topics: BTreeSet<_> = expected.keys().chain(actual.keys()).collect();
    let difference = |topic: &String| match (expected.get(topic), actual.get(topic)) {
        (expected, actual) if expected == actual => None,
        (Some(Fact::Bytes(expected)), Some(Fact::Bytes(actual))) => {
            let at = common_prefix(expected, actual) & !3;
            let [expected, actual] = [expected, actual].map(|bytes| &bytes[at..bytes.len().min(at + 8)]);
            Some(format!("{topic} at {at:#x}: expected {expected:02x?}, got {actual:02x?}"))
        }
        (Some(Fact::Rows(expected)), Some(Fact::Rows(actual))) => {
            let at = common_prefix(expected, actual);
            let [expected, actual] = [expected, actual].map(|rows| rows.get(at).map_or("nothing", String::as_str));
            Some(format!("{topic}, row {at}: expected {expected}, got {actual}"))
        }
        (None, _) => Some(format!("{topic}: unexpected")),
        (Some(_), _) => Some(format!("{topic}: missing")),
    };
    topics.into_iter().filter_map(difference).collect()
}

/// Panics with the differences between two objects, if there are any.
#[track_caller]
pub fn assert_same_object(expected: &[u8], actual: &[u8]) {
    assert_none(&object_differences(expected, actual));
}

/// Likewise for two compilers' objects, whose debug information need agree only in lines and functions.
#[track_caller]
pub fn assert_same_compiled(expected: &[u8], actual: &[u8]) {
    assert_none(&differences(&compiled_facts(expected), &compiled_facts(actual)));
}

#[track_caller]
fn assert_none(differences: &[String]) {
    assert!(differences.is_empty(), "the objects differ:\n{}", differences[..differences.len().min(20)].join("\n"));
}

fn common_prefix<T: PartialEq>(first: &[T], second: &[T]) -> usize {
    first.iter().zip(second).take_while(|(first, second)| first == second).count()
}

#[cfg(test)]
mod tests {
    use object::{Object, ObjectSection};

    use super::*;

    #[test]
    fn a_changed_bit_shows_in_each_kind_of_fact() {
        let original = crate::read(crate::in_repository("tests/golden/expected/aarch64/frames.o"));
        let file = object::File::parse(original.as_slice()).unwrap();
        assert_eq!(object_differences(&original, &original), [""; 0]);
        // A byte of code, an addend, the size of the sixth symbol from the end, and the first function's length.
        for (section, offset, topic) in [
            (".text", 0, "bytes of .text"),
            (".rela.text", 16, "relocations of .text"),
            (".symtab", -128, "symbols"),
            (".eh_frame", 32, "unwind rows"),
        ] {
            let (start, size) = file.section_by_name(section).unwrap().file_range().unwrap();
            let mut changed = original.clone();
            changed[(start + i64::rem_euclid(offset, size as i64) as u64) as usize] ^= 4;
            let differences = object_differences(&original, &changed);
            assert!(matches!(&differences[..], [only] if only.starts_with(topic)), "{section}: {differences:?}");
        }
    }
}
