//! What every part of the AsmPrinter may look up, and none may change: the module, the options, and the symbols.

use alloc::vec::Vec;

use cranelift_entity::{EntityRef, SecondaryMap};
use hashbrown::{HashMap, HashSet};
use mclower_emit::error::{self, Locate};
use mclower_emit::section::SectionSpec;
use mclower_emit::symbol::{LabelKind, Labels};
use mclower_emit::{Context, ObjectFormat, Result, Symbol};

use super::format::Conventions;
use crate::ir::{
    Block, BlockAddress, ComdatSelection, Constant, Definition, Global, GlobalAttributes, Linkage, MachineModule,
    TlsModel, Visibility,
};
use crate::target::LocalAliases;
use crate::{Options, RelocationModel};

/// The symbols that a module's globals and blocks became.
#[derive(Clone, Debug, Default)]
pub struct ModuleSymbols {
    globals: Vec<GlobalSymbols>,
    functions: SecondaryMap<Global, FunctionLabels>,
}

#[derive(Clone, Copy, Debug)]
struct GlobalSymbols {
    own: Symbol,
    /// A private second name, through which code reaches it without the dynamic linker.
    local_alias: Option<Symbol>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct FunctionLabels {
    /// How many functions come before it.
    pub(super) number: u32,
    pub(super) blocks: Labels,
    pub(super) constants: Labels,
    pub(super) jump_tables: Labels,
}

impl ModuleSymbols {
    /// The symbol of a global.
    pub fn global(&self, global: Global) -> Option<Symbol> {
        self.globals.get(global.index()).map(|symbols| symbols.own)
    }

    /// The label of a block.
    pub fn block(&self, function: Global, block: Block) -> Option<Symbol> {
        self.functions[function].blocks.get(block.as_u32())
    }
}

/// A pool constant that has a global name and a section of its own.
pub(super) struct SharedConstant {
    pub(super) symbol: Symbol,
    /// Its section, if this is its first use.
    pub(super) section: Option<SectionSpec>,
}

pub(crate) struct Scope<'a> {
    pub(crate) module: &'a MachineModule,
    pub(crate) options: &'a Options,
    symbols: ModuleSymbols,
    block_addresses: HashMap<(Global, Block), Symbol>,
    shared_constants: HashMap<(Global, Constant), SharedConstant>,
    /// What the object format puts before every name.
    name_prefix: &'static str,
    pub(super) distance: super::format::Distance,
}

impl<'a> Scope<'a> {
    pub(super) fn new(
        module: &'a MachineModule,
        options: &'a Options,
        context: &mut Context,
        conventions: &dyn Conventions,
    ) -> Result<Self> {
        let (symbols, block_addresses, name_prefix) = (Default::default(), HashMap::new(), conventions.name_prefix());
        let (shared_constants, distance) = (HashMap::new(), conventions.distance());
        let mut scope = Self { module, options, symbols, block_addresses, shared_constants, name_prefix, distance };
        let count = module.globals().count();
        context.symbols.reserve_written(count);
        scope.symbols.globals.reserve(count);
        for global in module.globals() {
            scope.name_global(context, global, conventions)?;
        }
        let mut shared = HashSet::new();
        for (number, (global, function)) in (0..).zip(module.functions()) {
            for (id, constant) in function.constants() {
                if let Some((symbol, section)) = conventions.shared_constant(context, &constant.data, constant.align) {
                    let section = shared.insert(symbol).then_some(section);
                    scope.shared_constants.insert((global, id), SharedConstant { symbol, section });
                }
            }
            scope.symbols.functions[global] = FunctionLabels {
                number,
                blocks: context.symbols.labels(LabelKind::Block, number, function.block_count()),
                constants: context.symbols.labels(LabelKind::Constant, number, function.constants().len()),
                jump_tables: context.symbols.labels(LabelKind::JumpTable, number, function.jump_tables().len()),
            };
        }
        for (_, global, block) in module.block_addresses() {
            let name = module.name(global)?;
            match module.definition(global) {
                Some(Definition::Function(function)) => {
                    function.position(block).map_err(|error| error.in_symbol(name))?
                }
                _ => return Err(error::undefined("function", name)),
            };
            scope.block_addresses.entry((global, block)).or_insert_with(|| context.symbols.temporary());
        }
        Ok(scope)
    }

    fn name_global(&mut self, context: &mut Context, global: Global, conventions: &dyn Conventions) -> Result<()> {
        let (name, attributes) = (self.module.name(global)?, self.module.attributes(global)?);
        if matches!(name, "" | "\u{1}") {
            return Err(error::invalid(format_args!("{global} has an empty name")));
        }
        let known = context.symbols.count();
        let is_private = attributes.linkage == Linkage::Private && !conventions.needs_symbol(self, global, attributes);
        let private_prefix = if is_private { conventions.private_prefix(self, context, global)? } else { "" };
        let own = self.mangle(context, name, private_prefix, "");
        let defined = |other: &GlobalSymbols, index| other.own == own && self.is_defined(Global::new(index));
        if own.index() < known
            && self.is_defined(global)
            && self.symbols.globals.iter().enumerate().any(|(index, other)| defined(other, index))
        {
            return Err(error::duplicate("symbol", context.symbols.name(own)).in_symbol(name));
        }
        let aliased = conventions.has_local_aliases() && self.gains_from_local_alias(global, attributes);
        let local_alias = aliased.then(|| self.mangle(context, name, context.symbols.private_prefix(), "$local"));
        self.symbols.globals.push(GlobalSymbols { own, local_alias });
        Ok(())
    }

