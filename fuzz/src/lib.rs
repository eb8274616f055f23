//! What the fuzz targets share.

mod mutate;

use std::fmt::{self, Display, Write};

use mclower::{Error, Target};

pub use mutate::mutate_text;

/// What the first line of an input names, as `TRIPLE [CPU [FEATURES]]`.
pub struct Machine<'a> {
    pub target: Target,
    pub cpu: &'a str,
    pub features: &'a str,
}

impl<'a> Machine<'a> {
    /// The machine, and the rest of the input.
    pub fn split_off(input: &'a [u8]) -> Option<(Self, &'a [u8])> {
        let (line, rest) = input.split_at(input.iter().position(|&byte| byte == b'\n')? + 1);
        let mut words = str::from_utf8(line).ok()?.split_whitespace();
        let target = Target::new(words.next()?).ok()?;
        Some((Self { target, cpu: words.next().unwrap_or(""), features: words.next().unwrap_or("") }, rest))
    }
}

/// One of several settings. It follows from the length, so that an input stays a file that the command reads.
pub fn choice(input: &[u8], bit: u32) -> bool {
    input.len() >> bit & 1 == 1
}

/// Makes the whole text, and keeps none of it.
pub fn show(text: impl Display) {
    struct Nowhere;

    impl Write for Nowhere {
        fn write_str(&mut self, _: &str) -> fmt::Result {
            Ok(())
        }
    }

    write!(Nowhere, "{text}").expect("what was checked can be shown");
}

/// An error prints, and its span is a part of the text.
pub fn check_error(error: &Error, text: &str) {
    show(error);
    assert!(error.span().is_none_or(|span| text.get(span).is_some()), "the span of `{error}` is not in the text");
}
