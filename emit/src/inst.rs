//! `MCInst`: one real machine instruction, with LLVM's opcode and operand order.

use crate::Expr;

/// An instruction or pseudo-instruction of one target. Its number may change between releases; its name does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Opcode(#[doc(hidden)] pub u16);

impl Opcode {
    /// The numbers from here up belong to the pseudo-instructions of `mclower-lowering`.
    #[doc(hidden)]
    pub const FIRST_PSEUDO: u16 = 0xf000;

    /// Whether the AsmPrinter expands this into real instructions, or into none.
    #[inline]
    pub const fn is_pseudo(self) -> bool {
        self.0 >= Self::FIRST_PSEUDO
    }
}

/// A physical register of one target. Its number may change between releases; its name does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Reg(#[doc(hidden)] pub u16);

impl Reg {
    /// No register: MIR's `$noreg`.
    pub const NONE: Self = Self(0);
}

/// An operand of an [`Inst`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    /// A register.
    Reg(Reg),
    /// A number, as LLVM holds it: scaled offsets are in units, and shifts and bit masks are in their packed form.
    Imm(i64),
    /// A value that is known only after layout or linking.
    Expr(Expr),
}

const _: () = assert!(size_of::<Operand>() == 16);

/// A real instruction. Its operands are borrowed, most often from the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Inst<'a> {
    /// What it does.
    pub opcode: Opcode,
    /// The results, then the inputs. A register that is read and written stands once in each role.
    pub operands: &'a [Operand],
}

impl From<Reg> for Operand {
    #[inline]
    fn from(reg: Reg) -> Self {
        Self::Reg(reg)
    }
}

impl From<i64> for Operand {
    #[inline]
    fn from(value: i64) -> Self {
        Self::Imm(value)
    }
}

impl From<Expr> for Operand {
    #[inline]
    fn from(expr: Expr) -> Self {
        Self::Expr(expr)
    }
}
