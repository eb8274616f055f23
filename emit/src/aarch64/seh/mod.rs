//! Windows ARM64 unwind data, as Microsoft's "ARM64 exception handling" defines it.
//!
//! Each instruction of a prologue or an epilogue has one code, so that the unwinder can start anywhere in them. A
//! function whose codes have the usual shape is packed into its entry in `.pdata`; any other has a record in `.xdata`.

mod codes;
mod packed;
mod record;
mod sequence;
mod syntax;

pub use self::codes::Operation;
pub use self::codes::read::describe;
use crate::unwind::seh::Conventions;

/// The size of an instruction, which is the unit of all lengths and offsets in code.
const INSTRUCTION: u64 = 4;

pub(super) static CONVENTIONS: Conventions =
    Conventions { print: syntax::print, parse: syntax::parse, encode: record::encode, covers_all_code: false };
