//! The library and the command, as their users meet them.
#![cfg(test)]
#![cfg(all(feature = "aarch64", feature = "cli"))]

#[cfg(feature = "amdgpu")]
mod amdgpu_builder;
#[cfg(feature = "arm")]
mod arm_builder;
#[cfg(feature = "arm")]
mod arm_objects;
mod assembler;
mod builder;
#[cfg(feature = "amdgpu")]
mod code_objects;
mod coff;
mod command;
mod drafts;
mod exceptions;
mod faults;
mod frames;
mod inline;
mod limits;
mod lines;
mod mach_o;
mod names;
mod object_files;
mod reach;
mod scale;
#[cfg(any(feature = "arm", feature = "x86_64"))]
mod shown;
#[cfg(feature = "spirv")]
mod spirv;
#[cfg(feature = "systemz")]
mod systemz_builder;
#[cfg(feature = "arm")]
mod vpt_blocks;
mod windows_unwind;
#[cfg(feature = "x86_64")]
mod x86_64_builder;
#[cfg(feature = "x86_64")]
mod x86_64_objects;

use mclower::aarch64::Builder;
use mclower::{Emitter, MachineModule, Target};

fn new_module() -> MachineModule {
    MachineModule::new(Target::new("aarch64-linux-gnu").unwrap())
}

/// A module whose function `f` is what `write` builds.
fn build(write: impl FnOnce(&mut Builder, &mut MachineModule)) -> mclower::Result<MachineModule> {
    let mut module = new_module();
    let (function, mut code) = (module.declare("f"), Builder::new(module.target()));
    write(&mut code, &mut module);
    module.define(function, code.finish()?)?;
    Ok(module)
}

/// The instructions that `write` leads to, with single spaces.
fn lines(write: impl FnOnce(&mut Builder, &mut MachineModule)) -> Vec<String> {
    listed(&build(write).unwrap())
}

/// The instructions of a module that makes an object, with single spaces.
fn listed(module: &MachineModule) -> Vec<String> {
    Emitter::new().object(module).unwrap();
    let listing = Emitter::new().listing(module).unwrap();
    listing.instructions().map(|each| each.text().unwrap().split_whitespace().collect::<Vec<_>>().join(" ")).collect()
}

/// The first error on the way from `write` to an object.
fn fault(write: impl FnOnce(&mut Builder, &mut MachineModule)) -> String {
    build(write).and_then(|module| Emitter::new().object(&module)).unwrap_err().to_string()
}
