//! What ARM's builder writes computes the right values under qemu, in Thumb and in A32.

use mclower::arm::{Arm, Builder, Cond, Frame, Index, Shift, op::*, reg::*};
use mclower::builder::{Callee, Clause};
use mclower::ir::{Address, Data, Global, Linkage, TlsModel, Variable};

use crate::program::{Hosted, edges};

type Program = crate::program::Program<Arm>;

const THUMB: &str = "thumbv7-linux-gnueabihf";
const A32: &str = "armv7-linux-gnueabihf";
/// It has no `movw`, so its numbers come from pools.
const ARMV6: &str = "armv6-linux-gnueabihf";

impl Hosted for Arm {
    const PLATFORM: &str = "arm";
    const CPU: &str = "cortex-a8";
    const CALL: fn(&mut Builder, Global) = Builder::call;
    const RET: fn(&mut Builder) = Builder::ret;
}

fn program(triple: &str, frame: Frame) -> Program {
    let mut program = Program::empty(triple);
    program.code.attributes_mut().features = "+vfp2".into();
    program.code.prologue(frame);
    program
}

fn words() -> impl Iterator<Item = i64> {
    let patterns = [0x1234_5678, 0x00ab_00ab, 0xab00_ab00, 0xabab_abab, 0xf000_000f, 0x1fe, 0x0fff_0ffc];
    edges(31).chain(patterns).map(|value| (value as i32).into())
}

/// At least four bytes for each, that change nothing but `r3`.
fn fill(code: &mut Builder, count: u32) {
    (0..count).for_each(|_| code.load_immediate(R3, 0));
}

/// Bytes that are never run. The builder knows the size of a patchpoint, but a long one makes slow assembly text.
fn gap(code: &mut Builder, bytes: u32) {
    match bytes {
        ..4096 => drop(code.patchpoint(1, bytes)),
        _ => code.inline_assembly(&format!(".space {bytes}"), &[]),
    }
}

#[test]
fn every_number_is_loaded_and_added() {
    for triple in [THUMB, A32, ARMV6] {
        let mut program = program(triple, Frame::new());
        for value in words() {
            program.code.load_immediate(R0, value);
            program.expect(value);
            program.code.load_float(D1, value as f64);
            program.code.ins(VTOSIZD, (S0, D1));
            program.code.ins(VMOVRS, (R0, S0));
            program.expect(value);
            for source in [R0, R12] {
                program.code.load_immediate(source, 5);
                program.code.add_immediate(R0, source, value);
                program.expect((value as i32).wrapping_add(5).into());
            }
        }
        program.run(true);
    }
}

#[test]
fn every_offset_reaches_its_place() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new().locals(16));
        for offset in edges(30) {
            let (code, far) = (&mut program.code, (R3, offset));
            let (base, local) = code.local(0);
            code.add_immediate(R3, base, local - offset);
            code.load_immediate(R0, offset);
            code.store(R0, far);
            // Through every other kind of register and back, so that a wrong place loses the number.
            code.load(D1, far);
            code.store(D1, (R3, offset + 8));
            code.load(S5, (R3, offset + 8));
            code.store(R3, far);
            code.store(S5, far);
            code.load(LR, far);
            code.store(LR, code.local(4));
            code.load(R0, code.local(4));
            program.expect(offset);
        }
        program.run(true);
    }
}

