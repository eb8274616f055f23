//! Instruction selection for AArch64. The accumulators are `x0` and `d0`, and the slots lie from `sp` upwards.

use mclower::aarch64::{AArch64, Builder, Cond, D, Frame, Shift, X, op::*, reg::*};
use mclower::builder::{Callee, Live};
use mclower::ir::Block;

use super::Machine;
use crate::ir::{Arithmetic, CELL, Comparison, Kind, MAX_ARGUMENTS, Op, Slot};

const WORD_ARGUMENTS: [X; MAX_ARGUMENTS] = [X0, X1, X2, X3];
const FLOAT_ARGUMENTS: [D; MAX_ARGUMENTS] = [D0, D1, D2, D3];

impl Machine for AArch64 {
    const CALL_BYTES: u32 = 20;

    fn enter(code: &mut Builder, slots: u32, parameters: &[Slot]) {
        code.prologue(Frame::new().locals((slots * CELL).into()));
        places(parameters, Kind::Word).zip(WORD_ARGUMENTS).for_each(|(to, register)| code.store(register, to));
        places(parameters, Kind::Float).zip(FLOAT_ARGUMENTS).for_each(|(to, register)| code.store(register, to));
    }

    fn location(slot: Slot) -> Live {
        Live::slot(SP, (slot.index * CELL).cast_signed())
    }

    fn select(code: &mut Builder, op: Op) {
        match op {
            Op::Integer(value) => code.load_immediate(X0, value),
            Op::Float(value) => code.load_float(D0, value),
            Op::Address(global) => code.load_address(X0, global),
            Op::Load(slot) => load(code, slot.kind, (X0, D0), place(slot)),
            Op::Store(slot) => store(code, slot.kind, (X0, D0), place(slot)),
            Op::LoadField(offset, kind) => load(code, kind, (X0, D0), (X0, offset.into())),
            Op::StoreField(offset, value) => {
                load(code, value.kind, (X1, D1), place(value));
                store(code, value.kind, (X1, D1), (X0, offset.into()));
            }
            Op::Arithmetic(operation, left) => {
                load(code, left.kind, (X1, D1), place(left));
                arithmetic(code, operation, left.kind);
            }
            Op::Compare(comparison, left) => {
                load(code, left.kind, (X1, D1), place(left));
                compare(code, comparison, left.kind);
            }
            Op::Convert(Kind::Float) => code.ins(SCVTFUXDri, (D0, X0)),
            Op::Convert(Kind::Word) => code.ins(FCVTZSUXDr, (X0, D0)),
            Op::Return => code.ret(),
        }
    }

    fn jump(code: &mut Builder, target: Block) {
        code.jump(target);
    }

    fn jump_if_zero(code: &mut Builder, target: Block) {
        code.ins(CBZX, (X0, target));
    }

    fn switch(code: &mut Builder, cases: &[Block], default: Block) {
        code.switch(X0, cases, default);
    }

    fn pass(code: &mut Builder, arguments: &[Slot]) {
        places(arguments, Kind::Word).zip(WORD_ARGUMENTS).for_each(|(from, register)| code.load(register, from));
        places(arguments, Kind::Float).zip(FLOAT_ARGUMENTS).for_each(|(from, register)| code.load(register, from));
    }

    fn callee(code: &mut Builder, address: Slot) -> Callee {
        code.load(X9, place(address));
        Callee::register(X9)
    }
}

fn place(slot: Slot) -> (X, i64) {
    (SP, (slot.index * CELL).into())
}

fn places(slots: &[Slot], kind: Kind) -> impl Iterator<Item = (X, i64)> {
    slots.iter().filter(move |slot| slot.kind == kind).copied().map(place)
}

fn load(code: &mut Builder, kind: Kind, (word, float): (X, D), from: (X, i64)) {
    match kind {
        Kind::Word => code.load(word, from),
        Kind::Float => code.load(float, from),
    }
}

fn store(code: &mut Builder, kind: Kind, (word, float): (X, D), to: (X, i64)) {
    match kind {
        Kind::Word => code.store(word, to),
        Kind::Float => code.store(float, to),
    }
}

/// The left operand is in `x1` or `d1`.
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

/// The left operand is in `x1` or `d1`.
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
    code.ins(CSINCXr, (X0, XZR, XZR, holds.invert()));
}
