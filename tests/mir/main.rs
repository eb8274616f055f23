//! The MIR reader and printer, through their public API.
#![cfg(feature = "aarch64")]
#![allow(clippy::unwrap_used, clippy::panic, reason = "the helpers of tests")]

mod amdgpu;
mod any_target;
mod arm;
mod code;
mod data;
mod errors;
mod globals;
mod robustness;
mod round_trip;
mod stored;
mod systemz;
mod x86_64;

use mclower::MachineModule;
use mclower::ir::{Definition, GlobalAttributes, MachineFunction, Variable};
use mclower::mir::{self, Reader};

const TRIPLE: &str = "aarch64-linux-gnu";

/// A little of everything that the reader takes.
const SAMPLE: &str = include_str!("sample.mir");

fn reader() -> Reader {
    Reader::new().triple(TRIPLE)
}

/// Reads `text`, and checks that the module survives printing.
#[track_caller]
fn read(text: &str) -> MachineModule {
    let module = reader().read(text).unwrap_or_else(|error| panic!("{error}\n{text}")).into_module();
    assert_survives_printing(&module);
    module
}

#[track_caller]
fn assert_survives_printing(module: &MachineModule) {
    let text = mir::print(module).unwrap();
    let again = Reader::new().read(&text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(format!("{module:?}"), format!("{:?}", again.module()), "{text}");
}

fn indent(lines: &str) -> String {
    lines.lines().map(|line| format!("  {line}\n")).collect()
}

/// A file whose LLVM IR is `lines`, from line 2 and column 3.
fn llvm(lines: &str) -> String {
    format!("--- |\n{}...\n", indent(lines))
}

/// A file with the function `f`, whose body is `lines`, from line 3 and column 3.
fn body(lines: &str) -> String {
    format!("name: f\nbody: |\n{}", indent(lines))
}

/// A file whose LLVM IR is `lines` and defines `f`.
fn llvm_with_f(lines: &str) -> String {
    format!("{}---\n{}...\n", llvm(lines), body("RET $lr"))
}

fn attributes<'m>(module: &'m MachineModule, name: &str) -> &'m GlobalAttributes {
    module.attributes(module.find(name).unwrap()).unwrap()
}

fn definition<'m>(module: &'m MachineModule, name: &str) -> Option<&'m Definition> {
    module.definition(module.find(name).unwrap())
}

fn variable<'m>(module: &'m MachineModule, name: &str) -> &'m Variable {
    let Some(Definition::Variable(variable)) = definition(module, name) else { panic!("{name} is not a variable") };
    variable
}

fn function<'m>(module: &'m MachineModule, name: &str) -> &'m MachineFunction {
    let Some(Definition::Function(function)) = definition(module, name) else { panic!("{name} is not a function") };
    function
}
