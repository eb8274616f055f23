//! A SPIR-V module, to text and back.
#![no_main]

use libfuzzer_sys::fuzz_target;
use mclower::{Assembler, Disassembler, Target};
use mclower_fuzz::{check_error, show};

fuzz_target!(|module: &[u8]| match Disassembler::spirv(module) {
    Ok(text) => {
        let assembled = Assembler::new(&Target::new("spirv64").unwrap()).object(&text);
        assembled.err().iter().flatten().for_each(|error| check_error(error, &text));
    }
    Err(error) => show(error),
});
