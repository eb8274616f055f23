//! Instruction selection for Thumb-2 with VFP. The accumulators are `r0` and `d0`, and a word fills half of its slot.

use mclower::arm::{Arm, Builder, Cond, DPR, Frame, GPR, op::*, reg::*};
use mclower::builder::Callee;
use mclower::ir::{Block, Global};

use super::Machine;
use crate::ir::{Arithmetic, CELL, Comparison, Kind, MAX_ARGUMENTS, Slot};

impl Machine for Arm {
    type Word = GPR;
    type Float = DPR;

    const CALL_BYTES: u32 = 10;
    const ARGUMENTS: [(GPR, DPR); MAX_ARGUMENTS] = [(R0, D0), (R1, D1), (R2, D2), (R3, D3)];

    builder_conveniences!();
    whole_register_moves!();

    fn enter(code: &mut Builder, slots: u32) {
        code.prologue(Frame::new().omit_frame_pointer().locals((slots * CELL).into()));
    }

    fn place(slot: Slot) -> (GPR, i64) {
        (SP, (slot.index * CELL).into())
    }

    fn arithmetic(code: &mut Builder, operation: Arithmetic, kind: Kind) {
        match (operation, kind) {
            (Arithmetic::Add, Kind::Word) => code.ins(t2ADDrr, (R0, R1, R0)),
            (Arithmetic::Add, Kind::Float) => code.ins(VADDD, (D0, D1, D0)),
            (Arithmetic::Subtract, Kind::Word) => code.ins(t2SUBrr, (R0, R1, R0)),
            (Arithmetic::Subtract, Kind::Float) => code.ins(VSUBD, (D0, D1, D0)),
            (Arithmetic::Multiply, Kind::Word) => code.ins(t2MUL, (R0, R1, R0)),
            (Arithmetic::Multiply, Kind::Float) => code.ins(VMULD, (D0, D1, D0)),
            (Arithmetic::Divide, Kind::Word) => divide(code),
            (Arithmetic::Divide, Kind::Float) => code.ins(VDIVD, (D0, D1, D0)),
            (Arithmetic::Remainder, _) => {
                divide(code);
                code.ins(tMOVr, (R0, R1));
            }
        }
    }

    fn compare(code: &mut Builder, comparison: Comparison, kind: Kind) {
        match kind {
            Kind::Word => code.ins(t2CMPrr, (R1, R0)),
            Kind::Float => {
                code.ins(VCMPD, (D1, D0));
                code.ins(FMSTAT, ());
            }
        }
        // `Lt` and `Le` would also hold for a NaN.
        let holds = match (comparison, kind) {
            (Comparison::Equal, _) => Cond::Eq,
            (Comparison::NotEqual, _) => Cond::Ne,
            (Comparison::Greater, _) => Cond::Gt,
            (Comparison::GreaterOrEqual, _) => Cond::Ge,
            (Comparison::Less, Kind::Word) => Cond::Lt,
            (Comparison::Less, Kind::Float) => Cond::Mi,
            (Comparison::LessOrEqual, Kind::Word) => Cond::Le,
            (Comparison::LessOrEqual, Kind::Float) => Cond::Ls,
        };
        code.when(holds, |code| code.load_immediate(R0, 1));
        code.unless(holds, |code| code.load_immediate(R0, 0));
    }

    fn convert(code: &mut Builder, to: Kind) {
        match to {
            Kind::Float => {
                code.ins(VMOVSR, (S0, R0));
                code.ins(VSITOD, (D0, S0));
            }
            Kind::Word => {
                code.ins(VTOSIZD, (S2, D0));
                code.ins(VMOVRS, (R0, S2));
            }
        }
    }

    fn jump_if_zero(code: &mut Builder, target: Block) {
        code.ins(tCBZ, (R0, target));
    }

    fn callee(code: &mut Builder, address: Slot) -> Callee {
        code.load(R12, Self::place(address));
        Callee::register(R12)
    }
}

/// Divides `r1` by `r0`, and leaves the quotient in `r0` and the remainder in `r1`. Not every ARMv7 has `sdiv`.
fn divide(code: &mut Builder) {
    for (dest, source) in [(R2, R0), (R0, R1), (R1, R2)] {
        code.ins(tMOVr, (dest, source));
    }
    let routine = code.external("__aeabi_idivmod");
    code.call(routine);
}
