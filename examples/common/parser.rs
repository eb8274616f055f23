//! The steps of recursive descent. Each language adds its grammar as more methods.

use std::str::FromStr;

use super::{Error, Line, Name, Result, lexer};

/// How deep the syntax may be, so that no pass over it runs out of stack.
const MAX_DEPTH: usize = 100;

pub struct Parser<State> {
    tokens: Vec<(Line, &'static str)>,
    next: usize,
    depth: usize,
    /// What the language remembers of the text so far.
    pub state: State,
}

impl<State> Parser<State> {
    pub fn new(source: &'static str, state: State) -> Result<Self> {
        Ok(Self { tokens: lexer::tokens(source)?, next: 0, depth: 0, state })
    }

    /// The next token. The end of the source reads as an empty one.
    pub fn peek(&self) -> &'static str {
        self.tokens.get(self.next).map_or("", |&(_, token)| token)
    }

    pub fn line(&self) -> Line {
        self.tokens.get(self.next).or(self.tokens.last()).map_or(Line(1), |&(line, _)| line)
    }

    pub fn take(&mut self) -> &'static str {
        let token = self.peek();
        self.next += 1;
        token
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        self.next += usize::from(found);
        found
    }

    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    pub fn name(&mut self) -> Result<Name> {
        let is_name = self.peek().starts_with(|first: char| lexer::is_in_name(first) && !first.is_ascii_digit());
        if is_name { Ok(self.take()) } else { Err(self.unexpected("a name")) }
    }

    pub fn number<Number: FromStr>(&mut self, wanted: &str) -> Result<Number> {
        let number = self.peek().parse().map_err(|_| self.unexpected(wanted))?;
        self.take();
        Ok(number)
    }

    /// An item that is there only if `token` is.
    pub fn after<Item>(&mut self, token: &str, item: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Option<Item>> {
        self.eat(token).then(|| item(self)).transpose()
    }

    /// Items with commas between them, and then `end`.
    pub fn list<Item>(&mut self, end: &str, item: impl Fn(&mut Self) -> Result<Item>) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    pub fn nested<Item>(&mut self, item: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let outer = self.depth;
        self.descend()?;
        item(self).inspect(|_| self.depth = outer)
    }

    pub fn descend(&mut self) -> Result {
        self.depth += 1;
        self.line().require(self.depth <= MAX_DEPTH, format_args!("this is more than {MAX_DEPTH} levels deep"))
    }

    pub fn unexpected(&self, wanted: &str) -> Error {
        match self.peek() {
            "" => self.line().error(format_args!("expected {wanted}, but the program ends")),
            token => self.line().error(format_args!("expected {wanted}, not `{token}`")),
        }
    }
}
