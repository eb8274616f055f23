//! The tokens that LLVM IR and machine instructions share.
//!
//! A cursor always rests on a token: blanks and comments are skipped after each one. Its positions count from the start
//! of the file, so any of them can be the place of an error.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::Range;

use mclower_emit::error::{self, Locate};
use mclower_emit::{Align, Error, Result};
use memchr::{memchr, memmem};

/// A range of bytes in the file.
pub(super) type Span = Range<usize>;

/// What follows `@`, `%` or `$`. The name `"0"` and the number `0` are different things.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Name<'t> {
    Written(Cow<'t, str>),
    Numbered(u32),
}

impl Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Written(name) => name.fmt(f),
            Self::Numbered(number) => number.fmt(f),
        }
    }
}

const WORD_BYTES: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0);
    while byte < table.len() {
        table[byte] =
            matches!(byte as u8, b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'.' | b'-' | b'$' | 0x80..);
        byte += 1;
    }
    table
};

/// Where the line that holds `position` ends, without its line feed.
#[inline]
pub(super) fn line_end(text: &str, position: usize) -> usize {
    let rest = text.as_bytes().get(position..).unwrap_or_default();
    memchr(b'\n', rest).map_or(text.len(), |length| position + length)
}

/// Where the line that holds `position` starts.
pub(super) fn line_start(text: &str, position: usize) -> usize {
    memchr::memrchr(b'\n', text.as_bytes().get(..position).unwrap_or_default()).map_or(0, |end| end + 1)
}

/// The text of `span`.
#[inline]
pub(super) fn slice(text: &str, span: Span) -> &str {
    text.get(span).unwrap_or_default()
}

/// A reader of the tokens in one part of the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cursor<'t> {
    /// The file, up to the end of the part.
    text: &'t str,
    position: usize,
    previous_end: usize,
}

impl<'t> Cursor<'t> {
    #[inline]
    pub(super) fn new(text: &'t str, part: Span) -> Self {
        let mut cursor = Self { text: slice(text, 0..part.end), position: part.start, previous_end: part.start };
        cursor.advance(0);
        cursor
    }

    #[inline]
    pub(super) fn position(&self) -> usize {
        self.position
    }

    /// From `start` to the end of the last token taken.
    #[inline]
    pub(super) fn since(&self, start: usize) -> Span {
        start..self.previous_end.max(start)
    }

    #[inline]
    pub(super) fn at_end(&self) -> bool {
        self.position >= self.text.len()
    }

