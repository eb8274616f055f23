//! `assume`, and deoptimisation when it proves wrong.
//!
//! A function that assumes is compiled twice. The fast version checks each assumption, and then uses the constant for
//! the variable. If a check fails, the runtime reads the frame's values through a stack map, and the general version
//! takes them over and goes on from the same statement.

use super::Unit;
use super::body::Body;
use crate::Result;
use crate::ir::{CELL, Call, Callee, Comparison, Kind, Label, Op, Slot, Step, Value};
use crate::syntax::{Expression, Function, Name, Type};

#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Fast,
    General,
}

/// The place after an `assume`, and the slots that are in use there.
pub struct Resumption {
    label: Label,
    slots: Vec<Slot>,
}

fn general_name(function: &str) -> String {
    format!("{function}$general")
}

impl Unit<'_> {
    /// Its one argument points to the number of a resumption, and then a value for each slot.
    pub(super) fn define_general_version(&mut self, name: &str, function: &Function) -> Result {
        let name = general_name(name);
        let mut body = Body::new(self, &name, Version::General)?;
        let entry = body.label();
        body.step(Step::Jump(entry));
        body.function(function)?;

        let values = Slot { index: body.code.slots, kind: Kind::Word };
        body.code.slots += 1;
        body.code.parameters = vec![values];
        let resumptions = std::mem::take(&mut body.resumptions);
        let refills = Vec::from_iter(resumptions.into_iter().map(|resumption| body.refill(values, resumption)));
        body.step(Step::Bind(entry));
        body.op(Op::Load(values));
        body.op(Op::LoadField(0, Kind::Word));
        let unknown = body.failure("there is no such place to resume at");
        body.step(Step::Switch(refills, unknown));
        body.finish();
        Ok(())
    }
}

impl Body<'_, '_> {
    pub fn assumes(&self) -> bool {
        !self.resumptions.is_empty()
    }

    pub fn assume(&mut self, name: Name, value: i64) -> Result {
        let label = self.label();
        if self.version == Version::Fast {
            let wrong = self.label();
            self.typed(&Expression::Variable(name), Type::Int)?;
            self.compare(Comparison::Equal, Type::Int, &Expression::Int(value))?;
            self.step(Step::JumpIfZero(wrong));
            self.either(|_| Ok(()), wrong, Self::deoptimize)?;
            let (slot, _) = self.variable(name)?;
            self.locals[slot.index as usize].assumed = Some(value);
        }
        self.step(Step::Bind(label));
        self.resumptions.push(Resumption { label, slots: self.slots().map(|(slot, _)| slot).collect() });
        Ok(())
    }

    /// Neither call has roots: this frame's slots are never read again.
    fn deoptimize(&mut self) -> Result {
        let values = self.slots().map(|(slot, local)| local.assumed.map_or(Value::Slot(slot), Value::Constant));
        let deopt = [Value::Constant(self.resumptions.len() as i64)].into_iter().chain(values).collect();
        let rebuild = self.runtime("tiny_deoptimize");
        self.step(Step::Call(Call { callee: rebuild, arguments: Vec::new(), roots: Vec::new(), deopt }));

        let (values, callee) =
            (self.push(None, Type::Int), Callee::Direct(self.unit.symbol(&general_name(self.name))?));
        self.step(Step::Call(Call { callee, arguments: vec![values], roots: Vec::new(), deopt: Vec::new() }));
        self.release(&[values]);
        self.op(Op::Return);
        Ok(())
    }

    /// Adds code that fills the slots of a resumption and goes there.
    fn refill(&mut self, values: Slot, resumption: Resumption) -> Label {
        let start = self.label();
        self.step(Step::Bind(start));
        for slot in resumption.slots {
            self.op(Op::Load(values));
            self.op(Op::LoadField((slot.index + 1) * CELL, slot.kind));
            self.op(Op::Store(slot));
        }
        self.step(Step::Jump(resumption.label));
        start
    }
}
