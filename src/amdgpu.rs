//! The builder for AMD's GPUs from GFX9 to GFX11, with their registers and opcodes.
//!
//! Every opcode in [`op`] has LLVM's name, which is the same in all generations. An instruction takes the operands of
//! its assembly text, and its modifiers as text. They are checked for the module's GPU:
//!
//! ```
//! use mclower::amdgpu::{Builder, abs, neg, op::*, reg::*};
//! use mclower::{Emitter, MachineModule, Target};
//!
//! let mut module = MachineModule::new(Target::new("amdgcn-amd-amdhsa")?);
//! module.module_attributes_mut().cpu = "gfx90a".into();
//!
//! let mut code = Builder::new(&module);
//! code.ins_with(V_FMA_F32_e64, (v(0), neg(abs(v(1))), s(4), 0.5), "clamp");
//! code.ret();
//! let function = module.declare("shade");
//! module.define(function, code.finish()?)?;
//! assert!(Emitter::new().assembly(&module)?.contains("v_fma_f32 v0, -|v1|, s4, 0.5 clamp"));
//!
//! let mut code = Builder::new(&module);
//! code.ins(GLOBAL_LOAD_DWORD, (v(0), v(1).tuple(2)));
//! let error = code.finish().unwrap_err().to_string();
//! assert!(error.contains("a tuple that starts at an even register on gfx90a"));
//! # Ok::<(), mclower::Error>(())
//! ```
//!
//! [`Builder::kernel`] makes a function a kernel, and the object then has its descriptor and its metadata.

pub use mclower_emit::amdgpu::isa::op;
pub use mclower_lowering::amdgpu::{Builder, Register, Source, Sources, abs, neg, reg, sext};
