//! Reads a file in two steps: first all its names, then what they are defined as.

use alloc::format;
use alloc::vec::Vec;

use hashbrown::{HashMap, HashSet};
use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Error, Result};
use mclower_lowering::Target;
use mclower_lowering::ir::{Global, MachineFunction, MachineModule, Operand};

use super::cursor::{Name, Span};
use super::llvm::{self, Body, DebugNodes, FunctionHeader, Index, Statement, Types};
use super::machine::{self, Code, FunctionReader, Outline};
use super::mentions;
use super::scope::Scope;
use super::yaml::Documents;
use mclower_lowering::Workers;

/// The document of one machine function.
struct Document {
    global: Global,
    span: Span,
}

/// A file whose names are known.
pub(super) struct Source<'t> {
    scope: Scope<'t>,
    /// The module-level IR, if there is any. Its statements define the first globals, in order.
    index: Option<Index<'t>>,
    documents: Vec<Document>,
    /// The place that names each global.
    places: Vec<Span>,
}

impl<'t> Source<'t> {
    pub(super) fn open(text: &'t str, triple: Option<&str>, workers: &Workers) -> Result<Self> {
        let Documents { llvm, functions } = Documents::split(text, workers)?;
        let index = || llvm.map(|part| Index::new(text, part)).transpose();
        let (index, functions) = workers.join(index, || machine::outlines(text, &functions));
        let (index, functions) = (index?, functions?);
        let target = match (triple, index.as_ref().and_then(|index| index.triple.as_ref())) {
            (Some(triple), _) => Target::new(triple)?,
            (None, Some((triple, span))) => Target::new(triple).map_err(|error| error.at_span(span.clone()))?,
            (None, None) => return Err(error::invalid("the file has no `target triple`, so a triple must be given")),
        };
        let types = Types::new(index.as_ref(), &target)?;
        let (module, unnamed, block_addresses) = (MachineModule::new(target), HashMap::new(), HashMap::new());
        let scope = Scope { text, module, unnamed, block_addresses, types, debug: DebugNodes::default() };
        let mut source = Self { scope, index: None, documents: Vec::new(), places: Vec::new() };
        if let Some(index) = &index {
            source.declare_statements(&index.globals, &functions)?;
        }
        source.index = index;
        source.declare_functions(&functions)?;
        if source.index.is_none() {
            source.declare_mentioned(&functions);
        }
        Ok(source)
    }

    fn declare(&mut self, name: &str, place: Span) -> Global {
        let global = self.scope.module.declare(name);
        if global.as_u32() as usize == self.places.len() {
            self.places.push(place);
        }
        global
    }

    fn declare_statements(&mut self, statements: &[Statement<'t>], functions: &[Outline<'t>]) -> Result<()> {
        let numbers = number_unnamed(self.scope.text, statements, functions);
        for Statement { name, place, .. } in statements {
            let count = self.places.len();
            match name {
                Name::Written(name) => drop(self.declare(name, place.clone())),
                Name::Numbered(number) => {
                    let name = format!("__unnamed_{}", numbers.get(number).unwrap_or(&0));
                    let global = self.declare(&name, place.clone());
                    self.scope.unnamed.insert(*number, global);
                }
            }
            if self.places.len() == count {
                return Err(error::duplicate("symbol", name).at_span(place.clone()));
            }
        }
        Ok(())
    }

