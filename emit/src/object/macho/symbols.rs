//! Mach-O's symbol table: the local symbols, then the external ones that are defined, then those that are not.

use alloc::borrow::Cow;
use alloc::string::ToString;
use alloc::vec::Vec;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::macho::*;

use super::MachO;
use crate::expr::Term;
use crate::object::Image;
use crate::object::symbols::Value;
use crate::{Align, Binding, Result, Symbol, Visibility, error};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Group {
    Local,
    Defined,
    Undefined,
}

struct Entry<'a> {
    symbol: Symbol,
    name: Cow<'a, str>,
    group: Group,
    kind: u8,
    section: u8,
    description: u16,
    value: u64,
    /// The undefined symbol that it is another name for.
    stands_for: Option<Symbol>,
}

pub(super) struct Table {
    /// The `nlist_64` entries.
    pub(super) entries: Vec<u8>,
    pub(super) strings: Vec<u8>,
    pub(super) indices: SecondaryMap<Symbol, u32>,
    /// The sizes of the three groups.
    pub(super) counts: [u32; 3],
}

/// The bits of `n_desc` that hold the alignment of a common symbol.
pub(super) fn common_alignment(align: Align) -> Result<u16> {
    match align.log2() {
        log2 @ ..16 => Ok(u16::from(log2) << 8),
        _ => Err(error::out_of_range("the alignment of a common symbol", align.bytes(), "at most 32768")),
    }
}

pub(super) fn table(object: &MachO, image: &Image) -> Result<Table> {
    let symbols = (0..image.context().symbols.count()).map(Symbol::new).filter(|&symbol| is_listed(image, symbol));
    let mut entries = symbols.map(|symbol| entry(object, image, symbol)).collect::<Result<Vec<_>>>()?;
    // Of two local symbols in one place, tools take the later as the name, so the sections' own come first.
    let is_start = |entry: &Entry<'_>| entry.name.starts_with("ltmp");
    entries.sort_by(|a, b| match (a.group, b.group) {
        (Group::Local, Group::Local) => is_start(b).cmp(&is_start(a)),
        _ => (a.group, &a.name).cmp(&(b.group, &b.name)),
    });

    let mut table =
        Table { entries: Vec::new(), strings: alloc::vec![0], indices: SecondaryMap::new(), counts: [0; 3] };
    let mut names = SecondaryMap::<Symbol, u32>::new();
    for (index, entry) in (0..).zip(&entries) {
        if entry.name.contains('\0') {
            return Err(error::invalid(format_args!("the name `{}` holds a NUL", entry.name.escape_debug())));
        }
        (table.indices[entry.symbol], names[entry.symbol]) = (index, table.strings.len() as u32);
        table.counts[entry.group as usize] += 1;
        table.strings.extend(entry.name.bytes().chain([0]));
    }
    table.strings.resize(table.strings.len().next_multiple_of(8), 0);
    for entry in entries {
        table.entries.extend(names[entry.symbol].to_le_bytes());
        table.entries.extend([entry.kind, entry.section]);
        table.entries.extend(entry.description.to_le_bytes());
        table.entries.extend(entry.stands_for.map_or(entry.value, |other| names[other].into()).to_le_bytes());
    }
    Ok(table)
}

fn is_listed(image: &Image, symbol: Symbol) -> bool {
    let (symbols, attributes) = (&image.assembly.symbols, image.assembly.symbols.attributes[symbol]);
    attributes.relocated
        || !image.context().symbols.is_private(symbol)
            && (attributes.mentioned || !matches!(symbols.value(symbol), Value::Undefined))
}

fn entry<'a>(object: &MachO, image: &'a Image, symbol: Symbol) -> Result<Entry<'a>> {
    let (context, symbols) = (image.context(), &image.assembly.symbols);
    let attributes = symbols.attributes[symbol];
    let name = context.symbols.written_name(symbol);
    let name = name.map_or_else(|| context.symbols.name(symbol).to_string().into(), Cow::from);
    let is_hidden = attributes.visibility == Visibility::Hidden;
    let is_external = is_hidden || symbols.binding(symbol) != Binding::Local;
    let mut entry = Entry {
        symbol,
        name,
        group: if is_external { Group::Defined } else { Group::Local },
        kind: if is_external { N_EXT } else { 0 } | if is_hidden { N_PEXT } else { 0 },
        section: NO_SECT,
        description: description(image, symbol),
        value: 0,
        stands_for: None,
    };
    match (image.locate(symbol), symbols.value(symbol)) {
        (Some(location), _) => {
            entry.kind |= N_SECT;
            (entry.section, entry.value) = (object.sections[location.section].number, object.address(location));
        }
        (None, Value::Common(align)) => {
            entry.description |= common_alignment(align)?;
            (entry.group, entry.value) = (Group::Undefined, image.sizes[symbol].unwrap_or(0));
        }
        (None, Value::Assigned(_)) => match image.assembly.reduce(context, symbol.into())? {
            value if value.plus.is_none() => (entry.kind, entry.value) = (entry.kind | N_ABS, value.constant as u64),
            value if value.constant == 0 && value.plus.is_some_and(|other| is_listed(image, other)) => {
                (entry.group, entry.kind, entry.stands_for) = (Group::Undefined, entry.kind | N_INDR, value.plus);
            }
            _ => return Err(error::invalid(format_args!("`{}` is an offset from an undefined symbol", entry.name))),
        },
        (None, _) => entry.group = Group::Undefined,
    }
    Ok(entry)
}

/// A plain second name is described as the symbol that it names. A name for the middle of an atom starts none.
fn description(image: &Image, mut symbol: Symbol) -> u16 {
    let symbols = &image.assembly.symbols;
    let own = symbols.attributes[symbol].description & N_ALT_ENTRY;
    // The image has checked that no symbol is defined through itself.
    while let Value::Assigned(value) = symbols.value(symbol) {
        match (value.term(), value.addend) {
            (Term::Symbol(other), 0) => symbol = other,
            (Term::Symbol(_), _) => return own | symbols.attributes[symbol].description | N_ALT_ENTRY,
            _ => break,
        }
    }
    own | symbols.attributes[symbol].description
}
