//! Prologues and epilogues, with their unwind information, from one description of the frame.

use mclower_emit::isa::typed::Op;
use mclower_emit::unwind::Cfi;
use mclower_emit::x86_64::isa::reg::{R11, RAX, RBP, RSP};
use mclower_emit::x86_64::isa::{GR64, VR128, op};
use mclower_emit::{ObjectFormat, Reg, Result};

use super::layout::{self, HOME_SPACE, STACK_ALIGN, WORD};
use super::{Builder, X86_64};
use crate::builder::frame::{Action, Framing, Plan, Step, Unwind, dwarf};
use crate::builder::{Callee, Saved};
use crate::ir::Operand;
use crate::pseudo::Generic;
use crate::x86_64::pseudo::Pseudo;
use crate::x86_64::real::is_call;

/// What an x86-64 function keeps on the stack. It can save `rbx`, `rbp` and `r12` to `r15`, and on Windows also `rsi`,
/// `rdi` and `xmm6` to `xmm15`.
pub type Frame = crate::builder::Frame<X86_64>;

impl Saved<X86_64> for GR64 {}

impl Saved<X86_64> for VR128 {}

fn typed((base, offset): (Reg, i64)) -> (GR64, i64) {
    (GR64::from_reg(base).unwrap_or(RSP), offset)
}

/// The address at a depth in the frame, from the frame pointer if there is one.
fn at_depth(plan: &Plan, depth: i64) -> (GR64, i64) {
    let (base, to_cfa) = typed(plan.base::<X86_64>(true));
    (base, to_cfa - depth)
}

impl Framing for X86_64 {
    const STACK_POINTER: Reg = RSP.reg();
    const FRAME_POINTER: Reg = RBP.reg();
    const ENTRY_DEPTH: i64 = WORD;

    fn plan(frame: &Frame, format: ObjectFormat) -> Result<Plan> {
        layout::plan(frame, format)
    }

    fn perform(builder: &mut Builder, plan: &Plan, step: &Step) {
        let describe = |builder: &mut Builder, code, operands: &[Operand]| {
            if plan.unwind == Unwind::Codes {
                builder.push(code, 0, operands);
            }
        };
        match step.action {
            Action::Save { low, offset, .. } if let Some(vector) = VR128::from_reg(low) => {
                let store = if builder.has_avx() { op::VMOVAPSmr } else { op::MOVAPSmr };
                builder.ins(store, (RSP + offset, vector));
                describe(builder, Pseudo::SEH_SaveXMM, &[low.into(), offset.into()]);
            }
            Action::Save { low, .. } => {
                builder.push(op::PUSH64r, 0, &[low.into()]);
                describe(builder, Pseudo::SEH_PushReg, &[low.into()]);
            }
            Action::PointFrame => {
                let offset = step.start - plan.base::<Self>(true).1;
                builder.add_immediate(RBP, RSP, offset);
                describe(builder, Pseudo::SEH_SetFrame, &[RBP.reg().into(), offset.into()]);
            }
            Action::Probe(bytes) => {
                builder.load_immediate(RAX, bytes);
                builder.probe();
            }
            Action::Reserve if step.growth != 0 => {
                builder.ins(op::SUB64ri32, (RSP, step.growth));
                if step.anchor.is_none() {
                    describe(builder, Pseudo::SEH_StackAlloc, &[step.growth.into()]);
                }
            }
            Action::CloseCodes => describe(builder, Pseudo::SEH_EndPrologue, &[]),
            _ => {}
        }
    }

    /// Windows knows an epilogue by its instructions: one that sets `rsp`, then only pops, and the exit.
    fn undo(builder: &mut Builder, plan: &Plan, step: &Step) {
        let (is_windows, (base, offset)) = (plan.unwind == Unwind::Codes, at_depth(plan, step.start));
        match step.action {
            Action::Save { low, offset: above, .. } if let Some(vector) = VR128::from_reg(low) => {
                let load = if builder.has_avx() { op::VMOVAPSrm } else { op::MOVAPSrm };
                builder.ins(load, (vector, base + offset + above));
            }
            Action::Save { low, .. } => builder.push(op::POP64r, 1, &[low.into()]),
            Action::Reserve if is_windows && step.anchor.is_some() => {}
            Action::Reserve if base == RBP && (is_windows || plan.is_dynamic) => {
                builder.add_immediate(RSP, RBP, offset)
            }
            Action::Reserve => builder.ins(op::ADD64ri32, (RSP, step.growth)),
            _ => {}
        }
    }

