//! The operand types that take arithmetic to read or write. The `.isa` files name them after `codec`.

mod common;

pub(super) use self::common::*;
