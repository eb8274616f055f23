//! A line that names the machine, then machine code.
#![no_main]

use libfuzzer_sys::fuzz_target;
use mclower::{Assembler, Disassembler, Notation};
use mclower_fuzz::{Machine, choice};

fuzz_target!(|input: &[u8]| {
    let Some((Machine { target, cpu, features }, mut code)) = Machine::split_off(input) else { return };
    let disassembler = match cpu {
        "" => Disassembler::new(&target),
        _ => Disassembler::for_processor(&target, cpu, features),
    };
    let notation = Notation::new().markup(choice(input, 0) && choice(input, 1)).hexadecimal(choice(input, 2));
    let (mut disassembler, mut text) = (disassembler.notation(notation), String::new());
    while !code.is_empty() {
        let size = match choice(input, 3) {
            true => disassembler.decode_at(code, 8_u64.wrapping_sub(code.len() as u64), &mut text),
            false => disassembler.decode(code, &mut text),
        };
        assert_ne!(size, Some(0));
        code = &code[size.unwrap_or(1)..];
        text.push('\n');
    }
    // Decoded text reaches operands that changes to assembly text seldom do.
    if choice(input, 4) {
        drop(Assembler::for_processor(&target, cpu, features).object(&text));
    }
});
