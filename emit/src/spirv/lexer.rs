//! Cuts SPIR-V's text into lines of tokens.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

/// A run of characters between blanks, an `=`, or a string with its quotes.
#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Token<'a> {
    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// What follows the `%`, if it is an id.
    pub(super) fn id(self) -> Option<&'a str> {
        self.text.strip_prefix('%').filter(|name| !name.is_empty())
    }

    /// Replaces `out` with its contents, if it is a whole string.
    pub(super) fn unquote(self, out: &mut String) -> Option<()> {
        let inner = self.text.get(1..string_length(self.text)? - 1)?;
        out.clear();
        for character in inner.chars() {
            // Of the backslashes before a quote or an `n`, half stay. An odd one makes an escape.
            let is_escaped = matches!(character, '"' | 'n') && halve_backslashes(out);
            out.push(if is_escaped && character == 'n' { '\n' } else { character });
        }
        halve_backslashes(out);
        Some(())
    }
}

fn trailing_backslashes(text: &str) -> usize {
    text.len() - text.trim_end_matches('\\').len()
}

/// Tells whether there was an odd number of them.
fn halve_backslashes(text: &mut String) -> bool {
    let count = trailing_backslashes(text);
    text.truncate(text.len() - count.div_ceil(2));
    count % 2 == 1
}

/// The length of the string at the start of `text`, with both quotes.
fn string_length(text: &str) -> Option<usize> {
    let inner = text.strip_prefix('"')?;
    let (end, _) = inner.match_indices('"').find(|&(at, _)| trailing_backslashes(&inner[..at]).is_multiple_of(2))?;
    Some(end + 2)
}

pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: text.len() - text.trim_start_matches('\u{feff}').len() }
    }

    /// Replaces `tokens` with those of the next line that has any, and tells whether there was one.
    pub(super) fn line(&mut self, tokens: &mut Vec<Token<'a>>) -> bool {
        tokens.clear();
        while let rest = &self.text[self.at..]
            && let Some(first) = rest.bytes().next()
        {
            let until = |ends: fn(u8) -> bool| rest.bytes().position(ends).unwrap_or(rest.len());
            let length = match first {
                b'\n' | b'\r' if !tokens.is_empty() => break,
                b';' => until(|byte| matches!(byte, b'\n' | b'\r')),
                b'"' => string_length(rest).unwrap_or(rest.len()),
                _ => until(|byte| byte.is_ascii_whitespace() || matches!(byte, b';' | b'"' | b'=')).max(1),
            };
            if first != b';' && !first.is_ascii_whitespace() {
                tokens.push(Token { text: &rest[..length], start: self.at });
            }
            self.at += length;
        }
        !tokens.is_empty()
    }
}
