//! What a frontend says of a function's stack frame. A target turns it into a [`Plan`].

mod checks;
mod code;
mod plan;

use alloc::vec::Vec;
use core::marker::PhantomData;

use mclower_emit::Reg;
use mclower_emit::isa::typed::Arg;

pub(crate) use self::checks::check_size_for_32_bits;
pub(crate) use self::plan::{Action, Framing, Plan, Step, Unwind, dwarf, listed};
use super::InstructionSet;

/// A kind of register that a frame of the instruction set `Set` can save.
pub trait Saved<Set: InstructionSet>: Into<Reg> + Arg<Self> {}

/// What a function keeps on the stack. The builder's `prologue` takes one.
///
/// It says nothing of the order in which things lie, or of the unwind format: those follow from the target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame<Set: InstructionSet> {
    /// In order, each once.
    pub(crate) saved: Vec<Reg>,
    pub(crate) locals: u64,
    pub(crate) outgoing: u64,
    pub(crate) wants_frame_pointer: bool,
    pub(crate) is_leaf: bool,
    pub(crate) is_dynamic: bool,
    pub(crate) is_signed: bool,
    set: PhantomData<Set>,
}

impl<Set: InstructionSet> Default for Frame<Set> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Set: InstructionSet> Frame<Set> {
    /// A frame that holds only the return address and the caller's frame pointer, and sets the frame pointer.
    pub fn new() -> Self {
        Self {
            saved: Vec::new(),
            locals: 0,
            outgoing: 0,
            wants_frame_pointer: true,
            is_leaf: false,
            is_dynamic: false,
            is_signed: false,
            set: PhantomData,
        }
    }

    /// Also saves and restores these registers. They must be among those that the C convention has a callee preserve.
    #[must_use]
    pub fn save(mut self, registers: impl IntoIterator<Item = impl Saved<Set>>) -> Self {
        self.saved.extend(registers.into_iter().map(Into::into));
        self.saved.sort_unstable();
        self.saved.dedup();
        self
    }

    /// Also holds this many bytes for the function's own use. The builder's `local` gives their address.
    #[must_use]
    pub fn locals(self, bytes: u64) -> Self {
        Self { locals: bytes, ..self }
    }

    /// Also holds this many bytes for the arguments that the function passes on the stack. They lie where a callee
    /// looks for them, whatever the function has allocated.
    #[must_use]
    pub fn outgoing_arguments(self, bytes: u64) -> Self {
        Self { outgoing: bytes, ..self }
    }

    /// Lets the function move the stack pointer, with the builder's `allocate` or by itself. Every exit frees what it
    /// has taken.
    #[must_use]
    pub fn dynamic(self) -> Self {
        Self { is_dynamic: true, ..self }
    }

    /// Sets up no frame pointer, unless the frame or the platform needs one.
    ///
    /// To use the register for something else, [`save`](Self::save) it. A frame that needs it is then an error.
    #[must_use]
    pub fn omit_frame_pointer(self) -> Self {
        Self { wants_frame_pointer: false, ..self }
    }

    /// Promises that the function makes no call but a tail call, so its return address may stay in a register. It
    /// also [omits the frame pointer](Self::omit_frame_pointer).
    #[must_use]
    pub fn leaf(self) -> Self {
        Self { is_leaf: true, ..self.omit_frame_pointer() }
    }
}
