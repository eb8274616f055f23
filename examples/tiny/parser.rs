//! Turns tokens into syntax, by recursive descent.

use std::str::FromStr;

use crate::ir::{Arithmetic::*, Comparison::*};
use crate::syntax::{Block, Class, Expression, Function, Line, Name, Operator, Program, Statement, Type};
use crate::{Error, Result, lexer};

/// How deep the syntax may be, so that no pass over it runs out of stack.
const MAX_DEPTH: usize = 100;

pub fn parse(source: &'static str) -> Result<Program> {
    let mut parser = Parser { tokens: lexer::tokens(source)?, next: 0, depth: 0 };
    let mut program = Program::default();
    while !parser.peek().is_empty() {
        match parser.eat("class") {
            true => program.classes.push(parser.class()?),
            false => program.functions.push(parser.function(None)?),
        }
    }
    Ok(program)
}

/// A binary operator, and how tightly it binds.
fn operator(token: &str) -> Option<(Operator, u8)> {
    Some(match token {
        "||" => (Operator::Or, 1),
        "&&" => (Operator::And, 2),
        "==" => (Operator::Compare(Equal), 3),
        "!=" => (Operator::Compare(NotEqual), 3),
        "<" => (Operator::Compare(Less), 3),
        "<=" => (Operator::Compare(LessOrEqual), 3),
        ">" => (Operator::Compare(Greater), 3),
        ">=" => (Operator::Compare(GreaterOrEqual), 3),
        "+" => (Operator::Arithmetic(Add), 4),
        "-" => (Operator::Arithmetic(Subtract), 4),
        "*" => (Operator::Arithmetic(Multiply), 5),
        "/" => (Operator::Arithmetic(Divide), 5),
        "%" => (Operator::Arithmetic(Remainder), 5),
        _ => return None,
    })
}

struct Parser {
    tokens: Vec<(Line, &'static str)>,
    next: usize,
    depth: usize,
}

/// Declarations and statements.
impl Parser {
    fn class(&mut self) -> Result<Class> {
        let mut class = Class { line: self.line(), name: self.name()?, fields: Vec::new(), methods: Vec::new() };
        self.expect("(")?;
        class.fields = self.list(")", Self::typed_name)?;
        if !self.eat(";") {
            self.expect("{")?;
            while !self.eat("}") {
                class.methods.push(self.function(Some(class.name))?);
            }
        }
        Ok(class)
    }

    fn function(&mut self, class: Option<Name>) -> Result<Function> {
        self.expect("fn")?;
        let (line, name) = (self.line(), self.name()?);
        self.expect("(")?;
        let mut parameters = Vec::from_iter(class.map(|class| ("self", Type::Class(class))));
        parameters.extend(self.list(")", Self::typed_name)?);
        let result = self.after(":", Self::type_name)?.unwrap_or(Type::Nothing);
        Ok(Function { line, name, parameters, result, body: self.block()? })
    }

    fn typed_name(&mut self) -> Result<(Name, Type)> {
        let name = self.name()?;
        self.expect(":")?;
        Ok((name, self.type_name()?))
    }

    fn type_name(&mut self) -> Result<Type> {
        Ok(match self.name()? {
            "int" => Type::Int,
            "float" => Type::Float,
            "string" => Type::String,
            "object" => Type::Object,
            class => Type::Class(class),
        })
    }

    fn block(&mut self) -> Result<Block> {
        self.expect("{")?;
        let mut block = Block::new();
        while !self.eat("}") {
            block.push((self.line(), self.nested(Self::statement)?));
        }
        Ok(block)
    }

    fn statement(&mut self) -> Result<Statement> {
        Ok(if self.eat("if") {
            Statement::If { condition: self.expression()?, then: self.block()?, otherwise: self.otherwise()? }
        } else if self.eat("while") {
            Statement::While { condition: self.expression()?, body: self.block()? }
        } else if self.eat("switch") {
            self.switch()?
        } else if self.eat("try") {
            let body = self.block()?;
            self.expect("catch")?;
            Statement::Try { body, catch: self.block()? }
        } else {
            let statement = self.simple_statement()?;
            self.expect(";")?;
            statement
        })
    }

    fn otherwise(&mut self) -> Result<Block> {
        let rest = |this: &mut Self| match this.peek() {
            "if" => Ok(vec![(this.line(), this.nested(Self::statement)?)]),
            _ => this.block(),
        };
        Ok(self.after("else", rest)?.unwrap_or_default())
    }

    fn switch(&mut self) -> Result<Statement> {
        let (value, mut cases) = (self.expression()?, Vec::new());
        self.expect("{")?;
        while self.eat("case") {
            cases.push((self.list(":", |this| this.number("a case from 0 to 255"))?, self.block()?));
        }
        let otherwise = self.otherwise()?;
        self.expect("}")?;
        Ok(Statement::Switch { value, cases, otherwise })
    }

