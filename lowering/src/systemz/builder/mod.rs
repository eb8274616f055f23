//! SystemZ's conveniences: what takes several instructions, or a choice between them.
//!
//! They use `r0` and `r1` as scratch registers, as the linker's own stubs do.

mod addresses;
mod conditions;
mod frame;
mod immediates;
mod memory;

use mclower_emit::Opcode;
use mclower_emit::error;
use mclower_emit::isa::typed::OwnEncoder;
use mclower_emit::systemz::isa::reg::{A0, A1, R0D, R0L, R1D, R2D, R12D};
use mclower_emit::systemz::isa::{GR64, op};

pub(super) use self::addresses::{load_address, load_tls_offset};
pub use self::conditions::Cond;
pub use self::frame::Frame;
pub use self::memory::{Memory, Transfer};
use super::pseudo::Pseudo;
use crate::builder::sealed::{BackendRef, Sealed};
use crate::builder::{Callee, FunctionBuilder, InstructionSet};
use crate::ir::{Address, Block, Global, JumpTableKind, Operand};

/// The 64-bit z/Architecture instruction set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SystemZ {}

impl InstructionSet for SystemZ {}

impl Sealed for SystemZ {
    type State = ();

    #[inline]
    fn backend() -> BackendRef {
        BackendRef(&super::BACKEND)
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(builder: &mut FunctionBuilder<Self>, opcode: Opcode, encoder: OwnEncoder, given: &[Operand]) {
        builder.add_packed::<mclower_emit::systemz::isa::Tables>(opcode, encoder, given);
    }
}

impl FunctionBuilder<SystemZ> {
    /// Puts the address of a global, block or constant into `dest`, through the GOT where the symbol needs that. So
    /// does one that may be odd: give data an alignment of 2 or more. An offset is added as by
    /// [`add_immediate`](Self::add_immediate).
    pub fn load_address(&mut self, dest: GR64, address: impl Into<Address>) {
        let address = address.into();
        self.push(Pseudo::LOAD_ADDRESS, 1, &[dest.reg().into(), address.with_offset(0).into()]);
        self.add_immediate(dest, dest, address.offset());
    }

    /// Puts the address of this thread's copy of `variable` into `r2`. It may change all that a call changes, and also
    /// `r12`, which the frame must therefore save.
    pub fn load_thread_local_address(&mut self, variable: Global) {
        self.note_call();
        if self.plan.as_ref().is_some_and(|plan| !plan.restores::<SystemZ>(R12D.reg())) {
            self.fail(error::invalid("the address of a thread-local variable needs a frame that saves r12"));
        }
        self.push(Pseudo::LOAD_TLS_OFFSET, 0, &[variable.into()]);
        // The thread pointer lies in two access registers, a half in each.
        self.ins(op::EAR, (R0L, A0));
        self.ins(op::SLLG, (R0D, R0D, None, 32));
        self.ins(op::EAR, (R0L, A1));
        self.ins(op::AGR, (R2D, R0D));
    }

    /// Calls a function: a global or an [`Address`], in this module or outside it, or any other [`Callee`].
    pub fn call(&mut self, callee: impl Into<Callee>) {
        self.note_call();
        match self.reachable(callee.into(), R1D, Self::load_immediate).0 {
            register @ Operand::Reg(_) => self.push(Pseudo::CallBASR, 0, &[register]),
            symbol => self.push(Pseudo::CallBRASL, 0, &[symbol]),
        }
    }

    /// Goes to `target`.
    pub fn jump(&mut self, target: Block) {
        self.ins(op::J, (target,));
    }

    /// Goes to `target` if `condition` holds.
    pub fn jump_if(&mut self, condition: Cond, target: Block) {
        self.ins(op::BRCAsm, (condition as u8, target));
    }

    /// Goes to `targets[index]` through a jump table, or to `default` if `index` is past the end as an unsigned number.
    /// It changes the condition code.
    pub fn switch(&mut self, index: GR64, targets: &[Block], default: Block) {
        if targets.is_empty() {
            return self.jump(default);
        }
        self.ins(op::CLGFI, (index, targets.len()));
        self.ins(op::JAsmHE, (default,));
        self.attributes_mut().jump_table_kind = JumpTableKind::LabelDifference32;
        let table = self.jump_table(targets.iter().copied());
        self.ins(op::SLLG, (R1D, index, None, 2));
        self.load_address(R0D, table);
        self.ins(op::AGR, (R1D, R0D));
        self.ins(op::LGF, (R1D, R1D, 0, None));
        self.ins(op::AGR, (R1D, R0D));
        self.ins(op::BR, (R1D,));
    }
}
