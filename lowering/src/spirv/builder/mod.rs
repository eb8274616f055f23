//! The way to write a SPIR-V function, or a variable that functions share.

mod flow;
mod operands;
mod types;

use alloc::vec::Vec;
use core::ops::Range;

use hashbrown::HashMap;
use mclower_emit::spirv::enums::{Decoration, ExecutionMode, ExecutionModel, FunctionControl, StorageClass};
use mclower_emit::spirv::{Enumerant, op};
use mclower_emit::{Align, Opcode, Result};

pub use self::flow::{Loop, Selection};
pub use self::operands::{Extended, Operands, enums};
use super::Pseudo;
use super::section::{Section, ends_block};
use crate::Target;
use crate::ir::{Block, Global, InstrFlags, MachineFunction, Operand, TextId, VirtualRegister};

/// A type, a constant or a value. It has a meaning only in the builder that gave it.
pub type Id = VirtualRegister;

enum Step {
    Label(Block),
    Instruction { opcode: Opcode, result: Option<Id>, inputs: Range<usize> },
}

/// Writes one function, or one variable or constant that functions share.
///
/// Types, constants, variables, decorations and names may be added at any point. No call fails: faults are found when
/// the module is verified or emitted. A builder does not borrow its module, so several may be at work at once.
pub struct Builder {
    function: MachineFunction,
    target: Target,
    /// What belongs to the module, and then the code. Both wait for `finish`, as phis and branches are still changing.
    declarations: Vec<Step>,
    code: Vec<Step>,
    inputs: Vec<Operand>,
    ids: u32,
    block: Block,
    /// Whether the block still lacks its branch.
    is_open: bool,
    result_type: Option<Id>,
    parameters: Vec<(Id, Id)>,
    control: FunctionControl,
    incoming: HashMap<Id, Vec<Operand>>,
    /// The plain types and constants so far, by opcode and two numbers.
    known: HashMap<(u16, u32, u64), Id>,
    names: HashMap<Enumerant, TextId>,
}

impl Builder {
    /// A function with no parameters, no result and no code.
    pub fn new(target: &Target) -> Self {
        let mut function = MachineFunction::new(target);
        let (declarations, code, inputs, parameters, incoming, known, names) = Default::default();
        Self {
            block: function.add_block(),
            function,
            target: target.clone(),
            declarations,
            code,
            inputs,
            ids: 1,
            is_open: true,
            result_type: None,
            parameters,
            control: FunctionControl::None,
            incoming,
            known,
            names,
        }
    }

    /// The function's own id, to decorate it.
    pub fn function(&self) -> Id {
        Id::from_u32(0)
    }

    /// Adds a parameter after those so far.
    pub fn parameter(&mut self, ty: Id) -> Id {
        let id = self.id();
        self.parameters.push((id, ty));
        id
    }

    /// Sets the type of the function's result.
    pub fn returns(&mut self, ty: Id) {
        self.result_type = Some(ty);
    }

    /// Sets the function's hints, such as whether to inline it.
    pub fn control(&mut self, control: FunctionControl) {
        self.control = control;
    }

    /// Makes the function an entry point. Its list of variables is filled in for it.
    pub fn entry_point(&mut self, model: ExecutionModel, name: &str) {
        self.ins(op::OpEntryPoint, (model, self.function(), name));
    }

    /// Gives the entry point a mode whose operands are literals, such as `LocalSize`.
    pub fn execution_mode(&mut self, mode: ExecutionMode, operands: impl Operands) {
        self.ins(op::OpExecutionMode, (self.function(), mode, operands));
    }

    /// Adds any instruction that has no result.
    pub fn ins(&mut self, opcode: Opcode, operands: impl Operands) {
        self.push(opcode, None, operands);
    }

    /// Adds any instruction whose result has a type.
    pub fn value(&mut self, opcode: Opcode, ty: Id, operands: impl Operands) -> Id {
        self.declare(opcode, (ty, operands))
    }

    /// Adds any instruction whose result has no type, such as `OpTypeImage` or `OpString`.
    pub fn declare(&mut self, opcode: Opcode, operands: impl Operands) -> Id {
        let id = self.id();
        self.define(id, opcode, operands);
        id
    }

    /// An id to use before [`define`](Self::define) gives it a meaning, as `OpTypeForwardPointer` does.
    pub fn id(&mut self) -> Id {
        self.ids += 1;
        Id::from_u32(self.ids - 1)
    }

    /// Adds the instruction whose result is `id`. If that has a type, it is the first of the operands.
    pub fn define(&mut self, id: Id, opcode: Opcode, operands: impl Operands) {
        self.push(opcode, Some(id), operands);
    }

