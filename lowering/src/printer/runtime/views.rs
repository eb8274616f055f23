//! The operands of `STACKMAP`, `PATCHPOINT`, `STATEPOINT` and `FAULTING_OP`.
//!
//! LLVM flattens their lists into one run of operands, with marker immediates before the values that are not plain
//! registers. This file is the only reader of that encoding, and [`Live::encode`] the only writer.

use alloc::vec::Vec;

use mclower_emit::{Opcode, Reg, Result};

use crate::ir::{Address, Block, MachineInstr, Operand, RegisterSetId};
use crate::view::{Field, Operands};

const DIRECT: i64 = 0;
const INDIRECT: i64 = 1;
const CONSTANT: i64 = 2;
/// LLVM's number for `anyregcc`.
pub(crate) const ANY_REGISTER: i64 = 13;

/// A value that a stack map records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Live {
    Register(Reg),
    Address { base: Reg, offset: i32 },
    Slot { size: u16, base: Reg, offset: i32 },
    Constant(i64),
}

impl Live {
    fn read(operands: &mut Operands<'_>) -> Result<Self> {
        Ok(match operands.read("value")? {
            Operand::Reg(register) => Self::Register(register),
            Operand::Imm(DIRECT) => Self::Address { base: operands.read("base")?, offset: operands.read("offset")? },
            Operand::Imm(INDIRECT) => Self::Slot {
                size: operands.read("size")?,
                base: operands.read("base")?,
                offset: operands.read("offset")?,
            },
            Operand::Imm(CONSTANT) => Self::Constant(operands.read("constant")?),
            _ => return Err(operands.refuse("value", "a register, or the marker 0, 1 or 2")),
        })
    }

    /// The values up to the register masks.
    fn read_rest(operands: &mut Operands<'_>) -> Result<Vec<Self>> {
        let mut values = Vec::new();
        while !matches!(operands.peek(), None | Some(Operand::RegMask(_) | Operand::LiveOut(_))) {
            values.push(Self::read(operands)?);
        }
        Ok(values)
    }

    /// A count, and then that many values.
    fn read_counted(operands: &mut Operands<'_>, count: &'static str) -> Result<Vec<Self>> {
        (0..marked::<u32>(operands, count)?).map(|_| Self::read(operands)).collect()
    }

    pub(crate) fn encode(self, out: &mut Vec<Operand>) {
        match self {
            Self::Register(register) => out.push(register.into()),
            Self::Address { base, offset } => out.extend([DIRECT.into(), base.into(), Operand::Imm(offset.into())]),
            Self::Slot { size, base, offset } => {
                out.extend([INDIRECT.into(), Operand::Imm(size.into()), base.into(), Operand::Imm(offset.into())]);
            }
            Self::Constant(number) => out.extend([CONSTANT, number].map(Operand::Imm)),
        }
    }
}

/// A number after the marker of a constant.
fn marked<T: Field>(operands: &mut Operands<'_>, name: &'static str) -> Result<T> {
    match operands.read(name)? {
        CONSTANT => operands.read(name),
        _ => Err(operands.refuse(name, "the marker 2 and a number")),
    }
}

/// What a patchpoint or statepoint calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Callee {
    Absolute(u64),
    Symbol(Address),
    Register(Reg),
}

impl Field for Option<Callee> {
    const EXPECTED: &'static str = "a symbol, a register, an address or 0";

    fn from_operand(operand: Operand) -> Option<Self> {
        Some(match operand {
            Operand::Imm(0) => None,
            Operand::Imm(address) => Some(Callee::Absolute(address.cast_unsigned())),
            Operand::Address(address) => Some(Callee::Symbol(address)),
            Operand::Reg(register) => Some(Callee::Register(register)),
            _ => return None,
        })
    }
}

pub(super) struct StackMap {
    pub(super) id: i64,
    pub(super) shadow_bytes: u32,
    pub(super) values: Vec<Live>,
}

impl StackMap {
    pub(super) fn view(instr: MachineInstr<'_>) -> Result<Self> {
        let mut operands = Operands::of(instr);
        let (id, shadow_bytes) = (operands.read("id")?, operands.read("shadow_bytes")?);
        let view = Self { id, shadow_bytes, values: Live::read_rest(&mut operands)? };
        operands.finish(&["id", "shadow_bytes", "values"]).map(|()| view)
    }
}

