//! Assembles SPIR-V's text into a binary module.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Write;

use hashbrown::{HashMap, HashSet};

use super::decode::NumberType;
use super::lexer::{Lexer, Token};
use super::{BinaryWriter, Entry, Enumerant, Kind, Signature, Slot, VERSION_COMMENT, Version, number, string_words};
use crate::error::{self, Locate, Origin};
use crate::{Error, Opcode, Result, Triple};

/// Past this many bad instructions, the rest of the text is not read.
const MAX_FAULTS: usize = 100;

/// The module that `text` stands for, or an error for each bad instruction. `listing` gets each good one's bytes.
pub fn assemble(text: &str, triple: &Triple, mut listing: Option<&mut String>) -> Result<Vec<u8>, Vec<Error>> {
    let version = version(text, triple).map_err(|error| alloc::vec![error.in_text(text)])?;
    let writer = BinaryWriter::new(version);
    let mut parser = Parser { ids: Ids::new(text), writer, words: Vec::new(), buffer: String::new() };
    let (mut lexer, mut tokens, mut faults, mut spans) = (Lexer::new(text), Vec::new(), Vec::new(), Vec::new());
    while faults.len() < MAX_FAULTS && lexer.line(&mut tokens) {
        let span = tokens.first().map_or(0, |first| first.start)..tokens.last().map_or(0, |last| last.span().end);
        let start = parser.writer.bytes().len();
        match (parser.instruction(&tokens, Origin { item: 0, index: spans.len() as u32 }), &mut listing) {
            (Err(fault), _) => faults.push(fault.at_span(span.clone())),
            (Ok(()), Some(listing)) => list(listing, &text[span.clone()], &parser.writer.bytes()[start..]),
            (Ok(()), None) => {}
        }
        spans.push(span);
    }
    if faults.is_empty() {
        match parser.writer.decoder.check_uses(|id| parser.ids.name(id)).and_then(|()| parser.writer.finish()) {
            Ok(module) => return Ok(module),
            Err(fault) => faults.push(match fault.origin().and_then(|origin| spans.get(origin.index as usize)) {
                Some(span) => fault.at_span(span.clone()),
                None => fault,
            }),
        }
    }
    Err(error::all_in_text(faults, text))
}

/// The triple's version, or else that of a comment before the first instruction.
fn version(text: &str, triple: &Triple) -> Result<Version> {
    if let Some(version) = Version::of_triple(triple)? {
        return Ok(version);
    }
    let lines = text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
    let mut comments = lines.take_while(|line| line.is_empty() || line.starts_with(';'));
    let Some(named) = comments.find_map(|line| line.strip_prefix(VERSION_COMMENT)) else { return Ok(Version::DEFAULT) };
    let start = named.as_ptr().addr() - text.as_ptr().addr();
    Version::parse(named).map_err(|error| error.at_span(start..start + named.len()))
}

fn list(listing: &mut String, statement: &str, bytes: &[u8]) {
    listing.extend(["\t", statement, " ; encoding: "]);
    for (index, byte) in bytes.iter().enumerate() {
        _ = write!(listing, "{}{byte:#04x}", if index == 0 { '[' } else { ',' });
    }
    listing.push_str("]\n");
}

/// An id that is written as a number keeps it. Named ones take the numbers left over, in the order of first mention.
struct Ids<'a> {
    text: &'a str,
    named: HashMap<&'a str, u32>,
    /// The numbers that the text uses, once a name has called for them.
    taken: Option<HashSet<u32>>,
    last_given: u32,
}

impl<'a> Ids<'a> {
    fn new(text: &'a str) -> Self {
        Self { text, named: HashMap::new(), taken: None, last_given: 0 }
    }

    fn number(&mut self, token: Token<'a>) -> Result<u32> {
        let name = token.id().ok_or_else(|| expected("an id such as `%1` or `%main`", token))?;
        if name.bytes().all(|byte| byte.is_ascii_digit()) {
            return name.parse().map_err(|_| error::limit("an id", u64::from(u32::MAX - 1)));
        }
        Ok(*self.named.entry(name).or_insert_with(|| {
            let taken = self.taken.get_or_insert_with(|| numeric_ids(self.text));
            self.last_given = (self.last_given..u32::MAX).map(|id| id + 1).find(|id| !taken.contains(id)).unwrap_or(0);
            self.last_given
        }))
    }

    fn name(&self, id: u32) -> String {
        let name = self.named.iter().find(|&(_, &number)| number == id);
        name.map_or_else(|| alloc::format!("{id}"), |(&name, _)| name.into())
    }
}

