//! SPIR-V. OpenCL and Vulkan run the same code, and differ in how it reaches buffers and learns its position.

use std::marker::PhantomData;

use mclower::spirv::enums::{BuiltIn, Decoration, ExecutionMode, ExecutionModel, MemorySemantics, Scope, StorageClass};
use mclower::spirv::{Builder, Id, op::*};
use mclower::{MachineModule, Result, Target};

use crate::kernel::{Array, Expression, Form, Kernel, Memory, Operator, Place, Position, Statement, Type};

pub trait Api {
    const TRIPLE: &str;
    const MODEL: ExecutionModel;
    /// The width of each axis of a position.
    const POSITION_BITS: u32;

    /// Declares the buffer that the host passes in place `number`.
    fn buffer(code: &mut Builder, number: usize, element: Id) -> Id;

    /// A pointer to one element of a buffer.
    fn element(code: &mut Builder, buffer: Id, element: Id, index: Id) -> Id;
}

/// A buffer is a parameter that points to its first element.
pub struct OpenCl;

impl Api for OpenCl {
    const TRIPLE: &str = "spirv64v1.2";
    const MODEL: ExecutionModel = ExecutionModel::Kernel;
    const POSITION_BITS: u32 = 64;

    fn buffer(code: &mut Builder, _: usize, element: Id) -> Id {
        let pointer = code.pointer(StorageClass::CrossWorkgroup, element);
        code.parameter(pointer)
    }

    fn element(code: &mut Builder, buffer: Id, element: Id, index: Id) -> Id {
        let pointer = code.pointer(StorageClass::CrossWorkgroup, element);
        code.value(OpInBoundsPtrAccessChain, pointer, (buffer, index))
    }
}

/// A buffer is a binding of descriptor set 0: a block whose only member is an array.
pub struct Vulkan;

impl Api for Vulkan {
    const TRIPLE: &str = "spirv-unknown-vulkan1.3";
    const MODEL: ExecutionModel = ExecutionModel::GLCompute;
    const POSITION_BITS: u32 = 32;

    fn buffer(code: &mut Builder, number: usize, element: Id) -> Id {
        let array = code.runtime_array(element);
        code.decorate(array, Decoration::ArrayStride, 4);
        let block = code.structure(&[array]);
        code.decorate(block, Decoration::Block, ());
        code.decorate_member(block, 0, Decoration::Offset, 0);
        let buffer = code.variable(StorageClass::StorageBuffer, block);
        code.decorate(buffer, Decoration::DescriptorSet, 0);
        code.decorate(buffer, Decoration::Binding, number as u64);
        buffer
    }

    fn element(code: &mut Builder, buffer: Id, element: Id, index: Id) -> Id {
        let (pointer, member) = (code.pointer(StorageClass::StorageBuffer, element), code.u32(0));
        code.value(OpAccessChain, pointer, (buffer, member, index))
    }
}

pub fn compile<A: Api>(kernel: &Kernel) -> Result<MachineModule> {
    let mut module = MachineModule::new(Target::new(A::TRIPLE)?);
    let mut code = Builder::new(module.target());
    code.entry_point(A::MODEL, kernel.name);
    code.execution_mode(ExecutionMode::LocalSize, kernel.workgroup);

    let mut selector = Selector::<A>::new(kernel, code);
    selector.block(&kernel.body);
    selector.code.ret(None);

    let function = module.declare(kernel.name);
    module.define(function, selector.code.finish()?)?;
    Ok(module)
}

struct Selector<'kernel, A> {
    kernel: &'kernel Kernel,
    code: Builder,
    arrays: Vec<Id>,
    /// Each variable lives in memory. Drivers move it to a register.
    variables: Vec<Id>,
    /// The built-in variable of each `Position`, once it is used.
    positions: [Option<Id>; 3],
    api: PhantomData<A>,
}

impl<'kernel, A: Api> Selector<'kernel, A> {
    fn new(kernel: &'kernel Kernel, code: Builder) -> Self {
        let mut this = Self { kernel, code, arrays: vec![], variables: vec![], positions: [None; 3], api: PhantomData };
        for (number, array) in kernel.arrays.iter().enumerate() {
            let element = this.type_id(array.element);
            this.arrays.push(match array.memory {
                Memory::Buffer => A::buffer(&mut this.code, number, element),
                Memory::Shared { length } => {
                    let array = this.code.array(element, length);
                    this.code.variable(StorageClass::Workgroup, array)
                }
            });
        }
        for &holds in &kernel.variables {
            let holds = this.type_id(holds);
            this.variables.push(this.code.variable(StorageClass::Function, holds));
        }
        this
    }

    fn type_id(&mut self, of: Type) -> Id {
        match of {
            // The sign is in the instructions.
            Type::Int => self.code.uint(32),
            Type::Float => self.code.float(32),
            Type::Bool => self.code.bool(),
        }
    }

