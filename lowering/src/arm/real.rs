//! The real instructions that are not printed just as a MachineInstr holds them.

use mclower_emit::arm::isa::{encode_modified_immediate, op};
use mclower_emit::arm::{RawSize, raw_instruction};
use mclower_emit::error::{self, Locate};
use mclower_emit::{Opcode, Operand, Output, Result};

use super::code::{AL, NONE};

#[inline]
pub(super) fn print(out: &mut Output<'_>, opcode: Opcode, operands: &mut [Operand]) -> Result<()> {
    macro_rules! any {
        ($($name:ident)*) => { $(opcode == op::$name.opcode())||* };
    }
    match operands {
        [_, value, ..] if any!(MOVi MVNi CMPri CMNri TSTri TEQri MSRi) => pack(value, 1)?,
        [_, _, value, ..] if any!(ADDri ADCri SUBri SBCri RSBri RSCri ANDri ORRri EORri BICri) => pack(value, 2)?,
        // Without optimisation LLVM gives a label no offset, in place of 0.
        [_, Operand::Expr(_), offset @ NONE, ..] if any!(VLDRD VLDRS) => *offset = 0.into(),
        // It leaves out the bits for the size of the elements where a vector is all zeros or all ones.
        [_, Operand::Imm(value @ 0..256), ..] if any!(MVE_VMOVimmi8) => *value |= 0xe00,
        [_, Operand::Imm(value @ 0..256), ..] if any!(MVE_VMOVimmi16) => *value |= 0x800,
        // The linker may turn only a call with no condition into one that changes the mode.
        [callee, AL, _] if any!(BL_pred) => return out.instruction(op::BL, &[*callee]),
        // GNU's assembler does not know the mnemonic.
        [] if any!(TRAP) => return raw_instruction(out, 0xe7ff_defe, RawSize::A32),
        [] if any!(tTRAP) => return raw_instruction(out, 0xdefe, RawSize::Narrow),
        _ => {}
    }
    out.instruction(opcode, operands)
}

/// Turns a number into A32's modified immediate: the least rotation, and eight bits.
fn pack(operand: &mut Operand, index: usize) -> Result<()> {
    let Operand::Imm(value) = operand else { return Ok(()) };
    let word = u32::try_from(*value).ok().or_else(|| i32::try_from(*value).ok().map(i32::cast_unsigned));
    let unfit = || error::operand("imm", *value, "eight bits rotated right by an even number").at_operand(index);
    *value = word.and_then(encode_modified_immediate).ok_or_else(unfit)?.into();
    Ok(())
}
