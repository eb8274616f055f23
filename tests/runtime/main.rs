//! Stack maps and fault maps, from the builder and from MIR to the runtime's readers, and the patcher.
#![cfg(test)]

mod bad_input;
mod corruption;
mod formats;
mod hooks;
mod patcher;
mod readers;
mod samples;
mod sites;
mod size;

use mclower::aarch64::Builder;
use mclower::ir::Global;
use mclower::runtime::{Endian, Record, StackMaps};
use mclower::{Emitter, MachineModule, StackMapFormat, Target};
use test_support::{Linked, in_repository, read};

const FORMATS: [StackMapFormat; 2] = [StackMapFormat::Llvm, StackMapFormat::Compact];

fn new_module() -> MachineModule {
    MachineModule::new(Target::new("aarch64-linux-gnu").unwrap())
}

fn define(module: &mut MachineModule, name: &str, write: impl FnOnce(&mut Builder)) -> Global {
    let (function, mut code) = (module.declare(name), Builder::new(module.target()));
    write(&mut code);
    module.define(function, code.finish().unwrap()).unwrap();
    function
}

/// A module with the one function `f`, which is given a function to call.
fn module_of(write: impl FnOnce(&mut Builder, Global)) -> MachineModule {
    let mut module = new_module();
    let callee = module.declare("callee");
    define(&mut module, "f", |code| write(code, callee));
    module
}

/// A module's instructions as assembly, with `; ` between them.
fn code_of(module: &MachineModule) -> String {
    let listing = Emitter::new().listing(module).unwrap();
    let lines = listing.instructions().map(|line| Vec::from_iter(line.text().unwrap().split_whitespace()).join(" "));
    Vec::from_iter(lines).join("; ")
}

/// The object that LLVM made of a golden case.
fn llvm_object(case: &str) -> Vec<u8> {
    read(in_repository(format!("tests/golden/expected/aarch64/{case}.o")))
}

#[track_caller]
fn assert_refused<T>(result: mclower::Result<T>, words: &str) {
    let error = result.err().unwrap_or_else(|| panic!("no error that says `{words}`")).to_string();
    assert!(error.contains(words), "`{error}` does not say `{words}`");
}

/// The stack maps of a module's object, relocated.
fn link(module: &MachineModule, emitter: Emitter, format: StackMapFormat) -> Linked {
    let name = if format == StackMapFormat::Compact { "mclower_stackmaps" } else { ".llvm_stackmaps" };
    Linked::new(&[emitter.stack_maps(format).object(module).unwrap()], name)
}

fn open(section: &[u8]) -> mclower::Result<StackMaps<'_>> {
    StackMaps::loaded_at(section, Linked::ADDRESS, Endian::Little)
}

fn records(linked: &Linked) -> Vec<Record<'_>> {
    open(&linked.bytes).unwrap().records().collect::<Result<_, _>>().unwrap()
}
