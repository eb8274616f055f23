//! ELF's conventions for compiled code.

mod sections;

use alloc::format;
use alloc::string::String;

use mclower_emit::section::{ElfGroup, ElfSection, SHF_LARGE, SHT_LLVM_LINKER_OPTIONS};
use mclower_emit::{
    Align, Binding, Context, Directive, Expr, Output, Result, Section, Symbol, SymbolAttribute, SymbolKind,
};
use object::elf;

pub(in crate::printer) use self::sections::group;
use self::sections::{Sections, implicit, is_large, usual, with_extra};
use super::{Companion, Conventions, MapSection, StructorList};
use crate::ir::{Global, GlobalAttributes, Linkage, Visibility};
use crate::printer::Scope;
use crate::printer::kind::SectionKind;

pub(super) struct Elf {
    sections: Sections,
}

impl Elf {
    pub(super) fn new() -> Self {
        Self { sections: Sections::new() }
    }
}

fn set_visibility(out: &mut Output<'_>, symbol: Symbol, visibility: Visibility) -> Result<()> {
    let visibility = match visibility {
        Visibility::Default => return Ok(()),
        Visibility::Hidden => mclower_emit::Visibility::Hidden,
        Visibility::Protected => mclower_emit::Visibility::Protected,
    };
    out.attribute(symbol, SymbolAttribute::Visibility(visibility))
}

/// Prints a section of NUL-terminated strings, unless there are none.
fn string_section<'a>(
    out: &mut Output<'_>,
    name: &str,
    section: ElfSection,
    strings: impl Iterator<Item = &'a String>,
) -> Result<()> {
    for string in strings {
        out.section(section.named(name))?;
        out.directive(Directive::Bytes(&[string.as_bytes(), &[0]].concat()))?;
    }
    Ok(())
}

/// Says which protections the whole object supports. The linker keeps the bits that all objects have.
pub(crate) fn property_note(out: &mut Output<'_>, property: u32, bits: i64) -> Result<()> {
    out.section(ElfSection::new(elf::SHT_NOTE, elf::SHF_ALLOC).named(".note.gnu.property"))?;
    out.align(Align::of(8))?;
    out.numbers([4, 16, elf::NT_GNU_PROPERTY_TYPE_0.into()].map(|word| (4, word)))?;
    out.directive(Directive::Bytes(b"GNU\0"))?;
    out.numbers([property.into(), 4, bits, 0].map(|word| (4, word)))
}

impl Conventions for Elf {
    fn has_local_aliases(&self) -> bool {
        true
    }

