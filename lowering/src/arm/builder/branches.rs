//! Branches and jump tables. One of Thumb's branches gets its form at the end, when its target's offset is known.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use cranelift_entity::SecondaryMap;
use mclower_emit::arm::isa::reg::{PC, SP};
use mclower_emit::arm::isa::{Cond, GPR, Shift, op};
use mclower_emit::{Expr, Opcode, Reg, Result, error};

use super::conditions::predicate;
use super::{Builder, IP, WORD, reg};
use crate::arm::code::{AL, NONE};
use crate::arm::pseudo::Pseudo;
use crate::ir::{Block, MachineInstr, Operand};
use crate::printer::Body;
use crate::pseudo::opcodes;
use crate::view::{Field, views};

/// A short branch over an unconditional one.
const FAR_SIZE: u64 = 6;
/// The distances from the start of `cbz` to what it reaches.
const COMPARE_REACH: RangeInclusive<i64> = 4..=130;

#[derive(Default)]
pub(super) struct Branches {
    /// The offset of each label, and the index of the instruction there.
    labels: SecondaryMap<Block, (u64, usize)>,
    pending: Vec<Branch>,
}

struct Branch {
    index: usize,
    offset: u64,
    target: Block,
}

impl Builder {
    /// Goes to `target`.
    pub fn jump(&mut self, target: Block) {
        self.add_either((op::tB, op::Bcc), &[target.into()]);
        self.after_barrier();
    }

    /// Goes to `target` if `condition` holds.
    pub fn jump_if(&mut self, condition: Cond, target: Block) {
        self.when(condition, |builder| builder.jump(target));
    }

    /// Goes to `targets[index]` through a jump table, or to `default` if `index` is past the end as an unsigned number.
    /// It changes the flags and `ip`. The table is a run of branches, so it also suits code that cannot be read.
    pub fn switch(&mut self, index: GPR, targets: &[Block], default: Block) {
        if !self.is_none_of("index", index, &[IP, SP]) || targets.is_empty() {
            return self.jump(default);
        }
        self.as_one(|builder| {
            if let Ok(count) = u8::try_from(targets.len()) {
                builder.add_either((op::t2CMPri, op::CMPri), &[reg(index), i64::from(count).into()]);
            } else {
                builder.load_immediate(IP, targets.len() as i64);
                builder.add_either((op::t2CMPrr, op::CMPrr), &[reg(index), reg(IP)]);
            }
            builder.jump_if(Cond::Hs, default);
            builder.make_room(WORD * (targets.len() as u64 + 3));
            // In either mode `pc` reads as the address after the instruction that follows, which is never run.
            let entry = if builder.is_thumb() {
                builder.ins(op::t2LSLri, (IP, index, 2));
                builder.ins(op::tADDhirr, (PC, IP));
                builder.ins(op::tMOVr, (IP, IP));
                op::t2B.opcode()
            } else {
                builder.ins(op::ADDrsi, (PC, PC, index, Shift::Lsl(2)));
                builder.ins(op::MOVr, (IP, IP));
                op::Bcc.opcode()
            };
            targets.iter().for_each(|&target| builder.append_branch(entry, WORD, target, Cond::Al));
            builder.after_barrier();
        });
    }

    pub(super) fn append_branch(&mut self, opcode: Opcode, size: u64, target: Block, condition: Cond) {
        let [cond, flags] = predicate(condition);
        self.append(opcode, size, &[target.into(), cond, flags]);
    }

    pub(super) fn note_label(&mut self, label: Block) {
        if (label.as_u32() as usize) < self.function.block_count() {
            self.state.branches.labels[label] = (self.state.offset, self.function.instrs().len());
        }
    }

    /// Adds the instruction if it is one of Thumb's branches to a label. Those need no IT block.
    pub(super) fn add_if_branch(&mut self, opcode: Opcode, given: &[Operand]) -> bool {
        const PLAIN: [Opcode; 4] = opcodes![tB, tBcc, t2B, t2Bcc];
        const COMPARING: [Opcode; 2] = opcodes![tCBZ, tCBNZ];
        let (condition, compares) = (self.condition(), COMPARING.contains(&opcode));
        let is_branch = PLAIN.contains(&opcode) || compares && condition == Cond::Al;
        let Some(target) = given.last().filter(|_| is_branch).and_then(|&last| Block::from_operand(last)) else {
            return false;
        };
        self.is_thumb();
        self.make_room(FAR_SIZE);
        self.state.predication.close();
        let (index, offset) = (self.function.instrs().len(), self.state.offset);
        self.state.branches.pending.push(Branch { index, offset, target });
        match condition {
            _ if compares => self.append(opcode, FAR_SIZE, given),
            Cond::Al => self.append_branch(op::tB.opcode(), WORD, target, condition),
            _ => self.append_branch(op::tBcc.opcode(), FAR_SIZE, target, condition),
        }
        true
    }

    /// Gives each branch the shortest form that is sure to reach.
    pub(super) fn choose_branches(&mut self) {
        let Branches { labels, pending } = core::mem::take(&mut self.state.branches);
        for Branch { index, offset, target } in pending {
            let (place, target_index) = labels[target];
            let distance = place.cast_signed() - offset.cast_signed();
            // A distance counts from four bytes after the start of the branch.
            let is_within = |bits: u32| (4 - (1 << bits)..4 + (1 << bits)).contains(&distance);
            // `cbz` cannot go to the next instruction, so a real one must lie between.
            let mut between = self.function.instrs_from(index as u32 + 1).take(target_index.saturating_sub(index + 1));
            let compare_reaches = COMPARE_REACH.contains(&distance) && between.any(|instr| !instr.opcode().is_pseudo());
            drop(between);
            let Some((opcode, _)) = self.function.revise(index) else { continue };
            *opcode = match *opcode {
                short if short == op::tB.opcode() && !is_within(11) => op::t2B.opcode(),
                short if short == op::tBcc.opcode() && !is_within(20) => Pseudo::FAR_Bcc.into(),
                short if short == op::tBcc.opcode() && !is_within(8) => op::t2Bcc.opcode(),
                short if short == op::tCBZ.opcode() && !compare_reaches => Pseudo::FAR_CBZ.into(),
                short if short == op::tCBNZ.opcode() && !compare_reaches => Pseudo::FAR_CBNZ.into(),
                short => short,
            };
        }
    }
}

views! {
    FarBranch { target: Block, cond: i64, flags: Reg }
    FarCompare { tested: Reg, target: Block }
}

/// The opposite branch, over an unconditional one. It keeps the flags.
pub(in crate::arm) fn far_branch(body: &mut Body<'_>, pseudo: Pseudo, instr: MachineInstr<'_>) -> Result<()> {
    let after = body.out.context.symbols.temporary();
    let over = Expr::from(after).into();
    let target = if pseudo == Pseudo::FAR_Bcc {
        let FarBranch { target, cond, flags } = FarBranch::view(instr)?;
        if !(0..Cond::Al as i64).contains(&cond) {
            return Err(error::operand("cond", cond, "a condition other than al"));
        }
        body.out.instruction(op::tBcc, &[over, (cond ^ 1).into(), flags.into()])?;
        target
    } else {
        let FarCompare { tested, target } = FarCompare::view(instr)?;
        let opposite = if pseudo == Pseudo::FAR_CBZ { op::tCBNZ.opcode() } else { op::tCBZ.opcode() };
        body.out.instruction(opposite, &[tested.into(), over])?;
        target
    };
    let target = Expr::from(body.block(target)?);
    body.out.instruction(op::t2B, &[target.into(), AL, NONE])?;
    body.out.label(after)
}