    fn simple_statement(&mut self) -> Result<Statement> {
        Ok(if self.eat("let") {
            let (name, declared) = (self.name()?, self.after(":", Self::type_name)?);
            self.expect("=")?;
            Statement::Let { name, declared, value: self.expression()? }
        } else if self.eat("print") {
            Statement::Print(self.arguments()?)
        } else if self.eat("return") {
            Statement::Return((self.peek() != ";").then(|| self.expression()).transpose()?)
        } else if self.eat("assume") {
            let name = self.name()?;
            self.expect("==")?;
            Statement::Assume { name, value: self.number("an int")? }
        } else {
            match (self.expression()?, self.after("=", Self::expression)?) {
                (place, Some(value)) => Statement::Assign { place, value },
                (value, None) => Statement::Evaluate(value),
            }
        })
    }
}

/// Expressions.
impl Parser {
    fn expression(&mut self) -> Result<Expression> {
        self.binary(0)
    }

    /// An expression whose operators all bind more tightly than `floor`.
    fn binary(&mut self, floor: u8) -> Result<Expression> {
        self.nested(|this| {
            let mut left = this.unary()?;
            while let Some((operator, strength)) = operator(this.peek()).filter(|&(_, strength)| strength > floor) {
                this.take();
                this.descend()?;
                left = Expression::Binary(operator, left.into(), this.binary(strength)?.into());
            }
            Ok(left)
        })
    }

    fn unary(&mut self) -> Result<Expression> {
        if self.eat("-") {
            return Ok(Expression::Negate(self.nested(Self::unary)?.into()));
        }
        let mut value = self.primary()?;
        while let Some(name) = self.after(".", Self::name)? {
            self.descend()?;
            value = match self.peek() {
                "(" => Expression::CallMethod(name, [value].into_iter().chain(self.arguments()?).collect()),
                _ => Expression::Field(value.into(), name),
            };
        }
        Ok(value)
    }

    fn primary(&mut self) -> Result<Expression> {
        let is_number = self.peek().starts_with(|first: char| first.is_ascii_digit());
        Ok(match self.peek() {
            token if is_number && token.contains('.') => Expression::Float(self.number("a float")?),
            _ if is_number => Expression::Int(self.number("an int")?),
            token if token.starts_with('"') => Expression::String(self.take().trim_matches('"')),
            _ if self.eat("(") => {
                let inner = self.expression()?;
                self.expect(")")?;
                inner
            }
            _ => match self.name()? {
                "null" => Expression::Null,
                "new" => Expression::New(self.name()?, self.arguments()?),
                name if self.peek() == "(" => Expression::Call(name, self.arguments()?),
                name => Expression::Variable(name),
            },
        })
    }

    fn arguments(&mut self) -> Result<Vec<Expression>> {
        self.expect("(")?;
        self.list(")", Self::expression)
    }
}

/// Tokens. The end of the source reads as an empty one.
impl Parser {
    fn peek(&self) -> &'static str {
        self.tokens.get(self.next).map_or("", |&(_, token)| token)
    }

    fn line(&self) -> Line {
        self.tokens.get(self.next).or(self.tokens.last()).map_or(Line(1), |&(line, _)| line)
    }

    fn take(&mut self) -> &'static str {
        let token = self.peek();
        self.next += 1;
        token
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.peek() == token;
        self.next += usize::from(found);
        found
    }

    fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.unexpected(&format!("`{token}`"))) }
    }

    fn name(&mut self) -> Result<Name> {
        let is_name = self.peek().starts_with(|first: char| lexer::is_in_name(first) && !first.is_ascii_digit());
        if is_name { Ok(self.take()) } else { Err(self.unexpected("a name")) }
    }

    fn number<Number: FromStr>(&mut self, wanted: &str) -> Result<Number> {
        let number = self.peek().parse().map_err(|_| self.unexpected(wanted))?;
        self.take();
        Ok(number)
    }

    /// An item that is there only if `token` is.
    fn after<Item>(&mut self, token: &str, item: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Option<Item>> {
        self.eat(token).then(|| item(self)).transpose()
    }

    /// Items with commas between them, and then `end`.
    fn list<Item>(&mut self, end: &str, item: impl Fn(&mut Self) -> Result<Item>) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        while !self.eat(end) {
            if !items.is_empty() {
                self.expect(",")?;
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn nested<Item>(&mut self, item: impl FnOnce(&mut Self) -> Result<Item>) -> Result<Item> {
        let outer = self.depth;
        self.descend()?;
        item(self).inspect(|_| self.depth = outer)
    }

    fn descend(&mut self) -> Result {
        self.depth += 1;
        self.line().require(self.depth <= MAX_DEPTH, format_args!("this is more than {MAX_DEPTH} levels deep"))
    }

    fn unexpected(&self, wanted: &str) -> Error {
        match self.peek() {
            "" => self.line().error(format_args!("expected {wanted}, but the program ends")),
            token => self.line().error(format_args!("expected {wanted}, not `{token}`")),
        }
    }
}
