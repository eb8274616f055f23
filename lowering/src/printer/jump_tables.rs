//! Prints a function's jump tables.

use cranelift_entity::SecondaryMap;
use mclower_emit::expr::Operator;
use mclower_emit::macho::MachODirective;
use mclower_emit::{Align, Directive, Expr, Output, Result, Section, Symbol, error};

use super::{Body, ModulePrinter};
use crate::ir::{Block, Global, JumpTable, JumpTableKind, MachineFunction};

/// How Mach-O tells a disassembler that a stretch of code is a table of 32-bit entries.
const JUMP_TABLE_32: u16 = 4;

/// What the entries of one jump table hold: `(block - base) >> shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableLayout {
    pub(crate) entry_size: u8,
    pub(crate) base: Option<Symbol>,
    pub(crate) shift: u8,
}

impl Body<'_> {
    /// The layout of `table`. The first instruction that reads the table chooses it.
    pub(crate) fn table_layout(
        &mut self,
        table: JumpTable,
        choose: impl FnOnce(&mut Self, &[Block]) -> Result<TableLayout>,
    ) -> Result<TableLayout> {
        let blocks = self.function.jump_table(table)?;
        let layout = self.tables[table].map_or_else(|| choose(self, blocks), Ok)?;
        self.tables[table] = Some(layout);
        Ok(layout)
    }

    /// The label of the one of `blocks` that comes first in the code.
    pub(crate) fn lowest_block(&self, blocks: &[Block]) -> Result<Symbol> {
        let lowest = blocks.iter().min_by_key(|&&block| self.function.position(block).ok());
        self.block(*lowest.ok_or_else(|| error::invalid("the jump table is empty"))?)
    }
}

impl ModulePrinter<'_> {
    pub(super) fn jump_tables(
        &mut self,
        global: Global,
        function: &MachineFunction,
        layouts: &SecondaryMap<JumpTable, Option<TableLayout>>,
        among_code: Option<Section>,
    ) -> Result<()> {
        let labels = self.scope.labels(global);
        // All of a function's tables share one section, and asking again might make another.
        let mut shared = among_code;
        for (table, blocks) in function.jump_tables().filter(|(_, blocks)| !blocks.is_empty()) {
            let label = labels.jump_tables.get(table.as_u32()).ok_or_else(|| error::undefined("jump table", table))?;
            let (entry_size, base) = match function.attributes().jump_table_kind {
                JumpTableKind::Inline => break,
                JumpTableKind::LabelDifference32 => (4, Some(label)),
                JumpTableKind::LabelDifference64 => (8, Some(label)),
                JumpTableKind::BlockAddress => (self.out.context.architecture.pointer_size, None),
            };
            let layout = layouts[table].unwrap_or(TableLayout { entry_size, base, shift: 0 });
            let section = match shared {
                Some(section) => section,
                None => *shared.insert(self.conventions.jump_table_section(self.scope, self.out.context, global)?),
            };
            self.out.directive(Directive::Section(section))?;
            self.out.align(Align::of(layout.entry_size.into()))?;
            let mark =
                |out: &mut Output<'_>, mark| among_code.map_or(Ok(()), |_| out.directive(Directive::MachO(mark)));
            mark(&mut self.out, MachODirective::DataRegion(JUMP_TABLE_32))?;
            self.out.label(label)?;
            for &block in blocks {
                function.position(block)?;
                let target = labels.blocks.get(block.as_u32()).ok_or_else(|| error::undefined("label", block))?;
                let exprs = &mut self.out.context.exprs;
                let mut entry = layout.base.map_or(Ok(target.into()), |base| exprs.difference(target, base))?;
                if layout.shift > 0 {
                    entry = exprs.binary(Operator::ShiftRight, entry, Expr::constant(layout.shift.into()))?;
                }
                self.out.value(layout.entry_size, entry)?;
            }
            mark(&mut self.out, MachODirective::EndDataRegion)?;
        }
        Ok(())
    }
}
