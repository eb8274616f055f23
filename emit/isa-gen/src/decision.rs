//! The decoder's decision tree. Building it also finds the instructions that overlap, because they share a leaf.

use std::collections::BTreeSet;

use crate::features::exclusive;
use crate::instruction::{Instruction, Role, Slot};
use crate::model::Model;
use crate::source::Error;

/// The most bits that one node tests.
const MAX_WIDTH: u32 = 6;
/// A list this short is quicker to try than to split.
const MAX_LEAF: usize = 2;

pub(crate) enum Node {
    /// The instructions to try, in order.
    Leaf(Vec<usize>),
    /// One child for each value of the bits from `shift` up.
    Switch { shift: u32, children: Vec<Node> },
}

/// A tree for each space and length in bytes.
pub(crate) struct Tree(pub Vec<((usize, usize), Node)>);

impl Tree {
    pub(crate) fn build(model: &Model) -> Result<Self, Error> {
        let all = &model.instructions;
        for instruction in all {
            let overlapped =
                |name: &&String| all.iter().any(|other| is_named(other, name) && overlap(instruction, other));
            if let Some(name) = instruction.overlaps.iter().find(|name| !overlapped(name)) {
                return Err(instruction.place.error(format!("{} does not overlap {name}", instruction.name)));
            }
        }
        let key = |instruction: &Instruction| (instruction.space, instruction.layout.size);
        let keys: BTreeSet<_> = all.iter().map(key).collect();
        let decoded = (0..all.len()).filter(|&index| all[index].role == Role::Canonical);
        let root = |own| split(model, decoded.clone().filter(|&index| key(&all[index]) == own).collect(), 0);
        keys.into_iter().map(|own| Ok((own, root(own)?))).collect::<Result<_, _>>().map(Self)
    }
}

fn overlap(a: &Instruction, b: &Instruction) -> bool {
    (a.layout.value ^ b.layout.value) & a.layout.mask & b.layout.mask == 0
}

/// Whether `name` is that of `instruction`, or the start of it and a star.
fn is_named(instruction: &Instruction, name: &str) -> bool {
    name.strip_suffix('*').map_or(instruction.name == name, |start| instruction.name.starts_with(start))
}

/// Whether one processor might decode some bits as both. Constant bits of one may be no value for a field of the other.
fn compete(model: &Model, a: &Instruction, b: &Instruction) -> bool {
    let refuses = |own: &Instruction, other: &Instruction| {
        own.operands.iter().any(|Slot { positions, ty, .. }| {
            let is_fixed = positions.mask() != 0 && positions.mask() & !other.layout.mask == 0;
            is_fixed && !model.types.all[*ty].admits(positions.extract(other.layout.value))
        })
    };
    overlap(a, b) && !exclusive(&a.needs, &b.needs) && !refuses(a, b) && !refuses(b, a)
}

fn split(model: &Model, members: Vec<usize>, tested: u64) -> Result<Node, Error> {
    let all = &model.instructions;
    let layouts = || members.iter().map(|&index| &all[index].layout);
    let ones = layouts().fold(0, |bits, layout| bits | layout.mask & layout.value);
    let zeros = layouts().fold(0, |bits, layout| bits | layout.mask & !layout.value);
    let telling = ones & zeros & !tested;
    if members.len() <= MAX_LEAF || telling == 0 {
        return leaf(model, members);
    }
    // Test the longest run of the bits that most members fix, so that few members go down more than one branch.
    let fixers =
        |bit: u32| if telling >> bit & 1 == 0 { 0 } else { layouts().filter(|l| l.mask >> bit & 1 != 0).count() };
    let counts: Vec<usize> = (0..64).map(fixers).collect();
    let most = counts.iter().max();
    let best = (0..64).filter(|&bit| counts.get(bit) == most).fold(0u64, |bits, bit| bits | 1 << bit);
    let run = |shift: u32| (best >> shift).trailing_ones().min(MAX_WIDTH);
    let shift = (0..64).max_by_key(|&shift| run(shift)).unwrap_or(0);
    let mask = ((1 << run(shift)) - 1) << shift;
    let child = |value: u64| {
        let fits = |&index: &usize| (all[index].layout.value ^ value << shift) & all[index].layout.mask & mask == 0;
        split(model, members.iter().copied().filter(fits).collect(), tested | mask)
    };
    Ok(Node::Switch { shift, children: (0..1 << run(shift)).map(child).collect::<Result<_, _>>()? })
}

/// Orders `members` so that each comes before those that it says it overlaps.
fn leaf(model: &Model, mut members: Vec<usize>) -> Result<Node, Error> {
    let (all, mut ordered) = (&model.instructions, Vec::new());
    while let Some(&some) = members.first() {
        let precedes = |a: usize, b: usize| a != b && all[a].overlaps.iter().any(|name| is_named(&all[b], name));
        let free = members.iter().position(|&member| !members.iter().any(|&other| precedes(other, member)));
        let free = free.ok_or_else(|| all[some].place.error("the `overlaps` lines form a circle"))?;
        let next = members[free];
        if let Some(&other) =
            members.iter().find(|&&o| o != next && compete(model, &all[next], &all[o]) && !precedes(next, o))
        {
            let (first, second) = (&all[next], &all[other]);
            let fault = format!("{} has the same bits as {} at {}", second.name, first.name, first.place);
            return Err(second.place.error(format!("{fault}; the one to be decoded first must say `overlaps`")));
        }
        ordered.push(members.remove(free));
    }
    Ok(Node::Leaf(ordered))
}