    fn declare_functions(&mut self, functions: &[Outline<'t>]) -> Result<()> {
        let statements = self.index.iter().flat_map(|index| &index.globals);
        let unnamed = statements.filter(|statement| statement.has_code && matches!(statement.name, Name::Numbered(_)));
        let mut unnamed =
            unnamed.filter_map(|statement| self.scope.find(&statement.name)).collect::<Vec<_>>().into_iter();
        let mut defined = HashSet::with_capacity(functions.len());
        for Outline { span, name, address_taken } in functions {
            let global = match &self.index {
                None => self.declare(&name.value, name.span.clone()),
                Some(index) => {
                    let global = self.scope.module.find(&name.value);
                    let global = global.or_else(|| name.value.is_empty().then(|| unnamed.next())?);
                    let has_code =
                        |global: &Global| index.globals.get(global.as_u32() as usize).is_some_and(|it| it.has_code);
                    global.filter(has_code).ok_or_else(|| {
                        let name_shown = name.value.escape_debug();
                        error::invalid(format_args!("`{name_shown}` has machine code, but no `define` in the LLVM IR"))
                            .at_span(name.span.clone())
                    })?
                }
            };
            if !defined.insert(global) {
                return Err(error::duplicate("symbol", &name.value).at_span(name.span.clone()));
            }
            if let Some(place) = self.places.get_mut(global.as_u32() as usize) {
                *place = name.span.clone();
            }
            self.documents.push(Document { global, span: span.clone() });
            for (name, block) in address_taken {
                let address = self.scope.module.add_block_address(global, *block);
                self.scope.block_addresses.insert((global, name.clone()), address);
            }
        }
        let statements = self.scope.module.globals().zip(self.index.iter().flat_map(|index| &index.globals));
        let mut bare = statements.filter(|(global, statement)| statement.has_code && !defined.contains(global));
        let Some((global, statement)) = bare.next() else { return Ok(()) };
        let name = self.scope.module.name(global)?.escape_debug();
        let error = error::invalid(format_args!("`{name}` is defined, but has no machine code; is the file cut off?"));
        Err(error.at_span(statement.place.clone()))
    }

    /// Without LLVM IR, a global is declared by its first use.
    fn declare_mentioned(&mut self, functions: &[Outline<'t>]) {
        let mut found = Vec::new();
        functions.iter().for_each(|function| mentions::collect(self.scope.text, function.span.clone(), &mut found));
        for (name, place) in found {
            if let Name::Written(name) = name {
                self.declare(&name, place);
            }
        }
    }

    pub(super) fn read(mut self, workers: &Workers) -> Result<MachineModule> {
        let mut headers = HashMap::with_capacity(self.documents.len());
        if let Some(index) = &self.index {
            self.scope.debug = DebugNodes::read(index, &mut self.scope.module)?;
            let scope = &self.scope;
            let entries = workers.map(&index.globals, || (), |(), statement| llvm::global(scope, index, statement))?;
            let module = &mut self.scope.module;
            for (global, entry) in module.globals().zip(entries) {
                *module.attributes_mut(global)? = entry.attributes;
                match entry.body {
                    Body::Declared => {}
                    Body::Defined(definition) => module.define(global, definition)?,
                    Body::Function(header) => drop(headers.insert(global, header)),
                }
            }
            llvm::read_module_attributes(&mut self.scope, index)?;
        }
        let scope = &self.scope;
        let read = |reader: &mut FunctionReader<'_, 't>, document: &Document| {
            let name = scope.module.name(document.global)?;
            reader.read(document.span.clone()).map_err(|error| error.in_symbol(name))
        };
        let functions = workers.map(&self.documents, || FunctionReader::new(scope), read)?;
        let mut module = self.scope.module;
        for (&Document { global, .. }, code) in self.documents.iter().zip(functions) {
            define_function(&mut module, global, headers.remove(&global).map(|header| *header), code)?;
        }
        Ok(module)
    }

    /// The operand, instruction or global that an error of a later stage is about.
    pub(super) fn place_of(&self, error: &Error) -> Option<Span> {
        let global = match error.origin() {
            Some(origin) => self.scope.module.globals().nth(origin.item as usize)?,
            None => self.scope.module.find(error.symbol()?)?,
        };
        let document = self.documents.iter().find(|document| document.global == global);
        let instruction = document.zip(error.origin()).and_then(|(document, origin)| {
            FunctionReader::new(&self.scope).place_of(document.span.clone(), origin.index, error.operand())
        });
        instruction.or_else(|| self.places.get(global.as_u32() as usize).cloned())
    }
}

/// The number in each unnamed global's symbol. LLVM counts them from 1 as it first needs them: in code, then in data.
fn number_unnamed<'t>(text: &'t str, statements: &[Statement<'t>], functions: &[Outline<'t>]) -> HashMap<u32, usize> {
    let unnamed = || statements.iter().filter(|statement| matches!(statement.name, Name::Numbered(_)));
    let mut found = Vec::new();
    if unnamed().next().is_some() {
        let mut unnamed_functions = unnamed().filter(|statement| statement.has_code);
        for document in functions {
            if document.name.value.is_empty() {
                found.extend(unnamed_functions.next().map(|function| (function.name.clone(), function.place.clone())));
            }
            mentions::collect(text, document.span.clone(), &mut found);
        }
        for variable in statements.iter().filter(|statement| !statement.is_function) {
            mentions::collect(text, variable.span.clone(), &mut found);
        }
    }
    let mut numbers = HashMap::new();
    for name in found.iter().map(|(name, _)| name).chain(unnamed().map(|statement| &statement.name)) {
        if let &Name::Numbered(number) = name {
            let next = numbers.len() + 1;
            numbers.entry(number).or_insert(next);
        }
    }
    numbers
}

/// Joins what the LLVM IR says of a function to its machine code.
fn define_function(
    module: &mut MachineModule,
    global: Global,
    header: Option<FunctionHeader>,
    code: Code,
) -> Result<()> {
    let Code { mut function, align } = code;
    let attributes = module.attributes_mut(global)?;
    attributes.align = match header.as_ref().and_then(|header| header.align) {
        // The contents of a named section may be read as a table, so LLVM adds no padding of its own there.
        Some(stated) if attributes.section.is_some() => stated,
        stated => stated.unwrap_or(Align::BYTE).max(align),
    };
    match header {
        Some(FunctionHeader { mut attributes, .. }) => {
            let of_code = function.attributes();
            let realigns = attributes.frame.dynamic;
            (attributes.frame, attributes.jump_table_kind) = (of_code.frame, of_code.jump_table_kind);
            attributes.frame.dynamic |= realigns;
            if let (Some(kernel), Some(of_code)) = (&mut attributes.kernel, &of_code.kernel) {
                machine::complete_kernel(kernel, of_code);
            }
            *function.attributes_mut() = attributes;
        }
        None => function.attributes_mut().unwind_table = describes_frame(module.target(), &function),
    }
    module.define(global, *function)
}

fn describes_frame(target: &crate::Target, function: &MachineFunction) -> bool {
    let is_seh = |opcode| target.opcode_name(opcode).is_some_and(|name| name.starts_with("SEH_"));
    function.instrs().any(|instr| matches!(instr.operands(), [Operand::Cfi(_)]) || is_seh(instr.opcode()))
}
