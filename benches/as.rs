//! `mclower as` beside GNU as on Lua. Run it with `cargo bench --bench as`, after `tests/install-tools`.
#![cfg(test)]

use std::process::Command;

use test_support::{Suite, TIMED_RUNS, median_milliseconds, read_text, scratch, tool};

fn main() {
    let (folder, cases) = (scratch(), Suite::load().large());
    let source = folder.path().join("lua.s");
    cases.iter().find(|case| case.name == "aarch64/lua").unwrap().make_expected(&source.with_extension(""));

    let mut commands = [tool("aarch64-linux-gnu-as"), Command::new(env!("CARGO_BIN_EXE_mclower"))];
    commands[1].args(["as", "--triple=aarch64-linux-gnu"]);
    for (command, object) in commands.iter_mut().zip(["gnu.o", "ours.o"]) {
        command.arg(&source).arg("-o").arg(folder.path().join(object));
    }
    let [gnu, ours] = median_milliseconds(commands, &folder.path().join("printed"));
    println!("{} lines, the median of {TIMED_RUNS} runs", read_text(&source).lines().count());
    println!("GNU as     {gnu:7.1} ms\nmclower as {ours:7.1} ms, {:.1} times as fast", gnu / ours);
}
