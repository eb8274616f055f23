//! Prologues and epilogues from one description of the frame. The pass derives EHABI's entry from their instructions.
//!
//! ```text
//! caller's sp →
//!               lr
//!        r11 →  the caller's r11, with a frame pointer
//!               r4 to r11
//!               d8 to d15
//!               locals
//!               what `allocate` has taken
//!               outgoing arguments
//!         sp →
//! ```
//!
//! The frame pointer is `r11` in both modes, and points to the AAPCS's frame record.

use mclower_emit::arm::isa::reg::{D0, LR, R0, R11, SP};
use mclower_emit::arm::isa::{Cond, DPR, GPR, List, op};
use mclower_emit::{ObjectFormat, Reg, Result, error};

use super::{Arm, Builder, IP, reg};
use crate::builder::frame::{Action, Framing, Plan, Step, Unwind, check_size_for_32_bits};
use crate::builder::{Callee, Saved};
use crate::ir::Operand;
use crate::pseudo::Generic;

/// What the stack pointer is a multiple of at a call.
const STACK_ALIGN: u64 = 8;
const LINK: u16 = 1 << LR.number();
const RECORD: u16 = 1 << R11.number() | LINK;

/// What an ARM function keeps on the stack. It can save `r4` to `r11`, `lr`, and `d8` to `d15`.
pub type Frame = crate::builder::Frame<Arm>;

impl Saved<Arm> for GPR {}

impl Saved<Arm> for DPR {}

fn typed((base, offset): (Reg, i64)) -> (GPR, i64) {
    (GPR::from_reg(base).unwrap_or(SP), offset)
}

/// A bit for each core register that the frontend asks to save, and one for each floating-point register.
fn requested(frame: &Frame) -> Result<(u16, u16)> {
    frame.saved.iter().try_fold((0, 0), |(core, floats), &register| {
        match (GPR::from_reg(register).map(GPR::number), DPR::from_reg(register).map(DPR::number)) {
            (Some(number @ (4..=11 | 14)), _) => Ok((core | 1 << number, floats)),
            (_, Some(number @ 8..=15)) => Ok((core, floats | 1 << number)),
            _ => Err(Frame::cannot_save(register, "r4 to r11, lr and d8 to d15")),
        }
    })
}

impl Framing for Arm {
    const STACK_POINTER: Reg = SP.reg();
    const FRAME_POINTER: Reg = R11.reg();

    fn plan(frame: &Frame, _: ObjectFormat) -> Result<Plan> {
        let (mut core, mut floats) = requested(frame)?;
        let has_frame_pointer = frame.has_frame_pointer("r11", None)?;
        let [locals, outgoing] = [frame.locals, frame.outgoing].map(|bytes| bytes.next_multiple_of(STACK_ALIGN));
        check_size_for_32_bits(locals + outgoing)?;
        let mut plan = Plan::new::<Self>(Unwind::Rows, outgoing.cast_signed(), frame.is_dynamic);
        if has_frame_pointer {
            plan.add(Action::Push { first: R0.reg(), mask: RECORD }, 8);
            plan.add(Action::PointFrame, 0);
            core &= !RECORD;
        } else if !frame.is_leaf {
            core |= LINK;
        }
        if core != 0 {
            plan.add(Action::Push { first: R0.reg(), mask: core }, 4 * i64::from(core.count_ones()));
        }
        // `vpush` takes a run of neighbours, and the highest run goes first.
        while floats != 0 {
            let top = floats.leading_zeros();
            let run = floats & !(u16::MAX >> top >> (floats << top).leading_ones());
            plan.add(Action::Push { first: D0.reg(), mask: run }, 8 * i64::from(run.count_ones()));
            floats &= !run;
        }
        let size = (locals + outgoing).cast_signed() + 4 * i64::from(core.count_ones() % 2);
        if size != 0 || frame.is_dynamic {
            plan.add(Action::Reserve, size);
        }
        Ok(plan)
    }

    fn perform(builder: &mut Builder, _: &Plan, step: &Step) {
        match step.action {
            Action::Push { first, mask } => builder.push_registers(first, mask),
            Action::PointFrame => builder.copy(R11, SP),
            _ => builder.add_immediate(SP, SP, -step.growth),
        }
    }

