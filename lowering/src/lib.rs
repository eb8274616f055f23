//! The MachineInstr IR of `mclower`, and the AsmPrinter passes that lower it to `MCInst`s and directives.
//!
//! This crate is a part of `mclower` and promises no stable interface of its own.
#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(
    not(all(
        feature = "aarch64",
        feature = "amdgpu",
        feature = "arm",
        feature = "spirv",
        feature = "systemz",
        feature = "x86_64"
    )),
    allow(unused, reason = "shared code also serves the targets that this build lacks")
)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

#[cfg(feature = "aarch64")]
pub mod aarch64;
#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "arm")]
pub mod arm;
pub mod builder;
pub mod ir;
mod options;
mod parallel;
mod printer;
mod pseudo;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "systemz")]
pub mod systemz;
mod target;
mod view;
#[cfg(feature = "x86_64")]
pub mod x86_64;

pub use options::{Options, RelocationModel, StackMapFormat};
pub use parallel::Workers;
pub use printer::{ModuleSymbols, drafting_workers, explain, new_context, print, verify};
pub use target::{Target, alignment_hint, architecture, find_target, is_counted, processor_features};

/// Every target of this build.
static BACKENDS: &[&target::Backend] = &[
    #[cfg(feature = "aarch64")]
    &aarch64::BACKEND,
    #[cfg(feature = "amdgpu")]
    &amdgpu::BACKEND,
    #[cfg(feature = "arm")]
    &arm::BACKEND,
    #[cfg(feature = "spirv")]
    &spirv::BACKEND_32,
    #[cfg(feature = "spirv")]
    &spirv::BACKEND_64,
    #[cfg(feature = "systemz")]
    &systemz::BACKEND,
    #[cfg(feature = "x86_64")]
    &x86_64::BACKEND,
];
