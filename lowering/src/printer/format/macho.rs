//! Mach-O's conventions for compiled code.

use mclower_emit::macho::{Deployment, MachODirective, N_COLD_FUNC, Version};
use mclower_emit::section::{MachOSection, SectionSpec};
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Binding, Context, Directive, Output, Result, Section, Symbol, SymbolAttribute, SymbolKind, error};
use object::macho::{N_ALT_ENTRY, N_NO_DEAD_STRIP, N_WEAK_DEF, N_WEAK_REF, S_ATTR_NO_DEAD_STRIP};

use super::{Companion, Conventions, MapSection, StructorList};
use crate::ir::{Definition, Global, GlobalAttributes, Linkage, Visibility};
use crate::printer::Scope;
use crate::printer::kind::SectionKind;

/// The linker drops the alignment of a string that asks for this much.
const STRING_ALIGN_LIMIT: u64 = 32;

pub(super) struct MachO;

fn standard(context: &mut Context, name: &str) -> Section {
    context.sections.get_or_add(MachOSection::standard(name))
}

fn emit(out: &mut Output<'_>, directive: MachODirective<'_>) -> Result<()> {
    out.directive(Directive::MachO(directive))
}

/// Sets each of the bits of `n_desc` that is wanted.
fn describe<const N: usize>(out: &mut Output<'_>, symbol: Symbol, bits: [(bool, u16); N]) -> Result<()> {
    let mut wanted = bits.into_iter().filter(|&(wanted, _)| wanted);
    wanted.try_for_each(|(_, bits)| emit(out, MachODirective::Describe(symbol, bits)))
}

fn is_weak(attributes: &GlobalAttributes) -> bool {
    !attributes.linkage.is_local() && attributes.linkage != Linkage::External
}

/// The section of a nameless constant.
fn constant_section(kind: SectionKind) -> &'static str {
    match kind {
        SectionKind::Constant(4) => "__TEXT,__literal4",
        SectionKind::Constant(8) => "__TEXT,__literal8",
        SectionKind::Constant(16) => "__TEXT,__literal16",
        SectionKind::Relocated => "__DATA,__const",
        _ => "__TEXT,__const",
    }
}

fn implicit_section(kind: SectionKind, attributes: &GlobalAttributes) -> &'static str {
    let is_mergeable_string = !is_weak(attributes) && attributes.align.bytes() < STRING_ALIGN_LIMIT;
    match kind {
        SectionKind::Text => "__TEXT,__text",
        SectionKind::ThreadData => "__DATA,__thread_data",
        SectionKind::ThreadZeros => "__DATA,__thread_bss",
        SectionKind::String(1) if is_mergeable_string => "__TEXT,__cstring",
        SectionKind::String(2) if is_mergeable_string && attributes.linkage.is_local() => "__TEXT,__ustring",
        SectionKind::Constant(_) if attributes.linkage != Linkage::Private => "__TEXT,__const",
        SectionKind::Zeros if attributes.linkage.is_local() => "__DATA,__bss",
        SectionKind::Zeros if !is_weak(attributes) => "__DATA,__common",
        SectionKind::Zeros | SectionKind::Data => "__DATA,__data",
        _ => constant_section(kind),
    }
}

fn is_cut_by_contents(spec: &SectionSpec) -> bool {
    use object::macho::*;
    matches!(&*spec.name, "__DATA,__cfstring" | "__DATA,__objc_classrefs")
        || matches!(
            spec.macho().kind(),
            S_CSTRING_LITERALS
                | S_4BYTE_LITERALS
                | S_8BYTE_LITERALS
                | S_16BYTE_LITERALS
                | S_LITERAL_POINTERS
                | S_NON_LAZY_SYMBOL_POINTERS
                | S_LAZY_SYMBOL_POINTERS
                | S_THREAD_LOCAL_VARIABLE_POINTERS
                | S_MOD_INIT_FUNC_POINTERS
                | S_MOD_TERM_FUNC_POINTERS
                | S_INTERPOSING
        )
}

