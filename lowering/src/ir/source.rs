//! Where code comes from in its source text, for debuggers.

use alloc::string::String;

use super::id::entity_impl;

/// A source file of a module.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(u32);
entity_impl!(FileId, "file");

/// Where a debugger finds a source file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// The directory that a relative `path` starts from.
    pub directory: String,
    /// Its path.
    pub path: String,
    /// The hash of its contents. Hashes are written only if every file of the module has one.
    pub md5: Option<[u8; 16]>,
}

impl SourceFile {
    /// The file at `path`, as seen from `directory`.
    pub fn new(directory: impl Into<String>, path: impl Into<String>) -> Self {
        Self { directory: directory.into(), path: path.into(), md5: None }
    }
}

/// A place in a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file.
    pub file: FileId,
    /// From 1. Line 0 marks code that belongs to no line, which a debugger steps through.
    pub line: u32,
    /// From 1, or 0 for the whole line.
    pub column: u32,
}

impl SourceLocation {
    /// The place at this line and column of `file`.
    pub const fn new(file: FileId, line: u32, column: u32) -> Self {
        Self { file, line, column }
    }
}

/// A function as its source declares it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceFunction {
    /// What the source calls it. Empty if that is its symbol's name.
    pub name: String,
    /// The file that defines it.
    pub file: FileId,
    /// The line of its name.
    pub line: u32,
    /// The line where its body opens, which its prologue belongs to.
    pub body_line: u32,
}

impl SourceFunction {
    /// A function that has its symbol's name, and whose name and body start on this line.
    pub const fn new(file: FileId, line: u32) -> Self {
        Self { name: String::new(), file, line, body_line: line }
    }
}
