//! The one error type of the whole library: a cause, and as much of the place as is known.
//!
//! The layer that finds a fault states the cause with one of the functions here. Each layer above adds what it knows
//! of the place through [`Locate`].

use alloc::boxed::Box;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::Range;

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

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// Text that does not follow its grammar.
    #[non_exhaustive]
    Syntax {
        /// What is wrong.
        message: String,
    },
    /// A name that nothing answers to.
    #[non_exhaustive]
    Unknown {
        /// What the name should stand for, such as `opcode`.
        what: &'static str,
        /// The name as written.
        name: String,
        /// What may have been meant.
        hint: Option<String>,
    },
    /// An instruction with too few or too many operands.
    #[non_exhaustive]
    OperandCount {
        /// The names of the operands that the instruction takes.
        expected: String,
        /// How many it was given.
        found: usize,
    },
    /// An operand of the wrong kind or register class, or outside its range.
    #[non_exhaustive]
    Operand {
        /// The operand's name in the instruction.
        name: &'static str,
        /// What it was.
        found: String,
        /// What it may be.
        allowed: String,
    },
    /// A distance, size or datum that does not fit its field.
    #[non_exhaustive]
    OutOfRange {
        /// What was being stored.
        what: String,
        /// Its value.
        value: i128,
        /// The values that fit.
        allowed: String,
    },
    /// A label or symbol that is used and never defined.
    #[non_exhaustive]
    Undefined {
        /// What is missing, such as `label`.
        what: &'static str,
        /// Its name.
        name: String,
    },
    /// A label or symbol that is defined twice.
    #[non_exhaustive]
    Duplicate {
        /// What is repeated, such as `symbol`.
        what: &'static str,
        /// Its name.
        name: String,
    },
    /// Input that contradicts itself or the rules of the target or format.
    #[non_exhaustive]
    Invalid {
        /// What is wrong.
        message: String,
    },
    /// Valid input that this library does not handle.
    #[non_exhaustive]
    Unsupported {
        /// The feature, and what to do instead where there is a way.
        what: String,
    },
    /// Input past a documented limit.
    #[non_exhaustive]
    Limit {
        /// What was counted.
        what: &'static str,
        /// The most that is accepted.
        limit: u64,
    },
    /// A request that the operating system refused.
    #[non_exhaustive]
    System {
        /// What was asked for, such as `map memory`.
        action: &'static str,
        /// The system's reason.
        cause: String,
    },
}

/// A place in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// The line, counted from 1.
    pub line: usize,
    /// The character in the line, counted from 1.
    pub column: usize,
}

/// A producer's own note of where it is, kept with each fixup so that a fault found during layout can be traced back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin {
    /// The global being lowered, or the text being assembled.
    pub item: u32,
    /// The instruction or the byte within it.
    pub index: u32,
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

impl Display for ErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Syntax { message } | Self::Invalid { message } => f.write_str(message),
            Self::Unknown { what, name, hint: None } => write!(f, "unknown {what} `{}`", name.escape_debug()),
            Self::Unknown { what, name, hint: Some(hint) } => {
                write!(f, "unknown {what} `{}`; {hint}", name.escape_debug())
            }
            Self::OperandCount { expected, found } => write!(f, "takes the operands ({expected}), but has {found}"),
            Self::Operand { name, found, allowed } => write!(f, "operand `{name}` must be {allowed}, not {found}"),
            Self::OutOfRange { what, value, allowed } => write!(f, "{what} must be {allowed}, not {value}"),
            Self::Undefined { what, name } => write!(f, "{what} `{}` is never defined", name.escape_debug()),
            Self::Duplicate { what, name } => write!(f, "{what} `{}` is defined twice", name.escape_debug()),
            Self::Unsupported { what } => write!(f, "not supported: {what}"),
            Self::Limit { what, limit } => write!(f, "{what} is past the limit of {limit}"),
            Self::System { action, cause } => write!(f, "cannot {action}: {cause}"),
        }
    }
}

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

/// An [`ErrorKind::Syntax`].
#[cold]
pub fn syntax(message: impl Display) -> Error {
    new(ErrorKind::Syntax { message: message.to_string() })
}

/// An [`ErrorKind::Unknown`].
#[cold]
pub fn unknown(what: &'static str, name: impl Display, hint: Option<String>) -> Error {
    new(ErrorKind::Unknown { what, name: name.to_string(), hint })
}

/// An [`ErrorKind::OperandCount`].
#[cold]
pub fn operand_count(expected: impl Display, found: usize) -> Error {
    new(ErrorKind::OperandCount { expected: expected.to_string(), found })
}

