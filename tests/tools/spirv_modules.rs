//! SPIRV-Tools' validator accepts what the lowering pass makes.

#[path = "../library/spirv/samples.rs"]
mod samples;

use mclower::Emitter;
use test_support::{output_of, scratch, spirv_tool};

#[test]
fn lowered_modules_are_valid() {
    let folder = scratch();
    for (index, module) in samples::all().iter().enumerate() {
        let path = folder.path().join(format!("{index}.spv"));
        std::fs::write(&path, Emitter::new().object(module).unwrap()).unwrap();
        let environment = module.target().triple().strip_prefix("spirv-unknown-").unwrap_or("spv1.6");
        assert_eq!(output_of(spirv_tool("spirv-val --target-env").arg(environment).arg(path)), "");
    }
}
