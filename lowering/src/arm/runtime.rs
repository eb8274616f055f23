//! ARM's instructions for stack maps, patchpoints and XRay.

use mclower_emit::arm::isa::reg::{R0, R8, R12};
use mclower_emit::arm::isa::{ISA, feature, is_thumb, op};
use mclower_emit::isa::Features;
use mclower_emit::{Align, Opcode, Output, Result, error};

use super::code::{AL, NONE, call, copy, move_halves};
use super::pseudo::Pseudo;
use super::{Pass, flags};
use crate::ir::MachineInstr;
use crate::printer::Body;
use crate::printer::runtime::views::Callee;
use crate::printer::runtime::{RuntimePass, SledKind};
use crate::pseudo::opcodes;

/// The size of a nop, and of a call through a register.
fn shortest(features: &Features) -> u32 {
    if is_thumb(features) { 2 } else { 4 }
}

impl RuntimePass for Pass {
    const NOP_SIZE: u32 = 2;
    const STACK_ALIGN: Align = Align::of(8);

    fn nops(out: &mut Output<'_>, bytes: u32) -> Result<()> {
        let size = shortest(&out.context.features);
        if !bytes.is_multiple_of(size) {
            return Err(error::out_of_range("the padding in bytes", bytes, "a multiple of 4 in A32 code"));
        }
        (0..bytes / size).try_for_each(|_| Self::nop(out))
    }

    /// A processor without the hint moves a register to itself.
    fn nop(out: &mut Output<'_>) -> Result<()> {
        let (features, hint) = (out.context.features, [0.into(), AL, NONE]);
        match is_thumb(&features) {
            true if features.contains(feature::THUMB2) => out.instruction(op::tHINT, &hint),
            true => copy(out, R8, R8),
            false if features.contains(feature::V6K) => out.instruction(op::HINT, &hint),
            false => copy(out, R0, R0),
        }
    }

    /// A shadow ends before an IT block, whose rest would lose its condition under a patch.
    fn shadow_covered_by(instr: MachineInstr<'_>) -> Option<u32> {
        ISA.size(instr.opcode()).filter(|_| instr.opcode() != op::t2IT.opcode()).map(|size| size as u32)
    }

    fn call(body: &mut Body<'_>, callee: Callee) -> Result<u32> {
        let features = body.out.context.features;
        let (register, size) = match callee {
            Callee::Symbol(address) => {
                let callee = flags::lower(body, address)?;
                return call(&mut body.out, callee).map(|()| 4);
            }
            Callee::Register(register) => (register, 0),
            Callee::Absolute(address) => absolute_callee(&mut body.out, address).map(|()| (R12.reg(), 8))?,
        };
        match is_thumb(&features) {
            true => body.out.instruction(op::tBLXr, &[AL, NONE, register.into()])?,
            false => body.out.instruction(op::BLX, &[register.into()])?,
        }
        Ok(size + shortest(&features))
    }

    fn mode_bit(body: &Body<'_>) -> u8 {
        is_thumb(&body.out.context.features).into()
    }

    /// A jump over the six words that the runtime writes its call into.
    fn sled(body: &mut Body<'_>, kind: SledKind, _: MachineInstr<'_>) -> Result<()> {
        if is_thumb(&body.out.context.features) || matches!(kind, SledKind::CustomEvent | SledKind::TypedEvent) {
            return Err(error::unsupported("XRay in Thumb code and its events on ARM, which its runtime cannot patch"));
        }
        body.start_sled(kind)?;
        body.out.instruction(op::Bcc, &[20.into(), AL, NONE])?;
        Self::nops(&mut body.out, 24)
    }
}

fn absolute_callee(out: &mut Output<'_>, address: u64) -> Result<()> {
    let address = u32::try_from(address).map_err(|_| error::operand("callee", address, "a 32-bit address"))?;
    if !out.context.features.contains(feature::V8M) {
        return Err(error::unsupported(
            "a call of a fixed address on a processor without `movw`; call through a register",
        ));
    }
    move_halves(out, R12, i64::from(address & 0xffff).into(), i64::from(address >> 16).into())
}

pub(super) fn is_call(opcode: Opcode) -> bool {
    opcodes![BL, BL_pred, BLX, BLX_pred, BLXi, tBL, tBLXi, tBLXr, tBLXNSr].contains(&opcode)
        || Pseudo::of(opcode).is_some_and(Pseudo::is_call)
}
