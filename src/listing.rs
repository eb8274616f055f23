//! The real instructions (LLVM's `MCInst`s) that a module becomes.
//!
//! ```
//! # #[cfg(all(feature = "aarch64", feature = "mir"))] {
//! let text = "name: jump\nbody: |\n  bb.0:\n    TCRETURNdi @elsewhere, 0\n";
//! let module = mclower::mir::Reader::new().triple("aarch64-linux-gnu").read(text)?.into_module();
//! let listing = mclower::Emitter::new().listing(&module)?;
//! let branch = listing.instructions().next().unwrap();
//! assert_eq!((branch.opcode(), branch.text()?.as_str()), (mclower::aarch64::op::B.opcode(), "b\telsewhere"));
//! # }
//! # Ok::<(), mclower::Error>(())
//! ```

use alloc::string::{String, ToString};

use mclower_emit::{Context, Recorded, Recorder, text};

use crate::Result;
use crate::ir::{Global, Opcode, Reg};

/// Every instruction of a module, in order.
pub struct Listing {
    context: Context,
    recorder: Recorder,
}

impl Listing {
    pub(crate) fn new(context: Context, recorder: Recorder) -> Self {
        Self { context, recorder }
    }

    /// The instructions.
    pub fn instructions(&self) -> impl ExactSizeIterator<Item = Instruction<'_>> {
        self.recorder.instructions().map(|recorded| Instruction { context: &self.context, recorded })
    }
}

/// A real instruction of a [`Listing`].
#[derive(Clone, Copy)]
pub struct Instruction<'a> {
    context: &'a Context,
    recorded: Recorded<'a>,
}

/// An operand of an [`Instruction`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Operand {
    /// A register.
    Reg(Reg),
    /// A number, as LLVM holds it.
    Imm(i64),
    /// A value that depends on symbols, as assembly writes it.
    Expr(String),
}

impl Instruction<'_> {
    /// What it does.
    pub fn opcode(self) -> Opcode {
        self.recorded.inst.opcode
    }

    /// Its operands, in LLVM's order.
    pub fn operands(self) -> impl ExactSizeIterator<Item = Operand> {
        self.recorded.inst.operands.iter().map(|&operand| match operand {
            mclower_emit::Operand::Reg(register) => Operand::Reg(register),
            mclower_emit::Operand::Imm(value) => Operand::Imm(value),
            mclower_emit::Operand::Expr(expr) => Operand::Expr(text::expression(self.context, expr).to_string()),
        })
    }

    /// The function and the index of the MachineInstr that it comes from. Code that the library adds has none.
    pub fn source(self) -> Option<(Global, u32)> {
        let origin = self.recorded.origin;
        (origin.index != u32::MAX).then(|| (Global::from_u32(origin.item), origin.index))
    }

    /// Its assembly text.
    pub fn text(self) -> Result<String> {
        let mut line = String::new();
        text::write_instruction(&mut line, self.context, self.recorded.features, self.recorded.inst).map(|()| line)
    }
}

impl core::fmt::Debug for Listing {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Listing").field("instructions", &self.instructions().len()).finish_non_exhaustive()
    }
}

impl core::fmt::Debug for Instruction<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Instruction")
            .field("text", &self.text())
            .field("source", &self.source())
            .finish_non_exhaustive()
    }
}
