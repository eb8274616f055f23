//! The streams through dynasm-rs, which encodes all but the registers and numbers when this file is compiled.
#![allow(clippy::useless_conversion, reason = "the macro converts each register")]

use dynasmrt::aarch64::Aarch64Relocation;
use dynasmrt::x64::X64Relocation;
use dynasmrt::{DynasmApi, DynasmLabelApi, VecAssembler, dynasm};

use crate::stream::{Function, Kind, Step};

pub fn aarch64(functions: &[Function]) -> Vec<u8> {
    let (mut code, mut label) = (VecAssembler::<Aarch64Relocation>::new(0), None);
    for steps in functions {
        for &Step { kind, registers: [a, b, c], number } in steps {
            let number = number.cast_unsigned();
            match kind {
                Kind::Move => dynasm!(code ; .arch aarch64 ; mov X(a), X(b)),
                Kind::Constant => dynasm!(code ; .arch aarch64 ; movz X(a), number),
                Kind::Add => dynasm!(code ; .arch aarch64 ; add X(a), X(b), X(c)),
                Kind::AddNumber => dynasm!(code ; .arch aarch64 ; add XSP(a), XSP(b), number),
                Kind::Xor => dynasm!(code ; .arch aarch64 ; eor X(a), X(b), X(c)),
                Kind::Multiply => dynasm!(code ; .arch aarch64 ; mul X(a), X(b), X(c)),
                Kind::Shift => dynasm!(code ; .arch aarch64 ; lsr X(a), X(b), number),
                Kind::Compare => dynasm!(code ; .arch aarch64 ; cmp X(a), X(b)),
                Kind::Select => dynasm!(code ; .arch aarch64 ; csel X(a), X(b), X(c), lt),
                Kind::Load => dynasm!(code ; .arch aarch64 ; ldr X(a), [XSP(b), number * 8]),
                Kind::Store => dynasm!(code ; .arch aarch64 ; str X(a), [XSP(b), number * 8]),
                Kind::Branch => {
                    let target = *label.insert(code.new_dynamic_label());
                    dynasm!(code ; .arch aarch64 ; b.lt =>target);
                }
                Kind::Label => code.dynamic_label(label.unwrap()),
            }
        }
        dynasm!(code ; .arch aarch64 ; ret);
    }
    code.finalize().unwrap()
}

pub fn x86_64(functions: &[Function]) -> Vec<u8> {
    let (mut code, mut label) = (VecAssembler::<X64Relocation>::new(0), None);
    for steps in functions {
        for &Step { kind, registers: [a, b, c], number } in steps {
            match kind {
                Kind::Move => dynasm!(code ; .arch x64 ; mov Rq(a), Rq(b)),
                // A register that is not known before run time always gets a prefix, so this is one that needs it.
                Kind::Constant => {
                    let high = a | 8;
                    dynasm!(code ; .arch x64 ; mov Rd(high), number);
                }
                Kind::Add => dynasm!(code ; .arch x64 ; add Rq(a), Rq(b)),
                Kind::AddNumber => dynasm!(code ; .arch x64 ; add Rq(a), BYTE number as i8),
                Kind::Xor => dynasm!(code ; .arch x64 ; xor Rq(a), Rq(b)),
                Kind::Multiply => dynasm!(code ; .arch x64 ; imul Rq(a), Rq(b)),
                Kind::Shift => dynasm!(code ; .arch x64 ; shr Rq(a), number as i8),
                Kind::Compare => dynasm!(code ; .arch x64 ; cmp Rq(a), Rq(b)),
                Kind::Select => dynasm!(code ; .arch x64 ; cmovl Rq(a), Rq(b)),
                Kind::Load => dynasm!(code ; .arch x64 ; mov Rq(a), [Rq(b) + Rq(c) * 8 + number * 8]),
                Kind::Store => dynasm!(code ; .arch x64 ; mov [Rq(b) + Rq(c) * 8 + number * 8], Rq(a)),
                Kind::Branch => {
                    let target = *label.insert(code.new_dynamic_label());
                    dynasm!(code ; .arch x64 ; jl BYTE =>target);
                }
                Kind::Label => code.dynamic_label(label.unwrap()),
            }
        }
        dynasm!(code ; .arch x64 ; ret);
    }
    code.finalize().unwrap()
}
