//! The A32 and Thumb instruction sets: the tables generated from the `.isa` files here, and their operand types.

mod codecs;
mod it;
mod kinds;
mod modes;
mod packed;
mod vpt;

pub use self::codecs::encode_modified_immediate;
pub use self::codecs::thumb::encode_thumb_immediate;
pub use self::it::BRANCHES;
pub(crate) use self::it::is_it;
pub use self::kinds::*;
pub(crate) use self::modes::thumb_size;
pub use self::modes::{Block, decode, is_thumb, parse};
pub use self::packed::*;
pub use super::fields::Field;
use crate::Reg;
use crate::isa::typed::{Imm, Op, Target, register_kind};
use crate::isa::{Feature, Features};

include!(concat!(env!("OUT_DIR"), "/arm.rs"));
