//! What a runtime must know to launch the kernels of a code object. It is YAML in assembly, and MessagePack in a note.

mod message_pack;
mod read_yaml;
mod schema;
mod write_yaml;

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Result, error};

/// The owner of the note, with its NUL.
pub const NOTE_OWNER: &[u8] = b"AMDGPU\0";
/// `NT_AMDGPU_METADATA`.
pub const NOTE_TYPE: u32 = 32;

/// The deepest nesting of lists and maps.
const MAX_DEPTH: u32 = 64;

/// A value of the metadata. It is displayed as a YAML document.
#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    /// Nothing.
    Nil,
    /// `true` or `false`.
    Bool(bool),
    /// A number that fits 64 bits, with or without a sign.
    Integer(i128),
    /// A number with a fraction.
    Float(f64),
    /// Text.
    String(String),
    /// Values in a row.
    List(Vec<Node>),
    /// Values by their keys, in the order in which they are written.
    Map(BTreeMap<String, Node>),
}

impl Node {
    /// A map with these entries.
    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }
}

/// The depth of the values in a list or a map that lies at `depth`.
fn deeper(depth: u32) -> Result<u32> {
    if depth < MAX_DEPTH { Ok(depth + 1) } else { Err(error::limit("the nesting of the metadata", MAX_DEPTH.into())) }
}

macro_rules! conversions {
    ($($from:ty => $variant:ident),*) => {$(
        impl From<$from> for Node {
            fn from(value: $from) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

conversions!(bool => Bool, u32 => Integer, u64 => Integer, &str => String, String => String, Vec<Node> => List);
