//! The compact stack map. `docs/compact-stack-maps.md` defines it, and what version 1 means never changes.
//!
//! A table is a header, an index of blocks, a dictionary of the shapes of locations, the lists of locations that
//! records share, and the blocks, each with a few records of one function.

mod lists;
pub(super) mod read;
pub(super) mod write;

const MAGIC: [u8; 4] = *b"MCSM";
const VERSION: u8 = 1;

/// A header flag: the index is in order of address wherever the linker puts the code.
const ORDERED: u8 = 1;
/// A header flag: the addresses in the index have 8 bytes, not 4.
const WIDE: u8 = 2;

const SHAPE_SIZE: u64 = 10;
/// The kind of shape whose constant follows in the list.
const INLINE_CONSTANT: u8 = 5;

/// The size of an entry of the index.
fn entry_size(flags: u8) -> u64 {
    if flags & WIDE == 0 { 8 } else { 12 }
}
