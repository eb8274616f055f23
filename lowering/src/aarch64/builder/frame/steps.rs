//! The instructions of each step of a prologue or an epilogue, and the Windows code that follows each of them.

use mclower_emit::aarch64::isa::reg::{FP, LR, SP, X15};
use mclower_emit::aarch64::isa::{D, X, op};
use mclower_emit::{ObjectFormat, Opcode, Reg, Result};
use smallvec::SmallVec;

use super::layout::{self, STACK_ALIGN, WORD};
use super::{AArch64, Frame};
use crate::aarch64::pseudo::Pseudo;
use crate::builder::FunctionBuilder;
use crate::builder::frame::{Action, Framing, Plan, Step, Unwind};
use crate::ir::Operand;

type Builder = FunctionBuilder<AArch64>;

/// No Windows record holds this many codes, so more need not be added to have the function refused.
const TOO_MANY_CODES: u32 = 1 << 10;

/// The ways to save one or two registers of a kind.
struct Transfers {
    store: Opcode,
    load: Opcode,
    code: Pseudo,
    /// Whether the instructions' offsets count words, not bytes.
    is_scaled: bool,
}

impl Transfers {
    fn new(is_float: bool, is_pair: bool, moves_stack: bool) -> Self {
        use Pseudo::*;
        let (store, load, code) = match (is_float, is_pair, moves_stack) {
            (false, false, false) => (op::STRXui.opcode(), op::LDRXui.opcode(), SEH_SaveReg),
            (false, false, true) => (op::STRXpre.opcode(), op::LDRXpost.opcode(), SEH_SaveReg_X),
            (false, true, false) => (op::STPXi.opcode(), op::LDPXi.opcode(), SEH_SaveRegP),
            (false, true, true) => (op::STPXpre.opcode(), op::LDPXpost.opcode(), SEH_SaveRegP_X),
            (true, false, false) => (op::STRDui.opcode(), op::LDRDui.opcode(), SEH_SaveFReg),
            (true, false, true) => (op::STRDpre.opcode(), op::LDRDpost.opcode(), SEH_SaveFReg_X),
            (true, true, false) => (op::STPDi.opcode(), op::LDPDi.opcode(), SEH_SaveFRegP),
            (true, true, true) => (op::STPDpre.opcode(), op::LDPDpost.opcode(), SEH_SaveFRegP_X),
        };
        Self { store, load, code, is_scaled: is_pair || !moves_stack }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    In,
    Out,
}

impl Framing for AArch64 {
    const STACK_POINTER: Reg = SP.reg();
    const FRAME_POINTER: Reg = FP.reg();

    fn plan(frame: &Frame, format: ObjectFormat) -> Result<Plan> {
        layout::plan(frame, format)
    }

    fn perform(builder: &mut Builder, plan: &Plan, step: &Step) {
        let mut out = Writer { builder, plan, step };
        match step.action {
            Action::OpenCodes => {
                // Windows takes a prologue to start where the function does.
                let nops = out.builder.function.attributes().patchable_entry.unwrap_or(0).min(TOO_MANY_CODES);
                out.skip(0);
                (0..nops).for_each(|_| out.code(Pseudo::SEH_Nop, []));
            }
            Action::CloseCodes => out.builder.push(Pseudo::SEH_PrologEnd, 0, &[]),
            Action::Sign => {
                out.builder.ins(if plan.unwind == Unwind::Codes { op::PACIBSP } else { op::PACIASP }, ());
                out.code(Pseudo::SEH_PACSignLR, []);
            }
            Action::Save { low, high, offset } => out.transfer(Direction::In, low, high, offset),
            Action::PointFrame => {
                out.builder.add_immediate(FP, SP, 0);
                out.code(Pseudo::SEH_SetFP, []);
            }
            Action::Probe(bytes) => {
                let start = out.builder.function.instrs().len();
                out.builder.load_immediate(X15, bytes / STACK_ALIGN);
                out.builder.probe();
                out.skip(start);
            }
            Action::SaveRun { .. } | Action::Push { .. } => {}
            Action::Reserve => {
                out.builder.add_immediate(SP, SP, -step.growth);
                out.code(Pseudo::SEH_StackAlloc, [step.growth]);
            }
        }
    }

    fn undo(builder: &mut Builder, plan: &Plan, step: &Step) {
        let mut out = Writer { builder, plan, step };
        match (step.action, step.anchor) {
            (Action::OpenCodes, _) => out.builder.push(Pseudo::SEH_EpilogEnd, 0, &[]),
            (Action::CloseCodes, _) => out.builder.push(Pseudo::SEH_EpilogStart, 0, &[]),
            (Action::Sign, _) => {
                out.builder.ins(if plan.unwind == Unwind::Codes { op::AUTIBSP } else { op::AUTIASP }, ());
                out.code(Pseudo::SEH_PACSignLR, []);
            }
            (Action::Save { low, high, offset }, _) => out.transfer(Direction::Out, low, high, offset),
            (Action::PointFrame | Action::Probe(_) | Action::SaveRun { .. } | Action::Push { .. }, _) => {}
            (Action::Reserve, Some(anchor)) => out.builder.add_immediate(SP, FP, anchor - step.start),
            (Action::Reserve, None) => {
                out.builder.add_immediate(SP, SP, step.growth);
                out.code(Pseudo::SEH_StackAlloc, [step.growth]);
            }
        }
    }
}

/// Writes one step.
struct Writer<'a> {
    builder: &'a mut Builder,
    plan: &'a Plan,
    step: &'a Step,
}

impl Writer<'_> {
    /// Describes the last instruction to Windows, if the step needs that.
    fn code(&mut self, code: Pseudo, operands: impl IntoIterator<Item = i64>) {
        if self.plan.unwind == Unwind::Codes && self.step.anchor.is_none() {
            let operands: SmallVec<[Operand; 3]> = operands.into_iter().map(Operand::from).collect();
            self.builder.push(code, 0, &operands);
        }
    }

    /// Describes the instructions from the index `start` on as doing nothing to the frame.
    fn skip(&mut self, start: usize) {
        let count = self.builder.function.instrs().skip(start).filter(|instr| !instr.opcode().is_pseudo()).count();
        (0..count).for_each(|_| self.code(Pseudo::SEH_Nop, []));
    }

    fn transfer(&mut self, direction: Direction, low: Reg, high: Option<Reg>, offset: i64) {
        let (growth, stack) = (self.step.growth, Operand::Reg(SP.reg()));
        let transfers = Transfers::new(D::from_reg(low).is_some(), high.is_some(), growth != 0);
        let (opcode, bytes) = match direction {
            Direction::In => (transfers.store, offset - growth),
            Direction::Out => (transfers.load, offset + growth),
        };
        let registers = || [low].into_iter().chain(high);
        let mut operands: SmallVec<[Operand; 4]> = registers().map(Operand::Reg).collect();
        operands.insert(if growth == 0 { operands.len() } else { 0 }, stack);
        operands.push((if transfers.is_scaled { bytes / WORD } else { bytes }).into());
        self.builder.push_untied(opcode, &operands);

        if (low, high) == (FP.reg(), Some(LR.reg())) {
            return self.code(Pseudo::SEH_SaveFPLR_X, [-growth]);
        }
        let number = |register| X::from_reg(register).map(X::number).or(D::from_reg(register).map(D::number));
        self.code(transfers.code, registers().filter_map(number).map(i64::from).chain([offset - growth]));
    }
}
