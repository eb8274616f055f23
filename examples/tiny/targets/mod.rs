//! Instruction selection: one file for each target.

#[cfg(feature = "aarch64")]
mod aarch64;

use mclower::builder::{Callee, FunctionBuilder, InstructionSet, Live};
use mclower::ir::Block;
use mclower::{MachineModule, Target};

use crate::ir::{Op, Slot};
use crate::syntax::Program;
use crate::{Result, generate};

/// All that the compiler knows of a target. Calls follow the platform's C convention.
pub trait Machine: InstructionSet + Sized {
    /// Room for a call to any address.
    const CALL_BYTES: u32;

    /// Sets up a frame of this many slots, and stores the arguments in it.
    fn enter(code: &mut FunctionBuilder<Self>, slots: u32, parameters: &[Slot]);

    /// A slot as a stack map describes it: at an offset from the stack pointer.
    fn location(slot: Slot) -> Live;

    fn select(code: &mut FunctionBuilder<Self>, op: Op);

    fn jump(code: &mut FunctionBuilder<Self>, target: Block);

    /// It keeps the accumulators.
    fn jump_if_zero(code: &mut FunctionBuilder<Self>, target: Block);

    fn switch(code: &mut FunctionBuilder<Self>, cases: &[Block], default: Block);

    /// Loads the arguments of a call.
    fn pass(code: &mut FunctionBuilder<Self>, arguments: &[Slot]);

    /// Loads the address of a function into a register that holds no argument.
    fn callee(code: &mut FunctionBuilder<Self>, address: Slot) -> Callee;
}

pub fn compile(triple: &str, program: &Program, forget_root: Option<&str>) -> Result<MachineModule> {
    let target = Target::new(triple)?;
    let generate = match target.architecture() {
        #[cfg(feature = "aarch64")]
        "aarch64" => generate::module::<mclower::aarch64::AArch64>,
        _ => return Err(format!("tiny selects no instructions for {triple}").into()),
    };
    generate(target, program, forget_root)
}
