//! The library's hot loop: it takes a function's code straight into an object for as long as that needs no lowering.
//!
//! It reports no faults. It stops at whatever it cannot write, and [`Body::print`] takes that one step the long way.

use mclower_emit::Expr;
use mclower_emit::error::Origin;
use mclower_emit::isa::Isa;
use mclower_emit::object::CodeWriter;
use mclower_emit::symbol::Labels;

use super::{Body, Scope, TargetPass};
use crate::ir::{Address, MachineInstr, Operand, Placed, Referent, TargetFlags, Walk};
use crate::pseudo::Generic;

/// What a target writes an instruction with.
pub(crate) struct ShortCut<'a> {
    code: CodeWriter<'a>,
    scope: &'a Scope<'a>,
    blocks: Labels,
    item: u32,
}

impl ShortCut<'_> {
    /// Writes a real instruction whose address, if it has one, is that of a block or a global as it stands.
    #[inline(always)]
    pub(crate) fn instruction(
        &mut self,
        tables: (&Isa, impl Fn(u16, &[Operand], &mut u64) -> Option<u64>),
        instr: MachineInstr<'_>,
    ) -> Option<()> {
        let operands = instr.operands();
        let count = operands.len() - usize::from(matches!(operands.last(), Some(Operand::RegMask(_))));
        let origin = Origin { item: self.item, index: instr.index() };
        self.code.instruction(tables, instr.opcode(), &operands[..count], origin, |operand| match *operand {
            Operand::Address(address) if address.flags() == TargetFlags::NONE => {
                value(self.scope, self.blocks, address)
            }
            _ => None,
        })
    }
}

#[inline(always)]
fn value(scope: &Scope<'_>, blocks: Labels, address: Address) -> Option<Expr> {
    let symbol = match address.referent() {
        Referent::Block(block) => blocks.get(block.as_u32())?,
        Referent::Global(global) => scope.nearest_symbol(global).ok()?,
        _ => return None,
    };
    Some(Expr::from(symbol).plus(address.offset()))
}

impl Body<'_> {
    /// Writes as much of `walk` as it can. All blocks must be placed, and no branch widened.
    #[inline(never)]
    pub(super) fn short_cut<'f, T: TargetPass>(&mut self, walk: &mut Walk<'f>) {
        let Some(code) = self.out.streamer.code_writer() else { return };
        let (function, scope, global, blocks) = (self.function, self.scope, self.global, self.labels.blocks);
        let (code_align, described_end) = (self.out.context.architecture.code_align, self.described_end);
        let next_row = self.rows.first().map_or(u32::MAX, |&(index, _)| index);
        let (mut way, mut at) = (ShortCut { code, scope, blocks, item: global.as_u32() }, *walk);
        let mut step = |at: Walk<'f>| {
            if let Some((Placed { block, align, .. }, rest)) = at.block() {
                let is_plain = align <= code_align && scope.address_of_block(global, block).is_none();
                return way.code.block(blocks.get(block.as_u32()).filter(|_| is_plain)?).map(|()| rest);
            }
            let (instr, rest) = at.instr().filter(|(instr, _)| instr.index() != next_row)?;
            match instr.operands() {
                _ if instr.opcode() != Generic::CFI_INSTRUCTION.into() => T::short_cut(&mut way, instr)?,
                &[Operand::Cfi(step)] if instr.index() < described_end => way.code.step(function.cfi(step).ok()?)?,
                _ => return None,
            }
            Some(rest)
        };
        while let Some(rest) = step(at) {
            at = rest;
        }
        *walk = at;
    }
}
