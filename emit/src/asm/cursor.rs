//! Reads the names, strings and signs of one statement.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;
use core::ops::Range;

use crate::{Error, Result, error};

/// A position in a statement. It always stands after any spaces.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cursor<'a> {
    text: &'a str,
    position: usize,
    /// The start of what was read last, which is what an error without a span is about.
    pub(super) mark: usize,
    /// Whether `@` is a part of words.
    pub(super) at_in_names: bool,
}

static NAME_BYTES: [bool; 256] = {
    let (mut table, mut byte) = ([true; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$');
        byte += 1;
    }
    table
};

#[inline]
pub(super) fn is_name_byte(byte: u8) -> bool {
    NAME_BYTES[usize::from(byte)]
}

impl<'a> Cursor<'a> {
    /// The start of `text`.
    #[inline]
    pub(crate) fn new(text: &'a str) -> Self {
        let mut cursor = Self { text, position: 0, mark: 0, at_in_names: false };
        cursor.advance(0);
        cursor
    }

    /// How many bytes have been read.
    #[inline]
    pub(crate) fn position(&self) -> usize {
        self.position
    }

    /// What has not been read.
    #[inline]
    pub(crate) fn rest(&self) -> &'a str {
        self.text.get(self.position..).unwrap_or_default()
    }

    /// The next byte.
    #[inline]
    pub(crate) fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.position).copied()
    }

    /// Whether all has been read.
    #[inline]
    pub(crate) fn at_end(&self) -> bool {
        self.peek().is_none()
    }

    /// Reads `length` bytes.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize) -> &'a str {
        let taken = self.text.get(self.position..self.position + length).unwrap_or_default();
        (self.mark, self.position) = (self.position, self.position + length);
        while self.peek().is_some_and(|byte| byte.is_ascii_whitespace()) {
            self.position += 1;
        }
        taken
    }

    /// Reads all that is left.
    #[inline]
    pub(crate) fn take_rest(&mut self) -> &'a str {
        let rest = self.rest();
        (self.mark, self.position) = (self.position, self.position + rest.len());
        rest
    }

    /// Reads the bytes that are `wanted`, which must treat all that are not ASCII alike.
    #[inline]
    pub(crate) fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a str {
        let rest = self.text.as_bytes().get(self.position..).unwrap_or_default();
        self.advance(rest.iter().position(|&byte| !wanted(byte)).unwrap_or(rest.len()))
    }

    /// Reads a name or a number without quotes, or nothing.
    #[inline]
    pub(crate) fn word(&mut self) -> &'a str {
        if self.at_in_names {
            self.take_while(|byte| is_name_byte(byte) || byte == b'@')
        } else {
            self.take_while(is_name_byte)
        }
    }

    #[inline]
    pub(super) fn is_in_names(&self, byte: u8) -> bool {
        is_name_byte(byte) || byte == b'@' && self.at_in_names
    }

    /// Reads up to the next comma or space.
    pub(crate) fn operand(&mut self) -> &'a str {
        self.take_while(|byte| byte != b',' && !byte.is_ascii_whitespace())
    }

    /// Reads `sign` if it comes next.
    #[inline]
    pub(crate) fn eat(&mut self, sign: u8) -> bool {
        let found = self.peek() == Some(sign);
        if found {
            self.advance(1);
        }
        found
    }

    /// Reads `keyword`, in either letter case, if it comes next.
    pub(crate) fn eat_word(&mut self, keyword: &str) -> bool {
        let mut ahead = *self;
        let found = ahead.word().eq_ignore_ascii_case(keyword);
        if found {
            *self = ahead;
        }
        found
    }

    /// Reads `sign`.
    #[inline]
    pub(crate) fn expect(&mut self, sign: u8) -> Result<()> {
        if self.eat(sign) { Ok(()) } else { Err(self.expected(format_args!("`{}`", char::from(sign)))) }
    }

    /// Checks that all has been read.
    #[inline]
    pub(crate) fn expect_end(&mut self) -> Result<()> {
        if self.at_end() { Ok(()) } else { Err(self.expected("the end of the statement")) }
    }

    /// The error for finding what comes next in place of `what`.
    #[cold]
    pub(crate) fn expected(&mut self, what: impl Display) -> Error {
        let found = match self.word() {
            "" => self.advance(self.rest().ceil_char_boundary(1)),
            word => word,
        };
        match found {
            "" => error::syntax(format_args!("expected {what}")),
            "\"" => error::syntax(format_args!("expected {what}, not a string")),
            _ => error::syntax(format_args!("expected {what}, not `{}`", found.escape_debug())),
        }
    }

    /// The bytes of what was read last.
    pub(super) fn marked(&self) -> Range<usize> {
        self.mark..self.mark + self.text.get(self.mark..self.position).map_or(0, |text| text.trim_ascii_end().len())
    }

    /// Reads a name, with or without quotes.
    #[inline]
    pub(crate) fn name(&mut self) -> Result<Cow<'a, str>> {
        match self.peek() {
            Some(b'"') => self.utf8_string().map(Cow::Owned),
            Some(byte) if self.is_in_names(byte) && !byte.is_ascii_digit() => Ok(self.word().into()),
            _ => Err(self.expected("a name")),
        }
    }

    /// Reads a string, or else an [`operand`](Self::operand).
    pub(crate) fn string_or_operand(&mut self) -> Result<Cow<'a, str>> {
        match self.peek() {
            Some(b'"') => self.utf8_string().map(Cow::Owned),
            None | Some(b',') => Err(self.expected("a name")),
            Some(_) => Ok(self.operand().into()),
        }
    }

    /// Reads a string that holds text.
    pub(crate) fn utf8_string(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        self.string(&mut bytes)?;
        String::from_utf8(bytes).map_err(|_| error::syntax("this string must be UTF-8 text"))
    }

    /// Reads a string, and appends its bytes to `out`.
    pub(crate) fn string(&mut self, out: &mut Vec<u8>) -> Result<()> {
        if self.peek() != Some(b'"') {
            return Err(self.expected("a string"));
        }
        let literal = self.advance(super::split::string_length(self.rest().as_bytes()));
        let mut rest = &literal.as_bytes()[1..];
        loop {
            let plain = rest.iter().position(|byte| matches!(byte, b'"' | b'\\'));
            let plain = plain.ok_or_else(|| error::syntax("this string has no closing quote"))?;
            out.extend_from_slice(&rest[..plain]);
            if rest[plain] == b'"' {
                return Ok(());
            }
            rest = &rest[plain + 1..];
            out.push(escape(&mut rest)?);
        }
    }
}

