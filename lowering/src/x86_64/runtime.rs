//! x86-64's instructions for stack maps, patchpoints, `__fentry__` and hot patches.

use mclower_emit::error::Locate;
use mclower_emit::x86_64::isa::reg::{AH, BH, CH, DH, R11};
use mclower_emit::x86_64::isa::{GR64, ISA, op};
use mclower_emit::{Align, Operand, Output, Reg, Result, error};

use super::pseudo::{LeastSize, Pseudo};
use super::{Pass, code, expand, flags, nops, seh, xray};
use crate::ir::{MachineInstr, TargetFlags};
use crate::printer::Body;
use crate::printer::runtime::views::Callee;
use crate::printer::runtime::{RuntimePass, SledKind};
use crate::pseudo::Generic;
use crate::view::describe;

/// The size of a call with a 32-bit distance.
const NEAR_CALL: u32 = 5;
/// The size of a move of 64 bits to `r11`, with a call through that.
const FAR_CALL: u32 = 13;
const LONGEST_INSTRUCTION: u16 = 15;

impl RuntimePass for Pass {
    const NOP_SIZE: u32 = 1;
    const STACK_ALIGN: Align = Align::of(16);
    const PADS_SHADOW_LAST: bool = true;

    fn nops(out: &mut Output<'_>, bytes: u32) -> Result<()> {
        nops::fill(out, bytes)
    }

    fn entry_nops(out: &mut Output<'_>, count: u32) -> Result<()> {
        nops::fill(out, count)
    }

    /// Only calls end a shadow, and the bytes are counted as they are printed.
    fn shadow_covered_by(_: MachineInstr<'_>) -> Option<u32> {
        Some(0)
    }

    fn call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        let Callee::Symbol(address) = callee else { return Self::patchable_call(body, callee) };
        let callee = flags::lower(body, address)?;
        body.out.instruction(op::CALL64pcrel32, &[callee.into()]).map(|()| NEAR_CALL)
    }

    /// Every address takes the same move, so that a runtime can rewrite it in place.
    fn patchable_call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        let address: Operand = match callee {
            Callee::Absolute(address) => address.cast_signed().into(),
            // The builder asks for this, as position-independent code cannot hold an address. It returns to the same place.
            Callee::Symbol(address) if address.flags() == flags::PLT => {
                nops::fill(&mut body.out, FAR_CALL - NEAR_CALL)?;
                return Self::call(body, Callee::Symbol(address.with_flags(TargetFlags::NONE))).map(|_| FAR_CALL);
            }
            Callee::Symbol(address) => flags::lower(body, address)?.into(),
            Callee::Register(register) => {
                let callee = GR64::from_reg(register).ok_or_else(|| {
                    error::operand("callee", describe(&ISA, Some(register.into())), "a 64-bit general register")
                })?;
                return body
                    .out
                    .instruction(op::CALL64r, &[callee.into()])
                    .map(|()| 2 + u32::from(callee.number() / 8));
            }
        };
        body.out.instruction(op::MOV64ri, &[R11.into(), address])?;
        body.out.instruction(op::CALL64r, &[R11.into()]).map(|()| FAR_CALL)
    }

    fn after_call(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
        seh::after_call(body, instr)
    }

    fn sled(body: &mut Body<'_>, kind: SledKind, instr: MachineInstr<'_>) -> Result<()> {
        xray::sled(body, kind, instr)
    }

    fn bit_offset(register: Reg) -> i32 {
        if [AH, BH, CH, DH].iter().any(|high| high.reg() == register) { 8 } else { 0 }
    }
}

/// `FENTRY_CALL`.
pub(super) fn fentry(body: &mut Body<'_>) -> Result<()> {
    body.record_fentry()?;
    if body.function.attributes().fentry.is_nop {
        return nops::fill(&mut body.out, NEAR_CALL);
    }
    let profiler = body.out.context.symbols.named("__fentry__");
    code::call(body, op::CALL64pcrel32, &[mclower_emit::Expr::from(profiler).into()])
}

/// `PATCHABLE_OP`: a nop, unless the next instruction is long enough.
pub(super) fn hot_patch(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let least = LeastSize::view(instr)?.bytes;
    if least > LONGEST_INSTRUCTION {
        return Err(error::operand("bytes", least, format_args!("0 to {LONGEST_INSTRUCTION}")).at_operand(0));
    }
    let is_empty = |next: &MachineInstr<'_>| {
        Generic::of(next.opcode()).is_some_and(Generic::is_empty)
            || Pseudo::of(next.opcode()).is_some_and(Pseudo::is_seh)
    };
    let next = body.function.rest_of_block(instr).find(|next| !is_empty(next));
    // A fault in the next instruction is reported in its turn.
    let size = next.and_then(|next| {
        let (opcode, operands) = expand::single(body, next).ok()??;
        code::shortest(opcode, &operands, |inst| body.size_of(inst).ok())
    });
    if size.unwrap_or(0) < least.into() { nops::fill(&mut body.out, least.into()) } else { Ok(()) }
}
