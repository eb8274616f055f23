//! Cuts text into statements, and drops its comments.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::Dialect;
use crate::error::is_odd_space;

/// The text of a statement, with its labels.
pub(super) struct Piece<'a> {
    /// Comments within it have become spaces, so its bytes keep their places.
    pub(super) text: Cow<'a, str>,
    pub(super) start: usize,
    /// Where a comment starts that never ends.
    pub(super) open_comment: Option<usize>,
    /// The first character outside a string that looks like a space, and would be read as a part of a name,
    /// with its offset in `text`.
    pub(super) odd_space: Option<(usize, char)>,
    /// Whether it has a `:` or an `=`, without which it can have no label and be no assignment.
    pub(super) may_define: bool,
}

impl Piece<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub(super) struct Splitter {
    dialect: Dialect,
    /// The bytes that may end a statement, hide its end, define a name or start an odd space.
    stops: [bool; 256],
}

impl Splitter {
    pub(super) fn new(dialect: Dialect) -> Self {
        let mut stops = [false; 256];
        let own = dialect.comment.bytes().take(1).chain(dialect.separator.bytes().take(1));
        own.chain(*b"\n\r\"'/:=").chain(0xc2..=0xef).for_each(|byte| stops[usize::from(byte)] = true);
        Self { dialect, stops }
    }

    /// How many bytes come before the first stop.
    #[inline]
    fn plain_length(&self, bytes: &[u8]) -> usize {
        let is_stop = |byte: &u8| self.stops[usize::from(*byte)];
        // A whole chunk is searched without a test for the end of the text.
        let (chunks, tail) = bytes.as_chunks::<16>();
        let mut in_chunks = chunks.iter().enumerate();
        (in_chunks.find_map(|(index, chunk)| Some(index * chunk.len() + chunk.iter().position(is_stop)?)))
            .unwrap_or_else(|| bytes.len() - tail.len() + tail.iter().position(is_stop).unwrap_or(tail.len()))
    }

    /// The statement at `position`, which moves past it. It may be empty.
    #[inline]
    pub(super) fn next<'a>(&self, text: &'a str, position: &mut usize) -> Option<Piece<'a>> {
        let bytes = text.as_bytes();
        let start = *position + bytes.get(*position..)?.iter().position(|byte| !byte.is_ascii_whitespace())?;
        let end = if bytes[start] == b'#' { start } else { start + self.plain_length(&bytes[start..]) };
        if bytes.get(end) != Some(&b'\n') {
            return Some(self.with_stops(text, start..end, position));
        }
        *position = end + 1;
        Some(Piece {
            text: text[start..end].trim_ascii_end().into(),
            start,
            open_comment: None,
            odd_space: None,
            may_define: false,
        })
    }

    /// The statement that starts with the bytes `plain`, and is more than a plain line.
    #[inline(never)]
    fn with_stops<'a>(&self, text: &'a str, plain: Range<usize>, position: &mut usize) -> Piece<'a> {
        let bytes = text.as_bytes();
        let Range { start, mut end } = plain;
        let (mut blanked, mut open_comment, mut odd_space, mut may_define) = (String::new(), None, None, false);
        let mut is_comment = bytes[start] == b'#';
        *position = loop {
            if is_comment {
                break end + line_length(&bytes[end..]);
            }
            match &bytes[end..] {
                [] | [b'\n' | b'\r', ..] => break end,
                [b'/', b'/', ..] => is_comment = true,
                [b'/', b'*', ..] => {
                    let Some(length) = text[end + 2..].find("*/") else {
                        open_comment = Some(end);
                        break bytes.len();
                    };
                    blanked.push_str(&text[start + blanked.len()..end]);
                    blanked.extend(core::iter::repeat_n(' ', length + 4));
                    end += length + 4;
                }
                rest @ [b'"', ..] => end += string_length(rest),
                [b'\'', b'\\', b' '..=b'~', b'\'', ..] => end += 4,
                [b'\'', b' '..=b'~', b'\'', ..] => end += 3,
                [0xc2..=0xef, ..] => {
                    let found = text[end..].chars().next().filter(|&c| is_odd_space(c));
                    odd_space = odd_space.or(found.map(|space| (end - start, space)));
                    end += 1;
                }
                [b'=', ..] => (end, may_define) = (end + 1, true),
                [b':', rest @ ..] => {
                    (end, may_define) = (end + 1, true);
                    is_comment = rest.iter().find(|byte| !matches!(byte, b' ' | b'\t')) == Some(&b'#');
                }
                // The sign before a symbol's version starts no comment.
                [b'@', ..] if text[start..].starts_with(".symver") && !bytes[end - 1].is_ascii_whitespace() => end += 1,
                rest if rest.starts_with(self.dialect.comment.as_bytes()) => is_comment = true,
                rest if rest.starts_with(self.dialect.separator.as_bytes()) => {
                    break end + self.dialect.separator.len();
                }
                _ => end += 1,
            }
            if !is_comment {
                end += self.plain_length(&bytes[end..]);
            }
        };
        let text = match blanked.len() {
            0 => Cow::Borrowed(text[start..end].trim_ascii_end()),
            done => Cow::Owned((blanked + &text[start + done..end]).trim_ascii_end().into()),
        };
        Piece { text, start, open_comment, odd_space, may_define }
    }
}

fn line_length(bytes: &[u8]) -> usize {
    bytes.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(bytes.len())
}

/// The length of the string at the start of `bytes`, with its quotes. One that is not closed ends with its line.
pub(super) fn string_length(bytes: &[u8]) -> usize {
    let mut length = 1;
    loop {
        match bytes.get(length..).unwrap_or_default() {
            [] | [b'\n', ..] => return length,
            [b'"', ..] => return length + 1,
            [b'\\', b'"' | b'\\', ..] => length += 2,
            _ => length += 1,
        }
    }
}
