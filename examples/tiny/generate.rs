//! Writes functions with mclower's builder. Labels, lines and all the runtime's metadata are the same on every target.

use std::path::Path;

use mclower::builder::{FunctionBuilder, Live};
use mclower::ir::{FileId, MachineFunction, SourceFile, SourceFunction, SourceLocation};
use mclower::{MachineModule, Target};

use crate::ir::{Call, Callee, Function, Kind, Label, Op, Slot, Step, Value};
use crate::syntax::Program;
use crate::targets::{Machine, Registers};
use crate::{Result, lower};

pub fn module<M: Machine>(target: Target, program: &Program, forget_root: Option<&str>) -> Result<MachineModule> {
    let mut module = MachineModule::new(target);
    let (directory, name) = (program.path.parent(), program.path.file_name());
    let [directory, name] =
        [directory.map(Path::as_os_str), name].map(|part| part.unwrap_or_default().to_string_lossy());
    let file = module.add_source_file(SourceFile::new(directory, name));
    for lowered in lower::program(program, &mut module, forget_root)? {
        module.define(lowered.global, function::<M>(module.target(), file, &lowered)?)?;
    }
    Ok(module)
}

fn function<M: Machine>(target: &Target, file: FileId, function: &Function) -> mclower::Result<MachineFunction> {
    let mut builder = FunctionBuilder::<M>::new(target);
    let code = &mut builder;
    let blocks = Vec::from_iter((0..function.labels).map(|_| code.label()));
    let block = |label: &Label| blocks[label.0];

    if let Some((name, line)) = &function.declared {
        let mut source = SourceFunction::new(file, line.0);
        source.name.clone_from(name);
        code.attributes_mut().source = Some(source.into());
    }
    M::enter(code, function.slots);
    arguments::<M>(&function.parameters).for_each(|(slot, from)| M::store(code, slot.kind, from, M::place(slot)));
    for step in &function.steps {
        match step {
            Step::Line(line) => code.location(SourceLocation::new(file, line.0, 0)),
            Step::Op(op) => select(code, *op),
            Step::NullChecked(op, access, null) => code.faulting(*access, block(null), |code| select(code, *op)),
            Step::Bind(label) => code.bind(block(label)),
            Step::Jump(label) => M::jump(code, block(label)),
            Step::JumpIfZero(label) => M::jump_if_zero(code, block(label)),
            Step::Switch(cases, default) => M::switch(code, &Vec::from_iter(cases.iter().map(block)), block(default)),
            Step::Call(details) => call(code, details),
            Step::InlineCache { id, first_callee, argument } => {
                pass(code, &[*argument]);
                // A map does not hold the size of a patchpoint, so the runtime gets it as a value.
                code.patchpoint(*id, M::CALL_BYTES).call(*first_callee).live([Live::constant(M::CALL_BYTES.into())]);
            }
        }
    }
    builder.finish()
}

fn call<M: Machine>(code: &mut FunctionBuilder<M>, call: &Call) {
    pass(code, &call.arguments);
    let callee = match call.callee {
        Callee::Direct(function) => function.into(),
        Callee::Indirect(slot) => M::callee(code, slot),
    };
    let deopt = call.deopt.iter().map(|value| match *value {
        Value::Slot(slot) => location::<M>(slot),
        Value::Constant(number) => Live::constant(number),
    });
    code.statepoint(callee).roots(call.roots.iter().copied().map(location::<M>)).deopt(deopt);
}

fn select<M: Machine>(code: &mut FunctionBuilder<M>, op: Op) {
    let [accumulators, others] = M::OPERANDS;
    let field = |offset: u32| (accumulators.0, offset.into());
    if let Op::StoreField(_, other) | Op::Arithmetic(_, other) | Op::Compare(_, other) = op {
        M::load(code, other.kind, others, M::place(other));
    }
    match op {
        Op::Integer(value) => M::integer(code, value),
        Op::Float(value) => M::float(code, value),
        Op::Address(global) => M::address(code, global),
        Op::Load(slot) => M::load(code, slot.kind, accumulators, M::place(slot)),
        Op::Store(slot) => M::store(code, slot.kind, accumulators, M::place(slot)),
        Op::LoadField(offset, kind) => M::load(code, kind, accumulators, field(offset)),
        Op::StoreField(offset, value) => M::store(code, value.kind, others, field(offset)),
        Op::Arithmetic(operation, left) => M::arithmetic(code, operation, left.kind),
        Op::Compare(comparison, left) => M::compare(code, comparison, left.kind),
        Op::Convert(to) => M::convert(code, to),
        Op::Return => M::ret(code),
    }
}

/// Each slot with the registers of its place among those of its kind.
fn arguments<M: Machine>(slots: &[Slot]) -> impl Iterator<Item = (Slot, Registers<M>)> {
    let of_kind = |kind| slots.iter().copied().filter(move |slot| slot.kind == kind).zip(M::ARGUMENTS);
    of_kind(Kind::Word).chain(of_kind(Kind::Float))
}

fn pass<M: Machine>(code: &mut FunctionBuilder<M>, slots: &[Slot]) {
    arguments::<M>(slots).for_each(|(slot, to)| M::load(code, slot.kind, to, M::place(slot)));
}

fn location<M: Machine>(slot: Slot) -> Live {
    let (base, offset) = M::place(slot);
    Live::slot(base, offset as i32)
}
