//! Instruction selection for AArch64. The accumulators are `x0` and `d0`, and the slots lie from `sp` upwards.

use mclower::aarch64::{AArch64, Builder, Cond, D, Frame, Shift, X, op::*, reg::*};
use mclower::builder::Callee;
use mclower::ir::{Block, Global};

use super::Machine;
use crate::ir::{Arithmetic, CELL, Comparison, Kind, MAX_ARGUMENTS, Slot};

impl Machine for AArch64 {
    type Word = X;
    type Float = D;

    const CALL_BYTES: u32 = 20;
    const ARGUMENTS: [(X, D); MAX_ARGUMENTS] = [(X0, D0), (X1, D1), (X2, D2), (X3, D3)];

    builder_conveniences!();
    whole_register_moves!();

    fn enter(code: &mut Builder, slots: u32) {
        code.prologue(Frame::new().locals((slots * CELL).into()));
    }

    fn place(slot: Slot) -> (X, i64) {
        (SP, (slot.index * CELL).into())
    }

    fn arithmetic(code: &mut Builder, operation: Arithmetic, kind: Kind) {
        match (operation, kind) {
            (Arithmetic::Add, Kind::Word) => code.ins(ADDXrs, (X0, X1, X0, Shift::NONE)),
            (Arithmetic::Add, Kind::Float) => code.ins(FADDDrr, (D0, D1, D0)),
            (Arithmetic::Subtract, Kind::Word) => code.ins(SUBXrs, (X0, X1, X0, Shift::NONE)),
            (Arithmetic::Subtract, Kind::Float) => code.ins(FSUBDrr, (D0, D1, D0)),
            (Arithmetic::Multiply, Kind::Word) => code.ins(MADDXrrr, (X0, X1, X0, XZR)),
            (Arithmetic::Multiply, Kind::Float) => code.ins(FMULDrr, (D0, D1, D0)),
            (Arithmetic::Divide, Kind::Word) => code.ins(SDIVXr, (X0, X1, X0)),
            (Arithmetic::Divide, Kind::Float) => code.ins(FDIVDrr, (D0, D1, D0)),
            (Arithmetic::Remainder, _) => {
                code.ins(SDIVXr, (X2, X1, X0));
                code.ins(MSUBXrrr, (X0, X2, X0, X1));
            }
        }
    }

    fn compare(code: &mut Builder, comparison: Comparison, kind: Kind) {
        match kind {
            Kind::Word => code.ins(SUBSXrs, (XZR, X1, X0, Shift::NONE)),
            Kind::Float => code.ins(FCMPDrr, (D1, D0)),
        }
        let holds = match (comparison, kind) {
            (Comparison::Equal, _) => Cond::Eq,
            (Comparison::NotEqual, _) => Cond::Ne,
            (Comparison::Greater, _) => Cond::Gt,
            (Comparison::GreaterOrEqual, _) => Cond::Ge,
            (Comparison::Less, Kind::Word) => Cond::Lt,
            (Comparison::LessOrEqual, Kind::Word) => Cond::Le,
            // `lt` and `le` would hold for a NaN too.
            (Comparison::Less, Kind::Float) => Cond::Mi,
            (Comparison::LessOrEqual, Kind::Float) => Cond::Ls,
        };
        code.ins(CSINCXr, (X0, XZR, XZR, holds.inverse()));
    }

    fn convert(code: &mut Builder, to: Kind) {
        match to {
            Kind::Float => code.ins(SCVTFUXDri, (D0, X0)),
            Kind::Word => code.ins(FCVTZSUXDr, (X0, D0)),
        }
    }

    fn jump_if_zero(code: &mut Builder, target: Block) {
        code.ins(CBZX, (X0, target));
    }

    fn callee(code: &mut Builder, address: Slot) -> Callee {
        code.load(X9, Self::place(address));
        Callee::register(X9)
    }
}