    /// Adds an instruction of `OpenCL.std` or `GLSL.std.450`, and imports the set.
    pub fn extended(&mut self, instruction: impl Extended, ty: Id, operands: impl Operands) -> Id {
        let kind = instruction.enumerant().kind;
        let set = self.once(op::OpExtInstImport, (kind as u32, 0), kind.import_name());
        self.value(op::OpExtInst, ty, (set, instruction, operands))
    }

    /// A pointer to a new variable that holds a `ty`.
    pub fn variable(&mut self, class: StorageClass, ty: Id) -> Id {
        let pointer = self.pointer(class, ty);
        self.value(op::OpVariable, pointer, class)
    }

    /// Reads the `ty` at a pointer, which may be a shared variable's [`Global`].
    pub fn load(&mut self, ty: Id, pointer: impl Operands) -> Id {
        self.value(op::OpLoad, ty, pointer)
    }

    /// Writes a value at a pointer.
    pub fn store(&mut self, pointer: impl Operands, value: Id) {
        self.ins(op::OpStore, (pointer, value));
    }

    /// Calls a function whose result is a `ty`. One that the module does not define is imported.
    pub fn call(&mut self, ty: Id, function: Global, arguments: impl Operands) -> Id {
        self.value(op::OpFunctionCall, ty, (function, arguments))
    }

    /// Decorates an id. Types that differ in their decorations stay different types.
    pub fn decorate(&mut self, id: Id, decoration: Decoration, operands: impl Operands) {
        self.ins(op::OpDecorate, (id, decoration, operands));
    }

    /// Decorates a member of a structure.
    pub fn decorate_member(&mut self, structure: Id, member: u32, decoration: Decoration, operands: impl Operands) {
        self.ins(op::OpMemberDecorate, (structure, member, decoration, operands));
    }

    /// Names an id for debuggers.
    pub fn name(&mut self, id: Id, name: &str) {
        self.ins(op::OpName, (id, name));
    }

    /// The function, for [`MachineModule::define`](crate::ir::MachineModule::define). With no code it is an import.
    pub fn finish(mut self) -> Result<MachineFunction> {
        let result = self.result_type.unwrap_or_else(|| self.void());
        let parameters = core::mem::take(&mut self.parameters);
        let types: Vec<Id> = parameters.iter().map(|&(_, ty)| ty).collect();
        let signature = self.declare(op::OpTypeFunction, (result, types));
        self.define(self.function(), op::OpFunction, (result, self.control, signature));
        parameters.into_iter().for_each(|(id, ty)| self.define(id, op::OpFunctionParameter, ty));
        self.write()
    }

    /// In place of a function, makes a definition that stands for `id`: a variable or a constant. Any function can then
    /// use the [`Global`] that is given this definition as an operand.
    pub fn share(mut self, id: Id) -> Result<MachineFunction> {
        self.ins(Pseudo::SHARE.into(), id);
        self.write()
    }

    fn push(&mut self, opcode: Opcode, result: Option<Id>, operands: impl Operands) {
        let start = self.inputs.len();
        operands.append(self);
        let step = Step::Instruction { opcode, result, inputs: start..self.inputs.len() };
        if Section::of(opcode) == Section::Code {
            self.is_open &= !ends_block(opcode);
            self.code.push(step);
        } else {
            self.declarations.push(step);
        }
    }

    /// Declares what `key` stands for, unless that has been done.
    fn once(&mut self, opcode: Opcode, key: (u32, u64), operands: impl Operands) -> Id {
        let key = (opcode.0, key.0, key.1);
        self.known.get(&key).copied().unwrap_or_else(|| {
            let id = self.declare(opcode, operands);
            self.known.insert(key, id);
            id
        })
    }

    fn write(self) -> Result<MachineFunction> {
        self.target.check_same_architecture(super::backend(self.target.pointer_size()))?;
        let (mut function, mut operands) = (self.function, Vec::new());
        function.place_block(Block::from_u32(0), Align::BYTE)?;
        for step in self.declarations.into_iter().chain(self.code) {
            match step {
                Step::Label(block) => function.place_block(block, Align::BYTE)?,
                Step::Instruction { opcode, result, inputs } => {
                    operands.clear();
                    operands.extend(result.map(Operand::Virtual));
                    operands.extend_from_slice(&self.inputs[inputs]);
                    operands.extend(result.and_then(|phi| self.incoming.get(&phi)).into_iter().flatten());
                    function.push(opcode, result.is_some().into(), &operands, InstrFlags::NONE)?;
                }
            }
        }
        Ok(function)
    }
}

impl core::fmt::Debug for Builder {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Builder").field("target", &self.target).finish_non_exhaustive()
    }
}
