//! AMD's GPUs. The invocations of a wave run in step, one in each lane, so every value lives in a vector register, and
//! `if` and `while` switch lanes off in `exec`. A bool is 0 or 1.
//!
//! Every access to memory is waited for at once. That is slow, but nothing can then be read too early.

use mclower::amdgpu::{Builder, Register, neg, op::*, reg::*};
use mclower::ir::kernel::{Argument, Kernel as Launch, KernelInput};
use mclower::ir::{Block, Opcode};
use mclower::{Align, MachineModule, Result, Target};

use crate::kernel::{Expression, Form, Kernel, Memory, Operator, Place, Position, Statement, Type};

const GROUP: [KernelInput; 3] = [KernelInput::WorkgroupX, KernelInput::WorkgroupY, KernelInput::WorkgroupZ];
const LOCAL: [KernelInput; 3] = [KernelInput::WorkItemX, KernelInput::WorkItemY, KernelInput::WorkItemZ];

// The hardware's inputs arrive in the registers below these.
const FIRST_SCALAR: u32 = 16;
const FIRST_VECTOR: u32 = 3;

pub fn compile(kernel: &Kernel, gpu: &str) -> Result<MachineModule> {
    let mut module = MachineModule::new(Target::new("amdgcn-amd-amdhsa")?);
    module.module_attributes_mut().cpu = gpu.into();
    let mut code = Builder::new(&module);
    code.kernel(launch(kernel));

    let mut selector = Selector::new(kernel, code)?;
    selector.block(&kernel.body);
    selector.code.ret();

    let function = module.declare(kernel.name);
    module.define(function, selector.code.finish()?)?;
    Ok(module)
}

/// What the runtime must know to launch the kernel.
fn launch(kernel: &Kernel) -> Launch {
    let buffers = kernel.arrays.iter().filter(|array| array.memory == Memory::Buffer);
    let mut launch = Launch::new(Vec::from_iter(buffers.map(|_| Argument::buffer(""))));
    let items = kernel.workgroup.into_iter().fold(1, u32::saturating_mul);
    launch.inputs.extend(GROUP.into_iter().chain(LOCAL));
    (launch.workgroup_size, launch.workgroup_items) = (Some(kernel.workgroup), (items, items));
    launch
}

/// Where an array starts.
#[derive(Clone, Copy)]
enum Base {
    /// At the address in this pair.
    Global(Register),
    /// At this address in LDS.
    Shared(u32),
}

struct Selector {
    code: Builder,
    workgroup: [u32; 3],
    arrays: Vec<Base>,
    /// The first free registers. Both files are stacks, and the variables are at the bottom of the vector one.
    scalars: u32,
    vectors: u32,
}

impl Selector {
    fn new(kernel: &Kernel, code: Builder) -> Result<Self> {
        let vectors = FIRST_VECTOR + kernel.variables.len() as u32;
        let mut this = Self { code, workgroup: kernel.workgroup, arrays: vec![], scalars: FIRST_SCALAR, vectors };
        let spare = this.pair();
        this.code.allow_far_branches(spare);
        for (number, array) in kernel.arrays.iter().enumerate() {
            let base = match array.memory {
                Memory::Buffer => {
                    let pointer = this.pair();
                    this.code.load_argument(pointer, number);
                    Base::Global(pointer)
                }
                Memory::Shared { length } => {
                    Base::Shared(this.code.reserve_local_memory(length.saturating_mul(4), Align::new(4)?))
                }
            };
            this.arrays.push(base);
        }
        this.code.ins(S_WAITCNT, ("lgkmcnt(0)",));
        Ok(this)
    }

    fn pair(&mut self) -> Register {
        self.scalars += 2;
        s(self.scalars - 2).tuple(2)
    }

    fn temporaries<const COUNT: usize>(&mut self) -> [Register; COUNT] {
        [(); COUNT].map(|()| {
            self.vectors += 1;
            v(self.vectors - 1)
        })
    }

    /// Runs `select`, and frees the registers that it has taken.
    fn scoped(&mut self, select: impl FnOnce(&mut Self)) {
        let free = (self.scalars, self.vectors);
        select(self);
        (self.scalars, self.vectors) = free;
    }

