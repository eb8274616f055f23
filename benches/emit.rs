//! `mclower emit` beside llc on Lua. Run it with `cargo bench --bench emit`, after `tests/install-tools`.
#![cfg(test)]

use std::process::Command;

use test_support::{
    Case, Suite, TIMED_RUNS, assert_same_object, median_milliseconds, peak_megabytes, read, report_of, scratch, tool,
};

/// The wall time of llc's AsmPrinter pass, which leaves out layout and writing.
fn printer_milliseconds(llc: &Command) -> f64 {
    let line =
        report_of(llc, "env", "-time-passes").into_iter().find(|line| line.contains("Assembly Printer")).unwrap();
    let (before_last_share, _) = line.rsplit_once('(').unwrap();
    before_last_share.split_whitespace().last().unwrap().parse::<f64>().unwrap() * 1000.0
}

/// Our time from a module to the whole object, on one thread.
fn emit_milliseconds(ours: &Command) -> f64 {
    let lines = report_of(ours, "env", "--threads=1 --time-phases");
    lines.iter().find_map(|line| line.strip_prefix("emit ")?.strip_suffix(" ms")?.parse().ok()).unwrap()
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    *Vec::from_iter(values).select_nth_unstable_by(TIMED_RUNS / 2, f64::total_cmp).1
}

fn compare(case: &Case) {
    let folder = scratch();
    let path = |name: &str| folder.path().join(name);
    case.make_expected(&path("input"));
    let llc = tool(&format!("llc-22 -start-after={} -filetype=obj", case.last_pass()));
    let mut commands = [llc, Command::new(env!("CARGO_BIN_EXE_mclower"))];
    commands[1].arg("emit");
    for (command, object) in commands.iter_mut().zip(["llc.o", "ours.o"]) {
        command.args(case.emit_flags().split_whitespace()).arg(path("input.mir")).arg("-o").arg(path(object));
    }

    let [llc, ours] = &commands;
    let phases = [(); TIMED_RUNS].map(|()| [printer_milliseconds(llc), emit_milliseconds(ours)]);
    let in_memory = [0, 1].map(|index| median(phases.iter().map(|pair| pair[index])));
    let memory = [llc, ours].map(peak_megabytes);
    let file_to_file = median_milliseconds(commands, &path("printed"));
    assert_same_object(&read(path("input.o")), &read(path("ours.o")));

    println!("{:20}{:>8}{:>9}{:>7}", case.name, "llc", "mclower", "ratio");
    for (name, [llc, ours]) in
        [("file to file, ms", file_to_file), ("in memory, ms", in_memory), ("peak memory, MB", memory)]
    {
        println!("  {name:18}{llc:8.1}{ours:9.1}{:7.1}", llc / ours);
    }
}

fn main() {
    println!("The medians of {TIMED_RUNS} runs");
    Suite::load().timed().iter().for_each(compare);
}
