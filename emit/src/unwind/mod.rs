//! Unwind tables.

mod cfi;
pub(crate) mod debug_frame;
pub(crate) mod eh_frame;
mod frames;
pub mod seh;

pub use cfi::Cfi;
pub use frames::{EncodedPointer, FrameDirective, FrameTables};
pub(crate) use frames::{Frame, Frames};
