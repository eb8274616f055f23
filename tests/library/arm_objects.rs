//! ARM's directives, fields and layout with bad and extreme input, and what `dis` and `inspect` show of its objects.

use mclower::{Assembler, Target};
use object::{Object, ObjectSection};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use test_support::{in_repository, read_text};

use crate::shown::{assert_shows, llvm_object, shown};

fn assembler() -> Assembler {
    Assembler::new(&Target::new("armv7a-linux-gnueabihf").unwrap())
}

fn code(text: &str) -> Vec<u8> {
    let object = assembler().object(text).unwrap();
    object::File::parse(&*object).unwrap().section_by_name(".text").unwrap().data().unwrap().into()
}

#[test]
fn an_error_marks_its_cause() {
    for (text, marked, cause) in [
        (".syntax divided", "divided", "`.syntax unified`"),
        (".code 64", "64", "16 or 32"),
        (".cpu cortex-m3\n.arm", ".arm", "no A32 mode"),
        (".arch armv4\n.thumb", ".thumb", "no Thumb mode"),
        (".cpu pentium", "pentium", "unknown processor"),
        (".arch armv7-x", "armv7-x", "unknown architecture"),
        (".fpu x87", "x87", "floating-point unit"),
        (".fpu vfpv3\nvadd.i8 d0, d0, d0", "vadd.i8 d0, d0, d0", "`neon`"),
        (".arch_extension sve", "sve", "unknown extension"),
        (".eabi_attribute 5, 1", "1", "a string"),
        (".eabi_attribute 5, \"a\\0\"", "\"a\\0\"", "NUL"),
        (".inst.n 0", "0", "only Thumb"),
        (".thumb\n.inst 0xf000", "0xf000", "`.inst.n` or `.inst.w`"),
        ("a .req r16", "r16", "unknown register"),
        (".word a(GOT_REL)", "GOT_REL", "did you mean `GOT_PREL`?"),
        (".quad a", ".quad a", "8-byte"),
        (".reloc 0, R_ARM_NONE, a + 4", ".reloc 0, R_ARM_NONE, a + 4", "addend"),
        ("ldr r0, =0x100000000", "0x100000000", "32 bits"),
        ("ldr r0, =a\n.space 5000", "ldr r0, =a", "-4095 to 4095"),
        ("adr r0, a\n.space 0x105\na:", "adr r0, a", "rotated"),
        ("movw r0, :lower16:a + 40000", "movw r0, :lower16:a + 40000", "-32768 to 32767"),
        ("vldr d0, a", "vldr d0, a", "no relocation"),
        (".thumb\na: cbz r0, a", "a: cbz r0, a", "0 to 126"),
        (".cpu cortex-m0\nbeq a\n.space 300\na:", "beq a", "-256 to 254"),
        (".cpu cortex-m0\nldr r0, a\n.space 4\na:", "ldr r0, a", "a multiple of 4"),
        (".pad #4", "4", "between `.fnstart` and `.fnend`"),
        (".fnstart", ".fnstart", "no `.fnend`"),
        (".fnstart\n.pad #6\n.fnend", "6", "a multiple of 4"),
        (".fnstart\n.save {d8}\n.fnend", "d8", "a core register"),
        (".fnstart\n.save {r7-r4}\n.fnend", "r4", "upward"),
        (".fnstart\n.setfp fp, r4\n.fnend", "r4", "the last frame pointer"),
        (".fnstart\n.movsp pc\n.fnend", "pc", "`r0` to `r12`"),
        (".fnstart\n.cantunwind\n.personality a\n.fnend", "a", "only one of"),
        (".fnstart\n.handlerdata\n.pad #4\n.fnend", "4", "before `.handlerdata`"),
        (".fnstart\n.personalityindex 0\n.vsave {d0, d2}\n.fnend", ".fnend", "at most 3"),
        (".fnstart\n.setfp fp, sp, #0x100000\n.fnend", ".fnend", "1022"),
    ] {
        let errors = assembler().object(text).expect_err(text);
        assert_eq!(errors.len(), 1, "{text}: {errors:?}");
        assert!(errors[0].to_string().contains(cause), "{text}: {}", errors[0]);
        assert_eq!(&text[errors[0].span().unwrap()], marked, "{text}");
    }
}

