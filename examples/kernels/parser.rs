//! Turns tokens into a kernel by recursive descent, and checks names and types on the way.

use std::num::NonZeroU32;

use crate::common::{Name, Parser, Result};
use crate::kernel::{Array, Block, Expression, Form, Kernel, Memory, Operator, Place, Position, Statement, Type};

const KEYWORDS: &[&str] =
    &["and", "barrier", "else", "float", "global", "group", "if", "int", "let", "local", "or", "shared", "while"];

pub fn parse(source: &'static str) -> Result<Kernel> {
    let mut parser = Parser::new(source, Declarations::default())?;
    parser.kernel()?;
    if parser.peek().is_empty() { Ok(parser.state.kernel) } else { Err(parser.unexpected("the end")) }
}

#[derive(Default)]
struct Declarations {
    kernel: Kernel,
    /// The names in scope. A later one hides an earlier one.
    scope: Vec<(Name, Meaning)>,
}

#[derive(Clone, Copy)]
enum Meaning {
    Array(usize),
    Variable(usize),
}

impl Declarations {
    fn add_array(&mut self, name: Name, array: Array) {
        self.scope.push((name, Meaning::Array(self.kernel.arrays.len())));
        self.kernel.arrays.push(array);
    }

    fn add_variable(&mut self, name: Name, holds: Type) -> Place {
        let variable = self.kernel.variables.len();
        self.scope.push((name, Meaning::Variable(variable)));
        self.kernel.variables.push(holds);
        Place::Variable(variable)
    }
}

/// A binary operator, and how tightly it binds.
fn operator(token: &str) -> Option<(Operator, u8)> {
    Some(match token {
        "or" => (Operator::Or, 1),
        "and" => (Operator::And, 2),
        "==" => (Operator::Equal, 3),
        "!=" => (Operator::NotEqual, 3),
        "<" => (Operator::Less, 3),
        "<=" => (Operator::LessOrEqual, 3),
        ">" => (Operator::Greater, 3),
        ">=" => (Operator::GreaterOrEqual, 3),
        "+" => (Operator::Add, 4),
        "-" => (Operator::Subtract, 4),
        "*" => (Operator::Multiply, 5),
        "/" => (Operator::Divide, 5),
        "%" => (Operator::Remainder, 5),
        _ => return None,
    })
}

/// Declarations and statements.
impl Parser<Declarations> {
    fn kernel(&mut self) -> Result {
        self.expect("kernel")?;
        self.state.kernel.name = self.name()?;
        self.expect("(")?;
        self.list(")", |this| this.array(|_| Ok(Memory::Buffer)))?;
        self.state.kernel.workgroup = self.workgroup()?;
        self.state.kernel.body = self.block()?;
        Ok(())
    }

    fn workgroup(&mut self) -> Result<[u32; 3]> {
        self.expect("workgroup")?;
        self.expect("(")?;
        match self.list(")", Self::size)?[..] {
            [x] => Ok([x, 1, 1]),
            [x, y] => Ok([x, y, 1]),
            [x, y, z] => Ok([x, y, z]),
            _ => Err(self.line().error("a workgroup has one, two or three sizes")),
        }
    }

    fn new_name(&mut self) -> Result<Name> {
        let (line, name) = (self.line(), self.name()?);
        line.require(!KEYWORDS.contains(&name), format_args!("`{name}` is a keyword"))?;
        Ok(name)
    }

    fn size(&mut self) -> Result<u32> {
        self.number("a size above 0").map(NonZeroU32::get)
    }

    /// `name: [element]`, where `memory` reads what stands before the closing bracket.
    fn array(&mut self, memory: impl FnOnce(&mut Self) -> Result<Memory>) -> Result {
        let name = self.new_name()?;
        self.expect(":")?;
        self.expect("[")?;
        let element = self.one_of([("int", Type::Int), ("float", Type::Float)], "`int` or `float`")?;
        let memory = memory(self)?;
        self.state.add_array(name, Array { element, memory });
        self.expect("]")
    }

    fn block(&mut self) -> Result<Block> {
        self.expect("{")?;
        let (mut block, outer_names) = (Block::new(), self.state.scope.len());
        while !self.eat("}") {
            if self.eat("shared") {
                self.array(|this| this.expect(";").and_then(|()| Ok(Memory::Shared { length: this.size()? })))?;
                self.expect(";")?;
            } else {
                block.push(self.nested(Self::statement)?);
            }
        }
        self.state.scope.truncate(outer_names);
        Ok(block)
    }

    fn statement(&mut self) -> Result<Statement> {
        Ok(if self.eat("if") {
            Statement::If { condition: self.typed(Type::Bool)?, then: self.block()?, otherwise: self.otherwise()? }
        } else if self.eat("while") {
            Statement::While { condition: self.typed(Type::Bool)?, body: self.block()? }
        } else {
            let statement = self.simple_statement()?;
            self.expect(";")?;
            statement
        })
    }

