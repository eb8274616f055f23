//! AMDGPU's builder. What an instruction takes depends on the GPU, so its operands are checked as it is added.

mod flow;
mod kernel;
pub mod reg;
mod source;

use alloc::string::String;
use core::fmt::{Display, Write};

use mclower_emit::amdgpu::isa::{Composer, File, Gpu, ISA, op};
use mclower_emit::error::{self, Locate};
use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::{Align, Opcode, Reg, Result};
use smallvec::SmallVec;

pub(super) use self::flow::{load_address, short_branch, widen};
pub use self::reg::Register;
pub use self::source::{Source, Sources, abs, neg, sext};
use super::{occupancy, processor};
use crate::builder::sealed::{BackendRef, Sealed};
use crate::builder::{FunctionBuilder, InstructionSet};
use crate::ir::{
    Address, Block, Constant, Data, FunctionAttributes, MachineFunction, MachineModule, Operand, SourceLocation,
};

enum Amdgpu {}

impl InstructionSet for Amdgpu {}

impl Sealed for Amdgpu {
    type State = ();

    fn backend() -> BackendRef {
        BackendRef(&super::BACKEND)
    }
}

/// Writes one kernel or function for an AMD GPU, instruction by instruction.
///
/// No call fails. The first fault is kept, and [`finish`](Self::finish) gives it back. The builder adds no waits and
/// knows no hazards: those are the frontend's, like the choice of registers.
pub struct Builder {
    code: FunctionBuilder<Amdgpu>,
    gpu: Gpu,
    composer: Composer,
    modifiers: String,
    /// The pair that a far branch may change.
    far_pair: Option<Reg>,
}

impl Builder {
    /// An empty function for the GPU and the features that `module`'s attributes name. It does not borrow the module.
    pub fn new(module: &MachineModule) -> Self {
        let mut code = FunctionBuilder::new(module.target());
        let features = processor::features(module, &FunctionAttributes::default());
        let gpu = Gpu::new(&features.map_err(|error| code.fail(error)).unwrap_or_default());
        if gpu.name().is_empty() {
            code.fail(Gpu::unknown(""));
        }
        let own = code.attributes_mut();
        (own.cpu, own.unwind_table) = (gpu.name().into(), false);
        own.features.clone_from(&module.module_attributes().features);
        Self { code, gpu, composer: Composer::new(gpu), modifiers: String::new(), far_pair: None }
    }

    /// The GPU's generation: 9, 10 or 11.
    pub fn generation(&self) -> u32 {
        self.gpu.generation().into()
    }

    /// The lanes of a wave: 32 or 64.
    pub fn lanes(&self) -> u32 {
        occupancy::wave_size(self.gpu)
    }

    /// `vcc`, or `vcc_lo` in a wave of 32 lanes.
    pub fn vcc(&self) -> Register {
        if self.gpu.is_wave32() { reg::VCC_LO } else { reg::VCC }
    }

    /// `exec`, or `exec_lo` in a wave of 32 lanes.
    pub fn exec(&self) -> Register {
        if self.gpu.is_wave32() { reg::EXEC_LO } else { reg::EXEC }
    }

