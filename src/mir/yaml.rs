//! The part of YAML that MIR uses: documents, the fields at their left margin, and the keys and scalars inside those.
//!
//! Nearly all of a file is block scalars and fields that do not matter here, so they are passed over a line at a time
//! and only the few that do are split into tokens.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use memchr::memmem;

use super::cursor::{Cursor, Span, line_end, line_start, slice};
use super::keywords::{FORMAT, FORMAT_COMMENT};
use mclower_lowering::Workers;

/// The documents of a file, without their `---` and `...` lines.
pub(super) struct Documents {
    /// The module-level LLVM IR.
    pub(super) llvm: Option<Span>,
    pub(super) functions: Vec<Span>,
}

impl Documents {
    pub(super) fn split(text: &str, workers: &Workers) -> Result<Self> {
        let first = if text.starts_with('\u{feff}') { '\u{feff}'.len_utf8() } else { 0 };
        check_first_line(text, first)?;
        let mut documents = Self { llvm: None, functions: Vec::new() };
        let (mut start, mut closed) = (first, true);
        for end in markers(text, workers)?.chain([text.len()]) {
            let mut content = start..end;
            start = end;
            let is_marked = slice(text, content.clone()).starts_with("---");
            content.start += if is_marked { "---".len() } else { 0 };
            let is_llvm = slice(text, content.clone()).trim_start_matches([' ', '\t']).starts_with('|');
            let last = last_line(text, content.clone());
            if last.is_none() && !is_marked {
                continue;
            }
            let end_marker = last.filter(|line| slice(text, line.clone()).starts_with("..."));
            closed = end_marker.is_some();
            content.end = end_marker.map_or(end, |line| line.start);
            if is_llvm && documents.llvm.is_none() && documents.functions.is_empty() {
                documents.llvm = Some(line_end(text, content.start).min(content.end)..content.end);
            } else if last_line(text, content.clone()).is_some() {
                documents.functions.push(content);
            }
        }
        let end = text.trim_end().len();
        match documents.llvm {
            Some(_) if !closed => {
                Err(error::syntax("the file is cut off: its last document does not end with `...`").at_span(end..end))
            }
            None if documents.functions.is_empty() => Err(error::syntax("the file holds no MIR").at_span(0..0)),
            _ => Ok(documents),
        }
    }
}

/// Where each `---` line starts, but for one at the very start.
fn markers(text: &str, workers: &Workers) -> Result<impl Iterator<Item = usize>> {
    const MARKER: &[u8] = b"\n---";
    const STRETCH: usize = 256 << 10;
    let find = |finder: &mut memmem::Finder<'_>, &start: &usize| {
        // A marker belongs to the stretch that its line feed is in.
        let stretch = text.as_bytes().get(start..text.len().min(start + STRETCH + MARKER.len() - 1));
        Ok(Vec::from_iter(finder.find_iter(stretch.unwrap_or_default()).map(|line_feed| start + line_feed + 1)))
    };
    let starts = Vec::from_iter((0..text.len()).step_by(STRETCH));
    Ok(workers.map(&starts, || memmem::Finder::new(MARKER), find)?.flatten())
}

fn check_first_line(text: &str, start: usize) -> Result<()> {
    let line = start..line_end(text, start);
    if let Some(length) = slice(text, line.clone()).trim_end().find('\r') {
        let error = error::syntax("this line ends with a carriage return alone; save the file with LF or CRLF");
        return Err(error.at_span(start + length..start + length));
    }
    match slice(text, line.clone()).strip_prefix(FORMAT_COMMENT).and_then(|number| number.trim().parse::<u32>().ok()) {
        Some(format) if format > FORMAT => {
            Err(error::unsupported(format_args!("MIR of format {format}, from a later release")).at_span(line))
        }
        _ => Ok(()),
    }
}

fn is_blank_or_comment(line: &str) -> bool {
    matches!(line.trim_ascii_start().as_bytes(), [] | [b'#', ..])
}

/// The last line of `part` that holds anything.
fn last_line(text: &str, part: Span) -> Option<Span> {
    let mut end = part.end;
    while end > part.start {
        let line = line_start(text, end - 1).max(part.start)..end;
        if !is_blank_or_comment(slice(text, line.clone())) {
            return Some(line);
        }
        end = line.start;
    }
    None
}