    fn block(&mut self, block: &[Statement]) {
        block.iter().for_each(|statement| self.statement(statement));
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Assign { place, value } => {
                let (pointer, value) = (self.pointer(place), self.value(value));
                self.code.store(pointer, value);
            }
            Statement::If { condition, then, otherwise } => {
                let condition = self.value(condition);
                let selection = self.code.begin_if(condition);
                self.block(then);
                if !otherwise.is_empty() {
                    self.code.begin_else(&selection);
                    self.block(otherwise);
                }
                self.code.end_if(selection);
            }
            Statement::While { condition, body } => {
                let (the_loop, _) = self.code.begin_loop(&[]);
                let condition = self.value(condition);
                self.code.break_unless(&the_loop, condition);
                self.block(body);
                self.code.end_loop(the_loop, &[]);
            }
            Statement::Barrier => {
                let workgroup = self.code.u32(Scope::Workgroup.value());
                let semantics = MemorySemantics::AcquireRelease | MemorySemantics::WorkgroupMemory;
                let semantics = self.code.u32(semantics.value());
                self.code.ins(OpControlBarrier, (workgroup, workgroup, semantics));
            }
        }
    }

    fn pointer(&mut self, place: &Place) -> Id {
        match *place {
            Place::Variable(variable) => self.variables[variable],
            Place::Element { array, ref index } => {
                let Array { element, memory } = self.kernel.arrays[array];
                let (array, element, index) = (self.arrays[array], self.type_id(element), self.value(index));
                if memory == Memory::Buffer {
                    return A::element(&mut self.code, array, element, index);
                }
                let pointer = self.code.pointer(StorageClass::Workgroup, element);
                self.code.value(OpAccessChain, pointer, (array, index))
            }
        }
    }

    fn value(&mut self, expression: &Expression) -> Id {
        let (result, is_float) = (self.type_id(expression.result), expression.result == Type::Float);
        match &expression.form {
            &Form::Int(number) => self.code.constant(result, number),
            &Form::Float(number) => self.code.constant(result, number),
            &Form::Position { of, axis } => self.position(of, axis),
            Form::Read(place) => {
                let pointer = self.pointer(place);
                self.code.load(result, pointer)
            }
            Form::Negate(operand) => {
                let operand = self.value(operand);
                self.code.value(if is_float { OpFNegate } else { OpSNegate }, result, operand)
            }
            Form::Convert(operand) => {
                let operand = self.value(operand);
                self.code.value(if is_float { OpConvertSToF } else { OpConvertFToS }, result, operand)
            }
            Form::Binary(operator, left, right) => self.binary(*operator, result, left, right),
        }
    }

    fn binary(&mut self, operator: Operator, result: Id, left: &Expression, right: &Expression) -> Id {
        let by_type = |int, float| if left.result == Type::Float { float } else { int };
        let (left, right) = (self.value(left), self.value(right));
        let opcode = match operator {
            Operator::Add => by_type(OpIAdd, OpFAdd),
            Operator::Subtract => by_type(OpISub, OpFSub),
            Operator::Multiply => by_type(OpIMul, OpFMul),
            Operator::Divide => by_type(OpSDiv, OpFDiv),
            Operator::Equal => by_type(OpIEqual, OpFOrdEqual),
            Operator::NotEqual => by_type(OpINotEqual, OpFUnordNotEqual),
            Operator::Less => by_type(OpSLessThan, OpFOrdLessThan),
            Operator::LessOrEqual => by_type(OpSLessThanEqual, OpFOrdLessThanEqual),
            Operator::Greater => by_type(OpSGreaterThan, OpFOrdGreaterThan),
            Operator::GreaterOrEqual => by_type(OpSGreaterThanEqual, OpFOrdGreaterThanEqual),
            Operator::And => OpLogicalAnd,
            Operator::Or => OpLogicalOr,
            // Vulkan leaves `OpSRem` undefined for negative numbers.
            Operator::Remainder => {
                let quotient = self.code.value(OpSDiv, result, (left, right));
                let multiple = self.code.value(OpIMul, result, (quotient, right));
                return self.code.value(OpISub, result, (left, multiple));
            }
        };
        self.code.value(opcode, result, (left, right))
    }

    fn position(&mut self, of: Position, axis: u32) -> Id {
        let code = &mut self.code;
        let (int, number) = (code.uint(32), code.uint(A::POSITION_BITS));
        let vector = code.vector(number, 3);
        let variable = *self.positions[of as usize].get_or_insert_with(|| {
            let variable = code.variable(StorageClass::Input, vector);
            code.decorate(variable, Decoration::BuiltIn, built_in(of));
            variable
        });
        let axes = code.load(vector, variable);
        let along_axis = code.value(OpCompositeExtract, number, (axes, axis));
        if number == int { along_axis } else { code.value(OpUConvert, int, along_axis) }
    }
}

fn built_in(position: Position) -> BuiltIn {
    match position {
        Position::Global => BuiltIn::GlobalInvocationId,
        Position::Local => BuiltIn::LocalInvocationId,
        Position::Group => BuiltIn::WorkgroupId,
    }
}
