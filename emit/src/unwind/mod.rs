//! Unwind tables.

mod cfi;

pub use cfi::Cfi;
