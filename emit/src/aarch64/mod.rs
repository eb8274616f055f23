//! AArch64.

pub mod isa;
