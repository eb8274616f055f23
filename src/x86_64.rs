//! The builder for x86-64, with its registers and opcodes.
//!
//! Every opcode in [`op`] has LLVM's name and lists the kinds of its operands, so the compiler checks them. The result
//! comes first, and [memory](Memory) is written as a sum:
//!
//! ```
//! use mclower::x86_64::{Builder, Cond, op::*, reg::*};
//! # let target = mclower::Target::new("x86_64-linux-gnu")?;
//!
//! // The sum of the rsi words at rdi, of which there is at least one.
//! let mut code = Builder::new(&target);
//! code.load_immediate(RAX, 0);
//! let again = code.here();
//! code.ins(ADD64rm, (RAX, RDI + RSI * 8 - 8));
//! code.ins(SUB64ri32, (RSI, 1));
//! code.jump_if(Cond::Ne, again);
//! code.ret();
//! assert_eq!(code.finish()?.instrs().len(), 5);
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! ```compile_fail,E0277
//! # use mclower::x86_64::{Builder, op::*, reg::*};
//! # let mut code = Builder::new(&mclower::Target::new("x86_64-linux-gnu").unwrap());
//! code.ins(ADD64rr, (RAX, ECX)); // `GR32` cannot be an operand of the kind `GR64`
//! ```
//!
//! An opcode's name is the operation, its width, and a letter for each operand: `r`egister, `m`emory or `i`mmediate.
//! Each instruction gets its shortest form, so `SUB64ri32` of 1 takes one byte for the number, and a jump is as long as
//! its distance needs. The index of a gather is a vector: `RDI + YMM1 * 4`.

pub use mclower_emit::x86_64::isa::{
    Cond, ControlRegister, DebugRegister, GR8, GR16, GR32, GR64, InstructionPointer, RST, Scaled, Segment, Sum, VR64,
    VR128, VR256, op, reg,
};
pub use mclower_lowering::x86_64::{Frame, Memory, Transfer, X86_64, got};

/// The kinds of operand that the opcodes in [`op`] name, and that have no values of their own.
pub mod kind {
    pub use mclower_emit::x86_64::isa::{Mem, VectorMem};
}

/// Writes one x86-64 function.
pub type Builder = crate::builder::FunctionBuilder<X86_64>;
