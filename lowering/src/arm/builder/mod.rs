//! The conveniences of Thumb-2 and A32, and all that the builder places among the frontend's instructions.
//!
//! Everything happens as the code arrives, in time linear in it. The builder keeps a bound on the offset of each
//! instruction, which counts every branch in its longest form. So no distance ever grows, and what is in reach by the
//! bounds is in reach in the object. The scratch register is `ip`, as in the linker's own stubs.

mod addresses;
mod branches;
mod conditions;
mod frame;
mod immediates;
mod memory;
mod pools;

use mclower_emit::arm::isa::reg::{PC, R12};
use mclower_emit::arm::isa::{Cond, GPR, ISA, feature, is_thumb, op};
use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::isa::{Feature, Features};
use mclower_emit::{Align, Opcode, error};

pub(super) use self::addresses::{anchor, load_address_halves, pooled_address};
pub(super) use self::branches::far_branch;
pub use self::frame::Frame;
pub use self::memory::{Memory, Transfer};
pub(super) use self::pools::pooled_number;
use crate::Target;
use crate::builder::sealed::{BackendRef, Sealed};
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{Block, Operand};
use crate::pseudo::Generic;

/// The scratch register.
const IP: GPR = R12;
/// The size of the longest instruction, and of an entry of a jump table.
const WORD: u64 = 4;
/// No pseudo-instruction takes more, apart from the nops that it asks for.
const MOST_EXPANDED: u64 = 32;
/// Inline assembly is read only later, so it counts as more than any literal load or conditional branch spans.
const UNKNOWN_SIZE: u64 = 1 << 21;

/// The instruction sets of 32-bit ARM. The triple and the function's features choose Thumb-2 or A32.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arm {}

type Builder = FunctionBuilder<Arm>;

mod sealed {
    use super::*;

    #[derive(Default)]
    pub struct State {
        pub(super) target: Option<Target>,
        /// Those of the function, from its first instruction on.
        pub(super) features: Option<Features>,
        /// The code so far is no longer than this.
        pub(super) offset: u64,
        pub(super) predication: conditions::Predication,
        pub(super) pool: pools::Pool,
        pub(super) branches: branches::Branches,
    }
}

impl InstructionSet for Arm {}

impl Sealed for Arm {
    type State = sealed::State;

    #[inline]
    fn backend() -> BackendRef {
        BackendRef(&super::BACKEND)
    }

    fn start(target: &Target) -> Self::State {
        sealed::State { target: Some(target.clone()), ..Default::default() }
    }

    #[inline]
    fn add(builder: &mut Builder, opcode: Opcode, _: OwnEncoder, given: &[Operand]) {
        builder.add(opcode, given, false);
    }

    /// Real instructions have been accounted for by [`Builder::add`].
    #[inline]
    fn before_instruction(builder: &mut Builder, opcode: Opcode, operands: &[Operand]) {
        if opcode.is_pseudo() && !Generic::of(opcode).is_some_and(Generic::is_empty) {
            let size = builder.most_size(opcode, operands);
            builder.before_pseudo(opcode);
            builder.make_room(size);
            builder.state.offset += size;
        }
    }

    fn before_label(builder: &mut Builder, label: Block, align: Align) {
        let padding = align.bytes().saturating_sub(2);
        builder.make_room(padding);
        builder.state.offset += padding;
        builder.state.predication.close();
        builder.note_label(label);
    }

    fn finish(builder: &mut Builder) {
        builder.place_pool();
        builder.choose_branches();
        if builder.state.features.is_some_and(|used| is_thumb(&used) != is_thumb(&builder.current_features())) {
            builder.fail(error::invalid("a function's mode must be chosen before its first instruction"));
        }
    }
}

