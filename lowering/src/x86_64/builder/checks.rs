//! The builder's calls for KCFI, indirect branch tracking and XRay's events.

use mclower_emit::x86_64::isa::reg::{RDI, RDX, RSI};
use mclower_emit::x86_64::isa::{GR64, op};

use super::Builder;
use crate::ir::Operand;
use crate::pseudo::Generic;
use crate::x86_64::pseudo::Pseudo;

impl Builder {
    /// Traps unless the function at `callee` has this [`kcfi_type`](crate::ir::FunctionAttributes::kcfi_type). It
    /// changes the flags and `r10`, or `r11` if that is the callee.
    pub fn check_callee_type(&mut self, callee: GR64, kcfi_type: u32) {
        self.push(Pseudo::KCFI_CHECK, 0, &[callee.reg().into(), Operand::Imm(kcfi_type.into())]);
    }

    /// Adds `endbr64`: an indirect call may land here. Once every such place is marked, set the module's
    /// [`marks_branch_targets`](crate::ir::ModuleAttributes::marks_branch_targets).
    pub fn call_target(&mut self) {
        self.ins(op::ENDBR64, ());
    }

    /// Adds `endbr64`: an indirect jump, such as that of a [`switch`](Self::switch), may land here.
    pub fn jump_target(&mut self) {
        self.call_target();
    }

    /// Adds a sled with which XRay can log the `rsi` bytes at `rdi`.
    pub fn xray_custom_event(&mut self) {
        self.note_call();
        self.push(Generic::PATCHABLE_EVENT_CALL, 0, &[RDI, RSI].map(|register| register.reg().into()));
    }

    /// Adds a sled with which XRay can log an event of the type `rdi`, with the `rdx` bytes at `rsi`.
    pub fn xray_typed_event(&mut self) {
        self.note_call();
        self.push(Generic::PATCHABLE_TYPED_EVENT_CALL, 0, &[RDI, RSI, RDX].map(|register| register.reg().into()));
    }
}