/// Reads what follows a backslash.
pub(super) fn escape(rest: &mut &[u8]) -> Result<u8> {
    fn digits(rest: &mut &[u8], radix: u32, most: usize) -> u32 {
        let digits = rest.iter().take(most).map_while(|&byte| char::from(byte).to_digit(radix));
        let (count, value) =
            digits.fold((0, 0u32), |(count, value), digit| (count + 1, value.wrapping_mul(radix) | digit));
        *rest = &rest[count..];
        value
    }
    let byte = match **rest {
        [b'0'..=b'7', ..] => {
            let value = digits(rest, 8, 3);
            return u8::try_from(value).map_err(|_| error::out_of_range("an octal escape", value, "0 to 255"));
        }
        [b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => {
            *rest = &rest[1..];
            return Ok(digits(rest, 16, usize::MAX) as u8);
        }
        [b'b', ..] => 8,
        [b't', ..] => b'\t',
        [b'n', ..] => b'\n',
        [b'v', ..] => 11,
        [b'f', ..] => 12,
        [b'r', ..] => b'\r',
        [byte @ (b'"' | b'\'' | b'\\'), ..] => byte,
        _ => return Err(error::unknown("escape", rest.get(..1).unwrap_or_default().escape_ascii(), None)),
    };
    *rest = &rest[1..];
    Ok(byte)
}
