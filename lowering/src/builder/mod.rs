//! The typed way to write a function. Each target adds its own conveniences to [`FunctionBuilder`].

mod append;
mod arguments;
mod exceptions;
pub(crate) mod frame;
mod hooks;
mod inline;
mod memory;
mod sites;
mod source;

use alloc::vec::Vec;

use mclower_emit::error::Error;
use mclower_emit::isa::typed::Op;
use mclower_emit::unwind::Cfi;
use mclower_emit::{Align, ObjectFormat, Opcode, Result};

pub use self::arguments::{Argument, Arguments};
pub use self::exceptions::Clause;
use self::frame::Plan;
pub use self::frame::{Frame, Saved};
pub use self::inline::AsmOperand;
pub use self::memory::Memory;
pub use self::sites::{Callee, Live, Patchpoint, StackMap, Statepoint};
use crate::Target;
use crate::ir::{
    Address, Block, Constant, Data, FunctionAttributes, InstrFlags, JumpTable, MachineFunction, Operand, Referent,
};
use crate::pseudo::Generic;
use crate::target::Backend;

pub(crate) mod sealed {
    use mclower_emit::isa::typed::OwnEncoder;

    use super::{Align, Block, FunctionBuilder, InstructionSet, Opcode, Operand, Target};
    use crate::ir::TargetFlags;

    /// Users cannot name it, and so cannot implement a trait that has a constant of it.
    pub struct Seal;

    /// A target's [`Backend`](super::Backend), out of users' sight.
    pub struct BackendRef(pub(crate) &'static super::Backend);

    /// A target's part of the builder. One that places code of its own among the frontend's overrides the defaults.
    pub trait Sealed: Sized {
        /// What it remembers of the function so far.
        type State: Default + Send + Sync;

        /// What the symbol that a patchpoint calls is marked with.
        const PATCHPOINT_CALLEE: TargetFlags = TargetFlags::NONE;

        fn backend() -> BackendRef;

        /// Adds a real instruction, from the operands that its typed constant lists.
        fn add(builder: &mut FunctionBuilder<Self>, opcode: Opcode, _: OwnEncoder, given: &[Operand])
        where
            Self: InstructionSet,
        {
            builder.push_untied(opcode, given);
        }

        /// Comes before every instruction and pseudo-instruction.
        #[inline]
        fn before_instruction(_: &mut FunctionBuilder<Self>, _: Opcode, _: &[Operand])
        where
            Self: InstructionSet,
        {
        }

        /// Comes before a label is placed.
        #[inline]
        fn before_label(_: &mut FunctionBuilder<Self>, _: Block, _: Align)
        where
            Self: InstructionSet,
        {
        }

        /// Comes after the last instruction.
        fn finish(_: &mut FunctionBuilder<Self>)
        where
            Self: InstructionSet,
        {
        }

        /// The state of an empty function.
        fn start(_: &Target) -> Self::State {
            Self::State::default()
        }
    }
}

/// An instruction set that a [`FunctionBuilder`] can write.
pub trait InstructionSet: sealed::Sealed {}

/// Writes one function, instruction by instruction.
///
/// No call fails. The first fault is kept, and [`finish`](Self::finish) gives it back; ranges and register classes are
/// checked when the module is verified or emitted. A builder does not borrow its module, so several may be at work at
/// once, on any threads.
pub struct FunctionBuilder<Set: InstructionSet> {
    pub(crate) function: MachineFunction,
    pub(crate) format: ObjectFormat,
    /// The frame, from the prologue on.
    pub(crate) plan: Option<Plan>,
    /// Whether the frontend has promised to make no call.
    is_leaf: bool,
    /// The flags of the instructions that are being added.
    pub(crate) flags: InstrFlags,
    /// Whether exits get XRay sleds.
    pub(crate) has_sleds: bool,
    tries: exceptions::Tries,
    fault: Option<Error>,
    pub(crate) state: Set::State,
}

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// An empty function with an unwind table entry.
    pub fn new(target: &Target) -> Self {
        let fault = target.check_same_architecture(Set::backend().0).err();
        let mut function = MachineFunction::new(target);
        function.make_first_room();
        let mut builder = Self {
            function,
            format: target.format(),
            plan: None,
            is_leaf: false,
            state: Set::start(target),
            flags: InstrFlags::NONE,
            has_sleds: false,
            tries: Default::default(),
            fault,
        };
        builder.function.attributes_mut().unwind_table = true;
        builder.here();
        builder
    }

    /// Changes what holds for the function as a whole.
    pub fn attributes_mut(&mut self) -> &mut FunctionAttributes {
        self.function.attributes_mut()
    }

    /// Adds an instruction. A register that it both reads and writes is given once.
    // Always inlined it would take a quarter less time, but a function of some hundred calls would compile for minutes.
    #[inline]
    pub fn ins<Signature>(&mut self, op: Op<Signature>, operands: impl Arguments<Signature>) {
        match operands.into_operands() {
            Ok(operands) => Set::add(self, op.opcode(), op.encoder(), operands.as_ref()),
            Err(error) => self.refuse(op.opcode(), error),
        }
    }

    /// A label with no place yet. Branches may use it before [`bind`](Self::bind) gives it one.
    #[inline]
    pub fn label(&mut self) -> Block {
        self.function.add_block()
    }

    /// Places `label` before the next instruction.
    #[inline]
    pub fn bind(&mut self, label: Block) {
        self.bind_aligned(label, Align::BYTE);
    }

    /// Pads with nops up to a boundary, and places `label` there.
    pub fn bind_aligned(&mut self, label: Block, align: Align) {
        Set::before_label(self, label, align);
        let placed = self.function.place_block(label, align);
        self.check(placed);
    }

    /// A new label, placed before the next instruction.
    pub fn here(&mut self) -> Block {
        let label = self.label();
        self.bind(label);
        label
    }

    /// Adds an entry to the constant pool, with the natural alignment of its size.
    pub fn constant(&mut self, data: impl Into<Data>) -> Constant {
        const MOST_USEFUL: Align = Align::of(64);
        let data = data.into();
        let align = Align::of(data.size()).min(MOST_USEFUL);
        self.function.add_constant(data, align)
    }

    /// The address of a symbol that the module need not declare, such as a function of the C library.
    pub fn external(&mut self, name: &str) -> Address {
        Address::new(Referent::External(self.function.add_text(name)))
    }

    /// Adds a step of call frame information, for a prologue or epilogue that is written by hand.
    pub fn cfi(&mut self, step: Cfi) {
        let step = self.function.add_cfi(step);
        self.push(Generic::CFI_INSTRUCTION, 0, &[Operand::Cfi(step)]);
    }

    /// The function, to be given to [`MachineModule::define`](crate::ir::MachineModule::define).
    pub fn finish(mut self) -> Result<MachineFunction> {
        self.finish_tries();
        Set::finish(&mut self);
        self.function.release_room();
        self.fault.map_or(Ok(self.function), Err)
    }

    pub(crate) fn jump_table(&mut self, targets: impl IntoIterator<Item = Block>) -> JumpTable {
        self.function.add_jump_table(Vec::from_iter(targets))
    }

    #[inline]
    pub(crate) fn check(&mut self, result: Result<()>) {
        if let Err(error) = result {
            self.fail(error);
        }
    }

    #[cold]
    pub(crate) fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }
}

impl<Set: InstructionSet> core::fmt::Debug for FunctionBuilder<Set> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("FunctionBuilder")
            .field("function", &self.function)
            .field("fault", &self.fault)
            .finish_non_exhaustive()
    }
}
