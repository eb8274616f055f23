//! Pseudo-instructions: how a set of them is declared, and the set that all targets share.

use mclower_emit::{Error, Opcode, error};

use crate::ir::{Address, CfiId};
use crate::view::views;

/// The names of a run of pseudo-instruction opcodes.
pub(crate) struct PseudoSet {
    pub(crate) first: u16,
    pub(crate) names: &'static [&'static str],
    pub(crate) find: fn(&str) -> Option<Opcode>,
}

impl PseudoSet {
    pub(crate) fn name(&self, opcode: Opcode) -> Option<&'static str> {
        self.names.get(usize::from(opcode.0.checked_sub(self.first)?)).copied()
    }
}

/// The number of a target's first pseudo-instruction.
pub(crate) const FIRST_OF_TARGET: u16 = Opcode::FIRST_PSEUDO + 0x100;

/// Declares an enum of pseudo-instructions under their names in MIR, numbered from `$first`.
macro_rules! pseudos {
    ($(#[$doc:meta])* $set:ident from $first:expr; $($(#[$each:meta])* $name:ident),* $(,)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, clippy::enum_variant_names, reason = "the names are LLVM's")]
        pub(crate) enum $set {
            $($(#[$each])* $name,)*
        }

        impl $set {
            pub(crate) const SET: $crate::pseudo::PseudoSet = $crate::pseudo::PseudoSet {
                first: $first,
                names: &[$(stringify!($name)),*],
                find: |name| match name {
                    $(stringify!($name) => Some(Self::$name.into()),)*
                    _ => None,
                },
            };

            #[inline]
            pub(crate) fn of(opcode: mclower_emit::Opcode) -> Option<Self> {
                [$(Self::$name),*].get(usize::from(opcode.0.wrapping_sub($first))).copied()
            }
        }

        impl From<$set> for mclower_emit::Opcode {
            #[inline]
            fn from(pseudo: $set) -> Self {
                Self($first + pseudo as u16)
            }
        }
    };
}
pub(crate) use pseudos;

/// The error for a pseudo-instruction that is not in the target's set.
pub(crate) fn foreign() -> Error {
    error::invalid("the opcode belongs to another target")
}

/// An array of the opcodes of these names, from the module `op` that is in scope.
macro_rules! opcodes {
    ($($name:ident),*) => { const { [$(op::$name.opcode()),*] } };
}
pub(crate) use opcodes;

pseudos! {
    /// The pseudo-instructions that mean the same on every target.
    Generic from Opcode::FIRST_PSEUDO;
    CFI_INSTRUCTION, EH_LABEL, GC_LABEL, ANNOTATION_LABEL, LOCAL_ESCAPE, RELOC_NONE,
    BUNDLE, KILL, IMPLICIT_DEF, INIT_UNDEF, FAKE_USE, MEMBARRIER, ARITH_FENCE, LIFETIME_START, LIFETIME_END,
    JUMP_TABLE_DEBUG_INFO, DBG_VALUE, DBG_VALUE_LIST, DBG_INSTR_REF, DBG_PHI, DBG_LABEL,
    /// Not LLVM's: the landing pad and the selectors of the calls from here on. With no operands they have none.
    EH_CALL_SITE,
    /// Not LLVM's: the type that the next selector catches. With no operand it catches all.
    EH_TYPE,
    INLINEASM, INLINEASM_BR,
    STACKMAP, PATCHPOINT, STATEPOINT, FAULTING_OP,
    PATCHABLE_FUNCTION_ENTER, PATCHABLE_FUNCTION_EXIT, PATCHABLE_TAIL_CALL,
    PATCHABLE_EVENT_CALL, PATCHABLE_TYPED_EVENT_CALL,
}

impl Generic {
    /// Whether it never becomes any code.
    pub(crate) fn is_empty(self) -> bool {
        (self as u16) < Self::INLINEASM as u16
    }
}

views! {
    /// `CFI_INSTRUCTION`.
    CfiInstruction { step: CfiId }
    /// `EH_LABEL`, `GC_LABEL` and `ANNOTATION_LABEL`.
    LabelDefinition { label: Address }
    /// `LOCAL_ESCAPE`, which publishes the offset of a frame slot as a symbol.
    LocalEscape { label: Address, offset: i64 }
    /// `RELOC_NONE`.
    Dependence { symbol: Address }
    /// An instruction with no operands.
    Bare {}
}
