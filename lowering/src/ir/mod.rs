//! The MachineInstr IR: register-allocated code and the globals around it.
//!
//! Everything is an id into a flat array. A function keeps its instructions in layout order and their operands in one
//! pool, so nothing is allocated for an instruction. Ids are checked where they are used: one that comes from another
//! module or function gives an error, not a panic.

mod attributes;
mod data;
mod function;
mod global;
mod id;
mod instr;
mod kernel;
mod module;
mod operand;
mod source;

pub use attributes::{Denormals, Fentry, FrameInfo, FunctionAttributes, JumpTableKind, XRay};
pub use data::{Data, Piece, Pointee, Pointer};
pub use function::{Block, Constant, JumpTable, MachineFunction, PoolConstant, RegisterSet};
pub(crate) use function::{Draft, Drafter, NextDraft, Placed, Run, Runs, Walk};
pub use global::{
    Alias, Comdat, ComdatSelection, Definition, DllStorage, Global, GlobalAttributes, Linkage, TlsModel, Variable,
    Visibility,
};
pub use instr::{InstrFlags, MachineInstr};
pub use kernel::{
    Access, AddressSpace, Argument, ArgumentKind, FloatMode, HiddenArguments, Kernel, KernelInput, KernelRole,
};
pub use module::{BlockAddress, CodeModel, MachineModule, ModuleAttributes, Structor, VectorAbi};
pub use operand::{Address, CfiId, Operand, Referent, RegisterSetId, TargetFlags, TextId, VirtualRegister};
pub use source::{FileId, SourceFile, SourceFunction, SourceLocation};
