//! What SystemZ's builder writes computes the right values under qemu.

use mclower::Align;
use mclower::builder::Clause;
use mclower::ir::{Address, Data, Global, TlsModel, Variable};
use mclower::systemz::{Builder, Frame, SystemZ, op::*, reg::*};

use crate::program::{Hosted, Program, edges};

impl Hosted for SystemZ {
    const PLATFORM: &str = "s390x";
    const CPU: &str = "z13";
    const CALL: fn(&mut Builder, Global) = Builder::call;
    const RET: fn(&mut Builder) = Builder::ret;
}

fn program(frame: Frame) -> Program<SystemZ> {
    let mut program = Program::<SystemZ>::empty("s390x-linux-gnu");
    program.code.prologue(frame);
    program
}

#[test]
fn every_number_is_loaded_and_added() {
    let mut program = program(Frame::new());
    for value in edges(63) {
        program.code.load_immediate(R2D, value);
        program.expect(value);
        program.code.load_float(F0D, value as f64);
        program.code.ins(LGDR, (R2D, F0D));
        program.expect((value as f64).to_bits().cast_signed());
        for source in [R1D, R2D].into_iter().chain(i32::try_from(value).is_ok().then_some(R0D)) {
            program.code.load_immediate(source, 5);
            program.code.add_immediate(R2D, source, value);
            program.expect(value.wrapping_add(5));
        }
    }
    program.run(true);
}

#[test]
fn every_offset_reaches_its_place() {
    let mut program = program(Frame::new().locals(16));
    for offset in edges(34) {
        let (code, far) = (&mut program.code, (R3D, offset));
        let (base, local) = code.local(0);
        code.add_immediate(R3D, base, local - offset);
        code.load_immediate(R2D, offset);
        code.store(R2D, far);
        // Through every other kind of register and back, so that a wrong place loses the number.
        code.load(V1, far);
        code.store(V1, far);
        code.load(F1D, far);
        code.store(F1D, (R3D, offset + 8));
        code.load(F3S, (R3D, offset + 8));
        code.load(R4L, (R3D, offset + 12));
        code.store(R3D, far);
        code.store(F3S, far);
        code.store(R4L, (R3D, offset + 4));
        code.load(R2D, code.local(0));
        program.expect(offset);
    }
    program.run(true);
}

#[test]
fn addresses_may_be_odd() {
    let mut program = program(Frame::new());
    for (name, align) in [("a", 2), ("b", 1), ("c", 1), ("d", 8)] {
        let global = program.module.declare(name);
        program.module.define(global, Variable::constant(Data::from(&[1, 2, 3]))).unwrap();
        program.module.attributes_mut(global).unwrap().align = Align::new(align).unwrap();
        let others = [program.module.string("\u{1}\u{2}").into(), program.code.constant(&[1, 2, 3]).into()];
        for address in others.into_iter().chain([Address::from(global)]) {
            program.code.load_address(R2D, address.with_offset(1));
            program.code.ins(LLGC, (R2D, R2D, 0, None));
            program.expect(2);
        }
    }
    program.run(true);
}

#[test]
fn branches_reach_over_any_code() {
    let mut program = program(Frame::new().save([R6D, R7D]));
    let [top, end] = [(); 2].map(|()| program.code.label());
    let cases = [(); 4].map(|()| program.code.label());
    let fill = |code: &mut Builder| (0..20_000).for_each(|_| code.ins(LGR, (R1D, R1D)));
    program.code.load_immediate(R6D, 4);
    program.code.bind(top);
    program.code.add_immediate(R0D, R6D, -2);
    program.code.switch(R0D, &cases[..3], cases[3]);
    fill(&mut program.code);
    for (case, label) in [2, 1, 0, 3].map(|case| (case, cases[case as usize])) {
        program.code.bind(label);
        program.code.load_immediate(R2D, case);
        program.expect(case);
        match case {
            2 => program.code.ins(CGIJAsmE, (R6D, 4, end)),
            1 => program.code.ins(CGRJAsmE, (R6D, R6D, end)),
            0 => program.code.ins(CLIJAsmH, (R6L, 2, top)),
            _ => continue,
        }
        program.code.jump(if case == 0 { end } else { top });
    }
    fill(&mut program.code);
    program.code.bind(end);
    program.code.ins(BRCTG, (R6D, top));
    program.run(true);
}

#[test]
fn thread_locals_are_found_in_every_model() {
    use TlsModel::*;
    for models in [&[GeneralDynamic, LocalDynamic, InitialExec][..], &[LocalExec]] {
        let mut program = program(Frame::new());
        for (variable, value) in program.thread_locals(models, |value| Data::from(&value.to_be_bytes())) {
            program.code.load_thread_local_address(variable);
            program.code.load(R2D, R2D);
            program.expect(value);
        }
        program.run(models != [LocalExec]);
    }
}

#[test]
fn an_exception_is_caught_and_another_passes_through_a_cleanup() {
    for frame in [Frame::new().omit_frame_pointer(), Frame::new().dynamic().locals(1 << 20)] {
        let mut program = program(frame.save([R6D, R7D, R8D]).save([F8D]));
        program.code.personality(program.module.declare("__gxx_personality_v0"));
        program.code.load_immediate(R8D, 88);
        for (clause, selector) in [(Clause::Catch(program.module.declare("_ZTIi")), 1), (Clause::Cleanup, 0)] {
            let pad = program.code.label();
            program.code.begin_try(pad, [clause]);
            program.call("thrower");
            program.code.end_try();
            program.code.ret();
            program.code.bind(pad);
            program.code.ins(AGR, (R7D, R8D));
            program.code.ins(LGR, (R2D, R7D));
            program.expect(88 + selector);
            program.code.ins(LGR, (R2D, R6D));
            let handlers: &[_] =
                if selector == 0 { &["_Unwind_Resume"] } else { &["__cxa_begin_catch", "__cxa_end_catch"] };
            handlers.iter().for_each(|handler| program.call(handler));
        }
        program.expected.push(7);
        program.run(true);
    }
}
