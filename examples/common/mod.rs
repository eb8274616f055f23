//! What the example compilers share: their tokens, the steps of a parser, and errors that name a line.

mod lexer;
mod parser;

use std::fmt::Display;

pub use self::parser::Parser;

pub type Error = Box<dyn std::error::Error>;
pub type Result<Value = ()> = std::result::Result<Value, Error>;
pub type Name = &'static str;

#[derive(Clone, Copy)]
pub struct Line(pub u32);

impl Line {
    pub fn error(self, message: impl Display) -> Error {
        format!("line {}: {message}", self.0).into()
    }

    pub fn require(self, condition: bool, otherwise: impl Display) -> Result {
        if condition { Ok(()) } else { Err(self.error(otherwise)) }
    }
}