    /// The one of two instructions that fits a mask with a bit for each lane.
    fn for_mask(&self, narrow: Opcode, wide: Opcode) -> Opcode {
        if self.code.lanes() == 32 { narrow } else { wide }
    }

    fn block(&mut self, block: &[Statement]) {
        block.iter().for_each(|statement| self.scoped(|this| this.statement(statement)));
    }

    fn statement(&mut self, statement: &Statement) {
        match statement {
            Statement::Assign { place, value } => self.assign(place, value),
            Statement::If { condition, then, otherwise } => self.restoring_lanes(|this, entered, end| {
                let (other, exec) = (this.code.label(), this.code.exec());
                this.keep_lanes(condition, other);
                this.block(then);
                this.code.bind(other);
                if !otherwise.is_empty() {
                    this.code.ins(this.for_mask(S_ANDN2_B32, S_ANDN2_B64), (exec, entered, exec));
                    this.code.ins(S_CBRANCH_EXECZ, (end,));
                    this.block(otherwise);
                }
            }),
            Statement::While { condition, body } => self.restoring_lanes(|this, _, end| {
                let again = this.code.here();
                this.keep_lanes(condition, end);
                this.block(body);
                this.code.jump(again);
            }),
            Statement::Barrier => self.code.ins(S_BARRIER, ()),
        }
    }

    /// Gives `select` the mask of the lanes that enter it, and a label at its end. There they all go on again.
    fn restoring_lanes(&mut self, select: impl FnOnce(&mut Self, Register, Block)) {
        let (copy, exec, end) = (self.for_mask(S_MOV_B32, S_MOV_B64), self.code.exec(), self.code.label());
        let entered = self.pair().tuple(self.code.lanes() / 32);
        self.code.ins(copy, (entered, exec));
        select(self, entered, end);
        self.code.bind(end);
        self.code.ins(copy, (exec, entered));
    }

    /// Switches off the lanes in which `condition` is false, and goes to `if_none` when none is left.
    fn keep_lanes(&mut self, condition: &Expression, if_none: Block) {
        let (exec, vcc) = (self.code.exec(), self.code.vcc());
        self.scoped(|this| {
            let holds = this.value(condition);
            this.code.ins(V_CMP_NE_U32_e32, (vcc, 0, holds));
        });
        self.code.ins(self.for_mask(S_AND_B32, S_AND_B64), (exec, exec, vcc));
        self.code.ins(S_CBRANCH_EXECZ, (if_none,));
    }

    fn assign(&mut self, place: &Place, value: &Expression) {
        let value = self.value(value);
        match *place {
            Place::Variable(number) => self.code.ins(V_MOV_B32_e32, (variable(number), value)),
            Place::Element { array, ref index } => {
                let offset = self.offset(index);
                match self.arrays[array] {
                    Base::Global(base) => self.code.ins(GLOBAL_STORE_DWORD_SADDR, (offset, value, base)),
                    Base::Shared(base) => {
                        self.code.ins_with(DS_WRITE_B32_gfx9, (offset, value), format_args!("offset:{base}"));
                    }
                }
                self.code.wait_for_memory();
            }
        }
    }

    fn load(&mut self, dest: Register, array: usize, index: &Expression) {
        let offset = self.offset(index);
        match self.arrays[array] {
            Base::Global(base) => self.code.ins(GLOBAL_LOAD_DWORD_SADDR, (dest, offset, base)),
            Base::Shared(base) => self.code.ins_with(DS_READ_B32_gfx9, (dest, offset), format_args!("offset:{base}")),
        }
        self.code.ins(S_WAITCNT, ("vmcnt(0) lgkmcnt(0)",));
    }

    /// The bytes before an element.
    fn offset(&mut self, index: &Expression) -> Register {
        let (index, [offset]) = (self.value(index), self.temporaries());
        self.code.ins(V_LSHLREV_B32_e32, (offset, 2, index));
        offset
    }

