//! C++ exceptions meet the builder's frames and tables, and clang's tables go through the assembler.

use std::fs;
use std::process::Command;

use mclower::aarch64::{Builder, Cond, Shift, op::*, reg::*};
use mclower::builder::{Clause, Frame};
use mclower::ir::{Block, Global};
use mclower::{Emitter, MachineModule, RelocationModel, Target};
use test_support::{Suite, TempDir, assert_same_object, in_repository, output_of, read, read_text, scratch, tool};

/// The triples of each format, with a command that links `ours.o` though symbols are missing.
const FORMATS: [(&str, &str); 3] = [
    ("aarch64-windows-gnu", "lld-link-22 -lldmingw -dll -noentry -force:unresolved ours.o -out:linked"),
    (
        "arm64-apple-macos13",
        "ld64.lld-22 -arch arm64 -platform_version macos 13 13 -dylib -undefined dynamic_lookup ours.o -o linked",
    ),
    ("aarch64-linux-gnu", "ld.lld-22 -shared ours.o -o linked"),
];

/// A function that keeps a caught exception in `x19`.
struct Function<'a> {
    code: Builder,
    module: &'a mut MachineModule,
}

impl Function<'_> {
    fn call(&mut self, name: &str) {
        self.code.call(self.module.declare(name));
    }

    fn try_thrower(&mut self, clauses: impl IntoIterator<Item = Clause>) -> Block {
        let pad = self.code.label();
        self.code.begin_try(pad, clauses);
        self.call("thrower");
        self.code.end_try();
        pad
    }

    /// Prints the selector, and leaves the exception in `x0`.
    fn say_selector(&mut self) {
        self.code.ins(ORRXrs, (X19, XZR, X0, Shift::NONE));
        self.code.ins(ORRWrs, (W0, WZR, W1, Shift::NONE));
        self.call("say");
        self.code.ins(ORRXrs, (X0, XZR, X19, Shift::NONE));
    }

    fn clean_up(&mut self, pad: Block) {
        self.code.bind(pad);
        self.say_selector();
        self.call("_Unwind_Resume");
    }

    fn catch(&mut self) {
        self.say_selector();
        self.call("__cxa_begin_catch");
        self.call("__cxa_end_catch");
        self.code.ret();
    }
}

