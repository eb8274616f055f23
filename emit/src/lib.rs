//! The machine-code layer of `mclower`: instructions, expressions, symbols and sections, the streamers that consume
//! them, and the object writers.
//!
//! This crate is a part of `mclower` and promises no stable interface of its own.
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(
    not(all(
        feature = "aarch64",
        feature = "amdgpu",
        feature = "arm",
        feature = "spirv",
        feature = "systemz",
        feature = "x86_64"
    )),
    allow(unused, unreachable_pub, reason = "shared code also serves the targets that this build lacks")
)]

extern crate alloc;

#[cfg(feature = "aarch64")]
pub mod aarch64;
mod align;
#[cfg(feature = "amdgpu")]
pub mod amdgpu;
pub mod architecture;
#[cfg(feature = "arm")]
pub mod arm;
pub mod asm;
mod context;
pub mod disassembly;
pub mod dwarf;
mod endian;
pub mod error;
pub mod expr;
pub mod fixup;
pub mod inst;
mod interner;
pub mod isa;
pub mod leb128;
pub mod macho;
pub mod maps;
pub mod object;
mod recorder;
pub mod section;
mod sort;
#[cfg(feature = "spirv")]
pub mod spirv;
mod streamer;
pub mod symbol;
#[cfg(feature = "systemz")]
pub mod systemz;
pub mod text;
mod triple;
pub mod unwind;
#[cfg(feature = "x86_64")]
pub mod x86_64;

pub use align::Align;
pub use architecture::Architecture;
pub use context::Context;
pub use endian::Endian;
pub use error::{Error, ErrorKind, Result};
pub use expr::{Expr, Modifier};
pub use fixup::FixupKind;
pub use inst::{Inst, Opcode, Operand, Reg};
pub use recorder::{Recorded, Recorder};
pub use section::Section;
pub use streamer::{
    Binding, CoffDirective, Directive, Output, Padding, Streamer, SymbolAttribute, SymbolKind, TargetDirective,
    TargetStreamer, Visibility,
};
pub use symbol::Symbol;
pub use triple::{ObjectFormat, Triple};
