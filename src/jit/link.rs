//! Copies an image to its memory, and fills in its relocations.

use core::fmt;

use hashbrown::HashMap;
use mclower_emit::error::{self, Locate};
use mclower_emit::object::{Image, Relocation, RelocationTarget, SymbolValue};
use mclower_emit::{Section, Symbol, SymbolKind};

use super::layout::{self, ENTRY_SIZE, Layout, Part};
use super::relocation::{Destination, Machine, Origin};
use crate::{Error, ObjectFormat, Result};

/// What C++ registers the destructors of its statics under. Here it is the module's first byte.
pub(super) const HANDLE: &str = "__dso_handle";
const PAGE_MASK: u64 = !0xfff;

pub(super) type Resolve<'a> = dyn FnMut(&str) -> Option<*const ()> + 'a;

struct Linker<'a, 'resolve> {
    image: &'a Image,
    machine: &'a Machine,
    layout: &'a Layout,
    base: u64,
    resolve: &'a mut Resolve<'resolve>,
    resolved: HashMap<Symbol, u64>,
}

/// `memory` is all zeros, and lies where the code will run.
pub(super) fn link(
    image: &Image,
    machine: &Machine,
    layout: &Layout,
    memory: &mut [u8],
    resolve: &mut Resolve<'_>,
) -> Result<()> {
    let base = memory.as_ptr().addr() as u64;
    let mut linker = Linker { image, machine, layout, base, resolve, resolved: HashMap::new() };
    for part in &layout.parts {
        let (bytes, contents) = (&mut memory[part.range.clone()], image.bytes(part.section));
        bytes[..contents.len()].copy_from_slice(contents);
        for relocation in image.relocations(part.section) {
            linker.relocate(part, bytes, relocation).map_err(|error| linker.locate(error, part.section, relocation))?;
        }
    }
    for (entry, &(target, addend)) in memory[layout.table.clone()].chunks_mut(ENTRY_SIZE).zip(&layout.entries) {
        let address = linker.address(target)?.wrapping_add_signed(addend);
        entry.copy_from_slice([machine.stub, address.to_le_bytes()].as_flattened());
    }
    Ok(())
}

impl Linker<'_, '_> {
    fn relocate(&mut self, part: &Part, bytes: &mut [u8], relocation: &Relocation) -> Result<()> {
        let what = describe(self.image, relocation);
        let rule = (self.machine.rule)(relocation.kind).ok_or_else(|| match relocation.target {
            RelocationTarget::Symbol(symbol) if self.image.kind(symbol) == SymbolKind::ThreadLocal => {
                let name = self.image.context().symbols.name(symbol);
                error::unsupported(format_args!("loading code that uses the thread-local variable `{name}`"))
            }
            _ => error::unsupported(format_args!("loading {what}")),
        })?;
        let (place, table) = (self.base + part.range.start as u64 + relocation.offset, self.table());
        let distance_to = |address: u64| {
            let (to, from) = match rule.from {
                Origin::Zero => (address, 0),
                Origin::Place => (address, place),
                Origin::Page => (address & PAGE_MASK, place & PAGE_MASK),
                Origin::Table => (address, table),
                Origin::TablePage => (address, table & PAGE_MASK),
            };
            to.wrapping_sub(from).cast_signed()
        };
        let target = if rule.to == Destination::Table { table } else { self.address(relocation.target)? };
        let mut value = distance_to(target.wrapping_add_signed(relocation.addend));
        if (rule.to == Destination::Slot || !rule.field.holds(value))
            && let Some(entry) = layout::entry(self.image, relocation, &rule)
            && let Some(index) = self.layout.entries.get_index_of(&entry)
        {
            let in_entry = if rule.to == Destination::Slot { self.machine.stub.len() } else { 0 };
            let addend = if rule.addend_in_slot { 0 } else { relocation.addend };
            value = distance_to((table + (index * ENTRY_SIZE + in_entry) as u64).wrapping_add_signed(addend));
        }
        rule.field.write(bytes.get_mut(relocation.offset as usize..).unwrap_or_default(), value, what)
    }

    fn table(&self) -> u64 {
        self.base + self.layout.table.start as u64
    }

    fn address(&mut self, target: RelocationTarget) -> Result<u64> {
        let offset = match target {
            RelocationTarget::Absolute => return Ok(0),
            RelocationTarget::Section(section) => self.layout.start(section),
            RelocationTarget::Symbol(symbol) => match self.image.value(symbol) {
                SymbolValue::Number(number) => return Ok(number),
                SymbolValue::Undefined { is_weak } => return self.outside(symbol, is_weak),
                _ if self.image.kind(symbol) == SymbolKind::IndirectFunction => {
                    let name = self.image.context().symbols.name(symbol);
                    return Err(error::unsupported(format_args!("loading code that uses its own ifunc `{name}`")));
                }
                _ => self.layout.offset(self.image, symbol),
            },
        };
        let offset = offset.ok_or_else(|| error::invalid("this refers to a section that is not allocated"))?;
        Ok(self.base.wrapping_add(offset as u64))
    }

    fn outside(&mut self, symbol: Symbol, is_weak: bool) -> Result<u64> {
        if let Some(&address) = self.resolved.get(&symbol) {
            return Ok(address);
        }
        let address = match self.image.context().symbols.written_name(symbol).unwrap_or_default() {
            HANDLE => self.base,
            "_GLOBAL_OFFSET_TABLE_" => self.table(),
            name => match (self.resolve)(name) {
                Some(address) => address.expose_provenance() as u64,
                None if is_weak => 0,
                None => return Err(error::undefined("symbol", name)),
            },
        };
        self.resolved.insert(symbol, address);
        Ok(address)
    }

    /// Names the function or variable that holds a relocation.
    #[cold]
    fn locate(&self, error: Error, section: Section, relocation: &Relocation) -> Error {
        let holds_it = |&(_, symbol): &(&str, Symbol)| {
            let start = self.image.locate(symbol).filter(|start| start.section == section);
            let distance = start.and_then(|start| relocation.offset.checked_sub(start.offset));
            distance.is_some_and(|distance| distance < self.image.symbol_size(symbol))
        };
        let context = self.image.context();
        error.in_symbol(context.symbols.written().find(holds_it).map_or(&context.sections[section].name, |it| it.0))
    }
}

fn describe(image: &Image, relocation: &Relocation) -> impl fmt::Display {
    fmt::from_fn(|f| {
        let context = image.context();
        let kind = (context.architecture.disassembly.relocations)(ObjectFormat::Elf).of(relocation.kind);
        match relocation.target {
            RelocationTarget::Absolute => write!(f, "the relocation {kind}"),
            RelocationTarget::Section(to) => write!(f, "the relocation {kind} to `{}`", context.sections[to].name),
            RelocationTarget::Symbol(to) => write!(f, "the relocation {kind} to `{}`", context.symbols.name(to)),
        }
    })
}
