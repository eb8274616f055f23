//! The builder's calls for a managed runtime: stack maps, patchpoints, statepoints and accesses that may fault.
//!
//! The first three give a value that takes the details, and that adds its instruction at the end of the statement.

use alloc::vec::Vec;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexSet;
use mclower_emit::maps::read::FaultKind;
use mclower_emit::{Reg, error};

use super::{FunctionBuilder, InstructionSet};
use crate::ir::{Address, Block, Global, Operand, RegisterSet};
use crate::printer::runtime::views::{self, ANY_REGISTER};
use crate::pseudo::Generic;

/// The id that LLVM gives a statepoint that asks for none.
const DEFAULT_STATEPOINT_ID: u64 = 0xabcd_ef00;
/// LLVM's number for the C calling convention.
const C_CONVENTION: i64 = 0;

/// A value that a stack map records. A register converts to one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Live(views::Live);

impl Live {
    /// The value in a register.
    pub fn register(register: impl Into<Reg>) -> Self {
        Self(views::Live::Register(register.into()))
    }

    /// The eight bytes in memory at `base + offset`, such as a spill slot.
    pub fn slot(base: impl Into<Reg>, offset: i32) -> Self {
        Self::sized_slot(base, offset, 8)
    }

    /// The `size` bytes in memory at `base + offset`.
    pub fn sized_slot(base: impl Into<Reg>, offset: i32, size: u16) -> Self {
        Self(views::Live::Slot { size, base: base.into(), offset })
    }

    /// The address `base + offset` itself, such as that of an object in the frame.
    pub fn address(base: impl Into<Reg>, offset: i32) -> Self {
        Self(views::Live::Address { base: base.into(), offset })
    }

    /// A number that is known now.
    pub fn constant(value: i64) -> Self {
        Self(views::Live::Constant(value))
    }
}

impl<Register: Into<Reg>> From<Register> for Live {
    fn from(register: Register) -> Self {
        Self::register(register)
    }
}

/// What a call, a tail call, a statepoint or a patchpoint goes to. A global or an [`Address`] converts to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Callee(pub(crate) Operand);

impl Callee {
    /// Nothing yet: the site holds only nops.
    pub const NONE: Self = Self(Operand::Imm(0));

    /// The function whose address is in a register.
    pub fn register(register: impl Into<Reg>) -> Self {
        Self(Operand::Reg(register.into()))
    }

    /// The function at a fixed address. The call goes through a scratch register.
    pub fn absolute(address: u64) -> Self {
        Self(Operand::Imm(address.cast_signed()))
    }
}

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// `callee` as a symbol or a register. `load` puts a fixed address into `scratch`.
    #[inline]
    pub(crate) fn reachable<Scratch: Copy + Into<Reg>>(
        &mut self,
        callee: Callee,
        scratch: Scratch,
        load: impl FnOnce(&mut Self, Scratch, i64),
    ) -> Callee {
        let Operand::Imm(address) = callee.0 else { return callee };
        if callee == Callee::NONE {
            self.fail(error::invalid("only a patchpoint or a statepoint can have no callee"));
        }
        load(self, scratch, address);
        Callee::register(scratch)
    }
}

impl From<Global> for Callee {
    #[inline]
    fn from(function: Global) -> Self {
        Self(function.into())
    }
}

impl From<Address> for Callee {
    #[inline]
    fn from(function: Address) -> Self {
        Self(function.into())
    }
}

fn collect(values: impl IntoIterator<Item = impl Into<Live>>) -> impl Iterator<Item = Live> {
    values.into_iter().map(Into::into)
}

fn encode(operands: &mut Vec<Operand>, values: impl IntoIterator<Item = Live>) {
    values.into_iter().for_each(|value| value.0.encode(operands));
}

fn encode_counted(operands: &mut Vec<Operand>, values: impl ExactSizeIterator<Item = Live>) {
    encode(operands, [Live::constant(values.len() as i64)].into_iter().chain(values));
}

