//! The example language, with its collector, inline caches, null checks and deoptimisation.

use std::path::Path;
use std::process::{Command, Output};

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/tiny/programs");
const FORMATS: [&str; 2] = ["llvm", "compact"];

fn run(source: &Path, options: &[&str]) -> Output {
    let runner = format!("CARGO_TARGET_{}_UNKNOWN_LINUX_GNU_RUNNER", std::env::consts::ARCH.to_uppercase());
    let runner = std::env::var(runner).unwrap_or_default();
    let mut words = runner.split_whitespace().chain([env!("CARGO_BIN_EXE_jit-run")]);
    Command::new(words.next().unwrap()).args(words).arg(source).args(options).output().unwrap()
}

/// `trees.tiny` checks its trees through 1,000 collections, `shapes.tiny` counts the misses of its inline caches, and
/// `nulls.tiny` catches faults.
#[test]
fn the_programs_print_what_they_should() {
    let files = std::fs::read_dir(PROGRAMS).unwrap().map(|entry| entry.unwrap().path());
    let sources = Vec::from_iter(files.filter(|path| path.extension() == Some("tiny".as_ref())));
    assert!(sources.iter().any(|source| source.ends_with("trees.tiny")));
    for (source, format) in sources.iter().flat_map(|source| FORMATS.map(|format| (source, format))) {
        let (output, expected) = (run(source, &[format]), std::fs::read_to_string(source.with_extension("out")));
        assert!(output.status.success(), "{source:?} {format}: {output:?}");
        assert_eq!(String::from_utf8(output.stdout).unwrap(), expected.unwrap(), "{source:?} {format}");
    }
}

#[test]
fn the_collector_fails_when_a_map_lacks_one_root() {
    for format in FORMATS {
        let output = run(&Path::new(PROGRAMS).join("trees.tiny"), &[format, "left"]);
        assert!(output.stderr.starts_with(b"tiny: a stale reference") && output.status.code() == Some(1), "{output:?}");
    }
}
