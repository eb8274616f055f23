//! The MachineInstr IR of `mclower`, and the AsmPrinter passes that lower it to `MCInst`s and directives.
//!
//! This crate is a part of `mclower` and promises no stable interface of its own.
#![no_std]

extern crate alloc;

pub mod ir;
mod target;

pub use target::Target;
