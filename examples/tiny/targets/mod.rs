//! Instruction selection: one file for each target.

/// The methods of [`Machine`] that each target's builder has a convenience for, under the same name.
macro_rules! builder_conveniences {
    () => {
        fn integer(code: &mut Builder, value: i64) {
            code.load_immediate(Self::OPERANDS[0].0, value);
        }

        fn float(code: &mut Builder, value: f64) {
            code.load_float(Self::OPERANDS[0].1, value);
        }

        fn address(code: &mut Builder, global: Global) {
            code.load_address(Self::OPERANDS[0].0, global);
        }

        fn ret(code: &mut Builder) {
            code.ret();
        }

        fn jump(code: &mut Builder, target: Block) {
            code.jump(target);
        }

        fn switch(code: &mut Builder, cases: &[Block], default: Block) {
            code.switch(Self::OPERANDS[0].0, cases, default);
        }
    };
}

/// `load` and `store`, for a target on which a float fills its register.
#[cfg(any(feature = "aarch64", feature = "arm", feature = "systemz"))]
macro_rules! whole_register_moves {
    () => {
        fn load(code: &mut Builder, kind: Kind, (word, float): super::Registers<Self>, from: super::Place<Self>) {
            match kind {
                Kind::Word => code.load(word, from),
                Kind::Float => code.load(float, from),
            }
        }

        fn store(code: &mut Builder, kind: Kind, (word, float): super::Registers<Self>, to: super::Place<Self>) {
            match kind {
                Kind::Word => code.store(word, to),
                Kind::Float => code.store(float, to),
            }
        }
    };
}

#[cfg(feature = "aarch64")]
mod aarch64;
#[cfg(feature = "arm")]
mod arm;
#[cfg(feature = "systemz")]
mod systemz;
#[cfg(feature = "x86_64")]
mod x86_64;

use mclower::builder::{Callee, FunctionBuilder, InstructionSet};
use mclower::ir::{Block, Global, Reg};
use mclower::{MachineModule, Target};

use crate::ir::{Arithmetic, Comparison, Kind, MAX_ARGUMENTS, Slot};
use crate::syntax::Program;
use crate::{Result, generate};

pub type Registers<M> = (<M as Machine>::Word, <M as Machine>::Float);
pub type Place<M> = (<M as Machine>::Word, i64);

/// All that the compiler knows of a target. Calls follow the platform's C convention.
pub trait Machine: InstructionSet + Sized {
    type Word: Copy + Into<Reg>;
    type Float: Copy;

    /// Room for a call to any address.
    const CALL_BYTES: u32;
    /// The registers of the first word and the first float, and so on.
    const ARGUMENTS: [Registers<Self>; MAX_ARGUMENTS];
    /// The accumulators, and the registers of the left operand of an operator.
    const OPERANDS: [Registers<Self>; 2] = [Self::ARGUMENTS[0], Self::ARGUMENTS[1]];

    /// Sets up a frame of this many slots.
    fn enter(code: &mut FunctionBuilder<Self>, slots: u32);

    /// The stack pointer, and the offset of a slot from it.
    fn place(slot: Slot) -> Place<Self>;

    /// Loads the one of the two registers that is of this kind.
    fn load(code: &mut FunctionBuilder<Self>, kind: Kind, registers: Registers<Self>, from: Place<Self>);

    fn store(code: &mut FunctionBuilder<Self>, kind: Kind, registers: Registers<Self>, to: Place<Self>);

    fn integer(code: &mut FunctionBuilder<Self>, value: i64);

    fn float(code: &mut FunctionBuilder<Self>, value: f64);

    fn address(code: &mut FunctionBuilder<Self>, global: Global);

    fn arithmetic(code: &mut FunctionBuilder<Self>, operation: Arithmetic, kind: Kind);

    fn compare(code: &mut FunctionBuilder<Self>, comparison: Comparison, kind: Kind);

    fn convert(code: &mut FunctionBuilder<Self>, to: Kind);

    fn ret(code: &mut FunctionBuilder<Self>);

    fn jump(code: &mut FunctionBuilder<Self>, target: Block);

    /// It keeps the accumulators.
    fn jump_if_zero(code: &mut FunctionBuilder<Self>, target: Block);

    fn switch(code: &mut FunctionBuilder<Self>, cases: &[Block], default: Block);

    /// Loads the address of a function into a register that holds no argument.
    fn callee(code: &mut FunctionBuilder<Self>, address: Slot) -> Callee;
}

pub fn compile(triple: &str, program: &Program, forget_root: Option<&str>) -> Result<MachineModule> {
    let target = Target::new(triple)?;
    match target.architecture() {
        #[cfg(feature = "aarch64")]
        "aarch64" => generate::module::<mclower::aarch64::AArch64>(target, program, forget_root),
        #[cfg(feature = "arm")]
        "arm" => generate::module::<mclower::arm::Arm>(target, program, forget_root),
        #[cfg(feature = "systemz")]
        "s390x" => generate::module::<mclower::systemz::SystemZ>(target, program, forget_root),
        // Windows has another calling convention.
        #[cfg(feature = "x86_64")]
        "x86_64" if target.format() != mclower::ObjectFormat::Coff => {
            generate::module::<mclower::x86_64::X86_64>(target, program, forget_root)
        }
        _ => Err(format!("tiny selects no instructions for {triple}").into()),
    }
}
