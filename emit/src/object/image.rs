//! An object that is laid out and not yet written as a file.

use alloc::boxed::Box;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::evaluate::Reduced;
use super::symbols::Value;
use super::{Assembly, Format};
use crate::error::Locate;
use crate::{Align, Binding, Context, Result, Section, Symbol, SymbolKind, error};

/// A position in a section after layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    /// The section.
    pub section: Section,
    /// The distance from its start.
    pub offset: u64,
}

/// A field that the linker fills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relocation {
    /// The distance of its datum or instruction from the start of the section.
    pub offset: u64,
    /// Its type, as the object format numbers them for the target.
    pub kind: u32,
    /// What it refers to.
    pub target: RelocationTarget,
    /// Added to the target's address.
    pub addend: i64,
}

/// What a [`Relocation`] refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RelocationTarget {
    /// Address zero.
    Absolute,
    /// The start of a section.
    Section(Section),
    /// A symbol.
    Symbol(Symbol),
}

/// What a symbol stands for after layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolValue {
    /// A place in a section.
    Located(Location),
    /// Zeros that the linker finds room for.
    Common(Align),
    /// A number.
    Number(u64),
    /// Something in another object.
    Undefined {
        /// Whether it may be missing.
        is_weak: bool,
    },
}

/// The sections, symbols and relocations of an object.
pub struct Image {
    context: Context,
    format: Box<dyn Format>,
    pub(super) assembly: Assembly,
    pub(super) sizes: SecondaryMap<Symbol, Option<u64>>,
}

impl Image {
    pub(super) fn new(context: Context, mut assembly: Assembly, format: Box<dyn Format>) -> Result<Self> {
        for (symbol, origin) in core::mem::take(&mut assembly.symbols.assignments) {
            let value = assembly.reduce(&context, symbol.into()).map_err(|error| error.at_origin(origin))?;
            if value.minus.is_some() && !context.symbols.is_private(symbol) {
                let name = context.symbols.name(symbol);
                return Err(error::invalid(format_args!("`{name}` is a distance between sections")).at_origin(origin));
            }
            if let Reduced { plus: Some(target), .. } = value
                && matches!(assembly.symbols.value(target), Value::Undefined)
            {
                assembly.symbols.attributes[target].mentioned = true;
            }
        }
        let mut sizes = SecondaryMap::new();
        for &(symbol, size, origin) in &assembly.symbols.sizes {
            let size = assembly.number(&context, size, "a symbol's size").map_err(|error| error.at_origin(origin))?;
            sizes[symbol] = Some(size.cast_unsigned());
        }
        Ok(Self { context, format, assembly, sizes })
    }

    /// The names of the symbols and sections.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The sections, in order of first mention.
    pub fn sections(&self) -> impl Iterator<Item = Section> {
        self.assembly.sections.iter().filter(|(_, contents)| contents.entered).map(|(section, _)| section)
    }

    /// A section's bytes. A zero-fill section has none.
    pub fn bytes(&self, section: Section) -> &[u8] {
        &self.assembly.sections[section].bytes
    }

    /// A section's size in memory.
    pub fn size(&self, section: Section) -> u64 {
        self.assembly.sections[section].size()
    }

    /// A section's alignment.
    pub fn align(&self, section: Section) -> Align {
        self.assembly.sections[section].align
    }

    /// A section's relocations, in order.
    pub fn relocations(&self, section: Section) -> &[Relocation] {
        &self.assembly.sections[section].relocations
    }

    /// Where a symbol lies, if that is in a section of this object.
    pub fn locate(&self, symbol: Symbol) -> Option<Location> {
        // `new` has evaluated every symbol that can fail.
        self.assembly.locate(&self.context, symbol).ok().flatten()
    }

    /// What a symbol stands for.
    pub fn value(&self, symbol: Symbol) -> SymbolValue {
        let symbols = &self.assembly.symbols;
        match (self.locate(symbol), symbols.value(symbol)) {
            (Some(location), _) => SymbolValue::Located(location),
            (_, Value::Common(align)) => SymbolValue::Common(align),
            (_, Value::Assigned(value))
                if let Some(number) =
                    self.assembly.reduce(&self.context, value).ok().and_then(Reduced::as_constant) =>
            {
                SymbolValue::Number(number.cast_unsigned())
            }
            _ => SymbolValue::Undefined { is_weak: symbols.binding(symbol) == Binding::Weak },
        }
    }

    /// What a symbol names.
    pub fn kind(&self, symbol: Symbol) -> SymbolKind {
        self.assembly.symbols.kind(symbol)
    }

    /// The size of what a symbol names, or 0 if nothing has said.
    pub fn symbol_size(&self, symbol: Symbol) -> u64 {
        self.assembly.symbols.aliased(symbol).find_map(|symbol| self.sizes[symbol]).unwrap_or(0)
    }

    /// The file of an ELF image whose sections lie at these addresses, for a debugger.
    pub fn to_elf_at(&self, address: &dyn Fn(Section) -> u64) -> Result<Vec<u8>> {
        super::elf::write(self, address)
    }

    /// The object file.
    pub fn to_file(&self) -> Result<Vec<u8>> {
        self.format.write(self)
    }
}
