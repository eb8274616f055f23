//! Decides which symbols go into a COFF symbol table, in what order, and what their entries say.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use cranelift_entity::{EntityRef, SecondaryMap};
use hashbrown::HashMap;
use object::pe;

use super::Coff;
use crate::expr::Term;
use crate::object::symbols::Value;
use crate::object::{Assembly, Image, Relocation, RelocationTarget};
use crate::section::{CoffComdat, ComdatSelection};
use crate::{Binding, Context, Result, Section, Symbol, error};

/// An entry of the symbol table.
pub(super) struct Entry<'a> {
    pub(super) name: Cow<'a, str>,
    /// Its section, or else one of the special `IMAGE_SYM_` numbers.
    pub(super) section: Result<Section, i32>,
    pub(super) value: u32,
    pub(super) kind: u16,
    pub(super) class: u8,
    pub(super) extra: Extra<'a>,
}

/// What the records after an entry hold.
#[derive(Clone, Copy)]
pub(super) enum Extra<'a> {
    None,
    Section(Section),
    /// Without a `fallback`, the linker falls back on the next entry.
    Weak {
        fallback: Option<Symbol>,
        search: u32,
    },
    File(&'a [u8]),
}

impl Extra<'_> {
    pub(super) fn records(self, record_size: usize) -> u8 {
        match self {
            Self::None => 0,
            Self::Section(_) | Self::Weak { .. } => 1,
            Self::File(name) => name.len().div_ceil(record_size).try_into().unwrap_or(u8::MAX),
        }
    }
}

impl<'a> Entry<'a> {
    fn new(name: impl Into<Cow<'a, str>>, section: Result<Section, i32>, class: u8, extra: Extra<'a>) -> Self {
        Self { name: name.into(), section, value: 0, kind: 0, class, extra }
    }
}

/// The entries, and the indices that other parts of the file know them by.
#[derive(Default)]
pub(super) struct Table<'a> {
    pub(super) entries: Vec<Entry<'a>>,
    pub(super) records: u32,
    record_size: usize,
    symbols: SecondaryMap<Symbol, Option<u32>>,
    sections: SecondaryMap<Section, u32>,
    /// The labels that stand for a section and an offset.
    landmarks: HashMap<(Section, i64), u32>,
    /// The entries that hold the definitions of weak symbols.
    defaults: Vec<usize>,
    /// A symbol that no other object can define, with what makes it the first choice.
    unique: Option<((bool, u32), Symbol)>,
}

impl Coff {
    /// Whether a symbol has an entry even if no relocation needs one.
    #[inline]
    pub(super) fn is_listed(&self, assembly: &Assembly, context: &Context, symbol: Symbol) -> bool {
        !(context.symbols.is_private(symbol) || assembly.symbols.attributes[symbol].unlisted)
            || self.described[symbol].class == pe::IMAGE_SYM_CLASS_STATIC
    }
}

impl<'a> Table<'a> {
    pub(super) fn new(coff: &Coff, image: &'a Image, record_size: usize) -> Result<Self> {
        let (mut table, context) = (Self { record_size, ..Self::default() }, image.context());
        for section in image.sections() {
            let spec = &context.sections[section];
            let entry = Entry::new(&*spec.name, Ok(section), pe::IMAGE_SYM_CLASS_STATIC, Extra::Section(section));
            table.sections[section] = table.push(entry);
            // The linker takes the entry that follows a comdat's own as its key.
            if let Some(CoffComdat { key: Some(key), selection }) = spec.coff().comdat
                && selection != ComdatSelection::Associative
            {
                if image.locate(key).is_none_or(|location| location.section != section) {
                    let (key, name) = (context.symbols.name(key), spec.name.escape_debug());
                    return Err(error::invalid(format_args!(
                        "`{key}` is the key of section `{name}`, so it must lie there"
                    )));
                }
                table.add(coff, image, key, true)?;
            }
        }
        for relocation in image.sections().flat_map(|section| image.relocations(section)) {
            table.add_landmark(context, relocation);
        }
        for symbol in (0..context.symbols.count()).map(Symbol::new) {
            let is_wanted =
                coff.is_listed(&image.assembly, context, symbol) || image.assembly.symbols.attributes[symbol].relocated;
            if is_wanted && table.symbols[symbol].is_none() {
                table.add(coff, image, symbol, false)?;
            }
        }
        for name in &image.assembly.source_names {
            let extra = Extra::File(name.as_bytes());
            table.push(Entry::new(".file", Err(pe::IMAGE_SYM_DEBUG), pe::IMAGE_SYM_CLASS_FILE, extra));
        }
        // Two objects may define the same weak symbol, and the names of their definitions must differ.
        if let Some((_, unique)) = table.unique {
            let suffix = format!(".{}", context.symbols.name(unique));
            table.defaults.iter().for_each(|&default| table.entries[default].name.to_mut().push_str(&suffix));
        }
        Ok(table)
    }

    pub(super) fn index_of(&self, context: &Context, symbol: Symbol) -> Result<u32> {
        self.symbols[symbol].ok_or_else(|| error::undefined("symbol", context.symbols.name(symbol)))
    }

