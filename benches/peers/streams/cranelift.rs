//! The streams as Cranelift's IR. It selects instructions and registers itself, so its code is only like the others',
//! and only its own timers' passes of emission are counted.

use std::any::Any;
use std::cell::Cell;
use std::time::{Duration, Instant};

use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::condcodes::IntCC;
use cranelift_codegen::ir::types::I64;
use cranelift_codegen::ir::{self, AbiParam, InstBuilder, MemFlagsData};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_codegen::timing::{self, Pass, Profiler};
use cranelift_codegen::{Context, isa};
use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};

use crate::stream::{Function, Kind, Step};

thread_local!(static EMISSION: Cell<Duration> = const { Cell::new(Duration::ZERO) });

struct EmissionTimer;

struct Running(Instant);

impl Profiler for EmissionTimer {
    fn start_pass(&self, pass: Pass) -> Box<dyn Any> {
        // The other pass of emission, which finishes the buffer, runs inside this one.
        if pass == Pass::vcode_emit { Box::new(Running(Instant::now())) } else { Box::new(()) }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        EMISSION.set(EMISSION.get() + self.0.elapsed());
    }
}

/// The nanoseconds of emission for each instruction that comes out.
pub fn emission(triple: &str, functions: &[Function]) -> f64 {
    let mut flags = settings::builder();
    flags.set("enable_verifier", "false").unwrap();
    flags.set("unwind_info", "false").unwrap();
    let isa = isa::lookup_by_name(triple).unwrap().finish(settings::Flags::new(flags)).unwrap();
    timing::set_thread_profiler(Box::new(EmissionTimer));
    let (mut context, mut count) = (Context::new(), 0);
    for steps in functions {
        context.clear();
        translate(steps, &mut context.func, &*isa);
        let code = context.compile(&*isa, &mut ControlPlane::default()).unwrap().code_buffer();
        // Constants may follow the last jump or return.
        let leaves = |line: &String| ["ret", "jmp", "b\t"].iter().any(|start| line.trim_start().starts_with(start));
        count += 1 + crate::disassemble(triple, code).iter().rposition(leaves).unwrap();
    }
    EMISSION.take().as_secs_f64() * 1e9 / count as f64
}

fn translate(steps: &[Step], function: &mut ir::Function, isa: &dyn isa::TargetIsa) {
    function.signature.params.push(AbiParam::new(I64));
    let mut scratch = FunctionBuilderContext::new();
    let mut code = FunctionBuilder::new(function, &mut scratch);
    let mut label = code.create_block();
    code.append_block_params_for_function_params(label);
    code.switch_to_block(label);
    let argument = code.block_params(label)[0];
    let variables = [(); 16].map(|()| code.declare_var(I64));
    variables.iter().for_each(|&variable| code.def_var(variable, argument));
    let mut compared = [variables[0]; 2];
    for &Step { kind, registers, number } in steps {
        let [result, second, _] = registers.map(|register| variables[usize::from(register)]);
        let [a, b, c] = registers.map(|register| code.use_var(variables[usize::from(register)]));
        let [left, right] = compared.map(|variable| code.use_var(variable));
        let constant = code.ins().iconst(I64, i64::from(number));
        let is_less = code.ins().icmp(IntCC::SignedLessThan, left, right);
        let value = match kind {
            Kind::Move => b,
            Kind::Constant => constant,
            Kind::Add => code.ins().iadd(b, c),
            Kind::AddNumber => code.ins().iadd(b, constant),
            Kind::Xor => code.ins().bxor(b, c),
            Kind::Multiply => code.ins().imul(b, c),
            Kind::Shift => code.ins().ushr(b, constant),
            Kind::Select => code.ins().select(is_less, b, c),
            Kind::Load => code.ins().load(I64, MemFlagsData::trusted(), b, number * 8),
            Kind::Store => {
                code.ins().store(MemFlagsData::trusted(), a, b, number * 8);
                continue;
            }
            Kind::Compare => {
                compared = [result, second];
                continue;
            }
            Kind::Branch => {
                let next = code.create_block();
                label = code.create_block();
                code.ins().brif(is_less, label, &[], next, &[]);
                code.switch_to_block(next);
                continue;
            }
            Kind::Label => {
                code.ins().jump(label, &[]);
                code.switch_to_block(label);
                continue;
            }
        };
        code.def_var(result, value);
    }
    code.ins().return_(&[]);
    code.seal_all_blocks();
    code.finalize(isa.frontend_config());
}
