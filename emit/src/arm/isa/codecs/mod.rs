//! The operand types that take arithmetic to read or write. The `.isa` files name them after `codec`.

mod common;
mod mve;

pub(super) use self::common::*;
pub(super) use self::mve::*;
