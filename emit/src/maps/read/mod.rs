//! The runtime's half: reads stack maps and fault maps where they lie.
//!
//! A linker joins the tables of several objects into one section, so a section is a row of tables with zeros between
//! them. Nothing here allocates unless it reports an error or builds an index, and every step consumes input, so a
//! corrupt section cannot make a reader loop.

pub(super) mod cursor;
mod faults;
pub(super) mod record;
mod stack_maps;
mod statepoint;
pub(super) mod v3;

pub use faults::{Fault, FaultKind, FaultMaps};
pub use record::{LiveOut, LiveOuts, Location, Locations, Record};
pub use stack_maps::{Function, StackMapIndex, StackMaps};
pub use statepoint::{Root, Statepoint};

use self::cursor::{Flaw, Read};
use crate::Result;

/// The items that `next` gives, up to and with its first error.
fn until_error<T>(mut next: impl FnMut() -> Read<Option<T>>) -> impl Iterator<Item = Result<T>> {
    let mut failed = false;
    core::iter::from_fn(move || {
        let item = if failed { None } else { next().map_err(Flaw::report).transpose() };
        failed = !matches!(item, Some(Ok(_)));
        item
    })
}
