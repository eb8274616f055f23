//! Values that depend on symbols.
//!
//! Nearly every expression is `modifier(symbol + addend)`, so that form is a small `Copy` value that needs no storage.
//! Anything richer keeps its operators in [`Exprs`].

use cranelift_entity::{PrimaryMap, entity_impl};

use crate::{Result, Symbol, error};

/// The deepest nesting of operators, and of symbols defined through other symbols.
pub(crate) const MAX_DEPTH: u32 = 256;

/// A relocation modifier such as `:lo12:` or `@PLT`, in the target's own numbering.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifier(pub u8);

impl Modifier {
    /// The plain value.
    pub const NONE: Self = Self(0);

    /// The one of the two that is not plain.
    pub(crate) fn either(self, other: Self) -> Result<Self> {
        match (self, other) {
            (Self::NONE, modifier) | (modifier, Self::NONE) => Ok(modifier),
            _ => Err(error::invalid("an expression can have only one relocation modifier")),
        }
    }
}

/// An operator with its two sides, stored in [`Exprs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(u32);
entity_impl!(Node);

/// What an [`Expr`] adds its addend to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    /// Nothing: the expression is a number.
    Zero,
    /// A symbol's value.
    Symbol(Symbol),
    /// An operator's result.
    Node(Node),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum TermKind {
    Zero,
    Symbol,
    Node,
}

/// `modifier(term + addend)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Expr {
    // The `Term` is held in two fields so that an operand fits 16 bytes.
    kind: TermKind,
    index: u32,
    /// How the linker derives the field from the value.
    pub modifier: Modifier,
    /// The constant part.
    pub addend: i64,
}

impl Expr {
    /// A number.
    #[inline]
    pub const fn constant(value: i64) -> Self {
        Self { kind: TermKind::Zero, index: 0, modifier: Modifier::NONE, addend: value }
    }

    /// The part that is not constant.
    #[inline]
    pub(crate) fn term(self) -> Term {
        match self.kind {
            TermKind::Zero => Term::Zero,
            TermKind::Symbol => Term::Symbol(Symbol::from_u32(self.index)),
            TermKind::Node => Term::Node(Node(self.index)),
        }
    }

    /// The value, if this is a plain number.
    #[inline]
    pub fn as_constant(self) -> Option<i64> {
        (self.kind == TermKind::Zero && self.modifier == Modifier::NONE).then_some(self.addend)
    }

    /// This plus `offset`, inside the modifier.
    #[inline]
    pub fn plus(self, offset: i64) -> Self {
        Self { addend: self.addend.wrapping_add(offset), ..self }
    }

    /// This under `modifier`.
    #[inline]
    pub fn with(self, modifier: Modifier) -> Self {
        Self { modifier, ..self }
    }
}

impl From<Symbol> for Expr {
    #[inline]
    fn from(symbol: Symbol) -> Self {
        Self { kind: TermKind::Symbol, index: symbol.as_u32(), ..Self::constant(0) }
    }
}

/// The binary operators of GNU assembly. The unary ones are written with them: `-x` is `0 - x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "`spelling` shows each one")]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    LogicalAnd,
    LogicalOr,
    /// The greater side. It is written as a function, where the target has that.
    Max,
}

impl Operator {
    /// How assembly writes it.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::ShiftLeft => "<<",
            Self::ShiftRight => ">>",
            Self::And => "&",
            Self::Or => "|",
            Self::Xor => "^",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::LogicalAnd => "&&",
            Self::LogicalOr => "||",
            Self::Max => "max",
        }
    }

    /// The result for two numbers. Arithmetic wraps, and a comparison that holds is -1, as in GNU assembly.
    pub fn apply(self, left: i64, right: i64) -> Result<i64> {
        let distance = u32::try_from(right).unwrap_or(u32::MAX);
        Ok(match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(error::invalid("division by zero")),
            Self::Add => left.wrapping_add(right),
            Self::Subtract => left.wrapping_sub(right),
            Self::Multiply => left.wrapping_mul(right),
            Self::Divide => left.wrapping_div(right),
            Self::Remainder => left.wrapping_rem(right),
            Self::ShiftLeft => left.unbounded_shl(distance),
            Self::ShiftRight => left.cast_unsigned().unbounded_shr(distance).cast_signed(),
            Self::And => left & right,
            Self::Or => left | right,
            Self::Xor => left ^ right,
            Self::Equal => -i64::from(left == right),
            Self::NotEqual => -i64::from(left != right),
            Self::Less => -i64::from(left < right),
            Self::LessOrEqual => -i64::from(left <= right),
            Self::Greater => -i64::from(left > right),
            Self::GreaterOrEqual => -i64::from(left >= right),
            Self::LogicalAnd => i64::from(left != 0 && right != 0),
            Self::LogicalOr => i64::from(left != 0 || right != 0),
            Self::Max => left.max(right),
        })
    }
}

/// An operator and its two sides.
#[derive(Clone, Copy, Debug)]
pub struct Binary {
    /// The operator.
    pub operator: Operator,
    /// Its left side.
    pub left: Expr,
    /// Its right side.
    pub right: Expr,
    depth: u32,
}

/// Storage for the operators of expressions.
#[derive(Clone, Debug, Default)]
pub struct Exprs(PrimaryMap<Node, Binary>);

impl Exprs {
    /// `left operator right`, folded where numbers allow.
    pub fn binary(&mut self, operator: Operator, left: Expr, right: Expr) -> Result<Expr> {
        match (operator, left.as_constant(), right.as_constant()) {
            (_, Some(left), Some(right)) => return operator.apply(left, right).map(Expr::constant),
            (Operator::Add, _, Some(right)) => return Ok(left.plus(right)),
            (Operator::Add, Some(left), _) => return Ok(right.plus(left)),
            (Operator::Subtract, _, Some(right)) => return Ok(left.plus(right.wrapping_neg())),
            _ => {}
        }
        let depth = self.depth(left).max(self.depth(right)) + 1;
        if depth > MAX_DEPTH {
            return Err(error::limit("the nesting of an expression", MAX_DEPTH.into()));
        }
        let node = self.0.push(Binary { operator, left, right, depth });
        Ok(Expr { kind: TermKind::Node, index: node.0, ..Expr::constant(0) })
    }

    /// `left - right`.
    pub fn difference(&mut self, left: impl Into<Expr>, right: impl Into<Expr>) -> Result<Expr> {
        self.binary(Operator::Subtract, left.into(), right.into())
    }

    /// The operator behind a [`Term::Node`].
    pub fn node(&self, node: Node) -> Binary {
        self.0[node]
    }

    fn depth(&self, expr: Expr) -> u32 {
        if let Term::Node(node) = expr.term() { self.0[node].depth } else { 0 }
    }
}

impl From<i64> for Expr {
    #[inline]
    fn from(value: i64) -> Self {
        Self::constant(value)
    }
}