impl<Set: InstructionSet> FunctionBuilder<Set> {
    /// Records where values are at this place, and adds no code of its own.
    pub fn stack_map(&mut self, id: u64) -> StackMap<'_, Set> {
        StackMap { builder: self, id, shadow: 0, values: Vec::new() }
    }

    /// Reserves `bytes` of code for the runtime to rewrite, and records where values are at its start.
    pub fn patchpoint(&mut self, id: u64, bytes: u32) -> Patchpoint<'_, Set> {
        Patchpoint { builder: self, id, bytes, callee: Callee::NONE, values: Vec::new(), live_out: Vec::new() }
    }

    /// Calls a function during which the collector may move objects, and records the pointers at the return address.
    /// The arguments must already be in place.
    pub fn statepoint(&mut self, callee: impl Into<Callee>) -> Statepoint<'_, Set> {
        self.note_call();
        let (deopt, pointers, pairs, allocas) = Default::default();
        let (id, callee) = (DEFAULT_STATEPOINT_ID, callee.into());
        Statepoint { builder: self, id, patch_bytes: 0, callee, deopt, pointers, pairs, allocas }
    }

    /// Lists the last instruction that `write` adds in the fault map, so that the runtime can go on at `handler` if it
    /// faults.
    pub fn faulting(&mut self, kind: FaultKind, handler: Block, write: impl FnOnce(&mut Self)) {
        let before = self.function.instrs().len();
        write(self);
        let added = self.function.instrs().len() > before;
        let Some((opcode, results, mut operands)) =
            added.then(|| self.function.pop()).flatten().filter(|last| !last.0.is_pseudo())
        else {
            return self.fail(error::invalid("what may fault must end with a load or store"));
        };
        let result = if results > 0 && !operands.is_empty() { operands.remove(0) } else { Reg::NONE.into() };
        operands.splice(..0, [result, Operand::Imm(kind as i64), handler.into(), Operand::Imm(opcode.0.into())]);
        self.push(Generic::FAULTING_OP, 1, &operands);
    }
}

/// The details of a [`stack_map`](FunctionBuilder::stack_map).
pub struct StackMap<'b, Set: InstructionSet> {
    builder: &'b mut FunctionBuilder<Set>,
    id: u64,
    shadow: u32,
    values: Vec<Live>,
}

impl<Set: InstructionSet> StackMap<'_, Set> {
    /// Records these values, after any given before.
    pub fn live(&mut self, values: impl IntoIterator<Item = impl Into<Live>>) -> &mut Self {
        self.values.extend(collect(values));
        self
    }

    /// Makes sure that the runtime may overwrite this many bytes here. Nops are added only if a call or a label comes
    /// sooner.
    pub fn shadow(&mut self, bytes: u32) -> &mut Self {
        self.shadow = bytes;
        self
    }
}

impl<Set: InstructionSet> Drop for StackMap<'_, Set> {
    fn drop(&mut self) {
        let mut operands = Vec::from([self.id.cast_signed(), self.shadow.into()].map(Operand::Imm));
        encode(&mut operands, self.values.drain(..));
        self.builder.push(Generic::STACKMAP, 0, &operands);
    }
}

/// The details of a [`patchpoint`](FunctionBuilder::patchpoint).
pub struct Patchpoint<'b, Set: InstructionSet> {
    builder: &'b mut FunctionBuilder<Set>,
    id: u64,
    bytes: u32,
    callee: Callee,
    values: Vec<Live>,
    live_out: Vec<Reg>,
}

impl<Set: InstructionSet> Patchpoint<'_, Set> {
    /// Starts the reserved code with a call. The rest of it is nops.
    pub fn call(&mut self, callee: impl Into<Callee>) -> &mut Self {
        self.callee = callee.into();
        self
    }

    /// Records these values, after any given before. For code that takes its arguments in any registers, give the
    /// result first and then the arguments, as LLVM does for `anyregcc`.
    pub fn live(&mut self, values: impl IntoIterator<Item = impl Into<Live>>) -> &mut Self {
        self.values.extend(collect(values));
        self
    }

    /// Records that the patched code must preserve these registers.
    pub fn live_out(&mut self, registers: impl IntoIterator<Item = impl Into<Reg>>) -> &mut Self {
        self.live_out.extend(registers.into_iter().map(Into::into));
        self
    }
}

