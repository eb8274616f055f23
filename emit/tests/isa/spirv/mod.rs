//! SPIR-V's tables, and its text and words in both directions.

mod bad_input;
mod literals;
mod samples;

use mclower_emit::Triple;
use mclower_emit::spirv::{self, Enumerant, Kind, disassemble};
use samples::Samples;

#[track_caller]
fn assemble(text: &str) -> Vec<u8> {
    spirv::assemble(text, &Triple::new("spirv64"), None).unwrap_or_else(|faults| panic!("{}", faults[0]))
}

/// The words after the header.
fn words(module: &[u8]) -> Vec<u32> {
    module[20..].as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect()
}

/// The lines after the version.
#[track_caller]
fn lines(module: &[u8]) -> Vec<String> {
    disassemble(module).unwrap().lines().skip(1).map(|line| line.trim().into()).collect()
}

/// LLVM prints a float's encoding and an extended instruction's rounding mode as numbers.
fn as_llvm_prints(line: &str) -> String {
    let kind = match line.split(' ').nth(2) {
        Some("OpTypeFloat") => Kind::FPEncoding,
        Some("OpExtInst") if line.ends_with(" RTE") => Kind::FPRoundingMode,
        _ => return line.into(),
    };
    let (start, name) = line.rsplit_once(' ').unwrap();
    format!("{start} {}", kind.named(name).unwrap().value())
}

#[test]
fn every_opcode_and_enumerant_round_trips() {
    let samples = Samples::new(|_| true);
    let module = assemble(&samples.text);
    assert!(words(&module) == samples.words);
    let printed = lines(&module);
    assert_eq!(printed.len(), samples.text.lines().count());
    samples.text.lines().map(as_llvm_prints).zip(printed).for_each(|(expected, actual)| assert_eq!(expected, actual));
    assert!(assemble(&disassemble(&module).unwrap()) == module);
}

/// Scopes and a few other kinds stand in no instruction, only in constants.
#[test]
fn every_name_leads_back_to_its_value() {
    for &kind in Kind::ALL {
        assert!(!kind.entries().is_empty(), "{kind:?}");
        for entry in kind.entries() {
            let enumerant = Enumerant { kind, value: entry.value() };
            assert_eq!(Enumerant::named(kind, &enumerant.to_string()), Ok(enumerant));
        }
    }
}

#[test]
fn the_tables_tell_what_an_instruction_needs() {
    let entry = Kind::StorageClass.named("StorageBuffer").unwrap();
    assert_eq!(entry.capabilities(), [spirv::enums::Capability::Shader]);
    assert!(entry.extensions().contains(&"SPV_KHR_storage_buffer_storage_class"));
    assert_eq!(entry.since(), spirv::Version::with_minor(3));
    assert_eq!(Kind::Op.named("OpTraceRayKHR").unwrap().since(), None);
}

#[test]
fn the_operands_of_a_mask_follow_the_order_of_its_bits() {
    let module = assemble("%1 = OpTypeVoid\nOpStore %1 %1 MakePointerAvailable|Aligned 4 %1");
    assert_eq!(lines(&module)[1], "OpStore %1 %1 Aligned|MakePointerAvailable 4 %1");
}

#[test]
fn named_ids_take_the_numbers_left_over() {
    let module = assemble("OpName %main \"m\"\n%é.1=OpTypeVoid\n%2 = OpTypeFunction %é.1\n%main = OpUndef %2");
    assert_eq!(lines(&module), ["OpName %1 \"m\"", "%3 = OpTypeVoid", "%2 = OpTypeFunction %3", "%1 = OpUndef %2"]);
    assert_eq!(module[12], 4);
}

#[test]
fn untidy_text_gives_the_same_module() {
    let untidy = "\u{feff}; a \" comment\r\n\r\n  OPCAPABILITY dotproduct;x\r\n\tOpCapability\tDotProductKHR";
    assert_eq!(assemble(untidy), assemble("OpCapability DotProduct\nOpCapability 6019\n"));
}

#[test]
fn either_byte_order_is_read() {
    let module = assemble("%1 = OpString \"hello\"\n%2 = OpTypeInt 64 0\n%3 = OpConstant %2 0x100000002");
    let swapped = Vec::from_iter(module.chunks(4).flat_map(|word| word.iter().rev().copied()));
    assert_eq!(disassemble(&swapped).unwrap(), disassemble(&module).unwrap());
}

#[test]
fn the_version_comes_from_the_triple_or_else_the_text() {
    let minor = |triple, text| spirv::assemble(text, &Triple::new(triple), None).unwrap()[5];
    assert_eq!(minor("spirv64", ""), 4);
    assert_eq!(minor("spirv64", "; SPIR-V\n; Version: 1.1\n"), 1);
    assert_eq!(minor("spirv32v1.2", "; Version: 1.1\n"), 2);
    assert_eq!(minor("spirv-unknown-vulkan1.3-compute", ""), 6);
}

#[test]
fn an_unknown_set_keeps_its_words() {
    let start = "%1 = OpTypeVoid\n%2 = OpExtInstImport \"NonSemantic.A\"\n%3 = OpExtInstImport \"B\"\n";
    let module = assemble(&format!("{start}%4 = OpExtInst %1 %2 9 %1\n%5 = OpExtInst %1 %3 9 %1 77"));
    assert_eq!(lines(&module)[3..], ["%4 = OpExtInst %1 %2 9 %1", "%5 = OpExtInst %1 %3 9 1 77"]);
}
