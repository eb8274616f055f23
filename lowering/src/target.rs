//! What a module is for: a triple, and the backend that answers to it.

use mclower_emit::{Opcode, Reg, Result, Triple};

use crate::ir::TargetFlags;

#[derive(Debug)]
pub(crate) struct Backend;

/// An architecture, an operating system and so an object format.
#[derive(Clone, Debug)]
pub struct Target {
    triple: Triple,
}

#[expect(unused_variables, reason = "the tables are not connected yet")]
impl Target {
    /// The target of a triple such as `aarch64-linux-gnu`.
    pub fn new(triple: &str) -> Result<Self> {
        Ok(Self { triple: Triple::new(triple) })
    }

    /// The triple as it was given.
    pub fn triple(&self) -> &str {
        self.triple.as_str()
    }

    /// LLVM's data layout for the triple.
    pub fn data_layout(&self) -> &'static str {
        "e-m:e-p270:32:32-p271:32:32-p272:64:64-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32"
    }

    /// The instruction or pseudo-instruction that LLVM calls `name`.
    pub fn opcode(&self, name: &str) -> Result<Opcode> {
        Ok(Opcode(0))
    }

    /// LLVM's name for an opcode.
    pub fn opcode_name(&self, opcode: Opcode) -> Option<&'static str> {
        None
    }

    /// The register that MIR writes as `$name`.
    pub fn register(&self, name: &str) -> Option<Reg> {
        None
    }

    /// MIR's name for a register, without the `$`.
    pub fn register_name(&self, register: Reg) -> Option<&'static str> {
        None
    }

    /// A register's number in DWARF and in stack maps.
    pub fn dwarf_number(&self, register: Reg) -> Option<u16> {
        None
    }

    /// The register that LLVM prints for a DWARF number.
    pub fn dwarf_register(&self, number: u16) -> Option<Reg> {
        None
    }

    /// The target flag that MIR calls `name`, such as `aarch64-page`.
    pub fn flag(&self, name: &str) -> Option<TargetFlags> {
        None
    }

    /// MIR's names for the flags.
    pub fn flag_names(&self, flags: TargetFlags) -> impl Iterator<Item = &'static str> {
        core::iter::empty()
    }

    pub(crate) fn backend(&self) -> &'static Backend {
        &Backend
    }

    pub(crate) fn check_same_architecture(&self, backend: &Backend) -> Result<()> {
        Ok(())
    }
}
