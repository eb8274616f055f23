//! The assembler's errors and forms of input. `golden/sources/handwritten.s` holds its output to LLVM's.

use std::fs;
use std::process::Command;

use mclower::{Assembler, Target};
use proptest::prelude::*;
use test_support::{in_repository, read_text, scratch};

fn assembler() -> Assembler {
    Assembler::new(&Target::new("aarch64-linux-gnu").unwrap())
}

#[track_caller]
fn object(text: &str) -> Vec<u8> {
    assembler().object(text).unwrap()
}

fn handwritten() -> String {
    read_text(in_repository("tests/golden/sources/handwritten.s"))
}

#[test]
fn an_error_marks_its_cause() {
    for (text, marked, cause) in [
        ("addd x0, x0, x1", "addd", "did you mean `add`?"),
        ("a: add x0, x1, #5000", "5000", "0 to 4095"),
        ("add x0, /* here */ w1, x2", "w1", "64-bit general register"),
        ("add x0, x1, x99", "x99", "register"),
        ("ldadd x0, x1, [x2]", "ldadd x0, x1, [x2]", "`lse`"),
        (".arch armv8-a+nosimd\ncnt v0.8b, v0.8b", "cnt v0.8b, v0.8b", "`neon`"),
        ("add z0.s, z1.s, z2.s", "z0", "SVE"),
        ("add x0, x0, :lo21:a", ":lo21:a", "did you mean `lo12`?"),
        (".byte 1, 256", "256", "-128 to 255"),
        (".word 1 / (2 - 2)", "1 / (2 - 2)", "division by zero"),
        (".word 1 2", "2", "the end of the statement"),
        (".word 09", "09", "not a whole number"),
        (".ascii \"open", "\"open", "closing quote"),
        (".balign 3", "3", "power of two"),
        (".globl 1a", "1a", "expected a name"),
        (".sectoin a", ".sectoin", "unknown directive"),
        (".section a, \"aq\"", "\"aq\"", "section flag `q`"),
        (".cfi_offset x99, 8", "x99", "a register"),
        (".loc 1 2 3", "3", "no `.file`"),
        (".include \"a.s\"", "\"a.s\"", "other files"),
        ("a:\na: nop", "a", "defined twice"),
        ("b 1b", "1b", "no label `1:`"),
        ("nop\nb 1f", "b 1f", "`1f` is never defined"),
        ("tbz x0, #0, a\n.space 40000\na:", "tbz x0, #0, a", "-32768 to 32764"),
        ("ldr w0, =0x100000000", "0x100000000", "32 bits"),
        (".rept later\n.endr", "later", "known at this point"),
        (".rept 5000000\nnop\nnopp\n.endr", "nopp", "`nop`"),
        (".macro m r\nmov \\r, #1\n.endm\nm q0", "m q0", "`mov q0, #1`"),
        (".macro m r:req\n.endm\nm", "m", "value for `r`"),
        (".macro m\nnop", ".macro", "no `.endm`"),
        (".if 1\nnop", ".if 1", "no `.endif`"),
        ("nop /* open", "/*", "no end"),
        ("b \u{a0}a", "\u{a0}", "U+00A0 is no plain space"),
        ("\u{3000}a: nop", "\u{3000}", "U+3000"),
        (".globl \"\u{a0}\", /* \u{2009} */ é\u{200b} // \u{a0}", "\u{200b}", "U+200B"),
        (".if 0\n\u{a0}nop\n.endif\n\u{feff}a:", "\u{feff}", "U+FEFF"),
    ] {
        let errors = assembler().object(text).unwrap_err();
        let [error] = &errors[..] else { panic!("{text}: {errors:?}") };
        assert_eq!(&text[error.span().unwrap()], marked, "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}

#[test]
fn every_bad_line_is_reported() {
    for text in ["bad\nnop\n.byte 999\nmov x0\n", "b .La\nnop\nb .Lb\nadd x0, x0, :got:c\n"] {
        let errors = assembler().object(text).unwrap_err();
        assert_eq!(Vec::from_iter(errors.iter().map(|error| error.position().unwrap().line)), [1, 3, 4]);
    }
}

#[test]
fn the_form_of_a_file_does_not_matter() {
    let text = handwritten();
    let forms =
        [text.replace('\n', "\r\n"), text.trim_end().into(), text.replace('\n', " \n\n"), format!("\u{feff}{text}")];
    assert!(forms.iter().all(|form| object(form) == object(&text)));
    assert_eq!(object("größe: LDR X0, [SP, #0X10]\n.WORD größe"), object("\"größe\": ldr x0,[sp,16];.word größe"));
}

#[test]
fn shorthands_mean_what_they_stand_for() {
    for (short, plain) in [
        (".byte .Lv\n.Lv = 1\n.byte .Lv\n.Lv = 2\n.byte .Lv", ".byte 1, 1, 2"),
        (".macro m a b=2\n.byte \\a\\()0, \\b\n.exitm\n.byte 9\n.endm\nM 1\nm b=4 a=3", ".byte 10, 2, 30, 4"),
        (".macro m a b\n.byte \\a, \\b\n.endm\nm 1 + 2 (3 * 4)\nm \"5, 6\", 7", ".byte 3, 12, 5, 6, 7"),
        ("1: .Lp = 1b\n.rept 1000\n.Lp = .Lp + 1\n.endr\n.word .Lp - 1b", ".word 1000"),
        (".rept 3\n.byte \\+\n.endr", ".byte 0, 1, 2"),
        (".ifdef a\n.if 1\n.byte 1\n.else\n.byte 2\n.endif\n.else\n.byte 3\n.endif", ".byte 3"),
        (".ifc a , a\n.byte 1\n.endif\n.ifeqs \"a\", \"b\"\n.byte 2\n.endif", ".byte 1"),
        ("# 1 \"a.S\"\n1: # comment; nop\nret\n.end\nbad", "ret"),
        ("movi v0.16b, 0xffffffffffffff96", "movi v0.16b, #0x96"),
    ] {
        assert!(object(short) == object(plain), "{short}");
    }
}

#[test]
fn a_repeated_line_follows_its_symbols_and_features() {
    let many = ".arch armv8.1-a\n.rept 5000\nswp x0, x1, [x2]\n.endr\n";
    let [named, plain] = [".Lv = 1; mov x0, .Lv; .Lv = 2; mov x0, .Lv", "mov x0, 1; mov x0, 2"];
    assert!(object(&format!("{many}{named}")) == object(&format!("{many}{plain}")));
    assert!(assembler().object(&format!("{many}.arch armv8-a\nswp x0, x1, [x2]")).is_err());
}

#[test]
fn a_line_means_the_same_after_one_like_it() {
    let lines = [
        "b.ne .La",
        "b.ne .Lb",
        "b.ne .Lb+4",
        "b.ne .Leight",
        "b.ne .",
        "bl f",
        "adrp x0, .La",
        "adrp x0, .Lb",
        "add x0, x0, :lo12:.La",
        "add x0, x0, :lo12:.Lb",
        "add x0, x0, #.Llate",
        "add x0, x0, #.Leight",
        "ldr x0, [x0, :lo12:.La]",
        "ldr x0, .La",
        "ldr x0, =.Lb",
        "mov x0, .Leight",
        "mov x0, .Lbig",
        "mov w0, #65535",
        "ldur x0, [x1, #-8]",
        "b 1b; 1:",
    ];
    let text = |lines: &str| {
        let warm_up = ".rept 5000\nnop\n.endr";
        format!(".Leight = 8; .Lbig = 1 << 20\n{warm_up}\n1: .La: nop\n.Lb: nop\n{lines}\n.Llate = 4")
    };
    // A line that is this long is not remembered.
    let spaced = lines.map(|line| line.replacen(' ', &" ".repeat(40), 1));
    assert!(
        object(&text(&(lines.join("\n") + "\n").repeat(2))) == object(&text(&(spaced.join("\n") + "\n").repeat(2)))
    );
}

#[test]
fn files_are_included_from_the_folders_given() {
    let folder = scratch();
    fs::write(folder.path().join("a.s"), ".macro m\n.incbin \"b\", 1, 2\n.endm").unwrap();
    fs::write(folder.path().join("b"), [1, 2, 3, 4]).unwrap();
    let assembler = assembler().include_folder(folder.path());
    assert_eq!(assembler.object(".include \"a.s\"\nm").unwrap(), object(".byte 2, 3"));
}

#[test]
fn the_command_shows_encodings_past_a_bad_line_and_writes_no_object() {
    let folder = scratch();
    fs::write(folder.path().join("in.s"), "a: nopp\nb: nop").unwrap();
    let run = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mclower"));
        command.current_dir(&folder).args(["as", "in.s", "--triple=aarch64-linux"]).args(arguments).output().unwrap()
    };
    let shown = run(&["--show-encoding"]);
    let words = Vec::from_iter(str::from_utf8(&shown.stdout).unwrap().split_whitespace());
    assert_eq!(words, ["a:", "b:", "nop", "//", "encoding:", "[0x1f,0x20,0x03,0xd5]"]);
    assert!(str::from_utf8(&shown.stderr).unwrap().contains("in.s:1:4"));
    assert_eq!([shown.status.code(), run(&[]).status.code()], [Some(1); 2]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn errors_in_damaged_text_lie_within_it(edits in prop::collection::vec((any::<prop::sample::Index>(), "[ -/:-@\\[-`é\n0b]{0,2}", 0..4usize), 1..12)) {
        let mut text = handwritten();
        for (place, new, length) in edits {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + length), &new);
        }
        for error in assembler().object(&text).err().unwrap_or_default() {
            prop_assert!(error.span().is_none_or(|span| text.get(span).is_some()), "{error}");
        }
    }
}
