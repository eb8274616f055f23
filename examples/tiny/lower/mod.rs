//! Checks the types of a program, and turns it into steps. This file deals with its declarations.

mod assumptions;
mod body;
mod expressions;
mod objects;
mod statements;

use std::collections::{BTreeMap, BTreeSet};

use mclower::MachineModule;
use mclower::ir::{Global, Linkage};

use self::assumptions::Version;
use self::body::Body;
use crate::Result;
use crate::ir::{self, MAX_ARGUMENTS};
use crate::syntax::{Class, Function, Line, Name, Program, Type};

/// Where the runtime enters a program.
const ENTRY: &str = "tiny_main";

/// What all the functions of a program share.
struct Unit<'a> {
    module: &'a mut MachineModule,
    functions: BTreeMap<Name, &'a Function>,
    classes: BTreeMap<Name, &'a Class>,
    /// A method of each name. The others of that name have its signature, and its place here is their selector.
    selectors: Vec<&'a Function>,
    inline_caches: u64,
    forget_root: Option<&'a str>,
    lowered: Vec<ir::Function>,
}

/// Defines the program's data in `module`, and gives the functions that remain to be defined.
pub fn program(program: &Program, module: &mut MachineModule, forget_root: Option<&str>) -> Result<Vec<ir::Function>> {
    let functions = program.functions.iter().map(|function| (function.name, function)).collect();
    let classes = program.classes.iter().map(|class| (class.name, class)).collect();
    let (selectors, inline_caches, lowered) = Default::default();
    let mut unit = Unit { module, functions, classes, selectors, inline_caches, forget_root, lowered };
    unit.check_declarations(program)?;

    unit.define_empty_cache()?;
    for class in &program.classes {
        unit.define_class(class)?;
    }
    for function in &program.functions {
        unit.define_function(function.name, function)?;
    }
    match unit.forget_root {
        Some(name) => Err(format!("no stack map lists `{name}`").into()),
        None => Ok(unit.lowered),
    }
}

fn check_unique(names: impl IntoIterator<Item = (Line, Name)>) -> Result {
    let mut seen = BTreeSet::new();
    names.into_iter().try_for_each(|(line, name)| line.require(seen.insert(name), format_args!("`{name}` is taken")))
}

fn types(names: &[(Name, Type)]) -> Vec<Type> {
    names.iter().map(|&(_, declared)| declared).collect()
}

impl<'a> Unit<'a> {
    fn check_declarations(&mut self, program: &'a Program) -> Result {
        let classes = program.classes.iter().map(|class| (class.line, class.name));
        check_unique(classes.chain(program.functions.iter().map(|function| (function.line, function.name))))?;
        for class in &program.classes {
            let fields = class.fields.iter().map(|&(name, _)| (class.line, name));
            check_unique(fields.chain(class.methods.iter().map(|method| (method.line, method.name))))?;
            class.fields.iter().try_for_each(|&(_, declared)| self.check_type(class.line, declared))?;
            class.methods.iter().try_for_each(|method| self.add_selector(method))?;
        }
        let main = self.functions.get("main").ok_or("the program has no `main`")?;
        main.line.require(main.parameters.is_empty() && main.result == Type::Nothing, "`main` takes and gives nothing")
    }

    fn check_type(&self, line: Line, declared: Type) -> Result {
        if let Type::Class(name) = declared { self.class(line, name).map(drop) } else { Ok(()) }
    }

    fn class(&self, line: Line, name: Name) -> Result<&'a Class> {
        self.classes.get(name).copied().ok_or_else(|| line.error(format_args!("no class is named `{name}`")))
    }

    fn define_function(&mut self, name: &str, function: &Function) -> Result {
        let Function { line, parameters, result, .. } = function;
        line.require(
            parameters.len() <= MAX_ARGUMENTS,
            format_args!("there may be {MAX_ARGUMENTS} parameters at most"),
        )?;
        types(parameters).into_iter().chain([*result]).try_for_each(|declared| self.check_type(*line, declared))?;

        let mut fast = Body::new(self, name, Version::Fast)?;
        fast.function(function)?;
        let assumes = fast.assumes();
        fast.finish();
        if assumes { self.define_general_version(name, function) } else { Ok(()) }
    }

    /// The symbol of something that the program defines.
    fn symbol(&mut self, name: &str) -> Result<Global> {
        if name == "main" {
            return Ok(self.module.declare(ENTRY));
        }
        let global = self.module.declare(&format!("tiny.{name}"));
        self.module.attributes_mut(global)?.linkage = Linkage::Internal;
        Ok(global)
    }
}