    /// Adds an instruction, with the operands that assembly writes and in that order. Fixed words such as `off` are
    /// left out.
    pub fn ins<'a>(&mut self, op: Opcode, operands: impl Sources<'a>) {
        self.modifiers.clear();
        self.add(op, operands.into_sources().as_ref());
    }

    /// Adds an instruction with modifiers, which are written as in assembly: `"glc slc"`, or
    /// `format_args!("offset:{offset}")`.
    pub fn ins_with<'a>(&mut self, op: Opcode, operands: impl Sources<'a>, modifiers: impl Display) {
        self.modifiers.clear();
        if write!(self.modifiers, "{modifiers}").is_err() {
            self.code.fail(error::invalid("the modifiers cannot be displayed"));
        }
        self.add(op, operands.into_sources().as_ref());
    }

    /// Puts `value` into one or two scalar or vector registers.
    pub fn load_immediate(&mut self, dest: Register, value: i64) {
        let Some(own) = self.checked(dest.existing()) else { return };
        let op = if own.file() == File::Vector { op::V_MOV_B32_e32 } else { op::S_MOV_B32 };
        match own.words() {
            2 if op == op::S_MOV_B32 && (-16..=i32::MAX.into()).contains(&value) && own.index() % 2 == 0 => {
                self.ins(op::S_MOV_B64, (dest, value));
            }
            2 => {
                self.ins(op, (dest.member(0), value as i32));
                self.ins(op, (dest.member(1), value >> 32));
            }
            _ => self.ins(op, (dest, value)),
        }
    }

    /// Waits until every earlier load, store, export and message is complete.
    pub fn wait_for_memory(&mut self) {
        self.ins(op::S_WAITCNT, (0,));
        if self.generation() > 9 {
            self.ins(op::S_WAITCNT_VSCNT, (reg::NULL, 0));
        }
    }

    /// Changes what holds for the function as a whole.
    pub fn attributes_mut(&mut self) -> &mut FunctionAttributes {
        self.code.attributes_mut()
    }

    /// A label with no place yet. Branches may use it before [`bind`](Self::bind) gives it one.
    pub fn label(&mut self) -> Block {
        self.code.label()
    }

    /// Places `label` before the next instruction.
    pub fn bind(&mut self, label: Block) {
        self.code.bind(label);
    }

    /// Pads with nops up to a boundary, and places `label` there.
    pub fn bind_aligned(&mut self, label: Block, align: Align) {
        self.code.bind_aligned(label, align);
    }

    /// A new label, placed before the next instruction.
    pub fn here(&mut self) -> Block {
        self.code.here()
    }

    /// Adds an entry to the constant pool, with the natural alignment of its size.
    pub fn constant(&mut self, data: impl Into<Data>) -> Constant {
        self.code.constant(data)
    }

    /// The address of a symbol that the module need not declare.
    pub fn external(&mut self, name: &str) -> Address {
        self.code.external(name)
    }

    /// Says where in the source the instructions that follow come from.
    pub fn location(&mut self, location: SourceLocation) {
        self.code.location(location);
    }

    /// The function, to be given to [`MachineModule::define`].
    pub fn finish(self) -> Result<MachineFunction> {
        self.code.finish()
    }

    fn add(&mut self, opcode: Opcode, sources: &[Source<'_>]) {
        match self.operands(opcode, sources) {
            Ok(operands) => self.code.push(opcode, ISA.def_count(opcode) as u8, &operands),
            Err(error) if error.instruction().is_some() => self.code.fail(error),
            Err(error) => self.code.fail(error.in_instruction(ISA.opcode_name(opcode).unwrap_or_default())),
        }
    }

    /// The operands that the instruction has in MIR.
    fn operands(&mut self, opcode: Opcode, sources: &[Source<'_>]) -> Result<SmallVec<[Operand; MAX_OPERANDS]>> {
        let mut addresses = sources.iter().filter_map(Source::address);
        let address = addresses.next();
        if addresses.any(|other| Some(other) != address) {
            return Err(error::invalid("an instruction has room for only one address"));
        }
        let values = sources.iter().enumerate().map(|(index, it)| it.value().map_err(|error| error.at_operand(index)));
        let values: SmallVec<[_; MAX_OPERANDS]> = values.collect::<Result<_>>()?;
        let inst = self.composer.compose(opcode, &values, &self.modifiers)?;
        let operands = inst.operands.iter().map(|&operand| match (operand, address) {
            (mclower_emit::Operand::Reg(register), _) => Ok(register.into()),
            (mclower_emit::Operand::Imm(number), _) => Ok(number.into()),
            (mclower_emit::Operand::Expr(expr), Some(address)) if expr.as_constant().is_none() => Ok(address.into()),
            _ => Err(error::unsupported("`lit` in the builder")),
        });
        let far_pair = self.far_pair.filter(|_| flow::is_branch(opcode));
        operands.chain(far_pair.map(|pair| Ok(Operand::Implicit(pair)))).collect()
    }

    fn checked<T>(&mut self, result: Result<T>) -> Option<T> {
        result.map_err(|error| self.code.fail(error)).ok()
    }
}

impl core::fmt::Debug for Builder {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Builder").field("code", &self.code).finish_non_exhaustive()
    }
}
