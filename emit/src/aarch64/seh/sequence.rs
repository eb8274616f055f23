//! The codes of one prologue or epilogue, in their shortest form.

use alloc::vec::Vec;

use super::INSTRUCTION;
use super::codes::Operation::*;
use super::codes::{Code, FP};
use crate::error::Locate;
use crate::unwind::seh::Stretch;
use crate::{Result, error};

/// The code that ends a sequence. In an epilogue it stands for the return.
const END: u8 = 0xe4;
/// The most that `save_r19r20_x` pushes.
const MAX_SHORT_PUSH: u32 = 248;

/// Codes in the order that builds the frame. They are stored in the opposite one.
#[derive(PartialEq, Eq, Hash)]
pub(super) struct Sequence(Vec<Code>);

impl Sequence {
    pub(super) fn prologue(stretch: &Stretch<'_>) -> Result<Self> {
        Self::new(stretch.steps.iter().map(|&step| step.into())).covering(stretch, "prologue")
    }

    pub(super) fn epilogue(stretch: &Stretch<'_>) -> Result<Self> {
        Self::new(stretch.steps.iter().rev().map(|&step| step.into())).covering(stretch, "epilogue")
    }

    fn new(codes: impl Iterator<Item = Code>) -> Self {
        // The pair and the offset that `save_next` would mean here. Windows mishandles it after floating-point pairs.
        let mut next: Option<(u8, u32)> = None;
        let shorten = |code: Code| {
            let short = match code {
                Code(SavePair, FP, offset) => Code(SaveFpLr, 0, offset),
                Code(PushPair, FP, size) => Code(PushFpLr, 0, size),
                Code(PushPair, 19, size @ ..=MAX_SHORT_PUSH) => Code(PushX19X20, 0, size),
                Code(AddFp, _, 0) => Code(SetFp, 0, 0),
                Code(SavePair, register, offset) if next == Some((register, offset)) => Code(SaveNext, 0, 0),
                _ => code,
            };
            let saved = match short {
                Code(PushX19X20, ..) => Some((19, 0)),
                Code(PushPair, register, _) => Some((register, 0)),
                Code(SavePair, register, offset) => Some((register, offset)),
                Code(SaveNext, ..) => next,
                _ => None,
            };
            next = saved.and_then(|(register, offset)| Some((register.checked_add(2)?, offset + 16)));
            short
        };
        Self(codes.map(shorten).collect())
    }

    /// Checks that there is one code for each instruction.
    fn covering(self, stretch: &Stretch<'_>, what: &str) -> Result<Self> {
        // These describe a frame that the system made, and no instruction.
        let is_custom = |code: &Code| matches!(code.0, TrapFrame | MachineFrame | Context | EcContext | ClearUnwound);
        let (size, codes) = (stretch.code.end - stretch.code.start, self.0.len() as u64);
        if size == codes * INSTRUCTION || self.0.iter().any(is_custom) {
            return Ok(self);
        }
        let described = codes * INSTRUCTION;
        let message = format_args!("the {what} has {size} bytes of instructions, but its codes describe {described}");
        Err(error::invalid(message).at_origin(stretch.origin))
    }

    pub(super) fn codes(&self) -> &[Code] {
        &self.0
    }

    /// The bytes of code that it describes as an epilogue, with the return.
    pub(super) fn extent(&self) -> u64 {
        (self.0.len() as u64 + 1) * INSTRUCTION
    }

    /// How many bytes it is stored in.
    pub(super) fn size(&self) -> usize {
        size(&self.0) + 1
    }

    /// Where among its stored bytes those of `epilogue` start, if they end with them.
    pub(super) fn index_of(&self, epilogue: &Self) -> Option<usize> {
        self.0.strip_prefix(epilogue.codes()).map(size)
    }

    pub(super) fn write(&self, out: &mut Vec<u8>) {
        out.extend(self.0.iter().rev().flat_map(|code| code.bytes()).chain([END]));
    }
}

fn size(codes: &[Code]) -> usize {
    codes.iter().map(|code| code.bytes().len()).sum()
}
