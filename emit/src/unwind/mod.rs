//! Unwind tables.

mod cfi;
pub(crate) mod eh_frame;
mod frames;
pub mod seh;

pub use cfi::Cfi;
pub(crate) use frames::Frames;
pub use frames::{EncodedPointer, FrameDirective};
