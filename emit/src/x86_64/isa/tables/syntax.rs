//! The templates of the text.

use super::{Span, Type};
use crate::x86_64::isa::generated::{CONDITIONS, PIECES, TEMPLATES};
use crate::{Operand, Reg};

/// The text after a mnemonic.
pub(crate) struct Template {
    pub pieces: Span,
    pub conditions: Span,
    /// The index of the operand that the mnemonic names.
    pub named: Option<u8>,
}

impl Template {
    pub(crate) fn at(index: u16) -> &'static Self {
        &TEMPLATES[usize::from(index)]
    }

    pub(crate) fn pieces(&self) -> &'static [Piece] {
        self.pieces.of(PIECES)
    }

    pub(crate) fn conditions(&self) -> &'static [Condition] {
        self.conditions.of(CONDITIONS)
    }
}

/// An operand in the text.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    /// The operands from this index on, written as a type. A register's own class may be another.
    Operand {
        at: u8,
        written: Type,
        own: Type,
        is_starred: bool,
    },
    Register(Reg),
    Number(u8),
    /// Text that is only printed.
    Text(Span),
}

/// A comparison of the operand at an index.
pub(crate) struct Condition {
    pub at: u8,
    pub value: Value,
    pub is_equal: bool,
}

#[derive(Clone, Copy)]
pub(crate) enum Value {
    Register(Reg),
    Number(u8),
    Operand(u8),
}

impl Condition {
    /// What it compares with.
    pub(crate) fn wanted(&self, operands: &[Operand]) -> Option<Operand> {
        match self.value {
            Value::Register(register) => Some(register.into()),
            Value::Number(number) => Some(Operand::Imm(number.into())),
            Value::Operand(index) => operands.get(usize::from(index)).copied(),
        }
    }

    pub(crate) fn holds(&self, operands: &[Operand]) -> bool {
        (operands.get(usize::from(self.at)).copied() == self.wanted(operands)) == self.is_equal
    }
}
