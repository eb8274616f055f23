//! Prints data: the contents of variables, and a function's constant pool.

use alloc::vec::Vec;

use mclower_emit::section::SectionSpec;
use mclower_emit::{
    Align, Binding, Directive, Expr, ObjectFormat, Output, Result, Section, Symbol, SymbolAttribute, error,
};

use super::scope::SharedConstant;
use super::{ModulePrinter, Scope, TargetPass};
use crate::ir::{Data, Global, MachineFunction, Piece, Pointee, Pointer};
use crate::target::LocalAliases;

impl Scope<'_> {
    pub(crate) fn data(&self, out: &mut Output<'_>, data: &Data) -> Result<()> {
        self.redirected_data(out, data, |_, _| Ok(None))
    }

    /// Prints data. `redirect` may give another value to a pointer at some offset.
    pub(super) fn redirected_data(
        &self,
        out: &mut Output<'_>,
        data: &Data,
        redirect: impl Fn(u64, &Pointer) -> Result<Option<Expr>>,
    ) -> Result<()> {
        let mut offset = 0u64;
        for piece in data.pieces() {
            let size = match piece {
                Piece::Bytes(bytes) => out.directive(Directive::Bytes(bytes)).map(|()| bytes.len() as u64),
                Piece::Zeros(count) => out.zeros(*count).map(|()| *count),
                Piece::Pointer(pointer) => {
                    let value = match (redirect(offset, pointer)?, super::GotDistance::of(self.module)) {
                        (Some(symbol), Some(distance)) => distance.to(out, symbol)?,
                        _ => self.pointer(out, pointer)?,
                    };
                    out.value(pointer.size, value).map(|()| pointer.size.into())
                }
            };
            offset = offset.wrapping_add(size?);
        }
        Ok(())
    }

    fn pointer(&self, out: &mut Output<'_>, pointer: &Pointer) -> Result<Expr> {
        if !matches!(pointer.size, 1 | 2 | 4 | 8) {
            return Err(error::out_of_range("the size of a pointer", pointer.size, "1, 2, 4 or 8 bytes"));
        }
        let target = match (pointer.target, pointer.base) {
            (Pointee::Global(global), None) => self.symbol_for(LocalAliases::InData, global)?.into(),
            (Pointee::LocalEntry(global), Some(_)) if self.module.target().format() == ObjectFormat::Elf => {
                Expr::from(self.symbol(global)?).with(out.context.architecture.local_entry)
            }
            (target, _) => self.pointee(target)?,
        };
        let target = target.plus(pointer.offset);
        match pointer.base.map(|base| self.pointee(base)).transpose()? {
            Some(base) => (self.distance)(out.context, target, base),
            None => Ok(target),
        }
    }

    fn pointee(&self, pointee: Pointee) -> Result<Expr> {
        match pointee {
            Pointee::Global(global) | Pointee::LocalEntry(global) => self.symbol(global).map(Expr::from),
            Pointee::Block(address) => self.block_address(address).map(Expr::from),
        }
    }
}

impl ModulePrinter<'_> {
    pub(super) fn data(&mut self, data: &Data) -> Result<()> {
        self.scope.data(&mut self.out, data)
    }

    fn shared_constant(&mut self, symbol: Symbol, section: SectionSpec, data: &Data) -> Result<()> {
        self.out.section(section)?;
        self.out.attribute(symbol, SymbolAttribute::Binding(Binding::Global))?;
        self.out.align(Align::of(data.size()))?;
        self.out.label(symbol)?;
        self.data(data)
    }

    /// Prints a function's constants, grouped by section. Each group starts at its largest alignment.
    pub(super) fn constant_pool<T: TargetPass>(&mut self, global: Global, function: &MachineFunction) -> Result<()> {
        let mut groups: Vec<(Section, Align, Vec<_>)> = Vec::new();
        for id in T::pooled_constants(function) {
            let constant = function.constant(id)?;
            if let Some(SharedConstant { symbol, section }) = self.scope.shared_constant(global, id) {
                section.clone().map_or(Ok(()), |section| self.shared_constant(*symbol, section, &constant.data))?;
                continue;
            }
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
