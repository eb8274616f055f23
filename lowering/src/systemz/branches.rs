//! The instructions that reach 64 KiB, and their longer forms. None of those changes the condition code.

use mclower_emit::isa::MAX_OPERANDS;
use mclower_emit::systemz::isa::{ISA, op};
use mclower_emit::{Expr, Opcode, Operand, Result};
use smallvec::SmallVec;

use super::pseudo::Comparand;
use crate::ir::{Block, MachineInstr};
use crate::printer::{Body, ShortBranch};
use crate::view::{Field, Operands};

pub(super) const REACH: u64 = 1 << 16;

/// The branches that have a long twin with the same operands.
const TWINS: [(Opcode, Opcode); 4] = [
    (op::J.opcode(), op::JG.opcode()),
    (op::BRC.opcode(), op::BRCL.opcode()),
    (op::BRCAsm.opcode(), op::BRCLAsm.opcode()),
    (op::BRAS.opcode(), op::BRASL.opcode()),
];

/// A branch: whatever decides it, and then its target.
struct Branch {
    deciders: SmallVec<[Operand; MAX_OPERANDS]>,
    target: Block,
}

impl Branch {
    fn view(instr: MachineInstr<'_>) -> Result<Self> {
        let (mut operands, mut deciders) = (Operands::of(instr), SmallVec::new());
        while operands.peek().and_then(Comparand::from_operand).is_some() {
            deciders.push(operands.read::<Comparand>("condition")?.0);
        }
        let view = Self { deciders, target: operands.read("target")? };
        operands.finish(&["condition", "target"]).map(|()| view)
    }
}

pub(super) fn short_branch(instr: MachineInstr<'_>) -> Option<ShortBranch> {
    let target = instr.operands().iter().find_map(|&operand| Block::from_operand(operand))?;
    is_short(instr.opcode()).then_some(ShortBranch { target, reach: REACH })
}

/// Of the instructions that can name a block, those of four bytes are short, and those that compare or step an index.
fn is_short(opcode: Opcode) -> bool {
    let compares = |name: &str| name.starts_with('C') && name.contains('J') || name.starts_with("BRX");
    ISA.size(opcode) == Some(4) || ISA.opcode_name(opcode).is_some_and(compares)
}

/// A branch with no twin goes to a long jump, which is stepped over when it is not taken.
pub(super) fn widen(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let Branch { deciders: mut operands, target } = Branch::view(instr)?;
    let (target, out) = (Operand::from(Expr::from(body.block(target)?)), &mut body.out);
    if let Some(&(_, long)) = TWINS.iter().find(|&&(short, _)| short == instr.opcode()) {
        operands.push(target);
        return out.instruction(long, &operands);
    }
    let (taken, not_taken) = (out.context.symbols.temporary(), out.context.symbols.temporary());
    operands.push(Expr::from(taken).into());
    out.instruction(instr.opcode(), &operands)?;
    out.instruction(op::J, &[Expr::from(not_taken).into()])?;
    out.label(taken)?;
    out.instruction(op::JG, &[target])?;
    out.label(not_taken)
}
