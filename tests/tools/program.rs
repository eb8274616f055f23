//! A function from a builder, which runs natively or under qemu, and says numbers.

use std::fs;

use mclower::builder::{FunctionBuilder, InstructionSet};
use mclower::ir::{Data, Global, TlsModel, Variable};
use mclower::{Align, Emitter, MachineModule, RelocationModel, Target};
use test_support::{Suite, assert_same_object, output_of, read, scratch, tool};

/// It calls `run`, which calls back.
pub(crate) const HOST: &str = r#"
extern "C" int printf(const char *, ...);
extern "C" void run();
extern "C" void say(__INTPTR_TYPE__ number) { printf("%lld\n", (long long)number); }
extern "C" void thrower() { throw 7; }
__thread __INTPTR_TYPE__ theirs = 99;
int main() {
    try { run(); } catch (int number) { say(number); }
}
"#;

/// An instruction set whose code can be run.
pub(crate) trait Hosted: InstructionSet {
    /// Its name among the suite's targets.
    const PLATFORM: &str;
    /// The processor for `llvm-mc`.
    const CPU: &str;
    const CALL: fn(&mut FunctionBuilder<Self>, Global);
    const RET: fn(&mut FunctionBuilder<Self>);
}

/// The function `run`, and the numbers that it should say.
pub(crate) struct Program<Set: Hosted> {
    pub(crate) module: MachineModule,
    pub(crate) code: FunctionBuilder<Set>,
    pub(crate) expected: Vec<i64>,
}

impl<Set: Hosted> Program<Set> {
    pub(crate) fn empty(triple: &str) -> Self {
        let module = MachineModule::new(Target::new(triple).unwrap());
        Self { code: FunctionBuilder::new(module.target()), module, expected: Vec::new() }
    }

    pub(crate) fn call(&mut self, name: &str) {
        Set::CALL(&mut self.code, self.module.declare(name));
    }

    /// Expects this number in the register of the first argument.
    pub(crate) fn expect(&mut self, number: i64) {
        self.call("say");
        self.expected.push(number);
    }

    /// A variable of this module in each of `models`, and the host's in those that allow that. Each has its value.
    pub(crate) fn thread_locals(&mut self, models: &[TlsModel], data: fn(i64) -> Data) -> Vec<(Global, i64)> {
        let mut all = Vec::new();
        for (value, &model) in (10i64..).zip(models) {
            let ours = self.module.declare(&format!("ours{value}"));
            self.module.define(ours, Variable::mutable(data(value))).unwrap();
            let may_be_theirs = matches!(model, TlsModel::GeneralDynamic | TlsModel::InitialExec);
            let theirs = may_be_theirs.then(|| (self.module.declare("theirs"), 99));
            for (variable, value) in [(ours, value)].into_iter().chain(theirs) {
                self.module.attributes_mut(variable).unwrap().tls.get_or_insert(model);
                all.push((variable, value));
            }
        }
        all
    }

    /// Ends the function, and gives its module and the numbers.
    pub(crate) fn finish(mut self) -> (MachineModule, Vec<i64>) {
        Set::RET(&mut self.code);
        let run = self.module.declare("run");
        self.module.define(run, self.code.finish().unwrap()).unwrap();
        self.module.attributes_mut(run).unwrap().align = Align::new(8).unwrap();
        (self.module, self.expected)
    }

    /// Runs it as a part of a program of each kind, and from a shared library if it may go into one.
    pub(crate) fn run(self, may_be_shared: bool) {
        let (module, expected) = self.finish();
        let (platform, folder) = (Suite::load().platform(Set::PLATFORM), scratch());
        let link =
            |words: &str| output_of(platform.linker().arg("-Wl,-z,text").args(words.split(' ')).current_dir(&folder));
        let llvm = |words: &str| output_of(tool(words).current_dir(&folder));
        fs::write(folder.path().join("host.cpp"), HOST).unwrap();
        llvm(&format!("clang++-22 --target={} -fno-addrsig -O1 -fPIC -c host.cpp", platform.triple));
        let kinds = [
            (RelocationModel::Static, "-no-pie ours.o"),
            (RelocationModel::Pic, "-pie ours.o"),
            (RelocationModel::Pic, "./ours.so"),
        ];
        for (model, inputs) in kinds.into_iter().filter(|(_, inputs)| may_be_shared || !inputs.ends_with(".so")) {
            let emitter = Emitter::new().relocation_model(model);
            fs::write(folder.path().join("ours.o"), emitter.object(&module).unwrap()).unwrap();
            if inputs.ends_with(".so") {
                link("-shared ours.o -o ours.so");
            } else {
                assert_llvm_agrees(&emitter, &module, Set::CPU);
            }
            link(&format!("host.o {inputs} -l:libstdc++.so.6 -shared-libgcc"));
            let printed = output_of(platform.runner(&folder.path().join("a.out")).current_dir(&folder));
            assert_eq!(numbers(&printed), expected, "{inputs}");
        }
    }
}

pub(crate) fn numbers(printed: &str) -> Vec<i64> {
    printed.lines().map(|line| line.parse().unwrap()).collect()
}

/// `llvm-mc` makes our object of our assembly.
pub(crate) fn assert_llvm_agrees(emitter: &Emitter, module: &MachineModule, cpu: &str) {
    let (folder, triple) = (scratch(), module.target().triple());
    fs::write(folder.path().join("ours.s"), emitter.assembly(module).unwrap()).unwrap();
    let assembler = format!("llvm-mc-22 --triple={triple} --mcpu={cpu} --filetype=obj ours.s -o llvm.o");
    output_of(tool(&assembler).current_dir(&folder));
    assert_same_object(&read(folder.path().join("llvm.o")), &emitter.object(module).unwrap());
}

/// Each power of two up to this one, its neighbours, and their negatives.
pub(crate) fn edges(bits: u32) -> impl Iterator<Item = i64> {
    let near = (0..=bits).flat_map(|bit| [-1, 0, 1].map(|step| (1i64 << bit).wrapping_add(step)));
    near.flat_map(|value| [value, value.wrapping_neg()])
}
