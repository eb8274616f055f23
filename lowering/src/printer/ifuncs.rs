//! Ifuncs in Mach-O. Each is a stub that jumps through a pointer, which at first leads to a call of the resolver.

use alloc::format;

use mclower_emit::section::MachOSection;
use mclower_emit::{Align, Output, Result, Symbol, SymbolKind, error};

use super::ModulePrinter;
use crate::ir::{Definition, GlobalAttributes};

/// What the code of one ifunc refers to.
#[derive(Clone, Copy)]
pub(crate) struct LazyStub {
    pub(crate) pointer: Symbol,
    pub(crate) resolver: Symbol,
}

type Code = fn(&mut Output<'_>, LazyStub) -> Result<()>;

impl ModulePrinter<'_> {
    /// Prints every ifunc, with the target's code for the stub and for the helper that calls the resolver.
    pub(crate) fn lazy_ifuncs(&mut self, write_stub: Code, write_helper: Code) -> Result<()> {
        let (module, architecture) = (self.scope.module, self.out.context.architecture);
        for global in module.globals() {
            let Some(&Definition::IFunc(resolver)) = module.definition(global) else { continue };
            self.start_global(global);
            if !self.scope.is_defined(resolver) {
                return Err(error::undefined("symbol", module.name(resolver)?));
            }
            let name = module.name(global)?;
            let [pointer, helper] = ["lazy_pointer", "stub_helper"]
                .map(|part| self.scope.external(self.out.context, &format!("{name}.{part}")));
            let stub = LazyStub { pointer, resolver: self.scope.symbol(resolver)? };
            let visible_alike =
                GlobalAttributes { visibility: module.attributes(global)?.visibility, ..Default::default() };

            self.out.section(MachOSection::standard("__DATA,__data"))?;
            self.out.align(Align::of(architecture.pointer_size.into()))?;
            self.conventions.introduce(&mut self.out, pointer, &visible_alike, SymbolKind::Object)?;
            self.out.label(pointer)?;
            self.out.pointer(helper)?;

            self.out.section(MachOSection::standard("__TEXT,__text"))?;
            self.introduce(global, SymbolKind::Function)?;
            self.out.align(architecture.code_align)?;
            self.define_here(global)?;
            write_stub(&mut self.out, stub)?;
            self.conventions.introduce(&mut self.out, helper, &visible_alike, SymbolKind::Function)?;
            self.out.label(helper)?;
            write_helper(&mut self.out, stub)?;
        }
        self.out.context.origin = super::WHOLE_MODULE;
        Ok(())
    }
}
