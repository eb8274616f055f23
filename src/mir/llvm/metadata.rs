//! Metadata, which is read only where something asks for it.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};

use super::index::Index;
use crate::mir::cursor::Cursor;

impl<'t> Index<'t> {
    /// Follows `!7` to its node. A node that is written in place is its own.
    pub(super) fn resolve(&self, mut reference: Cursor<'t>) -> Result<Cursor<'t>> {
        let written = reference;
        if !(reference.eat(b'!') && reference.peek().is_ascii_digit()) {
            return Ok(written);
        }
        let number = reference.number("the number of a metadata node")?;
        let undefined = || error::undefined("metadata", format_args!("!{number}"));
        self.node(number).ok_or_else(|| undefined().at_span(reference.since(written.position())))
    }

    /// A cursor at each element of a tuple.
    pub(super) fn tuple(&self, reference: Cursor<'t>) -> Result<Vec<Cursor<'t>>> {
        let mut cursor = self.resolve(reference)?;
        cursor.eat_word("distinct");
        cursor.expect(b'!')?;
        cursor.expect(b'{')?;
        let mut elements = Vec::new();
        cursor.list(b'}', |cursor| {
            elements.push(*cursor);
            while !matches!(cursor.peek(), b',' | b'}') {
                cursor.skip()?;
            }
            Ok(())
        })?;
        Ok(elements)
    }

    /// A cursor at each element of the named metadata `!name`, if there is any.
    pub(super) fn named(&self, name: &str) -> Result<Vec<Cursor<'t>>> {
        let found = self.named_metadata.iter().find(|(known, ..)| *known == name);
        found.map_or(Ok(Vec::new()), |&(.., nodes)| self.tuple(nodes))
    }

    /// The first `COUNT` elements of a tuple.
    pub(super) fn fields<const COUNT: usize>(&self, reference: Cursor<'t>) -> Result<[Cursor<'t>; COUNT]> {
        let fields = self.tuple(reference)?.first_chunk().copied();
        fields.ok_or_else(|| reference.expected(format_args!("metadata with {COUNT} elements")))
    }
}

/// The node of this kind among those that are attached to a global.
pub(super) fn attached<'t>(attachments: &[(&str, Cursor<'t>)], kind: &str) -> Option<Cursor<'t>> {
    attachments.iter().find(|(known, _)| *known == kind).map(|&(_, node)| node)
}

/// Reads `!"text"`.
pub(super) fn text(mut cursor: Cursor<'_>) -> Result<String> {
    cursor.expect(b'!')?;
    Ok(cursor.string()?.into_owned())
}

/// Reads an integer after its type.
pub(super) fn integer<T: TryFrom<i128>>(mut cursor: Cursor<'_>) -> Result<T> {
    cursor.word();
    cursor.number("this number")
}

/// Skips a reference to a node, or a node that is written in place.
pub(in crate::mir) fn skip(cursor: &mut Cursor<'_>) -> Result<()> {
    cursor.expect(b'!')?;
    let is_specialised = cursor.peek().is_ascii_alphabetic();
    if !(is_specialised || matches!(cursor.peek(), b'0'..=b'9' | b'{' | b'"')) {
        return Err(cursor.expected("metadata"));
    }
    cursor.skip()?;
    if is_specialised { cursor.skip() } else { Ok(()) }
}
