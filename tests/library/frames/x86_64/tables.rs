//! Three unwinders for x86-64, by the rules of each format. Each gives the caller's registers.

use gimli::{RunTimeEndian, Vendor};

use super::machine::{Code, FP, GENERAL, Machine, RETURN_ADDRESS, SP, XMM0};
use crate::frames::dwarf::Row;
use crate::frames::machine::Registers;

fn pop(registers: &mut Registers, machine: &Machine, dest: usize) {
    registers[dest] = machine.read(registers[SP]);
    registers[SP] += 8;
}

pub(super) fn dwarf(eh_frame: &[u8], machine: &Machine) -> Registers {
    let row = Row::at(eh_frame, RunTimeEndian::Little, Vendor::Default, machine.next as u64);
    let (cfa, mut caller) = row.apply(&machine.registers, |address| machine.read(address));
    caller[SP] = cfa;
    caller
}

/// A compact unwind word holds only in the body. The calls and the loads of floats are there.
pub(super) fn compact(section: &[u8], code: &Code, machine: &Machine) -> Option<Registers> {
    const SAVED: [usize; 5] = [3, 12, 13, 14, 15];
    if !matches!(code.0[&machine.next].words()[0], "callq" | "movsd") {
        return None;
    }
    let word = section.get(12..16).map_or(0, |word| u32::from_le_bytes(word.try_into().unwrap()));
    let (mut caller, words) = (machine.registers, u64::from(word >> 16 & 0xff));
    match word >> 24 {
        0 => {}
        1 => {
            for (slot, address) in (0..5).zip((caller[FP] - 8 * words..).step_by(8)) {
                if let Some(index) = (word >> (3 * slot) & 7).checked_sub(1) {
                    caller[SAVED[index as usize]] = machine.read(address);
                }
            }
            caller[SP] = caller[FP];
            pop(&mut caller, machine, FP);
        }
        2 if word & 0xffff == 0 => caller[SP] += 8 * (words - 1),
        _ => panic!("the word is {word:#x}"),
    }
    pop(&mut caller, machine, RETURN_ADDRESS);
    Some(caller)
}

/// Whether Windows takes the code from here on for the rest of an epilogue.
fn is_epilogue(code: &Code, start: usize) -> bool {
    let mut rest = code.0.range(start..).map(|(_, instruction)| instruction).peekable();
    rest.next_if(|first| matches!(first.words()[..], ["addq" | "leaq", _, "%rsp"]));
    let exit = rest.find(|instruction| instruction.words()[0] != "popq").unwrap();
    matches!(exit.bytes[..], [0xc3] | [0xe9, ..] | [0x48..=0x4f, 0xff, 0xe0..=0xe7])
}

/// As `RtlVirtualUnwind` does it. A function with no record is a leaf.
pub(super) fn windows(xdata: &[u8], code: &Code, machine: &Machine) -> Registers {
    let mut caller = machine.registers;
    if let [1, prologue_size, count, frame, ref codes @ ..] = *xdata {
        if machine.next >= prologue_size.into() && is_epilogue(code, machine.next) {
            let mut ahead = machine.clone();
            while ahead.step(code) {}
            return ahead.registers;
        }
        let mut slots = codes.as_chunks().0[..count.into()].iter().copied();
        // Our vectors are saved after the frame pointer is set, so only then does this matter.
        let by_frame = caller[GENERAL[usize::from(frame & 15)]].wrapping_sub(u64::from(frame & 0xf0));
        let base = if frame == 0 { caller[SP] } else { by_frame };
        while let Some([end, operation]) = slots.next() {
            let (kind, info) = (operation & 15, usize::from(operation >> 4));
            let mut slot = || u64::from(u16::from_le_bytes(slots.next().unwrap()));
            let operand = match (kind, info) {
                (1, 0) => 8 * slot(),
                (8, _) => 16 * slot(),
                (1 | 9, _) => slot() | slot() << 16,
                _ => 8 * info as u64 + 8,
            };
            match kind {
                _ if usize::from(end) > machine.next => {}
                0 => pop(&mut caller, machine, GENERAL[info]),
                1 | 2 => caller[SP] += operand,
                3 => caller[SP] = base,
                8 | 9 => caller[XMM0 + info] = machine.read(base + operand),
                _ => panic!("the code is {operation:#x}"),
            }
        }
    }
    pop(&mut caller, machine, RETURN_ADDRESS);
    caller
}
