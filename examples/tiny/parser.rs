//! Turns tokens into syntax, by recursive descent.

use crate::common::{Parser, Result};
use crate::ir::{Arithmetic::*, Comparison::*};
use crate::syntax::{Block, Class, Expression, Function, Name, Operator, Program, Statement, Type};

pub fn read(path: &std::path::Path) -> Result<Program> {
    // Names borrow from the source until the compiler ends.
    Ok(Program { path: std::path::absolute(path)?, ..parse(std::fs::read_to_string(path)?.leak())? })
}

pub fn parse(source: &'static str) -> Result<Program> {
    let mut parser = Parser::new(source, Program::default())?;
    while !parser.peek().is_empty() {
        parser.declaration()?;
    }
    Ok(parser.state)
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

/// Declarations and statements.
impl Parser<Program> {
    fn declaration(&mut self) -> Result {
        match self.eat("class") {
            true => self.class().map(|class| self.state.classes.push(class)),
            false => self.function(None).map(|function| self.state.functions.push(function)),
        }
    }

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
impl Parser<Program> {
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
