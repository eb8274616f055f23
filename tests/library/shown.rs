//! What `dis` and `inspect` show of an object.

use mclower::{Disassembler, ObjectFile};
use test_support::{in_repository, read};

/// The listing and the report, with single spaces.
pub(crate) fn shown(object: &[u8]) -> mclower::Result<Vec<String>> {
    let file = ObjectFile::parse(object)?;
    let text = format!("{}{}", Disassembler::new(&file.target()?).object(&file)?, file.inspect()?);
    Ok(text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" ")).collect())
}

#[track_caller]
pub(crate) fn assert_shows(object: &[u8], wanted: &[&str]) {
    let lines = shown(object).unwrap();
    wanted.iter().for_each(|line| assert!(lines.iter().any(|shown| shown == line), "no `{line}` in {lines:#?}"));
}

pub(crate) fn llvm_object(case: &str) -> Vec<u8> {
    read(in_repository(format!("tests/golden/expected/{case}.o")))
}
