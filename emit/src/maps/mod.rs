//! Stack maps and fault maps: what a managed runtime learns about compiled code.

pub mod collect;
pub mod compact;
pub mod patch;
pub mod read;
mod write_faults;
mod write_v3;

pub use write_faults::write_faults;
pub use write_v3::write_v3;
