//! The AsmPrinter's target-independent driver: it walks a module and tells a streamer what an assembly file would.
//!
//! A target adds a [`TargetPass`], and an object format its [`Conventions`](format::Conventions).

mod body;
mod data;
mod debug;
mod dependence;
mod exceptions;
mod format;
mod function;
mod globals;
mod got;
mod ifuncs;
pub(crate) mod inline;
mod jump_tables;
mod kind;
mod measure;
mod numbered;
mod pass;
mod relax;
pub(crate) mod runtime;
mod scope;
mod short_cut;
mod unwind;
mod words;

use alloc::boxed::Box;
use alloc::vec::Vec;

use cranelift_entity::EntityRef;
use mclower_emit::error::{Error, Locate, Origin};
use mclower_emit::{Context, Directive, Output, Result, Streamer};

pub(crate) use self::body::{Body, Lowered};
pub(crate) use self::exceptions::TablePointers;
use self::format::Conventions;
pub(crate) use self::format::elf::property_note;
pub(crate) use self::got::GotDistance;
pub(crate) use self::ifuncs::LazyStub;
pub(crate) use self::jump_tables::TableLayout;
pub(crate) use self::pass::{ShortBranch, TargetPass};
use self::runtime::Records;
pub use self::scope::ModuleSymbols;
pub(crate) use self::scope::Scope;
pub(crate) use self::short_cut::ShortCut;
pub(crate) use self::unwind::OwnEntries;
use crate::Options;
use crate::ir::{CodeModel, Definition, Draft, FunctionAttributes, Global, MachineFunction, MachineModule};
use crate::parallel::{Ahead, Workers};

/// The [`Origin::index`] of a fault that lies in a global as a whole.
pub(crate) const WHOLE_GLOBAL: u32 = u32::MAX;
/// The origin of what belongs to no global.
pub(crate) const WHOLE_MODULE: Origin = Origin { item: u32::MAX, index: WHOLE_GLOBAL };

/// The context that a streamer for `module` starts from.
pub fn new_context(module: &MachineModule) -> Context {
    let mut context = Context::new(module.target().backend().architecture, module.target().parts().clone());
    context.large_code_model = module.module_attributes().code_model == CodeModel::Large;
    context
}

/// As many of `threads` as would find enough of `module` to encode; 0 is one for each core.
pub fn drafting_workers(module: &MachineModule, threads: usize) -> Workers {
    /// Fewer are encoded in about the time that a thread takes to start.
    const INSTRUCTIONS_PER_THREAD: usize = 10_000;
    if threads == 1 || module.target().backend().drafter.is_none() {
        return Workers::default();
    }
    let undrafted = module.functions().filter(|(_, function)| function.draft().is_empty());
    let instructions: usize = undrafted.map(|(_, function)| function.instrs().len()).sum();
    Workers::new(threads, instructions / INSTRUCTIONS_PER_THREAD)
}

/// Lowers `module` into `streamer`, and gives the symbols that its globals and blocks became.
pub fn print(
    module: &MachineModule,
    options: &Options,
    context: &mut Context,
    streamer: &mut dyn Streamer,
) -> Result<ModuleSymbols> {
    run(module, options, Output { context, streamer }, &mut Faults(None))
}

/// Every fault that lowering `module` finds before layout.
pub fn verify(module: &MachineModule, options: &Options) -> Vec<Error> {
    let mut faults = Faults(Some(Vec::new()));
    let out = Output { context: &mut new_context(module), streamer: &mut measure::Measure::default() };
    let last = run(module, options, out, &mut faults).err();
    faults.0.into_iter().flatten().map(|error| explain(module, error)).chain(last).collect()
}

/// Adds the names of the global and the instruction that an error's origin stands for.
pub fn explain(module: &MachineModule, error: Error) -> Error {
    let Some(Origin { item, index }) = error.origin().filter(|&origin| origin != WHOLE_MODULE) else { return error };
    let global = Global::new(item as usize);
    let Ok(name) = module.name(global) else { return error };
    let opcode = match module.definition(global) {
        Some(Definition::Function(function)) => function.instrs_from(index).next().map(|instr| instr.opcode()),
        _ => None,
    };
    match opcode.and_then(|opcode| module.target().opcode_name(opcode)) {
        Some(opcode) => error.in_symbol(name).in_instruction(opcode),
        None => error.in_symbol(name),
    }
}

