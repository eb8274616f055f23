//! What needs no linker. `tests/tools/examples.rs` runs the programs.
#![cfg(any(feature = "aarch64", feature = "arm", feature = "systemz", feature = "x86_64"))]

use mclower::{Emitter, MachineModule, StackMapFormat};

use crate::{Result, parser, targets};

const TRIPLES: &[&str] = &[
    #[cfg(feature = "aarch64")]
    "aarch64-linux-gnu",
    #[cfg(feature = "aarch64")]
    "aarch64-pc-windows-msvc",
    #[cfg(feature = "aarch64")]
    "arm64-apple-macosx",
    #[cfg(feature = "arm")]
    "thumbv7-linux-gnueabihf",
    #[cfg(feature = "systemz")]
    "s390x-linux-gnu",
    #[cfg(feature = "x86_64")]
    "x86_64-linux-gnu",
    #[cfg(feature = "x86_64")]
    "x86_64-apple-macosx",
];

fn compile(triple: &str, source: String) -> Result<MachineModule> {
    targets::compile(triple, &parser::parse(source.leak())?, None)
}

#[test]
fn every_program_compiles() {
    let programs = test_support::tiny_programs();
    for (triple, path) in TRIPLES.iter().flat_map(|triple| programs.iter().map(move |path| (triple, path))) {
        let module = compile(triple, test_support::read_text(path)).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        for (format, section) in [(StackMapFormat::Llvm, "llvm_stackmaps"), (StackMapFormat::Compact, "mclower_")] {
            let text = Emitter::new().stack_maps(format).assembly(&module).unwrap();
            assert!(text.contains("tiny_main:") && text.contains(section), "{path:?} for {triple}");
        }
    }
}

#[test]
fn errors_name_the_cause_and_the_line() {
    let deep = format!("fn main() {{ print({}1); }}", "1 + ".repeat(200));
    for (source, message) in [
        ("", "the program has no `main`"),
        ("fn main() {\n print(\"a);\n}", "line 2: a string does not end"),
        ("fn main() {\n let a = 1;", "line 2: expected a name, but the program ends"),
        ("fn main() { print(1 + 2.0); }", "line 1: expected int, not float"),
        ("fn main() { print(a); }", "line 1: no variable is named `a`"),
        ("fn main() { print(main()); }", "line 1: the function gives nothing"),
        ("fn main() {}\nfn main() {}", "line 2: `main` is taken"),
        ("fn main() { switch 1 { case 1, 1: {} } }", "line 1: case 1 is taken"),
        ("class A(b: B); fn main() {}", "line 1: no class is named `B`"),
        ("class A(); fn main() { print(new A().b); }", "line 1: A has no field `b`"),
        ("fn main() { let a = 1; assume a == 1; a = 2; }", "line 1: `a` is assumed not to change"),
        (&deep, "line 1: this is more than 100 levels deep"),
    ] {
        assert_eq!(compile(TRIPLES[0], source.into()).unwrap_err().to_string(), message);
    }
}
