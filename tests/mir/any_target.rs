//! What the tests of several targets share.
#![cfg(any(feature = "systemz", feature = "x86_64"))]

use mclower::Emitter;

use crate::{MachineModule, Reader, assert_survives_printing};

pub(crate) fn assert_golden_survives_printing(case: &str) {
    let path = format!("{}/tests/golden/expected/{case}.mir", env!("CARGO_MANIFEST_DIR"));
    assert_survives_printing(Reader::new().read(&std::fs::read_to_string(path).unwrap()).unwrap().module());
}

pub(crate) fn read_for(triple: &str, text: &str) -> mclower::Result<MachineModule> {
    let module = Reader::new().triple(triple).read(text)?.into_module();
    assert_survives_printing(&module);
    Ok(module)
}

/// The section of the function `f`, in hexadecimal.
pub(crate) fn code_for(triple: &str, text: &str) -> String {
    let module = read_for(triple, text).unwrap();
    let image = Emitter::new().image(&module).unwrap();
    let bytes = image.locate(module.find("f").unwrap()).unwrap().section().bytes();
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn fault_for(triple: &str, text: &str) -> String {
    read_for(triple, text).and_then(|module| Emitter::new().object(&module)).unwrap_err().to_string()
}
