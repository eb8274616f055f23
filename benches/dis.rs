//! `mclower dis` beside `llvm-objdump` on Lua. Run it with `cargo bench --bench dis`, after `tests/install-tools`.
#![cfg(test)]

use std::fs::File;
use std::process::Command;
use std::time::Instant;

use test_support::{Suite, read_text, scratch, tool};

const RUNS: usize = 21;

fn main() {
    let (folder, cases) = (scratch(), Suite::load().large());
    let (object, output) = (folder.path().join("lua.o"), folder.path().join("listing"));
    cases.iter().find(|case| case.name == "aarch64/lua").unwrap().make_expected(&object.with_extension(""));

    let mut commands = [tool("llvm-objdump-22 -dr"), Command::new(env!("CARGO_BIN_EXE_mclower"))];
    commands[0].arg(&object);
    commands[1].arg("dis").arg(&object);
    let mut times = [const { Vec::new() }; 2];
    // They take turns, so that a busy spell slows both.
    for _ in 0..RUNS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            command.stdout(File::create(&output).unwrap());
            let start = Instant::now();
            assert!(command.status().unwrap().success(), "{command:?}");
            times.push(start.elapsed());
        }
    }
    let [llvm, ours] = times.map(|mut times| times.select_nth_unstable(RUNS / 2).1.as_secs_f64() * 1e3);
    let instructions = read_text(&output).lines().filter(|line| line.starts_with(' ')).count();
    println!("{instructions} instructions, the median of {RUNS} runs");
    println!("llvm-objdump -dr {llvm:7.1} ms\nmclower dis      {ours:7.1} ms, {:.1} times as fast", llvm / ours);
}
