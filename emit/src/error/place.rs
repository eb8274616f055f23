//! Where a fault lies, and how each layer adds what it knows of that.

use alloc::vec::Vec;
use core::ops::Range;

use super::Error;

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

#[doc(hidden)]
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
