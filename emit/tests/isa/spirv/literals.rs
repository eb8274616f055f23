//! Numbers and strings lose nothing on the way through text.

use mclower_emit::spirv::disassemble;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{assemble, lines, words};

fn constant(of_type: &str, text: &str) -> Vec<u8> {
    assemble(&format!("%1 = OpType{of_type}\n%2 = OpConstant %1 {text}"))
}

#[test]
fn numbers_have_these_words_and_print_so() {
    let rows: &[(&str, &str, &[u32], &str)] = &[
        ("Int 64 0", "0x100000002", &[2, 1], "4294967298"),
        ("Int 64 1", "-2", &[0xffff_fffe, u32::MAX], "18446744073709551614"),
        ("Int 16 0", "-3", &[0xfffd], "65533"),
        ("Int 16 1", "-3", &[0xffff_fffd], "4294967293"),
        ("Float 16", "15872", &[0x3e00], "15872"),
        ("Float 16", "1.5", &[0x3e00], "15872"),
        ("Float 16", "-0.0", &[0x8000], "32768"),
        ("Float 16", "0.1", &[0x2e66], "11878"),
        ("Float 16", "0x1p-24", &[1], "1"),
        ("Float 32", "0.1", &[0x3dcc_cccd], "0.10000000149011612"),
        ("Float 32", "0x1p-149", &[1], "1.4012984643248171e-45"),
        ("Float 32", "0x1.000001p0", &[0x3f80_0000], "1"),
        ("Float 32", "-0x1.800246p+128", &[0xffc0_0123], "-0x1.800246p+128"),
        ("Float 64", "0x1p+1024", &[0, 0x7ff0_0000], "0x1p+128"),
        ("Float 64", "0x1.0p+128", &[0, 0x47f0_0000], "3.4028236692093846e+38"),
        ("Float 64", "0x1.0000000000001p+1024", &[1, 0x7ff0_0000], "0x1.0000000000001p+1024"),
    ];
    for &(of_type, text, expected, printed) in rows {
        let module = constant(of_type, text);
        assert!(words(&module).ends_with(expected), "{text}: {:x?}", words(&module));
        assert_eq!(lines(&module)[1], format!("%2 = OpConstant %1 {printed}"));
    }
}

#[test]
fn a_case_is_as_wide_as_its_selector() {
    let module = assemble("%1 = OpTypeInt 64 0\n%2 = OpUndef %1\nOpSwitch %2 %3 -5 %3 4294967298 %3\n%3 = OpLabel");
    assert_eq!(words(&module)[7..16], [0x9_00fb, 2, 3, 0xffff_fffb, u32::MAX, 3, 2, 1, 3]);
    assert_eq!(lines(&module)[2], "OpSwitch %2 %3 -5 %3 4294967298 %3");
}

#[test]
fn long_source_text_is_split_between_characters() {
    let source = "é€".repeat(120_000);
    let printed = lines(&assemble(&format!("%1 = OpString \"f\"\nOpSource GLSL 450 %1 \"{source}\"")));
    assert_eq!(printed.len(), 4);
    assert!(printed[2..].iter().all(|line| line.starts_with("OpSourceContinued")));
    assert!(String::from_iter(printed[1..].iter().map(|line| line.split('"').nth(1).unwrap())) == source);
}

fn round_trips(module: &[u8]) -> bool {
    assemble(&disassemble(module).unwrap()) == module
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn any_float_round_trips(random: u64, exponent in prop::sample::select(&[None, Some(0), Some(u64::MAX)][..])) {
        for (size, mask) in [(2, 0x7c00), (4, 0x7f80_0000), (8, 0x7ff << 52)] {
            let bits = exponent.map_or(random, |exponent| random & !mask | exponent & mask);
            let mut module = constant(&format!("Float {}", size * 8), "0");
            module[44..44 + size].copy_from_slice(&bits.to_le_bytes()[..size]);
            prop_assert!(round_trips(&module));
        }
    }

    #[test]
    fn any_string_round_trips(text in "[an\"\\\\\n\r; %=é]{0,12}") {
        let mut module = assemble(&format!("OpExtension \"{}\"\nOpNop", "x".repeat(text.len())));
        module[24..24 + text.len()].copy_from_slice(text.as_bytes());
        prop_assert!(round_trips(&module));
    }
}