    fn otherwise(&mut self) -> Result<Block> {
        let rest = |this: &mut Self| match this.peek() {
            "if" => Ok(vec![this.nested(Self::statement)?]),
            _ => this.block(),
        };
        Ok(self.after("else", rest)?.unwrap_or_default())
    }

    fn simple_statement(&mut self) -> Result<Statement> {
        Ok(if self.eat("barrier") {
            Statement::Barrier
        } else if self.eat("let") {
            let name = self.new_name()?;
            self.expect("=")?;
            let value = self.binary(0)?;
            Statement::Assign { place: self.state.add_variable(name, value.result), value }
        } else {
            let (holds, place) = self.place()?;
            self.expect("=")?;
            Statement::Assign { place, value: self.typed(holds)? }
        })
    }
}

/// Expressions.
impl Parser<Declarations> {
    fn typed(&mut self, wanted: Type) -> Result<Expression> {
        let (line, value) = (self.line(), self.binary(0)?);
        line.require(value.result == wanted, format_args!("expected {wanted}, not {}", value.result))?;
        Ok(value)
    }

    fn enclosed(&mut self, open: &str, wanted: Type, close: &str) -> Result<Box<Expression>> {
        self.expect(open)?;
        let value = self.typed(wanted)?;
        self.expect(close)?;
        Ok(value.into())
    }

    /// An expression whose operators all bind more tightly than `floor`.
    fn binary(&mut self, floor: u8) -> Result<Expression> {
        self.nested(|this| {
            let mut left = this.unary()?;
            while let Some((operator, strength)) = operator(this.peek()).filter(|&(_, strength)| strength > floor) {
                this.descend()?;
                let (line, token, right) = (this.line(), this.take(), this.binary(strength)?);
                let Some(result) = operator.result(left.result).filter(|_| left.result == right.result) else {
                    return Err(
                        line.error(format_args!("`{token}` does not take {} and {}", left.result, right.result))
                    );
                };
                left = Expression { result, form: Form::Binary(operator, left.into(), right.into()) };
            }
            Ok(left)
        })
    }

    fn unary(&mut self) -> Result<Expression> {
        if self.eat("-") {
            let (line, value) = (self.line(), self.nested(Self::unary)?);
            line.require(value.result != Type::Bool, "`-` does not take bool")?;
            Ok(Expression { result: value.result, form: Form::Negate(value.into()) })
        } else if self.eat("(") {
            let inner = self.binary(0)?;
            self.expect(")")?;
            Ok(inner)
        } else {
            self.primary().map(|(result, form)| Expression { result, form })
        }
    }

    fn primary(&mut self) -> Result<(Type, Form)> {
        let is_number = self.peek().starts_with(|first: char| first.is_ascii_digit());
        Ok(match self.peek() {
            token if is_number && token.contains('.') => (Type::Float, Form::Float(self.number("a float")?)),
            _ if is_number => (Type::Int, Form::Int(self.number("an int")?)),
            _ if self.eat("int") => (Type::Int, Form::Convert(self.enclosed("(", Type::Float, ")")?)),
            _ if self.eat("float") => (Type::Float, Form::Convert(self.enclosed("(", Type::Int, ")")?)),
            _ if self.eat("global") => (Type::Int, self.position(Position::Global)?),
            _ if self.eat("local") => (Type::Int, self.position(Position::Local)?),
            _ if self.eat("group") => (Type::Int, self.position(Position::Group)?),
            _ => self.place().map(|(holds, place)| (holds, Form::Read(place)))?,
        })
    }

    fn position(&mut self, of: Position) -> Result<Form> {
        self.expect(".")?;
        Ok(Form::Position { of, axis: self.one_of([("x", 0), ("y", 1), ("z", 2)], "`x`, `y` or `z`")? })
    }

    fn place(&mut self) -> Result<(Type, Place)> {
        let (line, name) = (self.line(), self.name()?);
        let Declarations { kernel, scope } = &self.state;
        match scope.iter().rfind(|(declared, _)| *declared == name) {
            Some(&(_, Meaning::Variable(variable))) => Ok((kernel.variables[variable], Place::Variable(variable))),
            Some(&(_, Meaning::Array(array))) => {
                Ok((kernel.arrays[array].element, Place::Element { array, index: self.enclosed("[", Type::Int, "]")? }))
            }
            None => Err(line.error(format_args!("nothing is named `{name}`"))),
        }
    }

    fn one_of<Value, const N: usize>(&mut self, words: [(&str, Value); N], wanted: &str) -> Result<Value> {
        let found = words.into_iter().find(|(word, _)| self.eat(word));
        found.map(|(_, value)| value).ok_or_else(|| self.unexpected(wanted))
    }
}