    /// The register that has the value. It may be a variable's, so it is only to be read.
    fn value(&mut self, expression: &Expression) -> Register {
        if let Form::Read(Place::Variable(number)) = expression.form {
            return variable(number);
        }
        let [dest] = self.temporaries();
        self.scoped(|this| this.compute(dest, expression));
        dest
    }

    fn compute(&mut self, dest: Register, expression: &Expression) {
        let is_float = expression.result == Type::Float;
        match &expression.form {
            &Form::Int(number) => self.code.load_immediate(dest, number.into()),
            &Form::Float(number) => self.code.load_immediate(dest, number.to_bits().into()),
            &Form::Position { of, axis } => self.position(dest, of, axis as usize),
            &Form::Read(Place::Variable(number)) => self.code.ins(V_MOV_B32_e32, (dest, variable(number))),
            Form::Read(Place::Element { array, index }) => self.load(dest, *array, index),
            Form::Negate(operand) => {
                let (opcode, first) = if is_float { (V_XOR_B32_e32, i32::MIN) } else { (V_SUB_U32_e32, 0) };
                let operand = self.value(operand);
                self.code.ins(opcode, (dest, first, operand));
            }
            Form::Convert(operand) => {
                let operand = self.value(operand);
                self.code.ins(if is_float { V_CVT_F32_I32_e32 } else { V_CVT_I32_F32_e32 }, (dest, operand));
            }
            Form::Binary(operator, left, right) => self.binary(dest, *operator, left, right),
        }
    }

    fn position(&mut self, dest: Register, of: Position, axis: usize) {
        let group = self.code.input(GROUP[axis]);
        match of {
            Position::Local => self.code.load_work_item(dest, LOCAL[axis]),
            Position::Group => self.code.ins(V_MOV_B32_e32, (dest, group)),
            Position::Global => {
                let first = self.pair().member(0);
                self.code.ins(S_MUL_I32, (first, group, self.workgroup[axis]));
                self.code.load_work_item(dest, LOCAL[axis]);
                self.code.ins(V_ADD_U32_e32, (dest, first, dest));
            }
        }
    }

    fn binary(&mut self, dest: Register, operator: Operator, left: &Expression, right: &Expression) {
        let is_float = left.result == Type::Float;
        let by_type = |int, float| if is_float { float } else { int };
        let (left, right, vcc) = (self.value(left), self.value(right), self.code.vcc());
        let opcode = match operator {
            Operator::Add => by_type(V_ADD_U32_e32, V_ADD_F32_e32),
            Operator::Subtract => by_type(V_SUB_U32_e32, V_SUB_F32_e32),
            Operator::Multiply => by_type(V_MUL_LO_U32_e64, V_MUL_F32_e32),
            Operator::Equal => by_type(V_CMP_EQ_I32_e32, V_CMP_EQ_F32_e32),
            Operator::NotEqual => by_type(V_CMP_NE_I32_e32, V_CMP_NEQ_F32_e32),
            Operator::Less => by_type(V_CMP_LT_I32_e32, V_CMP_LT_F32_e32),
            Operator::LessOrEqual => by_type(V_CMP_LE_I32_e32, V_CMP_LE_F32_e32),
            Operator::Greater => by_type(V_CMP_GT_I32_e32, V_CMP_GT_F32_e32),
            Operator::GreaterOrEqual => by_type(V_CMP_GE_I32_e32, V_CMP_GE_F32_e32),
            Operator::And => V_AND_B32_e32,
            Operator::Or => V_OR_B32_e32,
            Operator::Divide if is_float => return self.divide_floats(dest, left, right),
            Operator::Divide => return self.divide_ints(dest, left, right),
            Operator::Remainder => {
                self.divide_ints(dest, left, right);
                self.code.ins(V_MUL_LO_U32_e64, (dest, dest, right));
                return self.code.ins(V_SUB_U32_e32, (dest, left, dest));
            }
        };
        if operator.result(Type::Int) == Some(Type::Bool) {
            self.code.ins(opcode, (vcc, left, right));
            self.code.ins(V_CNDMASK_B32_e64, (dest, 0, 1, vcc));
        } else {
            self.code.ins(opcode, (dest, left, right));
        }
    }

