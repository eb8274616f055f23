//! Expressions. Each leaves its value in the accumulator.

use super::body::{Body, kind};
use super::types;
use crate::Result;
use crate::ir::{Arithmetic, Callee, Comparison, Op, Slot, Step};
use crate::syntax::{Expression, Name, Operator, Type};

/// Functions of the runtime that count what it has done.
const COUNTERS: [Name; 3] = ["collections", "cache_misses", "deoptimizations"];

impl Body<'_, '_> {
    pub fn expression(&mut self, expression: &Expression) -> Result<Type> {
        let (op, found) = match *expression {
            Expression::Int(value) => (Op::Integer(value), Type::Int),
            Expression::Float(value) => (Op::Float(value), Type::Float),
            Expression::String(text) => (Op::Address(self.unit.module.string(text)), Type::String),
            Expression::Null => (Op::Integer(0), Type::Null),
            Expression::Variable(name) => {
                let (slot, local) = self.variable(name)?;
                (local.assumed.map_or(Op::Load(slot), Op::Integer), local.holds)
            }
            Expression::Negate(ref operand) => return self.negate(operand),
            Expression::Binary(operator, ref left, ref right) => return self.binary(operator, left, right),
            Expression::Call(name, ref arguments) => return self.call_function(name, arguments),
            Expression::New(class, ref fields) => return self.new_object(class, fields),
            Expression::Field(ref object, name) => return self.load_field(object, name),
            Expression::CallMethod(name, ref arguments) => return self.call_method(name, arguments),
        };
        self.op(op);
        Ok(found)
    }

    /// An expression that must give something.
    pub fn value(&mut self, expression: &Expression) -> Result<Type> {
        let found = self.expression(expression)?;
        self.line.require(found != Type::Nothing, "the function gives nothing").map(|()| found)
    }

    pub fn typed(&mut self, expression: &Expression, wanted: Type) -> Result {
        let found = self.expression(expression)?;
        self.convert(found, wanted)
    }

    pub fn convert(&self, found: Type, wanted: Type) -> Result {
        self.line.require(found.converts_to(wanted), format_args!("expected {wanted}, not {found}"))
    }

    /// Puts values into new slots, where the collector sees each while the later ones are worked out.
    pub fn arguments(&mut self, values: &[Expression], wanted: &[Type]) -> Result<Vec<Slot>> {
        let (given, count) = (values.len(), wanted.len());
        self.line.require(given == count, format_args!("expected {count} values, not {given}"))?;
        let argument = |(value, &wanted)| self.typed(value, wanted).map(|()| self.push(None, wanted));
        values.iter().zip(wanted).map(argument).collect()
    }

    fn call_function(&mut self, name: Name, arguments: &[Expression]) -> Result<Type> {
        let (callee, parameters, result) = match (self.unit.functions.get(name).copied(), name, arguments) {
            (Some(function), ..) => (Callee::Direct(self.unit.symbol(name)?), &*function.parameters, function.result),
            (_, "int", [number]) => return self.cast(number, Type::Float, Type::Int),
            (_, "float", [number]) => return self.cast(number, Type::Int, Type::Float),
            _ if COUNTERS.contains(&name) => (self.runtime(&format!("tiny_{name}")), &[][..], Type::Int),
            _ => return Err(self.line.error(format_args!("no function is named `{name}`"))),
        };
        let arguments = self.arguments(arguments, &types(parameters))?;
        self.call(callee, arguments);
        Ok(result)
    }

    fn cast(&mut self, number: &Expression, from: Type, to: Type) -> Result<Type> {
        self.typed(number, from)?;
        self.op(Op::Convert(kind(to)));
        Ok(to)
    }

    fn negate(&mut self, operand: &Expression) -> Result<Type> {
        let multiply = Arithmetic::Multiply;
        match self.value(operand)? {
            Type::Float => self.arithmetic(multiply, Type::Float, &Expression::Float(-1.0)),
            other => self.arithmetic(multiply, other, &Expression::Int(-1)),
        }
    }

    fn binary(&mut self, operator: Operator, left: &Expression, right: &Expression) -> Result<Type> {
        let found = self.value(left)?;
        match operator {
            Operator::Arithmetic(operation) => self.arithmetic(operation, found, right),
            Operator::Compare(comparison) => self.compare(comparison, found, right),
            Operator::And | Operator::Or => {
                self.convert(found, Type::Int)?;
                let zero = self.label();
                self.step(Step::JumpIfZero(zero));
                let (keep_left, take_right) = (|_: &mut Self| Ok(()), |this: &mut Self| this.typed(right, Type::Int));
                match operator {
                    Operator::And => self.either(take_right, zero, keep_left)?,
                    _ => self.either(keep_left, zero, take_right)?,
                }
                Ok(Type::Int)
            }
        }
    }

    /// The left operand is in the accumulator.
    fn arithmetic(&mut self, operation: Arithmetic, left: Type, right: &Expression) -> Result<Type> {
        if left != Type::Float || operation == Arithmetic::Remainder {
            self.convert(left, Type::Int)?;
        }
        let slot = self.push(None, left);
        self.typed(right, left)?;
        if left == Type::Int && matches!(operation, Arithmetic::Divide | Arithmetic::Remainder) {
            let failure = self.failure("division by zero");
            self.step(Step::JumpIfZero(failure));
        }
        self.op(Op::Arithmetic(operation, slot));
        self.release(&[slot]);
        Ok(left)
    }

    /// The left operand is in the accumulator.
    pub fn compare(&mut self, comparison: Comparison, left: Type, right: &Expression) -> Result<Type> {
        let wanted = match (left, comparison) {
            (Type::Int | Type::Float, _) => left,
            (_, Comparison::Equal | Comparison::NotEqual) if left.is_reference() => Type::Object,
            _ => return Err(self.line.error(format_args!("{left} cannot be compared like this"))),
        };
        let slot = self.push(None, left);
        self.typed(right, wanted)?;
        self.op(Op::Compare(comparison, slot));
        self.release(&[slot]);
        Ok(Type::Int)
    }
}
