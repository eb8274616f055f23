//! Instruction selection for SystemZ. The accumulators are `r2` and `f0`, and the slots lie above the save area.

use mclower::builder::Callee;
use mclower::ir::{Block, Global};
use mclower::systemz::{Builder, FP64, Frame, GR64, SystemZ, op::*, reg::*};

use super::Machine;
use crate::ir::{Arithmetic, CELL, Comparison, Kind, MAX_ARGUMENTS, Slot};

/// The bytes at `r15` that belong to callees.
const SAVE_AREA: u32 = 160;
/// The rounding mode of a conversion that drops the fraction.
const TOWARDS_ZERO: u8 = 5;

impl Machine for SystemZ {
    type Word = GR64;
    type Float = FP64;

    const CALL_BYTES: u32 = 14;
    const ARGUMENTS: [(GR64, FP64); MAX_ARGUMENTS] = [(R2D, F0D), (R3D, F2D), (R4D, F4D), (R5D, F6D)];

    builder_conveniences!();
    whole_register_moves!();

    fn enter(code: &mut Builder, slots: u32) {
        code.prologue(Frame::new().omit_frame_pointer().locals((slots * CELL).into()));
    }

    fn place(slot: Slot) -> (GR64, i64) {
        (R15D, (SAVE_AREA + slot.index * CELL).into())
    }

    fn arithmetic(code: &mut Builder, operation: Arithmetic, kind: Kind) {
        match (operation, kind) {
            (Arithmetic::Add, Kind::Word) => code.ins(AGR, (R3D, R2D)),
            (Arithmetic::Add, Kind::Float) => code.ins(ADBR, (F2D, F0D)),
            (Arithmetic::Subtract, Kind::Word) => code.ins(SGR, (R3D, R2D)),
            (Arithmetic::Subtract, Kind::Float) => code.ins(SDBR, (F2D, F0D)),
            (Arithmetic::Multiply, Kind::Word) => code.ins(MSGR, (R3D, R2D)),
            (Arithmetic::Multiply, Kind::Float) => code.ins(MDBR, (F2D, F0D)),
            (Arithmetic::Divide, Kind::Float) => code.ins(DDBR, (F2D, F0D)),
            (Arithmetic::Divide, Kind::Word) => divide(code),
            (Arithmetic::Remainder, _) => return divide(code),
        }
        match kind {
            Kind::Word => code.ins(LGR, (R2D, R3D)),
            Kind::Float => code.ins(LDR, (F0D, F2D)),
        }
    }

    fn compare(code: &mut Builder, comparison: Comparison, kind: Kind) {
        match kind {
            Kind::Word => code.ins(CGR, (R3D, R2D)),
            Kind::Float => code.ins(CDBR, (F2D, F0D)),
        }
        let holds = code.label();
        code.load_immediate(R2D, 1);
        match comparison {
            Comparison::Equal => code.ins(JAsmE, (holds,)),
            Comparison::NotEqual => code.ins(JAsmNE, (holds,)),
            Comparison::Greater => code.ins(JAsmH, (holds,)),
            Comparison::GreaterOrEqual => code.ins(JAsmHE, (holds,)),
            Comparison::Less => code.ins(JAsmL, (holds,)),
            Comparison::LessOrEqual => code.ins(JAsmLE, (holds,)),
        }
        code.load_immediate(R2D, 0);
        code.bind(holds);
    }

    fn convert(code: &mut Builder, to: Kind) {
        match to {
            Kind::Float => code.ins(CDGBR, (F0D, R2D)),
            Kind::Word => code.ins(CGDBR, (R2D, TOWARDS_ZERO, F0D)),
        }
    }

    fn jump_if_zero(code: &mut Builder, target: Block) {
        code.ins(CGIJAsmE, (R2D, 0, target));
    }

    fn callee(code: &mut Builder, address: Slot) -> Callee {
        code.load(R1D, Self::place(address));
        Callee::register(R1D)
    }
}

/// Divides `r3` by `r2`, and leaves the quotient in `r3` and the remainder in `r2`.
fn divide(code: &mut Builder) {
    // The least number over -1 would trap, so that divisor is taken apart.
    let (ordinary, done) = (code.label(), code.label());
    code.ins(CGIJAsmLH, (R2D, -1, ordinary));
    code.ins(LCGR, (R3D, R3D));
    code.load_immediate(R2D, 0);
    code.jump(done);
    code.bind(ordinary);
    code.ins(DSGR, (R2Q, R2D));
    code.bind(done);
}
