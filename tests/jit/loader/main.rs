//! Loads modules and runs them, on the hosts that the loader supports.
#![cfg(all(target_os = "linux", target_env = "gnu", any(target_arch = "aarch64", target_arch = "x86_64")))]

mod errors;
mod linking;
mod maps;
mod patching;
#[path = "../support/mod.rs"]
mod support;
mod tiny;
mod tools;
mod unwinding;
