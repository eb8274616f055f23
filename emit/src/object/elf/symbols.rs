//! Decides which symbols go into an ELF symbol table, and what their entries say.

use alloc::borrow::Cow;
use alloc::string::ToString;
use alloc::vec::Vec;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::elf;

use super::attributes;
use crate::object::contents::Content;
use crate::object::symbols::Value;
use crate::object::{Image, RelocationTarget};
use crate::sort;
use crate::{Binding, Section, Symbol, SymbolKind, Visibility};

/// `STO_AARCH64_VARIANT_PCS` and `STO_RISCV_VARIANT_CC`.
const STO_VARIANT_CALLING_CONVENTION: u8 = 0x80;

/// An entry of the symbol table.
pub(super) struct Entry<'a> {
    /// What relocations and groups call it.
    pub(super) key: Option<RelocationTarget>,
    pub(super) name: Cow<'a, str>,
    pub(super) binding: u8,
    pub(super) kind: u8,
    pub(super) other: u8,
    /// Its section, or else one of the special `SHN_` indices.
    pub(super) section: Result<Section, u16>,
    pub(super) value: u64,
    pub(super) size: u64,
}

impl<'a> Entry<'a> {
    fn local(name: &'a str, kind: u8, section: Result<Section, u16>, value: u64) -> Self {
        Self { key: None, name: name.into(), binding: elf::STB_LOCAL, kind, other: 0, section, value, size: 0 }
    }
}

/// The entries after the null one, locals first.
pub(super) fn entries(image: &Image) -> Vec<Entry<'_>> {
    let (assembly, context) = (&image.assembly, image.context());
    let mut entries: Vec<Entry<'_>> = Vec::with_capacity(assembly.symbols.sizes.len());
    entries.extend(assembly.source_names.iter().map(|name| Entry::local(name, elf::STT_FILE, Err(elf::SHN_ABS), 0)));

    let mut referenced = SecondaryMap::<Section, bool>::new();
    let mut signs_group = SecondaryMap::<Symbol, bool>::new();
    for section in image.sections() {
        for relocation in image.relocations(section) {
            if let RelocationTarget::Section(target) = relocation.target {
                referenced[target] = true;
            }
        }
        if let Some(group) = attributes(context, section).group {
            signs_group[group.signature] = true;
        }
    }
    for section in image.sections() {
        if referenced[section] {
            let key = Some(RelocationTarget::Section(section));
            entries.push(Entry { key, ..Entry::local("", elf::STT_SECTION, Ok(section), 0) });
        }
        entries.extend(mapping_symbols(image, section));
    }
    for symbol in (0..context.symbols.count()).map(Symbol::new) {
        let said = &assembly.symbols.attributes[symbol];
        if !(context.symbols.is_private(symbol) || said.unlisted) || said.relocated || signs_group[symbol] {
            entries.extend(entry(image, symbol, signs_group[symbol]));
        }
    }
    sort::by_number(&mut entries, |entry| (entry.binding != elf::STB_LOCAL).into());
    entries
}

/// The marks between code and data.
fn mapping_symbols(image: &Image, section: Section) -> impl Iterator<Item = Entry<'_>> {
    let stretches = &image.assembly.sections[section].stretches;
    let kind =
        if attributes(image.context(), section).flags & elf::SHF_TLS == 0 { elf::STT_NOTYPE } else { elf::STT_TLS };
    let architecture = image.context().architecture;
    let has_code = stretches.iter().any(|&(_, content)| content != Content::Data);
    let names = architecture.elf.mapping_symbols.filter(|names| has_code || names.marks_plain_data);
    names.into_iter().flat_map(move |names| {
        stretches.iter().map(move |&(place, content)| {
            let name = match (content, architecture.second_mode) {
                (Content::Data, _) => names.data,
                (Content::SecondMode, Some(mode)) => mode.mapping_symbol,
                _ => names.code,
            };
            Entry::local(name, kind, Ok(section), image.assembly.offset_of(place))
        })
    })
}

#[inline]
fn entry(image: &Image, symbol: Symbol, signs_group: bool) -> Option<Entry<'_>> {
    let (assembly, context) = (&image.assembly, image.context());
    let said = assembly.symbols.attributes[symbol];
    let mut binding = assembly.symbols.binding(symbol);
    let (section, value) = match (image.locate(symbol), assembly.symbols.value(symbol)) {
        (Some(location), _) => (Ok(location.section), location.offset),
        (None, Value::Common(align)) => (Err(said.description), align.bytes()),
        (None, Value::Assigned(value)) => {
            (Err(elf::SHN_ABS), assembly.reduce(context, value).ok()?.as_constant()?.cast_unsigned())
        }
        _ if said.mentioned => (Err(elf::SHN_UNDEF), 0),
        _ if signs_group => {
            binding = Binding::Local;
            (Err(IN_OWN_GROUP), 0)
        }
        _ => return None,
    };
    let thread_local = section.is_ok_and(|section| attributes(context, section).flags & elf::SHF_TLS != 0);
    let visibility = match said.visibility {
        Visibility::Default => elf::STV_DEFAULT,
        Visibility::Internal => elf::STV_INTERNAL,
        Visibility::Hidden => elf::STV_HIDDEN,
        Visibility::Protected => elf::STV_PROTECTED,
    };
    Some(Entry {
        key: Some(RelocationTarget::Symbol(symbol)),
        name: context
            .symbols
            .written_name(symbol)
            .map_or_else(|| context.symbols.name(symbol).to_string().into(), Cow::from),
        binding: match binding {
            Binding::Local => elf::STB_LOCAL,
            Binding::Global => elf::STB_GLOBAL,
            Binding::Weak => elf::STB_WEAK,
            Binding::Unique => elf::STB_GNU_UNIQUE,
        },
        kind: match if thread_local { SymbolKind::ThreadLocal } else { assembly.symbols.kind(symbol) } {
            SymbolKind::Unknown => elf::STT_NOTYPE,
            SymbolKind::Object => elf::STT_OBJECT,
            SymbolKind::Function => elf::STT_FUNC,
            SymbolKind::IndirectFunction => elf::STT_GNU_IFUNC,
            SymbolKind::ThreadLocal => elf::STT_TLS,
        },
        other: visibility | if said.variant_calling_convention { STO_VARIANT_CALLING_CONVENTION } else { 0 },
        section,
        value: value | u64::from(assembly.symbols.is_second_mode(symbol)),
        size: image.symbol_size(symbol),
    })
}

/// Stands for the index of a group's own section, where a signature that is nothing else is defined.
pub(super) const IN_OWN_GROUP: u16 = elf::SHN_XINDEX;
