//! Reads the YAML between `.amdgpu_metadata` and `.end_amdgpu_metadata`, and checks it on the way.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use granit_parser::{Event, Parser, StrInput};

use super::schema::{ROOT, Shape};
use super::{Node, deeper};
use crate::Result;
use crate::error::{self, Locate};

impl Node {
    /// Reads the lines of a block in assembly. An error's span counts from their start.
    pub(crate) fn from_yaml(lines: &str) -> Result<Self> {
        let text = without_comments(lines);
        let mut reader = Reader { text: &text, events: Parser::new_from_str(&text) };
        let mut root = None;
        loop {
            match reader.next()? {
                (Event::StreamEnd { .. }, _) => return root.ok_or_else(|| error::syntax("the metadata is empty")),
                (Event::StreamStart { .. } | Event::DocumentStart { .. } | Event::DocumentEnd { .. }, _) => {}
                (_, span) if root.is_some() => {
                    return Err(error::syntax("the metadata must be one document").at_span(span));
                }
                first => root = Some(reader.value(first, "", ROOT, 0)?),
            }
        }
    }
}

struct Reader<'a> {
    text: &'a str,
    events: Parser<'a, StrInput<'a>>,
}

/// An event and its bytes.
type Placed<'a> = (Event<'a>, Range<usize>);

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Placed<'a>> {
        match self.events.next() {
            Some(Ok((event, span))) => Ok((event, span.byte_range().unwrap_or_default())),
            Some(Err(fault)) => {
                let start = self.text.char_indices().nth(fault.marker().index()).map_or(self.text.len(), |(at, _)| at);
                Err(error::syntax(format_args!("this is not YAML: {}", fault.info())).at_span(start..start))
            }
            None => Err(error::syntax("the metadata ends early")),
        }
    }

    /// Reads the value of `key`, or an item of it, that starts with this event.
    fn value(&mut self, (event, span): Placed<'a>, key: &str, shape: Shape, depth: u32) -> Result<Node> {
        let node = match event {
            Event::Scalar { value, tag, .. } => scalar(&value, tag.as_ref().map(|tag| tag.suffix()), shape),
            Event::SequenceStart { .. } => deeper(depth).and_then(|depth| self.list(key, shape.of_item(), depth)),
            Event::MappingStart { .. } => deeper(depth).and_then(|depth| self.map(shape, depth)),
            _ => Err(error::unsupported("aliases in the metadata")),
        };
        node.and_then(|node| shape.check(key, &node).map(|()| node)).map_err(|error| error.at_span(span))
    }

    fn list(&mut self, key: &str, item: Shape, depth: u32) -> Result<Node> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd { .. }, _) => return Ok(Node::List(items)),
                first => items.push(self.value(first, key, item, depth)?),
            }
        }
    }

    fn map(&mut self, shape: Shape, depth: u32) -> Result<Node> {
        let mut entries = BTreeMap::new();
        loop {
            match self.next()? {
                (Event::MappingEnd { .. }, _) => return Ok(Node::Map(entries)),
                (Event::Scalar { value: key, .. }, span) => {
                    let first = self.next()?;
                    let value = self.value(first, &key, shape.of_key(&key), depth)?;
                    if entries.insert(String::from(&*key), value).is_some() {
                        return Err(error::duplicate("key", key).at_span(span));
                    }
                }
                (_, span) => return Err(error::syntax("a key of the metadata must be text").at_span(span)),
            }
        }
    }
}

fn scalar(text: &str, tag: Option<&str>, shape: Shape) -> Result<Node> {
    let node = match (tag, shape) {
        (Some("str"), Shape::Any) | (Some("str") | None, Shape::Text) => Some(text.into()),
        (Some("str") | None, _) => Some(not_text(text).unwrap_or_else(|| text.into())),
        (Some("int"), _) => integer(text),
        (Some("bool"), _) => truth(text),
        (Some("float"), _) => text.parse().ok().map(Node::Float),
        (Some("nil"), _) => Some(Node::Nil),
        (Some(tag), _) => {
            return Err(error::unknown("tag", tag, Some("there are str, int, bool, float and nil".into())));
        }
    };
    node.ok_or_else(|| error::syntax("this value is not what its tag says"))
}

/// What a scalar without a tag is, unless that is text. As in LLVM, quotes make no difference.
pub(super) fn not_text(text: &str) -> Option<Node> {
    integer(text).or_else(|| truth(text)).or_else(|| text.parse().ok().map(Node::Float))
}

fn integer(text: &str) -> Option<Node> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    let is_number =
        digits.starts_with(|c: char| c.is_ascii_digit()) && digits.ends_with(|c: char| c.is_ascii_hexdigit());
    let size = i128::from(u64::try_from(crate::asm::integer(is_number.then_some(digits)?).ok()?).ok()?);
    let number = if text.starts_with('-') { -size } else { size };
    (number >= i64::MIN.into()).then_some(Node::Integer(number))
}

fn truth(text: &str) -> Option<Node> {
    text.parse().ok().map(Node::Bool)
}

/// Puts spaces in place of the assembler's comments. Within quotes there are none.
fn without_comments(lines: &str) -> String {
    let mut text = String::with_capacity(lines.len());
    let (mut rest, mut starts_value) = (lines, true);
    while let Some(first) = rest.chars().next() {
        let line = || rest.find(['\n', '\r']).unwrap_or(rest.len());
        let (length, is_comment) = match first {
            ';' => (line(), true),
            '#' if text.ends_with(char::is_whitespace) => (line(), true),
            '/' if rest.starts_with("//") => (line(), true),
            '/' if let Some(inside) = rest.strip_prefix("/*") => {
                (inside.find("*/").map_or(rest.len(), |end| end + 4), true)
            }
            '"' | '\'' if starts_value => (quoted_length(rest.as_bytes()), false),
            _ => (first.len_utf8(), false),
        };
        let piece;
        (piece, rest) = rest.split_at(length);
        if is_comment {
            text.extend(piece.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }));
            continue;
        }
        // A quote within a word opens nothing, but one right after a closing quote is its other half.
        starts_value = first.is_whitespace() || "[{,:".contains(first) || first == '\'' && starts_value;
        text.push_str(piece);
    }
    text
}

fn quoted_length(bytes: &[u8]) -> usize {
    let mut is_escaped = false;
    let is_end = |byte: &u8| {
        let is_end = !is_escaped && Some(byte) == bytes.first();
        is_escaped = !is_escaped && *byte == b'\\' && bytes.starts_with(b"\"");
        is_end
    };
    bytes.iter().skip(1).position(is_end).map_or(bytes.len(), |inner| inner + 2)
}
