//! What the builder of x86-64 writes computes the right values, on Linux and under wine.

use mclower::builder::{Callee, Clause};
use mclower::ir::{Address, Data, Global, TlsModel, Variable};
use mclower::x86_64::{Builder, Cond, Frame, GR64, X86_64, op::*, reg::*};
use mclower::{Emitter, ObjectFormat};

use crate::program::{HOST, Hosted, Program, assert_llvm_agrees, edges, numbers};
use crate::wine;

impl Hosted for X86_64 {
    const PLATFORM: &str = "x86_64";
    const CPU: &str = "x86-64";
    const CALL: fn(&mut Builder, Global) = |code, callee| code.call(callee);
    const RET: fn(&mut Builder) = Builder::ret;
}

/// A part of a program, which runs in a frame that saves `rbx` and `rdi` where it must, and has 48 bytes of locals.
type Part = fn(&mut Program<X86_64>);

const PARTS: [Part; 6] = [numbers_of_any_size, offsets, addresses, branches, thread_locals, exceptions];

fn program(triple: &str, frame: Frame, parts: &[Part]) -> Program<X86_64> {
    let mut program = Program::<X86_64>::empty(triple);
    let frame = if is_windows(&program) { frame.save([RDI]).save([XMM6]) } else { frame };
    program.code.prologue(frame.save([RBX]).locals(48));
    parts.iter().for_each(|part| part(&mut program));
    program
}

fn is_windows(program: &Program<X86_64>) -> bool {
    program.module.target().format() == ObjectFormat::Coff
}

/// Copies a register to the first argument of both conventions.
fn pass(code: &mut Builder, register: GR64) {
    code.add_immediate(RDI, register, 0);
    code.add_immediate(RCX, RDI, 0);
}

fn expect(program: &mut Program<X86_64>, register: GR64, number: i64) {
    pass(&mut program.code, register);
    program.expect(number);
}

fn numbers_of_any_size(program: &mut Program<X86_64>) {
    for value in edges(63) {
        program.code.load_immediate(RAX, value);
        expect(program, RAX, value);
        program.code.load_float(XMM6, value as f64);
        program.code.ins(MOVPQIto64rr, (RAX, XMM6));
        expect(program, RAX, (value as f64).to_bits().cast_signed());
        for (dest, source) in [(RAX, RAX), (R11, R11), (R11, RDX)] {
            program.code.load_immediate(source, 5);
            program.code.add_immediate(dest, source, value);
            expect(program, dest, value.wrapping_add(5));
        }
    }
}

fn offsets(program: &mut Program<X86_64>) {
    for offset in edges(34) {
        let (code, far) = (&mut program.code, RDX + offset);
        let (base, local) = code.local(0);
        code.add_immediate(RDX, base, local - offset);
        code.load_immediate(RAX, offset);
        code.load_immediate(R8, 2);
        code.store(RAX, far);
        // Through every other kind of register and back, so that a wrong place loses the number.
        code.load(XMM1, far);
        code.store(XMM1, RDX + R8 * 8 + offset);
        code.store(RDX, far);
        code.load(ECX, far + 16);
        code.store(ECX, far);
        code.load(CX, far + 20);
        code.store(CX, far + 4);
        for byte in [6, 7] {
            code.load(CL, far + 16 + byte);
            code.store(CL, far + byte);
        }
        code.load(RAX, code.local(0));
        expect(program, RAX, offset);
    }
}

fn addresses(program: &mut Program<X86_64>) {
    let global = program.module.declare("bytes");
    program.module.define(global, Variable::constant(Data::from(&[1, 2, 3]))).unwrap();
    let others = [program.module.string("\u{1}\u{2}").into(), program.code.constant(&[1, 2, 3]).into()];
    for (address, offset) in others.into_iter().chain([Address::from(global)]).flat_map(|it| [(it, 1), (it, 1 << 40)]) {
        program.code.load_address(RAX, address.with_offset(offset));
        program.code.add_immediate(RAX, RAX, -offset);
        program.code.ins(MOVZX32rm8, (EAX, RAX + 1));
        expect(program, RAX, 2);
    }
    program.code.load_address(RAX, program.module.declare("say"));
    program.code.load_immediate(RDX, 33);
    pass(&mut program.code, RDX);
    program.code.call(Callee::register(RAX));
    program.expected.push(33);
}

fn branches(program: &mut Program<X86_64>) {
    for index in [RAX, R10, R11] {
        let [top, next] = [(); 2].map(|()| program.code.label());
        let cases = [(); 4].map(|()| program.code.label());
        program.code.load_immediate(RBX, 4);
        program.code.bind(top);
        program.code.add_immediate(index, RBX, -2);
        program.code.switch(index, &cases[..3], cases[3]);
        for case in [2, 1, 0, 3] {
            program.code.bind(cases[case as usize]);
            program.code.load_immediate(RAX, case);
            expect(program, RAX, case);
            program.code.jump(next);
            (0..20).for_each(|_| program.code.ins(TRAP, ()));
        }
        program.code.bind(next);
        program.code.ins(DEC64r, (RBX,));
        program.code.jump_if(Cond::Ne, top);
    }
}

fn in_models(program: &mut Program<X86_64>, models: &[TlsModel]) {
    for (variable, value) in program.thread_locals(models, |value| Data::from(&value.to_le_bytes())) {
        program.code.load_thread_local_address(variable);
        program.code.load(RAX, RAX);
        expect(program, RAX, value);
    }
}

fn thread_locals(program: &mut Program<X86_64>) {
    in_models(program, &[TlsModel::GeneralDynamic, TlsModel::LocalDynamic, TlsModel::InitialExec]);
}

/// One is caught, and another passes through a cleanup and ends the function.
fn exceptions(program: &mut Program<X86_64>) {
    let routine = if is_windows(program) { "__gxx_personality_seh0" } else { "__gxx_personality_v0" };
    program.code.personality(program.module.declare(routine));
    program.code.load_immediate(RBX, 88);
    for (clause, selector) in [(Clause::Catch(program.module.declare("_ZTIi")), 1), (Clause::Cleanup, 0)] {
        let pad = program.code.label();
        program.code.begin_try(pad, [clause]);
        program.call("thrower");
        program.code.end_try();
        program.code.ret();
        program.code.bind(pad);
        program.code.store(RAX, program.code.local(0));
        program.code.ins(LEA64_32r, (EAX, RBX + RDX));
        expect(program, RAX, 88 + selector);
        program.code.load(RAX, program.code.local(0));
        pass(&mut program.code, RAX);
        program.call(if selector == 0 { "_Unwind_Resume" } else { "__cxa_begin_catch" });
        if selector != 0 {
            program.call("__cxa_end_catch");
        }
    }
    program.expected.push(7);
}

#[test]
fn every_call_works_on_linux() {
    program("x86_64-linux-gnu", Frame::new().omit_frame_pointer(), &PARTS).run(true);
    let local_exec: Part = |program| in_models(program, &[TlsModel::LocalExec]);
    program("x86_64-linux-gnu", Frame::new().dynamic(), &[local_exec, exceptions]).run(false);
}

#[test]
fn every_call_works_on_windows() {
    let (module, expected) = program(wine::TRIPLE, Frame::new(), &PARTS).finish();
    assert_eq!(numbers(&wine::run(&module, "c++", HOST)), expected);
}

#[test]
fn llvm_makes_the_same_mach_o_of_our_text() {
    assert_llvm_agrees(&Emitter::new(), &program("x86_64-apple-macosx13", Frame::new(), &PARTS).finish().0, "x86-64");
}
