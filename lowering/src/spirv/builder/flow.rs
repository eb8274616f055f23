//! Blocks, phis and structured control flow.

use mclower_emit::spirv::enums::{LoopControl, SelectionControl};
use mclower_emit::spirv::op;

use super::{Builder, Id, Step};
use crate::ir::{Block, Operand};

/// An `if` that has begun.
#[derive(Debug)]
#[must_use = "`end_if` must be given it"]
pub struct Selection {
    merge: Block,
    /// Which of the builder's inputs says where a false condition goes.
    otherwise: usize,
}

/// A loop that has begun.
#[derive(Debug)]
#[must_use = "`end_loop` must be given it"]
pub struct Loop {
    header: Block,
    step: Block,
    merge: Block,
    has_step: bool,
}

impl Loop {
    /// Where `break` goes.
    pub fn exit(&self) -> Block {
        self.merge
    }

    /// Where `continue` goes.
    pub fn step(&self) -> Block {
        self.step
    }
}

impl Builder {
    /// A label with no place yet. Branches may use it before [`bind`](Self::bind) gives it one.
    pub fn label(&mut self) -> Block {
        self.function.add_block()
    }

    /// Starts the block of `label`. If the one before it has no branch, it goes on into this one.
    pub fn bind(&mut self, label: Block) {
        self.jump(label);
        self.code.push(Step::Label(label));
        (self.block, self.is_open) = (label, true);
    }

    /// The block that is being written.
    pub fn block(&self) -> Block {
        self.block
    }

    /// Ends the block with a branch, unless it has ended.
    pub fn jump(&mut self, to: Block) {
        if self.is_open {
            self.ins(op::OpBranch, to);
        }
    }

    /// Returns from the function, with a value if it has a result.
    pub fn ret(&mut self, value: Option<Id>) {
        self.ins(if value.is_some() { op::OpReturnValue } else { op::OpReturn }, value);
    }

    /// A value that depends on where control came from. It goes to the start of its block.
    pub fn phi(&mut self, ty: Id) -> Id {
        self.value(op::OpPhi, ty, ())
    }

    /// Says that `phi` is `value` when control comes from the block `from`.
    pub fn incoming(&mut self, phi: Id, value: Id, from: Block) {
        self.incoming.entry(phi).or_default().extend([Operand::Virtual(value), from.into()]);
    }

    /// Starts the code that runs if `condition` holds.
    pub fn begin_if(&mut self, condition: Id) -> Selection {
        let (then, merge) = (self.label(), self.label());
        self.ins(op::OpSelectionMerge, (merge, SelectionControl::None));
        self.ins(op::OpBranchConditional, (condition, then, merge));
        let otherwise = self.inputs.len() - 1;
        self.bind(then);
        Selection { merge, otherwise }
    }

    /// Starts the code that runs if it does not.
    pub fn begin_else(&mut self, selection: &Selection) {
        let otherwise = self.label();
        if let Some(target) = self.inputs.get_mut(selection.otherwise) {
            *target = otherwise.into();
        }
        self.jump(selection.merge);
        self.bind(otherwise);
    }

    /// Starts the block where both ways meet.
    pub fn end_if(&mut self, selection: Selection) {
        self.bind(selection.merge);
    }

    /// Starts a loop. Gives it, and a phi for each `(type, first value)` of what it carries from turn to turn.
    pub fn begin_loop(&mut self, carried: &[(Id, Id)]) -> (Loop, alloc::vec::Vec<Id>) {
        let (before, header, body, step, merge) = (self.block, self.label(), self.label(), self.label(), self.label());
        self.bind(header);
        let phis = carried.iter().map(|&(ty, first)| self.value(op::OpPhi, ty, (first, before))).collect();
        self.ins(op::OpLoopMerge, (merge, step, LoopControl::None));
        self.bind(body);
        (Loop { header, step, merge, has_step: false }, phis)
    }

    /// Leaves the loop unless `condition` holds.
    pub fn break_unless(&mut self, the_loop: &Loop, condition: Id) {
        let rest = self.label();
        self.ins(op::OpBranchConditional, (condition, rest, the_loop.merge));
        self.bind(rest);
    }

    /// Starts the code that ends every turn, where `continue` goes. A loop need not have any.
    pub fn begin_step(&mut self, the_loop: &mut Loop) {
        the_loop.has_step = true;
        self.bind(the_loop.step);
    }

    /// Goes round with each `(phi, next value)`, and starts the block after the loop.
    pub fn end_loop(&mut self, the_loop: Loop, carried: &[(Id, Id)]) {
        if !the_loop.has_step {
            self.bind(the_loop.step);
        }
        carried.iter().for_each(|&(phi, next)| self.incoming(phi, next, self.block));
        self.jump(the_loop.header);
        self.bind(the_loop.merge);
    }
}
