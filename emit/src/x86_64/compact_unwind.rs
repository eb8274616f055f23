//! The word that describes a frame in Mach-O.
//!
//! It can say that registers are pushed right below the return address, or right below a frame pointer that is pushed
//! there. Without a frame pointer it holds the size of the stack, or where in the code the `subq` has that.

use super::DWARF_RBP;
use crate::architecture::FrameSummary;
use crate::unwind::Cfi;

const WITH_FRAME_POINTER: u32 = 0x0100_0000;
const SIZE_IN_WORD: u32 = 0x0200_0000;
const SIZE_IN_CODE: u32 = 0x0300_0000;
pub(super) const IN_DWARF: u32 = 0x0400_0000;

const SLOT: i64 = 8;
/// The DWARF numbers of the registers that a word can name. It counts them from 1.
const REGISTERS: [u16; 6] = [3, 12, 13, 14, 15, DWARF_RBP];
/// How far into `subq $n, %rsp` its immediate starts.
const SUBTRACT_OPCODE_SIZE: usize = 3;

/// The registers that are saved, by their slots: the first lies right below the return address.
#[derive(Default)]
struct Pushes([Option<u16>; REGISTERS.len() + 1]);

impl Pushes {
    fn add(&mut self, register: u16, offset: i64) -> Option<()> {
        let slot = usize::try_from(-(offset / SLOT) - 2).ok().filter(|_| offset % SLOT == 0)?;
        let is_new = !self.0.contains(&Some(register));
        (self.0.get_mut(slot)?.replace(register).is_none() && is_new && REGISTERS.contains(&register)).then_some(())
    }

    /// Those from the `first` slot on, unless one is left out between them.
    fn run(&self, first: usize) -> Option<&[Option<u16>]> {
        let (run, rest) = self.0.split_at(self.0.iter().take_while(|slot| slot.is_some()).count());
        run.get(first..).filter(|_| rest.iter().all(Option::is_none))
    }
}

/// The positions in [`REGISTERS`], from the lowest address up.
fn positions(run: &[Option<u16>]) -> impl Iterator<Item = u32> + Clone {
    run.iter().rev().filter_map(|&slot| Some(REGISTERS.iter().position(|&known| Some(known) == slot)? as u32))
}

pub(super) fn encode(frame: FrameSummary<'_>) -> Option<u32> {
    if frame.steps.is_empty() {
        return Some(0);
    }
    let (mut pushes, mut size, mut has_frame_pointer) = (Pushes::default(), SLOT, false);
    for step in frame.steps {
        match **step {
            Cfi::DefCfaOffset(more) if more >= size && more % SLOT == 0 && !has_frame_pointer => size = more,
            Cfi::DefCfaRegister(DWARF_RBP) if size == 2 * SLOT => has_frame_pointer = true,
            Cfi::Offset(register, offset) => pushes.add(register, offset)?,
            _ => return None,
        }
    }
    if !has_frame_pointer {
        return frameless(pushes.run(0)?, size, frame.code);
    }
    let run = pushes.run(1).filter(|_| pushes.0[0] == Some(DWARF_RBP))?;
    let registers = positions(run).enumerate().map(|(index, position)| (position + 1) << (3 * index)).sum::<u32>();
    Some(WITH_FRAME_POINTER | (run.len() as u32) << 16 | registers)
}

fn frameless(run: &[Option<u16>], size: i64, code: &[u8]) -> Option<u32> {
    // Each register is a digit: its position among those that are not yet named.
    let mut order = 0;
    for (index, position) in positions(run).enumerate() {
        let named_before = positions(run).take(index).filter(|&earlier| earlier < position).count() as u32;
        order = order * (REGISTERS.len() - index) as u32 + position - named_before;
    }
    let registers = (run.len() as u32) << 10 | order;
    if let Ok(slots) = u8::try_from(size / SLOT) {
        return Some(SIZE_IN_WORD | u32::from(slots) << 16 | registers);
    }
    // A push of r8 and above has a prefix.
    let immediate = run.iter().map(|&slot| if slot >= Some(8) { 2 } else { 1 }).sum::<usize>() + SUBTRACT_OPCODE_SIZE;
    let (subtracted, pushed) = (u32::from_le_bytes(*code.get(immediate..)?.first_chunk()?), run.len() as u32 + 1);
    (i64::from(subtracted) + i64::from(pushed) * SLOT == size)
        .then_some(SIZE_IN_CODE | (immediate as u32) << 16 | pushed << 13 | registers)
}
