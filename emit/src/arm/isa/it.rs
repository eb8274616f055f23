//! IT blocks, and the other rules of Thumb that an instruction's own fields do not state.

use alloc::format;

use super::modes::{ALWAYS, IMPLIED_COND, IMPLIED_S, THUMB};
use super::{ISA, feature, is_thumb, op, reg};
use crate::error::Locate;
use crate::isa::Features;
use crate::isa::tables::OpcodeRow;
use crate::{Inst, Opcode, Operand, Result, error};

const CONDITIONS: [&str; 15] =
    ["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc", "hi", "ls", "ge", "lt", "gt", "le", "al"];

/// Thumb's instructions that change `pc` without naming it. Each can only be the last of an IT block.
pub const BRANCHES: [Opcode; 12] = [
    op::tB.opcode(),
    op::t2B.opcode(),
    op::tBL.opcode(),
    op::tBLXi.opcode(),
    op::tBX.opcode(),
    op::tBXNS.opcode(),
    op::tBLXr.opcode(),
    op::tBLXNSr.opcode(),
    op::t2BXJ.opcode(),
    op::t2TBB.opcode(),
    op::t2TBH.opcode(),
    op::t2SUBS_PC_LR.opcode(),
];

/// Whether these two words are an `it` and its condition.
pub(crate) fn is_it(mnemonic: &str, condition: &str) -> bool {
    let is_pattern = |pattern: &str| pattern.len() <= 3 && pattern.bytes().all(|side| b"te".contains(&side));
    mnemonic.to_ascii_lowercase().strip_prefix("it").is_some_and(is_pattern)
        && CONDITIONS.iter().chain(&["cs", "cc"]).any(|name| name.eq_ignore_ascii_case(condition))
}

/// The rest of an IT block, or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ItBlock(
    /// The processor's ITSTATE: the next condition, and below it the low bits of those to come and a closing one.
    pub u8,
);

impl ItBlock {
    /// Whether the next instruction is in a block.
    #[inline]
    pub(super) fn is_open(self) -> bool {
        self.0 != 0
    }

    /// The condition of the next instruction.
    #[inline]
    pub(super) fn condition(self) -> u32 {
        if self.is_open() { u32::from(self.0 >> 4).min(ALWAYS) } else { ALWAYS }
    }

    /// The implied fields of the next instruction.
    pub(super) fn implied(self) -> u64 {
        u64::from(self.condition()) << IMPLIED_COND | u64::from(!self.is_open()) << IMPLIED_S
    }

    /// Passes `inst`, or an instruction that could not be read.
    #[inline]
    pub(super) fn advance(&mut self, inst: Option<Inst>) {
        self.0 = match inst {
            Some(Inst { opcode, operands: &[Operand::Imm(first), Operand::Imm(mask)] })
                if opcode == op::t2IT.opcode() =>
            {
                flip_mask(0xbf00 | (first as u32 & 0xf) << 4 | mask as u32 & 0xf) as u8
            }
            _ if self.0.trailing_zeros() >= 3 => 0,
            _ => self.0 & 0xe0 | self.0 << 1 & 0x1f,
        };
    }

    /// Checks that `inst` may come next. One that may not is often the narrow form of one that may.
    pub(super) fn check(self, inst: Inst, features: &Features) -> Result<()> {
        let Some(row) = ISA.row(inst.opcode).filter(|_| is_thumb(features)) else { return Ok(()) };
        self.check_condition(row, inst)?;
        if row.space != THUMB {
            return Ok(());
        }
        let operands = || ISA.operand_slots(row).zip(inst.operands);
        match operands()
            .find(|(slot, _)| slot.mask == 1 << IMPLIED_S)
            .map(|(_, flags)| *flags != crate::Reg::NONE.into())
        {
            Some(true) if self.is_open() => {
                return Err(error::invalid("the 16-bit form cannot set the flags in an IT block"));
            }
            Some(false) if !self.is_open() => {
                return Err(error::invalid("the 16-bit form sets the flags outside an IT block, so it needs an `s`"));
            }
            _ => {}
        }
        if self.0 & 7 != 0 && changes_pc(row, inst) {
            return Err(error::invalid("a branch must be the last instruction of its IT block"));
        }
        self.check_operands(row, inst, features)
    }

