//! Stack maps and fault maps, from the builder and from MIR to the runtime's readers, and the patcher.
#![cfg(test)]

mod formats;
mod size;

use mclower::aarch64::Builder;
use mclower::runtime::{Endian, Record, StackMaps};
use mclower::{Emitter, MachineModule, StackMapFormat, Target};
use test_support::Linked;

const FORMATS: [StackMapFormat; 2] = [StackMapFormat::Llvm, StackMapFormat::Compact];

fn new_module() -> MachineModule {
    MachineModule::new(Target::new("aarch64-linux-gnu").unwrap())
}

fn define(module: &mut MachineModule, name: &str, write: impl FnOnce(&mut Builder)) -> mclower::ir::Global {
    let (function, mut code) = (module.declare(name), Builder::new(module.target()));
    write(&mut code);
    module.define(function, code.finish().unwrap()).unwrap();
    function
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
