//! Stack maps and fault maps: what a managed runtime learns about compiled code.

pub mod collect;
mod compact;
pub mod patch;
pub mod read;
mod write_faults;
mod write_v3;

pub use compact::write::write_compact;
pub use write_faults::write_faults;
pub use write_v3::write_v3;

type OrderedMap<Key, Value> = indexmap::IndexMap<Key, Value, hashbrown::DefaultHashBuilder>;
type OrderedSet<Item> = indexmap::IndexSet<Item, hashbrown::DefaultHashBuilder>;

/// LLVM's formats give an address eight bytes. The targets with shorter ones are little-endian.
fn write_address(out: &mut crate::Output<'_>, function: crate::Symbol) -> crate::Result<()> {
    out.pointer(function)?;
    match 8 - out.context.architecture.pointer_size {
        0 => Ok(()),
        rest => out.value(rest, 0),
    }
}
