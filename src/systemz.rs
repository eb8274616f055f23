//! The builder for SystemZ, with its registers and opcodes.
//!
//! Every opcode in [`op`] has LLVM's name and lists the kinds of its operands, so the compiler checks them:
//!
//! ```
//! use mclower::systemz::{Builder, op::*, reg::*};
//! # let target = mclower::Target::new("s390x-linux-gnu")?;
//!
//! // The sum of 1 to r2.
//! let mut code = Builder::new(&target);
//! code.load_immediate(R3D, 0);
//! let again = code.here();
//! code.ins(AGR, (R3D, R2D));
//! code.ins(BRCTG, (R2D, again));
//! code.ins(LGR, (R2D, R3D));
//! code.ret();
//! assert_eq!(code.finish()?.instrs().len(), 5);
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! A pair of registers has a type of its own, and only the even ones exist:
//!
//! ```compile_fail,E0277
//! # use mclower::systemz::{Builder, op::*, reg::*};
//! # let mut code = Builder::new(&mclower::Target::new("s390x-linux-gnu").unwrap());
//! code.ins(DSGR, (R3D, R4D)); // `GR64` cannot be an operand of the kind `GR128`
//! ```
//!
//! A branch to a label that is out of its reach takes its long form. One that has none, such as a compare-and-branch,
//! goes by way of a long jump.

pub use mclower_emit::systemz::isa::{AR32, CR64, FP16, FP32, FP64, FP128, GR32, GR64, GR128, GRH32, VR128, op, reg};
pub use mclower_lowering::systemz::{Cond, Frame, Memory, SystemZ, Transfer};

/// The kinds of operand that the opcodes in [`op`] name, and that have no values of their own.
pub mod kind {
    pub use mclower_emit::systemz::isa::{Base, Base32};
}

/// Writes one SystemZ function.
pub type Builder = crate::builder::FunctionBuilder<SystemZ>;
