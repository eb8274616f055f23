//! Which ELF section a global goes to.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Write;

use hashbrown::HashMap;
use mclower_emit::section::{ElfGroup, ElfSection, SHF_LARGE, SHT_LLVM_LTO, SHT_LLVM_OFFLOADING};
use mclower_emit::{Align, Context, Result, Section, error};
use object::elf;

use crate::ir::{CodeModel, ComdatSelection, Global, GlobalAttributes};
use crate::printer::Scope;
use crate::printer::kind::SectionKind;

/// Sections whose contents are for tools, and are not loaded.
const UNLOADED: [&str; 6] =
    [".llvmbc", ".llvmcmd", "__llvm_covmap", "__llvm_covfun", "__llvm_covdata", "__llvm_covnames"];

/// The sections that globals have been given so far.
pub(super) struct Sections {
    /// For each name that is in use, the attributes of the section that has it without a unique number.
    plain: HashMap<String, Shape>,
    /// The numbers of the other sections, which share a name with one of different attributes.
    numbered: HashMap<(String, Shape), u32>,
    /// The few sections of the globals that ask for nothing but their kind and alignment.
    shared: Vec<((SectionKind, Align), Section)>,
}

/// The flags and the entry size, in which all contents of one section must agree.
type Shape = (u32, u32);

impl Sections {
    pub(super) fn new() -> Self {
        let standard = [SectionKind::Text, SectionKind::Data, SectionKind::Zeros, SectionKind::ReadOnly].map(usual);
        let plain = standard.into_iter().map(|(name, section)| (name.into(), (section.flags, 0))).collect();
        Self { plain, numbered: HashMap::new(), shared: Vec::new() }
    }

    /// The section of a defined function or variable.
    pub(super) fn of_global(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        global: Global,
        kind: SectionKind,
    ) -> Result<Section> {
        let attributes = scope.module.attributes(global)?;
        let flag = |wanted: bool, flag| if wanted { flag } else { 0 };
        let flags = flag(attributes.retained && scope.module.target().backend().retains_sections, elf::SHF_GNU_RETAIN)
            | flag(attributes.associated.is_some(), elf::SHF_LINK_ORDER)
            | flag(attributes.excluded && attributes.section.is_some(), elf::SHF_EXCLUDE);
        let linked_to = attributes.associated.map(|other| scope.symbol(other)).transpose()?;
        let is_code = matches!(kind, SectionKind::Text);
        let own = flag(is_code, (scope.module.target().backend().code_flags)(&context.features));
        let large = flag(is_large(scope, attributes, kind), SHF_LARGE);
        let extra =
            ElfSection { group: group(context, attributes)?, linked_to, ..ElfSection::new(0, flags | own | large) };
        if let Some(name) = &attributes.section {
            return Ok(self.explicit(context, name, kind, extra));
        }
        let asked = match kind {
            SectionKind::Text => scope.options.function_sections,
            SectionKind::String(_) | SectionKind::Constant(_) => false,
            _ => scope.options.data_sections,
        };
        // The plain `.text` lacks the target's flags.
        let extra = ElfSection { unique: (own != 0).then_some(0), ..extra };
        let alone = asked || flags != 0 || extra.group.is_some();
        let needs = (!alone && own == 0 && attributes.section_prefix.is_none()).then_some((kind, attributes.align));
        if let Some(&(_, section)) = self.shared.iter().find(|&&(known, _)| needs == Some(known)) {
            return Ok(section);
        }
        let section = implicit(scope, context, global, kind, extra, alone)?;
        self.shared.extend(needs.map(|needs| (needs, section)));
        Ok(section)
    }

    /// The section that a global asks for by name.
    fn explicit(&mut self, context: &mut Context, name: &str, kind: SectionKind, extra: ElfSection) -> Section {
        let within = |stem| is_within(name, stem);
        let kind = match () {
            () if within(".bss") || within(".sbss") || within(".gnu.linkonce.b") => SectionKind::Zeros,
            () if within(".tdata") || within(".gnu.linkonce.td") => SectionKind::ThreadData,
            () if within(".tbss") || within(".gnu.linkonce.tb") => SectionKind::ThreadZeros,
            () => kind,
        };
        let mut section = with_extra(usual(kind).1, extra);
        section.kind = match () {
            () if name.starts_with(".note") => elf::SHT_NOTE,
            () if within(".init_array") => elf::SHT_INIT_ARRAY,
            () if within(".fini_array") => elf::SHT_FINI_ARRAY,
            () if within(".preinit_array") => elf::SHT_PREINIT_ARRAY,
            () if within(".llvm.offloading") => SHT_LLVM_OFFLOADING,
            () if name == ".llvm.lto" => SHT_LLVM_LTO,
            () => section.kind,
        };
        if UNLOADED.contains(&name) || extra.flags & elf::SHF_EXCLUDE != 0 {
            (section.flags, section.entry_size) = (extra.flags, 0);
        }

        let shape = (section.flags, section.entry_size);
        let may_be_plain =
            section.flags & elf::SHF_MERGE == 0 || name.starts_with(".rodata.str") || name.starts_with(".rodata.cst");
        if section.flags & (elf::SHF_LINK_ORDER | elf::SHF_GNU_RETAIN) != 0 {
            section.unique = Some(context.sections.unique_number());
        } else if !may_be_plain || *self.plain.entry_ref(name).or_insert(shape) != shape {
            let number = self.numbered.entry((name.into(), shape));
            section.unique = Some(*number.or_insert_with(|| context.sections.unique_number()));
        }
        context.sections.get_or_add(section.named(name))
    }
}

