//! Turns the steps of a prologue into the instructions that undo them.

use alloc::vec::Vec;

use super::{RA_AUTH_CODE, SP};
use crate::{Result, error, leb128};

/// An entry counts its words in one byte.
const MAX_BYTES: usize = 1024;
const FINISH: u8 = 0xb0;
const LR_BIT: u32 = 1 << 14;

/// The instructions of one function. Offsets count from the stack pointer on entry.
#[derive(Default)]
pub(super) struct Program {
    /// The bytes, last first.
    reversed: Vec<u8>,
    stack: i64,
    /// The padding since the last instruction, which a frame pointer may make needless.
    padding: i64,
    /// The register that holds a place in the frame, and that place.
    anchor: Option<(u8, i64)>,
    /// Whether unwinding starts from that register.
    has_frame_pointer: bool,
}

impl Program {
    /// Starts on another function.
    pub(super) fn clear(&mut self) {
        self.reversed.clear();
        *self = Self { reversed: core::mem::take(&mut self.reversed), ..Self::default() };
    }

    pub(super) fn pad(&mut self, size: i64) -> Result<()> {
        self.padding += in_words(size)?;
        self.stack -= size;
        Ok(())
    }

    pub(super) fn save(&mut self, set: u32) -> Result<()> {
        self.undo_padding()?;
        self.stack -= 4 * i64::from(set.count_ones());
        if set & RA_AUTH_CODE == 0 {
            return self.pop(set);
        }
        self.pop(set & 0xe000)?;
        self.push(&[0xb4])?;
        self.pop(set & 0x1fff)
    }

    fn pop(&mut self, set: u32) -> Result<()> {
        let (high, low) = (set & 0xfff0, (set & 0xf) as u8);
        let run = (high >> 4).trailing_ones().min(8);
        match high >> (4 + run) << (4 + run) {
            _ if high == 0 => {}
            0 => self.push(&[0xa0 | (run - 1) as u8])?,
            LR_BIT if run > 0 => self.push(&[0xa8 | (run - 1) as u8])?,
            _ => self.push(&[0x80 | (high >> 12) as u8, (high >> 4) as u8])?,
        }
        if low == 0 { Ok(()) } else { self.push(&[0xb1, low]) }
    }

    pub(super) fn save_vector(&mut self, set: u32) -> Result<()> {
        self.undo_padding()?;
        self.stack -= 8 * i64::from(set.count_ones());
        for (opcode, mut half) in [(0xc8, (set >> 16) as u16), (0xc9, set as u16)] {
            while half != 0 {
                let count = (half << half.leading_zeros()).leading_ones();
                let first = 16 - half.leading_zeros() - count;
                self.push(&[opcode, (first << 4 | (count - 1)) as u8])?;
                half &= (1 << first) - 1;
            }
        }
        Ok(())
    }

    pub(super) fn set_frame(&mut self, frame: u8, base: u8, offset: i64) -> Result<()> {
        let from = match self.anchor {
            _ if base == SP => self.stack,
            Some((register, place)) if register == base => place,
            _ => return Err(error::invalid("the base of `.setfp` must be `sp` or the last frame pointer")),
        };
        (self.anchor, self.has_frame_pointer) = (Some((anchoring(frame)?, from + in_words(offset)?)), true);
        Ok(())
    }

    pub(super) fn move_stack(&mut self, register: u8, offset: i64) -> Result<()> {
        if self.anchor.is_some() {
            return Err(error::invalid("`.movsp` cannot follow `.setfp` or another `.movsp`"));
        }
        self.undo_padding()?;
        self.anchor = Some((anchoring(register)?, self.stack + in_words(offset)?));
        self.push(&[0x90 | register])
    }

    pub(super) fn raw(&mut self, size: i64, bytes: &[u8]) -> Result<()> {
        self.undo_padding()?;
        self.stack -= in_words(size)?;
        self.push(bytes)
    }

    /// Adds the instructions that run first, and gives the number of bytes.
    pub(super) fn close(&mut self) -> Result<usize> {
        match self.anchor.filter(|_| self.has_frame_pointer) {
            Some((register, place)) => {
                self.add_to_stack(self.stack + self.padding - place)?;
                self.push(&[0x90 | register])?;
            }
            None => self.undo_padding()?,
        }
        Ok(self.reversed.len())
    }

    /// The instructions after `head`, in words whose highest byte comes first.
    pub(super) fn words<'a>(&'a self, head: &'a [u8]) -> impl Iterator<Item = u32> + 'a {
        let mut bytes = head.iter().chain(self.reversed.iter().rev()).copied().peekable();
        core::iter::from_fn(move || {
            bytes.peek()?;
            Some(u32::from_be_bytes(core::array::from_fn(|_| bytes.next().unwrap_or(FINISH))))
        })
    }

    fn undo_padding(&mut self) -> Result<()> {
        let size = core::mem::take(&mut self.padding);
        self.add_to_stack(size)
    }

    /// One byte moves the stack pointer by up to 256.
    fn add_to_stack(&mut self, size: i64) -> Result<()> {
        if size > 0x200 {
            let mut bytes = alloc::vec![0xb2];
            leb128::write_unsigned(&mut bytes, (size - 0x204).cast_unsigned() / 4);
            return self.push(&bytes);
        }
        let (opcode, mut words) = (if size < 0 { 0x40 } else { 0 }, size.unsigned_abs() / 4);
        while words > 0 {
            let step = words.min(64);
            self.push(&[opcode | (step - 1) as u8])?;
            words -= step;
        }
        Ok(())
    }

    fn push(&mut self, instruction: &[u8]) -> Result<()> {
        self.reversed.extend(instruction.iter().rev());
        let most = MAX_BYTES - 2;
        if self.reversed.len() > most {
            Err(error::limit("the bytes that unwind one function", most as u64))
        } else {
            Ok(())
        }
    }
}

fn in_words(size: i64) -> Result<i64> {
    crate::architecture::in_units("an offset in the stack", size, 4, -1 << 29, (1 << 30) - 1).map(|_| size)
}

fn anchoring(register: u8) -> Result<u8> {
    match register {
        0..=12 | 14 => Ok(register),
        _ => Err(error::invalid("only `r0` to `r12` and `lr` can hold a place in the frame")),
    }
}
