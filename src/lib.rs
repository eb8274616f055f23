//! A machine-code backend. It takes register-allocated instructions and gives objects, assembly text or raw code, with
//! the same bytes as LLVM 22.
//!
//! A [`MachineModule`] holds functions and data. Fill it with a target's builder, such as [`aarch64::Builder`], or read
//! it from LLVM's MIR with [`mir::Reader`]. An [`Emitter`] then turns it into output.
//!
//! ```
//! # #[cfg(feature = "aarch64")] {
//! use mclower::aarch64::{Builder, Frame, reg::X0};
//! use mclower::{Emitter, MachineModule, Target};
//!
//! let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
//! let (main, puts) = (module.declare("main"), module.declare("puts"));
//!
//! let mut code = Builder::new(module.target());
//! code.prologue(Frame::new());
//! code.load_address(X0, module.string("Hello, world!"));
//! code.call(puts);
//! code.load_immediate(X0, 0);
//! code.ret();
//! module.define(main, code.finish()?)?;
//!
//! let object = Emitter::new().object(&module)?;
//! assert!(object.starts_with(b"\x7fELF"));
//! # }
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! Bad input never panics. It gives an [`Error`] that names the function, the instruction and the operand.
//!
//! The stable interface is what these pages show. Items that they hide, the numbers behind opcodes and registers, and
//! the crates `mclower-emit`, `mclower-lowering` and `mclower-isa-gen` may change in any release. The traits are sealed.
//!
//! | Cargo feature | Adds |
//! |---|---|
//! | `aarch64` | The AArch64 target |
//! | `amdgpu` | The AMDGPU target |
//! | `arm` | The 32-bit ARM target, with Thumb |
//! | `spirv` | The SPIR-V target |
//! | `systemz` | The SystemZ target |
//! | `x86_64` | The x86-64 target |
//! | `jit` | The module `jit`, which loads code into this process. It needs `std`, and holds all the library's `unsafe` |
//! | `mir` | The module `mir`, which reads and prints LLVM's MIR |
//! | `object-file` | `ObjectFile`, which reads objects back to disassemble them and to show their maps |
//! | `std` | Threads. Without it and `jit` the library is `no_std` and needs only `alloc` |
//! | `cli` | The `mclower` command |
#![cfg_attr(not(any(feature = "jit", feature = "std")), no_std)]
#![cfg_attr(not(feature = "jit"), forbid(unsafe_code))]
#![warn(missing_debug_implementations)]

extern crate alloc;

#[cfg(feature = "aarch64")]
pub mod aarch64;
#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "arm")]
pub mod arm;
mod assembler;
pub mod builder;
mod disassembler;
mod emitter;
pub mod image;
pub mod ir;
#[cfg(feature = "jit")]
pub mod jit;
pub mod listing;
#[cfg(feature = "mir")]
pub mod mir;
#[cfg(feature = "object-file")]
mod object_file;
pub mod runtime;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "systemz")]
pub mod systemz;
#[cfg(feature = "x86_64")]
pub mod x86_64;

pub use assembler::Assembler;
pub use disassembler::Disassembler;
pub use emitter::Emitter;
pub use mclower_emit::error::Position;
pub use mclower_emit::isa::Notation;
pub use mclower_emit::{Align, Error, ErrorKind, ObjectFormat, Result};
pub use mclower_lowering::ir::MachineModule;
pub use mclower_lowering::{RelocationModel, StackMapFormat, Target};
#[cfg(feature = "object-file")]
pub use object_file::{Inspection, ObjectFile};

/// The manual's examples run as tests.
#[cfg(all(doctest, feature = "aarch64"))]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/assembly.md")]
#[doc = include_str!("../docs/embedding.md")]
#[doc = include_str!("../docs/line-tables.md")]
#[doc = include_str!("../docs/runtime-metadata.md")]
#[doc = include_str!("../docs/unwinding.md")]
mod manual {}

#[cfg(all(
    doctest,
    feature = "jit",
    feature = "x86_64",
    target_arch = "x86_64",
    target_os = "linux",
    target_env = "gnu"
))]
#[doc = include_str!("../docs/jit.md")]
mod jit_manual {}

#[cfg(all(doctest, feature = "amdgpu"))]
#[doc = include_str!("../docs/amdgpu.md")]
mod amdgpu_manual {}
