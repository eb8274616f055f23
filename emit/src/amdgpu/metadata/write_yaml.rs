//! Writes the metadata as YAML that reads back as the same values. No text can leave its line.

use core::fmt::{self, Display, Write};

use super::Node;
use super::read_yaml::not_text;

/// Values start in this column after their key, if it is short enough.
const KEY_WIDTH: usize = 16;

impl Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("---\n")?;
        write_value(f, self, 0)?;
        f.write_str("\n...")
    }
}

/// Writes a value from the present column, which is `indent` if it takes lines of its own.
fn write_value(f: &mut fmt::Formatter<'_>, node: &Node, indent: usize) -> fmt::Result {
    let next_line =
        |f: &mut fmt::Formatter<'_>, number| if number == 0 { Ok(()) } else { write!(f, "\n{:indent$}", "") };
    match node {
        Node::Nil => f.write_str("!nil ''"),
        Node::Bool(truth) => truth.fmt(f),
        Node::Integer(number) => number.fmt(f),
        Node::Float(number) => write!(f, "{number:?}"),
        // LLVM takes more for a number than is one here, such as nothing at all.
        Node::String(text)
            if not_text(text).is_some() || !text.starts_with(|c: char| c.is_alphabetic() || c == '_') =>
        {
            write!(f, "!str {}", scalar(text))
        }
        Node::String(text) => scalar(text).fmt(f),
        Node::List(items) if items.is_empty() => f.write_str("[]"),
        Node::Map(entries) if entries.is_empty() => f.write_str("{}"),
        Node::List(items) => items.iter().enumerate().try_for_each(|(number, item)| {
            next_line(f, number)?;
            f.write_str("- ")?;
            write_value(f, item, indent + 2)
        }),
        Node::Map(entries) => entries.iter().enumerate().try_for_each(|(number, (key, value))| {
            next_line(f, number)?;
            write!(f, "{}:", scalar(key))?;
            match value {
                Node::List(items) if !items.is_empty() => write!(f, "\n{:indent$}  ", ""),
                Node::Map(entries) if !entries.is_empty() => write!(f, "\n{:indent$}  ", ""),
                _ => write!(f, "{:1$}", "", KEY_WIDTH.saturating_sub(key.len()).max(1)),
            }?;
            write_value(f, value, indent + 2)
        }),
    }
}

fn scalar(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_.- ".contains(&byte);
        let starts_well = matches!(text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] | [b'.', b'a'..=b'z', ..]);
        if text.bytes().all(is_plain) && starts_well && !text.ends_with(' ') && !text.starts_with(".end_") {
            return f.write_str(text);
        }
        // Other assemblers pass over the signs of comments only within double quotes.
        f.write_char('"')?;
        for character in text.chars() {
            match character {
                '"' | '\\' => write!(f, "\\{character}"),
                ' '..='~' => f.write_char(character),
                _ => write!(f, "\\U{:08x}", u32::from(character)),
            }?;
        }
        f.write_char('"')
    })
}