fn run(module: &MachineModule, options: &Options, out: Output<'_>, faults: &mut Faults) -> Result<ModuleSymbols> {
    let _span = tracing::debug_span!("lower", target = module.target().triple()).entered();
    let Output { context, streamer } = out;
    context.origin = WHOLE_MODULE;
    let printed = (module.target().backend().print)(module, options, Output { context, streamer }, faults);
    printed.map_err(|error| explain(module, error.at_origin(context.origin)))
}

/// Runs the AsmPrinter with the target pass `T`.
pub(crate) fn print_with<T: TargetPass>(
    module: &MachineModule,
    options: &Options,
    Output { context, streamer }: Output<'_>,
    faults: &mut Faults,
) -> Result<ModuleSymbols> {
    let conventions = format::conventions(module.target())?;
    let scope = Scope::new(module, options, context, &*conventions)?;
    let out = Output { context, streamer };
    let mut printer = ModulePrinter {
        scope: &scope,
        out,
        conventions,
        records: Records::default(),
        debug: debug::DebugInfo::new(module),
        assembly: None,
        table_format: exceptions::table_format(&scope),
        faults,
    };
    match module.target().backend().drafter.filter(|_| options.workers.has_helpers()) {
        Some(drafter) => {
            let functions = Vec::from_iter(module.functions().map(|(_, function)| function));
            let draft = |function: &&MachineFunction| function.draft().is_empty().then(|| function.new_draft(drafter));
            options.workers.ahead(&functions, draft, |drafts| printer.print::<T>(drafts))
        }
        None => printer.print::<T>(&Ahead::default()),
    }?;
    drop(printer);
    Ok(scope.into_symbols())
}

/// Where a bad instruction's error goes: into the list when verifying, and otherwise straight to the caller.
pub(crate) struct Faults(Option<Vec<Error>>);

impl Faults {
    #[cold]
    fn report(&mut self, error: Error) -> Result<()> {
        match &mut self.0 {
            Some(found) => found.push(error),
            None => return Err(error),
        }
        Ok(())
    }
}

/// Prints one module.
pub(crate) struct ModulePrinter<'a> {
    pub(crate) scope: &'a Scope<'a>,
    pub(crate) out: Output<'a>,
    conventions: Box<dyn Conventions>,
    records: Records,
    debug: debug::DebugInfo<'a>,
    /// The assembler, once the module has needed it.
    assembly: Option<inline::Session>,
    table_format: Box<dyn exceptions::TableFormat>,
    faults: &'a mut Faults,
}

impl ModulePrinter<'_> {
    /// Prints the whole module with the target pass `T`.
    fn print<T: TargetPass>(&mut self, drafts: &Ahead<Draft>) -> Result<()> {
        let (module, mut pass) = (self.scope.module, T::default());
        let attributes = module.module_attributes();
        if let Some(name) = attributes.source_name.as_ref().filter(|_| T::NAMES_SOURCE) {
            self.out.directive(Directive::File(name.rsplit('/').next().unwrap_or(name)))?;
        }
        self.conventions.begin_module(self.scope, &mut self.out)?;
        unwind::choose_tables(self.scope, &mut self.out)?;
        pass.begin_module(self)?;
        self.module_assembly(&attributes.assembly)?;
        let mut subtarget = None;
        let mut later = module.functions().skip(1);
        for (number, (global, function)) in module.functions().enumerate() {
            if let Some((_, next)) = later.next() {
                next.prefetch();
            }
            self.start_global(global);
            let FunctionAttributes { cpu, tune_cpu, features, .. } = function.attributes();
            // An empty string points at no memory, which makes some forms of `memcmp` very slow.
            let names = [cpu, tune_cpu, features].map(|name| Some(name).filter(|name| !name.is_empty()));
            if subtarget.replace(names) != Some(names) {
                // A name that the tables lack guards no instruction of theirs, so it cannot change the output.
                T::select_processor(self.out.context, function.attributes());
            }
            self.function(&mut pass, global, function, drafts.reach(number).unwrap_or(function.draft()))?;
        }
        self.variables_and_aliases()?;
        self.out.context.origin = WHOLE_MODULE;
        self.end_assembly()?;
        self.structors()?;
        self.table_format.end_module(&mut self.out)?;
        attributes.idents.iter().try_for_each(|ident| self.out.directive(Directive::Ident(ident)))?;
        pass.end_module(self)?;
        self.records.stubs.print(&mut self.out)?;
        self.pooled_words()?;
        self.maps()?;
        self.debug.end_module(&mut self.out)?;
        self.conventions.end_module(self.scope, &mut self.out)
    }

    /// Makes `global` the place of the faults that follow.
    fn start_global(&mut self, global: Global) {
        self.out.context.origin = Origin { item: global.as_u32(), index: WHOLE_GLOBAL };
    }
}
