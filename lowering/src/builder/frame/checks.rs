//! What the targets ask alike of a frame, as they plan it.

use mclower_emit::{Error, Reg, Result, error};

use super::{Frame, Framing};
use crate::builder::InstructionSet;

impl<Set: InstructionSet> Frame<Set> {
    /// Whether it sets the frame pointer, which is called `name`. `need` is the target's own reason for one, if any.
    pub(crate) fn has_frame_pointer(&self, name: &str, need: Option<&str>) -> Result<bool>
    where
        Set: Framing,
    {
        match self.is_dynamic.then_some("it is dynamic").or(need) {
            _ if self.wants_frame_pointer => Ok(true),
            Some(why) if self.saved.contains(&Set::FRAME_POINTER) => {
                Err(error::invalid(format_args!("the frame needs {name} as its frame pointer, as {why}")))
            }
            need => Ok(need.is_some()),
        }
    }

    /// The error for a request to save `register`, which is not among those `allowed`.
    pub(crate) fn cannot_save(register: Reg, allowed: &str) -> Error {
        let name = Set::backend().0.architecture.isa.register_name(register).unwrap_or_default();
        error::invalid(format_args!("a frame saves {allowed}, but not {name}"))
    }
}

/// Checks the bytes of locals and outgoing arguments together, on a target whose offsets have 32 bits.
pub(crate) fn check_size_for_32_bits(size: u64) -> Result<()> {
    const MAX_SIZE: u64 = 1 << 30;
    if size > MAX_SIZE {
        return Err(error::limit("the size of a frame's locals and outgoing arguments", MAX_SIZE));
    }
    Ok(())
}
