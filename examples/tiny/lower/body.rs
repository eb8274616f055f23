//! The function that is being lowered: its steps, its slots, and which of those the collector must know of.

use super::Unit;
use super::assumptions::{Resumption, Version};
use crate::Result;
use crate::ir::{self, Call, Callee, Kind, Label, Op, Slot, Step};
use crate::syntax::{Function, Line, Name, Type};

/// What a slot holds. Variables and temporaries come and go like a stack, so every slot in use has a value.
#[derive(Clone, Copy)]
pub struct Local {
    pub name: Option<Name>,
    pub holds: Type,
    pub assumed: Option<i64>,
}

pub struct Body<'u, 'a> {
    pub unit: &'u mut Unit<'a>,
    pub name: &'u str,
    pub version: Version,
    pub code: ir::Function,
    pub locals: Vec<Local>,
    pub result: Type,
    /// That of the statement at hand.
    pub line: Line,
    /// The `catch` of the innermost `try`.
    pub catch: Option<Label>,
    pub resumptions: Vec<Resumption>,
    /// Code that reports an error and ends the program. It goes after all the rest.
    failures: Vec<(Label, Line, String)>,
}

pub fn kind(of: Type) -> Kind {
    if of == Type::Float { Kind::Float } else { Kind::Word }
}

impl<'u, 'a> Body<'u, 'a> {
    pub fn new(unit: &'u mut Unit<'a>, name: &'u str, version: Version) -> Result<Self> {
        let (parameters, steps, locals, resumptions, failures) = Default::default();
        let code = ir::Function { global: unit.symbol(name)?, declared: None, parameters, slots: 0, labels: 0, steps };
        let (result, line) = (Type::Nothing, Line(0));
        Ok(Self { unit, name, version, code, locals, result, line, catch: None, resumptions, failures })
    }

    pub fn function(&mut self, function: &Function) -> Result {
        self.result = function.result;
        self.code.declared = Some((self.name.into(), function.line));
        self.code.parameters =
            function.parameters.iter().map(|&(name, holds)| self.reserve(Some(name), holds)).collect();
        self.block(&function.body)?;
        self.start_line(function.line);
        let end = match function.result {
            Type::Nothing => Step::Op(Op::Return),
            _ => Step::Jump(self.failure("the function ends with no result")),
        };
        self.step(end);
        Ok(())
    }

    pub fn finish(mut self) {
        self.locals.clear();
        for (label, line, message) in std::mem::take(&mut self.failures) {
            self.step(Step::Bind(label));
            self.start_line(line);
            let message = self.unit.module.string(message);
            self.call_runtime("tiny_fail", &[Op::Address(message)]);
        }
        self.unit.lowered.push(self.code);
    }

    pub fn step(&mut self, step: Step) {
        self.code.steps.push(step);
    }

    pub fn start_line(&mut self, line: Line) {
        self.line = line;
        self.step(Step::Line(line));
    }

    pub fn op(&mut self, op: Op) {
        self.step(Step::Op(op));
    }

    pub fn label(&mut self) -> Label {
        self.code.labels += 1;
        Label(self.code.labels - 1)
    }

    /// Where the program goes when the statement at hand cannot go on.
    pub fn failure(&mut self, message: &str) -> Label {
        self.catch.unwrap_or_else(|| {
            let label = self.label();
            self.failures.push((label, self.line, self.line.error(message).to_string()));
            label
        })
    }

    /// Takes the next slot, which the caller must fill before any call.
    pub fn reserve(&mut self, name: Option<Name>, holds: Type) -> Slot {
        let index = self.locals.len() as u32;
        self.locals.push(Local { name, holds, assumed: None });
        self.code.slots = self.code.slots.max(index + 1);
        Slot { index, kind: kind(holds) }
    }

    /// Keeps the accumulator in the next slot.
    pub fn push(&mut self, name: Option<Name>, holds: Type) -> Slot {
        let slot = self.reserve(name, holds);
        self.op(Op::Store(slot));
        slot
    }

    /// Keeps a word that is not a reference in the next slot.
    pub fn push_word(&mut self, word: Op) -> Slot {
        self.op(word);
        self.push(None, Type::Int)
    }

    /// Gives up these slots, which are the newest.
    pub fn release(&mut self, slots: &[Slot]) {
        self.locals.truncate(self.locals.len() - slots.len());
    }

    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (Slot, Local)> {
        let slot = |(index, local): (usize, &Local)| (Slot { index: index as u32, kind: kind(local.holds) }, *local);
        self.locals.iter().enumerate().map(slot)
    }

    pub fn variable(&self, name: Name) -> Result<(Slot, Local)> {
        let found = self.slots().rfind(|(_, local)| local.name == Some(name));
        found.ok_or_else(|| self.line.error(format_args!("no variable is named `{name}`")))
    }

    /// Calls a function, and gives up the slots of the arguments: the callee's own maps cover its copies.
    pub fn call(&mut self, callee: Callee, arguments: Vec<Slot>) {
        self.release(&arguments);
        let mut roots = Vec::from_iter(self.slots().filter(|(_, local)| local.holds.is_reference()));
        roots.retain(|(_, local)| self.unit.forget_root.take_if(|name| local.name == Some(name)).is_none());
        let roots = roots.into_iter().map(|(slot, _)| slot).collect();
        self.step(Step::Call(Call { callee, arguments, roots, deopt: Vec::new() }));
    }

    pub fn call_runtime(&mut self, name: &str, words: &[Op]) {
        let arguments = words.iter().map(|&word| self.push_word(word)).collect();
        let callee = self.runtime(name);
        self.call(callee, arguments);
    }

    pub fn runtime(&mut self, name: &str) -> Callee {
        Callee::Direct(self.unit.module.declare(name))
    }
}
