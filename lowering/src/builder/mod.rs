//! The typed way to write a function. Each target adds its own conveniences to [`FunctionBuilder`].

mod arguments;
mod exceptions;
pub(crate) mod frame;
mod hooks;
mod inline;
mod memory;
mod sites;
mod source;

use alloc::vec::Vec;

use mclower_emit::error::{Error, Locate};
use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::isa::typed::Op;
use mclower_emit::unwind::Cfi;
use mclower_emit::{Align, ObjectFormat, Opcode, Result};

pub use self::arguments::{Argument, Arguments};
pub use self::exceptions::Clause;
use self::frame::Plan;
pub use self::frame::{Frame, Saved};
pub use self::inline::AsmOperand;
pub use self::memory::Memory;
pub use self::sites::{Access, Callee, Live, PatchPoint, StackMap, StatePoint};
use crate::Target;
use crate::ir::{
    Address, Block, Constant, Data, FunctionAttributes, InstrFlags, JumpTable, MachineFunction, Operand, Referent,
};
use crate::pseudo::Generic;
use crate::target::Backend;

pub(crate) mod sealed {
    use super::{Align, Block, FunctionBuilder, InstructionSet, Opcode, Operand, Target};
    use crate::ir::TargetFlags;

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
        #[inline(always)]
        fn add(builder: &mut FunctionBuilder<Self>, opcode: Opcode, given: &[Operand])
        where
            Self: InstructionSet,
        {
            match Self::backend().0.architecture.isa.def_count_if_untied(opcode, given.len()) {
                Some(results) => builder.push(opcode, results, given),
                None => builder.push_untied(opcode, given),
            }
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
        // A small function would otherwise spend more time growing these than filling them.
        function.reserve(32, 96);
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
    #[inline]
    pub fn ins<Signature>(&mut self, op: Op<Signature>, operands: impl Arguments<Signature>) {
        match operands.into_operands() {
            Ok(operands) => Set::add(self, op.opcode(), operands.as_ref()),
            Err(error) => {
                self.fail(error.in_instruction(Set::backend().0.opcode_name(op.opcode()).unwrap_or_default()))
            }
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

    /// Adds a real instruction whose tied operands are given once.
    #[inline(never)]
    pub(crate) fn push_untied(&mut self, opcode: Opcode, untied: &[Operand]) {
        let isa = Set::backend().0.architecture.isa;
        let (indices, results) = (isa.untied_indices(opcode), isa.def_count(opcode) as u8);
        if indices.len() == untied.len() {
            return self.push(opcode, results, untied);
        }
        let operands: smallvec::SmallVec<[Operand; 2 * MAX_OPERANDS]> =
            indices.filter_map(|index| untied.get(index).copied()).collect();
        self.push(opcode, results, &operands);
    }

    #[inline(always)]
    pub(crate) fn push(&mut self, opcode: impl Into<Opcode>, results: u8, operands: &[Operand]) {
        let opcode = opcode.into();
        Set::before_instruction(self, opcode, operands);
        if !self.function.push_in_place(opcode, results, operands, self.flags) {
            self.push_slowly(opcode, results, operands);
        }
    }

    #[inline(never)]
    fn push_slowly(&mut self, opcode: Opcode, results: u8, operands: &[Operand]) {
        self.function.keep_room();
        let pushed = self.function.push(opcode, results, operands, self.flags);
        self.check(pushed);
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