    /// A compact unwind word lists the registers in the order of their rules, which must be from the lowest address up.
    fn summarize(builder: &mut Builder, plan: &Plan) {
        let ((base, to_cfa), frame_pointer) = (plan.base::<Self>(true), dwarf::<Self>(RBP.reg()));
        if to_cfa != Self::ENTRY_DEPTH {
            builder.cfi(Cfi::DefCfaOffset(to_cfa));
        }
        if base == RBP.reg() {
            builder.cfi(Cfi::Offset(frame_pointer, -to_cfa));
            builder.cfi(Cfi::DefCfaRegister(frame_pointer));
        }
        let others = plan.saves::<Self>().rev().filter(|&(register, _)| register != frame_pointer);
        others.for_each(|(register, offset)| builder.cfi(Cfi::Offset(register, offset)));
    }
}

impl Builder {
    /// Sets up `frame`. All later code runs inside it, and every later [`ret`](Self::ret) and
    /// [`tail_call`](Self::tail_call) takes it down again. Both may change the flags.
    ///
    /// On Windows, a frame of 4 KiB or more calls `__chkstk`, and so changes `rax`, `r10` and `r11`.
    pub fn prologue(&mut self, frame: Frame) {
        self.enter(&frame);
    }

    /// Takes down the frame, if there is one, and returns.
    pub fn ret(&mut self) {
        self.keep_return_address_inside(op::NOOP);
        // XRay's exit sled has a return of its own.
        self.leave(Generic::PATCHABLE_FUNCTION_EXIT, |builder| {
            if !builder.has_sleds {
                builder.ins(op::RET64, ());
            }
        });
    }

    /// Takes down the frame, if there is one, and goes to `callee`, which returns to this function's caller.
    pub fn tail_call(&mut self, callee: impl Into<Callee>) {
        let callee = self.reachable(callee.into(), R11, Self::load_immediate);
        let Some(target) = self.tail_target(callee, RSP.reg()) else { return };
        let branch = match (target, self.format) {
            (Operand::Reg(_), ObjectFormat::Coff) => Pseudo::TAILJMPr64_REX,
            (Operand::Reg(_), _) => Pseudo::TAILJMPr64,
            (_, ObjectFormat::Coff) => Pseudo::WINDOWS_TAIL_CALL,
            _ => Pseudo::TAILJMPd64,
        };
        self.keep_return_address_inside(op::NOOP);
        self.leave(Generic::PATCHABLE_TAIL_CALL, |builder| builder.push(branch, 0, &[target]));
    }

    /// The address `offset` bytes into the frame's locals, as a register and an offset from it. The locals start at a
    /// multiple of 16: right at `rsp`, unless the frame is dynamic or has outgoing arguments or Windows' home space.
    pub fn local(&self, offset: i64) -> (GR64, i64) {
        typed(self.above_locals(offset))
    }

    /// The address `offset` bytes into the arguments that the caller has passed on the stack. On Windows those start
    /// with the fifth, and the home space of the first four lies at -32.
    pub fn incoming_argument(&self, offset: i64) -> (GR64, i64) {
        typed(self.above_cfa(offset.saturating_add(if self.format == ObjectFormat::Coff { HOME_SPACE } else { 0 })))
    }

    /// Takes `size` bytes from the stack until the function exits, and puts their address, a multiple of 16, into
    /// `dest`. The frame must be [`dynamic`](Frame::dynamic). It changes `r11` and the flags.
    ///
    /// On Windows it calls `__chkstk`, and so changes `rax` and `r10` too.
    pub fn allocate(&mut self, dest: GR64, size: GR64) {
        let Some(outgoing) = self.below_allocations() else { return };
        let probes = self.format == ObjectFormat::Coff;
        let bytes = if probes { RAX } else { R11 };
        self.add_immediate(bytes, size, STACK_ALIGN - 1);
        self.ins(op::AND64ri32, (bytes, -STACK_ALIGN));
        if probes {
            self.probe();
        }
        self.ins(op::SUB64rr, (RSP, bytes));
        self.add_immediate(dest, RSP, outgoing);
    }

    /// Has Windows touch each page of the `rax` bytes below `rsp`. It keeps `rax`.
    fn probe(&mut self) {
        let routine = self.external(if self.state.is_gnu_windows { "___chkstk_ms" } else { "__chkstk" });
        self.ins(op::CALL64pcrel32, (routine,));
    }

    /// Adds `filler` on Windows if the code so far may end with a call. Its unwinder goes by the return address itself:
    /// one in an epilogue gets no handler, and one past the end belongs to the next function.
    pub(super) fn keep_return_address_inside(&mut self, filler: Op<()>) {
        if self.format != ObjectFormat::Coff {
            return;
        }
        let is_code = |opcode: &_| !Generic::of(*opcode).is_some_and(Generic::is_empty);
        let last = self.function.opcodes().rev().find(is_code);
        let may_call = [Generic::STATEPOINT, Generic::PATCHPOINT, Generic::INLINEASM].map(Into::into);
        if last.is_some_and(|last| is_call(last) || last == Pseudo::WINDOWS_CALL.into() || may_call.contains(&last)) {
            self.ins(filler, ());
        }
    }
}
