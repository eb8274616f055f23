//! Goes through a text, hands each statement to its handler, and collects the faults.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::ops::Range;

use super::conditions::Conditions;
use super::repeat::Expansion;
use super::split::{Piece, string_length};
use super::{Cursor, MAX_NESTING, Parser, Statement, TargetParser, directives};
use crate::error::{self, Locate};
use crate::{Error, ErrorKind, Output, Result};

/// Explaining a fault is slow, and macros can multiply one without end.
const MAX_FAILURES: u64 = 10_000;

/// A text, and how far it has been read.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub(super) text: &'a str,
    pub(super) position: usize,
    /// Whether it is the file or the start of it, so that its positions mean something to the user.
    is_written: bool,
}

impl<'a> Source<'a> {
    pub(super) fn whole(text: &'a str) -> Self {
        Self { text, position: text.len() - text.strip_prefix('\u{feff}').unwrap_or(text).len(), is_written: true }
    }

    pub(super) fn made(text: &'a str) -> Self {
        Self { is_written: false, ..Self::whole(text) }
    }

    pub(super) fn rest(&self) -> &'a str {
        self.text.get(self.position..).unwrap_or_default()
    }

    /// Reads up to and with the directive `closer` at the start of a line, and gives the lines before it.
    #[cold]
    fn lines_before(&mut self, closer: &str) -> Result<&'a str> {
        let (rest, start) = (self.rest(), self.position);
        for line in rest.split_inclusive(['\n', '\r']) {
            let (mut text, length) = (Cursor::new(line), self.position - start);
            if text.eat_word(closer) {
                self.position += text.position();
                return Ok(&rest[..length]);
            }
            self.position += line.len();
        }
        Err(error::syntax(format_args!("this has no `{closer}`")))
    }
}

/// What follows a statement.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flow {
    Next,
    /// The innermost macro or repeat ends.
    Leave,
    /// Nothing more is read.
    Stop,
}

pub(super) struct Run<'a, 'b> {
    pub(super) parser: &'a mut Parser,
    pub(super) out: &'a mut Output<'b>,
    sets_origins: bool,
    /// The last statement of the file itself. Faults in what it expands to are shown there.
    written: Range<usize>,
    pub(super) depth: u32,
    /// How many statements have failed, with each repeat counted.
    pub(super) failures: u64,
    /// By their start, so that a line that is repeated is reported once.
    faults: BTreeMap<usize, Error>,
}

impl<'a, 'b> Run<'a, 'b> {
    pub(super) fn new(parser: &'a mut Parser, out: &'a mut Output<'b>, sets_origins: bool) -> Self {
        Self { parser, out, sets_origins, written: 0..0, depth: 0, failures: 0, faults: BTreeMap::new() }
    }

    pub(super) fn all(mut self, source: Source<'_>) -> Vec<Error> {
        self.statements(source);
        self.faults.into_values().collect()
    }

    /// Assembles the text that a statement stands for.
    pub(super) fn nested(&mut self, source: Source<'_>) -> Result<Flow> {
        if self.failures > MAX_FAILURES {
            return Err(error::limit("the number of bad statements before a macro or repeat", MAX_FAILURES));
        }
        if self.depth == MAX_NESTING {
            return Err(error::limit("the nesting of macros, repeats and included files", MAX_NESTING.into()));
        }
        self.depth += 1;
        let flow = self.statements(source);
        self.depth -= 1;
        Ok(flow)
    }

    fn statements(&mut self, mut source: Source<'_>) -> Flow {
        let mut conditions = Conditions::default();
        while let Some(piece) = &self.parser.splitter.next(source.text, &mut source.position) {
            if source.is_written && self.sets_origins {
                self.written = piece.span();
                self.out.context.origin.index = u32::try_from(piece.start).unwrap_or(u32::MAX);
            }
            match self.statement(piece, &mut source, &mut conditions) {
                Ok(Flow::Next) => {}
                Ok(flow) => return flow,
                Err(error) => {
                    let is_fatal = matches!(error.kind(), ErrorKind::Limit { .. });
                    self.report(error, piece, source);
                    if is_fatal {
                        return Flow::Stop;
                    }
                }
            }
        }
        if let Some(piece) = conditions.open().and_then(|mut start| self.parser.splitter.next(source.text, &mut start))
        {
            self.report(error::syntax("this condition has no `.endif`"), &piece, source);
        }
        Flow::Next
    }

    #[cold]
    fn report(&mut self, error: Error, piece: &Piece<'_>, source: Source<'_>) {
        self.failures += 1;
        let error = if source.is_written {
            error.map_span(|span| Some(piece.start + span.start..piece.start + span.end)).at_span(piece.span())
        } else {
            // The user cannot see this text, so the message shows the statement.
            let words: Vec<&str> = piece.text[..piece.text.floor_char_boundary(200)].split_whitespace().collect();
            let error = error.map_span(|_| None).in_instruction(&alloc::format!("`{}`", words.join(" ")));
            if self.sets_origins { error.at_span(self.written.clone()) } else { error }
        };
        self.faults.entry(error.span().map_or(0, |span| span.start)).or_insert(error.without_operand());
    }

