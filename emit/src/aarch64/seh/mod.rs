//! Windows ARM64 unwind data, as Microsoft's "ARM64 exception handling" defines it.

mod codes;
mod syntax;

pub use self::codes::Operation;
use crate::unwind::seh::Conventions;

pub(super) static CONVENTIONS: Conventions = Conventions { print: syntax::print };
