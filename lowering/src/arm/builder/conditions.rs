//! Fills in the operands that say when an instruction runs and whether it sets the flags, and opens IT blocks.

use mclower_emit::arm::isa::reg::{CPSR, P0, PC};
use mclower_emit::arm::isa::{BRANCHES, Cond, ISA, List, op, supplied};
use mclower_emit::error::{self, Locate};
use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::isa::typed::Op;
use mclower_emit::{Opcode, Reg, Result};
use smallvec::SmallVec;

use super::{Builder, name_of, size_of};
use crate::builder::Arguments;
use crate::builder::frame::listed;
use crate::ir::Operand;
use crate::pseudo::{Generic, opcodes};

const IT_SIZE: u64 = 2;
/// The mask of a block of one instruction. Each further one takes the lowest bit that is set, as 1 for "else", and
/// sets the next.
const IT_FIRST: i64 = 8;

#[derive(Default)]
pub(super) struct Predication {
    /// The condition of the instructions that are being added.
    condition: Option<Cond>,
    /// The block that the last instruction is in, unless nothing may follow that.
    block: Option<ItBlock>,
}

#[derive(Clone, Copy)]
struct ItBlock {
    /// The index of its `it`.
    index: usize,
    first: Cond,
    mask: i64,
}

impl Predication {
    pub(super) fn close(&mut self) {
        self.block = None;
    }
}

impl Builder {
    /// Adds an instruction as [`ins`](Self::ins) does, in its form that sets the flags, such as `adds`.
    ///
    /// Thumb's 16-bit arithmetic sets them just when it has no condition, so it needs this method outside
    /// [`when`](Self::when), and `ins` inside. A comparison is added with `ins`.
    pub fn ins_setting_flags<Signature>(&mut self, op: Op<Signature>, operands: impl Arguments<Signature>) {
        match operands.into_operands() {
            Ok(operands) => self.add(op.opcode(), operands.as_ref(), true),
            Err(error) => self.fail(error.in_instruction(name_of(op.opcode()))),
        }
    }

    /// What `write` adds runs only if `condition` holds. Each instruction tests the flags as they are by then, so one
    /// that changes them, as a call does, should be the last.
    ///
    /// In Thumb the builder opens IT blocks, and an [`unless`](Self::unless) that follows shares them. Conditions do
    /// not nest, and inline assembly and the runtime's sites cannot have one.
    pub fn when(&mut self, condition: Cond, write: impl FnOnce(&mut Self)) {
        let outer = self.state.predication.condition;
        match (outer, condition) {
            (_, Cond::Al) => {}
            (None, _) => self.state.predication.condition = Some(condition),
            (Some(_), _) => self.fail(error::invalid("one condition cannot be inside another")),
        }
        write(self);
        self.state.predication.condition = outer;
    }

    /// The same for code that runs only if `condition` does not hold.
    pub fn unless(&mut self, condition: Cond, write: impl FnOnce(&mut Self)) {
        match condition.inverse() {
            Some(opposite) => self.when(opposite, write),
            None => self.fail(error::operand("condition", "al", "one that has an opposite")),
        }
    }

    pub(super) fn condition(&self) -> Cond {
        self.state.predication.condition.unwrap_or(Cond::Al)
    }

    /// Adds code that cannot have a condition, and a branch around it if there is one.
    pub(super) fn as_one(&mut self, write: impl FnOnce(&mut Self)) {
        let condition = self.state.predication.condition.take();
        let after = condition.and_then(Cond::inverse).map(|opposite| {
            let after = self.label();
            self.jump_if(opposite, after);
            after
        });
        write(self);
        after.into_iter().for_each(|after| self.bind(after));
        self.state.predication.condition = condition;
    }

    /// Adds a real instruction under the current condition.
    pub(super) fn add(&mut self, opcode: Opcode, given: &[Operand], sets_flags: bool) {
        if !sets_flags && self.add_if_branch(opcode, given) {
            return;
        }
        let (condition, is_thumb) = (self.condition(), self.is_thumb());
        let mut operands = SmallVec::new();
        if let Err(error) = complete(opcode, given, condition, sets_flags, &mut operands) {
            return self.fail(error.in_instruction(name_of(opcode)));
        }
        self.make_room(IT_SIZE + size_of(opcode));
        let holds_condition = opcodes![tBcc, t2Bcc].contains(&opcode);
        let needs_block = is_thumb && condition != Cond::Al && !holds_condition;
        if needs_block {
            self.enter_it_block(condition);
        }
        if !needs_block || BRANCHES.contains(&opcode) || operands.contains(&PC.reg().into()) {
            self.state.predication.close();
        }
        self.append(opcode, size_of(opcode), &operands);
    }

