//! A32's modified immediates: a MachineInstr holds the number, and an `MCInst` its rotation and its eight bits.

use mclower_emit::arm::isa::op;
use mclower_emit::error::{self, Locate};
use mclower_emit::{Opcode, Operand, Result};

/// The index of the modified immediate among an instruction's operands.
#[inline]
fn position(opcode: Opcode) -> Option<usize> {
    macro_rules! any {
        ($($name:ident)*) => { $(opcode == op::$name.opcode())||* };
    }
    match () {
        () if any!(MOVi MVNi CMPri CMNri TSTri TEQri MSRi) => Some(1),
        () if any!(ADDri ADCri SUBri SBCri RSBri RSCri ANDri ORRri EORri BICri) => Some(2),
        () => None,
    }
}

/// The packed form with the least rotation, if `number` has one.
pub(super) fn modified(number: u32) -> Option<u32> {
    (0..16)
        .map(|half| (half, number.rotate_left(2 * half)))
        .find(|&(_, bits)| bits < 256)
        .map(|(half, bits)| half << 8 | bits)
}

#[inline]
pub(super) fn pack(opcode: Opcode, operands: &mut [Operand]) -> Result<()> {
    let Some(index) = position(opcode) else { return Ok(()) };
    let Some(Operand::Imm(value)) = operands.get_mut(index) else { return Ok(()) };
    let word = u32::try_from(*value).ok().or_else(|| i32::try_from(*value).ok().map(i32::cast_unsigned));
    let unfit = || error::operand("imm", *value, "eight bits rotated right by an even number").at_operand(index);
    *value = word.and_then(modified).ok_or_else(unfit)?.into();
    Ok(())
}