    fn check_condition(self, row: &OpcodeRow, inst: Inst) -> Result<()> {
        // The condition of a predicate stands before its flags.
        let flags = ISA.operand_slots(row).position(|slot| ISA.str(slot.name) == "flags");
        let given = flags.and_then(|flags| Some((flags.checked_sub(1)?, *inst.operands.get(flags - 1)?)));
        let has_own = [op::tBcc.opcode(), op::t2Bcc.opcode()].contains(&inst.opcode);
        match given {
            Some((index, Operand::Imm(given))) if !has_own && given != self.condition().into() => {
                let name = |condition| CONDITIONS.get(condition as usize).copied().unwrap_or("nv");
                let allowed = match self.is_open() {
                    true => format!("`{}`, as the IT block says", name(self.condition().into())),
                    false => "`al` outside an IT block".into(),
                };
                Err(error::operand("cond", format!("`{}`", name(given)), allowed).at_operand(index))
            }
            Some(_) if !has_own => Ok(()),
            _ if !self.is_open() || [op::tBKPT.opcode(), op::tHLT.opcode()].contains(&inst.opcode) => Ok(()),
            _ => Err(error::invalid("this instruction cannot be in an IT block")),
        }
    }

    fn check_operands(self, row: &OpcodeRow, inst: Inst, features: &Features) -> Result<()> {
        let is = |opcode: Opcode| inst.opcode == opcode;
        let is_low = |operand: &Operand| matches!(operand, Operand::Reg(own) if own.0 <= reg::R7.reg().0);
        let fault = match inst.operands {
            [Operand::Imm(14), Operand::Imm(mask)] if is(op::t2IT.opcode()) && mask.count_ones() > 1 => {
                "the condition `al` has no else"
            }
            [_, _, _, Operand::Imm(0), ..] if is(op::tLSLri.opcode()) && self.is_open() => {
                "the 16-bit form cannot shift by 0 in an IT block"
            }
            [rd, rm, ..] if is(op::tMOVr.opcode()) && is_low(rd) && is_low(rm) && !features.contains(feature::V6) => {
                "`rd` or `rm` must be a high register before Armv6"
            }
            [rd, _, rm, ..]
                if is(op::tADDhirr.opcode()) && is_low(rd) && is_low(rm) && !features.contains(feature::V6M) =>
            {
                "`rd` or `rm` must be a high register before Armv6-M"
            }
            _ => match Multiple::of(row, inst) {
                Some(Multiple { written: Some(base), list, .. }) if list.contains(&base) => {
                    "the list cannot have `rn`, because that is written back"
                }
                Some(Multiple { list, .. })
                    if [reg::LR, reg::PC].iter().all(|own| list.contains(&own.reg().into())) =>
                {
                    "the list cannot have both lr and pc"
                }
                // The manual makes these a load or a store of one register.
                Some(Multiple { list: [_], .. }) if is(op::t2LDMIA_UPD.opcode()) || is(op::t2STMDB_UPD.opcode()) => {
                    "the list must have two registers or more"
                }
                _ => return Ok(()),
            },
        };
        Err(error::invalid(fault))
    }
}

/// The operands of a 32-bit load or store of several registers.
struct Multiple<'a> {
    written: Option<Operand>,
    list: &'a [Operand],
}

impl<'a> Multiple<'a> {
    fn of(row: &OpcodeRow, inst: Inst<'a>) -> Option<Self> {
        let list = ISA.operand_slots(row).position(|slot| row.size == 4 && ISA.str(slot.name) == "list")?;
        Some(Self {
            written: inst.operands.first().copied().filter(|_| row.defs != 0),
            list: inst.operands.get(list..)?,
        })
    }
}

fn changes_pc(row: &OpcodeRow, inst: Inst) -> bool {
    let pc = Operand::from(reg::PC.reg());
    let has_list = ISA.operand_slots(row).any(|slot| ISA.str(slot.name) == "list");
    BRANCHES.contains(&inst.opcode)
        || inst.operands.iter().take(row.defs.into()).any(|result| *result == pc)
        || has_list && inst.operands.last() == Some(&pc)
}

/// Turns the mask of an `it` from LLVM's form, which has a one for each "else", to the processor's, and back.
/// Any other halfword stays as it is.
#[inline]
pub(super) fn flip_mask(bits: u32) -> u32 {
    if bits & !0xef == 0xbf10 { bits ^ 0xe << bits.trailing_zeros() & 0xf } else { bits }
}
