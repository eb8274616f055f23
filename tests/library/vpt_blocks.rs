//! MVE's VPT blocks, which the disassembler follows and the assembler checks.

use mclower::{Assembler, Disassembler, Target};

const TRIPLE: &str = "thumbv8.1m.main-none-eabi";

/// Halfwords and text, as LLVM gives them.
const BLOCKS: [([u16; 2], &str); 9] = [
    ([0xfe51, 0xff4f], "vptete.s16\tge, q0, zr"),
    ([0xef12, 0x0844], "vaddt.i16\tq0, q1, q2"),
    ([0xec30, 0x7f04], "vldrwe.u32\tq3, [r0], #-16"),
    ([0xee33, 0x0f84], "vcmpt.f32\tne, q1, q2"),
    ([0xef22, 0x0152], "vmove\tq0, q1"),
    ([0xfe31, 0x8f4d], "vpstt"),
    ([0xee3f, 0x1e03], "vcvttt.f16.f32\tq0, q1"),
    ([0xee03, 0x1e04], "vmulltt.s8\tq0, q1, q2"),
    ([0xee03, 0x1e04], "vmullt.s8\tq0, q1, q2"),
];

#[test]
fn a_block_gives_its_instructions_their_suffixes() {
    let mut disassembler = Disassembler::for_processor(&Target::new(TRIPLE).unwrap(), "cortex-m55", "");
    for (halfwords, expected) in BLOCKS {
        let mut text = String::new();
        assert_eq!(disassembler.decode(halfwords.map(u16::to_le_bytes).as_flattened(), &mut text), Some(4));
        assert_eq!(text, expected);
    }
}

fn assemble(text: &str) -> Result<Vec<u8>, Vec<mclower::Error>> {
    Assembler::new(&Target::new(TRIPLE).unwrap()).object(&format!(".cpu cortex-m55\n{text}"))
}

#[test]
fn suffixes_that_follow_their_block_are_assembled() {
    let code: Vec<u8> =
        BLOCKS.iter().flat_map(|(halfwords, _)| halfwords).flat_map(|half| half.to_le_bytes()).collect();
    let object = assemble(&BLOCKS.map(|(_, text)| text).join("\n")).unwrap();
    assert!(object.windows(code.len()).any(|bytes| bytes == code));
}

#[test]
fn a_suffix_that_goes_against_its_block_is_named() {
    for (text, cause) in [
        ("vpst\nvadde.i8 q0, q1, q2", "the suffix is `e`, but the VPT block calls for `t`"),
        ("vpte.i8 eq, q0, q1\nvmovt q0, q1\nvmovt q2, q3", "the suffix is `t`, but the VPT block calls for `e`"),
        ("vpst\nvadd.i8 q0, q1, q2", "calls for the suffix `t`"),
        ("vpst\nvmovt q0, q1\nvmovt q2, q3", "the suffix `t` needs a VPT block"),
        ("vpst\nvld20.8 {q0, q1}, [r0]", "cannot be in a VPT block"),
        ("vpst\nvpst", "cannot be in a VPT block"),
    ] {
        let errors = assemble(text).unwrap_err();
        let [error] = &errors[..] else { panic!("{text}: {errors:?}") };
        assert_eq!(error.position().unwrap().line, 1 + text.lines().count(), "{text}: {error}");
        assert!(error.to_string().contains(cause), "{text}: {error}");
    }
}
