//! A function: blocks of instructions, and the constants and tables that they refer to.

mod census;
mod draft;
mod room;
mod walk;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use cranelift_entity::PrimaryMap;
use mclower_emit::unwind::Cfi;
use mclower_emit::{Align, Opcode, Reg, Result, error};

use self::census::Census;
pub(crate) use self::draft::{Draft, Drafter, NextDraft, Run, Runs};
pub(crate) use self::walk::Walk;
use super::id::entity_impl;
use super::{
    CfiId, Data, FunctionAttributes, InstrFlags, MachineInstr, Operand, RegisterSetId, SourceLocation, TextId,
};
use crate::Target;

use crate::target::Backend;

/// A basic block, and the label at its start.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Block(u32);
entity_impl!(Block, "%bb.");

/// An entry of a function's constant pool.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Constant(u32);
entity_impl!(Constant, "%const.");

/// A jump table of a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct JumpTable(u32);
entity_impl!(JumpTable, "%jump-table.");

/// The contents of a [`Constant`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PoolConstant {
    /// Its value.
    pub data: Data,
    /// Its alignment.
    pub align: Align,
}

/// The registers of a [`RegMask`](Operand::RegMask) or [`LiveOut`](Operand::LiveOut) operand.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RegisterSet {
    /// What a calling convention preserves, by LLVM's name for it, such as `csr_aarch64_aapcs`.
    Named(String),
    /// These registers.
    Listed(Vec<Reg>),
}

/// A block that has its place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub(crate) block: Block,
    pub(crate) align: Align,
    /// The index of its first instruction.
    start: u32,
}

#[derive(Clone, Copy, Debug)]
struct InstrData {
    opcode: Opcode,
    flags: InstrFlags,
    results: u8,
    /// Where its operands end in the pool. They start where those of the instruction before it end.
    end: u32,
}

/// The code of one function.
///
/// This is the untyped form that MIR text is read into. Frontends use a builder, which fills one in.
#[derive(Clone, Debug)]
pub struct MachineFunction {
    backend: &'static Backend,
    attributes: FunctionAttributes,
    /// The index of each block in the layout, once it is placed.
    blocks: PrimaryMap<Block, Option<u32>>,
    layout: Vec<Placed>,
    instrs: Vec<InstrData>,
    operands: Vec<Operand>,
    constants: PrimaryMap<Constant, PoolConstant>,
    jump_tables: PrimaryMap<JumpTable, Vec<Block>>,
    cfi: PrimaryMap<CfiId, Cfi>,
    texts: PrimaryMap<TextId, Box<str>>,
    register_sets: PrimaryMap<RegisterSetId, RegisterSet>,
    /// Each change of location, with the index of the first instruction that has the new one.
    locations: Vec<(u32, Option<SourceLocation>)>,
    census: Census,
    draft: Draft,
}

/// The most operands, and so the most instructions and blocks, that a function may have.
const MAX_OPERANDS: usize = 1 << 30;

impl MachineFunction {
    /// A function with no blocks.
    pub fn new(target: &Target) -> Self {
        let (attributes, blocks, layout, instrs, operands) = Default::default();
        let (constants, jump_tables, cfi, texts, register_sets) = Default::default();
        let backend = target.backend();
        Self {
            backend,
            attributes,
            blocks,
            layout,
            instrs,
            operands,
            constants,
            jump_tables,
            cfi,
            texts,
            register_sets,
            locations: Vec::new(),
            census: Census::default(),
            draft: Draft::default(),
        }
    }

    /// What holds for the function as a whole.
    pub fn attributes(&self) -> &FunctionAttributes {
        &self.attributes
    }

    /// Changes what holds for the function as a whole.
    pub fn attributes_mut(&mut self) -> &mut FunctionAttributes {
        &mut self.attributes
    }

    /// Makes room for this many more instructions and operands.
    pub fn reserve(&mut self, instructions: usize, operands: usize) {
        self.instrs.reserve(instructions.min(MAX_OPERANDS));
        self.operands.reserve(operands.min(MAX_OPERANDS));
    }

    /// A new block, which has no place yet. Blocks are numbered from 0.
    #[inline]
    pub fn add_block(&mut self) -> Block {
        self.blocks.push(None)
    }

