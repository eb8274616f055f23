//! Tests that need more than Rust: LLVM, linkers, emulators. `tests/full` installs those and runs every module here.
#![cfg(test)]

mod amdgpu_kernels;
mod arm_builder;
mod arm_objects;
mod coff;
mod examples;
mod exceptions;
mod jit;
mod kernels;
mod linkers;
mod mach_o;
mod maps;
mod notation;
mod object_files;
mod program;
mod spirv_modules;
mod spirv_text;
mod systemz_builder;
mod unwind_tables;
mod windows_unwind;
mod wine;
mod x86_64_builder;
mod x86_64_rows;