fn define(module: &mut MachineModule, name: &str, write: impl FnOnce(&mut Function<'_>)) {
    let (global, mut code) = (module.declare(name), Builder::new(module.target()));
    code.personality(module.declare("__gxx_personality_v0"));
    code.prologue(Frame::new().save([X19]));
    let mut function = Function { code, module };
    write(&mut function);
    let code = function.code.finish().unwrap();
    module.define(global, code).unwrap();
}

fn module(triple: &str) -> MachineModule {
    let mut module = MachineModule::new(Target::new(triple).unwrap());
    let types: [Global; 2] = ["_ZTIi", "_ZTI4Base"].map(|name| module.declare(name));
    let [int, base] = types.map(Clause::Catch);
    define(&mut module, "cleans", |f| {
        let pad = f.try_thrower([Clause::Cleanup]);
        f.code.ret();
        f.clean_up(pad);
    });
    for (name, clauses) in [("catches", [int, base]), ("catches_all", [base, Clause::CatchAll])] {
        define(&mut module, name, |f| {
            let pad = f.try_thrower(clauses);
            f.code.ret();
            f.code.bind(pad);
            f.catch();
        });
    }
    define(&mut module, "nests", |f| {
        let (outer, cleanup) = (f.code.label(), f.code.label());
        f.code.begin_try(outer, [Clause::Cleanup, base]);
        let inner = f.try_thrower([int]);
        f.code.end_try();
        f.code.ret();
        for (pad, clause, otherwise) in [(inner, int, outer), (outer, base, cleanup)] {
            f.code.bind(pad);
            let selector = f.code.selector(clause);
            f.code.ins(SUBSWri, (WZR, W1, selector, 0));
            f.code.ins(Bcc, (Cond::Ne, otherwise));
            f.catch();
        }
        f.clean_up(cleanup);
    });
    define(&mut module, "passes", |f| {
        f.call("thrower");
        f.code.load_immediate(X0, 0);
        let pad = f.try_thrower([Clause::CatchAll]);
        f.code.ret();
        f.code.bind(pad);
        f.catch();
    });
    module
}

fn run(folder: &TempDir, command: &str) -> String {
    output_of(tool(command).current_dir(folder))
}

fn clang(folder: &TempDir, options: &str) {
    let source = in_repository("tests/golden/sources/exceptions.cpp");
    output_of(tool(&format!("clang++-22 -fno-addrsig {options}")).arg(source).current_dir(folder));
}

#[test]
fn exceptions_run_our_pads() {
    let expected = "\
cleans: guard returned; guard 0 int; guard 0 Base; guard 0 other;
catches: guard returned; guard 1 returned; guard 2 returned; guard other;
catches_all: guard returned; guard 2 returned; guard 1 returned; guard 2 returned;
nests: guard returned; guard 2 returned; guard 1 returned; guard 0 other;
passes: guard guard returned; guard int; guard Base; guard other;
";
    let (platform, folder) = (Suite::load().platform("aarch64"), scratch());
    clang(&folder, &format!("--target={} -O1 -fPIC -c -o theirs.o", platform.triple));
    for (model, flags) in [(RelocationModel::Pic, "-pie"), (RelocationModel::Static, "-no-pie")] {
        let emitter = Emitter::new().relocation_model(model).function_sections(model == RelocationModel::Pic);
        fs::write(folder.path().join("ours.o"), emitter.object(&module(&platform.triple)).unwrap()).unwrap();
        let arguments =
            ["ours.o", "theirs.o", flags, "-Wl,--gc-sections,-z,text", "-l:libstdc++.so.6", "-shared-libgcc"];
        output_of(platform.linker().args(arguments).current_dir(&folder));
        assert_eq!(output_of(&mut platform.runner(&folder.path().join("a.out"))), expected);
    }
}

#[test]
fn llvm_assembles_our_text_to_our_object_and_links_it() {
    for (triple, link) in FORMATS {
        let (module, folder) = (module(triple), scratch());
        let object = Emitter::new().object(&module).unwrap();
        fs::write(folder.path().join("ours.s"), Emitter::new().assembly(&module).unwrap()).unwrap();
        fs::write(folder.path().join("ours.o"), &object).unwrap();
        run(&folder, &format!("llvm-mc-22 --triple={triple} --filetype=obj ours.s -o llvm.o"));
        assert_same_object(&read(folder.path().join("llvm.o")), &object);
        run(&folder, link);
    }
}

#[test]
fn a_custom_personality_gets_the_table_that_llc_gives_it() {
    let source = read_text(in_repository("tests/golden/sources/personality.ll"));
    for triple in FORMATS.map(|(triple, _)| triple).into_iter().chain(["aarch64-pc-windows-msvc"]) {
        let (folder, llc) = (scratch(), format!("llc-22 --mtriple={triple} --relocation-model=pic in.ll"));
        let without_comdat = || source.replace("$shared = comdat any", "").replace(" comdat", "");
        fs::write(
            folder.path().join("in.ll"),
            if triple.contains("apple") { without_comdat() } else { source.clone() },
        )
        .unwrap();
        run(&folder, &format!("{llc} --filetype=obj -o llvm.o"));
        let mir = run(&folder, &format!("{llc} --stop-after=unpack-mi-bundles -o -"));
        let module = mclower::mir::Reader::new().read(&mir).unwrap().into_module();
        assert_same_object(&read(folder.path().join("llvm.o")), &Emitter::new().object(&module).unwrap());
    }
}

#[test]
fn clangs_tables_are_assembled_as_by_llvm() {
    for (triple, _) in FORMATS {
        for options in ["-O0", "-O2 -fPIC -ffunction-sections"] {
            let folder = scratch();
            clang(&folder, &format!("--target={triple} {options} -S -o in.s"));
            if triple.contains("windows") {
                // llvm-mc puts a comdat's table into a second section, away from the record that must lead to it.
                clang(&folder, &format!("--target={triple} {options} -c -o llvm.o"));
            } else {
                run(&folder, &format!("llvm-mc-22 --triple={triple} --filetype=obj in.s -o llvm.o"));
            }
            let mut mclower = Command::new(env!("CARGO_BIN_EXE_mclower"));
            output_of(mclower.args(["as", "in.s", "--triple", triple]).current_dir(&folder));
            assert_same_object(&read(folder.path().join("llvm.o")), &read(folder.path().join("in.o")));
        }
    }
}
