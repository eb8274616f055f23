//! Tests that need more than Rust: LLVM, linkers, emulators. `tests/full` installs those and runs every module here.
#![cfg(test)]

mod examples;
mod maps;
mod object_files;
