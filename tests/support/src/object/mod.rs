//! Compares two ELF, COFF or Mach-O objects as a linker sees them.
//!
//! Section bytes, attributes, groups, relocations and symbols count. The file's layout, the order of its tables, and
//! whether a relocation names a local symbol or its section do not. `.eh_frame` counts by the rows that it describes.

mod facts;
mod unwind;

use std::collections::BTreeSet;

use self::facts::{Fact, facts};

/// One line for each fact on which two objects disagree, with the first place that differs.
pub fn object_differences(expected: &[u8], actual: &[u8]) -> Vec<String> {
    let (expected, actual) = (facts(expected), facts(actual));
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
    let differences = object_differences(expected, actual);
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
