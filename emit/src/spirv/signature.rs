//! Which operand comes next. That depends on the enumerants before it, as each can bring operands of its own.

use smallvec::SmallVec;

use super::{Entry, Enumerant, Kind, Param, Repeat, Slot};
use crate::{Result, error};

/// The operands that an instruction has yet to give.
pub struct Signature {
    /// The next one is the last.
    pending: SmallVec<[Param; 16]>,
    is_unknown: bool,
}

impl Signature {
    /// At the start of an instruction.
    pub fn new(opcode: &Entry) -> Self {
        Self { pending: opcode.params().iter().rev().copied().collect(), is_unknown: false }
    }

    /// What the next operand is, given that there is one. A pair comes as its two halves.
    pub fn advance(&mut self) -> Result<Slot> {
        let param = self.pending.pop().ok_or_else(|| error::invalid("there are too many operands"))?;
        if param.repeat == Repeat::Any {
            self.pending.push(param);
        }
        let (first, second) = match param.slot {
            Slot::Case => (Slot::Case, Slot::Id),
            Slot::IdAndLiteral => (Slot::Id, Slot::Literal),
            Slot::IdPair => (Slot::Id, Slot::Id),
            single => return Ok(single),
        };
        self.pending.push(Param { slot: second, repeat: Repeat::Once });
        Ok(first)
    }

    /// Takes note of the value of a [`Slot::Enum`] or a [`Slot::Extended`].
    pub fn follow(&mut self, enumerant: Enumerant) -> Result<()> {
        if enumerant.kind.import_name().is_some() {
            self.pending.clear();
        }
        for entry in enumerant.entries().rev() {
            let entry = entry?;
            if enumerant.kind == Kind::Op && (!entry.has(Slot::ResultType) || entry.has(Slot::Enum(Kind::Op))) {
                return Err(error::invalid(format_args!("{} cannot compute a constant", entry.name())));
            }
            let params = entry.params().iter().filter(|param| !matches!(param.slot, Slot::ResultType | Slot::Result));
            self.pending.extend(params.rev().copied());
        }
        Ok(())
    }

    /// Takes the remaining operands as bare words: they belong to an instruction set whose grammar is not known.
    pub(super) fn follow_unknown(&mut self) {
        self.pending.clear();
        self.pending.push(Param { slot: Slot::Literal, repeat: Repeat::Any });
        self.is_unknown = true;
    }

    pub(super) fn is_unknown(&self) -> bool {
        self.is_unknown
    }

    /// Checks that the instruction may end here.
    pub fn finish(&self) -> Result<()> {
        let Some(missing) = self.pending.iter().rfind(|param| param.repeat == Repeat::Once) else { return Ok(()) };
        Err(error::invalid(format_args!("an operand is missing: expected {}", missing.slot)))
    }
}

impl core::fmt::Display for Slot {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str(match self {
            Self::ResultType => "the id of the result's type",
            Self::Result => "the id of the result",
            Self::Id | Self::IdPair | Self::IdAndLiteral => "an id",
            Self::Literal => "an integer",
            Self::Float | Self::Number | Self::Case => "a number",
            Self::String => "a string",
            Self::Extended => "an extended instruction",
            Self::Enum(kind) => return write!(f, "a value of {}", kind.name()),
        })
    }
}