/// An [`ErrorKind::Operand`].
#[cold]
pub fn operand(name: &'static str, found: impl Display, allowed: impl Display) -> Error {
    new(ErrorKind::Operand { name, found: found.to_string(), allowed: allowed.to_string() })
}

/// An [`ErrorKind::OutOfRange`].
#[cold]
pub fn out_of_range(what: impl Display, value: impl Into<i128>, allowed: impl Display) -> Error {
    new(ErrorKind::OutOfRange { what: what.to_string(), value: value.into(), allowed: allowed.to_string() })
}

/// An [`ErrorKind::Undefined`].
#[cold]
pub fn undefined(what: &'static str, name: impl Display) -> Error {
    new(ErrorKind::Undefined { what, name: name.to_string() })
}

/// An [`ErrorKind::Duplicate`].
#[cold]
pub fn duplicate(what: &'static str, name: impl Display) -> Error {
    new(ErrorKind::Duplicate { what, name: name.to_string() })
}

/// An [`ErrorKind::Invalid`].
#[cold]
pub fn invalid(message: impl Display) -> Error {
    new(ErrorKind::Invalid { message: message.to_string() })
}

/// An [`ErrorKind::Unsupported`].
#[cold]
pub fn unsupported(what: impl Display) -> Error {
    new(ErrorKind::Unsupported { what: what.to_string() })
}

/// An [`ErrorKind::Limit`].
#[cold]
pub fn limit(what: &'static str, limit: u64) -> Error {
    new(ErrorKind::Limit { what, limit })
}

/// An [`ErrorKind::System`].
#[cold]
pub fn system(action: &'static str, cause: impl Display) -> Error {
    new(ErrorKind::System { action, cause: cause.to_string() })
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

/// Sorts `errors` by their spans, keeps one for each place, and works out their lines and columns in one scan.
pub fn all_in_text(mut errors: Vec<Error>, text: &str) -> Vec<Error> {
    crate::sort::by_number(&mut errors, |error| error.span().map_or(0, |span| 1 + span.start as u128));
    errors.dedup_by_key(|error| error.span());
    let (mut scanned, mut position) = (0, Position { line: 1, column: 1 });
    for error in &mut errors {
        let Some(between) = error.span().and_then(|span| text.get(scanned..span.start)) else { continue };
        position = between.chars().fold(position, |Position { line, column }, character| match character {
            '\n' => Position { line: line + 1, column: 1 },
            _ => Position { line, column: column + 1 },
        });
        (scanned, error.0.position) = (scanned + between.len(), Some(position));
    }
    errors
}

/// Adds the place to an error. What a lower layer has already said stays.
pub trait Locate {
    /// Names the function or variable.
    fn in_symbol(self, name: &str) -> Self;
    /// Names the instruction.
    fn in_instruction(self, opcode: &str) -> Self;
    /// Gives the index of the operand.
    fn at_operand(self, index: usize) -> Self;
    /// Forgets the index of the operand.
    fn without_operand(self) -> Self;
    /// Gives the producer's note of the place.
    fn at_origin(self, origin: Origin) -> Self;
    /// Gives the faulty bytes of the text.
    fn at_span(self, span: Range<usize>) -> Self;
    /// Works out the line and column of the span, which takes a scan of `text`.
    fn in_text(self, text: &str) -> Self;
    /// The note given to [`at_origin`](Self::at_origin).
    fn origin(&self) -> Option<Origin>;
}

impl Locate for Error {
    fn in_symbol(mut self, name: &str) -> Self {
        self.0.symbol.get_or_insert_with(|| name.into());
        self
    }

    fn in_instruction(mut self, opcode: &str) -> Self {
        self.0.instruction.get_or_insert_with(|| opcode.into());
        self
    }

    fn at_operand(mut self, index: usize) -> Self {
        self.0.operand.get_or_insert(index);
        self
    }

    fn without_operand(mut self) -> Self {
        self.0.operand = None;
        self
    }

    fn at_origin(mut self, origin: Origin) -> Self {
        self.0.origin.get_or_insert(origin);
        self
    }

    fn at_span(mut self, span: Range<usize>) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    fn in_text(mut self, text: &str) -> Self {
        if let Some(before) = self.span().and_then(|span| text.get(..span.start)) {
            let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
            self.0.position = Some(Position { line: before.bytes().filter(|&b| b == b'\n').count() + 1, column });
        }
        self
    }

    fn origin(&self) -> Option<Origin> {
        self.0.origin
    }
}