/// Whether a section has the name `stem`, or one that goes on from it with a dot.
fn is_within(name: &str, stem: &str) -> bool {
    name.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

/// Whether the linker may put a global more than 2 GiB away from the rest.
pub(super) fn is_large(scope: &Scope<'_>, attributes: &GlobalAttributes, kind: SectionKind) -> bool {
    let model = scope.module.module_attributes().code_model;
    scope.module.target().backend().has_large_sections
        && match (kind, &attributes.section) {
            (SectionKind::ThreadData | SectionKind::ThreadZeros, _) => false,
            (SectionKind::Text, Some(name)) => is_within(name, ".ltext"),
            (_, Some(name)) => [".lbss", ".ldata", ".lrodata"].iter().any(|stem| is_within(name, stem)),
            (SectionKind::Text, None) => model == CodeModel::Large,
            // The loader protects only one stretch once it has relocated it.
            (SectionKind::Relocated, None) => false,
            (_, None) => matches!(model, CodeModel::Medium | CodeModel::Large),
        }
}

/// The stem of the name, and the attributes, of the section for things of one kind.
pub(super) fn usual(kind: SectionKind) -> (&'static str, ElfSection) {
    let mergeable = |flags, size: u8| ElfSection {
        entry_size: size.into(),
        ..ElfSection::new(elf::SHT_PROGBITS, elf::SHF_ALLOC | elf::SHF_MERGE | flags)
    };
    let thread_local = |section: ElfSection| ElfSection { flags: section.flags | elf::SHF_TLS, ..section };
    match kind {
        SectionKind::Text => (".text", ElfSection::TEXT),
        SectionKind::ReadOnly => (".rodata", ElfSection::READ_ONLY),
        SectionKind::String(unit) => (".rodata.str", mergeable(elf::SHF_STRINGS, unit)),
        SectionKind::Constant(size) => (".rodata.cst", mergeable(0, size)),
        SectionKind::Relocated => (".data.rel.ro", ElfSection::DATA),
        SectionKind::Data => (".data", ElfSection::DATA),
        SectionKind::Zeros => (".bss", ElfSection::BSS),
        SectionKind::ThreadData => (".tdata", thread_local(ElfSection::DATA)),
        SectionKind::ThreadZeros => (".tbss", thread_local(ElfSection::BSS)),
    }
}

pub(super) fn with_extra(section: ElfSection, extra: ElfSection) -> ElfSection {
    ElfSection { flags: section.flags | extra.flags, kind: section.kind, entry_size: section.entry_size, ..extra }
}

pub(in crate::printer) fn group(context: &mut Context, attributes: &GlobalAttributes) -> Result<Option<ElfGroup>> {
    let Some(comdat) = &attributes.comdat else { return Ok(None) };
    let signature = context.symbols.named(&comdat.name);
    match comdat.selection {
        ComdatSelection::Any => Ok(Some(ElfGroup { signature, comdat: true })),
        ComdatSelection::NoDeduplicate => Ok(Some(ElfGroup { signature, comdat: false })),
        _ => Err(error::invalid("an ELF comdat can only select `any` or `nodeduplicate`")),
    }
}

/// The section that a global goes to when it asks for none. With `alone`, it has the global's name in its own.
pub(super) fn implicit(
    scope: &Scope<'_>,
    context: &mut Context,
    global: Global,
    kind: SectionKind,
    extra: ElfSection,
    alone: bool,
) -> Result<Section> {
    let (attributes, (stem, section)) = (scope.module.attributes(global)?, usual(kind));
    let mut name = match kind {
        SectionKind::String(unit) => format!("{stem}{unit}.{}", attributes.align.bytes()),
        SectionKind::Constant(size) => format!("{stem}{size}"),
        _ => stem.to_string(),
    };
    if extra.flags & SHF_LARGE != 0 {
        name.insert(1, 'l');
    }
    if let Some(prefix) = &attributes.section_prefix {
        name.extend([".", prefix]);
    }
    if alone {
        // Writing to a string cannot fail.
        let _ = write!(name, ".{}", context.symbols.name(scope.symbol(global)?));
    } else if attributes.section_prefix.is_some() {
        name.push('.');
    }
    Ok(context.sections.get_or_add(with_extra(section, extra).named(name)))
}
