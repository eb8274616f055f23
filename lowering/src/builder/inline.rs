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
    kind: GroupKind,
    value: Operand,
    /// The other parts of an address of five.
    rest: Option<[Operand; 4]>,
}

impl AsmOperand {
    /// A register.
    pub fn register(register: impl Into<Reg>) -> Self {
        Self { kind: GroupKind::Register, value: register.into().into(), rest: None }
    }

    /// A number.
    pub fn immediate(value: i64) -> Self {
        Self { kind: GroupKind::Immediate, value: value.into(), rest: None }
    }

    /// The address of a global or a constant, or a label that the assembly may jump to.
    pub fn address(address: impl Into<Address>) -> Self {
        Self { kind: GroupKind::Immediate, value: address.into().into(), rest: None }
    }

    /// The memory that a register points to.
    pub fn memory(base: impl Into<Reg>) -> Self {
        Self { kind: GroupKind::Memory, value: base.into().into(), rest: None }
    }

    pub(crate) fn address_of_five([value, rest @ ..]: [Operand; 5]) -> Self {
        Self { kind: GroupKind::Memory, value, rest: Some(rest) }
    }

    fn group(&self) -> impl Iterator<Item = Operand> {
        let rest = self.rest.iter().flatten().copied();
        [self.kind.head(1 + rest.clone().count() as i64).into(), self.value].into_iter().chain(rest)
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
        all.extend(operands.iter().flat_map(AsmOperand::group));
        self.push(opcode, 0, &all);
    }
}
