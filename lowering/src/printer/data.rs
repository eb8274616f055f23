//! Prints data: the contents of variables, and a function's constant pool.

use alloc::vec::Vec;

use mclower_emit::{Align, Directive, Expr, Modifier, Result, Section, error};

use super::ModulePrinter;
use crate::ir::{Data, Global, MachineFunction, Piece, Pointee};

impl ModulePrinter<'_> {
    pub(super) fn data(&mut self, data: &Data) -> Result<()> {
        data.pieces().iter().try_for_each(|piece| match piece {
            Piece::Bytes(bytes) => self.out.directive(Directive::Bytes(bytes)),
            Piece::Zeros(count) => self.out.zeros(*count),
            Piece::Pointer(pointer) if !matches!(pointer.size, 1 | 2 | 4 | 8) => {
                Err(error::out_of_range("the size of a pointer", pointer.size, "1, 2, 4 or 8 bytes"))
            }
            Piece::Pointer(pointer) => {
                let target = self.pointee(pointer.target)?.plus(pointer.offset);
                match pointer.base.map(|base| self.pointee(base)).transpose()? {
                    Some(base) => self.out.difference(pointer.size, target, base),
                    None => self.out.value(pointer.size, target),
                }
            }
        })
    }

    fn pointee(&self, pointee: Pointee) -> Result<Expr> {
        let (symbol, modifier) = match pointee {
            Pointee::LocalEntry(global) if !self.scope.module.attributes(global)?.binds_locally() => {
                (self.scope.symbol(global)?, self.out.context.architecture.local_entry)
            }
            Pointee::Global(global) | Pointee::LocalEntry(global) => (self.scope.symbol(global)?, Modifier::NONE),
            Pointee::Block(address) => (self.scope.block_address(address)?, Modifier::NONE),
        };
        Ok(Expr::from(symbol).with(modifier))
    }

    /// Prints a function's constants, grouped by section. Each group starts at its largest alignment.
    pub(super) fn constant_pool(&mut self, global: Global, function: &MachineFunction) -> Result<()> {
        let mut groups: Vec<(Section, Align, Vec<_>)> = Vec::new();
        for (id, constant) in function.constants() {
            let kind = self.scope.kind_of_constant(&constant.data)?;
            let section = self.conventions.constant_section(self.out.context, kind);
            match groups.iter_mut().find(|(known, ..)| *known == section) {
                Some((_, align, members)) => {
                    *align = constant.align.max(*align);
                    members.push((id, constant));
                }
                None => groups.push((section, constant.align, alloc::vec![(id, constant)])),
            }
        }
        let labels = self.scope.labels(global).constants;
        for (section, align, members) in groups {
            self.out.directive(Directive::Section(section))?;
            self.out.align(align)?;
            let mut offset = 0u64;
            for (id, constant) in members {
                let padding = constant.align.padding(offset);
                if padding > 0 {
                    self.out.zeros(padding)?;
                }
                self.out.label(labels.get(id.as_u32()).ok_or_else(|| error::undefined("constant", id))?)?;
                self.data(&constant.data)?;
                offset = offset.wrapping_add(padding).wrapping_add(constant.data.size());
            }
        }
        Ok(())
    }
}