    /// Places `block` after all code so far. The instructions that follow go into it.
    pub fn place_block(&mut self, block: Block, align: Align) -> Result<()> {
        let position = self.blocks.get_mut(block).ok_or_else(|| foreign(block))?;
        if position.is_some() {
            return Err(error::duplicate("label", block));
        }
        *position = Some(self.layout.len() as u32);
        self.layout.push(Placed { block, align, start: self.instrs.len() as u32 });
        self.draft.end_run();
        self.census.padding = self.census.padding.saturating_add(align.bytes() - 1);
        Ok(())
    }

    /// Appends an instruction to the last placed block. The first `results` of its operands are what it writes.
    #[inline]
    pub fn push(&mut self, opcode: Opcode, results: u8, operands: &[Operand], flags: InstrFlags) -> Result<()> {
        if self.layout.is_empty() {
            return Err(error::invalid("an instruction comes before the first block"));
        }
        if !self.is_within_limit(operands.len()) {
            return Err(too_many_operands());
        }
        if opcode.is_pseudo() {
            self.census.count_pseudo(opcode);
        }
        self.operands.extend_from_slice(operands);
        self.instrs.push(InstrData { opcode, flags, results, end: self.operands.len() as u32 });
        Ok(())
    }

    /// Whether it may have one more instruction with so many operands.
    #[inline(always)]
    fn is_within_limit(&self, operands: usize) -> bool {
        (self.operands.len() + operands) | self.instrs.len() < MAX_OPERANDS
    }

    /// Sets the location of the instructions that follow. Those with none go on with the line before them in their block.
    pub fn set_location(&mut self, location: Option<SourceLocation>) {
        let next = self.instrs.len() as u32;
        while self.locations.pop_if(|&mut (start, _)| start >= next).is_some() {}
        if self.locations.last().and_then(|&(_, last)| last) != location {
            self.locations.push((next, location));
        }
    }

    /// The location of each instruction, in order.
    pub fn locations(&self) -> impl ExactSizeIterator<Item = Option<SourceLocation>> {
        let (mut changes, mut current) = (self.locations.iter().peekable(), None);
        (0..self.instrs.len() as u32).map(move |index| {
            current = changes.next_if(|&&(start, _)| start == index).map_or(current, |&(_, location)| location);
            current
        })
    }

    /// Adds an entry to the constant pool.
    pub fn add_constant(&mut self, data: impl Into<Data>, align: Align) -> Constant {
        self.constants.push(PoolConstant { data: data.into(), align })
    }

    /// Adds a jump table.
    pub fn add_jump_table(&mut self, blocks: impl Into<Vec<Block>>) -> JumpTable {
        self.jump_tables.push(blocks.into())
    }

    /// Stores a step of call frame information, for an operand.
    pub fn add_cfi(&mut self, cfi: Cfi) -> CfiId {
        self.cfi.push(cfi)
    }

    /// Stores a string, for an operand.
    pub fn add_text(&mut self, text: &str) -> TextId {
        self.texts.push(text.into())
    }

    /// Stores a set of registers, for an operand.
    pub fn add_register_set(&mut self, registers: RegisterSet) -> RegisterSetId {
        self.register_sets.push(registers)
    }

    /// How many blocks there are, placed or not.
    pub fn block_count(&self) -> usize {
        self.blocks.len()
    }

    /// The placed blocks in order, each with its alignment and its instructions.
    pub fn blocks(&self) -> impl Iterator<Item = (Block, Align, impl Iterator<Item = MachineInstr<'_>>)> {
        let ends = self.layout.iter().skip(1).map(|placed| placed.start).chain([self.instrs.len() as u32]);
        let placed = self.layout.iter().zip(ends);
        placed.map(|(&Placed { block, align, start }, end)| (block, align, self.instrs_in(start..end)))
    }