    fn undo(builder: &mut Builder, plan: &Plan, step: &Step) {
        match (step.action, step.anchor) {
            (Action::Push { first, mask }, _) => builder.pop_registers(first, mask),
            (Action::Reserve, Some(anchor)) if plan.is_dynamic => {
                // `lr` is saved, and `ip` may hold the callee of a tail call.
                builder.add_immediate(LR, R11, anchor - step.start);
                builder.copy(SP, LR);
            }
            _ => builder.add_immediate(SP, SP, step.growth),
        }
    }
}

impl Builder {
    /// Sets up `frame`. All later code runs inside it, and every later [`ret`](Self::ret) and
    /// [`tail_call`](Self::tail_call) takes it down again.
    pub fn prologue(&mut self, frame: Frame) {
        if self.condition() != Cond::Al {
            return self.fail(error::invalid("a prologue cannot have a condition"));
        }
        self.enter(&frame);
    }

    /// Takes down the frame, if there is one, and returns.
    pub fn ret(&mut self) {
        self.exit(Generic::PATCHABLE_FUNCTION_EXIT, reg(LR));
    }

    /// Takes down the frame, if there is one, and goes to `callee`, which returns to this function's caller.
    pub fn tail_call(&mut self, callee: impl Into<Callee>) {
        if let Some(target) = self.tail_target(callee.into(), LR.reg()) {
            self.exit(Generic::PATCHABLE_TAIL_CALL, target);
        }
    }

    /// The address `offset` bytes into the frame's locals, as a register and an offset from it. The locals start at a
    /// multiple of 8, above any outgoing arguments.
    pub fn local(&self, offset: i64) -> (GPR, i64) {
        typed(self.above_locals(offset))
    }

    /// The address `offset` bytes into the arguments that the caller has passed on the stack.
    pub fn incoming_argument(&self, offset: i64) -> (GPR, i64) {
        typed(self.above_cfa(offset))
    }

    /// Takes `size` bytes from the stack until the function exits, and puts their address, a multiple of 8, into
    /// `dest`. The frame must be [`dynamic`](Frame::dynamic). It changes `ip`.
    pub fn allocate(&mut self, dest: GPR, size: GPR) {
        let Some(outgoing) = self.below_allocations() else { return };
        self.add_either((op::t2SUBrr, op::SUBrr), &[reg(IP), reg(SP), reg(size)]);
        self.add_either((op::t2BICri, op::BICri), &[reg(IP), reg(IP), (STACK_ALIGN.cast_signed() - 1).into()]);
        self.copy(SP, IP);
        self.add_immediate(dest, SP, outgoing);
    }

    fn exit(&mut self, sled: Generic, target: Operand) {
        self.as_one(|builder| {
            builder.leave(sled, |builder| match target {
                Operand::Reg(_) => builder.add_either((op::tBX, op::BX_pred), &[target]),
                _ => builder.add_either((op::t2B, op::Bcc), &[target]),
            });
            builder.after_barrier();
        });
    }

    fn push_registers(&mut self, first: Reg, mask: u16) {
        let list = List::pack(first, mask.into()).into();
        match self.lone_in_thumb(mask) {
            _ if first == D0.reg() => {
                self.has_float_register(first);
                self.add(op::VSTMDDB_UPD.opcode(), &[reg(SP), list], false);
            }
            _ if self.is_thumb() && mask & !LINK < 1 << 8 => self.add(op::tPUSH.opcode(), &[list], false),
            Some(lone) => self.ins(op::t2STR_PRE, (SP, lone, -4)),
            None => self.add_either((op::t2STMDB_UPD, op::STMDB_UPD), &[reg(SP), list]),
        }
    }

    fn pop_registers(&mut self, first: Reg, mask: u16) {
        let list = List::pack(first, mask.into()).into();
        match self.lone_in_thumb(mask) {
            _ if first == D0.reg() => self.add(op::VLDMDIA_UPD.opcode(), &[reg(SP), list], false),
            _ if self.is_thumb() && mask < 1 << 8 => self.add(op::tPOP.opcode(), &[list], false),
            Some(lone) => self.ins(op::t2LDR_POST, (lone, SP, 4)),
            None => self.add_either((op::t2LDMIA_UPD, op::LDMIA_UPD), &[reg(SP), list]),
        }
    }

    /// The register of a list that is too short for Thumb's `stm` and `ldm`.
    fn lone_in_thumb(&mut self, mask: u16) -> Option<GPR> {
        GPR::new(mask.trailing_zeros() as u8).filter(|_| mask.is_power_of_two() && self.is_thumb())
    }
}
