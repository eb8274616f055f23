//! The builder for SPIR-V, with its opcodes and enums.
//!
//! Each function has its own ids, types and constants. Emitting merges them into one module, and adds what follows from
//! the code: capabilities, extensions, the memory model, linkage and the entry points' lists of variables.
//!
//! ```
//! use mclower::spirv::{Builder, enums::*, op::*};
//! use mclower::{Emitter, MachineModule, Target};
//!
//! // kernel void roots(global float *data, uint count) { for (uint i = 0; i < count; i++) data[i] = sqrt(data[i]); }
//! let mut module = MachineModule::new(Target::new("spirv64")?);
//! let mut code = Builder::new(module.target());
//! code.entry_point(ExecutionModel::Kernel, "roots");
//! let (bool, uint, float) = (code.bool(), code.uint(32), code.float(32));
//! let pointer = code.pointer(StorageClass::CrossWorkgroup, float);
//! let (data, count) = (code.parameter(pointer), code.parameter(uint));
//! let (zero, one) = (code.u32(0), code.u32(1));
//!
//! let (each, carried) = code.begin_loop(&[(uint, zero)]);
//! let index = carried[0];
//! let goes_on = code.value(OpULessThan, bool, (index, count));
//! code.break_unless(&each, goes_on);
//! let element = code.value(OpInBoundsPtrAccessChain, pointer, (data, index));
//! let square = code.load(float, element);
//! let root = code.extended(OpenCl::sqrt, float, square);
//! code.store(element, root);
//! let next = code.value(OpIAdd, uint, (index, one));
//! code.end_loop(each, &[(index, next)]);
//! code.ret(None);
//!
//! let roots = module.declare("roots");
//! module.define(roots, code.finish()?)?;
//! assert!(Emitter::new().assembly(&module)?.contains("OpCapability Kernel"));
//! # Ok::<(), mclower::Error>(())
//! ```

pub use mclower_emit::spirv::op;
pub use mclower_lowering::spirv::{Builder, Extended, Id, Loop, Operands, Selection, enums};
