//! A kernel whose names are resolved and whose types are checked. Control flow stays nested, as GPUs want it.

use std::fmt::{self, Display};

use crate::common::Name;

#[derive(Default)]
pub struct Kernel {
    pub name: Name,
    /// The invocations in a workgroup, along x, y and z.
    pub workgroup: [u32; 3],
    /// The buffers in the order of the parameters, and then the shared arrays.
    pub arrays: Vec<Array>,
    pub variables: Vec<Type>,
    pub body: Block,
}

pub struct Array {
    pub element: Type,
    pub memory: Memory,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Memory {
    /// The host's.
    Buffer,
    /// Each workgroup has its own.
    Shared { length: u32 },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Int,
    Float,
    Bool,
}

impl Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Int => "int",
            Self::Float => "float",
            Self::Bool => "bool",
        })
    }
}

pub type Block = Vec<Statement>;

pub enum Statement {
    Assign { place: Place, value: Expression },
    If { condition: Expression, then: Block, otherwise: Block },
    While { condition: Expression, body: Block },
    Barrier,
}

pub enum Place {
    Variable(usize),
    Element { array: usize, index: Box<Expression> },
}

pub struct Expression {
    pub result: Type,
    pub form: Form,
}

pub enum Form {
    Int(i32),
    Float(f32),
    Position {
        of: Position,
        axis: u32,
    },
    Read(Place),
    Negate(Box<Expression>),
    /// From int to float, or back.
    Convert(Box<Expression>),
    /// Both sides have the same type.
    Binary(Operator, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy)]
pub enum Position {
    /// Of this invocation among all.
    Global,
    /// Of this invocation in its workgroup.
    Local,
    /// Of its workgroup among all.
    Group,
}

#[derive(Clone, Copy)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    And,
    Or,
}

impl Operator {
    /// What it gives for two operands of this type, if it takes them.
    pub fn result(self, operands: Type) -> Option<Type> {
        match (self, operands) {
            (Self::And | Self::Or, Type::Bool) => Some(Type::Bool),
            (Self::And | Self::Or, _) | (_, Type::Bool) | (Self::Remainder, Type::Float) => None,
            (Self::Add | Self::Subtract | Self::Multiply | Self::Divide | Self::Remainder, _) => Some(operands),
            _ => Some(Type::Bool),
        }
    }
}
