//! Stack maps and fault maps: what a managed runtime learns about compiled code.

pub mod compact;
pub mod patch;
pub mod read;
