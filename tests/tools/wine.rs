//! Runs x86-64 code for Windows under wine, whose `RtlVirtualUnwind` walks through our frames.

use std::fs;
use std::path::Path;

use mclower::ir::{Data, Global, Pointer, Variable};
use mclower::x86_64::{Builder, Frame, GR64, VR128, reg::*};
use mclower::{Emitter, MachineModule, Target};
use test_support::{Suite, in_repository, output_of, read_text, scratch, tool};

use crate::program::assert_llvm_agrees;

pub(crate) const TRIPLE: &str = "x86_64-w64-windows-gnu";

/// What a module prints when it is linked with a host in `language`.
pub(crate) fn run(module: &MachineModule, language: &str, host: &str) -> String {
    assert_llvm_agrees(&Emitter::new(), module, "x86-64");
    let (platform, folder) = (Suite::load().platform("x86_64-windows"), scratch());
    fs::write(folder.path().join("ours.o"), Emitter::new().object(module).unwrap()).unwrap();
    fs::write(folder.path().join("host"), host).unwrap();
    output_of(tool(&format!("clang-22 --target={TRIPLE} -O1 -x {language} -c host -o host.o")).current_dir(&folder));
    let library = output_of(platform.linker().arg("-print-file-name=libstdc++-6.dll"));
    let library = Path::new(library.trim_end());
    output_of(platform.linker().args(["host.o", "ours.o", "-shared-libgcc"]).arg(library).current_dir(&folder));

    // Wine's server outlives the program, and would keep a pipe open.
    let (mut wine, output) = (platform.runner(&folder.path().join("a.exe")), folder.path().join("output"));
    let file = fs::File::create(&output).unwrap();
    let status =
        wine.env("WINEPATH", library.parent().unwrap()).stderr(file.try_clone().unwrap()).stdout(file).status();
    let printed = read_text(output);
    assert!(status.unwrap().success(), "{printed}");
    printed
}

const GENERAL: [GR64; 7] = [RBX, RSI, RDI, R12, R13, R14, R15];

/// A function that spoils what it has saved.
struct Shape {
    frame: Frame,
    general: Vec<GR64>,
    vectors: u8,
    allocates: Option<i64>,
    callee: Option<Global>,
}

impl Shape {
    fn define(self, module: &mut MachineModule, name: &str) -> Global {
        let vectors = Vec::from_iter((16 - self.vectors..16).map(|number| VR128::new(number).unwrap()));
        let (global, mut code) = (module.declare(name), Builder::new(module.target()));
        code.prologue(self.frame.save(self.general.clone()).save(vectors.clone()));
        self.general.into_iter().for_each(|register| code.load_immediate(register, -1));
        vectors.into_iter().for_each(|register| code.load_float(register, -1.0));
        if let Some(size) = self.allocates {
            code.load_immediate(RCX, size);
            code.allocate(RDX, RCX);
            code.store(RCX, RDX);
        }
        self.callee.into_iter().for_each(|callee| code.call(callee));
        code.ret();
        module.define(global, code.finish().unwrap()).unwrap();
        global
    }
}

/// `tests/hosts/windows/unwind.c` steps through each function, and unwinds to its caller before every instruction.
#[test]
fn rtl_virtual_unwind_walks_through_our_frames() {
    let mut module = MachineModule::new(Target::new(TRIPLE).unwrap());
    let frame = Frame::new().leaf();
    let first = Shape { frame, general: vec![RBP, RBX], vectors: 1, allocates: None, callee: None };
    let (inner, mut table, mut count) = (first.define(&mut module, "first_function"), Data::new(), 0);
    for (general, vectors) in [(0, 0), (1, 0), (2, 3), (7, 10)] {
        for locals in [0, 100, 4040, 5000, 600_000] {
            let (frame, general) = (Frame::new().locals(locals), GENERAL[..general].to_vec());
            let with_rbp = [&general[..], &[RBP]].concat();
            for (frame, general, allocates, callee) in [
                (frame.clone(), general.clone(), None, Some(inner)),
                (frame.clone().omit_frame_pointer(), with_rbp, None, Some(inner)),
                (frame.clone().dynamic(), general.clone(), Some(9000), Some(inner)),
                (frame.leaf(), general, None, None),
            ] {
                let shape = Shape { frame, general, vectors, allocates, callee };
                table.push_pointer(Pointer::new(shape.define(&mut module, &format!("function{count}")), 8));
                count += 1;
            }
        }
    }
    let instructions = Emitter::new().listing(&module).unwrap().instructions().len();
    let last = Shape { frame: Frame::new().leaf(), general: Vec::new(), vectors: 0, allocates: None, callee: None };
    last.define(&mut module, "last_function");
    table.push_zeros(8);
    let functions = module.declare("functions");
    module.define(functions, Variable::constant(table)).unwrap();

    let printed = run(&module, "c", &read_text(in_repository("tests/hosts/windows/unwind.c")));
    assert_eq!(printed.trim_end(), format!("{count} functions, {instructions} places, 0 wrong"));
}
