//! AArch64's instructions for stack maps, patchpoints and XRay.

use mclower_emit::aarch64::isa::reg::{SP, X0, X1, X2, X16};
use mclower_emit::aarch64::isa::{X, op};
use mclower_emit::{Align, Opcode, Operand, Output, Result};

use super::code::copy;
use super::pseudo::{CustomEvent, Pseudo, TypedEvent};
use super::{Pass, addresses};
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::printer::runtime::views::Callee;
use crate::printer::runtime::{RuntimePass, SledKind};
use crate::pseudo::{Generic, opcodes};

/// How many instructions XRay's runtime writes over a function's entry or exit.
const SLED_INSTRUCTIONS: u32 = 8;

impl RuntimePass for Pass {
    const NOP_SIZE: u32 = 4;
    const STACK_ALIGN: Align = Align::of(16);

    fn nops(out: &mut Output<'_>, bytes: u32) -> Result<()> {
        (0..bytes / Self::NOP_SIZE).try_for_each(|_| out.instruction(op::NOP, &[]))
    }

    /// A pseudo-instruction that expands to several counts as one, as it does in LLVM; the extra nops do no harm.
    fn shadow_covered_by(instr: MachineInstr<'_>) -> Option<u32> {
        use Pseudo::*;
        let opcode = instr.opcode();
        match (Generic::of(opcode), Pseudo::of(opcode)) {
            (Some(Generic::FAULTING_OP), _) => Some(4),
            (Some(_), _) => None,
            (_, Some(EMITBKEY | EMITMTETAGGED | TLSDESCCALL)) => Some(0),
            _ => (!is_call(opcode)).then_some(4),
        }
    }

    fn call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        match callee {
            Callee::Register(register) => body.out.instruction(op::BLR, &[register.into()]).map(|()| 4),
            Callee::Symbol(address) => {
                let callee = addresses::lower(body, address)?;
                body.out.instruction(op::BL, &[callee.into()]).map(|()| 4)
            }
            Callee::Absolute(address) => absolute_call(&mut body.out, address),
        }
    }

    fn sled(body: &mut Body<'_>, kind: SledKind, instr: MachineInstr<'_>) -> Result<()> {
        body.start_sled(kind)?;
        match kind {
            SledKind::CustomEvent => {
                let CustomEvent { data, size } = CustomEvent::view(instr)?;
                event_sled(body, "__xray_CustomEvent", &[data, size])
            }
            SledKind::TypedEvent => {
                let TypedEvent { kind, data, size } = TypedEvent::view(instr)?;
                event_sled(body, "__xray_TypedEvent", &[kind, data, size])
            }
            _ => {
                body.out.instruction(op::B, &[i64::from(SLED_INSTRUCTIONS).into()])?;
                Self::nops(&mut body.out, (SLED_INSTRUCTIONS - 1) * Self::NOP_SIZE)
            }
        }
    }
}

pub(super) fn is_call(opcode: Opcode) -> bool {
    opcodes![BL, BLR, BLRAA, BLRAB, BLRAAZ, BLRABZ].contains(&opcode) || Pseudo::of(opcode).is_some_and(Pseudo::is_call)
}

/// Every 48-bit address takes the same three moves, so that a runtime can rewrite them in place.
fn absolute_call(out: &mut Output<'_>, address: u64) -> Result<u32> {
    let halfwords = if address >> 48 == 0 { 3 } else { 4 };
    let part = |index: u32| [Operand::Imm(i64::from((address >> (16 * index)) as u16)), i64::from(16 * index).into()];
    let [bits, shift] = part(halfwords - 1);
    out.instruction(op::MOVZXi, &[X16.into(), bits, shift])?;
    for [bits, shift] in (0..halfwords - 1).rev().map(part) {
        out.instruction(op::MOVKXi, &[X16.into(), X16.into(), bits, shift])?;
    }
    out.instruction(op::BLR, &[X16.into()]).map(|()| 4 * (halfwords + 1))
}

/// A call with its argument registers saved, behind a branch that the runtime removes.
fn event_sled(body: &mut Body<'_>, handler: &str, arguments: &[X]) -> Result<()> {
    let handler = body.external(handler);
    let saves_third = arguments.len() > 2;
    let (out, (length, words)) = (&mut body.out, if saves_third { (9, 4) } else { (6, 2) });
    let pair = |words: i64| [SP.into(), X0.into(), X1.into(), SP.into(), words.into()];
    let third = [X2.into(), SP.into(), 2.into()];
    out.instruction(op::B, &[length.into()])?;
    out.instruction(op::STPXpre, &pair(-words))?;
    if saves_third {
        out.instruction(op::STRXui, &third)?;
    }
    [X0, X1, X2].into_iter().zip(arguments).try_for_each(|(dest, &source)| copy(out, dest, source))?;
    out.instruction(op::BL, &[handler.into()])?;
    if saves_third {
        out.instruction(op::LDRXui, &third)?;
    }
    out.instruction(op::LDPXpost, &pair(words))
}