    #[inline]
    fn statement(&mut self, piece: &Piece<'_>, source: &mut Source<'_>, conditions: &mut Conditions) -> Result<Flow> {
        if let Some(start) = piece.open_comment.map(|start| start - piece.start) {
            return Err(error::syntax("this comment has no end").at_span(start..start + 2));
        }
        if let Some((start, space)) = piece.odd_space.filter(|_| !conditions.is_skipping()) {
            return Err(error::syntax(error::odd_space(space)).at_span(start..start + space.len_utf8()));
        }
        let Parser { splitter, state, macros, target, format } = &mut *self.parser;
        let mut statement = Statement::new(&piece.text, self.out, state);
        if !piece.may_define
            && piece.text.starts_with(|c: char| c.is_ascii_alphabetic())
            && macros.is_empty()
            && !conditions.is_skipping()
        {
            // Most statements can be nothing but an instruction.
            let outcome = target.instruction(&mut statement).and_then(|()| statement.text.expect_end());
            return outcome.map(|()| Flow::Next).map_err(|error| error.at_span(statement.text.marked()));
        }
        let mut handle = |statement: &mut Statement<'_>| {
            let is_skipping = conditions.is_skipping();
            let Some((start, word)) = labels(statement, &mut **target, is_skipping)? else { return Ok(None) };
            if !is_skipping && statement.text.peek() == Some(b'=') && !word.is_empty() {
                let may_change = statement.text.take_while(|byte| byte == b'=') == "=";
                return statement.assign(&start.clone().name()?, may_change).map(|()| None);
            }
            let directive = word.strip_prefix('.').map(lower_case);
            if let Some(done) = directive.as_ref().and_then(|name| conditions.directive(name, statement, piece.start)) {
                return done.map(|()| None);
            }
            if is_skipping {
                statement.text.take_rest();
                return Ok(None);
            }
            if let Some(definition) = macros.find(word) {
                return Expansion::of_macro(&definition, macros, statement).map(Some);
            }
            let Some(name) = directive else {
                statement.text = start;
                return target.instruction(statement).map(|()| None);
            };
            if let Some(closer) = target.block_end(&name) {
                statement.text.expect_end()?;
                let shift = source.position - piece.start;
                let done = target.block(&mut statement.out, source.lines_before(closer)?);
                let in_statement = |span: Range<usize>| Some(shift + span.start..shift + span.end);
                return done.map(|()| None).map_err(|error| error.map_span(in_statement));
            }
            let done = (target.directive(&name, statement))
                .or_else(|| format.directive(&name, statement))
                .or_else(|| directives::shared(&name, statement));
            match done {
                Some(done) => done.map(|()| None),
                None => Expansion::of_directive(&name, macros, statement, splitter, source),
            }
        };
        let outcome = handle(&mut statement).and_then(|expansion| statement.text.expect_end().map(|()| expansion));
        match outcome.map_err(|error| error.at_span(statement.text.marked()))? {
            Some(expansion) => self.expand(expansion),
            None => Ok(Flow::Next),
        }
    }
}

/// Defines the labels of a statement and reads the word after them. Gives that word, and the cursor before it.
#[inline]
fn labels<'a>(
    statement: &mut Statement<'a>,
    target: &mut dyn TargetParser,
    is_skipping: bool,
) -> Result<Option<(Cursor<'a>, &'a str)>> {
    while !statement.text.at_end() {
        let mut start = statement.text;
        let label = match head(&mut statement.text) {
            Head::Label(label) => label,
            Head::Word(word) => return Ok(Some((start, word))),
        };
        let symbol = match label.as_bytes() {
            _ if is_skipping => continue,
            [b'0'..=b'9', ..] => match label.parse() {
                Ok(number) => Ok(statement.new_numeric_label(number)),
                Err(_) => Err(error::syntax("a label that starts with a digit must be a decimal number")),
            },
            b"." | b"\"\"" => Err(error::syntax("expected the name of a symbol")),
            [b'"', ..] => { start }.name().and_then(|name| statement.new_label(&name)),
            _ => statement.new_label(label),
        };
        let defined =
            symbol.and_then(|symbol| target.before_label(statement, symbol).and_then(|()| statement.out.label(symbol)));
        defined.map_err(|error| {
            start.advance(label.len());
            error.at_span(start.marked())
        })?;
    }
    Ok(None)
}

/// What a statement starts with.
pub(super) enum Head<'a> {
    Label(&'a str),
    Word(&'a str),
}

/// Reads a word, and its colon if it is a label. After a space, a colon that opens a modifier makes no label.
#[inline]
pub(super) fn head<'a>(text: &mut Cursor<'a>) -> Head<'a> {
    let word = match text.peek() {
        Some(b'"') => text.advance(string_length(text.rest().as_bytes())),
        _ => text.word(),
    };
    if text.peek() != Some(b':') || word.is_empty() {
        return Head::Word(word);
    }
    let is_spaced = text.position() > text.mark + word.len();
    if is_spaced && opens_modifier(&text.rest()[1..]) {
        return Head::Word(word);
    }
    text.advance(1);
    Head::Label(word)
}

/// Whether a name and a colon come first in `text`.
fn opens_modifier(text: &str) -> bool {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    rest.len() < text.len() && rest.starts_with(':')
}

#[inline]
pub(super) fn lower_case(name: &str) -> Cow<'_, str> {
    if name.bytes().any(|byte| byte.is_ascii_uppercase()) { name.to_ascii_lowercase().into() } else { name.into() }
}