impl<Set: InstructionSet> Drop for Patchpoint<'_, Set> {
    fn drop(&mut self) {
        let [id, bytes, no_arguments, convention] =
            [self.id.cast_signed(), self.bytes.into(), 0, ANY_REGISTER].map(Operand::Imm);
        let callee = match self.callee.0 {
            Operand::Address(symbol) => symbol.with_flags(symbol.flags() | Set::PATCHPOINT_CALLEE).into(),
            other => other,
        };
        let mut operands = Vec::from([id, bytes, callee, no_arguments, convention]);
        encode(&mut operands, self.values.drain(..));
        if !self.live_out.is_empty() {
            let registers = RegisterSet::Listed(core::mem::take(&mut self.live_out));
            operands.push(Operand::LiveOut(self.builder.function.add_register_set(registers)));
        }
        self.builder.push(Generic::PATCHPOINT, 0, &operands);
    }
}

/// The details of a [`statepoint`](FunctionBuilder::statepoint).
pub struct Statepoint<'b, Set: InstructionSet> {
    builder: &'b mut FunctionBuilder<Set>,
    id: u64,
    patch_bytes: u32,
    callee: Callee,
    deopt: Vec<Live>,
    pointers: IndexSet<Live, DefaultHashBuilder>,
    pairs: Vec<[usize; 2]>,
    allocas: Vec<Live>,
}

impl<Set: InstructionSet> Statepoint<'_, Set> {
    /// Sets the number that the record carries.
    pub fn id(&mut self, id: u64) -> &mut Self {
        self.id = id;
        self
    }

    /// Records pointers to the starts of objects. Each must be in a slot, or in a register that the callee preserves.
    pub fn roots(&mut self, pointers: impl IntoIterator<Item = impl Into<Live>>) -> &mut Self {
        collect(pointers).fold(self, |this, root| this.derived(root, root))
    }

    /// Records a pointer into or near an object, with the pointer to that object's start.
    pub fn derived(&mut self, base: impl Into<Live>, derived: impl Into<Live>) -> &mut Self {
        let pair = [base.into(), derived.into()].map(|pointer| self.pointers.insert_full(pointer).0);
        self.pairs.push(pair);
        self
    }

    /// Records the values from which the runtime can rebuild the frame for an interpreter.
    pub fn deopt(&mut self, values: impl IntoIterator<Item = impl Into<Live>>) -> &mut Self {
        self.deopt.extend(collect(values));
        self
    }

    /// Records a place in the frame, at `base + offset`, that holds pointers for the whole life of the function.
    pub fn alloca(&mut self, base: impl Into<Reg>, offset: i32) -> &mut Self {
        self.allocas.push(Live::address(base, offset));
        self
    }

    /// Puts this many bytes of nops in place of the call, for the runtime to fill. The record lies at their end.
    pub fn patch_bytes(&mut self, bytes: u32) -> &mut Self {
        self.patch_bytes = bytes;
        self
    }
}

impl<Set: InstructionSet> Drop for Statepoint<'_, Set> {
    fn drop(&mut self) {
        let [id, patch_bytes, no_arguments] = [self.id.cast_signed(), self.patch_bytes.into(), 0].map(Operand::Imm);
        let mut operands = Vec::from([id, patch_bytes, no_arguments, self.callee.0]);
        let no_flags = 0;
        encode(&mut operands, [C_CONVENTION, no_flags].map(Live::constant));
        encode_counted(&mut operands, self.deopt.drain(..));
        encode_counted(&mut operands, self.pointers.drain(..));
        encode_counted(&mut operands, self.allocas.drain(..));
        encode(&mut operands, [Live::constant(self.pairs.len() as i64)]);
        operands.extend(self.pairs.iter().flatten().map(|&index| Operand::Imm(index as i64)));
        self.builder.push(Generic::STATEPOINT, 0, &operands);
    }
}

impl<Set: InstructionSet> core::fmt::Debug for StackMap<'_, Set> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("StackMap").field("id", &self.id).finish_non_exhaustive()
    }
}

impl<Set: InstructionSet> core::fmt::Debug for Patchpoint<'_, Set> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Patchpoint").field("id", &self.id).finish_non_exhaustive()
    }
}

impl<Set: InstructionSet> core::fmt::Debug for Statepoint<'_, Set> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Statepoint").field("id", &self.id).finish_non_exhaustive()
    }
}
