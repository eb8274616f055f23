//! The library's hot loop: it takes a function's code straight into an object for as long as that needs no lowering.
//!
//! It reports no faults. It stops at whatever it cannot write, and [`Body::print`] takes that one step the long way.

use mclower_emit::isa::Encoder;
use mclower_emit::object::CodeWriter;
use mclower_emit::symbol::Labels;
use mclower_emit::{Align, Expr, Modifier};

use super::{Body, Scope, TargetPass};
use crate::ir::{Address, Global, MachineFunction, MachineInstr, Operand, Placed, Referent, Run, TargetFlags, Walk};
use crate::pseudo::Generic;

/// What a target writes an instruction with.
pub(crate) struct ShortCut<'a> {
    code: CodeWriter<'a>,
    names: Names<'a>,
    is_coff: bool,
}

#[derive(Clone, Copy)]
struct Names<'a> {
    scope: &'a Scope<'a>,
    function: Global,
    blocks: Labels,
    /// The function, if some of its blocks have no place. Optimisers leave such holes in the numbering.
    with_holes: Option<&'a MachineFunction>,
    code_align: Align,
}

impl ShortCut<'_> {
    #[inline(always)]
    pub(crate) fn is_coff(&self) -> bool {
        self.is_coff
    }

    /// Writes a real instruction whose address, if it has one, is that of a block or a global. `modifier` gives what
    /// its target flags stand for, where nothing else decides that.
    #[inline(always)]
    pub(crate) fn instruction<E: Encoder>(
        &mut self,
        instr: MachineInstr<'_>,
        modifier: impl Fn(&Scope<'_>, TargetFlags) -> Option<Modifier>,
    ) -> Option<()> {
        let value = |operand: &Operand| match *operand {
            Operand::Address(address) => {
                Some(self.names.value(address)?.with(modifier(self.names.scope, address.flags())?))
            }
            _ => None,
        };
        self.code.instruction::<E, _>(instr.opcode(), instr.operands(), instr.index(), &value)
    }

    /// Writes a run of the draft, and gives the index of the first instruction that is left.
    #[inline(always)]
    fn run<T: TargetPass>(&mut self, run: &Run, bytes: &[u8]) -> u32 {
        self.code.encoded(bytes);
        let Some(blank) = run.blank else { return run.end };
        let modifier = T::plain_modifier(self.names.scope, blank.address.flags());
        let fixup = self.names.value(blank.address).zip(modifier).map(|(to, modifier)| blank.fixup(to.with(modifier)));
        let last = run.end - 1;
        self.code.complete_last(blank.instruction_size, fixup, last).map_or(last, |()| run.end)
    }

    #[inline(always)]
    fn block(&mut self, &Placed { block, align, .. }: &Placed) -> Option<()> {
        let Names { scope, function, blocks, code_align, .. } = self.names;
        let is_plain = align <= code_align && scope.address_of_block(function, block).is_none();
        self.code.block(blocks.get(block.as_u32()).filter(|_| is_plain)?)
    }
}

impl Names<'_> {
    #[inline(always)]
    fn value(&self, address: Address) -> Option<Expr> {
        let symbol = match address.referent() {
            Referent::Block(block) if self.with_holes.is_some_and(|function| function.position(block).is_err()) => {
                return None;
            }
            Referent::Block(block) => self.blocks.get(block.as_u32())?,
            Referent::Global(global) => self.scope.nearest_symbol(global).ok()?,
            _ => return None,
        };
        Some(Expr::from(symbol).plus(address.offset()))
    }
}

impl Body<'_> {
    /// Writes as much of `walk` as it can. No branch may be widened.
    #[inline(never)]
    pub(super) fn short_cut<T: TargetPass>(&mut self, walk: &mut Walk<'_>) {
        let code_align = self.out.context.architecture.code_align;
        let Some(code) = self.out.streamer.code_writer(self.out.context) else { return };
        let (blocks, with_holes) = (self.labels.blocks, Some(self.function).filter(|all| !all.are_all_blocks_placed()));
        let names = Names { scope: self.scope, function: self.global, blocks, with_holes, code_align };
        let mut way = ShortCut { code, names, is_coff: self.scope.is_coff() };
        let next_row = self.rows.first().map_or(u32::MAX, |&(index, _)| index);
        loop {
            if let Some(placed) = walk.block() {
                let Some(()) = way.block(placed) else { return };
                walk.pass_block();
            } else if let Some((run, bytes)) = self.drafted.next_up_to(walk.index()) {
                if run.start == walk.index() && run.end <= next_row {
                    walk.pass_instrs(way.run::<T>(run, bytes));
                }
            } else {
                walk.take_instrs(
                    next_row.min(self.drafted.start()),
                    #[inline(always)]
                    |instr| match instr.operands() {
                        _ if instr.opcode() != Generic::CFI_INSTRUCTION.into() => T::short_cut(&mut way, instr),
                        &[Operand::Cfi(step)] if instr.index() < self.described_end => {
                            way.code.step(self.function.cfi(step).ok()?)
                        }
                        _ => None,
                    },
                );
                if walk.block().is_none() && walk.index() != self.drafted.start() {
                    return;
                }
            }
        }
    }
}
