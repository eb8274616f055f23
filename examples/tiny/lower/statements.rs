//! Statements.

use super::body::Body;
use crate::Result;
use crate::ir::{Label, Op, Step};
use crate::syntax::{Block, Expression, Statement, Type};

impl Body<'_, '_> {
    /// Variables and assumptions last to the end of their block.
    pub fn block(&mut self, block: &Block) -> Result {
        let outer = self.locals.clone();
        for (line, statement) in block {
            self.start_line(*line);
            self.statement(statement)?;
        }
        self.locals = outer;
        Ok(())
    }

    fn statement(&mut self, statement: &Statement) -> Result {
        match statement {
            Statement::Let { name, declared, value } => {
                let found = self.value(value)?;
                let holds = declared.unwrap_or(found);
                self.unit.check_type(self.line, holds)?;
                self.convert(found, holds)?;
                self.push(Some(name), holds);
            }
            Statement::Assign { place, value } => self.assign(place, value)?,
            Statement::Evaluate(value) => drop(self.expression(value)?),
            Statement::Print(values) => {
                values.iter().try_for_each(|value| self.print(value))?;
                self.print(&Expression::String("\n"))?;
            }
            Statement::Return(value) => {
                let found = value.as_ref().map_or(Ok(Type::Nothing), |value| self.expression(value))?;
                self.convert(found, self.result)?;
                self.op(Op::Return);
            }
            Statement::If { condition, then, otherwise } => {
                let other = self.label();
                self.typed(condition, Type::Int)?;
                self.step(Step::JumpIfZero(other));
                self.either(|this| this.block(then), other, |this| this.block(otherwise))?;
            }
            Statement::While { condition, body } => {
                let (again, end) = (self.label(), self.label());
                self.step(Step::Bind(again));
                self.typed(condition, Type::Int)?;
                self.step(Step::JumpIfZero(end));
                self.block(body)?;
                self.step(Step::Jump(again));
                self.step(Step::Bind(end));
            }
            Statement::Switch { value, cases, otherwise } => self.switch(value, cases, otherwise)?,
            Statement::Try { body, catch } => {
                let handler = self.label();
                let outer = self.catch.replace(handler);
                let body = |this: &mut Self| this.block(body).map(|()| this.catch = outer);
                self.either(body, handler, |this| this.block(catch))?;
            }
            Statement::Assume { name, value } => self.assume(name, *value)?,
        }
        Ok(())
    }

    /// Two paths that meet again. The first starts here, and the second at `label`.
    pub fn either(
        &mut self,
        first: impl FnOnce(&mut Self) -> Result,
        label: Label,
        second: impl FnOnce(&mut Self) -> Result,
    ) -> Result {
        let end = self.label();
        first(self)?;
        self.step(Step::Jump(end));
        self.step(Step::Bind(label));
        second(self)?;
        self.step(Step::Bind(end));
        Ok(())
    }

    fn assign(&mut self, place: &Expression, value: &Expression) -> Result {
        match place {
            Expression::Variable(name) => {
                let (slot, local) = self.variable(name)?;
                self.line.require(local.assumed.is_none(), format_args!("`{name}` is assumed not to change"))?;
                self.typed(value, local.holds).map(|()| self.op(Op::Store(slot)))
            }
            Expression::Field(object, name) => self.store_field(object, name, value),
            _ => Err(self.line.error("only a variable or a field can be assigned")),
        }
    }

    fn print(&mut self, value: &Expression) -> Result {
        let found = self.value(value)?;
        self.line.require(!found.is_reference(), "an object cannot be printed")?;
        let (callee, argument) = (self.runtime(&format!("tiny_print_{found}")), self.push(None, found));
        self.call(callee, vec![argument]);
        Ok(())
    }

    fn switch(&mut self, value: &Expression, cases: &[(Vec<u8>, Block)], otherwise: &Block) -> Result {
        let (default, end) = (self.label(), self.label());
        let labels = Vec::from_iter(cases.iter().map(|_| self.label()));
        let mut table = Vec::new();
        for ((numbers, _), &label) in cases.iter().zip(&labels) {
            for number in numbers.iter().copied().map(usize::from) {
                table.resize(table.len().max(number + 1), None);
                self.line.require(table[number].replace(label).is_none(), format_args!("case {number} is taken"))?;
            }
        }
        self.typed(value, Type::Int)?;
        self.step(Step::Switch(table.into_iter().map(|label| label.unwrap_or(default)).collect(), default));
        for (block, label) in cases.iter().map(|(_, block)| block).zip(labels).chain([(otherwise, default)]) {
            self.step(Step::Bind(label));
            self.block(block)?;
            self.step(Step::Jump(end));
        }
        self.step(Step::Bind(end));
        Ok(())
    }
}