    fn section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        global: Global,
        kind: SectionKind,
    ) -> Result<Section> {
        self.sections.of_global(scope, context, global, kind)
    }

    fn constant_section(&mut self, context: &mut Context, kind: SectionKind) -> Section {
        let (stem, section) = usual(kind);
        let name = if let SectionKind::Constant(size) = kind { format!("{stem}{size}") } else { stem.into() };
        context.sections.get_or_add(section.named(name))
    }

    fn jump_table_section(&mut self, scope: &Scope<'_>, context: &mut Context, function: Global) -> Result<Section> {
        let group = group(context, scope.module.attributes(function)?)?;
        if group.is_none() && !scope.options.function_sections {
            return Ok(self.constant_section(context, SectionKind::ReadOnly));
        }
        let flags = if is_large(scope, scope.module.attributes(function)?, SectionKind::Text) { SHF_LARGE } else { 0 };
        implicit(
            scope,
            context,
            function,
            SectionKind::ReadOnly,
            ElfSection { group, ..ElfSection::new(0, flags) },
            true,
        )
    }

    fn structor_section(
        &mut self,
        context: &mut Context,
        list: StructorList,
        priority: u16,
        key: Option<Symbol>,
    ) -> Section {
        let (stem, kind) = match list {
            StructorList::Constructors => (".init_array", elf::SHT_INIT_ARRAY),
            StructorList::Destructors => (".fini_array", elf::SHT_FINI_ARRAY),
        };
        let name = if priority == u16::MAX { stem.into() } else { format!("{stem}.{priority}") };
        let group = key.map(|signature| ElfGroup { signature, comdat: true });
        context.sections.get_or_add(ElfSection { kind, group, ..ElfSection::DATA }.named(name))
    }

    fn map_section(&mut self, scope: &Scope<'_>, context: &mut Context, map: MapSection) -> Result<Section> {
        // The loader must write the functions' addresses. llvm-mc takes the bare names as read-only, whatever the flags.
        let mut with_addresses = || match scope.is_pic() {
            true => ElfSection { unique: Some(context.sections.unique_number()), ..ElfSection::DATA },
            false => ElfSection::READ_ONLY,
        };
        let spec = match map {
            MapSection::Stack => with_addresses().named(".llvm_stackmaps"),
            MapSection::Fault => with_addresses().named(".llvm_faultmaps"),
            // It points into its code, so it must leave with that code's group. No code points at it, so it is retained.
            MapSection::CompactStack(code) => {
                let group = context.sections[code].elf().group;
                let retained = ElfSection::new(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_GNU_RETAIN);
                ElfSection { group, ..retained }.named("mclower_stackmaps")
            }
        };
        Ok(context.sections.get_or_add(spec))
    }

    fn companion_section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        function: Global,
        table: Companion<'_>,
    ) -> Result<Option<Section>> {
        let (name, section) = match table {
            Companion::PatchableEntries(name) => (name.unwrap_or("__patchable_function_entries"), ElfSection::DATA),
            Companion::Sleds => ("xray_instr_map", ElfSection::READ_ONLY),
            Companion::SledIndex => ("xray_fn_idx", ElfSection::READ_ONLY),
        };
        let (group, linked_to) = (group(context, scope.module.attributes(function)?)?, Some(scope.symbol(function)?));
        let extra = ElfSection { group, linked_to, ..ElfSection::new(0, elf::SHF_LINK_ORDER) };
        Ok(Some(context.sections.get_or_add(with_extra(section, extra).named(name))))
    }

    fn declare(&self, out: &mut Output<'_>, symbol: Symbol, attributes: &GlobalAttributes) -> Result<()> {
        if attributes.linkage == Linkage::Weak {
            out.attribute(symbol, SymbolAttribute::Binding(Binding::Weak))?;
        }
        set_visibility(out, symbol, attributes.visibility)
    }

    fn introduce(
        &self,
        out: &mut Output<'_>,
        symbol: Symbol,
        attributes: &GlobalAttributes,
        kind: SymbolKind,
    ) -> Result<()> {
        set_visibility(out, symbol, attributes.visibility)?;
        match attributes.linkage {
            Linkage::Internal | Linkage::Private => {}
            Linkage::Common if kind == SymbolKind::Object && attributes.tls.is_none() => {}
            Linkage::External => out.attribute(symbol, SymbolAttribute::Binding(Binding::Global))?,
            _ => out.attribute(symbol, SymbolAttribute::Binding(Binding::Weak))?,
        }
        if kind == SymbolKind::Unknown { Ok(()) } else { out.attribute(symbol, SymbolAttribute::Kind(kind)) }
    }

    /// LLVM makes the local zeros of `.bss` with `.comm`, where a size of 0 has no meaning.
    fn least_size(&self, context: &Context, section: Section, attributes: &GlobalAttributes) -> u64 {
        (attributes.linkage.is_local() && attributes.section.is_none() && context.sections[section].name == ".bss")
            .into()
    }

    fn set_size(&self, out: &mut Output<'_>, symbol: Symbol, size: Expr) -> Result<()> {
        out.directive(Directive::Size(symbol, size))
    }

    fn end_module(&mut self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()> {
        let attributes = scope.module.module_attributes();
        let options = ElfSection::new(SHT_LLVM_LINKER_OPTIONS, elf::SHF_EXCLUDE);
        string_section(out, ".linker-options", options, attributes.linker_options.iter().flatten())?;
        let libraries = ElfSection::new(elf::SHT_LLVM_DEPENDENT_LIBRARIES, elf::SHF_MERGE | elf::SHF_STRINGS);
        string_section(
            out,
            ".deplibs",
            ElfSection { entry_size: 1, ..libraries },
            attributes.dependent_libraries.iter(),
        )?;
        let commands =
            ElfSection { entry_size: 1, ..ElfSection::new(elf::SHT_PROGBITS, elf::SHF_MERGE | elf::SHF_STRINGS) };
        let leading_nul = (!attributes.command_lines.is_empty()).then(String::new);
        string_section(out, ".GCC.command.line", commands, leading_nul.iter().chain(&attributes.command_lines))?;
        let stack =
            ElfSection::new(elf::SHT_PROGBITS, if attributes.executable_stack { elf::SHF_EXECINSTR } else { 0 });
        out.section(stack.named(".note.GNU-stack"))
    }
}
