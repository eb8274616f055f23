//! The builder for AArch64, with its registers and opcodes.
//!
//! Every opcode in [`op`] has LLVM's name and lists the kinds of its operands, so the compiler checks them:
//!
//! ```
//! use mclower::aarch64::{Builder, Cond, Shift, op::*, reg::*};
//! # let target = mclower::Target::new("aarch64-linux-gnu")?;
//!
//! // The sum of 1 to x0.
//! let mut code = Builder::new(&target);
//! code.load_immediate(X1, 0);
//! let again = code.here();
//! code.ins(ADDXrs, (X1, X1, X0, Shift::NONE));
//! code.ins(SUBSXri, (X0, X0, 1, 0));
//! code.ins(Bcc, (Cond::Gt, again));
//! code.ins(ORRXrs, (X0, XZR, X1, Shift::NONE));
//! code.ret();
//! assert_eq!(code.finish()?.instrs().len(), 6);
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! ```compile_fail,E0277
//! # use mclower::aarch64::{Builder, op::*, reg::*};
//! # let mut code = Builder::new(&mclower::Target::new("aarch64-linux-gnu").unwrap());
//! code.ins(ADDXri, (X0, W1, 1, 0)); // `W` cannot be an operand of the kind `X`
//! ```
//!
//! A conditional branch to a label that is out of its reach becomes the opposite branch over a plain one. An `ADR`
//! or a literal load of such a label goes by its page; a load into a floating-point register then changes `x16`.

pub use mclower_emit::aarch64::isa::{
    B, Cond, D, DD, DDD, DDDD, Extend, H, Q, QQ, QQQ, QQQQ, S, Shift, W, WPair, X, XOctet, XPair, op, reg,
};
pub use mclower_lowering::aarch64::{AArch64, Frame, Memory, TagCheck, Transfer, page, page_offset};

/// The kinds of operand that the opcodes in [`op`] name, and that have no values of their own.
pub mod kind {
    pub use mclower_emit::aarch64::isa::{Bitmask32, Bitmask64, ByteMask, FloatImm};
}

/// Writes one AArch64 function.
pub type Builder = crate::builder::FunctionBuilder<AArch64>;
