//! The JIT under qemu, with C++, and in gdb. `tests/jit` has what needs only Rust.

use std::process::Command;

use test_support::{in_repository, output_of, read_text, scratch, tool};

use crate::examples::EXAMPLES;

fn emulate(words: &str) -> Command {
    let mut command = Command::new(in_repository("tests/jit/emulate"));
    command.args(words.split(' '));
    command
}

#[test]
fn the_loaders_tests_pass_on_aarch64() {
    let report = output_of(&mut emulate("test"));
    assert!(report.contains("test tiny::the_programs_print_what_they_should ... ok"), "{report}");
}

#[test]
fn exceptions_of_cpp_pass_in_and_out_of_loaded_code() {
    let expected = "make global\nmake frame\ndrop frame\nlibrary caught 7\nprogram caught 2\ndrop global\n";
    let models =
        [("x86_64", ["-O2 -fPIC", "-O0 -fPIC -mcmodel=large"]), ("aarch64", ["-O2 -fPIC", "-O0 -fPIC -mcmodel=tiny"])];
    for (architecture, models) in models {
        let folder = scratch();
        let clang = |options: &str| {
            let mut clang = tool(&format!("clang++-22 --target={architecture}-linux-gnu {options}"));
            output_of(clang.arg(in_repository("tests/golden/sources/jit.cpp")).current_dir(&folder))
        };
        clang("-DLIBRARY -fPIC -c -o library.o");
        let linker = format!("{architecture}-linux-gnu-gcc -shared library.o -l:libstdc++.so.6 -o library.so");
        output_of(tool(&linker).current_dir(&folder));
        let [library, program] = ["library.so", "program.s"].map(|name| folder.path().join(name));
        for model in models {
            clang(&format!("{model} -ffunction-sections -S -o program.s"));
            let mut command = emulate("run --");
            if architecture == std::env::consts::ARCH {
                command = Command::new(EXAMPLES.with_file_name("jit-run"));
                command.env("LD_PRELOAD", &library);
            }
            command.env("QEMU_SET_ENV", format!("LD_PRELOAD={}", library.display()));
            assert_eq!(output_of(command.arg(&program)), expected, "{architecture} {model}");
        }
    }
}

#[test]
fn tiny_runs_a_program_when_it_is_given_no_output() {
    let source = in_repository("examples/tiny/programs/trees.tiny");
    assert_eq!(output_of(Command::new(EXAMPLES.join("tiny")).arg(&source)), read_text(source.with_extension("out")));
}

#[test]
fn gdb_shows_the_names_and_lines_of_loaded_frames() {
    let folder = scratch();
    let source = "fn inner(n: int) {\n  print(n);\n}\nfn outer() {\n  inner(1);\n}\nfn main() {\n  outer();\n}\n";
    std::fs::write(folder.path().join("calls.tiny"), source).unwrap();
    let mut gdb = tool("gdb --batch --nx");
    gdb.args(["-iex", "set debuginfod enabled off", "-ex", "break tiny_print_int", "-ex", "run", "-ex", "backtrace"]);
    let report =
        output_of(gdb.arg("--args").arg(EXAMPLES.join("tiny")).args(["calls.tiny", "--gdb"]).current_dir(&folder));

    let frames = Vec::from_iter(report.lines().filter(|line| line.starts_with('#')));
    for (frame, (name, line)) in frames[1..4].iter().zip([("tiny.inner", 2), ("tiny.outer", 5), ("tiny_main", 8)]) {
        assert!(
            frame.contains(&format!(" in {name} () at ")) && frame.ends_with(&format!("calls.tiny:{line}")),
            "{report}"
        );
    }
    assert!(frames[4].contains("tiny::run::run"), "{report}");
}
