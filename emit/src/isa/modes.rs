//! The part of a target whose instructions lie in memory in more than one way.

use super::tables::OpcodeRow;
use super::{Features, InstBuf};
use crate::{Inst, Result};

/// Stands between memory and the words of the tables. The features say which mode is in force.
pub(crate) struct Modes {
    /// The bytes of a row's word, the first lowest.
    pub store: fn(&OpcodeRow, u64, &Features) -> Result<u64>,
    /// The kind of field that a type's `fixup` is in this mode.
    pub field: fn(u8, &Features) -> u8,
    /// As [`Isa::decode`](super::Isa::decode), with no instruction before it.
    pub decode: fn(&[u8], &Features) -> Option<Decoded>,
    /// Checks that an instruction that text matches may follow those that left the state `block`. If not, the next
    /// match is tried.
    pub allow: fn(block: u16, Inst, &Features) -> Result<()>,
}

/// An instruction and its length.
type Decoded = (InstBuf, usize);
