//! Prints everything that has a name and is not a function: variables, aliases, ifuncs and declarations. Also the
//! lists of constructors and destructors.

use alloc::format;
use alloc::vec::Vec;

use mclower_emit::{Align, Directive, Expr, Result, Section, SymbolKind, error};

use super::ModulePrinter;
use super::format::StructorList;
use super::got::StandIns;
use super::kind::SectionKind;
use crate::ir::{Alias, Definition, Global, GlobalAttributes, Linkage, Structor, Variable};
use crate::target::LocalAliases;

impl ModulePrinter<'_> {
    pub(super) fn variables_and_aliases(&mut self) -> Result<()> {
        let module = self.scope.module;
        let stand_ins = StandIns::find(module);
        for global in module.globals().filter(|&global| !stand_ins.contains(global)).chain(stand_ins.needed()) {
            self.start_global(global);
            let attributes = module.attributes(global)?;
            match module.definition(global) {
                Some(Definition::Function(_)) => {}
                Some(Definition::Variable(variable)) => self.variable(global, attributes, variable, &stand_ins)?,
                Some(Definition::Alias(alias)) => self.alias(global, attributes, alias)?,
                // The target prints its stub.
                Some(Definition::IFunc(_)) if self.scope.is_mach_o() => {}
                Some(&Definition::IFunc(resolver)) => {
                    let resolver = self.defined_symbol(resolver)?;
                    self.assign(global, SymbolKind::IndirectFunction, resolver)?;
                }
                None if attributes.linkage.is_local() => return Err(error::undefined("symbol", module.name(global)?)),
                None => self.conventions.declare(&mut self.out, self.scope.symbol(global)?, attributes)?,
            }
        }
        Ok(())
    }

    fn variable(
        &mut self,
        global: Global,
        attributes: &GlobalAttributes,
        variable: &Variable,
        stand_ins: &StandIns,
    ) -> Result<()> {
        let kind = self.scope.kind_of_variable(attributes, variable)?;
        if attributes.linkage == Linkage::Common && attributes.tls.is_none() {
            if kind != SectionKind::Zeros {
                return Err(error::invalid("a common variable must be writable zeros with no section of its own"));
            }
            let symbol = self.scope.symbol(global)?;
            self.conventions.introduce(&mut self.out, symbol, attributes, SymbolKind::Object)?;
            return self.out.directive(Directive::Common(symbol, variable.data.size().max(1), attributes.align));
        }
        let section = self.conventions.section(self.scope, self.out.context, global, kind)?;
        self.out.directive(Directive::Section(section))?;
        if attributes.tls.is_some()
            && let Some(descriptors) = self.conventions.thread_local_descriptors(self.out.context)
        {
            return self.described_variable(global, variable, descriptors);
        }
        self.introduce(global, SymbolKind::Object)?;
        self.out.align(attributes.align)?;
        self.define_here(global)?;
        let scope = self.scope;
        self.scope.redirected_data(&mut self.out, &variable.data, |offset, pointer| {
            stand_ins.redirect(scope, global, offset, pointer)
        })?;
        let least = self.conventions.least_size(self.out.context, section, attributes);
        if variable.data.size() < least {
            self.out.zeros(least)?;
        }
        self.set_size(global, variable.data.size().max(least).cast_signed().into())
    }

    /// Prints a thread-local variable's first contents, and then the descriptor that the loader finds each copy by.
    fn described_variable(&mut self, global: Global, variable: &Variable, descriptors: Section) -> Result<()> {
        let name = format!("{}$tlv$init", self.out.context.symbols.name(self.scope.symbol(global)?));
        let contents = self.out.context.symbols.named(&name);
        self.out.align(self.scope.module.attributes(global)?.align)?;
        self.out.label(contents)?;
        self.data(&variable.data)?;
        self.out.directive(Directive::Section(descriptors))?;
        self.introduce(global, SymbolKind::Object)?;
        self.define_here(global)?;
        let bootstrap = self.scope.external(self.out.context, "_tlv_bootstrap");
        [bootstrap.into(), Expr::constant(0), contents.into()].into_iter().try_for_each(|word| self.out.pointer(word))
    }

    fn alias(&mut self, global: Global, attributes: &GlobalAttributes, alias: &Alias) -> Result<()> {
        let base = alias.target.map_or(Ok(Expr::constant(0)), |target| self.defined_symbol(target))?;
        let kind = if attributes.is_function { SymbolKind::Function } else { SymbolKind::Unknown };
        self.assign(global, kind, base.plus(alias.offset))?;
        // An alias takes its size from its target's symbol, if there is one.
        let target = alias.target.map(|target| self.scope.module.attributes(target)).transpose()?;
        match alias.size.filter(|_| target.is_none_or(|target| target.linkage == Linkage::Private)) {
            Some(size) => self.set_size(global, size.cast_signed().into()),
            None => Ok(()),
        }
    }

    fn defined_symbol(&self, global: Global) -> Result<Expr> {
        if self.scope.is_defined(global) {
            self.scope.symbol_for(LocalAliases::InData, global).map(Expr::from)
        } else {
            Err(error::undefined("symbol", self.scope.module.name(global)?))
        }
    }

    fn assign(&mut self, global: Global, kind: SymbolKind, value: Expr) -> Result<()> {
        self.introduce(global, kind)?;
        self.scope.defined_symbols(global)?.try_for_each(|symbol| self.out.directive(Directive::Assign(symbol, value)))
    }

    /// Gives a defined global its linkage, visibility and kind.
    pub(super) fn introduce(&mut self, global: Global, kind: SymbolKind) -> Result<()> {
        self.conventions.introduce_definition(self.scope, &mut self.out, global)?;
        self.conventions.introduce(
            &mut self.out,
            self.scope.symbol(global)?,
            self.scope.module.attributes(global)?,
            kind,
        )
    }

    pub(super) fn define_here(&mut self, global: Global) -> Result<()> {
        self.scope.defined_symbols(global)?.try_for_each(|symbol| self.out.label(symbol))
    }

    pub(super) fn set_size(&mut self, global: Global, size: Expr) -> Result<()> {
        self.conventions.set_size(&mut self.out, self.scope.symbol(global)?, size)
    }

    pub(super) fn structors(&mut self) -> Result<()> {
        let attributes = self.scope.module.module_attributes();
        self.structor_list(StructorList::Constructors, &attributes.constructors)?;
        self.structor_list(StructorList::Destructors, &attributes.destructors)
    }

    fn structor_list(&mut self, list: StructorList, entries: &[Structor]) -> Result<()> {
        // An entry whose key is defined elsewhere comes with that definition.
        let mut entries: Vec<_> =
            entries.iter().filter(|entry| entry.key.is_none_or(|key| self.scope.is_defined(key))).collect();
        entries.sort_by_key(|entry| entry.priority);
        for entry in entries {
            let key = entry.key.map(|key| self.scope.symbol(key)).transpose()?;
            let section = self.conventions.structor_section(self.out.context, list, entry.priority, key);
            self.out.directive(Directive::Section(section))?;
            self.out.align(Align::of(self.out.context.architecture.pointer_size.into()))?;
            let function = mclower_emit::Expr::from(self.scope.symbol_for(LocalAliases::InStructors, entry.function)?);
            self.out.pointer(function.with(self.scope.module.target().backend().structor))?;
        }
        Ok(())
    }
}
