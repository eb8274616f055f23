//! COFF's conventions for compiled code, for Microsoft's tools and for GNU's.

mod linker_options;
mod pointers;
mod sections;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::section::{CoffComdat, CoffSection, ComdatSelection, SectionSpec};
use mclower_emit::{
    Align, Binding, CoffDirective, Context, Directive, Output, Result, Section, Symbol, SymbolAttribute, SymbolKind,
};
use object::pe;

pub(in crate::printer) use self::pointers::Stubs;
use super::{Companion, Conventions, MapSection, StructorList};
use crate::ir::{Data, Definition, Global, GlobalAttributes, Linkage, Piece};
use crate::printer::Scope;
use crate::printer::kind::SectionKind;

pub(super) struct Coff {
    pub(super) is_gnu: bool,
}

fn describe(out: &mut Output<'_>, symbol: Symbol, is_local: bool, kind: u16) -> Result<()> {
    let class = if is_local { pe::IMAGE_SYM_CLASS_STATIC } else { pe::IMAGE_SYM_CLASS_EXTERNAL };
    out.directive(Directive::Coff(CoffDirective::Describe { symbol, class, kind }))
}

impl Conventions for Coff {
    /// The key of a comdat must be in the symbol table.
    fn needs_symbol(&self, scope: &Scope<'_>, global: Global, attributes: &GlobalAttributes) -> bool {
        let is_alone =
            if attributes.is_function { scope.options.function_sections } else { scope.options.data_sections };
        is_alone && !matches!(scope.module.definition(global), Some(Definition::Alias(_)))
    }

    fn section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        global: Global,
        kind: SectionKind,
    ) -> Result<Section> {
        let spec = sections::of_global(scope, context, global, kind)?;
        Ok(context.sections.get_or_add(spec))
    }

    fn constant_section(&mut self, context: &mut Context, _: SectionKind) -> Section {
        context.sections.get_or_add(CoffSection::READ_ONLY.named(".rdata"))
    }

    /// Microsoft's compiler names a constant after its value, so that the linker keeps one copy.
    fn shared_constant(&self, context: &mut Context, data: &Data, align: Align) -> Option<(Symbol, SectionSpec)> {
        let prefix = match data.size() {
            size if self.is_gnu || align.bytes() > size => return None,
            4 | 8 => "__real@",
            16 => "__xmm@",
            32 => "__ymm@",
            _ => return None,
        };
        let mut bytes = Vec::new();
        for piece in data.pieces() {
            match piece {
                Piece::Bytes(more) => bytes.extend_from_slice(more),
                Piece::Zeros(count) => bytes.resize(bytes.len() + *count as usize, 0),
                Piece::Pointer(_) => return None,
            }
        }
        let digits: String = bytes.iter().rev().map(|byte| format!("{byte:02x}")).collect();
        let symbol = context.symbols.named(&format!("{prefix}{digits}"));
        let spec = CoffSection::READ_ONLY.in_comdat(symbol, ComdatSelection::Any).named(".rdata");
        Some((symbol, spec))
    }

    fn jump_table_section(&mut self, scope: &Scope<'_>, context: &mut Context, function: Global) -> Result<Section> {
        let Some(key) = sections::comdat(scope, context, function, SectionKind::Text)?.and_then(|comdat| comdat.key)
        else {
            return Ok(self.constant_section(context, SectionKind::ReadOnly));
        };
        let section = CoffSection { unique: Some(context.sections.unique_number()), ..CoffSection::READ_ONLY };
        Ok(context.sections.get_or_add(section.in_comdat(key, ComdatSelection::Associative).named(".rdata")))
    }

    fn structor_section(
        &mut self,
        context: &mut Context,
        list: StructorList,
        priority: u16,
        key: Option<Symbol>,
    ) -> Section {
        let (name, section) = sections::of_structors(self.is_gnu, list, priority);
        let section = key.map_or(section, |key| section.in_comdat(key, ComdatSelection::Associative));
        context.sections.get_or_add(section.named(name))
    }

    fn map_section(&mut self, _: &Scope<'_>, context: &mut Context, map: MapSection) -> Result<Section> {
        let spec = match map {
            MapSection::Stack => CoffSection::READ_ONLY.named(".llvm_stackmaps"),
            MapSection::Fault => CoffSection::READ_ONLY.named(".llvm_faultmaps"),
            // It points into its code, so it must leave with that code.
            MapSection::CompactStack(code) => {
                let follow = |comdat| CoffComdat { selection: ComdatSelection::Associative, ..comdat };
                let comdat = context.sections[code].coff().comdat.filter(|comdat| comdat.key.is_some()).map(follow);
                CoffSection { comdat, ..CoffSection::READ_ONLY }.named("mclower_stackmaps")
            }
        };
        Ok(context.sections.get_or_add(spec))
    }

    fn companion_section(
        &mut self,
        _: &Scope<'_>,
        _: &mut Context,
        _: Global,
        table: Companion<'_>,
    ) -> Result<Option<Section>> {
        match table {
            Companion::PatchableEntries(_) => Ok(None),
            Companion::Sleds | Companion::SledIndex => Err(mclower_emit::error::unsupported("XRay on Windows")),
        }
    }

    fn distance(&self) -> super::Distance {
        |context, target, base| match context.symbols.find("__ImageBase") {
            Some(image_base) if base == image_base.into() => {
                Ok(target.with(context.architecture.coff()?.image_relative))
            }
            _ => context.exprs.difference(target, base),
        }
    }

    fn declare(&self, out: &mut Output<'_>, symbol: Symbol, attributes: &GlobalAttributes) -> Result<()> {
        match attributes.linkage {
            Linkage::Weak => out.attribute(symbol, SymbolAttribute::Binding(Binding::Weak)),
            _ => Ok(()),
        }
    }

    fn introduce(
        &self,
        out: &mut Output<'_>,
        symbol: Symbol,
        attributes: &GlobalAttributes,
        kind: SymbolKind,
    ) -> Result<()> {
        match kind {
            SymbolKind::IndirectFunction => return Err(mclower_emit::error::unsupported("ifuncs on Windows")),
            SymbolKind::Function => {
                let function = pe::IMAGE_SYM_DTYPE_FUNCTION << pe::IMAGE_SYM_DTYPE_SHIFT;
                describe(out, symbol, attributes.linkage.is_local(), function)?;
            }
            _ => {}
        }
        let binding = match attributes.linkage {
            Linkage::Internal | Linkage::Private => return Ok(()),
            Linkage::Common if kind == SymbolKind::Object && attributes.tls.is_none() => return Ok(()),
            // The comdat already lets the linker choose between definitions.
            linkage if linkage == Linkage::External || attributes.comdat.is_some() => Binding::Global,
            _ => Binding::Weak,
        };
        out.attribute(symbol, SymbolAttribute::Binding(binding))
    }

    fn least_size(&self, context: &Context, section: Section, attributes: &GlobalAttributes) -> u64 {
        let spec = &context.sections[section];
        (attributes.linkage.is_local() && spec.is_zero_fill() && spec.coff().comdat.is_none()).into()
    }

    fn end_module(&mut self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
        linker_options::print(scope, out)?;
        // Its bits tell the linker which guard tables the object has.
        let features = out.context.symbols.named("@feat.00");
        describe(out, features, true, pe::IMAGE_SYM_TYPE_NULL)?;
        out.attribute(features, SymbolAttribute::Binding(Binding::Global))?;
        out.directive(Directive::Assign(features, 0.into()))
    }
}
