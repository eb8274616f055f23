//! A program as it was written.

use std::fmt::{self, Display};
use std::path::PathBuf;

pub use crate::common::{Line, Name};
use crate::ir::{Arithmetic, Comparison};

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    /// What a function with no result gives.
    Nothing,
    Int,
    Float,
    String,
    Null,
    /// An object of any class.
    Object,
    Class(Name),
}

impl Type {
    pub fn is_reference(self) -> bool {
        matches!(self, Self::Null | Self::Object | Self::Class(_))
    }

    pub fn converts_to(self, wanted: Self) -> bool {
        self == wanted || self.is_reference() && wanted.is_reference() && (self == Self::Null || wanted == Self::Object)
    }
}

impl Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Nothing => "nothing",
            Self::Int => "int",
            Self::Float => "float",
            Self::String => "string",
            Self::Null => "null",
            Self::Object => "object",
            Self::Class(name) => name,
        })
    }
}

#[derive(Default)]
pub struct Program {
    /// Where a debugger finds the source.
    pub path: PathBuf,
    pub classes: Vec<Class>,
    pub functions: Vec<Function>,
}

pub struct Class {
    pub line: Line,
    pub name: Name,
    pub fields: Vec<(Name, Type)>,
    pub methods: Vec<Function>,
}

pub struct Function {
    pub line: Line,
    pub name: Name,
    /// Those of a method start with `self`.
    pub parameters: Vec<(Name, Type)>,
    pub result: Type,
    pub body: Block,
}

pub type Block = Vec<(Line, Statement)>;

pub enum Statement {
    Let { name: Name, declared: Option<Type>, value: Expression },
    Assign { place: Expression, value: Expression },
    Evaluate(Expression),
    Print(Vec<Expression>),
    Return(Option<Expression>),
    If { condition: Expression, then: Block, otherwise: Block },
    While { condition: Expression, body: Block },
    Switch { value: Expression, cases: Vec<(Vec<u8>, Block)>, otherwise: Block },
    Try { body: Block, catch: Block },
    Assume { name: Name, value: i64 },
}

pub enum Expression {
    Int(i64),
    Float(f64),
    String(&'static str),
    Null,
    Variable(Name),
    Negate(Box<Self>),
    Binary(Operator, Box<Self>, Box<Self>),
    /// Also a conversion such as `float(n)`.
    Call(Name, Vec<Self>),
    New(Name, Vec<Self>),
    Field(Box<Self>, Name),
    /// The first argument is the receiver.
    CallMethod(Name, Vec<Self>),
}

#[derive(Clone, Copy)]
pub enum Operator {
    Or,
    And,
    Compare(Comparison),
    Arithmetic(Arithmetic),
}