#[test]
fn other_formats_and_big_endian_are_refused_by_name() {
    for (triple, cause) in
        [("armv7-apple-ios", "Mach-O"), ("thumbv7-pc-windows-msvc", "COFF"), ("armebv7-none-eabi", "big-endian")]
    {
        assert!(Target::new(triple).unwrap_err().to_string().contains(cause), "{triple}");
    }
}

#[test]
fn line_ends_and_letter_case_do_not_matter() {
    let text = read_text(in_repository("tests/golden/sources/arm.s"));
    let changed =
        text.replace('\n', "\r\n\r\n").replace("\tldr", "\tLDR").replace(".thumb", ".THUMB").replace("r0", "R0");
    assert_eq!(assembler().object(changed.trim_end()).unwrap(), assembler().object(&text).unwrap());
}

/// Each branch just reaches, until the next one grows. The last one never does.
fn chain(links: usize) -> String {
    let link = |number: usize| format!("beq end{number}\n.space 124\nend{}:\n.space 6\n", number.wrapping_sub(1));
    format!(".thumb\n{}.space 200\nend{}:", (0..links).map(link).collect::<String>(), links - 1)
}

#[test]
fn a_chain_of_growing_branches_settles() {
    for links in [20, 20_000] {
        assert_eq!(code(&chain(links)).len(), links * (4 + 130) + 200);
    }
}

#[test]
fn a_conditional_branch_to_the_other_mode_is_left_to_the_linker() {
    let object = assembler().object(".type a, %function\na: beq t\n.thumb_func\nt: beq a").unwrap();
    assert_shows(&object, &["0: 0afffffe beq 0x0 @ R_ARM_JUMP24 t", "4: f43f affe beq.w 0x4 @ R_ARM_THM_JUMP19 a"]);
}

#[test]
fn a_listing_follows_the_modes() {
    let text = "a: ldr r0, w\nb a\nw: .word 7\n.thumb_func\nt: it eq\naddeq r0, r1, r2\nadds r0, r1, r2\nldr r0, v\nb t\n.align\nv:";
    let wanted = [
        "0: e59f0000 ldr r0, [pc] <w>",
        "4: eafffffd b 0x0 <a>",
        "8: 00000007 .long 0x00000007",
        "0000000c <t>:",
        "e: 1888 addeq r0, r1, r2",
        "10: 1888 adds r0, r1, r2",
        "12: 4801 ldr r0, [pc, #4] <v>",
        "14: e7fa b 0xc <t>",
    ];
    assert_shows(&assembler().object(text).unwrap(), &wanted);
    assert_shows(&llvm_object("cortex-m55/handwritten"), &["0: f040 c005 wls lr, r0, 0xc <start+0xc>"]);
}

#[test]
fn a_report_runs_the_unwinding_instructions() {
    let wanted = [
        "refuses: 4 bytes, cannot unwind",
        "body cfa=sp+44 r4=[cfa-20] r5=[cfa-16] r6=[cfa-12] r7=[cfa-8] lr=[cfa-4]",
        "body cfa=r11+12 r4=[cfa-12] r7=[cfa-8] lr=[cfa-4] d8=[cfa-20]",
        "grouped: 4 bytes, generic, personality __gxx_personality_v0, data at .ARM.extab.text.grouped+0xc",
        "second_twin: 2 bytes, compact 0",
    ];
    assert_shows(&llvm_object("arm/unwind-directives"), &wanted);
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    /// A file is either shown, or refused with a message.
    #[test]
    fn a_damaged_object_causes_no_panic(changes in prop::collection::vec(any::<(Index, u8)>(), 1..8)) {
        let mut object = llvm_object("arm/unwind-directives");
        changes.into_iter().for_each(|(place, byte)| *place.get_mut(&mut object) = byte);
        prop_assert!(shown(&object).err().is_none_or(|error| !error.to_string().is_empty()));
    }
}

#[test]
fn a_thumb_call_reaches_less_far_on_early_processors() {
    let call = |architecture: &str, gap: u32| format!(".arch {architecture}\n.thumb\nf: .space {gap}\nbl f\n");
    let farthest = (4 << 20) - 4;
    assert!(code(&call("armv5te", farthest)).ends_with(&[0x00, 0xf4, 0x00, 0xf8]));
    assert!(assembler().object(&call("armv5te", farthest + 2)).is_err());
    assert!(assembler().object(&call("armv6-m", farthest + 2)).is_ok());
}
