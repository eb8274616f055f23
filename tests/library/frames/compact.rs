//! Unwinds by a compact unwind word, as `<mach-o/compact_unwind_encoding.h>` defines it.

use super::machine::{D0, FP, LR, Machine, Registers, SP};

const FRAMELESS: u32 = 2;
const DWARF: u32 = 3;
const FRAME: u32 = 4;
/// The bit of each pair and its first register, from the highest address down.
const PAIRS: [(u32, usize); 9] =
    [(0, 19), (1, 21), (2, 23), (3, 25), (4, 27), (8, D0 + 8), (9, D0 + 10), (10, D0 + 12), (11, D0 + 14)];

/// The word in a `__compact_unwind` section of one entry, unless it sends the unwinder to `__eh_frame`.
pub(super) fn word(section: &[u8]) -> Option<u32> {
    assert_eq!(section.len(), 32);
    Some(u32::from_le_bytes(section[12..16].try_into().unwrap())).filter(|word| word >> 24 != DWARF)
}

/// The caller's registers, for a machine in the function's body.
pub(super) fn unwind(word: u32, machine: &Machine) -> Registers {
    let mut caller = machine.registers;
    if word >> 24 == FRAMELESS {
        assert_eq!(word & 0xfff, 0, "libunwind looks for a frameless function's registers in the wrong place");
        caller[SP] += 16 * u64::from(word >> 12 & 0xfff);
        return caller;
    }
    assert_eq!(word >> 24, FRAME);
    let record = machine.registers[FP];
    let saved = PAIRS.iter().filter(|(bit, _)| word >> bit & 1 == 1).flat_map(|&(_, first)| [first, first + 1]);
    for (register, words_down) in saved.zip(1..) {
        caller[register] = machine.read(record - 8 * words_down);
    }
    (caller[FP], caller[LR], caller[SP]) = (machine.read(record), machine.read(record + 8), record + 16);
    caller
}