#[test]
fn addresses_lead_to_data_functions_and_labels() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new());
        let global = program.module.declare("bytes");
        program.module.define(global, Variable::constant(Data::from(&[1, 2, 3]))).unwrap();
        let others = [program.module.string("\u{1}\u{2}").into(), program.code.constant(&[1, 2, 3]).into()];
        for address in others.into_iter().chain([Address::from(global)]) {
            program.code.load_address(R0, address.with_offset(1));
            match triple {
                THUMB => program.code.ins(tLDRBi, (R0, R0, 0)),
                _ => program.code.ins(LDRBi12, (R0, R0, 0)),
            }
            program.expect(2);
        }
        // Functions of this module in either mode, which go on to the host's.
        for (name, features) in [("thumb", "+thumb-mode"), ("a32", "-thumb-mode")] {
            let (function, mut code) = (program.module.declare(name), Builder::new(program.module.target()));
            code.attributes_mut().features = features.into();
            code.prologue(Frame::new().omit_frame_pointer().save([R8]));
            code.add_immediate(R0, R0, 1);
            code.tail_call(program.module.declare("say"));
            program.module.define(function, code.finish().unwrap()).unwrap();
            program.module.attributes_mut(function).unwrap().linkage = Linkage::Internal;
        }
        for (name, added) in [("thumb", 1), ("a32", 1), ("say", 0)] {
            program.code.load_immediate(R0, 40);
            program.call(name);
            program.code.load_immediate(R0, 50);
            program.code.load_address(R1, program.module.declare(name));
            program.code.statepoint(Callee::register(R1));
            program.expected.extend([40 + added, 50 + added]);
        }
        let label = program.code.label();
        program.code.load_address(R0, label);
        program.code.statepoint(Callee::register(R0));
        program.code.ret();
        program.code.bind(label);
        program.code.load_immediate(R0, 60);
        program.expect(60);
        program.run(true);
    }
}

#[test]
fn literals_stay_in_reach_of_their_loads() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new());
        let check = |program: &mut Program, value: u32| {
            program.code.ins(VTOSIZD, (S2, D0));
            program.code.ins(VMOVRS, (R0, S2));
            program.expect(value.into());
        };
        // A pool falls due at each place in a run of conditional instructions.
        for count in (240..260).chain([2000]) {
            program.code.load_float(D0, count.into());
            program.code.ins(VCMPD, (D0, D0));
            program.code.ins(FMSTAT, ());
            fill(&mut program.code, count - 20);
            program.code.when(Cond::Ne, |code| (0..20).for_each(|_| code.load_float(D0, -1.0)));
            check(&mut program, count);
        }
        program.code.load_float(D0, 1.0);
        program.code.patchpoint(1, 8000);
        check(&mut program, 1);
        program.code.load_float(D0, 2.0);
        program.code.inline_assembly(".rept 3000\nnop\n.endr", &[]);
        check(&mut program, 2);
        // A jump table of 8 KiB, while literals of both reaches are pending.
        let [wrong, right] = [(); 2].map(|()| program.code.label());
        program.code.load_address(R1, program.module.declare("say"));
        program.code.load_float(D0, 3.0);
        program.code.load_immediate(R0, 1999);
        program.code.switch(R0, &[&[wrong; 1999][..], &[right]].concat(), wrong);
        program.code.bind(right);
        check(&mut program, 3);
        program.code.bind(wrong);
        program.run(true);
    }
}

#[test]
fn branches_reach_over_any_code() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new().save([R4]));
        // On both sides of the reach of each of Thumb's forms.
        for bytes in [0, 4, 120, 124, 128, 244, 248, 252, 256, 2040, 2044, 2048, 1 << 20] {
            let [start, back, end] = [(); 3].map(|()| program.code.label());
            let code = &mut program.code;
            let skip = |code: &mut Builder, branch: &dyn Fn(&mut Builder, _)| {
                let over = code.label();
                branch(code, over);
                if bytes > 0 {
                    code.add_immediate(R0, R0, 1);
                    gap(code, bytes - 4);
                }
                code.bind(over);
            };
            code.load_immediate(R0, 0);
            if triple == THUMB {
                skip(code, &|code, over| code.ins(tCBZ, (R0, over)));
                code.ins(tCBNZ, (R0, end));
                code.ins(tCMPi8, (R0, 0));
            } else {
                code.ins(CMPri, (R0, 0));
            }
            skip(code, &|code, over| code.jump_if(Cond::Eq, over));
            code.jump(start);
            code.bind(back);
            program.expect(0);
            program.code.jump(end);
            gap(&mut program.code, bytes);
            program.code.bind(start);
            program.code.jump_if(Cond::Ne, end);
            program.code.jump_if(Cond::Eq, back);
            program.code.bind(end);
        }
        // A switch to labels before and after it.
        let [top, first, second, other] = [(); 4].map(|()| program.code.label());
        program.code.load_immediate(R4, 0);
        program.code.jump(top);
        program.code.bind(second);
        program.code.add_immediate(R4, R4, -100);
        program.code.bind(top);
        program.code.switch(R4, &[first, second], other);
        program.code.bind(first);
        program.code.add_immediate(R4, R4, 1);
        program.code.jump(top);
        program.code.bind(other);
        program.code.add_immediate(R0, R4, 0);
        program.expect(-99);
        program.run(true);
    }
}

