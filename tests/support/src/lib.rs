//! What the tests share. A failure here is a panic, which fails the test that called.

mod assembly;
mod cases;
mod gpu;
mod linked;
mod llvm;
mod object;
mod tool;

use std::path::{Path, PathBuf};

pub use tempfile::TempDir;

pub use self::assembly::assert_same_instructions;
pub use self::cases::{Case, Platform, Suite};
pub use self::gpu::{Driver, spirv_tool};
pub use self::linked::Linked;
pub use self::object::{SourceMap, assert_same_compiled, assert_same_object, object_differences};
pub use self::tool::{
    TIMED_RUNS, median_milliseconds, median_milliseconds_of, output_of, peak_megabytes, report_of, tool,
};

/// A path counted from the root of the repository.
pub fn in_repository(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// The programs of the language tiny. Beside each lies a `.out` file with what it prints.
pub fn tiny_programs() -> Vec<PathBuf> {
    example_programs("tiny", "tiny")
}

/// The files with this extension among the programs of an example.
pub fn example_programs(example: &str, extension: &str) -> Vec<PathBuf> {
    let entries =
        std::fs::read_dir(in_repository(format!("examples/{example}/programs"))).expect("the example's programs");
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let programs = Vec::from_iter(paths.filter(|path| path.extension() == Some(extension.as_ref())));
    assert!(!programs.is_empty(), "the example has no programs");
    programs
}

/// An empty folder that is removed when the value is dropped.
pub fn scratch() -> TempDir {
    TempDir::new().expect("a temporary folder")
}

/// The bytes of a file.
#[track_caller]
pub fn read(path: impl AsRef<Path>) -> Vec<u8> {
    let path = path.as_ref();
    std::fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}

/// The text of a file.
#[track_caller]
pub fn read_text(path: impl AsRef<Path>) -> String {
    String::from_utf8_lossy(&read(path)).into_owned()
}