fn numeric_ids(text: &str) -> HashSet<u32> {
    let (mut lexer, mut tokens, mut ids) = (Lexer::new(text), Vec::new(), HashSet::new());
    while lexer.line(&mut tokens) {
        ids.extend(tokens.iter().filter_map(|token| token.id()?.parse::<u32>().ok()));
    }
    ids
}

fn expected(what: impl core::fmt::Display, token: Token<'_>) -> Error {
    let found = token.text.lines().next().unwrap_or_default();
    let found = &found[..found.floor_char_boundary(40)];
    error::syntax(format_args!("expected {what}, not `{}`", found.escape_debug()))
}

struct Parser<'a> {
    ids: Ids<'a>,
    writer: BinaryWriter,
    /// The operands of the present instruction.
    words: Vec<u32>,
    buffer: String,
}

impl<'a> Parser<'a> {
    fn instruction(&mut self, tokens: &[Token<'a>], origin: Origin) -> Result<()> {
        let (result, name, operands) = match tokens {
            [result, Token { text: "=", .. }, name, operands @ ..] => (Some(*result), name, operands),
            [name, operands @ ..] if name.id().is_none() => (None, name, operands),
            _ => return Err(error::syntax("expected `=` and an opcode after the result")),
        };
        let entry = Kind::Op.named(name.text).map_err(|error| error.at_span(name.span()))?;
        self.operands(entry, result, operands).map_err(|error| error.in_instruction(entry.name()))?;
        self.writer.push(Opcode(entry.value() as u16), &self.words, origin)
    }

    fn operands(&mut self, entry: &Entry, result: Option<Token<'a>>, operands: &[Token<'a>]) -> Result<()> {
        match (entry.has(Slot::Result), result) {
            (true, None) => return Err(error::syntax("it needs a result, as in `%1 = `")),
            (false, Some(result)) => return Err(error::syntax("it has no result").at_span(result.span())),
            (true, Some(result)) => {
                let id = self.ids.number(result).map_err(|error| error.at_span(result.span()))?;
                if self.writer.decoder.is_defined(id) {
                    return Err(error::duplicate("id", result.text).at_span(result.span()));
                }
            }
            (false, None) => {}
        }
        // In the binary, the result stands after its type.
        let (result_type, rest) = match operands.split_at_checked(usize::from(entry.has(Slot::ResultType))) {
            Some(parts) => parts,
            None => return Signature::new(entry).finish(),
        };
        let mut signature = Signature::new(entry);
        self.words.clear();
        for &token in result_type.iter().chain(&result).chain(rest) {
            self.operand(&mut signature, token).map_err(|error| error.at_span(token.span()))?;
        }
        signature.finish()
    }

    fn operand(&mut self, signature: &mut Signature, token: Token<'a>) -> Result<()> {
        match signature.advance()? {
            Slot::ResultType | Slot::Result | Slot::Id | Slot::IdPair | Slot::IdAndLiteral => self.id(token),
            // The operands of an unknown extended instruction are bare words, and some of them are ids.
            Slot::Literal if signature.is_unknown() && token.id().is_some() => self.id(token),
            Slot::Literal => self.number(token, NumberType::WORD),
            Slot::Float => self.number(token, NumberType::FLOAT),
            slot @ (Slot::Number | Slot::Case) => {
                self.number(token, self.writer.decoder.number_type(slot, &self.words)?)
            }
            Slot::String => {
                token.unquote(&mut self.buffer).ok_or_else(|| expected("a string with a quote at each end", token))?;
                self.words.extend(string_words(&self.buffer)?);
                Ok(())
            }
            Slot::Extended => match self.writer.decoder.extended_set(&self.words, signature)? {
                Some(kind) => self.enumerant(signature, kind, token.text),
                None => self.number(token, NumberType::WORD),
            },
            Slot::Enum(kind) => self.enumerant(signature, kind, token.text),
        }
    }

    fn id(&mut self, token: Token<'a>) -> Result<()> {
        self.ids.number(token).map(|id| self.words.push(id))
    }

    fn number(&mut self, token: Token<'_>, number: NumberType) -> Result<()> {
        let value = number::parse(token.text, number)?;
        self.words.extend([value as u32, (value >> 32) as u32].iter().take(number.words()));
        Ok(())
    }

    fn enumerant(&mut self, signature: &mut Signature, kind: Kind, text: &str) -> Result<()> {
        let is_numeric = text.starts_with(|c: char| c.is_ascii_digit());
        let enumerant = match is_numeric.then(|| number::parse(text, NumberType::WORD)) {
            Some(Ok(value)) => Enumerant { kind, value: value as u32 },
            _ if kind == Kind::Op && !text.starts_with("Op") => Enumerant::named(kind, &["Op", text].concat())?,
            _ => Enumerant::named(kind, text)?,
        };
        self.words.push(enumerant.value);
        signature.follow(enumerant)
    }
}
