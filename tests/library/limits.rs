//! The limits of docs/limits.md, tried on the command under a cap on memory and on processor time.
#![cfg(target_os = "linux")]

use std::fs;
use std::path::Path;
use std::process::Command;

use test_support::{read, scratch};

const CAPS: &str = "ulimit -v 400000 -t 30";
const ELF: &str = "aarch64-linux-gnu";
const COFF: &str = "aarch64-pc-windows-msvc";
const MACH_O: &str = "arm64-apple-macosx";

/// The object that the command makes of the file `in`, or what it says.
#[track_caller]
fn run_in(folder: &Path, command: &str, triple: &str) -> Result<Vec<u8>, String> {
    let script = format!("{CAPS} && exec \"$0\" {command} in --triple={triple} -o out");
    let output = Command::new("bash").current_dir(folder).args(["-c", &script, env!("CARGO_BIN_EXE_mclower")]).output();
    let (status, message) = output.map(|output| (output.status, String::from_utf8(output.stderr).unwrap())).unwrap();
    assert!(matches!(status.code(), Some(0 | 1)), "{status}: {message}");
    if status.success() { Ok(read(folder.join("out"))) } else { Err(message) }
}

#[track_caller]
fn run(command: &str, triple: &str, text: &str) -> Result<Vec<u8>, String> {
    let folder = scratch();
    fs::write(folder.path().join("in"), text).unwrap();
    run_in(folder.path(), command, triple)
}

#[track_caller]
fn assert_limit(outcome: Result<Vec<u8>, String>, what: &str) {
    let message = outcome.map(|object| object.len()).expect_err(what);
    assert!(message.contains(what), "{what}: {message}");
}

fn llvm(line: &str) -> String {
    format!("--- |\n  {line}\n...\n")
}

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    open.repeat(depth) + inner + &close.repeat(depth)
}

#[test]
fn nesting_is_taken_up_to_its_limit_and_no_further() {
    type Text = fn(usize) -> String;
    let kinds: [(&str, usize, Text); 5] = [
        ("as", 100, |depth| nested(".rept 1\n", "nop\n", ".endr\n", depth)),
        ("as", 255, |depth| format!(".word {}", nested("(", "1", ")", depth))),
        ("as", 255, |depth| format!(".word {}", nested("-", "1", "", depth))),
        ("emit", 199, |depth| llvm(&format!("@v = global {} undef", nested("[1 x ", "i8", "]", depth)))),
        ("emit", 198, |depth| llvm(&format!("@v = global i8 {}", nested("add (i8 1, i8 ", "1", ")", depth)))),
    ];
    for (command, most, text) in kinds {
        run(command, ELF, &text(most)).unwrap();
        assert_limit(run(command, ELF, &text(most + 3)), "the nesting of");
        assert_limit(run(command, ELF, &text(2000)), "the nesting of");
    }
    run("as", ELF, &nested(".if 1\n", "nop\n", ".endif\n", 20_000)).unwrap();
}

#[test]
fn runaway_assembly_meets_a_limit() {
    let doubled: String = (0..60).map(|level| format!("a{} = a{level} | a{level}\n", level + 1)).collect();
    for (text, what) in [
        (".macro m\nm\nm\n.endm\nm", "the nesting of macros"),
        (".include \"in\"", "the nesting of macros"),
        (".macro m a\nm \\a\\a\\a\\a\\a\\a\\a\\a\n.endm\nm .ascii", "expand to"),
        (".rept 1 << 60\n.endr", "expand to"),
        (".rept 3\n.rept 100000000\nnop\n.endr\n.endr", "expand to"),
        (".fill 1 << 40, 4, 1", "expand to"),
        (".incbin \"/dev/zero\"", "expand to"),
        (&format!("{doubled}.xword a60\na0 = 1"), "the number of terms"),
    ] {
        assert_limit(run("as", ELF, text), what);
    }
}

#[test]
fn sections_have_a_size_limit() {
    for triple in [ELF, COFF, MACH_O] {
        for text in [".space 1 << 40", ".org 1 << 40", "a: .space (b - a) << 40\nb = a + 1"] {
            assert_limit(run("as", triple, text), "fill and padding");
        }
        assert_limit(
            run("emit", triple, &llvm("@v = constant [1099511627776 x i8] zeroinitializer")),
            "fill and padding",
        );
        assert_limit(run("as", triple, "nop\n.p2align 30"), "make room for fill");
        assert_limit(run("emit", triple, &llvm("@v = global [1152921504606846977 x i8] undef")), "the size of a type");
    }
    assert_limit(run("as", ELF, ".bss\n.space 1 << 57"), "zero-fill section");
    assert_limit(run("as", COFF, ".bss\n.space 1 << 32"), "within 32 bits");
    #[cfg(feature = "arm")]
    assert_limit(run("as", "armv7a-linux-gnueabihf", ".bss\n.space 1 << 32"), "32-bit object");
    let sections: String = (0..256).map(|number| format!(".section __DATA,s{number}\n.byte 1\n")).collect();
    assert_limit(run("as", MACH_O, &sections), "the number of sections");
}

#[test]
fn a_huge_global_of_zeros_costs_no_memory() {
    for (triple, size) in [(ELF, 1_u64 << 40), (MACH_O, 1 << 40), (COFF, 3 << 30)] {
        for kind in ["global", "internal global", "common global", "thread_local global"] {
            // COFF has no zero-fill section for thread-local variables.
            if (triple, kind) != (COFF, "thread_local global") {
                let text = llvm(&format!("@v = {kind} [{size} x i8] zeroinitializer"));
                assert!(run("emit", triple, &text).unwrap().len() < 2000);
                assert!(run("emit --filetype=asm", triple, &text).unwrap().len() < 2000);
            }
        }
        assert!(run("as", triple, &format!(".bss\n.space {size}")).unwrap().len() < 2000);
    }
}

#[test]
fn an_input_of_4_gib_is_refused_unread() {
    let folder = scratch();
    fs::File::create(folder.path().join("in")).unwrap().set_len(1 << 32).unwrap();
    for command in ["emit", "as"] {
        assert_limit(run_in(folder.path(), command, ELF), "4 GiB");
    }
}