impl Conventions for MachO {
    fn name_prefix(&self) -> &'static str {
        "_"
    }

    fn has_atoms(&self) -> bool {
        true
    }

    /// The linker sees names that start with `l`, and needs them wherever it cannot cut a section by its contents.
    fn private_prefix(&self, scope: &Scope<'_>, context: &Context, global: Global) -> Result<&'static str> {
        let Some(Definition::Variable(variable)) = scope.module.definition(global) else { return Ok("l") };
        let attributes = scope.module.attributes(global)?;
        let spec = match &attributes.section {
            Some(specifier) => MachOSection::parse(specifier).ok(),
            None => scope
                .kind_of_variable(attributes, variable)
                .ok()
                .map(|kind| MachOSection::standard(implicit_section(kind, attributes))),
        };
        Ok(if spec.is_some_and(|spec| is_cut_by_contents(&spec)) {
            context.symbols.prefix(LabelKind::Constant)
        } else {
            "l"
        })
    }

    fn section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        global: Global,
        kind: SectionKind,
    ) -> Result<Section> {
        let attributes = scope.module.attributes(global)?;
        if attributes.comdat.is_some() {
            return Err(error::invalid("Mach-O has no comdats; weak linkage does their job"));
        }
        let Some(specifier) = &attributes.section else {
            return Ok(standard(context, implicit_section(kind, attributes)));
        };
        let spec = MachOSection::parse(specifier)?;
        let (wanted, section) = (spec.macho(), context.sections.get_or_add(spec));
        if wanted != MachOSection::default() && wanted != context.sections[section].macho() {
            let name = &context.sections[section].name;
            return Err(error::invalid(format_args!("section `{name}` already has another type or other attributes")));
        }
        Ok(section)
    }

    fn constant_section(&mut self, context: &mut Context, kind: SectionKind) -> Section {
        standard(context, constant_section(kind))
    }

    fn jump_table_section(&mut self, _: &Scope<'_>, context: &mut Context, _: Global) -> Result<Section> {
        Ok(standard(context, constant_section(SectionKind::ReadOnly)))
    }

    fn structor_section(&mut self, context: &mut Context, list: StructorList, _: u16, _: Option<Symbol>) -> Section {
        match list {
            StructorList::Constructors => standard(context, "__DATA,__mod_init_func"),
            StructorList::Destructors => standard(context, "__DATA,__mod_term_func"),
        }
    }

    fn map_section(&mut self, _: &Scope<'_>, context: &mut Context, map: MapSection) -> Result<Section> {
        Ok(context.sections.get_or_add(match map {
            MapSection::Stack => MachOSection::standard("__LLVM_STACKMAPS,__llvm_stackmaps"),
            MapSection::Fault => MachOSection::standard("__LLVM_FAULTMAPS,__llvm_faultmaps"),
            MapSection::CompactStack(_) => MachOSection { flags: S_ATTR_NO_DEAD_STRIP }.named("__TEXT,__mclower_maps"),
        }))
    }

    fn companion_section(
        &mut self,
        _: &Scope<'_>,
        context: &mut Context,
        _: Global,
        table: Companion<'_>,
    ) -> Result<Option<Section>> {
        Ok(match table {
            Companion::PatchableEntries(_) => None,
            Companion::Sleds => Some(standard(context, "__DATA,xray_instr_map")),
            Companion::SledIndex => Some(standard(context, "__DATA,xray_fn_idx")),
        })
    }

    fn thread_local_descriptors(&self, context: &mut Context) -> Option<Section> {
        Some(standard(context, "__DATA,__thread_vars"))
    }

    fn declare(&self, out: &mut Output<'_>, symbol: Symbol, attributes: &GlobalAttributes) -> Result<()> {
        describe(
            out,
            symbol,
            [(attributes.linkage == Linkage::Weak, N_WEAK_REF), (attributes.retained, N_NO_DEAD_STRIP)],
        )
    }

    fn introduce(
        &self,
        out: &mut Output<'_>,
        symbol: Symbol,
        attributes: &GlobalAttributes,
        _: SymbolKind,
    ) -> Result<()> {
        if attributes.visibility == Visibility::Hidden {
            out.attribute(symbol, SymbolAttribute::Visibility(mclower_emit::Visibility::Hidden))?;
        }
        describe(out, symbol, [(attributes.retained, N_NO_DEAD_STRIP)])
    }

    fn introduce_definition(&self, scope: &Scope<'_>, out: &mut Output<'_>, global: Global) -> Result<()> {
        let (symbol, attributes) = (scope.symbol(global)?, scope.module.attributes(global)?);
        let (mut is_cold, mut is_constant) = (false, true);
        match scope.module.definition(global) {
            Some(Definition::Function(function)) => is_cold = function.attributes().cold,
            Some(Definition::Variable(variable)) => is_constant = variable.constant,
            // An alias is as weak as what it names, so LLVM keeps a weak one to the object. So it does an ifunc.
            other => {
                if attributes.linkage == Linkage::External {
                    out.attribute(symbol, SymbolAttribute::Binding(Binding::Global))?;
                }
                let is_inside =
                    matches!(other, Some(Definition::Alias(alias)) if alias.target.is_some() && alias.offset != 0);
                return describe(out, symbol, [(is_weak(attributes), N_WEAK_REF), (is_inside, N_ALT_ENTRY)]);
            }
        }
        if !attributes.linkage.is_local() {
            out.attribute(symbol, SymbolAttribute::Binding(Binding::Global))?;
        }
        // No other image needs it if each has a copy, and none compares its address.
        let may_be_hidden = attributes.linkage == Linkage::LinkOnceOdr
            && (attributes.unnamed_addr || attributes.local_unnamed_addr && is_constant);
        let weak = if may_be_hidden { N_WEAK_DEF | N_WEAK_REF } else { N_WEAK_DEF };
        describe(out, symbol, [(is_weak(attributes), weak), (is_cold, N_COLD_FUNC)])
    }

    fn start_prefix(&self, out: &mut Output<'_>, function: Symbol) -> Result<()> {
        out.start_atom()?;
        emit(out, MachODirective::Describe(function, N_ALT_ENTRY))
    }

    /// Two atoms cannot start at one address.
    fn least_size(&self, _: &Context, _: Section, _: &GlobalAttributes) -> u64 {
        1
    }

    fn begin_module(&mut self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
        let first_release = out.context.architecture.macho()?.first_release;
        if let Some(mut deployment) = Deployment::of_triple(&out.context.triple, first_release)? {
            let sdk = &scope.module.module_attributes().sdk_version;
            deployment.sdk = (!sdk.is_empty()).then(|| Version::new(sdk)).transpose()?;
            emit(out, MachODirective::Deployment(deployment))?;
        }
        out.section(MachOSection::standard("__TEXT,__text"))
    }

    fn end_module(&mut self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
        let attributes = scope.module.module_attributes();
        let mut options = attributes.linker_options.iter().filter(|words| !words.is_empty());
        options.try_for_each(|words| emit(out, MachODirective::LinkerOption(words)))?;
        if !attributes.command_lines.is_empty() {
            out.section(MachOSection::standard("__TEXT,__command_line"))?;
            out.zeros(1)?;
            for line in &attributes.command_lines {
                out.directive(Directive::Bytes(&[line.as_bytes(), &[0]].concat()))?;
            }
        }
        emit(out, MachODirective::SubsectionsViaSymbols)
    }
}