#[test]
fn conditional_code_runs_just_when_its_condition_holds() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new());
        let set_equal = |code: &mut Builder| match triple {
            THUMB => code.ins(tCMPr, (R0, R0)),
            _ => code.ins(CMPrr, (R0, R0)),
        };
        // Every pattern of "then" and "else", over more than one IT block.
        for pattern in 0..64 {
            program.code.load_immediate(R0, 0);
            set_equal(&mut program.code);
            for bit in (0..6).map(|bit| 1 << bit) {
                let condition = if pattern & bit != 0 { Cond::Eq } else { Cond::Ne };
                program.code.when(condition, |code| code.add_immediate(R0, R0, bit));
            }
            program.expect(pattern);
        }
        let say = program.module.declare("say");
        program.code.load_immediate(R0, 7);
        set_equal(&mut program.code);
        program.code.unless(Cond::Eq, |code| {
            code.call(say);
            code.load_address(R0, say);
            code.ret();
        });
        program.code.when(Cond::Ge, |code| code.call(say));
        program.expected.push(7);
        program.run(true);
    }
}

#[test]
fn shifts_and_indices_mean_what_they_say() {
    let mut program = program(A32, Frame::new().locals(16));
    let shifts = [(Shift::Lsl(4), -256), (Shift::Lsr(28), 15), (Shift::Asr(32), -1), (Shift::Ror(28), -241)];
    for (shift, expected) in shifts.into_iter().chain([(Shift::Lsr(32), 0), (Shift::NONE, -16)]) {
        program.code.load_immediate(R1, -16);
        program.code.load_immediate(R0, 0);
        program.code.ins(ADDrsi, (R0, R0, R1, shift));
        program.expect(expected);
    }
    let code = &mut program.code;
    code.load_immediate(R1, 0x1_0002);
    code.load_immediate(R2, 2);
    code.ins(STMIA, (SP, [R1, R2]));
    code.add_immediate(R3, SP, 8);
    code.ins(LDRrs, (R1, R3, R2, Index::Subtract(Shift::Lsl(1))));
    code.ins(LDRH, (R0, R3, None, -6));
    code.ins(ADDrsi, (R0, R0, R1, Shift::Lsl(4)));
    program.expect(0x21);
    program.run(true);
}

#[test]
fn thread_locals_are_found_in_every_model() {
    use TlsModel::*;
    for models in [&[GeneralDynamic, LocalDynamic, InitialExec][..], &[LocalExec]] {
        for triple in [THUMB, A32] {
            let mut program = program(triple, Frame::new());
            for (variable, value) in program.thread_locals(models, |value| Data::from(&value.to_le_bytes())) {
                program.code.load_thread_local_address(variable);
                program.code.load(R0, R0);
                program.expect(value);
            }
            program.run(models != [LocalExec]);
        }
    }
}

