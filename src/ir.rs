//! The MachineInstr IR: what a [`MachineModule`](crate::MachineModule) is made of.
//!
//! ```
//! # #[cfg(feature = "aarch64")] {
//! use mclower::ir::{Data, Linkage, Pointer, Variable};
//! use mclower::{Align, MachineModule, Target};
//!
//! // static struct { long count; void (*handler)(void); } slot = {1, handler};
//! let mut module = MachineModule::new(Target::new("aarch64-linux-gnu")?);
//! let (slot, handler) = (module.declare("slot"), module.declare("handler"));
//! let mut data = Data::new();
//! data.push_bytes(&1u64.to_le_bytes()).push_pointer(Pointer::new(handler, 8));
//! module.define(slot, Variable::mutable(data))?;
//! let attributes = module.attributes_mut(slot)?;
//! (attributes.linkage, attributes.align) = (Linkage::Internal, Align::new(8)?);
//! # }
//! # Ok::<(), mclower::Error>(())
//! ```

pub use mclower_emit::unwind::Cfi;
pub use mclower_emit::{Opcode, Reg};
pub use mclower_lowering::ir::{
    Address, Alias, Block, BlockAddress, CfiId, CodeModel, Comdat, ComdatSelection, Constant, Data, Definition,
    Denormals, DllStorage, Fentry, FileId, FrameInfo, FunctionAttributes, Global, GlobalAttributes, InstrFlags,
    JumpTable, JumpTableKind, Linkage, MachineFunction, MachineInstr, ModuleAttributes, Operand, Piece, Pointee,
    Pointer, PoolConstant, Referent, RegisterSet, RegisterSetId, SourceFile, SourceFunction, SourceLocation, Structor,
    TargetFlags, TextId, TlsModel, Variable, VectorAbi, VirtualRegister, Visibility, XRay,
};

/// How a function is launched on a GPU.
pub mod kernel {
    pub use mclower_lowering::ir::{
        Access, AddressSpace, Argument, ArgumentKind, FloatMode, HiddenArguments, Kernel, KernelInput, KernelRole,
    };
}
