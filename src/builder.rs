//! What the builders of all the CPU targets share.

pub use mclower_emit::isa::typed::Op;
pub use mclower_lowering::builder::{
    Argument, Arguments, AsmOperand, Callee, Clause, Frame, FunctionBuilder, InstructionSet, Live, Memory, Patchpoint,
    Saved, StackMap, Statepoint,
};

/// The kinds of operand that every target's opcodes name. An [`Argument`] is a value of such a kind.
pub mod kind {
    pub use mclower_emit::isa::typed::{Imm, Target};
}