#[test]
fn an_exception_is_caught_and_another_passes_through_a_cleanup() {
    let plain = Frame::new().omit_frame_pointer();
    let frames = [plain.clone(), plain.locals(70_004).save([R11]), Frame::new().dynamic().locals(1 << 20).save([R9])];
    for (triple, frame) in [THUMB, A32].into_iter().flat_map(|triple| frames.clone().map(|frame| (triple, frame))) {
        let is_dynamic = frame == frame.clone().dynamic();
        let mut program = program(triple, Frame::new().save([R4, R5]).save([D8]));
        // The exception comes through a frame that has saved and changed the registers of this one.
        let (inner, mut code) = (program.module.declare("inner"), Builder::new(program.module.target()));
        code.prologue(frame.save([R5]).save([D8, D9, D12]));
        code.load_immediate(R5, 13);
        code.load_float(D8, 0.0);
        if is_dynamic {
            code.allocate(R0, R5);
        }
        code.call(program.module.declare("thrower"));
        code.ret();
        program.module.define(inner, code.finish().unwrap()).unwrap();

        program.code.personality(program.module.declare("__gxx_personality_v0"));
        program.code.load_immediate(R5, 55);
        program.code.load_float(D8, 8.0);
        for (clause, selector) in [(Clause::Catch(program.module.declare("_ZTIi")), 1), (Clause::Cleanup, 0)] {
            let pad = program.code.label();
            program.code.begin_try(pad, [clause]);
            program.call("inner");
            program.code.end_try();
            program.code.ret();
            program.code.bind(pad);
            program.code.add_immediate(R4, R0, 0);
            for (source, value) in [(R1, selector), (R5, 55)] {
                program.code.add_immediate(R0, source, 0);
                program.expect(value);
            }
            program.code.ins(VTOSIZD, (S0, D8));
            program.code.ins(VMOVRS, (R0, S0));
            program.expect(8);
            program.code.add_immediate(R0, R4, 0);
            let handlers: &[_] =
                if selector == 0 { &["__cxa_end_cleanup"] } else { &["__cxa_begin_catch", "__cxa_end_catch"] };
            handlers.iter().for_each(|handler| program.call(handler));
        }
        program.expected.push(7);
        program.run(true);
    }
}

#[test]
fn every_frame_gives_its_caller_everything_back() {
    for triple in [THUMB, A32] {
        let mut program = program(triple, Frame::new().save([R4, R8]));
        let saves: [&[_]; 4] = [&[], &[R4], &[R8], &[R4, R8, R10]];
        let kinds = [Frame::new(), Frame::new().leaf(), Frame::new().omit_frame_pointer(), Frame::new().dynamic()];
        let frames = saves.into_iter().flat_map(|saved| kinds.clone().map(|frame| (saved, frame)));
        for (number, ((saved, frame), locals)) in frames.zip([0, 8, 600, 4100, 70_004].into_iter().cycle()).enumerate()
        {
            let (name, mut code) = (format!("f{number}"), Builder::new(program.module.target()));
            code.prologue(frame.clone().save(saved.iter().copied()).locals(locals));
            saved.iter().for_each(|&register| code.load_immediate(register, 0));
            if frame == Frame::new().dynamic() {
                code.load_immediate(R1, 13);
                code.allocate(R1, R1);
            }
            code.load(R0, code.incoming_argument(0));
            code.ret();
            let function = program.module.declare(&name);
            program.module.define(function, code.finish().unwrap()).unwrap();
            [(R4, 4), (R8, 8)].into_iter().for_each(|(register, value)| program.code.load_immediate(register, value));
            program.call(&name);
            // The word at the caller's stack pointer is where it has saved `r4`.
            program.code.load(R1, SP);
            match triple {
                THUMB => program.code.ins(t2SUBrr, (R0, R0, R1)),
                _ => program.code.ins(SUBrr, (R0, R0, R1)),
            }
            program.expect(0);
            for (register, value) in [(R4, 4), (R8, 8)] {
                program.code.add_immediate(R0, register, 0);
                program.expect(value);
            }
        }
        program.run(true);
    }
}
