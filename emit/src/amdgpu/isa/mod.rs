//! The instruction sets of GFX9 to GFX11: the tables generated from the `.isa` files here, and the engine that runs them.
//!
//! An opcode is one of LLVM's generation-neutral pseudo-instructions. It has a *row* for each encoding, and the GPU's
//! features choose among those. As on the other targets, operands and text meet in the instruction's bits.

/// Appends formatted text. Writing to a `String` cannot fail.
macro_rules! put {
    ($out:expr, $($format:tt)*) => {{
        use core::fmt::Write as _;
        _ = write!($out, $($format)*);
    }};
}

mod codecs;
mod compose;
mod decode;
mod encode;
mod engine;
mod explain;
mod gpu;
mod parse;
mod print;
mod reader;
mod register;
mod shortcut;
mod tables;

pub use self::compose::{Composer, Value, Wrapped};
pub use self::gpu::Gpu;
pub use self::reader::Wrapping;
pub use self::register::{File, Half, Register};
use crate::Opcode;
use crate::isa::{Feature, Features};

include!(concat!(env!("OUT_DIR"), "/amdgpu.rs"));
