//! Writes functions with mclower's builder. Labels, lines and all the runtime's metadata are the same on every target.

use std::path::Path;

use mclower::builder::{FunctionBuilder, Live};
use mclower::ir::{FileId, MachineFunction, SourceFile, SourceFunction, SourceLocation};
use mclower::{MachineModule, Target};

use crate::ir::{Call, Callee, Function, Label, Step, Value};
use crate::syntax::Program;
use crate::targets::Machine;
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
    M::enter(code, function.slots, &function.parameters);
    for step in &function.steps {
        match step {
            Step::Line(line) => code.location(SourceLocation::new(file, line.0, 0)),
            Step::Op(op) => M::select(code, *op),
            Step::NullChecked(op, access, null) => code.faulting(*access, block(null), |code| M::select(code, *op)),
            Step::Bind(label) => code.bind(block(label)),
            Step::Jump(label) => M::jump(code, block(label)),
            Step::JumpIfZero(label) => M::jump_if_zero(code, block(label)),
            Step::Switch(cases, default) => M::switch(code, &Vec::from_iter(cases.iter().map(block)), block(default)),
            Step::Call(details) => call(code, details),
            Step::InlineCache { id, first_callee, argument } => {
                M::pass(code, &[*argument]);
                // A map does not hold the size of a patchpoint, so the runtime gets it as a value.
                code.patchpoint(*id, M::CALL_BYTES).call(*first_callee).live([Live::constant(M::CALL_BYTES.into())]);
            }
        }
    }
    builder.finish()
}

fn call<M: Machine>(code: &mut FunctionBuilder<M>, call: &Call) {
    M::pass(code, &call.arguments);
    let callee = match call.callee {
        Callee::Direct(function) => function.into(),
        Callee::Indirect(slot) => M::callee(code, slot),
    };
    let deopt = call.deopt.iter().map(|value| match *value {
        Value::Slot(slot) => M::location(slot),
        Value::Constant(number) => Live::constant(number),
    });
    code.statepoint(callee).roots(call.roots.iter().copied().map(M::location)).deopt(deopt);
}
