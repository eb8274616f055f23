//! MIR text, through to objects, assembly and MIR again.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mclower::{Emitter, MachineModule, RelocationModel, StackMapFormat, mir};
use mclower_fuzz::{check_error, choice, mutate_text};

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(buffer, size, max_size, seed)
});

fuzz_target!(|input: &[u8]| {
    let Ok(text) = str::from_utf8(input) else { return };
    let read = match mir::Reader::new().read(text) {
        Ok(read) => read,
        Err(error) => return check_error(&error, text),
    };
    let (emitter, module) = (emitter(input), read.module());
    if emitter.object(module).is_err() {
        let errors = emitter.verify(module).err().unwrap_or_default();
        errors.into_iter().take(2).for_each(|error| check_error(&read.locate(error, text), text));
    } else if choice(input, 4) {
        drop(emitter.assembly(module));
    } else if choice(input, 5) {
        assert_eq!(emitter.verify(module), Ok(()));
        emitter.listing(module).iter().flat_map(|listing| listing.instructions()).for_each(|each| drop(each.text()));
    } else {
        check_round_trip(module);
    }
});

fn emitter(input: &[u8]) -> Emitter {
    Emitter::new()
        .relocation_model(if choice(input, 0) { RelocationModel::Static } else { RelocationModel::Pic })
        .function_sections(choice(input, 1))
        .data_sections(choice(input, 2))
        .stack_maps(if choice(input, 3) { StackMapFormat::Compact } else { StackMapFormat::Llvm })
}

fn check_round_trip(module: &MachineModule) {
    if let Ok(printed) = mir::print(module) {
        mir::Reader::new().read(&printed).unwrap_or_else(|error| panic!("printed MIR is refused: {error}\n{printed}"));
    }
}
