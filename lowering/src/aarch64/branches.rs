//! The instructions that reach only so far, and their longer forms.

use mclower_emit::aarch64::isa::reg::{X16, XZR};
use mclower_emit::aarch64::isa::{Cond, W, X, op};
use mclower_emit::{Expr, Opcode, Operand, Result};

use super::addresses;
use super::pseudo::{CompareBranch, ConditionBranch, LiteralLoad, NearAddress, TestBranch};
use crate::ir::{Block, MachineInstr};
use crate::printer::{Body, ShortBranch};
use crate::pseudo::opcodes;

pub(super) const TEST_BIT_REACH: u64 = 1 << 15;
const CONDITIONAL_REACH: u64 = 1 << 20;

/// The kinds of short instruction. A test of a register comes with the opcode that tests the opposite.
enum Short {
    Condition,
    Compare(Opcode),
    Test(Opcode),
    Address,
    /// With the opcode that loads the same from a register's address.
    Literal(Opcode),
}

const LITERAL_LOADS: [(Opcode, Opcode); 6] = [
    (op::LDRWl.opcode(), op::LDRWui.opcode()),
    (op::LDRXl.opcode(), op::LDRXui.opcode()),
    (op::LDRSWl.opcode(), op::LDRSWui.opcode()),
    (op::LDRSl.opcode(), op::LDRSui.opcode()),
    (op::LDRDl.opcode(), op::LDRDui.opcode()),
    (op::LDRQl.opcode(), op::LDRQui.opcode()),
];

fn classify(opcode: Opcode) -> Option<Short> {
    const COMPARES: [[Opcode; 2]; 2] = [opcodes![CBZW, CBNZW], opcodes![CBZX, CBNZX]];
    const TESTS: [[Opcode; 2]; 2] = [opcodes![TBZW, TBNZW], opcodes![TBZX, TBNZX]];
    let opposite = |pairs: [[Opcode; 2]; 2]| {
        pairs.into_iter().flat_map(|[a, b]| [(a, b), (b, a)]).find(|&(own, _)| own == opcode).map(|(_, other)| other)
    };
    match () {
        () if opcode == op::Bcc.opcode() || opcode == op::BCcc.opcode() => Some(Short::Condition),
        () if opcode == op::ADR.opcode() => Some(Short::Address),
        () => opposite(COMPARES).map(Short::Compare).or_else(|| opposite(TESTS).map(Short::Test)).or_else(|| {
            LITERAL_LOADS.iter().find(|&&(literal, _)| literal == opcode).map(|&(_, based)| Short::Literal(based))
        }),
    }
}

pub(super) fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
    let (target, reach) = match classify(instr.opcode())? {
        Short::Condition => (ConditionBranch::view(instr).ok()?.target, CONDITIONAL_REACH),
        Short::Compare(_) => (CompareBranch::view(instr).ok()?.target, CONDITIONAL_REACH),
        Short::Test(_) => (TestBranch::view(instr).ok()?.target, TEST_BIT_REACH),
        Short::Address => (NearAddress::view(instr).ok()?.target, CONDITIONAL_REACH),
        Short::Literal(_) => (LiteralLoad::view(instr).ok()?.source, CONDITIONAL_REACH),
    };
    Some(ShortBranch { target, reach })
}

/// A conditional branch becomes the opposite branch over a plain one, which reaches 128 MiB.
pub(super) fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let over_next = Operand::Imm(2);
    let target: Block = match classify(instr.opcode()) {
        Some(Short::Condition) => {
            let ConditionBranch { condition, target } = ConditionBranch::view(instr)?;
            if !matches!(condition, Cond::Al | Cond::Nv) {
                body.out.instruction(instr.opcode(), &[(condition.inverse() as i64).into(), over_next])?;
            }
            target
        }
        Some(Short::Compare(opposite)) => {
            let CompareBranch { register, target } = CompareBranch::view(instr)?;
            body.out.instruction(opposite, &[register.into(), over_next]).map(|()| target)?
        }
        Some(Short::Test(opposite)) => {
            let TestBranch { register, bit, target } = TestBranch::view(instr)?;
            body.out.instruction(opposite, &[register.into(), bit.into(), over_next]).map(|()| target)?
        }
        Some(Short::Literal(based)) => {
            let LiteralLoad { dest, source } = LiteralLoad::view(instr)?;
            let own = X::from_reg(dest).or_else(|| W::from_reg(dest).map(W::x));
            let base = own.filter(|&own| own != XZR).unwrap_or(X16);
            addresses::page_and_offset(body, base, body.block(source)?.into())?;
            return body.out.instruction(based, &[dest.into(), base.into(), 0.into()]);
        }
        Some(Short::Address) | None => {
            let NearAddress { dest, target } = NearAddress::view(instr)?;
            return addresses::page_and_offset(body, dest, body.block(target)?.into());
        }
    };
    body.out.instruction(op::B, &[Expr::from(body.block(target)?).into()])
}