    /// Whether the linker would take a global as replaceable, though the module says that it is not.
    fn gains_from_local_alias(&self, global: Global, attributes: &GlobalAttributes) -> bool {
        self.for_shared_library()
            && self.module.target().backend().local_aliases != LocalAliases::Nowhere
            && attributes.dso_local
            && (attributes.linkage, attributes.visibility) == (Linkage::External, Visibility::Default)
            && attributes.comdat.as_ref().is_none_or(|comdat| comdat.selection == ComdatSelection::NoDeduplicate)
            && !matches!(self.module.definition(global), None | Some(Definition::IFunc(_)))
    }

    fn mangle(&self, context: &mut Context, name: &str, private_prefix: &str, suffix: &str) -> Symbol {
        let parts = match name.strip_prefix('\u{1}') {
            Some(exact) if suffix.is_empty() => ["", "", exact, ""],
            Some(exact) => [private_prefix, "", exact, suffix],
            None => [private_prefix, self.name_prefix, name, suffix],
        };
        match parts {
            ["", "", name, ""] => context.symbols.named(name),
            _ => context.symbols.named(&parts.concat()),
        }
    }

    pub(super) fn into_symbols(self) -> ModuleSymbols {
        self.symbols
    }

    /// The symbol of a name that the module need not declare.
    pub(crate) fn external(&self, context: &mut Context, name: &str) -> Symbol {
        self.mangle(context, name, "", "")
    }

    pub(crate) fn symbol(&self, global: Global) -> Result<Symbol> {
        self.symbols_of(global).map(|symbols| symbols.own)
    }

    /// The symbol that code refers to a global by.
    #[inline]
    pub(crate) fn nearest_symbol(&self, global: Global) -> Result<Symbol> {
        self.symbols_of(global).map(|symbols| symbols.local_alias.unwrap_or(symbols.own))
    }

    /// The same for a reference outside code.
    pub(super) fn symbol_for(&self, place: LocalAliases, global: Global) -> Result<Symbol> {
        if self.module.target().backend().local_aliases >= place {
            self.nearest_symbol(global)
        } else {
            self.symbol(global)
        }
    }

    /// The symbols that are defined where the global is: its own, and its local alias if it has one.
    pub(super) fn defined_symbols(&self, global: Global) -> Result<impl Iterator<Item = Symbol> + use<>> {
        self.symbols_of(global).map(|symbols| [symbols.own].into_iter().chain(symbols.local_alias))
    }

    #[inline]
    fn symbols_of(&self, global: Global) -> Result<GlobalSymbols> {
        self.symbols.globals.get(global.index()).copied().ok_or_else(|| error::undefined("global", global))
    }

    pub(super) fn labels(&self, function: Global) -> FunctionLabels {
        self.symbols.functions[function]
    }

    pub(super) fn shared_constant(&self, function: Global, constant: Constant) -> Option<&SharedConstant> {
        self.shared_constants.get(&(function, constant))
    }

    pub(super) fn block_address(&self, address: BlockAddress) -> Result<Symbol> {
        let (function, block) = self.module.block_address(address)?;
        self.address_of_block(function, block).ok_or_else(|| error::undefined("label", block))
    }

    /// The second label of a block whose address is taken.
    #[inline]
    pub(super) fn address_of_block(&self, function: Global, block: Block) -> Option<Symbol> {
        self.block_addresses.get(&(function, block)).copied()
    }

    pub(crate) fn is_defined(&self, global: Global) -> bool {
        self.module.definition(global).is_some()
    }

    pub(crate) fn is_pic(&self) -> bool {
        self.options.relocation_model == RelocationModel::Pic || self.is_mach_o() || self.module.target().has_kernels()
    }

    pub(crate) fn is_mach_o(&self) -> bool {
        self.module.target().format() == ObjectFormat::MachO
    }

    pub(crate) fn is_coff(&self) -> bool {
        self.module.target().format() == ObjectFormat::Coff
    }

    fn for_shared_library(&self) -> bool {
        self.is_pic() && !self.module.module_attributes().pie
    }

    /// Whether code may compute a global's address itself, instead of loading it from a table that the loader fills.
    pub(crate) fn is_in_reach(&self, global: Global) -> Result<bool> {
        let attributes = self.module.attributes(global)?;
        Ok(match self.module.definition(global) {
            None => attributes.linkage != Linkage::Weak && (attributes.binds_locally() || !self.is_pic()),
            Some(Definition::IFunc(_)) => false,
            // Another image can replace only a weak definition.
            Some(_) if self.is_mach_o() => attributes.binds_locally() || attributes.linkage == Linkage::External,
            Some(_) => attributes.binds_locally() || !self.for_shared_library(),
        })
    }

    /// The fastest way to a thread-local variable that its declaration and the kind of output allow.
    pub(crate) fn tls_model(&self, global: Global) -> Result<TlsModel> {
        let attributes = self.module.attributes(global)?;
        let implied = match (self.for_shared_library(), attributes.binds_locally()) {
            (true, false) => TlsModel::GeneralDynamic,
            (true, true) => TlsModel::LocalDynamic,
            (false, false) => TlsModel::InitialExec,
            (false, true) => TlsModel::LocalExec,
        };
        let name = self.module.name(global)?.escape_debug();
        let declared = attributes.tls.ok_or_else(|| error::invalid(format_args!("`{name}` is not thread-local")))?;
        Ok(declared.max(implied))
    }
}
