//! DWARF's line tables, and the sections that debuggers read.

mod files;
mod lines;
mod program;
mod sections;

pub(crate) use lines::Lines;
pub use sections::{DebugSection, section_offset};

use crate::object::Assembly;
use crate::unwind::{Frames, debug_frame};
use crate::{Context, Result, Symbol, error};

/// A `.file` directive with a number.
#[derive(Clone, Copy, Debug)]
pub struct NumberedFile<'a> {
    /// What rows call it. File 0 is the unit's own, and makes the table one of DWARF 5.
    pub number: u32,
    /// The directory that `name` starts from. That of file 0 is where the compiler ran.
    pub directory: &'a str,
    /// Its name or path.
    pub name: &'a str,
    /// The hash of its contents.
    pub md5: Option<[u8; 16]>,
    /// Its contents, to be stored in the object.
    pub source: Option<&'a str>,
}

/// A `.loc` directive: where the code that follows comes from.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// The number of a file.
    pub file: u32,
    /// From 1. Line 0 is code that belongs to no line.
    pub line: u32,
    /// From 1, or 0 for none.
    pub column: u32,
    /// Tells apart the blocks that one line and column became.
    pub discriminator: u32,
    /// The instruction set, in the target's own numbering.
    pub isa: u8,
    /// Whether a breakpoint on the line belongs here.
    pub is_statement: bool,
    /// Whether a basic block starts here.
    pub starts_block: bool,
    /// Whether a breakpoint on the function belongs here.
    pub ends_prologue: bool,
    /// Whether the function's frame is about to go.
    pub starts_epilogue: bool,
    /// A symbol to define as the number of earlier rows at the same address.
    pub view: Option<Symbol>,
}

/// Writes `.debug_frame` and `.debug_line`, if they were asked for. This comes after layout and before the fixups.
pub(crate) fn write_tables(
    assembly: &mut Assembly,
    context: &mut Context,
    frames: &Frames,
    lines: &Lines,
) -> Result<()> {
    debug_frame::write(assembly, context, frames)?;
    lines.write(assembly, context)
}

/// The bytes of a string that a NUL will end.
pub fn string(text: &str) -> Result<&[u8]> {
    match text.contains('\0') {
        true => Err(error::invalid(format_args!("DWARF cannot hold the NUL in `{}`", text.escape_debug()))),
        false => Ok(text.as_bytes()),
    }
}