    /// All instructions in order.
    pub fn instrs(&self) -> impl ExactSizeIterator<Item = MachineInstr<'_>> {
        self.instrs_in(0..self.instrs.len() as u32)
    }

    /// The constant pool.
    pub fn constants(&self) -> impl ExactSizeIterator<Item = (Constant, &PoolConstant)> {
        self.constants.iter()
    }

    pub(crate) fn constant(&self, constant: Constant) -> Result<&PoolConstant> {
        self.constants.get(constant).ok_or_else(|| error::undefined("constant", constant))
    }

    /// The jump tables.
    pub fn jump_tables(&self) -> impl ExactSizeIterator<Item = (JumpTable, &[Block])> {
        self.jump_tables.iter().map(|(table, blocks)| (table, &**blocks))
    }

    /// A stored step of call frame information.
    pub fn cfi(&self, id: CfiId) -> Result<&Cfi> {
        self.cfi.get(id).ok_or_else(|| foreign(id))
    }

    /// A stored string.
    pub fn text(&self, id: TextId) -> Result<&str> {
        self.texts.get(id).map(|text| &**text).ok_or_else(|| foreign(id))
    }

    /// A stored set of registers.
    pub fn register_set(&self, id: RegisterSetId) -> Result<&RegisterSet> {
        self.register_sets.get(id).ok_or_else(|| foreign(id))
    }

    pub(crate) fn backend(&self) -> &'static Backend {
        self.backend
    }

    /// How many blocks come before `block`.
    #[inline]
    pub(crate) fn position(&self, block: Block) -> Result<u32> {
        self.blocks.get(block).copied().flatten().ok_or_else(|| error::undefined("label", block))
    }

    /// Whether `block` starts after `instr`.
    pub(crate) fn is_ahead(&self, block: Block, instr: MachineInstr<'_>) -> Result<bool> {
        Ok(self.layout.get(self.position(block)? as usize).is_some_and(|placed| placed.start > instr.index))
    }

    pub(crate) fn jump_table(&self, table: JumpTable) -> Result<&[Block]> {
        self.jump_tables.get(table).map(Vec::as_slice).ok_or_else(|| error::undefined("jump table", table))
    }

    pub(crate) fn census(&self) -> &Census {
        &self.census
    }

    pub(crate) fn opcodes(&self) -> impl DoubleEndedIterator<Item = Opcode> {
        self.instrs.iter().map(|instr| instr.opcode)
    }

    /// The index of the first instruction of the last block.
    pub(crate) fn last_block_start(&self) -> u32 {
        self.layout.last().map_or(0, |placed| placed.start)
    }

    pub(crate) fn are_all_blocks_placed(&self) -> bool {
        self.layout.len() == self.blocks.len()
    }

    /// The instructions after `instr` in its block.
    pub(crate) fn rest_of_block(&self, instr: MachineInstr<'_>) -> impl Iterator<Item = MachineInstr<'_>> + use<'_> {
        let next_block = self.layout.get(self.layout.partition_point(|placed| placed.start <= instr.index));
        self.instrs_in(instr.index + 1..next_block.map_or(self.instrs.len() as u32, |placed| placed.start))
    }

    /// Takes back the last instruction of the last block: its opcode, its number of results and its operands.
    pub(crate) fn pop(&mut self) -> Option<(Opcode, u8, Vec<Operand>)> {
        let in_last_block = self.instrs.len() > self.last_block_start() as usize;
        let last = self.instrs.pop_if(|_| in_last_block)?;
        self.draft.take_back(self.instrs.len() as u32);
        let start = self.instrs.last().map_or(0, |before| before.end);
        Some((last.opcode, last.results, self.operands.split_off(start as usize)))
    }

    /// The opcode and the operands of an earlier instruction, to be changed in place. Not for a target with drafts.
    #[cfg(feature = "arm")]
    pub(crate) fn revise(&mut self, index: usize) -> Option<(&mut Opcode, &mut [Operand])> {
        let start = self.instrs.get(..index)?.last().map_or(0, |before| before.end);
        let instr = self.instrs.get_mut(index)?;
        // The opcode may become a pseudo-instruction's.
        self.census.pseudos = self.census.pseudos.saturating_add(1);
        Some((&mut instr.opcode, &mut self.operands[start as usize..instr.end as usize]))
    }

    /// The instructions from this index on, across blocks.
    pub(crate) fn instrs_from(&self, index: u32) -> impl Iterator<Item = MachineInstr<'_>> {
        let end = self.instrs.len() as u32;
        self.instrs_in(index.min(end)..end)
    }

    #[inline]
    fn instrs_in(&self, indices: Range<u32>) -> impl ExactSizeIterator<Item = MachineInstr<'_>> {
        let mut start = indices.start.checked_sub(1).map_or(0, |before| self.instrs[before as usize].end);
        let isa = self.backend.architecture.isa;
        let instrs = &self.instrs[indices.start as usize..indices.end as usize];
        instrs.iter().zip(indices).map(move |(&InstrData { opcode, flags, results, end }, index)| {
            let operands = &self.operands[start as usize..end as usize];
            start = end;
            MachineInstr { isa, index, opcode, flags, results, operands }
        })
    }
}

fn too_many_operands() -> error::Error {
    error::limit("the number of operands in a function", MAX_OPERANDS as u64)
}

fn foreign(id: impl core::fmt::Display) -> error::Error {
    error::invalid(format_args!("{id} belongs to another function"))
}
