//! Win64 unwind data, as Microsoft's "x64 exception handling" defines it.
//!
//! Each function has an entry in `.pdata` and a record in `.xdata`. The record has a code for each instruction of the
//! prologue that changes the frame. The unwinder knows an epilogue by its instructions; version 2 also lists them.

mod codes;
mod record;
mod syntax;

pub use self::codes::Operation;
pub use self::syntax::describe;
use crate::unwind::seh::Conventions;

pub(super) static CONVENTIONS: Conventions =
    Conventions { print: syntax::print, parse: syntax::parse, encode: record::encode, covers_all_code: true };
