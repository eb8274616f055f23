//! The lexical layer: a file is a tree of indented lines, and a line is a list of words.

use std::fmt::{self, Display};
use std::num::NonZeroUsize;
use std::rc::Rc;

/// A fault in a description, shown as `file:line: message`.
#[derive(Debug)]
pub struct Error {
    place: Place,
    message: String,
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.place, self.message)
    }
}

impl std::error::Error for Error {}

/// A result whose fault is still to be given its place.
pub(crate) type Unplaced<T> = Result<T, String>;

#[derive(Clone, Debug)]
pub(crate) struct Place {
    file: Rc<str>,
    line: usize,
}

impl Place {
    pub(crate) fn whole(file: &str) -> Self {
        Self { file: file.into(), line: 1 }
    }

    pub(crate) fn error(&self, message: impl Display) -> Error {
        Error { place: self.clone(), message: message.to_string() }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A line, with those indented below it.
pub(crate) struct Line {
    pub place: Place,
    pub text: String,
    pub children: Vec<Line>,
    indent: usize,
}

impl Line {
    /// The first word and the rest.
    pub(crate) fn split(&self) -> (&str, &str) {
        first_word(&self.text)
    }
}

pub(crate) fn first_word(text: &str) -> (&str, &str) {
    text.split_once(' ').map_or((text, ""), |(first, rest)| (first, rest.trim_start()))
}

pub(crate) fn parse(file: &str, text: &str) -> Vec<Line> {
    let file: Rc<str> = file.into();
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let code = line.split_once("//").map_or(line, |(code, _comment)| code).trim_end();
        let text = code.trim_start();
        if !text.is_empty() {
            let place = Place { file: file.clone(), line: index + 1 };
            adopt(&mut lines, Line { place, text: text.into(), children: Vec::new(), indent: code.len() - text.len() });
        }
    }
    lines
}

fn adopt(siblings: &mut Vec<Line>, line: Line) {
    match siblings.last_mut() {
        Some(last) if last.indent < line.indent => adopt(&mut last.children, line),
        _ => siblings.push(line),
    }
}

/// The words of a line: `key=value` pairs, and the others in order. Quotes keep spaces inside a word.
#[derive(Default)]
pub(crate) struct Words {
    pub plain: Vec<String>,
    pub pairs: Vec<(String, String)>,
}

impl Words {
    pub(crate) fn new(text: &str) -> Self {
        let mut words = Self::default();
        let mut quoted = false;
        let separates = |c: char| {
            quoted ^= c == '"';
            c == ' ' && !quoted
        };
        for word in text.split(separates).filter(|word| !word.is_empty()) {
            match word.split_once('=').filter(|_| !word.starts_with('"')) {
                Some((key, value)) => words.pairs.push((key.into(), value.trim_matches('"').into())),
                None => words.plain.push(word.trim_matches('"').into()),
            }
        }
        words
    }

    /// Removes the option `key=`.
    pub(crate) fn take(&mut self, key: &str) -> Option<String> {
        let index = self.pairs.iter().position(|(name, _)| name == key)?;
        Some(self.pairs.remove(index).1)
    }

    pub(crate) fn take_number<T: std::str::FromStr>(&mut self, key: &str) -> Unplaced<Option<T>> {
        self.take(key).map(|value| number(&value)).transpose()
    }

    /// Removes a plain word, and says whether it was there.
    pub(crate) fn take_flag(&mut self, flag: &str) -> bool {
        self.plain.iter().position(|word| word == flag).map(|index| self.plain.remove(index)).is_some()
    }

    /// The plain words with their braces expanded, once every option has been taken.
    pub(crate) fn finish(self) -> Unplaced<Vec<String>> {
        if let Some((key, _)) = self.pairs.first() {
            return Err(format!("unknown option `{key}`"));
        }
        let mut items = Vec::new();
        self.plain.iter().try_for_each(|word| expand_braces(word, &mut items))?;
        Ok(items)
    }
}

pub(crate) fn number<T: std::str::FromStr>(text: &str) -> Unplaced<T> {
    text.parse().map_err(|_| format!("`{text}` is not a number that fits here"))
}

/// Expands `x{0..30}`, `x{0..30..2}` and `p{ld,st}` as a shell does.
fn expand_braces(word: &str, items: &mut Vec<String>) -> Unplaced<()> {
    let Some((before, rest)) = word.split_once('{') else {
        items.push(word.into());
        return Ok(());
    };
    let (inside, after) = rest.split_once('}').ok_or(format!("`{word}` lacks a closing brace"))?;
    let choices: Vec<String> = match inside.split_once("..") {
        Some((from, to)) => {
            let (to, stride) = to.split_once("..").unwrap_or((to, "1"));
            let (from, to, stride): (i64, i64, NonZeroUsize) = (number(from)?, number(to)?, number(stride)?);
            (0..=(to - from).abs())
                .step_by(stride.get())
                .map(|step| (from + step * (to - from).signum()).to_string())
                .collect()
        }
        None => inside.split(',').map(String::from).collect(),
    };
    choices.iter().try_for_each(|choice| expand_braces(&format!("{before}{choice}{after}"), items))
}
