//! Nanoseconds for each instruction from the first call of a builder to finished code in memory, beside AsmJit and
//! dynasm-rs, which must give the same code. `docs/performance.md` has the command.

mod asmjit;
#[cfg(feature = "cranelift")]
mod cranelift;
mod dynasm;
mod ours;
mod stream;

use std::hint::black_box;
use std::time::Instant;

use mclower::{Disassembler, Target};

use crate::stream::Function;

const FUNCTIONS: usize = 200;
/// The instructions of each function.
const LENGTH: usize = 500;
const RUNS: usize = 41;

type Assembler = fn(&[Function]) -> Vec<u8>;

const NAMES: [&str; 3] = ["mclower", "AsmJit", "dynasm-rs"];
const ASSEMBLERS: [(&str, [Assembler; 3]); 2] = [
    ("aarch64-linux-gnu", [ours::aarch64, asmjit::aarch64, dynasm::aarch64]),
    ("x86_64-linux-gnu", [ours::x86_64, asmjit::x86_64, dynasm::x86_64]),
];

fn main() {
    let mut random = fastrand::Rng::with_seed(1);
    let functions = Vec::from_iter((0..FUNCTIONS).map(|_| stream::function(LENGTH, &mut random)));
    println!("{FUNCTIONS} functions of {LENGTH} instructions, the median of {RUNS} runs");
    println!("Nanoseconds for each instruction, and in brackets that time over mclower's");
    for (triple, assemblers) in ASSEMBLERS {
        let [ours, asmjit, dynasm] = assemblers.map(|assemble| assemble(&functions));
        assert!(asmjit == ours, "AsmJit's bytes for {triple} differ");
        let lines = disassemble(triple, &ours);
        assert_eq!(lines.len(), FUNCTIONS * LENGTH);
        assert!(disassemble(triple, &dynasm) == lines, "dynasm-rs's code for {triple} differs");
        let encodings = if dynasm == ours { "bytes" } else { "instructions in other encodings" };
        println!("\n{triple}: {} bytes. AsmJit makes the same bytes, and dynasm-rs the same {encodings}", ours.len());
        compare("In one module", assemblers, &functions, FUNCTIONS);
        let _ours = compare("Each on its own", assemblers, &functions, 1);
        #[cfg(feature = "cranelift")]
        {
            let time = median(Vec::from_iter((0..5).map(|_| cranelift::emission(triple, &functions))));
            println!("  Cranelift's emission alone, on like code {time:5.1} ({:.2})", time / _ours);
        }
    }
}

/// Prints the times with `batch` functions in each piece of finished code, and gives mclower's.
fn compare(title: &str, assemblers: [Assembler; 3], functions: &[Function], batch: usize) -> f64 {
    let time = |assemble: Assembler| {
        let start = Instant::now();
        functions.chunks(batch).for_each(|batch| drop(black_box(assemble(black_box(batch)))));
        start.elapsed().as_secs_f64() * 1e9 / (FUNCTIONS * LENGTH) as f64
    };
    // They take turns, so that a busy spell slows them all.
    let runs = Vec::from_iter((0..RUNS).map(|_| assemblers.map(time)));
    let times = [0, 1, 2].map(|index| median(runs.iter().map(|run| run[index]).collect()));
    print!("  {title:16}");
    for (name, time) in NAMES.into_iter().zip(times) {
        print!("  {name} {time:5.1} ({:.2})", time / times[0]);
    }
    println!();
    times[0]
}

fn median(mut times: Vec<f64>) -> f64 {
    let middle = times.len() / 2;
    *times.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// The text of each instruction, up to the first bytes that are none.
fn disassemble(triple: &str, mut code: &[u8]) -> Vec<String> {
    let (mut disassembler, mut lines) = (Disassembler::new(&Target::new(triple).unwrap()), Vec::new());
    let mut line = String::new();
    while let Some(length) = disassembler.decode(code, &mut line) {
        code = &code[length..];
        lines.push(std::mem::take(&mut line));
    }
    lines
}
