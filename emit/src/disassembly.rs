//! What a disassembler needs to know about a target. Each target fills in one [`Disassembly`].

use alloc::boxed::Box;
use alloc::string::String;
use core::fmt::{self, Display};

use crate::isa::{Features, Notation};
use crate::{ObjectFormat, Triple};

/// A target's part of reading code back.
pub struct Disassembly {
    /// What the headers of its objects call it.
    pub machine: object::Architecture,
    /// Makes a decoder for the processor with these features, or else for all that the target has.
    pub decoder: fn(&Triple, Option<Features>) -> Box<dyn Decoder>,
    /// The room that a listing leaves for the bytes of an instruction, in characters.
    pub bytes_width: usize,
    /// The names of the relocation types of a format.
    pub relocations: fn(ObjectFormat) -> RelocationNames,
}

/// Turns a row of instructions into text. It may keep state between them, such as a mode or an open IT block.
pub trait Decoder: Send + Sync {
    /// Sees each section of a file before its code, since one may say which processor that is for.
    fn learn(&mut self, _name: &[u8], _contents: &[u8]) {}

    /// Starts on code that does not follow from the last instruction. A mapping symbol may choose the mode.
    fn restart(&mut self, _mapping_symbol: Option<&[u8]>) {}

    /// How many bytes a listing shows as one number in the present mode, from 1 to 8.
    fn word_size(&self) -> usize;

    /// Whether the first byte of `code` is a prefix that [`decode`](Self::decode) gives on its own, as a listing has it.
    fn starts_with_prefix(&self, _code: &[u8]) -> bool {
        false
    }

    /// Appends the text of the instruction at the start of `code`, if there is one. Where its `address` is known, a
    /// distance from it is printed as the address that it reaches.
    fn decode(&mut self, code: &[u8], address: Option<u64>, notation: Notation, text: &mut String) -> Decoded;
}

/// What a [`Decoder`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decoded {
    /// An instruction.
    Instruction {
        /// Its length in bytes.
        size: usize,
        /// The distance from it to the code or data that it names.
        distance: Option<i64>,
    },
    /// No instruction.
    Unknown {
        /// How far on the next one may start.
        skip: usize,
    },
}

/// The names of relocation types, in runs of consecutive numbers.
#[derive(Clone, Copy, Debug)]
pub struct RelocationNames {
    /// What they all start with.
    pub prefix: &'static str,
    /// The first number of each run, in order, and the rest of its names with spaces between them.
    pub runs: &'static [(u32, &'static str)],
}

impl RelocationNames {
    /// The type of this name.
    pub fn find(self, name: &str) -> Option<u32> {
        let name = name.strip_prefix(self.prefix)?;
        let mut all = self.runs.iter().flat_map(|&(first, names)| (first..).zip(names.split(' ')));
        all.find(|&(_, known)| known == name).map(|(number, _)| number)
    }

    /// The name of a type, or its number if it has none.
    pub fn of(self, number: u32) -> impl Display {
        let run = self.runs.iter().rfind(|(first, _)| *first <= number);
        let name = run.and_then(|(first, names)| names.split(' ').nth((number - first) as usize));
        fmt::from_fn(move |f| match name {
            Some(name) => write!(f, "{}{name}", self.prefix),
            None => write!(f, "{}{number}", self.prefix),
        })
    }
}
