//! The statements that stand for other text: `.rept`, `.irp`, `.include` and the uses of macros.

use alloc::string::String;
use alloc::vec::Vec;

use super::macros::{Macro, Macros, argument};
use super::run::{Flow, Head, Run, Source, head, lower_case};
use super::split::Splitter;
use super::{Cursor, Statement};
use crate::{Result, error};

/// What is to be assembled in place of a statement.
pub(super) enum Expansion<'a> {
    Text(String),
    Repeat(Source<'a>, u64),
    ForEach(Macro, Vec<String>),
    Jump(Flow),
}

impl<'a> Expansion<'a> {
    pub(super) fn of_macro(definition: &Macro, macros: &mut Macros, statement: &mut Statement<'_>) -> Result<Self> {
        statement.state.expand_by(definition.parameter_count() as u64)?;
        let mut text = statement.text;
        let values = definition.arguments(&mut text).map_err(|error| error::Locate::at_span(error, text.marked()))?;
        statement.text.take_rest();
        macros.uses += 1;
        definition.expand(&values, macros.uses - 1, statement.state).map(Self::Text)
    }

    /// Reads a directive that no other handler knows. Its body, if it has one, is taken from `source`.
    pub(super) fn of_directive(
        name: &str,
        macros: &mut Macros,
        statement: &mut Statement<'_>,
        splitter: &Splitter,
        source: &mut Source<'a>,
    ) -> Result<Option<Self>> {
        Ok(Some(match name {
            "macro" => {
                let body = body(splitter, source, &["macro"], &["endm", "endmacro"])?;
                return macros.define(&mut statement.text, body.rest()).map(|()| None);
            }
            "purgem" => return macros.remove(&statement.text.name()?).map(|()| None),
            "rept" | "rep" => {
                let body = body(splitter, source, REPEATS, &["endr"])?;
                let count = statement.number_in("the number of repeats", 0, i64::MAX)?.cast_unsigned();
                statement.state.expand_by(count.saturating_mul(body.rest().len() as u64 + 1))?;
                if body.rest().contains("\\+") {
                    Self::ForEach(Macro::of_one(".", body.rest()), alloc::vec![String::new(); count as usize])
                } else {
                    Self::Repeat(body, count)
                }
            }
            "irp" | "irpc" => {
                let body = body(splitter, source, REPEATS, &["endr"])?;
                let definition = Macro::of_one(&statement.text.name()?, body.rest());
                Self::ForEach(definition, values(&mut statement.text, name == "irpc"))
            }
            "include" => {
                let text = String::from_utf8(statement.included_file()?);
                Self::Text(text.map_err(|_| error::invalid("this file is not UTF-8 text"))?)
            }
            "exitm" => Self::Jump(Flow::Leave),
            "end" => Self::Jump(Flow::Stop),
            "endm" | "endmacro" | "endr" => return Err(error::syntax("nothing is open for this to end")),
            _ => return Err(error::unknown("directive", format_args!(".{name}"), None)),
        }))
    }
}

const REPEATS: &[&str] = &["rept", "rep", "irp", "irpc"];

/// Reads the values of `.irp`, or the characters of `.irpc`. With none, the body is assembled once.
fn values(text: &mut Cursor<'_>, by_character: bool) -> Vec<String> {
    let mut values = Vec::new();
    text.eat(b',');
    while values.is_empty() || !text.at_end() {
        match argument(text) {
            value if by_character && !value.is_empty() => values.extend(value.chars().map(String::from)),
            value => values.push(value.into()),
        }
        text.eat(b',');
    }
    values
}

/// Reads up to and with the directive that closes the one just read, and gives what lies between them.
fn body<'a>(splitter: &Splitter, source: &mut Source<'a>, openers: &[&str], closers: &[&str]) -> Result<Source<'a>> {
    let (mut body, mut depth) = (*source, 0usize);
    while let Some(piece) = splitter.next(source.text, &mut source.position) {
        let mut text = Cursor::new(&piece.text);
        let word = loop {
            if let Head::Word(word) = head(&mut text) {
                break word;
            }
        };
        let start = piece.start + text.mark;
        let Some(name) = word.strip_prefix('.').map(lower_case) else { continue };
        if openers.contains(&&*name) {
            depth += 1;
        } else if closers.contains(&&*name) {
            if depth == 0 {
                body.text = &source.text[..start];
                return Ok(body);
            }
            depth -= 1;
        }
    }
    Err(error::syntax(format_args!("this has no `.{}`", closers.first().unwrap_or(&""))))
}

impl Run<'_, '_> {
    pub(super) fn expand(&mut self, expansion: Expansion<'_>) -> Result<Flow> {
        // A body that has failed is not repeated.
        let (mut flow, failures) = (Flow::Next, self.failures);
        match expansion {
            Expansion::Jump(Flow::Leave) if self.depth == 0 => {
                return Err(error::syntax("`.exitm` stands outside any macro"));
            }
            Expansion::Jump(flow) => return Ok(flow),
            Expansion::Text(text) => flow = self.nested(Source::made(&text))?,
            Expansion::Repeat(body, mut count) => {
                while count > 0 && flow == Flow::Next && self.failures == failures {
                    (flow, count) = (self.nested(body)?, count - 1);
                }
            }
            Expansion::ForEach(definition, values) => {
                let mut values = values.iter();
                while let (Flow::Next, Some(value)) = (flow, values.next())
                    && self.failures == failures
                {
                    let text = definition.expand(&[value], self.parser.macros.uses, &mut self.parser.state)?;
                    flow = self.nested(Source::made(&text))?;
                }
            }
        }
        Ok(if flow == Flow::Stop { Flow::Stop } else { Flow::Next })
    }
}