/// The fields of a document.
pub(super) struct Fields<'t> {
    /// The file, up to the end of the document.
    text: &'t str,
    position: usize,
}

impl<'t> Fields<'t> {
    pub(super) fn new(text: &'t str, document: Span) -> Self {
        Self { text: slice(text, 0..document.end), position: document.start }
    }

    /// The next key. Its value must then be taken by [`value`](Self::value) or [`value_line`](Self::value_line).
    pub(super) fn key(&mut self) -> Result<Option<&'t str>> {
        while self.position < self.text.len() {
            let start = self.position;
            let rest = self.text.as_bytes().get(start..).unwrap_or_default();
            let length = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(byte)).count();
            if length > 0 && rest.get(length) == Some(&b':') {
                self.position += length + 1;
                return Ok(Some(slice(self.text, start..start + length)));
            }
            let line = start..line_end(self.text, start);
            if !is_blank_or_comment(slice(self.text, line.clone())) {
                let message = "expected a field such as `name:` at the left margin; instructions must be indented";
                return Err(error::syntax(message).at_span(start..start + slice(self.text, line).trim_end().len()));
            }
            self.position = line.end + 1;
        }
        Ok(None)
    }

    /// All that stands after the key and under it.
    pub(super) fn value(&mut self) -> Tokens<'t> {
        let start = self.position;
        self.rest_of_line();
        while self.value_line().is_some() {}
        Tokens { text: slice(self.text, 0..self.position.min(self.text.len())), position: start, flow_depth: 0 }
    }

    /// What stands after the key on its own line.
    #[inline]
    pub(super) fn rest_of_line(&mut self) -> Span {
        let line = self.position..line_end(self.text, self.position);
        self.position = line.end + 1;
        line
    }

    pub(super) fn bytes_left(&self) -> usize {
        self.text.len().saturating_sub(self.position)
    }

    /// The next line under the key.
    #[inline]
    pub(super) fn value_line(&mut self) -> Option<Span> {
        let first = self.text.as_bytes().get(self.position)?;
        matches!(first, b' ' | b'\t' | b'\r' | b'\n' | b'#' | b'-').then(|| self.rest_of_line())
    }
}

/// A key or a value.
#[derive(Clone)]
pub(super) struct Scalar<'t> {
    pub(super) value: Cow<'t, str>,
    /// Where it stands, inside any quotes.
    pub(super) span: Span,
    pub(super) is_key: bool,
}

impl Scalar<'_> {
    /// Reads the whole scalar with `read`. `text` is the file.
    pub(super) fn parse<T>(&self, text: &str, read: impl FnOnce(&mut Cursor<'_>) -> Result<T>) -> Result<T> {
        let read_all = |mut cursor: Cursor<'_>| {
            let value = read(&mut cursor)?;
            cursor.expect_end("the value").map(|()| value)
        };
        match &self.value {
            Cow::Borrowed(_) => read_all(Cursor::new(text, self.span.clone())),
            // With its escapes gone the text no longer lines up with the file.
            Cow::Owned(value) => read_all(Cursor::new(value, 0..value.len()))
                .map_err(|error| error::syntax(error.kind()).at_span(self.span.clone())),
        }
    }
}

/// The keys and values of a field in order, in block or flow style. MIR's keys tell how they nest.
pub(super) struct Tokens<'t> {
    text: &'t str,
    position: usize,
    flow_depth: usize,
}

impl<'t> Tokens<'t> {
    /// Whether `word` occurs at all, which is much faster to find out than where.
    pub(super) fn mentions(&self, word: &str) -> bool {
        slice(self.text, self.position..self.text.len()).contains(word)
    }

    /// The tokens after `key`, which is given with its colon, wherever it first stands.
    pub(super) fn after_key(&self, key: &str) -> Option<Self> {
        let rest = slice(self.text, self.position..self.text.len());
        let found = memmem::find_iter(rest.as_bytes(), key).find(|&found| {
            let before = slice(rest, line_start(rest, found)..found);
            !before.contains('#') && before.ends_with([' ', '\t', ',', '{'])
        })?;
        let flow_depth = rest.trim_ascii_start().starts_with('{').into();
        Some(Self { text: self.text, position: self.position + found + key.len(), flow_depth })
    }

