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

extern crate alloc;

#[cfg(feature = "aarch64")]
pub mod aarch64;
#[cfg(feature = "amdgpu")]
pub mod amdgpu;
#[cfg(feature = "arm")]
pub mod arm;
mod assembler;
mod disassembler;
mod emitter;
pub mod image;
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

/// The MachineInstr IR: what a [`MachineModule`] is made of.
///
/// ```
/// # #[cfg(feature = "aarch64")] {
/// use mclower::ir::{Data, Linkage, Pointer, Variable};
/// use mclower::{Align, MachineModule, Target};
///
/// // static struct { long count; void (*handler)(void); } slot = {1, handler};
/// let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
/// let (slot, handler) = (module.declare("slot"), module.declare("handler"));
/// let mut data = Data::new();
/// data.push_bytes(&1u64.to_le_bytes()).push_pointer(Pointer::new(handler, 8));
/// module.define(slot, Variable::mutable(data))?;
/// let attributes = module.attributes_mut(slot)?;
/// (attributes.linkage, attributes.align) = (Linkage::Internal, Align::new(8)?);
/// # }
/// # Ok::<(), mclower::Error>(())
/// ```
pub mod ir {
    pub use mclower_emit::unwind::Cfi;
    pub use mclower_emit::{Opcode, Reg};
    pub use mclower_lowering::ir::*;
}

/// What all targets' builders share.
pub mod builder {
    pub use mclower_emit::isa::typed::{Imm, Op, Target};
    pub use mclower_lowering::builder::*;
}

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
