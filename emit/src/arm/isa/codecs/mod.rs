//! The operand types that take arithmetic to read or write. The `.isa` files name them after `codec`.

mod a32;
mod common;
mod mve;
mod shift;
mod system;
pub(crate) mod thumb;
mod vector_immediates;
mod vector_lists;

pub use self::a32::encode_modified_immediate;
pub(super) use self::a32::*;
pub(super) use self::common::*;
pub(super) use self::mve::*;
pub(super) use self::shift::*;
pub(super) use self::system::*;
pub(super) use self::vector_immediates::*;
pub(super) use self::vector_lists::*;