    #[inline]
    pub(super) fn target_of(&self, context: &Context, relocation: &Relocation) -> Result<u32> {
        match relocation.target {
            RelocationTarget::Symbol(symbol) => self.index_of(context, symbol),
            RelocationTarget::Section(section) => {
                Ok(self.landmarks.get(&(section, relocation.addend)).copied().unwrap_or(self.sections[section]))
            }
            RelocationTarget::Absolute => Err(error::invalid("a COFF relocation needs a symbol")),
        }
    }

    fn push(&mut self, entry: Entry<'a>) -> u32 {
        let index = self.records;
        self.records += 1 + u32::from(entry.extra.records(self.record_size));
        self.entries.push(entry);
        index
    }

    #[inline]
    fn add_landmark(&mut self, context: &Context, relocation: &Relocation) {
        if let (RelocationTarget::Section(section), offset @ 1..) = (relocation.target, relocation.addend)
            && !self.landmarks.contains_key(&(section, offset))
        {
            let name = format!("$L{}_{offset:x}", context.sections[section].name);
            let label = Entry::new(name, Ok(section), pe::IMAGE_SYM_CLASS_LABEL, Extra::None);
            let index = self.push(Entry { value: offset as u32, ..label });
            self.landmarks.insert((section, offset), index);
        }
    }

    fn add(&mut self, coff: &Coff, image: &'a Image, symbol: Symbol, is_key: bool) -> Result<()> {
        let Some(entry) = entry(coff, image, symbol)? else { return Ok(()) };
        let (symbols, context) = (&image.assembly.symbols, image.context());
        if symbols.binding(symbol) == Binding::Weak {
            self.symbols[symbol] = Some(self.records);
            self.add_weak(coff, image, symbol, entry);
            return Ok(());
        }
        if entry.class == pe::IMAGE_SYM_CLASS_EXTERNAL && entry.section != Err(pe::IMAGE_SYM_UNDEFINED) {
            let is_shared = entry.section.is_ok_and(|section| context.sections[section].coff().comdat.is_some());
            let order = (is_shared, if is_key { 0 } else { symbols.attributes[symbol].rank });
            self.unique = self.unique.filter(|&(first, _)| first <= order).or(Some((order, symbol)));
        }
        self.symbols[symbol] = Some(self.push(entry));
        Ok(())
    }

    /// A weak symbol is undefined, and names another entry to fall back on.
    fn add_weak(&mut self, coff: &Coff, image: &Image, symbol: Symbol, definition: Entry<'a>) {
        let (symbols, described) = (&image.assembly.symbols, coff.described[symbol]);
        let fallback = match symbols.value(symbol) {
            Value::Assigned(value) if let (Term::Symbol(target), 0) = (value.term(), value.addend) => {
                (symbols.binding(target) != Binding::Local).then_some(target)
            }
            _ => None,
        };
        let search = match described.is_anti_dependency {
            true => pe::IMAGE_WEAK_EXTERN_ANTI_DEPENDENCY,
            false => pe::IMAGE_WEAK_EXTERN_SEARCH_ALIAS,
        };
        let (name, extra) = (format!(".weak.{}.default", definition.name), Extra::Weak { fallback, search });
        self.push(Entry::new(definition.name, Err(pe::IMAGE_SYM_UNDEFINED), pe::IMAGE_SYM_CLASS_WEAK_EXTERNAL, extra));
        if fallback.is_none() {
            self.defaults.push(self.entries.len());
            let section = definition.section.map_err(|_| pe::IMAGE_SYM_ABSOLUTE);
            self.push(Entry { name: name.into(), section, ..definition });
        }
    }
}

/// The entry of a symbol, were it not weak.
fn entry<'a>(coff: &Coff, image: &'a Image, symbol: Symbol) -> Result<Option<Entry<'a>>> {
    let (assembly, context, described) = (&image.assembly, image.context(), coff.described[symbol]);
    let is_local = assembly.symbols.binding(symbol) == Binding::Local;
    let (section, value) = match (image.locate(symbol), assembly.symbols.value(symbol)) {
        (Some(location), _) => (Ok(location.section), location.offset.cast_signed()),
        (None, Value::Common(_)) => (Err(pe::IMAGE_SYM_UNDEFINED), image.sizes[symbol].unwrap_or(1).cast_signed()),
        (None, Value::Assigned(value)) if let Some(number) = assembly.reduce(context, value)?.as_constant() => {
            (Err(pe::IMAGE_SYM_ABSOLUTE), number)
        }
        _ if assembly.symbols.attributes[symbol].mentioned && !is_local => (Err(pe::IMAGE_SYM_UNDEFINED), 0),
        _ => return Ok(None),
    };
    let name = context.symbols.written_name(symbol);
    let name = name.map_or_else(|| context.symbols.name(symbol).to_string().into(), Cow::from);
    if !(i32::MIN.into()..=u32::MAX.into()).contains(&value) {
        // A local number has been folded into its uses, so nothing misses it.
        return match is_local && section.is_err() {
            true => Ok(None),
            false => Err(error::out_of_range(format_args!("the value of `{name}`"), value, "within 32 bits")),
        };
    }
    let class = match described.class {
        pe::IMAGE_SYM_CLASS_NULL if is_local => pe::IMAGE_SYM_CLASS_STATIC,
        pe::IMAGE_SYM_CLASS_NULL => pe::IMAGE_SYM_CLASS_EXTERNAL,
        class => class,
    };
    let kind = assembly.symbols.attributes[symbol].description;
    Ok(Some(Entry { name, section, value: value as u32, kind, class, extra: Extra::None }))
}
