//! Cuts text into statements, and drops its comments.

use alloc::borrow::Cow;
use alloc::string::String;
use core::ops::Range;

use super::Dialect;

/// The text of a statement, with its labels.
pub(super) struct Piece<'a> {
    /// Comments within it have become spaces, so its bytes keep their places.
    pub(super) text: Cow<'a, str>,
    pub(super) start: usize,
    /// Where a comment starts that never ends.
    pub(super) open_comment: Option<usize>,
}

impl Piece<'_> {
    pub(super) fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub(super) struct Splitter {
    dialect: Dialect,
    /// The bytes that may end a statement, or hide its end.
    stops: [bool; 256],
}

impl Splitter {
    pub(super) fn new(dialect: Dialect) -> Self {
        let mut stops = [false; 256];
        let own = dialect.comment.bytes().take(1).chain(dialect.separator.bytes().take(1));
        own.chain(*b"\n\r\"'/:").for_each(|byte| stops[usize::from(byte)] = true);
        Self { dialect, stops }
    }

    /// The statement at `position`, which moves past it. It may be empty.
    #[inline]
    pub(super) fn next<'a>(&self, text: &'a str, position: &mut usize) -> Option<Piece<'a>> {
        let bytes = text.as_bytes();
        let start = *position + bytes.get(*position..)?.iter().position(|byte| !byte.is_ascii_whitespace())?;
        let (mut end, mut blanked, mut open_comment) = (start, String::new(), None);
        let mut is_comment = bytes[start] == b'#';
        *position = loop {
            if is_comment {
                break end + line_length(&bytes[end..]);
            }
            end += bytes[end..].iter().position(|&byte| self.stops[usize::from(byte)]).unwrap_or(bytes.len() - end);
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
                [b':', rest @ ..] => {
                    end += 1;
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
        };
        let text = match blanked.len() {
            0 => Cow::Borrowed(text[start..end].trim_ascii_end()),
            done => Cow::Owned((blanked + &text[start + done..end]).trim_ascii_end().into()),
        };
        Some(Piece { text, start, open_comment })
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
