//! The causes of errors, and a function that states each.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use super::{Error, new};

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

/// An [`ErrorKind::Syntax`].
#[cold]
pub fn syntax(message: impl Display) -> Error {
    new(ErrorKind::Syntax { message: message.to_string() })
}

/// An [`ErrorKind::Unknown`].
#[cold]
pub fn unknown(what: &'static str, name: impl Display, hint: Option<String>) -> Error {
    let name = name.to_string();
    let hint = name.chars().find(|&c| is_odd_space(c)).map(odd_space).or(hint);
    new(ErrorKind::Unknown { what, name, hint })
}

/// Whether a character looks like a space or like nothing, and parts no words. Text from a web page has them.
pub(crate) fn is_odd_space(character: char) -> bool {
    !character.is_ascii() && (character.is_whitespace() || matches!(character, '\u{200b}' | '\u{feff}'))
}

/// What to say of such a character.
pub(crate) fn odd_space(character: char) -> String {
    format!("the invisible character U+{:04X} is no plain space", u32::from(character))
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
