//! What SystemZ's builder writes computes the right values under qemu.

use std::fs;

use mclower::builder::Clause;
use mclower::ir::{Address, Data, TlsModel, Variable};
use mclower::systemz::{Builder, Frame, op::*, reg::*};
use mclower::{Align, Emitter, MachineModule, RelocationModel, Target};
use test_support::{Suite, assert_same_object, output_of, read, scratch, tool};

/// It calls `run`, which calls back.
const HOST: &str = r#"
extern "C" int printf(const char *, ...);
extern "C" void run();
extern "C" void say(long number) { printf("%ld\n", number); }
extern "C" void thrower() { throw 7; }
__thread long theirs = 99;
int main() {
    try { run(); } catch (int number) { say(number); }
}
"#;

/// The function `run`, and the numbers that it should say.
struct Program {
    module: MachineModule,
    code: Builder,
    expected: Vec<i64>,
}

impl Program {
    fn new(frame: Frame) -> Self {
        let module = MachineModule::new(Target::new("s390x-linux-gnu").unwrap());
        let mut code = Builder::new(module.target());
        code.prologue(frame);
        Self { module, code, expected: Vec::new() }
    }

    fn call(&mut self, name: &str) {
        self.code.call(self.module.declare(name));
    }

    /// Expects this number in `r2`.
    fn expect(&mut self, number: i64) {
        self.call("say");
        self.expected.push(number);
    }

    /// Runs it as a part of a program of each kind, and from a shared library if it may go into one.
    fn run(mut self, may_be_shared: bool) {
        self.code.ret();
        let run = self.module.declare("run");
        self.module.define(run, self.code.finish().unwrap()).unwrap();
        self.module.attributes_mut(run).unwrap().align = Align::new(8).unwrap();
        let (platform, folder) = (Suite::load().platform("s390x"), scratch());
        let link =
            |words: &str| output_of(platform.linker().arg("-Wl,-z,text").args(words.split(' ')).current_dir(&folder));
        let llvm = |words: &str| output_of(tool(words).current_dir(&folder));
        fs::write(folder.path().join("host.cpp"), HOST).unwrap();
        llvm("clang++-22 --target=s390x-linux-gnu -fno-addrsig -O1 -fPIC -c host.cpp");
        let kinds = [
            (RelocationModel::Static, "-no-pie ours.o"),
            (RelocationModel::Pic, "-pie ours.o"),
            (RelocationModel::Pic, "./ours.so"),
        ];
        for (model, inputs) in kinds.into_iter().filter(|(_, inputs)| may_be_shared || !inputs.ends_with(".so")) {
            let emitter = Emitter::new().relocation_model(model);
            let object = emitter.object(&self.module).unwrap();
            fs::write(folder.path().join("ours.o"), &object).unwrap();
            if inputs.ends_with(".so") {
                link("-shared ours.o -o ours.so");
            } else {
                fs::write(folder.path().join("ours.s"), emitter.assembly(&self.module).unwrap()).unwrap();
                llvm("llvm-mc-22 --triple=s390x-linux-gnu --mcpu=z13 --filetype=obj ours.s -o llvm.o");
                assert_same_object(&read(folder.path().join("llvm.o")), &object);
            }
            link(&format!("host.o {inputs} -l:libstdc++.so.6 -shared-libgcc"));
            let printed = output_of(platform.runner(&folder.path().join("a.out")).current_dir(&folder));
            assert_eq!(
                Vec::from_iter(printed.lines().map(|line| line.parse::<i64>().unwrap())),
                self.expected,
                "{inputs}"
            );
        }
    }
}

/// Each power of two up to this one, its neighbours, and their negatives.
fn edges(bits: u32) -> impl Iterator<Item = i64> {
    let near = (0..=bits).flat_map(|bit| [-1, 0, 1].map(|step| (1i64 << bit).wrapping_add(step)));
    near.flat_map(|value| [value, value.wrapping_neg()])
}

#[test]
fn every_number_is_loaded_and_added() {
    let mut program = Program::new(Frame::new());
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
    let mut program = Program::new(Frame::new().locals(16));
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
    let mut program = Program::new(Frame::new());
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
    let mut program = Program::new(Frame::new().save([R6D, R7D]));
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
        let mut program = Program::new(Frame::new());
        for (value, &model) in (10i64..).zip(models) {
            let ours = program.module.declare(&format!("ours{value}"));
            program.module.define(ours, Variable::mutable(Data::from(&value.to_be_bytes()))).unwrap();
            let theirs = matches!(model, GeneralDynamic | InitialExec).then(|| (program.module.declare("theirs"), 99));
            for (variable, value) in [(ours, value)].into_iter().chain(theirs) {
                program.module.attributes_mut(variable).unwrap().tls.get_or_insert(model);
                program.code.load_thread_local_address(variable);
                program.code.load(R2D, R2D);
                program.expect(value);
            }
        }
        program.run(models != [LocalExec]);
    }
}

#[test]
fn an_exception_is_caught_and_another_passes_through_a_cleanup() {
    for frame in [Frame::new().omit_frame_pointer(), Frame::new().dynamic().locals(1 << 20)] {
        let mut program = Program::new(frame.save([R6D, R7D, R8D]).save([F8D]));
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
