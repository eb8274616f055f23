//! The time from the builder to the first call of a function of 20 instructions, beside that of dynasm-rs. Run it with
//! `cargo bench --bench first_call` in this folder, on x86-64 Linux.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dynasmrt::{DynasmApi, DynasmLabelApi, dynasm};
use mclower::jit::{self, Loader};
use mclower::x86_64::{Builder, Cond, Frame, op::*, reg::*};
use mclower::{Emitter, MachineModule, Result, Target};

const RUNS: usize = 20_000;
const WORDS: [u64; 4] = [3, 1, 4, 1];

/// Mixes the words of a slice.
type Hash = extern "C" fn(*const u64, usize) -> u64;

fn build(target: &Target, seed: i32) -> Result<MachineModule> {
    let mut module = MachineModule::new(target.clone());
    let (hash, mut code) = (module.declare("hash"), Builder::new(target));
    let done = code.label();
    code.prologue(Frame::new());
    code.ins(MOV32ri, (EAX, seed));
    code.ins(TEST64rr, (RSI, RSI));
    code.jump_if(Cond::E, done);
    let again = code.here();
    code.ins(MOV64rm, (RCX, RDI + RSI * 8 - 8));
    code.ins(IMUL64rri32, (RCX, RCX, seed));
    code.ins(XOR64rr, (RAX, RCX));
    code.ins(ROL64ri, (RAX, 13));
    code.ins(LEA64r, (RAX, RAX + RAX * 4 + 7));
    code.ins(SUB64ri32, (RSI, 1));
    code.jump_if(Cond::Ne, again);
    code.bind(done);
    for shift in [33, 29] {
        code.ins(MOV64rr, (RCX, RAX));
        code.ins(SHR64ri, (RCX, shift));
        code.ins(XOR64rr, (RAX, RCX));
    }
    code.ret();
    module.define(hash, code.finish()?)?;
    Ok(module)
}

/// The result of the first call, and the time at the end of each step.
fn with_mclower(target: &Target, seed: i32) -> Result<(u64, [Duration; 4])> {
    let start = Instant::now();
    let (module, built) = (build(target, seed)?, start.elapsed());
    let (image, emitted) = (Emitter::new().image(&module)?, start.elapsed());
    // SAFETY: The module is the function above.
    let loaded = unsafe { Loader::new().load(&image, |_| None)? };
    // SAFETY: It has this type.
    let result = unsafe { loaded.function::<Hash>("hash")? }(WORDS.as_ptr(), WORDS.len());
    let called = start.elapsed();
    drop((module, image, loaded));
    Ok((result, [built, emitted, called, start.elapsed()]))
}

fn with_dynasm(seed: i32) -> (u64, [Duration; 2]) {
    let start = Instant::now();
    let mut code = dynasmrt::x64::Assembler::new().unwrap();
    dynasm!(code
        ; .arch x64
        ; push rbp
        ; mov rbp, rsp
        ; mov eax, seed
        ; test rsi, rsi
        ; je >done
        ; again:
        ; mov rcx, [rdi + rsi * 8 - 8]
        ; imul rcx, rcx, seed
        ; xor rax, rcx
        ; rol rax, 13
        ; lea rax, [rax + rax * 4 + 7]
        ; sub rsi, 1
        ; jne <again
        ; done:
    );
    for shift in [33, 29] {
        dynasm!(code ; .arch x64 ; mov rcx, rax ; shr rcx, shift ; xor rax, rcx);
    }
    dynasm!(code ; .arch x64 ; pop rbp ; ret);
    let buffer = code.finalize().unwrap();
    // SAFETY: The buffer starts with the function above.
    let result = unsafe { std::mem::transmute::<*const u8, Hash>(buffer.as_ptr()) }(WORDS.as_ptr(), WORDS.len());
    let called = start.elapsed();
    drop(buffer);
    (result, [called, start.elapsed()])
}

fn report<const STEPS: usize>(names: [&str; STEPS], runs: &[[Duration; STEPS]]) {
    for (step, name) in names.into_iter().enumerate() {
        let mut times = Vec::from_iter(runs.iter().map(|run| run[step]));
        println!("{name:34}{:7.2} µs", times.select_nth_unstable(RUNS / 2).1.as_secs_f64() * 1e6);
    }
}

fn main() -> Result<()> {
    let (target, seed) = (jit::host()?, black_box(0x1234_5677));
    let count = Emitter::new().listing(&build(&target, seed)?)?.instructions().len();
    println!("A function of {count} instructions, the median of {RUNS} runs, each from its start");
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    // They take turns, so that a busy spell slows both.
    for _ in 0..RUNS {
        let ((our_result, our_times), (their_result, their_times)) = (with_mclower(&target, seed)?, with_dynasm(seed));
        assert_eq!(our_result, their_result);
        ours.push(our_times);
        theirs.push(their_times);
    }
    report(
        ["mclower: to the module", "mclower: to the image", "mclower: to the first call", "mclower: to the drop"],
        &ours,
    );
    report(["dynasm-rs: to the first call", "dynasm-rs: to the drop"], &theirs);
    Ok(())
}
