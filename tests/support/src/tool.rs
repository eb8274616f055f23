//! Runs outside programs. One that is missing fails the test.

use std::env;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

/// How often a benchmark runs each command.
pub const TIMED_RUNS: usize = 21;

/// A command from words with spaces between them, such as `"ld.lld-22 -shared"`.
pub fn tool(words: &str) -> Command {
    tool_in(Path::new(""), words)
}

pub(crate) fn tool_in(folder: &Path, words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(folder.join(words.next().expect("a program's name")));
    command.args(words);
    command
}

/// A folder that `tests/install-tools` has made.
pub(crate) fn environment(name: &str) -> PathBuf {
    let in_home = || env::home_dir().expect("a home folder").join(".cache");
    env::var_os("XDG_CACHE_HOME").map_or_else(in_home, PathBuf::from).join("mclower").join(name)
}

/// What a command prints on standard output. It must start, and end with status 0.
#[track_caller]
pub fn output_of(command: &mut Command) -> String {
    let output = match command.output() {
        Ok(output) => output,
        Err(error) => panic!("{command:?}: {error}; `tests/install-tools` installs what the tests need"),
    };
    assert!(output.status.success(), "{command:?}: {}\n{}", output.status, String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The time of each command, which prints to the file `output`. They take turns, so that a busy spell slows all.
pub fn median_milliseconds<const N: usize>(commands: [Command; N], output: &Path) -> [f64; N] {
    median_milliseconds_of(TIMED_RUNS, commands, output)
}

/// The same from another number of runs.
pub fn median_milliseconds_of<const N: usize>(runs: usize, mut commands: [Command; N], output: &Path) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..runs {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            command.stdout(File::create(output).unwrap());
            let start = Instant::now();
            assert!(command.status().unwrap().success(), "{command:?}");
            times.push(start.elapsed());
        }
    }
    times.map(|mut times| times.select_nth_unstable(runs / 2).1.as_secs_f64() * 1e3)
}

/// The lines that a command prints on standard error when it runs under `prefix` and is given `more` arguments.
pub fn report_of(command: &Command, prefix: &str, more: &str) -> Vec<String> {
    let mut full = tool(prefix);
    let output =
        full.arg(command.get_program()).args(command.get_args()).args(more.split_whitespace()).output().unwrap();
    let report = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{full:?}: {report}");
    report.lines().map(String::from).collect()
}

/// The most memory that one run of a command holds.
pub fn peak_megabytes(command: &Command) -> f64 {
    report_of(command, "time --format=%M", "").last().unwrap().parse::<f64>().unwrap() * 1024.0 / 1e6
}
