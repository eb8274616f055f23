//! Bad text and bad modules give errors that name the instruction.

use mclower_emit::Triple;
use mclower_emit::spirv::{self, disassemble};

use super::assemble;

const SAMPLE: &str = r#"OpCapability Kernel
%1 = OpExtInstImport "OpenCL.std"
OpDecorate %5 LinkageAttributes "é\"" Export
%2 = OpTypeInt 64 0
%3 = OpTypeFloat 32
%4 = OpConstant %3 0x1.8p+1
%5 = OpConstant %2 -7
%6 = OpSpecConstantOp %2 IAdd %5 %5
%7 = OpExtInst %3 %1 sqrt %4
OpStore %7 %4 Volatile|Aligned 4
OpSwitch %5 %end 1 %end
%end = OpLabel
"#;

fn faults(text: &str) -> Vec<String> {
    let faults = spirv::assemble(text, &Triple::new("spirv64"), None).err().unwrap_or_default();
    faults.iter().map(ToString::to_string).collect()
}

#[test]
fn bad_text_is_explained() {
    let rows = [
        ("OpName %main \"m\"", "1:1: OpName: id `%main` is never defined"),
        ("%a = OpLabel\n%a = OpLabel", "2:1: OpLabel: id `%a` is defined twice"),
        ("%0 = OpLabel", "1:1: OpLabel: an id must be from 1 to 4294967294, not 0"),
        ("OpRetrun", "1:1: unknown opcode `OpRetrun`; did you mean `OpReturn`?"),
        ("OpCapability Kernal", "1:14: OpCapability: unknown Capability `Kernal`; did you mean `Kernel`?"),
        ("OpCapability 999", "1:14: OpCapability: unknown Capability `999`"),
        ("OpCapability", "1:1: OpCapability: an operand is missing: expected a value of Capability"),
        ("OpReturn %1", "1:10: OpReturn: there are too many operands"),
        ("OpLabel", "1:1: OpLabel: it needs a result, as in `%1 = `"),
        ("%1 = OpReturn", "1:1: OpReturn: it has no result"),
        ("OpExtension \"a\0b\"", "1:13: OpExtension: a SPIR-V string cannot hold a NUL"),
        ("OpExtension \"a\nb", "1:13: OpExtension: expected a string with a quote at each end, not `\\\"a`"),
        ("%1 = OpTypeInt 8 0\n%2 = OpConstant %1 256", "2:20: OpConstant: expected an integer of 8 bits, not `256`"),
        ("%1 = OpTypeFloat 32\n%2 = OpConstant %1 1e39", "2:20: OpConstant: expected a float of 32 bits, not `1e39`"),
        ("%2 = OpConstant %1 1", "1:20: OpConstant: its type must be an integer or float defined before it"),
        ("; Version: 1.7", "1:12: unknown version of SPIR-V `1.7`"),
    ];
    for (text, expected) in rows {
        assert_eq!(faults(text), [expected]);
    }
    assert_eq!(faults("OpA\nOpNop\nOpB").len(), 2);
}

#[test]
fn a_string_that_cannot_continue_has_a_limit() {
    let of_length = |length| faults(&format!("OpExtension \"{}\"", "x".repeat(length)));
    assert!(of_length(0xfffe * 4 - 1).is_empty());
    let expected = "1:1: OpExtension: the number of words in an instruction is past the limit of 65535";
    assert_eq!(of_length(0xfffe * 4), [expected]);
}

#[test]
fn a_bad_module_is_explained() {
    let rows: [(usize, u32, &str); 10] = [
        (0, 0x0723_0204, "the header lacks SPIR-V's magic number, 0x07230203"),
        (1, 0x2_0000, "unknown version of SPIR-V `0x00020000`"),
        (3, 2, "at byte 0x1c: OpName: an id must be below the header's bound of 2, not 2"),
        (5, 0x2_fff0, "at byte 0x14: unknown opcode `65520`"),
        (5, 0x99_0011, "at byte 0x14: OpCapability: its word count of 153 goes past the end of the module"),
        (5, 0x11, "at byte 0x14: OpCapability: its word count of 0 leaves out its own first word"),
        (6, 999, "at byte 0x14: OpCapability: unknown Capability `999`"),
        (8, 1, "at byte 0x1c: OpName: id `%1` is never defined"),
        (9, 0x6161_6161, "at byte 0x1c: OpName: a string has no NUL at its end"),
        (9, 0xff, "at byte 0x1c: OpName: a string is not UTF-8"),
    ];
    for (index, word, expected) in rows {
        let mut module = assemble("OpCapability Kernel\nOpName %2 \"a\"\n%2 = OpLabel");
        module[index * 4..][..4].copy_from_slice(&word.to_le_bytes());
        assert_eq!(disassemble(&module).unwrap_err().to_string(), expected);
    }
}

#[test]
fn a_cut_or_changed_module_is_refused_or_read_exactly() {
    let module = assemble(SAMPLE);
    let cut = (0..module.len()).map(|length| module[..length].to_vec());
    let flipped = (0..module.len() * 8).map(|bit| {
        let mut changed = module.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        changed
    });
    for changed in cut.chain(flipped) {
        if let Ok(text) = disassemble(&changed) {
            assert_eq!(assemble(&text)[20..], changed[20..], "{text}");
        }
    }
}

#[test]
fn cut_or_changed_text_is_refused_or_gives_a_readable_module() {
    for (at, old) in SAMPLE.char_indices() {
        let (before, after) = (&SAMPLE[..at], &SAMPLE[at + old.len_utf8()..]);
        let changed =
            ["", "\"", "%", "=", "-", "\\", "\n", "é", "99999999999"].map(|new| [before, new, after].concat());
        for text in changed.iter().map(String::as_str).chain([before]) {
            match spirv::assemble(text, &Triple::new("spirv64"), None) {
                Ok(module) => assert!(disassemble(&module).is_ok(), "{text}"),
                Err(faults) => assert!(faults.iter().all(|fault| fault.position().is_some()), "{text}"),
            }
        }
    }
}
