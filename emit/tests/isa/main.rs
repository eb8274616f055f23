//! Each target's tables against LLVM's answers, which `tests/golden/remake-isa` keeps in `../golden/`.
//!
//! A target's module describes itself in a [`harness::Suite`], and `harness::tests!` gives it the shared tests.
#![cfg(test)]
#![cfg_attr(
    not(any(feature = "aarch64", feature = "arm", feature = "systemz")),
    allow(unused, reason = "only a target uses the harness")
)]

#[cfg(feature = "aarch64")]
mod aarch64;
#[cfg(feature = "amdgpu")]
mod amdgpu;
#[cfg(feature = "amdgpu")]
mod amdgpu_composer;
#[cfg(feature = "arm")]
mod arm;
#[cfg(feature = "arm")]
mod arm_a32;
#[cfg(feature = "arm")]
mod arm_vector;
mod harness;
#[cfg(feature = "spirv")]
mod spirv;
#[cfg(feature = "systemz")]
mod systemz;
#[cfg(feature = "x86_64")]
mod x86_64;
#[cfg(feature = "x86_64")]
mod x86_64_engine;
