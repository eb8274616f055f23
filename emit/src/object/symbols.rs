//! What an object knows about each symbol.

use alloc::vec::Vec;

use cranelift_entity::{EntityRef, SecondaryMap};
use object::pe;

use super::Place;
use crate::architecture::Destination;
use crate::error::Origin;
use crate::expr::{MAX_DEPTH, Term};
use crate::{
    Align, Binding, Context, Expr, ObjectFormat, Result, Symbol, SymbolAttribute, SymbolKind, Visibility, error,
};

/// What a symbol is defined as.
#[derive(Clone, Copy, Debug, Default)]
// With a narrow tag it is copied in pieces that overlap, which stalls the loads.
#[repr(u64)]
pub(super) enum Value {
    #[default]
    Undefined,
    Label(Place),
    Assigned(Expr),
    Common(Align),
}

/// What directives and relocations have said about a symbol.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Attributes {
    pub(super) binding: Option<Binding>,
    pub(super) visibility: Visibility,
    pub(super) kind: SymbolKind,
    pub(super) variant_calling_convention: bool,
    /// Whether it is a function in the target's second mode.
    pub(super) is_second_mode: bool,
    /// Mach-O's `n_desc`. In ELF, the section index of a common symbol. In COFF, its `Type`.
    pub(super) description: u16,
    /// Whether a directive or a relocation names it, which puts it in the symbol table even when it is undefined.
    pub(super) mentioned: bool,
    /// Whether a relocation names it, which puts it in the symbol table even when it is private.
    pub(super) relocated: bool,
    /// Whether it is left out of the symbol table as if it were private.
    pub(super) unlisted: bool,
    /// In COFF, its place, from 1, in the order in which directives and fixups first name the symbols.
    pub(super) rank: u32,
}

/// The values and attributes of all symbols.
#[derive(Debug)]
pub(super) struct SymbolTable {
    values: Vec<Value>,
    pub(super) attributes: SecondaryMap<Symbol, Attributes>,
    pub(super) sizes: Vec<(Symbol, Expr, Origin)>,
    /// The symbols that are defined as values, for faults in those values to be traced.
    pub(super) assignments: Vec<(Symbol, Origin)>,
    /// How many symbols have a rank, where the format needs that.
    ranked: Option<u32>,
}

impl SymbolTable {
    pub(super) fn new(format: ObjectFormat) -> Self {
        let (values, attributes, sizes, assignments) = Default::default();
        Self { values, attributes, sizes, assignments, ranked: (format == ObjectFormat::Coff).then_some(0) }
    }

    pub(super) fn reserve(&mut self, count: usize) {
        self.values.reserve(count);
    }

    #[inline]
    pub(super) fn value(&self, symbol: Symbol) -> Value {
        self.values.get(symbol.index()).copied().unwrap_or_default()
    }

    #[inline]
    pub(super) fn define(&mut self, context: &Context, symbol: Symbol, value: Value) -> Result<()> {
        if symbol.index() >= self.values.len() {
            self.values.resize(context.symbols.count().max(symbol.index() + 1), Value::Undefined);
        }
        match &mut self.values[symbol.index()] {
            slot @ Value::Undefined => *slot = value,
            _ => return Err(error::duplicate("symbol", context.symbols.name(symbol))),
        }
        Ok(())
    }

    /// [`define`](Self::define) for a label, if the table has room for it and it is new.
    #[inline]
    pub(super) fn place(&mut self, symbol: Symbol, place: Place) -> Option<()> {
        let slot = self.values.get_mut(symbol.index()).filter(|slot| matches!(slot, Value::Undefined))?;
        *slot = Value::Label(place);
        Some(())
    }

    pub(super) fn assign(&mut self, context: &Context, symbol: Symbol, value: Expr) -> Result<()> {
        self.assignments.push((symbol, context.origin));
        self.define(context, symbol, Value::Assigned(value))
    }

    #[inline]
    pub(super) fn rank(&mut self, symbol: Symbol) {
        if let Some(ranked) = &mut self.ranked
            && self.attributes[symbol].rank == 0
        {
            *ranked += 1;
            self.attributes[symbol].rank = *ranked;
        }
    }

    /// Notes that a directive names the symbol.
    pub(super) fn mention(&mut self, symbol: Symbol) {
        self.rank(symbol);
        self.attributes[symbol].mentioned = true;
    }

    pub(super) fn set_attribute(&mut self, symbol: Symbol, attribute: SymbolAttribute) {
        self.mention(symbol);
        let attributes = &mut self.attributes[symbol];
        match attribute {
            SymbolAttribute::Binding(binding) => attributes.binding = Some(binding),
            SymbolAttribute::Visibility(visibility) => attributes.visibility = visibility,
            SymbolAttribute::Kind(kind) => attributes.kind = attributes.kind.max(kind),
            SymbolAttribute::VariantCallingConvention => attributes.variant_calling_convention = true,
        }
    }

    pub(super) fn set_size(&mut self, symbol: Symbol, size: Expr, origin: Origin) {
        self.sizes.push((symbol, size, origin));
    }

    /// What a symbol names. An alias names what its target does.
    #[inline]
    pub(super) fn kind(&self, symbol: Symbol) -> SymbolKind {
        self.aliased(symbol).map(|symbol| self.attributes[symbol].kind).max().unwrap_or_default()
    }

    /// Whether a symbol names a function in the target's second mode.
    #[inline]
    pub(super) fn is_second_mode(&self, symbol: Symbol) -> bool {
        self.aliased(symbol).any(|symbol| self.attributes[symbol].is_second_mode)
    }

    /// COFF's linker may put a thunk before a function, so it must see every reference to one.
    #[inline]
    pub(super) fn is_coff_function(&self, symbol: Symbol) -> bool {
        self.attributes[symbol].description >> pe::IMAGE_SYM_DTYPE_SHIFT == pe::IMAGE_SYM_DTYPE_FUNCTION
    }

    pub(super) fn destination(&self, symbol: Symbol) -> Destination {
        match self.kind(symbol) {
            _ if self.is_second_mode(symbol) => Destination::SecondMode,
            SymbolKind::Function | SymbolKind::IndirectFunction => Destination::FirstMode,
            _ => Destination::Label,
        }
    }

    /// The symbol, the one that it is defined as an offset from, and so on.
    #[inline]
    pub(super) fn aliased(&self, symbol: Symbol) -> impl Iterator<Item = Symbol> {
        let target = |&symbol: &Symbol| match self.value(symbol) {
            Value::Assigned(value) if let Term::Symbol(target) = value.term() => Some(target),
            _ => None,
        };
        core::iter::successors(Some(symbol), target).take(2 * MAX_DEPTH as usize)
    }

    /// Who can see the symbol. One that no directive speaks for is local if it is defined here.
    #[inline]
    pub(super) fn binding(&self, symbol: Symbol) -> Binding {
        self.attributes[symbol].binding.unwrap_or_else(|| match self.value(symbol) {
            Value::Undefined | Value::Common(..) => Binding::Global,
            Value::Label(_) | Value::Assigned(_) => Binding::Local,
        })
    }
}