    fn reciprocal(&mut self, opcode: Opcode, dest: Register, source: Register) {
        self.code.ins(opcode, (dest, source));
        // GFX11 computes it in a unit of its own, and does not always hold back what reads the result.
        if self.code.generation() == 11 {
            self.code.ins(S_WAITCNT_DEPCTR, ("depctr_va_vdst(0)",));
        }
    }

    /// Refines the product with a reciprocal until it is rounded correctly. The operands are scaled for that, and back.
    fn divide_floats(&mut self, dest: Register, left: Register, right: Register) {
        let ([above, below, inverse, error], vcc) = (self.temporaries(), self.code.vcc());
        self.code.ins(V_DIV_SCALE_F32_e64, (below, vcc, right, right, left));
        self.code.ins(V_DIV_SCALE_F32_e64, (above, vcc, left, right, left));
        self.reciprocal(V_RCP_F32_e32, inverse, below);
        let code = &mut self.code;
        code.ins(V_FMA_F32_e64, (error, neg(below), inverse, 1.0));
        code.ins(V_FMA_F32_e64, (inverse, error, inverse, inverse));
        code.ins(V_MUL_F32_e32, (dest, above, inverse));
        code.ins(V_FMA_F32_e64, (error, neg(below), dest, above));
        code.ins(V_FMA_F32_e64, (dest, error, inverse, dest));
        code.ins(V_FMA_F32_e64, (error, neg(below), dest, above));
        // It reads `vcc`, which on GFX9 must have been written more than four instructions earlier.
        code.ins(V_DIV_FMAS_F32_e64, (dest, error, inverse, dest));
        code.ins(V_DIV_FIXUP_F32_e64, (dest, dest, right, left));
    }

    /// Divides the magnitudes by way of a reciprocal in fixed point, and then puts the sign back.
    fn divide_ints(&mut self, dest: Register, left: Register, right: Register) {
        const JUST_UNDER_2_TO_32: f32 = 4_294_966_784.0;
        let ([rest, divisor, inverse, spare], vcc) = (self.temporaries(), self.code.vcc());
        for (magnitude, number) in [(rest, left), (divisor, right)] {
            self.code.ins(V_SUB_U32_e32, (magnitude, 0, number));
            self.code.ins(V_MAX_I32_e32, (magnitude, magnitude, number));
        }
        self.code.ins(V_CVT_F32_U32_e32, (inverse, divisor));
        self.reciprocal(V_RCP_IFLAG_F32_e32, inverse, inverse);
        let code = &mut self.code;
        code.ins(V_MUL_F32_e32, (inverse, JUST_UNDER_2_TO_32, inverse));
        code.ins(V_CVT_U32_F32_e32, (inverse, inverse));
        // After one step of Newton's method, the quotient is at most 2 too small.
        code.ins(V_SUB_U32_e32, (spare, 0, divisor));
        code.ins(V_MUL_LO_U32_e64, (spare, spare, inverse));
        code.ins(V_MUL_HI_U32_e64, (spare, spare, inverse));
        code.ins(V_ADD_U32_e32, (inverse, inverse, spare));
        code.ins(V_MUL_HI_U32_e64, (dest, rest, inverse));
        for _ in 0..2 {
            code.ins(V_MUL_LO_U32_e64, (spare, dest, divisor));
            code.ins(V_SUB_U32_e32, (spare, rest, spare));
            code.ins(V_CMP_GE_U32_e32, (vcc, spare, divisor));
            code.ins(V_ADDC_U32_e32, (dest, vcc, 0, dest, vcc));
        }
        code.ins(V_XOR_B32_e32, (spare, left, right));
        code.ins(V_ASHRREV_I32_e32, (spare, 31, spare));
        code.ins(V_XOR_B32_e32, (dest, dest, spare));
        code.ins(V_SUB_U32_e32, (dest, dest, spare));
    }
}

fn variable(number: usize) -> Register {
    v(FIRST_VECTOR + number as u32)
}
