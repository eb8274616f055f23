//! The one error type of the whole library: a cause, and as much of the place as is known.
//!
//! The layer that finds a fault states the cause with one of the functions here. Each layer above adds what it knows
//! of the place through [`Locate`].

mod kind;
mod place;

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::Range;

pub use self::kind::*;
pub use self::place::{Locate, Origin, Position, all_in_text};

/// The result of anything that can meet bad input.
pub type Result<T, E = Error> = core::result::Result<T, E>;

/// Why input was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    symbol: Option<String>,
    instruction: Option<String>,
    operand: Option<usize>,
    origin: Option<Origin>,
    span: Option<Range<usize>>,
    position: Option<Position>,
    /// Where the fault starts, when the input was binary.
    byte: Option<u32>,
    /// Other faults that the same step found.
    others: Vec<Error>,
}

impl Error {
    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.0.kind
    }

    /// The function or variable that holds the fault.
    pub fn symbol(&self) -> Option<&str> {
        self.0.symbol.as_deref()
    }

    /// The opcode of the instruction that holds the fault.
    pub fn instruction(&self) -> Option<&str> {
        self.0.instruction.as_deref()
    }

    /// The index of the faulty operand, results first.
    pub fn operand(&self) -> Option<usize> {
        self.0.operand
    }

    /// The faulty bytes, when the input was text.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The line and column where [`span`](Self::span) starts.
    pub fn position(&self) -> Option<Position> {
        self.0.position
    }

    /// Gives the place in a binary input.
    pub(crate) fn at_byte(mut self, offset: u32) -> Self {
        self.0.byte = Some(offset);
        self
    }

    /// Moves or drops the span.
    pub(crate) fn map_span(mut self, change: impl FnOnce(Range<usize>) -> Option<Range<usize>>) -> Self {
        self.0.span = self.0.span.take().and_then(change);
        self
    }

    /// The cause with its function and instruction, for those who show the line and column in their own way.
    pub fn message(&self) -> impl Display {
        fmt::from_fn(|f| {
            if let Some(offset) = self.0.byte {
                write!(f, "at byte {offset:#x}: ")?;
            }
            match (self.symbol(), self.instruction()) {
                (Some(symbol), Some(instruction)) => write!(f, "in `{}`, {instruction}: ", symbol.escape_debug())?,
                (Some(symbol), None) => write!(f, "in `{}`: ", symbol.escape_debug())?,
                (None, Some(instruction)) => write!(f, "{instruction}: ")?,
                (None, None) => {}
            }
            self.0.kind.fmt(f)
        })
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Position { line, column }) = self.position() {
            write!(f, "{line}:{column}: ")?;
        }
        self.message().fmt(f)
    }
}

impl core::error::Error for Error {}

fn new(kind: ErrorKind) -> Error {
    let details = Details {
        kind,
        symbol: None,
        instruction: None,
        operand: None,
        origin: None,
        span: None,
        position: None,
        byte: None,
        others: Vec::new(),
    };
    Error(Box::new(details))
}

/// The first of `faults`, which carries the others for [`split`].
pub(crate) fn first_of(faults: Vec<Error>) -> Result<()> {
    let mut faults = faults.into_iter();
    let Some(mut first) = faults.next() else { return Ok(()) };
    first.0.others.extend(faults);
    Err(first)
}

/// `error` and the other faults that were found with it.
pub fn split(mut error: Error) -> Vec<Error> {
    let mut all = core::mem::take(&mut error.0.others);
    all.insert(0, error);
    all
}
