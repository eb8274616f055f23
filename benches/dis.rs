//! `mclower dis` beside `llvm-objdump` on Lua. Run it with `cargo bench --bench dis`, after `tests/install-tools`.
#![cfg(test)]

use std::process::Command;

use test_support::{Suite, TIMED_RUNS, median_milliseconds, read_text, scratch, tool};

fn main() {
    let (folder, cases) = (scratch(), Suite::load().large());
    let (object, output) = (folder.path().join("lua.o"), folder.path().join("listing"));
    cases.iter().find(|case| case.name == "aarch64/lua").unwrap().make_expected(&object.with_extension(""));

    let mut commands = [tool("llvm-objdump-22 -dr"), Command::new(env!("CARGO_BIN_EXE_mclower"))];
    commands[0].arg(&object);
    commands[1].arg("dis").arg(&object);
    let [llvm, ours] = median_milliseconds(commands, &output);
    let instructions = read_text(&output).lines().filter(|line| line.starts_with(' ')).count();
    println!("{instructions} instructions, the median of {TIMED_RUNS} runs");
    println!("llvm-objdump -dr {llvm:7.1} ms\nmclower dis      {ours:7.1} ms, {:.1} times as fast", llvm / ours);
}
