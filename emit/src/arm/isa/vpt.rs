//! VPT blocks, in which each of up to four vector instructions works on the "then" or on the "else" lanes.

use super::ISA;
use super::modes::{IMPLIED_VPT, MVE};
use crate::{Inst, Operand, Result, error};

/// Where `vpt` and `vpst` hold their mask.
const MASK_BITS: u64 = 0x40_e000;

/// The rest of a VPT block, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct VptBlock {
    /// Five bits: from the top, one for each instruction to come that is set for "else", and then a closing one.
    pub sides: u8,
}

impl VptBlock {
    /// The vector predicate of the next instruction: 0 outside a block, 1 for "then" and 2 for "else".
    #[inline]
    pub(super) fn side(self) -> u8 {
        if self.sides & 0xf == 0 { 0 } else { 1 + (self.sides >> 4) }
    }

    /// Whether the next instruction is in a block.
    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.side() != 0
    }

    /// Checks that `inst` may come next.
    pub(super) fn check(self, inst: Inst) -> Result<()> {
        let suffix = |side| if side == 1 { "t" } else { "e" };
        let fault = match (operand_at(inst, 3 << IMPLIED_VPT), i64::from(self.side())) {
            (None, 0) => return Ok(()),
            (Some(given), wanted) if given == wanted => return Ok(()),
            (None, _) => error::invalid("this instruction cannot be in a VPT block"),
            (Some(given), 0) => error::invalid(format_args!("the suffix `{}` needs a VPT block", suffix(given))),
            (Some(0), wanted) => {
                error::invalid(format_args!("the VPT block calls for the suffix `{}` here", suffix(wanted)))
            }
            (Some(given), wanted) => error::invalid(format_args!(
                "the suffix is `{}`, but the VPT block calls for `{}` here",
                suffix(given),
                suffix(wanted)
            )),
        };
        Err(fault)
    }

    /// Passes `inst`, or an instruction that could not be read.
    #[inline]
    pub(super) fn advance(&mut self, inst: Option<Inst>) {
        self.sides = match inst.and_then(|inst| operand_at(inst, MASK_BITS)) {
            Some(mask) => mask as u8 & 0xf,
            None => self.sides << 1 & 0x1f,
        };
    }
}

/// The number that an instruction of Armv8.1-M has in just these bits.
#[inline]
fn operand_at(inst: Inst, bits: u64) -> Option<i64> {
    let row = ISA.row(inst.opcode).filter(|row| row.space == MVE)?;
    ISA.operand_slots(row).zip(inst.operands).find_map(|(slot, operand)| match *operand {
        Operand::Imm(value) if slot.mask == bits => Some(value),
        _ => None,
    })
}
