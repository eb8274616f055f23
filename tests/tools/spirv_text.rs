//! SPIRV-Tools agree with our text on every opcode and enumerant.

#[path = "../../emit/tests/isa/spirv/samples.rs"]
mod samples;

use mclower::{Assembler, Disassembler, Target};
use mclower_emit::spirv::Kind;
use samples::Samples;
use test_support::{output_of, read, scratch, spirv_tool};

/// spirv-dis cannot print the first two, and has a later grammar than ours for the others.
const LEFT_OUT: [&str; 5] = [
    " InitModeALTERA ",
    "OpCooperativeMatrixReduceNV %1 %2 None",
    "OpCooperativeMatrixConvertNV",
    "PipeBlockingALTERA",
    "OpCompositeConstructContinuedINTEL",
];

/// A promoted extension's names change their suffixes, and the two grammars need not be of the same day.
fn without_vendors(line: &str) -> Vec<&str> {
    let vendors = ["KHR", "EXT", "NV", "INTEL", "ALTERA"];
    line.split(' ').map(|word| vendors.iter().find_map(|vendor| word.strip_suffix(vendor)).unwrap_or(word)).collect()
}

#[test]
fn spirv_dis_prints_the_same_names() {
    // We take any number of ids after a debug instruction, and spirv-dis does not.
    let (samples, folder) = (Samples::new(|kind| kind != Kind::DebugInfo), scratch());
    let ours = Vec::from_iter(samples.text.lines().filter(|line| !LEFT_OUT.iter().any(|part| line.contains(part))));
    let module = Assembler::new(&Target::new("spirv64v1.6").unwrap()).object(&ours.join("\n")).unwrap();
    let path = folder.path().join("all.spv");
    std::fs::write(&path, module).unwrap();
    let theirs = output_of(spirv_tool("spirv-dis --raw-id --no-header --no-indent").arg(path));
    assert_eq!(theirs.lines().count(), ours.len());
    for (ours, theirs) in ours.iter().zip(theirs.lines()) {
        assert_eq!(without_vendors(ours), without_vendors(theirs));
    }
}

#[test]
fn a_module_of_spirv_as_is_read_whole_or_an_instruction_at_a_time() {
    let (lines, folder) = (["%1 = OpTypeFloat 64", "%2 = OpConstant %1 -0x1.0000000000abcp+1024"], scratch());
    std::fs::write(folder.path().join("in.s"), lines.join("\n")).unwrap();
    output_of(spirv_tool("spirv-as --target-env spv1.2 in.s -o out.spv").current_dir(&folder));
    let module = read(folder.path().join("out.spv"));
    assert_eq!(Disassembler::spirv(&module).unwrap(), format!("; Version: 1.2\n\t{}\n", lines.join("\n\t")));

    let (mut disassembler, mut code) = (Disassembler::new(&Target::new("spirv64").unwrap()), &module[..]);
    for expected in ["; Version: 1.2"].into_iter().chain(lines) {
        let mut text = String::new();
        code = &code[disassembler.decode(code, &mut text).unwrap()..];
        assert_eq!(text, expected);
    }
}
