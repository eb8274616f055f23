//! A line that names the machine, then assembly text.
#![no_main]

use libfuzzer_sys::{fuzz_mutator, fuzz_target};
use mclower::Assembler;
use mclower_fuzz::{Machine, check_error, choice, mutate_text};

fuzz_mutator!(|buffer: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_text(buffer, size, max_size, seed)
});

fuzz_target!(|input: &[u8]| {
    let Some((machine, text)) = Machine::split_off(input) else { return };
    let Ok(text) = str::from_utf8(text) else { return };
    let assembler = Assembler::for_processor(&machine.target, machine.cpu, machine.features);
    let outcome = match choice(input, 0) && choice(input, 1) {
        true => assembler.encodings(text, &mut String::new()),
        false => assembler.object(text).map(drop),
    };
    outcome.err().iter().flatten().for_each(|error| check_error(error, text));
});
