//! Instruction selection for x86-64 and its System V convention. The slots lie from `rsp` upwards.
//!
//! The accumulators are `rax` and `xmm0`, and `rcx` and `xmm1` hold the left operand of an operator.

use mclower::builder::Callee;
use mclower::ir::{Block, Global};
use mclower::x86_64::{Builder, Cond, Frame, GR64, VR128, X86_64, op::*, reg::*};

use super::Machine;
use crate::ir::{Arithmetic, CELL, Comparison, Kind, MAX_ARGUMENTS, Slot};

impl Machine for X86_64 {
    type Word = GR64;
    type Float = VR128;

    const CALL_BYTES: u32 = 13;
    const ARGUMENTS: [(GR64, VR128); MAX_ARGUMENTS] = [(RDI, XMM0), (RSI, XMM1), (RDX, XMM2), (RCX, XMM3)];
    const OPERANDS: [(GR64, VR128); 2] = [(RAX, XMM0), (RCX, XMM1)];

    builder_conveniences!();

    fn enter(code: &mut Builder, slots: u32) {
        code.prologue(Frame::new().locals((slots * CELL).into()));
    }

    fn place(slot: Slot) -> (GR64, i64) {
        (RSP, (slot.index * CELL).into())
    }

    fn load(code: &mut Builder, kind: Kind, (word, float): (GR64, VR128), from: (GR64, i64)) {
        match kind {
            Kind::Word => code.load(word, from),
            Kind::Float => code.ins(MOVSDrm, (float, from)),
        }
    }

    fn store(code: &mut Builder, kind: Kind, (word, float): (GR64, VR128), to: (GR64, i64)) {
        match kind {
            Kind::Word => code.store(word, to),
            Kind::Float => code.ins(MOVSDmr, (to, float)),
        }
    }

    fn arithmetic(code: &mut Builder, operation: Arithmetic, kind: Kind) {
        match (operation, kind) {
            (Arithmetic::Add, Kind::Word) => code.ins(ADD64rr, (RAX, RCX)),
            (Arithmetic::Add, Kind::Float) => code.ins(ADDSDrr, (XMM0, XMM1)),
            (Arithmetic::Subtract, Kind::Word) => {
                code.ins(NEG64r, (RAX,));
                code.ins(ADD64rr, (RAX, RCX));
            }
            (Arithmetic::Multiply, Kind::Word) => code.ins(IMUL64rr, (RAX, RCX)),
            (Arithmetic::Multiply, Kind::Float) => code.ins(MULSDrr, (XMM0, XMM1)),
            (Arithmetic::Subtract | Arithmetic::Divide, Kind::Float) => {
                code.ins(if operation == Arithmetic::Divide { DIVSDrr } else { SUBSDrr }, (XMM1, XMM0));
                code.ins(MOVAPSrr, (XMM0, XMM1));
            }
            (Arithmetic::Divide, Kind::Word) => divide(code),
            (Arithmetic::Remainder, _) => {
                divide(code);
                code.ins(MOV64rr, (RAX, RDX));
            }
        }
    }

    fn compare(code: &mut Builder, comparison: Comparison, kind: Kind) {
        // A float comparison gives a mask. It has predicates only for "less", so "greater" swaps the operands.
        let (holds, predicate, left, right) = match comparison {
            Comparison::Equal => (Cond::E, 0, XMM1, XMM0),
            Comparison::NotEqual => (Cond::Ne, 4, XMM1, XMM0),
            Comparison::Less => (Cond::L, 1, XMM1, XMM0),
            Comparison::LessOrEqual => (Cond::Le, 2, XMM1, XMM0),
            Comparison::Greater => (Cond::G, 1, XMM0, XMM1),
            Comparison::GreaterOrEqual => (Cond::Ge, 2, XMM0, XMM1),
        };
        if kind == Kind::Word {
            code.ins(CMP64rr, (RCX, RAX));
            code.ins(SETCCr, (AL, holds));
        } else {
            code.ins(CMPSDrri, (left, right, predicate));
            code.ins(MOVPDI2DIrr, (EAX, left));
        }
        code.ins(AND32ri, (EAX, 1));
    }

    fn convert(code: &mut Builder, to: Kind) {
        match to {
            Kind::Float => code.ins(CVTSI642SDrr, (XMM0, RAX)),
            Kind::Word => code.ins(CVTTSD2SI64rr, (RAX, XMM0)),
        }
    }

    fn jump_if_zero(code: &mut Builder, target: Block) {
        code.ins(TEST64rr, (RAX, RAX));
        code.jump_if(Cond::E, target);
    }

    fn callee(code: &mut Builder, address: Slot) -> Callee {
        code.load(RAX, Self::place(address));
        Callee::register(RAX)
    }
}

/// Divides `rcx` by `rax`, and leaves the quotient in `rax` and the remainder in `rdx`.
fn divide(code: &mut Builder) {
    // The least number over -1 would trap, so both signs are turned round for that divisor.
    let ordinary = code.label();
    code.ins(XCHG64rr, (RAX, RCX));
    code.ins(CMP64ri32, (RCX, -1));
    code.jump_if(Cond::Ne, ordinary);
    code.ins(NEG64r, (RAX,));
    code.ins(NEG64r, (RCX,));
    code.bind(ordinary);
    code.ins(CQO, ());
    code.ins(IDIV64r, (RCX,));
}