    /// All that is left of the part.
    #[inline]
    pub(super) fn rest(&self) -> &'t [u8] {
        self.text.as_bytes().get(self.position..).unwrap_or_default()
    }

    /// The next byte, or 0 at the end.
    #[inline]
    pub(super) fn peek(&self) -> u8 {
        self.byte_at(self.position)
    }

    #[inline]
    fn byte_at(&self, position: usize) -> u8 {
        self.text.as_bytes().get(position).copied().unwrap_or(0)
    }

    /// Takes the next `length` bytes as a token.
    #[inline(always)]
    pub(super) fn advance(&mut self, length: usize) {
        let mut position = self.position + length;
        self.previous_end = position;
        while self.byte_at(position) == b' ' {
            position += 1;
        }
        if matches!(self.byte_at(position), b'\t'..=b'\r' | b';' | b'/') {
            position = skip_blanks_and_comments(self.text, position);
        }
        self.position = position;
    }

    #[inline]
    pub(super) fn eat(&mut self, byte: u8) -> bool {
        let found = self.peek() == byte;
        if found {
            self.advance(1);
        }
        found
    }

    #[inline]
    pub(super) fn expect(&mut self, byte: u8) -> Result<()> {
        if self.eat(byte) { Ok(()) } else { Err(self.expected(format_args!("`{}`", char::from(byte)))) }
    }

    /// Takes `prefix`, which may be the first part of a word.
    #[inline]
    pub(super) fn eat_prefix(&mut self, prefix: &str) -> bool {
        let found = self.rest().starts_with(prefix.as_bytes());
        if found {
            self.advance(prefix.len());
        }
        found
    }

    pub(super) fn expect_end(&self, of: &str) -> Result<()> {
        if self.at_end() { Ok(()) } else { Err(self.expected(format_args!("the end of {of}"))) }
    }

    /// The keyword, name or number that comes next. It is empty before anything else.
    #[inline]
    pub(super) fn peek_word(&self) -> &'t str {
        let rest = self.rest();
        let length = rest.iter().position(|&byte| !WORD_BYTES[usize::from(byte)]).unwrap_or(rest.len());
        slice(self.text, self.position..self.position + length)
    }

    #[inline]
    pub(super) fn word(&mut self) -> &'t str {
        let word = self.peek_word();
        if !word.is_empty() {
            self.advance(word.len());
        }
        word
    }

    #[inline]
    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        self.rest().starts_with(word.as_bytes())
            && !WORD_BYTES[usize::from(self.byte_at(self.position + word.len()))]
            && self.eat_prefix(word)
    }

    pub(super) fn expect_word(&mut self, word: &str) -> Result<()> {
        if self.eat_word(word) { Ok(()) } else { Err(self.expected(format_args!("`{word}`"))) }
    }

    /// Takes the bytes that `accept` holds for, which must be all or none of those past ASCII.
    pub(super) fn take_while(&mut self, accept: impl Fn(u8) -> bool) -> &'t str {
        let length = self.rest().iter().take_while(|&&byte| accept(byte)).count();
        let taken = slice(self.text, self.position..self.position + length);
        self.advance(length);
        taken
    }

    /// A number in decimal, or after `0x`, whose size without its sign fits 64 bits.
    #[inline]
    pub(super) fn integer(&mut self) -> Result<i128> {
        let rest = self.rest();
        let negative = rest.first() == Some(&b'-');
        let (radix, first) = match rest.get(usize::from(negative)..) {
            Some([b'0', b'x', ..]) => (16, usize::from(negative) + 2),
            _ => (10, usize::from(negative)),
        };
        let (mut length, mut magnitude) = (first, 0u64);
        while let Some(digit) = rest.get(length).and_then(|&byte| char::from(byte).to_digit(radix)) {
            let next = magnitude.checked_mul(radix.into()).and_then(|shifted| shifted.checked_add(digit.into()));
            magnitude = next.ok_or_else(|| self.expected("a number of at most 64 bits"))?;
            length += 1;
        }
        if length == first || rest.get(length).is_some_and(u8::is_ascii_alphabetic) {
            return Err(self.expected("a number"));
        }
        self.advance(length);
        Ok(if negative { -i128::from(magnitude) } else { magnitude.into() })
    }

    /// A number that must fit `T`.
    #[inline]
    pub(super) fn number<T: TryFrom<i128>>(&mut self, what: &str) -> Result<T> {
        let start = self.position;
        let value = self.integer()?;
        T::try_from(value).map_err(|_| {
            let allowed = format_args!("within the range of {}", core::any::type_name::<T>());
            error::out_of_range(what, value, allowed).at_span(self.since(start))
        })
    }

    pub(super) fn alignment(&mut self) -> Result<Align> {
        let start = self.position;
        Align::new(self.number("an alignment")?).map_err(|error| error.at_span(self.since(start)))
    }

    /// What stands between two quotes, with its escapes still in it.
    fn quoted(&mut self) -> Result<&'t str> {
        let [b'"', rest @ ..] = self.rest() else { return Err(self.expected("a string")) };
        let start = self.position + 1;
        let Some(length) = memchr(b'"', rest) else {
            return Err(error::syntax("this string has no closing quote").at_span(self.position..start));
        };
        self.advance(length + 2);
        Ok(slice(self.text, start..start + length))
    }

    /// A string, in which `\\` is a backslash and `\` with two hexadecimal digits is that byte.
    pub(super) fn bytes(&mut self) -> Result<Cow<'t, [u8]>> {
        Ok(unescape(self.quoted()?.as_bytes()))
    }

    /// A string that must be UTF-8.
    pub(super) fn string(&mut self) -> Result<Cow<'t, str>> {
        let start = self.position;
        let quoted = self.quoted()?;
        match unescape(quoted.as_bytes()) {
            Cow::Borrowed(_) => Ok(Cow::Borrowed(quoted)),
            Cow::Owned(bytes) => String::from_utf8(bytes)
                .map(Cow::Owned)
                .map_err(|_| error::unsupported("a name or text that is not UTF-8").at_span(self.since(start))),
        }
    }

    /// A word or a string.
    #[inline]
    pub(super) fn word_or_string(&mut self) -> Result<Cow<'t, str>> {
        match self.word() {
            "" if self.peek() == b'"' => self.string(),
            "" => Err(self.expected("a name")),
            word => Ok(Cow::Borrowed(word)),
        }
    }

    /// A name whose sigil has been taken.
    #[inline]
    pub(super) fn bare_name(&mut self) -> Result<Name<'t>> {
        if self.peek().is_ascii_digit()
            && let Ok(number) = self.peek_word().parse()
        {
            self.word();
            return Ok(Name::Numbered(number));
        }
        self.word_or_string().map(Name::Written)
    }

    #[inline]
    pub(super) fn name(&mut self, sigil: u8) -> Result<Name<'t>> {
        self.expect(sigil)?;
        self.bare_name()
    }

    /// Reads items with commas between them, up to and including `close`.
    pub(super) fn list(&mut self, close: u8, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if self.eat(close) {
            return Ok(());
        }
        loop {
            item(self)?;
            if self.eat(close) {
                return Ok(());
            }
            if !self.eat(b',') {
                return Err(self.expected(format_args!("`,` or `{}`", char::from(close))));
            }
        }
    }

    /// Skips one token, or a bracket with all that it holds.
    pub(super) fn skip(&mut self) -> Result<()> {
        let mut depth = 0usize;
        loop {
            match self.peek() {
                _ if self.at_end() => return Err(self.expected(if depth > 0 { "a closing bracket" } else { "more" })),
                b'"' => drop(self.quoted()?),
                byte if WORD_BYTES[usize::from(byte)] => self.advance(self.peek_word().len().max(1)),
                byte => {
                    depth += usize::from(matches!(byte, b'(' | b'[' | b'{'));
                    depth = depth.saturating_sub(matches!(byte, b')' | b']' | b'}').into());
                    self.advance(1);
                }
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }

    /// The span of the next word or character, or an empty one after the last token.
    pub(super) fn next_span(&self) -> Span {
        if self.at_end() {
            return self.previous_end..self.previous_end;
        }
        self.position..self.position + self.peek_word().len().max(1)
    }

    /// An error about the next token.
    #[cold]
    pub(super) fn expected(&self, what: impl Display) -> Error {
        match slice(self.text, self.next_span()) {
            "" => error::syntax(format_args!("expected {what}, found nothing")),
            found => {
                let shown = slice(found, 0..found.floor_char_boundary(40)).escape_debug();
                error::syntax(format_args!("expected {what}, found `{shown}`"))
            }
        }
        .at_span(self.next_span())
    }
}

#[inline(never)]
fn skip_blanks_and_comments(text: &str, mut position: usize) -> usize {
    loop {
        position = match text.as_bytes().get(position..).unwrap_or_default() {
            [b' ' | b'\t'..=b'\r', ..] => position + 1,
            [b';', ..] => line_end(text, position),
            [b'/', b'*', rest @ ..] if let Some(length) = memmem::find(rest, b"*/") => position + length + 4,
            _ => return position,
        };
    }
}

fn unescape(mut rest: &[u8]) -> Cow<'_, [u8]> {
    if memchr(b'\\', rest).is_none() {
        return Cow::Borrowed(rest);
    }
    let digit = |byte: u8| char::from(byte).to_digit(16).unwrap_or(0) as u8;
    let mut bytes = Vec::with_capacity(rest.len());
    loop {
        let byte;
        (byte, rest) = match rest {
            [] => return Cow::Owned(bytes),
            [b'\\', b'\\', after @ ..] => (b'\\', after),
            [b'\\', high, low, after @ ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit() => {
                (digit(*high) << 4 | digit(*low), after)
            }
            [byte, after @ ..] => (*byte, after),
        };
        bytes.push(byte);
    }
}
