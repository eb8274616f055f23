//! Lowers real instructions. Few need more than their shortest form.

use mclower_emit::x86_64::isa::reg::RIP;
use mclower_emit::x86_64::isa::{Tables, op};
use mclower_emit::{Opcode, Reg, Result};

use super::pseudo::Pseudo;
use super::{Pass, checks, code, seh};
use crate::ir::{MachineInstr, NextDraft, Operand};
use crate::printer::{Body, Lowered, ShortCut, TargetPass};
use crate::pseudo::opcodes;

const SHUFFLES: [Opcode; 4] = opcodes![VSHUFPSrri, VSHUFPSYrri, VSHUFPDrri, VSHUFPDYrri];

const CALLS: [Opcode; 6] = opcodes![CALL64pcrel32, CALL64r, CALL64m, CALL64r_NT, CALL64m_NT, FARCALL64m];

/// The returns and the [extensions](code::extension).
const IRREGULAR: [Opcode; 5] = {
    let [(byte, ..), (word, ..), (long, ..)] = code::EXTENSIONS;
    [op::RET64.opcode(), op::RETI64.opcode(), byte, word, long]
};

/// A set of opcodes. Comparing an opcode with each compiles to a binary search, which no processor predicts.
struct OpcodeSet([bool; 2048]);

impl OpcodeSet {
    const EMPTY: Self = Self([false; _]);

    const fn with(mut self, mut opcodes: &[Opcode]) -> Self {
        while let [opcode, later @ ..] = opcodes {
            (self.0[opcode.0 as usize], opcodes) = (true, later);
        }
        self
    }

    #[inline(always)]
    fn contains(&self, opcode: Opcode) -> bool {
        self.0.get(usize::from(opcode.0)) == Some(&true)
    }
}

#[inline(always)]
pub(super) fn is_call(opcode: Opcode) -> bool {
    CALLS.contains(&opcode)
}

/// The operands without the registers that a return lists as its results.
#[inline(always)]
pub(super) fn encoded_operands(opcode: Opcode, operands: &[Operand]) -> &[Operand] {
    let count = match () {
        () if opcode == op::RET64.opcode() => 0,
        () if opcode == op::RETI64.opcode() => 1,
        () => return operands,
    };
    match operands.split_at_checked(count) {
        Some((encoded, results)) if results.iter().all(|result| matches!(result, Operand::Reg(_))) => encoded,
        _ => operands,
    }
}

pub(super) fn operands(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<Lowered> {
    let opcode = instr.opcode();
    let mut operands = body.lowered::<Pass>(opcode, encoded_operands(opcode, instr.operands()))?;
    // LLVM leaves the scale at 0 in some addresses that count from `rip`.
    let unscaled = [RIP.reg().into(), 0.into(), Reg::NONE.into()];
    if let Some(base) = operands.windows(unscaled.len()).position(|parts| parts == unscaled) {
        operands[base + 1] = 1.into();
    }
    // When LLVM turns a permutation into a shuffle, it widens a negative byte to 32 unsigned bits.
    if let [.., mclower_emit::Operand::Imm(mask @ 0xffff_ff80..=0xffff_ffff)] = &mut operands[..]
        && SHUFFLES.contains(&opcode)
    {
        *mask &= 0xff;
    }
    Ok(operands)
}

pub(super) fn lower(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let (opcode, operands) = (instr.opcode(), operands(body, instr)?);
    if is_call(opcode) {
        code::call(body, opcode, &operands)?;
        return seh::after_call(body, instr);
    }
    code::emit(body, opcode, &operands)?;
    checks::stop_speculation(body, opcode)
}

#[inline(always)]
pub(super) fn short_cut(way: &mut ShortCut<'_>, mut instr: MachineInstr<'_>) -> Option<()> {
    let opcode = instr.opcode();
    if opcode.is_pseudo() {
        instr.opcode = Pseudo::of(opcode)?.tail_jump()?;
    } else if way.is_coff() && is_call(opcode) {
        return None;
    } else if const { &OpcodeSet::EMPTY.with(&IRREGULAR) }.contains(opcode) {
        (instr.opcode, instr.operands) = match code::extension(opcode, instr.operands()) {
            Some(short) => (short, &[][..]),
            None => (opcode, encoded_operands(opcode, instr.operands())),
        };
    }
    way.instruction::<Tables>(instr, Pass::plain_modifier)
}

/// Whether the short cut takes an instruction as it is, in any object format.
#[inline(always)]
pub(super) fn is_regular(opcode: Opcode) -> bool {
    !const { &OpcodeSet::EMPTY.with(&IRREGULAR).with(&CALLS) }.contains(opcode)
}

pub(super) fn draft(next: NextDraft<'_>, opcode: Opcode, operands: &[Operand]) {
    if is_regular(opcode) {
        next.encode::<Tables>(opcode, operands);
    }
}