pub(super) struct PatchPoint {
    pub(super) id: i64,
    pub(super) bytes: u32,
    pub(super) callee: Option<Callee>,
    /// With `anyregcc`, the result and the arguments come first.
    pub(super) values: Vec<Live>,
    pub(super) live_out: Option<RegisterSetId>,
}

impl PatchPoint {
    pub(super) fn view(instr: MachineInstr<'_>) -> Result<Self> {
        let mut operands = Operands::of(instr);
        let results = (0..instr.result_count()).map(|_| operands.read("result").map(Live::Register));
        let mut values = results.collect::<Result<Vec<_>>>()?;
        let (id, bytes, callee) = (operands.read("id")?, operands.read("bytes")?, operands.read("callee")?);
        let arguments = operands.read::<u32>("argument_count")?;
        if operands.read::<i64>("convention")? != ANY_REGISTER {
            values.clear();
            operands.skip(arguments, "argument")?;
        }
        values.extend(Live::read_rest(&mut operands)?);
        let mut live_out = None;
        while operands.peek().is_some() {
            match operands.read("live_out")? {
                Operand::LiveOut(registers) => live_out = Some(registers),
                Operand::RegMask(_) => {}
                _ => return Err(operands.refuse("live_out", "a set of registers")),
            }
        }
        Ok(Self { id, bytes, callee, values, live_out })
    }
}

pub(super) struct StatePoint {
    pub(super) id: i64,
    /// If not 0, this many bytes of nops stand in for the call.
    pub(super) patch_bytes: u32,
    pub(super) callee: Option<Callee>,
    pub(super) convention: i64,
    pub(super) flags: i64,
    pub(super) deopt: Vec<Live>,
    /// Each pointer that the collector may move, after the pointer to the start of its object.
    pub(super) pairs: Vec<[Live; 2]>,
    pub(super) allocas: Vec<Live>,
}

impl StatePoint {
    pub(super) fn view(instr: MachineInstr<'_>) -> Result<Self> {
        let mut operands = Operands::of(instr);
        operands.skip(instr.result_count() as u32, "result")?;
        let (id, patch_bytes) = (operands.read("id")?, operands.read("patch_bytes")?);
        let (arguments, callee) = (operands.read("argument_count")?, operands.read("callee")?);
        operands.skip(arguments, "argument")?;
        let (convention, flags) = (marked(&mut operands, "convention")?, marked(&mut operands, "flags")?);
        let deopt = Live::read_counted(&mut operands, "deopt_count")?;
        let pointers = Live::read_counted(&mut operands, "pointer_count")?;
        let allocas = Live::read_counted(&mut operands, "alloca_count")?;
        let pair_count = marked::<u32>(&mut operands, "pair_count")?;
        let mut pointer = |name| {
            let index = operands.read::<u32>(name)? as usize;
            let allowed = format_args!("the index of one of the {} pointers", pointers.len());
            pointers.get(index).copied().ok_or_else(|| operands.refuse(name, allowed))
        };
        let pairs = (0..pair_count).map(|_| Ok([pointer("base")?, pointer("derived")?])).collect::<Result<_>>()?;
        let view = Self { id, patch_bytes, callee, convention, flags, deopt, pairs, allocas };
        operands.finish(&["id", "patch_bytes", "call", "deopt", "pointers", "allocas", "pairs"]).map(|()| view)
    }
}

pub(super) struct FaultingOp<'f> {
    /// The real instruction's first operand, if that is a result.
    pub(super) result: Option<Reg>,
    pub(super) kind: u32,
    pub(super) handler: Block,
    pub(super) opcode: Opcode,
    pub(super) operands: &'f [Operand],
}

impl<'f> FaultingOp<'f> {
    pub(super) fn view(instr: MachineInstr<'f>) -> Result<Self> {
        let mut operands = Operands::of(instr);
        let result = Some(operands.read("result")?).filter(|&register| register != Reg::NONE);
        let kind @ 1..=3 = operands.read("kind")? else {
            return Err(operands.refuse("kind", "1 (load), 2 (load and store) or 3 (store)"));
        };
        let (handler, opcode) = (operands.read("handler")?, Opcode(operands.read("opcode")?));
        Ok(Self { result, kind, handler, opcode, operands: operands.rest() })
    }
}
