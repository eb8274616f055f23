//! Quotes names and strings so that no character in them can end a token, a line or a document.

use core::fmt::{self, Display, Write};

/// LLVM's string, which is all printable ASCII.
pub(super) fn string(bytes: &(impl AsRef<[u8]> + ?Sized)) -> impl Display {
    fmt::from_fn(|f| {
        f.write_char('"')?;
        for &byte in bytes.as_ref() {
            match byte {
                b' '..=b'~' if byte != b'"' && byte != b'\\' => f.write_char(byte.into())?,
                _ => write!(f, "\\{byte:02X}")?,
            }
        }
        f.write_char('"')
    })
}

pub(super) fn is_plain(name: &str) -> bool {
    name.starts_with(|first: char| !first.is_ascii_digit())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.'))
}

/// What follows `@`, `&` or `$`.
pub(super) fn name(name: &str) -> impl Display {
    fmt::from_fn(move |f| if is_plain(name) { f.write_str(name) } else { string(name).fmt(f) })
}

/// A YAML scalar.
pub(super) fn scalar(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        if is_plain(text) {
            return f.write_str(text);
        }
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            return write!(f, "'{}'", text.replace('\'', "''"));
        }
        f.write_char('"')?;
        for character in text.chars() {
            match character {
                ' '..='~' if character != '"' && character != '\\' => f.write_char(character)?,
                ..='\x7f' => write!(f, "\\x{:02X}", u32::from(character))?,
                _ => write!(f, "\\U{:08X}", u32::from(character))?,
            }
        }
        f.write_char('"')
    })
}
