//! Collects the `.cfi_` directives of each function, for a table to be made after layout.
//!
//! Steps are encoded as they come. Only a distance across a gap has to wait.

use alloc::vec::Vec;
use core::ops::Range;

use super::Cfi;
use super::cfi::{self, CfiEncoder};
use crate::error::{Locate, Origin};
use crate::object::{Assembly, Place};
use crate::{Context, ObjectFormat, Result, Symbol, error};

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
    program: Range<usize>,
    waiting: Range<usize>,
    steps: Range<usize>,
}

/// The description that is being written.
struct Open {
    frame: Frame,
    encoder: CfiEncoder,
    /// The place of its last step.
    at: Place,
}

/// An advance whose distance is known only after layout.
#[derive(Debug)]
struct Advance {
    /// Where it belongs in the program.
    position: usize,
    from: Place,
    to: Place,
}

/// The descriptions of all functions.
pub(crate) struct Frames {
    tables: FrameTables,
    closed: Vec<Frame>,
    open: Option<Open>,
    /// The DWARF instructions of all functions, but for the advances that wait.
    program: Vec<u8>,
    waiting: Vec<Advance>,
    /// The steps themselves, where compact unwind entries are made of them.
    steps: Option<Vec<Cfi>>,
}

impl Frames {
    pub(crate) fn new(context: &Context) -> Self {
        let (tables, closed, open, program, waiting) = Default::default();
        let steps = (context.triple.format() == ObjectFormat::MachO).then(Vec::new);
        Self { tables, closed, open, program, waiting, steps }
    }

    pub(crate) fn reserve(&mut self, bytes: usize) {
        self.program.reserve(bytes);
    }

    pub(crate) fn record(&mut self, context: &Context, directive: FrameDirective<'_>, here: Place) -> Result<()> {
        let Some(Open { frame, .. }) = &mut self.open else {
            match directive {
                FrameDirective::Tables(tables) => self.tables = tables,
                FrameDirective::Start { simple } => self.start(context, simple, here)?,
                _ => return Err(outside_frame()),
            }
            return Ok(());
        };
        match directive {
            FrameDirective::Start { .. } => return Err(error::invalid("the frame before this one was never ended")),
            FrameDirective::Tables(tables) => self.tables = tables,
            FrameDirective::Step(step) => self.step(step, here)?,
            FrameDirective::End if here.section != frame.start.section => return Err(in_another_section()),
            FrameDirective::End => {
                (frame.end, frame.program.end, frame.waiting.end) = (here, self.program.len(), self.waiting.len());
                frame.steps.end = self.steps.as_ref().map_or(0, Vec::len);
                self.closed.extend(self.open.take().map(|open| open.frame));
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

    fn start(&mut self, context: &Context, simple: bool, here: Place) -> Result<()> {
        let lengths = [self.program.len(), self.waiting.len(), self.steps.as_ref().map_or(0, Vec::len)];
        let [program, waiting, steps] = lengths.map(|length| length..length);
        // The rules on entry go into the common entry.
        let encoder = CfiEncoder::on_entry(context, simple, &mut self.program)?;
        self.program.truncate(program.start);
        let (kind, origin) = (FrameKind { simple, ..FrameKind::default() }, context.origin);
        let frame = Frame { kind, lsda: None, start: here, end: here, origin, program, waiting, steps };
        self.open = Some(Open { frame, encoder, at: here });
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn step(&mut self, step: &Cfi, here: Place) -> Result<()> {
        let Open { encoder, at, .. } = self.open.as_mut().ok_or_else(outside_frame)?;
        if here != *at {
            match here.distance_from(*at) {
                Some(bytes) => cfi::advance(encoder.architecture, bytes, &mut self.program)?,
                None if here.section != at.section => return Err(in_another_section()),
                None => self.waiting.push(Advance { position: self.program.len(), from: *at, to: here }),
            }
            *at = here;
        }
        if let Some(steps) = &mut self.steps {
            steps.push(step.clone());
        }
        encoder.step(step, &mut self.program)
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
            Some(open) => Err(error::invalid("`.cfi_startproc` has no `.cfi_endproc`").at_origin(open.frame.origin)),
            None => Ok(if wanted { &self.closed } else { &[] }),
        }
    }

    pub(crate) fn steps(&self, frame: &Frame) -> &[Cfi] {
        self.steps.as_ref().map_or(&[], |steps| &steps[frame.steps.clone()])
    }

    /// Appends the DWARF instructions of `frame`, after layout.
    pub(crate) fn write_program(
        &self,
        frame: &Frame,
        assembly: &Assembly,
        context: &Context,
        out: &mut Vec<u8>,
    ) -> Result<()> {
        let mut written = frame.program.start;
        for &Advance { position, from, to } in &self.waiting[frame.waiting.clone()] {
            out.extend_from_slice(&self.program[core::mem::replace(&mut written, position)..position]);
            cfi::advance(context.architecture, assembly.offset_of(to) - assembly.offset_of(from), out)?;
        }
        out.extend_from_slice(&self.program[written..frame.program.end]);
        Ok(())
    }
}

#[cold]
fn outside_frame() -> crate::Error {
    error::invalid("call frame information outside `.cfi_startproc` and `.cfi_endproc`")
}

#[cold]
fn in_another_section() -> crate::Error {
    error::invalid("call frame information in another section than its `.cfi_startproc`")
}
