//! Inline assembly in the builder.

use alloc::vec;

use mclower_emit::Reg;

use super::{FunctionBuilder, InstructionSet};
use crate::ir::{Address, Operand, Referent};
use crate::printer::inline::GroupKind;
use crate::pseudo::Generic;

/// LLVM's flags for assembly that has side effects, and that may load and store.
const ANY_EFFECT: i64 = 1 | 8 | 16;

/// An operand of [`inline_assembly`](FunctionBuilder::inline_assembly). A register converts to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AsmOperand {
    head: i64,
    value: Operand,
}

impl AsmOperand {
    /// A register.
    pub fn register(register: impl Into<Reg>) -> Self {
        Self { head: GroupKind::Register.head(), value: register.into().into() }
    }

    /// A number.
    pub fn immediate(value: i64) -> Self {
        Self { head: GroupKind::Immediate.head(), value: value.into() }
    }

    /// The address of a global or a constant, or a label that the assembly may jump to.
    pub fn address(address: impl Into<Address>) -> Self {
        Self { head: GroupKind::Immediate.head(), value: address.into().into() }
    }

    /// The memory that a register points to.
    pub fn memory(base: impl Into<Reg>) -> Self {
        Self { head: GroupKind::Memory.head(), value: base.into().into() }
    }
}

impl<Register: Into<Reg>> From<Register> for AsmOperand {
    fn from(register: Register) -> Self {
        Self::register(register)
    }
}

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Adds assembly text, in which `$0`, `$1` and so on stand for `operands`.
    ///
    /// `${0:w}` writes an operand with a modifier, `${:uid}` is a number that no other piece of the module has, and `$$`
    /// is a dollar sign. The text is read when the module is verified or emitted.
    pub fn inline_assembly(&mut self, text: &str, operands: &[AsmOperand]) {
        let is_label = |operand: &AsmOperand| match operand.value {
            Operand::Address(address) => matches!(address.referent(), Referent::Block(_)),
            _ => false,
        };
        let opcode = if operands.iter().any(is_label) { Generic::INLINEASM_BR } else { Generic::INLINEASM };
        let mut all = vec![self.external(text).into(), ANY_EFFECT.into()];
        all.extend(operands.iter().flat_map(|operand| [operand.head.into(), operand.value]));
        self.push(opcode, 0, &all);
    }
}
