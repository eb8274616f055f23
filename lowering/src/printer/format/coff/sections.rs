//! Chooses the sections of globals and of constructors.

use alloc::format;
use alloc::string::String;

use mclower_emit::section::{CoffComdat, CoffSection, ComdatSelection, SectionSpec};
use mclower_emit::{Context, Result, error};
use object::pe;

use crate::ir::{self, Definition, Global};
use crate::printer::Scope;
use crate::printer::format::StructorList;
use crate::printer::kind::SectionKind;

/// Sections whose contents are for tools, and are not loaded.
const UNLOADED: [&str; 6] = [".llvmbc", ".llvmcmd", ".lcovmap$M", ".lcovfun$M", ".lcovd", ".lcovn"];

fn usual(kind: SectionKind) -> (&'static str, CoffSection) {
    match kind {
        SectionKind::Text => (".text", CoffSection::TEXT),
        SectionKind::Data => (".data", CoffSection::DATA),
        SectionKind::Zeros => (".bss", CoffSection::BSS),
        SectionKind::ThreadData | SectionKind::ThreadZeros => (".tls$", CoffSection::DATA),
        _ => (".rdata", CoffSection::READ_ONLY),
    }
}

pub(super) fn of_global(
    scope: &Scope<'_>,
    context: &mut Context,
    global: Global,
    kind: SectionKind,
) -> Result<SectionSpec> {
    let (attributes, (stem, usual)) = (scope.module.attributes(global)?, usual(kind));
    let comdat = comdat(scope, context, global, kind)?;
    if let Some(name) = &attributes.section {
        let flags = match CoffSection::standard(name) {
            Some(standard) if comdat.is_none() => standard.flags,
            _ if attributes.excluded => pe::IMAGE_SCN_LNK_REMOVE | pe::IMAGE_SCN_MEM_DISCARDABLE,
            _ if UNLOADED.contains(&name.as_str()) => pe::IMAGE_SCN_MEM_DISCARDABLE,
            _ => usual.flags,
        };
        return Ok(CoffSection { comdat, ..CoffSection::new(flags) }.named(name));
    }
    let mut name = String::from(stem);
    if comdat.is_some() && attributes.linkage != ir::Linkage::Private || attributes.comdat.is_some() {
        if let Some(prefix) = attributes.section_prefix.as_ref().filter(|_| kind == SectionKind::Text) {
            name.extend(["$", prefix]);
        }
        // GNU's linker tells comdats apart by the names of their sections.
        if context.triple.is_gnu_windows() {
            let key = attributes.comdat.as_ref().map_or(scope.module.name(global)?, |comdat| &comdat.name);
            name.extend(["$", key]);
        }
    }
    let unique = is_alone(scope, kind).then(|| context.sections.unique_number());
    Ok(CoffSection { comdat, unique, ..usual }.named(name))
}

fn is_alone(scope: &Scope<'_>, kind: SectionKind) -> bool {
    if kind == SectionKind::Text { scope.options.function_sections } else { scope.options.data_sections }
}

/// The global that has a comdat's name is its key, and the other members follow that one.
pub(super) fn comdat(
    scope: &Scope<'_>,
    context: &Context,
    global: Global,
    kind: SectionKind,
) -> Result<Option<CoffComdat>> {
    let (module, attributes) = (scope.module, scope.module.attributes(global)?);
    let Some(comdat) = &attributes.comdat else {
        let own = CoffComdat { key: Some(scope.symbol(global)?), selection: ComdatSelection::NoDuplicates };
        return Ok(Some(own).filter(|_| is_alone(scope, kind) && attributes.section.is_none()));
    };
    let key = module.find(&comdat.name).filter(|&key| scope.is_defined(key)).ok_or_else(|| {
        error::invalid(format_args!("in COFF the comdat `{}` needs a member of that name", comdat.name.escape_debug()))
    })?;
    let leader = match module.definition(key) {
        Some(Definition::Alias(alias)) => alias.target,
        _ => Some(key),
    };
    let selection = match comdat.selection {
        _ if leader != Some(global) => ComdatSelection::Associative,
        ir::ComdatSelection::Any => ComdatSelection::Any,
        ir::ComdatSelection::ExactMatch => ComdatSelection::ExactMatch,
        ir::ComdatSelection::Largest => ComdatSelection::Largest,
        ir::ComdatSelection::NoDeduplicate => ComdatSelection::NoDuplicates,
        ir::ComdatSelection::SameSize => ComdatSelection::SameSize,
    };
    let key = scope.symbol(key)?;
    let has_no_key = context.symbols.is_private(key) && attributes.section.is_some();
    Ok((!has_no_key).then_some(CoffComdat { key: Some(key), selection }))
}

/// The linker sorts these sections by name. GNU's runtime runs constructors backwards, and Microsoft's keeps the
/// letters `C` and `L` for the compiler's and the library's.
pub(super) fn of_structors(is_gnu: bool, list: StructorList, priority: u16) -> (String, CoffSection) {
    let (gnu_stem, stem, last) = match list {
        StructorList::Constructors => (".ctors", ".CRT$XC", 'U'),
        StructorList::Destructors => (".dtors", ".CRT$XT", 'X'),
    };
    let name = match priority {
        u16::MAX if is_gnu => gnu_stem.into(),
        _ if is_gnu => format!("{gnu_stem}.{:05}", u16::MAX - priority),
        ..200 => format!("{stem}A{priority:05}"),
        200 => format!("{stem}C"),
        201..400 => format!("{stem}C{priority:05}"),
        400 => format!("{stem}L"),
        u16::MAX => format!("{stem}{last}"),
        _ => format!("{stem}T{priority:05}"),
    };
    (name, if is_gnu { CoffSection::DATA } else { CoffSection::READ_ONLY })
}
