//! The builder for 32-bit ARM, with its registers and opcodes. It writes Thumb-2 for a triple that starts with `thumb`
//! and for Cortex-M, and otherwise A32.
//!
//! Every opcode in [`op`] has LLVM's name and lists the kinds of its operands, so the compiler checks them. The builder
//! adds those that hold a condition or ask for the flags:
//!
//! ```
//! use mclower::arm::{Builder, Cond, op::*, reg::*};
//! # let target = mclower::Target::new("thumbv7m-none-eabi")?;
//!
//! // The greatest common divisor of r0 and r1.
//! let mut code = Builder::new(&target);
//! let again = code.here();
//! code.ins(tCMPr, (R0, R1));
//! code.when(Cond::Gt, |code| code.ins(t2SUBrr, (R0, R0, R1)));
//! code.when(Cond::Lt, |code| code.ins(t2SUBrr, (R1, R1, R0)));
//! code.jump_if(Cond::Ne, again);
//! code.ret();
//! assert_eq!(code.finish()?.instrs().len(), 7); // Two of them are `it`.
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! Shifts, offsets and lists of registers are values of their own, never LLVM's packed numbers:
//!
//! ```
//! # use mclower::arm::{Builder, Shift, op::*, reg::*};
//! # let mut code = Builder::new(&mclower::Target::new("armv7-linux-gnueabihf")?);
//! code.ins_setting_flags(ADDrsi, (R0, R1, R2, Shift::Lsl(3))); // adds r0, r1, r2, lsl #3
//! code.ins(VLDRD, (D0, R0, -16)); // vldr d0, [r0, #-16]
//! code.ins(LDMIA, (R0, [R1, R2, R3])); // ldm r0, {r1, r2, r3}
//! # code.finish()?;
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! The builder places literal pools within reach of their loads, and gives each of Thumb's branches to a label, `cbz`
//! included, a form that reaches.

pub use mclower_emit::arm::isa::{
    Cond, DPR, DPairOdd, DPairSpaced, DQuadOdd, DQuadSpaced, DTriple, DTripleSpaced, GPR, GPRPair, Index, Lanes, QPR,
    QQ, QQQQ, SPR, Shift, ShiftKind, Special, op, reg,
};
pub use mclower_lowering::arm::{Arm, Frame, Memory, Transfer};

/// The kinds of operand that the opcodes in [`op`] name, and that have no values of their own.
pub mod kind {
    pub use mclower_emit::arm::isa::{IndexOrOffset, List, Offset, OptionalGPR, SaturationShift};
}

/// Writes one function of Thumb-2 or A32.
pub type Builder = crate::builder::FunctionBuilder<Arm>;
