//! The packed form: one word that stands for a prologue of the usual shape, and for its mirror at the function's end.
//!
//! That prologue signs the return address, saves x19 and up, LR, and d8 and up in one area, makes room for locals, and
//! sets up a frame record. Each part may be absent. The form can also say that x0 to x7 are homed, but the manual and
//! Windows disagree on the epilogue then, so such a function gets a record.

use super::INSTRUCTION;
use super::codes::Operation::*;
use super::codes::{Code, LARGE_ALLOCATION, LR};
use super::sequence::Sequence;

const MAX_INSTRUCTIONS: u64 = 0x7ff;
const MAX_FRAME_SIZE: u32 = 0x1ff * 16;
const MAX_INTEGERS: u32 = 10;
const MAX_FLOATS: u32 = 8;
/// Locals that one `sub` cannot make room for take two, and the first is by this much.
const FIRST_ALLOCATION: u32 = 4080;

/// The word for a function of `size` bytes that ends with its only epilogue, if it has one.
pub(super) fn pack(size: u64, prologue: &Sequence, epilogue: &Sequence) -> Option<u32> {
    // The epilogue need not restore the stack pointer from the frame pointer.
    let is_mirrored = matches!(prologue.codes().strip_prefix(epilogue.codes())?, [] | [Code(SetFp, ..)]);
    let mut shape = Shape { rest: prologue.codes(), ..Shape::default() };
    let signs = shape.take(|code| code.0 == SignLr).is_some();
    shape.read_integers();
    shape.read_floats();
    shape.read_locals()?;

    let Shape { integers, saves_lr, floats, pushed, locals, has_record, .. } = shape;
    let chain = match (signs, has_record, saves_lr) {
        (false, false, false) => 0,
        (false, false, true) => 1,
        (true, true, false) => 2,
        (false, true, false) => 3,
        _ => return None,
    };
    let (length, frame) = (size / INSTRUCTION, pushed + locals);
    let is_usual = is_mirrored && shape.rest.is_empty() && pushed == shape.saved().next_multiple_of(16);
    let fits =
        length <= MAX_INSTRUCTIONS && frame <= MAX_FRAME_SIZE && integers <= MAX_INTEGERS && floats <= MAX_FLOATS;
    (is_usual && fits && locals.is_multiple_of(16)).then(|| {
        1 | (length as u32) << 2 | floats.saturating_sub(1) << 13 | integers << 16 | chain << 21 | (frame / 16) << 23
    })
}

/// What has been read of a prologue.
#[derive(Default)]
struct Shape<'a> {
    rest: &'a [Code],
    integers: u32,
    /// Whether LR is saved after the integers, outside a frame record.
    saves_lr: bool,
    floats: u32,
    /// How far the first save moves the stack pointer.
    pushed: u32,
    /// The size of the rest of the frame, with its frame record.
    locals: u32,
    has_record: bool,
}

impl Shape<'_> {
    /// Reads the next code if it is wanted, and gives its offset.
    fn take(&mut self, wanted: impl Fn(Code) -> bool) -> Option<u32> {
        let (&Code(.., offset), rest) = self.rest.split_first().filter(|&(&code, _)| wanted(code))?;
        self.rest = rest;
        Some(offset)
    }

    /// Reads the save of `register` in the next free slot.
    fn take_save(&mut self, operation: super::Operation, register: u32) -> bool {
        let slot = self.saved();
        self.take(|code| (code.0, code.1.into(), code.2) == (operation, register, slot)).is_some()
    }

    fn take_save_next(&mut self) -> bool {
        self.take(|code| code.0 == SaveNext).is_some()
    }

    /// The bytes that the saved registers take.
    fn saved(&self) -> u32 {
        8 * (self.integers + u32::from(self.saves_lr) + self.floats)
    }

    fn read_integers(&mut self) {
        // No code pushes a pair with LR, so x19 and LR alone take two instructions.
        if let [Code(Allocate, _, 16), Code(SaveWithLr, 19, 0), rest @ ..] = self.rest {
            (self.rest, self.pushed, self.integers, self.saves_lr) = (rest, 16, 1, true);
        } else if let Some(size) = self.take(|code| matches!(code, Code(Push, 19, _))) {
            (self.pushed, self.integers) = (size, 1);
        } else if let Some(size) = self.take(|code| matches!(code, Code(Push, LR, _))) {
            (self.pushed, self.saves_lr) = (size, true);
        } else if let Some(size) = self.take(|code| code.0 == PushX19X20) {
            (self.pushed, self.integers) = (size, 2);
            while self.integers <= MAX_INTEGERS && self.take_save_next() {
                self.integers += 2;
            }
            if self.take_save(SaveWithLr, 19 + self.integers) {
                (self.integers, self.saves_lr) = (self.integers + 1, true);
            } else if self.take_save(Save, 19 + self.integers) {
                self.integers += 1;
            } else {
                self.saves_lr = self.take_save(Save, LR.into());
            }
        }
    }

    fn read_floats(&mut self) {
        if self.saved() == 0 {
            let Some(size) = self.take(|code| matches!(code, Code(PushFloatPair, 8, _))) else { return };
            (self.pushed, self.floats) = (size, 2);
        }
        while self.floats <= MAX_FLOATS && (self.take_save(SaveFloatPair, 8 + self.floats) || self.take_save_next()) {
            self.floats += 2;
        }
        // The form cannot say that just one is saved.
        if self.floats > 0 && self.take_save(SaveFloat, 8 + self.floats) {
            self.floats += 1;
        }
    }

    fn read_locals(&mut self) -> Option<()> {
        if let Some(size) = self.take(|code| code.0 == PushFpLr) {
            (self.locals, self.has_record) = (size, true);
        } else {
            while matches!(self.locals, 0 | FIRST_ALLOCATION)
                && let Some(size) = self.take(|code| matches!(code, Code(Allocate, _, ..LARGE_ALLOCATION)))
            {
                self.locals += size;
            }
            self.has_record = self.locals > 0 && self.take(|code| matches!(code, Code(SaveFpLr, _, 0))).is_some();
        }
        if self.has_record { self.take(|code| code.0 == SetFp).map(drop) } else { Some(()) }
    }
}
