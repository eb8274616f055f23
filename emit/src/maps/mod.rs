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
