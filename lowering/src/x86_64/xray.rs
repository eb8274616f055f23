//! XRay's sleds. The runtime switches one on with a single store to its first two bytes.

use mclower_emit::x86_64::isa::reg::{RDI, RDX, RSI};
use mclower_emit::x86_64::isa::{GR64, op, resized};
use mclower_emit::x86_64::modifier::PLT;
use mclower_emit::{Align, Directive, Expr, Modifier, Opcode, Operand, Result};

use super::pseudo::Pseudo;
use super::{Pass, checks, nops, real};
use crate::ir::{self, MachineInstr};
use crate::printer::Body;
use crate::printer::runtime::SledKind;
use crate::pseudo::opcodes;
use crate::view::{Operands, fields, views};

/// What the runtime writes: a move of the function's number, and a call or a jump.
const SLED_SIZE: u8 = 11;
const SHORT_JUMP: u8 = 0xeb;
const ARGUMENTS: [GR64; 3] = [RDI, RSI, RDX];

/// A general register of any width, as the whole register.
pub(super) struct General(GR64);

fields! {
    General, "a general register": ir::Operand::Reg(register) => resized(register, 8).and_then(GR64::from_reg).map(General);
}

views! {
    CustomEvent { data: General, size: General }
    TypedEvent { kind: General, data: General, size: General }
}

pub(super) fn sled(body: &mut Body<'_>, kind: SledKind, instr: MachineInstr<'_>) -> Result<()> {
    match kind {
        SledKind::CustomEvent => {
            let CustomEvent { data, size } = CustomEvent::view(instr)?;
            event(body, kind, "__xray_CustomEvent", &[data.0, size.0])
        }
        SledKind::TypedEvent => {
            let TypedEvent { kind: of, data, size } = TypedEvent::view(instr)?;
            event(body, kind, "__xray_TypedEvent", &[of.0, data.0, size.0])
        }
        SledKind::Exit => exit(body, op::RET64.opcode(), &[]),
        SledKind::TailCall if !instr.operands().is_empty() => wrapped_tail_call(body, instr),
        _ => skipped_nops(body, kind),
    }
}

/// `PATCHABLE_RET`.
pub(super) fn wrapped_return(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let mut operands = Operands::of(instr);
    let opcode = Opcode(operands.read("opcode")?);
    if !opcodes![RET64, RETI64].contains(&opcode) {
        return Err(operands.refuse("opcode", "a return"));
    }
    let operands = body.lowered::<Pass>(opcode, real::encoded_operands(opcode, operands.rest()))?;
    exit(body, opcode, &operands)
}

/// A conditional one is turned round, so that its sled runs only when the function is left.
fn wrapped_tail_call(body: &mut Body<'_>, instr: MachineInstr<'_>) -> Result<()> {
    let mut operands = Operands::of(instr);
    let jump = Pseudo::of(Opcode(operands.read("opcode")?)).and_then(Pseudo::tail_jump);
    let jump = jump.ok_or_else(|| operands.refuse("opcode", "a tail call"))?;
    match body.lowered::<Pass>(jump, operands.rest())?[..] {
        [callee, Operand::Imm(condition)] if jump == op::JCC_1.opcode() => {
            let after = body.out.context.symbols.temporary();
            body.out.instruction(jump, &[Expr::from(after).into(), (condition ^ 1).into()])?;
            skipped_nops(body, SledKind::TailCall)?;
            body.out.instruction(op::JMP_1, &[callee])?;
            body.out.label(after)
        }
        ref operands => {
            skipped_nops(body, SledKind::TailCall)?;
            body.out.instruction(jump, operands)
        }
    }
}

fn start(body: &mut Body<'_>, kind: SledKind) -> Result<()> {
    body.out.align(Align::of(2))?;
    body.start_sled(kind)
}

fn exit(body: &mut Body<'_>, opcode: Opcode, operands: &[Operand]) -> Result<()> {
    start(body, SledKind::Exit)?;
    body.out.instruction(opcode, operands)?;
    nops::fill(&mut body.out, u32::from(SLED_SIZE) - 1)?;
    checks::stop_speculation(body, opcode)
}

/// The jump is written as bytes, which no assembler widens.
fn start_skipping(body: &mut Body<'_>, kind: SledKind, bytes: u8) -> Result<()> {
    start(body, kind)?;
    body.out.directive(Directive::Bytes(&[SHORT_JUMP, bytes]))
}

fn skipped_nops(body: &mut Body<'_>, kind: SledKind) -> Result<()> {
    start_skipping(body, kind, SLED_SIZE - 2)?;
    nops::fill(&mut body.out, u32::from(SLED_SIZE) - 2)
}

/// A call with its argument registers saved. Each argument takes five bytes, whether it must move or not.
fn event(body: &mut Body<'_>, kind: SledKind, handler: &str, sources: &[GR64]) -> Result<()> {
    let modifier = if body.scope.is_pic() && !body.scope.is_mach_o() { PLT } else { Modifier::NONE };
    let handler = body.external(handler).with(modifier);
    start_skipping(body, kind, 5 * (sources.len() as u8 + 1))?;
    let (out, moves) = (&mut body.out, ARGUMENTS.into_iter().zip(sources.iter().copied()));
    for (dest, source) in moves.clone() {
        if dest == source { nops::fill(out, 4) } else { out.instruction(op::PUSH64r, &[dest.into()]) }?;
    }
    for (index, (dest, source)) in moves.clone().enumerate().filter(|(_, (dest, source))| dest != source) {
        if sources.iter().skip(index + 1).any(|&later| later == dest) {
            log::warn!("an XRay event overwrites an argument before it is passed, as with llc");
        }
        out.instruction(op::MOV64rr, &[dest.into(), source.into()])?;
    }
    out.instruction(op::CALL64pcrel32, &[handler.into()])?;
    moves.rev().try_for_each(|(dest, source)| {
        if dest == source { nops::fill(out, 1) } else { out.instruction(op::POP64r, &[dest.into()]) }
    })
}
