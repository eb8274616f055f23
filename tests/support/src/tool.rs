//! Runs outside programs. One that is missing fails the test.

use std::process::Command;

/// A command from words with spaces between them, such as `"ld.lld-22 -shared"`.
pub fn tool(words: &str) -> Command {
    let mut words = words.split_whitespace();
    let mut command = Command::new(words.next().expect("a program's name"));
    command.args(words);
    command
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
