//! Nanoseconds per instruction from the builder to an object in memory. Run it with `cargo bench --bench builder`.
#![cfg(test)]

use std::hint::black_box;
use std::time::Instant;

use mclower::aarch64::{Builder, Cond, Frame, Shift, X, op::*, reg::*};
use mclower::{Emitter, MachineModule, Result, Target};

const FUNCTIONS: usize = 1000;
/// Each has eight instructions.
const BLOCKS: usize = 12;
const RUNS: usize = 200;
const REGISTERS: [X; 8] = [X0, X1, X2, X3, X4, X5, X6, X7];

/// Functions of arithmetic, loads, stores, branches and calls, with registers and numbers that vary at run time.
fn build(target: &Target) -> Result<MachineModule> {
    let mut module = MachineModule::new(target.clone());
    let mut state = black_box(1_u32);
    let callee = module.declare("callee");
    for number in 0..FUNCTIONS {
        let mut code = Builder::new(target);
        code.prologue(Frame::new());
        for _ in 0..BLOCKS {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let [a, b, c] = [29, 26, 23].map(|shift| REGISTERS[(state >> shift) as usize % REGISTERS.len()]);
            let (small, next) = (i64::from(state >> 12 & 0xff), code.label());
            code.ins(LDRXui, (a, b, small));
            code.ins(ADDXri, (b, a, small, 0));
            code.ins(EORXrs, (c, a, b, Shift::NONE));
            code.ins(SUBSXrs, (XZR, c, a, Shift::NONE));
            code.ins(Bcc, (Cond::Lt, next));
            code.ins(MADDXrrr, (a, b, c, a));
            code.ins(STRXui, (a, c, small));
            code.call(callee);
            code.bind(next);
        }
        code.ret();
        let function = module.declare(&format!("function{number}"));
        module.define(function, code.finish()?)?;
    }
    Ok(module)
}

/// The median time of `work`, in nanoseconds.
fn median<T>(mut work: impl FnMut() -> Result<T>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        black_box(work()?);
        times.push(start.elapsed());
    }
    Ok(times.select_nth_unstable(RUNS / 2).1.as_secs_f64() * 1e9)
}

fn main() -> Result<()> {
    let (target, emitter) = (Target::new("aarch64-linux-gnu")?, Emitter::new());
    let module = build(&target)?;
    let count = emitter.listing(&module)?.instructions().len();
    println!("{count} instructions in {FUNCTIONS} functions, the median of {RUNS} runs");
    for (name, time) in [
        ("builder to module", median(|| build(&target))?),
        ("module to object", median(|| emitter.object(&module))?),
        ("builder to object", median(|| emitter.object(&build(&target)?))?),
    ] {
        println!("{name:20}{:6.1} ns an instruction", time / count as f64);
    }
    Ok(())
}
