//! Collects the `.cfi_` directives of each function, for a table to be made after layout.

use alloc::vec::Vec;
use core::ops::Range;

use super::Cfi;
use crate::error::{Locate, Origin};
use crate::object::Place;
use crate::{Result, Symbol, error};

/// A `.cfi_` directive.
#[derive(Clone, Copy, Debug)]
pub enum FrameDirective<'a> {
    /// Chooses the tables for all functions.
    Tables(FrameTables),
    /// Opens a function's description. A simple one does not start from the target's rules on entry.
    Start {
        /// Whether it is simple.
        simple: bool,
    },
    /// Closes it.
    End,
    /// Changes the rules from here on.
    Step(&'a Cfi),
    /// Names the routine that the unwinder calls.
    Personality(EncodedPointer),
    /// Names the table that the routine reads.
    Lsda(EncodedPointer),
    /// Names the DWARF register that holds the return address.
    ReturnColumn(u16),
    /// The function is entered by a signal, not by a call.
    SignalFrame,
    /// The return address is signed with the B key.
    BKeyFrame,
    /// The function tags its stack memory.
    MteTaggedFrame,
}

/// Which tables describe the frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrameTables {
    /// `.eh_frame`, which the program's unwinder reads.
    pub unwinder: bool,
    /// `.debug_frame`, which is not loaded.
    pub debugger: bool,
}

impl Default for FrameTables {
    fn default() -> Self {
        Self { unwinder: true, debugger: false }
    }
}

/// A pointer in an unwind table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EncodedPointer {
    /// Its `DW_EH_PE_` encoding.
    pub encoding: u8,
    /// What it points to.
    pub symbol: Symbol,
}

/// What functions must agree in to share a common information entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FrameKind {
    pub(crate) personality: Option<EncodedPointer>,
    pub(crate) lsda_encoding: Option<u8>,
    pub(crate) signal: bool,
    pub(crate) simple: bool,
    pub(crate) return_column: Option<u16>,
    pub(crate) b_key: bool,
    pub(crate) mte_tagged: bool,
}

/// The description of one function.
#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) kind: FrameKind,
    pub(crate) lsda: Option<Symbol>,
    pub(crate) start: Place,
    pub(crate) end: Place,
    pub(crate) origin: Origin,
    steps: Range<usize>,
}

/// The descriptions of all functions.
#[derive(Debug, Default)]
pub(crate) struct Frames {
    tables: FrameTables,
    closed: Vec<Frame>,
    open: Option<Frame>,
    steps: Vec<(Place, Cfi)>,
}

impl Frames {
    pub(crate) fn reserve(&mut self, steps: usize) {
        self.steps.reserve(steps);
    }

    #[inline]
    pub(crate) fn record(&mut self, directive: FrameDirective<'_>, here: Place, origin: Origin) -> Result<()> {
        let next_step = self.steps.len();
        let Some(frame) = &mut self.open else {
            match directive {
                FrameDirective::Tables(tables) => self.tables = tables,
                FrameDirective::Start { simple } => {
                    let (kind, steps) = (FrameKind { simple, ..FrameKind::default() }, next_step..next_step);
                    self.open = Some(Frame { kind, lsda: None, start: here, end: here, origin, steps });
                }
                _ => return Err(error::invalid("call frame information outside `.cfi_startproc` and `.cfi_endproc`")),
            }
            return Ok(());
        };
        match directive {
            FrameDirective::Start { .. } => return Err(error::invalid("the frame before this one was never ended")),
            FrameDirective::Step(_) | FrameDirective::End if here.section != frame.start.section => {
                return Err(error::invalid("call frame information in another section than its `.cfi_startproc`"));
            }
            FrameDirective::Tables(tables) => self.tables = tables,
            FrameDirective::Step(step) => self.steps.push((here, step.clone())),
            FrameDirective::End => {
                (frame.end, frame.steps.end) = (here, next_step);
                self.closed.extend(self.open.take());
            }
            FrameDirective::Personality(pointer) => frame.kind.personality = Some(pointer),
            FrameDirective::Lsda(pointer) => {
                (frame.kind.lsda_encoding, frame.lsda) = (Some(pointer.encoding), Some(pointer.symbol));
            }
            FrameDirective::ReturnColumn(register) => frame.kind.return_column = Some(register),
            FrameDirective::SignalFrame => frame.kind.signal = true,
            FrameDirective::BKeyFrame => frame.kind.b_key = true,
            FrameDirective::MteTaggedFrame => frame.kind.mte_tagged = true,
        }
        Ok(())
    }

    /// Every description that the unwinder gets, once the last one is closed.
    pub(crate) fn all(&self) -> Result<&[Frame]> {
        self.closed_if(self.tables.unwinder)
    }

    /// Likewise for `.debug_frame`.
    pub(crate) fn for_debugger(&self) -> Result<&[Frame]> {
        self.closed_if(self.tables.debugger)
    }

    fn closed_if(&self, wanted: bool) -> Result<&[Frame]> {
        match &self.open {
            Some(frame) => Err(error::invalid("`.cfi_startproc` has no `.cfi_endproc`").at_origin(frame.origin)),
            None => Ok(if wanted { &self.closed } else { &[] }),
        }
    }

    pub(crate) fn steps(&self, frame: &Frame) -> &[(Place, Cfi)] {
        &self.steps[frame.steps.clone()]
    }
}
