//! The example's objects for Windows and macOS link, and every function keeps its unwind entry.

use std::path::Path;
use std::process::Command;

use object::{File, Object, ObjectSymbol};
use test_support::{output_of, read, scratch, tiny_programs, tool};

use crate::examples::{EXAMPLES, MAP_FORMATS};

/// Links each program, and gives `check` the folder that holds `program.o` and the linker's output.
///
/// The runtime is for Linux, so functions that only return stand in for it.
fn link_every_program(triple: &str, linker: &str, check: impl Fn(&Path)) {
    for (source, format) in tiny_programs().iter().flat_map(|source| MAP_FORMATS.map(|format| (source, format))) {
        let folder = scratch();
        let mut compiler = Command::new(EXAMPLES.join("tiny"));
        output_of(compiler.arg(source).args(format).args(["--target", triple, "-o", "program.o"]).current_dir(&folder));

        let object = read(folder.path().join("program.o"));
        let file = File::parse(&*object).unwrap();
        let wanted = file.symbols().filter(|symbol| symbol.is_undefined()).map(|symbol| symbol.name().unwrap());
        let runtime = String::from_iter(wanted.map(|name| format!(".p2align 2\n.globl {name}\n{name}: ret\n")));
        std::fs::write(folder.path().join("runtime.s"), runtime).unwrap();
        output_of(tool("llvm-mc-22 -filetype=obj runtime.s -o runtime.o -triple").arg(triple).current_dir(&folder));

        output_of(tool(linker).args(["program.o", "runtime.o"]).current_dir(&folder));
        check(folder.path());
    }
}

/// The number of functions in the program, by the prologues in LLVM's disassembly.
fn prologues(folder: &Path) -> usize {
    let count = output_of(tool("llvm-objdump-22 -d program.o").current_dir(folder)).matches("mov\tx29, sp").count();
    assert_ne!(count, 0);
    count
}

#[test]
fn tiny_programs_link_for_windows() {
    let linker = "lld-link-22 /WX /nodefaultlib /subsystem:console /entry:tiny_main /out:program.exe";
    for triple in ["aarch64-pc-windows-msvc", "aarch64-w64-windows-gnu"] {
        link_every_program(triple, linker, |folder| {
            let table = output_of(tool("llvm-readobj-22 --unwind program.exe").current_dir(folder));
            assert_eq!(table.matches("RuntimeFunction {").count(), prologues(folder), "{table}");
        });
    }
}

#[test]
fn tiny_programs_link_for_macos() {
    let linker = "ld64.lld-22 -fatal_warnings -arch arm64 -platform_version macos 13.0 13.0 -e _tiny_main -o program";
    link_every_program("arm64-apple-macosx13.0", linker, |folder| {
        let unwind_info = |file| output_of(tool("llvm-objdump-22 --unwind-info").arg(file).current_dir(folder));
        let (entries, table) = (unwind_info("program.o"), unwind_info("program"));
        assert_eq!(entries.matches("compact encoding:     0x04000000").count(), prologues(folder), "{entries}");
        // The linker merges neighbours that have the same word.
        assert!(table.contains("=0x04000000"), "{table}");
    });
}
