//! The library's hot loop: it takes a function's code straight into an object for as long as that needs no lowering.
//!
//! It reports no faults. It stops at whatever it cannot write, and [`Body::print`] takes that one step the long way.

use mclower_emit::Expr;
use mclower_emit::error::Origin;
use mclower_emit::isa::Isa;
use mclower_emit::object::CodeWriter;
use mclower_emit::symbol::Labels;

use super::{Body, Scope, TargetPass};
use crate::ir::{Address, MachineInstr, Operand, Position, Referent, TargetFlags};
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
    /// Writes what it can from `at` on, and gives where it stopped. All blocks must be placed, and no branch widened.
    #[inline(never)]
    pub(super) fn short_cut<T: TargetPass>(&mut self, mut at: Position) -> Position {
        let Some(code) = self.out.streamer.code_writer() else { return at };
        let (function, scope, blocks) = (self.function, self.scope, self.labels.blocks);
        let mut way = ShortCut { code, scope, blocks, item: self.global.as_u32() };
        let next_row = self.rows.first().map_or(u32::MAX, |&(index, _)| index);
        loop {
            for instr in function.rest_at(at, next_row) {
                let written = match instr.operands() {
                    _ if instr.opcode() != Generic::CFI_INSTRUCTION.into() => T::short_cut(&mut way, instr),
                    &[Operand::Cfi(step)] if instr.index() < self.described_end => {
                        function.cfi(step).ok().and_then(|step| way.code.step(step))
                    }
                    _ => None,
                };
                if written.is_none() {
                    return at;
                }
                at.pass_instr();
            }
            let written = function.block_at(at).and_then(|(block, align)| {
                let is_plain = align <= self.out.context.architecture.code_align
                    && scope.address_of_block(self.global, block).is_none();
                way.code.block(blocks.get(block.as_u32()).filter(|_| is_plain)?)
            });
            if written.is_none() {
                return at;
            }
            at.pass_block();
        }
    }
}
