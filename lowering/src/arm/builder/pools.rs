//! Literal pools. One is placed where control does not fall through, or at the last moment with a branch around it.

use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::arm::isa::{Cond, op};
use mclower_emit::{Align, Result};

use super::{Builder, WORD};
use crate::arm::pseudo::Pseudo;
use crate::ir::{Address, Block, InstrFlags, MachineInstr};
use crate::printer::Body;
use crate::view::views;

/// How far past its own start `ldr` surely reaches.
pub(super) const WORD_REACH: u64 = 4092;
/// The same for `vldr`.
pub(super) const FLOAT_REACH: u64 = 1020;
/// The most that comes before a pool's first entry: a branch, and padding.
const HEAD: u64 = WORD + 2;
/// The most that the load of a literal takes, with an `it` before it.
const LOAD: u64 = WORD + 2;
/// A pool that would need a branch within this many bytes takes a place that needs none.
const SOON: u64 = 512;

#[derive(Clone, Copy)]
pub(super) enum Literal {
    Word(u32),
    Double(u64),
    /// The word from which the code at `anchor` computes an address.
    Address {
        address: Address,
        anchor: Block,
        is_thread_local: bool,
    },
}

/// The literals that have been used and not yet placed.
#[derive(Default)]
pub(super) struct Pool {
    entries: Vec<(Block, Literal)>,
    /// The labels of the numbers, by their bits and their size.
    numbers: HashMap<(u64, u64), Block>,
    size: u64,
    /// The last offset at which the first entry may lie, if there is one.
    deadline: Option<u64>,
}

impl Builder {
    /// The label of a literal, for the next instruction, which reaches this far.
    pub(super) fn literal(&mut self, literal: Literal, reach: u64) -> Block {
        let (bits, size) = match literal {
            Literal::Word(bits) => (Some(bits.into()), WORD),
            Literal::Double(bits) => (Some(bits), 2 * WORD),
            Literal::Address { .. } => (None, WORD),
        };
        self.make_room(LOAD);
        if LOAD + HEAD + self.state.pool.size > reach {
            self.place_pool_here();
        }
        let (pool, function) = (&mut self.state.pool, &mut self.function);
        let latest = self.state.offset + reach - pool.size;
        let mut add = || {
            let label = function.add_block();
            pool.entries.push((label, literal));
            pool.deadline = Some(pool.deadline.map_or(latest, |deadline| deadline.min(latest)));
            pool.size += size;
            label
        };
        // Numbers of one size are loaded with one reach, so the first use of each is the farthest.
        match bits {
            Some(bits) => *pool.numbers.entry((bits, size)).or_insert_with(add),
            None => add(),
        }
    }

    /// Makes sure that no pool need come within the next `bytes`.
    #[inline]
    pub(super) fn make_room(&mut self, bytes: u64) {
        if self.is_pool_due(bytes) {
            self.place_pool_here();
        }
    }

    /// Comes after an instruction that does not fall through, unless it has a condition.
    pub(super) fn after_barrier(&mut self) {
        if self.condition() == Cond::Al && self.is_pool_due(SOON) {
            self.place_pool();
        }
    }

    #[inline]
    fn is_pool_due(&self, bytes: u64) -> bool {
        self.state.pool.deadline.is_some_and(|deadline| self.state.offset + bytes + HEAD > deadline)
    }

    #[cold]
    fn place_pool_here(&mut self) {
        let (after, branch) = (self.label(), if self.is_thumb() { op::t2B.opcode() } else { op::Bcc.opcode() });
        self.append_branch(branch, WORD, after, Cond::Al);
        self.place_pool();
        self.bind(after);
    }

    /// Places the pool, where control does not arrive.
    pub(super) fn place_pool(&mut self) {
        let entries = core::mem::take(&mut self.state.pool).entries;
        let flags = core::mem::replace(&mut self.flags, InstrFlags::NONE);
        for (index, (label, literal)) in entries.into_iter().enumerate() {
            self.bind_aligned(label, if index == 0 { Align::of(WORD) } else { Align::BYTE });
            let mut word = |bits: u32| self.append(Pseudo::POOLED_NUMBER, WORD, &[i64::from(bits).into()]);
            match literal {
                Literal::Word(bits) => word(bits),
                Literal::Double(bits) => [bits as u32, (bits >> 32) as u32].into_iter().for_each(word),
                Literal::Address { address, anchor, is_thread_local } => {
                    let operands = [address.into(), anchor.into(), i64::from(is_thread_local).into()];
                    self.append(Pseudo::POOLED_ADDRESS, WORD, &operands);
                }
            }
        }
        self.flags = flags;
    }
}

views! {
    PooledNumber { bits: u32 }
}

pub(in crate::arm) fn pooled_number(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    body.out.value(WORD as u8, i64::from(PooledNumber::view(instr)?.bits))
}