    pub(super) fn next(&mut self) -> Result<Option<Scalar<'t>>> {
        loop {
            match self.text.as_bytes().get(self.position..).unwrap_or_default() {
                [] => return Ok(None),
                [b' ' | b'\t'..=b'\r' | b',', ..] | [b'-', b' ' | b'\r' | b'\n', ..] => {}
                [b'#', ..] => self.position = line_end(self.text, self.position),
                [b'[' | b'{', ..] => self.flow_depth += 1,
                [b']' | b'}', ..] => self.flow_depth = self.flow_depth.saturating_sub(1),
                [quote @ (b'\'' | b'"'), ..] => return self.quoted(*quote).map(Some),
                _ => return Ok(Some(self.plain())),
            }
            self.position += 1;
        }
    }

    /// The value of the key that has just been taken.
    pub(super) fn value(&mut self) -> Result<Scalar<'t>> {
        let after_key = self.position..self.position;
        let value = self.next()?.filter(|scalar| !scalar.is_key);
        value.ok_or_else(|| error::syntax("expected a value").at_span(after_key))
    }

    /// Reads the value of the key that has just been taken.
    pub(super) fn parse<T>(&mut self, read: impl FnOnce(&mut Cursor<'_>) -> Result<T>) -> Result<T> {
        self.value()?.parse(self.text, read)
    }

    fn plain(&mut self) -> Scalar<'t> {
        let (start, bytes) = (self.position, self.text.as_bytes());
        let is_key = loop {
            match bytes.get(self.position..).unwrap_or_default() {
                [b':'] | [b':', b' ' | b'\t'..=b'\r', ..] => break true,
                [] | [b'\n', ..] | [b' ', b'#', ..] => break false,
                [b',' | b']' | b'}', ..] if self.flow_depth > 0 => break false,
                _ => self.position += 1,
            }
        };
        let value = slice(self.text, start..self.position).trim_ascii_end();
        self.position += usize::from(is_key);
        Scalar { value: Cow::Borrowed(value), span: start..start + value.len(), is_key }
    }

    fn quoted(&mut self, quote: u8) -> Result<Scalar<'t>> {
        let (start, bytes) = (self.position + 1, self.text.as_bytes());
        let (mut end, mut has_escapes) = (start, false);
        loop {
            match (quote, bytes.get(end..).unwrap_or_default()) {
                (_, [] | [b'\n', ..]) => {
                    return Err(error::syntax("this string has no closing quote").at_span(start - 1..start));
                }
                (b'\'', [b'\'', b'\'', ..]) | (b'"', [b'\\', _, ..]) => (end, has_escapes) = (end + 2, true),
                (_, [byte, ..]) if *byte == quote => break,
                _ => end += 1,
            }
        }
        self.position = end + 1;
        let written = slice(self.text, start..end);
        let value = match quote {
            _ if !has_escapes => Cow::Borrowed(written),
            b'\'' => Cow::Owned(written.replace("''", "'")),
            _ => Cow::Owned(unescape(written).ok_or_else(|| error::syntax("unknown escape").at_span(start..end))?),
        };
        Ok(Scalar { value, span: start..end, is_key: false })
    }
}

/// The value of a string in double quotes.
fn unescape(mut rest: &str) -> Option<String> {
    let mut value = String::new();
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (letter, after) = escape.split_at_checked(1)?;
        let digits;
        (digits, rest) = after.split_at_checked(match letter {
            "x" => 2,
            "u" => 4,
            "U" => 8,
            _ => 0,
        })?;
        value.push_str(plain);
        value.push(match letter {
            "x" | "u" | "U" => char::from_u32(u32::from_str_radix(digits, 16).ok()?)?,
            _ => {
                let letters = "0abtnvfre \"/\\N_LP".find(letter)?;
                "\0\x07\x08\t\n\x0b\x0c\r\x1b \"/\\\u{85}\u{a0}\u{2028}\u{2029}".chars().nth(letters)?
            }
        });
    }
    value.push_str(rest);
    Some(value)
}
