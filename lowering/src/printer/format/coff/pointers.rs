//! Windows has no GOT. Code reaches what may lie far away through a pointer with a name of its own.

use alloc::collections::BTreeMap;
use alloc::format;

use mclower_emit::section::{CoffSection, ComdatSelection};
use mclower_emit::{Align, Binding, Expr, Output, Result, Symbol, SymbolAttribute, error};

use crate::ir::{Address, DllStorage, Linkage, Referent};
use crate::printer::Body;

/// The `.refptr` stubs that code has used, each with the symbol that it points at.
#[derive(Default)]
pub(in crate::printer) struct Stubs(BTreeMap<Symbol, Symbol>);

impl Stubs {
    pub(in crate::printer) fn print(&self, out: &mut Output<'_>) -> Result<()> {
        for (&stub, &target) in &self.0 {
            let name = format!(".rdata${}", out.context.symbols.name(stub));
            out.section(CoffSection::READ_ONLY.in_comdat(stub, ComdatSelection::Any).named(name))?;
            out.align(Align::of(out.context.architecture.pointer_size.into()))?;
            out.attribute(stub, SymbolAttribute::Binding(Binding::Global))?;
            out.label(stub)?;
            out.pointer(target)?;
        }
        Ok(())
    }
}

impl Body<'_> {
    /// The entry of the import table that points at the symbol of `address`.
    pub(crate) fn import_pointer(&mut self, address: Address) -> Result<Symbol> {
        self.pointer_named("__imp_", address).map(|(pointer, _)| pointer)
    }

    /// A pointer to the symbol of `address`, which the module will define.
    pub(crate) fn stub_pointer(&mut self, address: Address) -> Result<Symbol> {
        let (stub, target) = self.pointer_named(".refptr.", address)?;
        self.records.stubs.0.insert(stub, target);
        Ok(stub)
    }

    /// The pointer that code must load `address` from, if any. A weak symbol may be null, and GNU's linker may find a
    /// variable in a DLL.
    pub(crate) fn needed_pointer(&mut self, address: Address, is_call: bool) -> Result<Option<Symbol>> {
        let global = match address.referent() {
            Referent::Global(global) if !self.scope.is_defined(global) => self.scope.module.attributes(global)?,
            _ => return Ok(None),
        };
        let may_be_imported =
            self.out.context.triple.is_gnu_windows() && !(is_call || global.is_function || global.binds_locally());
        match global.dll_storage {
            Some(DllStorage::Import) => self.import_pointer(address).map(Some),
            _ if global.linkage == Linkage::Weak || may_be_imported => self.stub_pointer(address).map(Some),
            _ => Ok(None),
        }
    }

    /// The variable that holds the number of this image's thread-local storage, in which `variable` must lie.
    pub(crate) fn tls_index(&mut self, variable: Referent) -> Result<Expr> {
        if let Referent::Global(global) = variable {
            self.scope.tls_model(global)?;
            if self.scope.module.attributes(global)?.dll_storage == Some(DllStorage::Import) {
                return Err(error::invalid("a thread-local variable cannot come from another DLL"));
            }
        }
        Ok(self.external("_tls_index"))
    }

    fn pointer_named(&mut self, prefix: &str, address: Address) -> Result<(Symbol, Symbol)> {
        let target = self.referent_symbol(address.referent())?;
        let symbols = &mut self.out.context.symbols;
        let name = format!("{prefix}{}", symbols.name(target));
        Ok((symbols.named(&name), target))
    }
}
