//! SPIRV-Tools agree with our text on every opcode and enumerant.

#[path = "../../emit/tests/isa/spirv/samples.rs"]
#[expect(dead_code, reason = "the words are for the other user of the samples")]
mod samples;

use mclower::{Assembler, Target};
use samples::Samples;
use test_support::{output_of, scratch, spirv_tool};

#[test]
fn spirv_dis_prints_the_same_names() {
    let (samples, folder) = (Samples::new(), scratch());
    let module = Assembler::new(&Target::new("spirv64v1.6").unwrap()).object(&samples.text).unwrap();
    let path = folder.path().join("all.spv");
    std::fs::write(&path, module).unwrap();
    let theirs = output_of(spirv_tool("spirv-dis").args(["--raw-id", "--no-header", "--no-indent"]).arg(path));
    assert_eq!(theirs.lines().count(), samples.text.lines().count());
    let differences = Vec::from_iter(samples.text.lines().zip(theirs.lines()).filter(|(ours, theirs)| ours != theirs));
    assert_eq!(differences, []);
}
