//! The operand types that take arithmetic to read or write. The `.isa` files name them after `codec`.

mod common;
mod mve;
pub(crate) mod thumb;
mod vector_immediates;
mod vector_lists;

pub(super) use self::common::*;
pub(super) use self::mve::*;
pub(super) use self::vector_immediates::*;
pub(super) use self::vector_lists::*;