impl Builder {
    /// Calls a function of either mode: a global or an address, in this module or outside it, or any other [`Callee`].
    pub fn call(&mut self, callee: impl Into<Callee>) {
        self.note_call();
        let Callee(callee) = self.reachable(callee.into(), IP, Self::load_immediate);
        let (thumb, always, conditional) = match callee {
            Operand::Reg(_) => (op::tBLXr.opcode(), op::BLX.opcode(), op::BLX_pred.opcode()),
            // Only the form without a condition can become `blx`; for the other the linker adds a stub.
            _ => (op::tBL.opcode(), op::BL.opcode(), op::BL_pred.opcode()),
        };
        self.add_either((thumb, if self.condition() == Cond::Al { always } else { conditional }), &[callee]);
    }

    fn current_features(&self) -> Features {
        let attributes = self.function.attributes();
        let of = |target: &Target| {
            super::BACKEND.architecture.features(target.parts(), &attributes.cpu, &attributes.features, |_| {})
        };
        self.state.target.as_ref().map(of).unwrap_or_default()
    }

    #[inline]
    fn has(&mut self, feature: Feature) -> bool {
        match &self.state.features {
            Some(features) => features.contains(feature),
            None => self.settle_features().contains(feature),
        }
    }

    #[cold]
    fn settle_features(&mut self) -> Features {
        let features = *self.state.features.insert(self.current_features());
        if is_thumb(&features) && !features.contains(feature::THUMB2) {
            self.fail(error::unsupported("the builder on a processor that has only Thumb-1, such as Cortex-M0"));
        } else if !features.contains(feature::V5T) {
            self.fail(error::unsupported("the builder before ARMv5T; name a version in the triple, or a CPU"));
        }
        features
    }

    #[inline]
    fn is_thumb(&mut self) -> bool {
        self.has(feature::THUMB_MODE)
    }

    /// Whether the processor has `feature`. If not, that is the function's fault.
    fn needs(&mut self, feature: Feature, what: &str) -> bool {
        let has = self.has(feature);
        if !has {
            self.fail(error::invalid(format_args!("the function's CPU and features lack {what}")));
        }
        has
    }

    /// Adds Thumb's instruction or A32's, which have the same operands.
    #[inline]
    fn add_either(&mut self, (thumb, a32): (impl Into<Opcode>, impl Into<Opcode>), given: &[Operand]) {
        let opcode = if self.is_thumb() { thumb.into() } else { a32.into() };
        self.add(opcode, given, false);
    }

    /// Whether `register` is none of `unfit`. If it is, that is the function's fault.
    fn is_none_of(&mut self, name: &'static str, register: GPR, unfit: &[GPR]) -> bool {
        let fits = register != PC && !unfit.contains(&register);
        if !fits {
            let others = core::fmt::from_fn(|f| unfit.iter().try_for_each(|other| write!(f, " and {other:?}")));
            let allowed = format_args!("a register other than pc{others}");
            self.fail(error::operand(name, format_args!("{register:?}"), allowed));
        }
        fits
    }

    /// The most bytes that a pseudo-instruction becomes.
    fn most_size(&self, opcode: Opcode, operands: &[Operand]) -> u64 {
        match (Generic::of(opcode), operands) {
            (Some(Generic::INLINEASM | Generic::INLINEASM_BR), _) => UNKNOWN_SIZE,
            (Some(Generic::STACKMAP | Generic::PATCHPOINT | Generic::STATEPOINT), [_id, Operand::Imm(bytes), ..]) => {
                bytes.unsigned_abs().max(3 * WORD)
            }
            (Some(Generic::PATCHABLE_FUNCTION_ENTER), _) => {
                self.function.attributes().patchable_entry.map_or(MOST_EXPANDED, |nops| WORD * u64::from(nops))
            }
            // The instruction that it wraps has been counted.
            (Some(Generic::FAULTING_OP), _) => 0,
            (Some(_), _) => MOST_EXPANDED,
            (None, _) => 2 * WORD,
        }
    }
}

fn name_of(opcode: Opcode) -> &'static str {
    super::BACKEND.opcode_name(opcode).unwrap_or_default()
}

fn size_of(opcode: Opcode) -> u64 {
    ISA.size(opcode).map_or(WORD, |size| size as u64)
}

fn reg(register: GPR) -> Operand {
    register.reg().into()
}