    /// Adds an instruction as it is, where there is room for it.
    pub(super) fn append(&mut self, opcode: impl Into<Opcode>, size: u64, operands: &[Operand]) {
        let opcode = opcode.into();
        self.state.offset += size;
        let pushed = self.function.push(opcode, ISA.def_count(opcode) as u8, operands, self.flags);
        self.check(pushed);
    }

    /// Makes the open block cover one more instruction, or else opens one.
    fn enter_it_block(&mut self, condition: Cond) {
        if let Some(block) = &mut self.state.predication.block
            && block.mask & 1 == 0
            && [Some(condition), condition.inverse()].contains(&Some(block.first))
            && let Some((_, [_first, mask])) = self.function.revise(block.index)
        {
            let end = block.mask & -block.mask;
            block.mask ^= if condition == block.first { end | end >> 1 } else { end >> 1 };
            *mask = block.mask.into();
            return;
        }
        let index = self.function.instrs().len();
        self.state.predication.block = Some(ItBlock { index, first: condition, mask: IT_FIRST });
        self.append(op::t2IT, IT_SIZE, &[(condition as i64).into(), IT_FIRST.into()]);
    }

    /// Ends any IT block before a pseudo-instruction that becomes code.
    pub(super) fn before_pseudo(&mut self, opcode: Opcode) {
        let was_in_block = self.state.predication.block.take().is_some();
        if self.condition() != Cond::Al || was_in_block && opcode == Generic::FAULTING_OP.into() {
            let error = error::invalid("it cannot have a condition; jump around it");
            self.fail(error.in_instruction(name_of(opcode)));
        }
    }
}

/// LLVM's two operands for a condition.
pub(super) fn predicate(condition: Cond) -> [Operand; 2] {
    [(condition as i64).into(), register_if(condition != Cond::Al, CPSR.reg())]
}

fn register_if(is_used: bool, register: Reg) -> Operand {
    if is_used { register } else { Reg::NONE }.into()
}

/// Appends all of LLVM's operands to `all`: those given, their tied repeats, and those that the builder supplies.
fn complete(
    opcode: Opcode,
    given: &[Operand],
    condition: Cond,
    sets_flags: bool,
    all: &mut SmallVec<[Operand; MAX_OPERANDS]>,
) -> Result<()> {
    let ([cond, flags], mut has_condition, mut has_s) = (predicate(condition), false, false);
    for index in ISA.untied_indices(opcode) {
        has_condition |= index == supplied::COND;
        has_s |= index == supplied::SETS_FLAGS;
        all.extend(match index {
            supplied::COND => Some(cond),
            supplied::FLAGS => Some(flags),
            supplied::SETS_FLAGS => Some(register_if(sets_flags, CPSR.reg())),
            supplied::LANE_MASK => Some(register_if(all.last() != Some(&Operand::Imm(0)), P0.reg())),
            supplied::LOOP_COUNT | supplied::NO_INDEX => Some(Reg::NONE.into()),
            _ => given.get(index).copied(),
        });
    }
    if ISA.ends_in_list(opcode)
        && let Some(Operand::Imm(list)) = all.pop()
    {
        let (first, mask) = List::unpack(list);
        all.extend(listed(first, mask).map(Operand::from));
    }
    let is_conditional = condition != Cond::Al;
    let has_implied_s = has_s && size_of(opcode) == 2;
    Err(error::invalid(match () {
        () if opcode == op::t2IT.opcode() => "the builder opens IT blocks itself; use `when`",
        () if is_conditional && !has_condition => "it cannot have a condition; jump around it",
        () if sets_flags && !has_s => "it has no form that sets the flags on request; use `ins`",
        () if has_implied_s && sets_flags && is_conditional => "this 16-bit form keeps the flags in an IT block",
        () if has_implied_s && !sets_flags && !is_conditional => {
            "this 16-bit form sets the flags outside an IT block; use `ins_setting_flags`"
        }
        () => return Ok(()),
    }))
}
