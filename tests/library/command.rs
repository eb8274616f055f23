//! The command: its streams, its errors, and what it leaves on the disk.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Output};

use test_support::{assert_same_object, in_repository, read, read_text, scratch};

const GOLDEN: &str = "tests/golden/expected/aarch64/tls";

fn mclower(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mclower"));
    command.current_dir(folder).args(arguments.split(' '));
    command
}

fn golden_mir() -> String {
    read_text(in_repository(GOLDEN).with_extension("mir"))
}

/// What `emit` says of `text`. It must fail and leave the old output, and nothing else, behind.
#[track_caller]
fn refusal(text: &str) -> String {
    let folder = scratch();
    fs::write(folder.path().join("in.mir"), text).unwrap();
    fs::write(folder.path().join("in.o"), "old").unwrap();
    let Output { status, stderr, .. } = mclower(folder.path(), "emit in.mir --triple=aarch64-linux").output().unwrap();
    assert_eq!(status.code(), Some(1));
    assert_eq!(read_text(folder.path().join("in.o")), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    String::from_utf8(stderr).unwrap()
}

#[test]
fn a_bad_instruction_is_shown_with_its_line() {
    for (line, cause) in [
        ("$x0 = ADDXry $x1, 1, 0", "unknown opcode `ADDXry`"),
        ("%0:gpr64 = ADDXri $x1, 1, 0", "-stop-after=unpack-mi-bundles"),
        ("$x0 = LDRXui %stack.0, 0", "-stop-after=unpack-mi-bundles"),
        ("$x0 = ADDXri $x1, 5000, 0", "4095"),
        ("B %bb.7", "%bb.7"),
        ("$z0 = ADD_ZZZ_S $z1, $z2", "SVE"),
    ] {
        let message = refusal(&format!("name: f\nbody: |\n  bb.0:\n    {line}\n"));
        assert!(message.contains(cause) && message.contains("in.mir:4:") && message.contains(line), "{message}");
    }
}

#[test]
fn a_second_function_of_one_name_is_refused() {
    let message = refusal(&"---\nname: f\nbody: |\n  bb.0:\n    RET $lr\n...\n".repeat(2));
    assert!(message.contains("`f` is defined twice") && message.contains("in.mir:8:"), "{message}");
}

#[test]
fn a_file_that_ends_between_functions_is_refused() {
    let whole = golden_mir();
    let message = refusal(&whole[..whole.rfind("---\nname:").unwrap()]);
    assert!(message.contains("no machine code") && message.contains("define "), "{message}");
}

#[test]
fn a_dash_names_the_standard_streams() {
    let input = File::open(in_repository(GOLDEN).with_extension("mir")).unwrap();
    let output = mclower(Path::new("."), "emit - -o -").stdin(input).output().unwrap();
    assert_same_object(&read(in_repository(GOLDEN).with_extension("o")), &output.stdout);
}

/// Enough text that a file is shared among threads.
fn long_comment() -> String {
    format!("# {}\n", "x".repeat(1 << 20))
}

#[test]
fn the_number_of_threads_does_not_change_a_byte() {
    let (folder, stem) = (scratch(), in_repository("tests/golden/expected/aarch64/numeric"));
    fs::write(folder.path().join("in.mir"), read_text(stem.with_extension("mir")) + &long_comment()).unwrap();
    let [one, others @ ..] = [1, 0, 2, 4]
        .map(|n| mclower(folder.path(), &format!("emit in.mir -o - --threads={n}")).output().unwrap().stdout);
    assert_same_object(&read(stem.with_extension("o")), &one);
    assert!(others.iter().all(|other| *other == one));
}

#[test]
fn a_fault_in_a_large_file_is_shown_with_its_line() {
    for line in ["$x0 = ADDXry $x1, 1, 0", "$x0 = ADDXri $x1, 5000, 0"] {
        let message = refusal(&format!("{}name: f\nbody: |\n  {line}\n", long_comment()));
        assert!(message.contains("in.mir:4:") && message.contains(line), "{message}");
    }
}

/// Each way to standard output, and whether its text is only for reading.
fn writers() -> [(String, bool); 6] {
    let assemble = format!("as {GOLDEN}.s --triple=aarch64-linux");
    [
        (format!("emit {GOLDEN}.mir -o -"), false),
        (format!("emit {GOLDEN}.mir --filetype=asm -o -"), false),
        (format!("{assemble} -o -"), false),
        (format!("{assemble} --show-encoding"), true),
        (format!("dis {GOLDEN}.o"), true),
        (format!("inspect {GOLDEN}.o --json"), true),
    ]
}

#[track_caller]
fn assert_cannot_write(command: &mut Command, what: &str) {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(status.code() == Some(1) && message.contains(&format!("cannot write {what}")), "{command:?}: {message}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let (root, full) = (in_repository(""), || File::options().write(true).open("/dev/full").unwrap());
    assert_cannot_write(&mut mclower(&root, &format!("emit {GOLDEN}.mir -o /dev/full")), "/dev/full");
    for (arguments, _) in writers() {
        assert_cannot_write(mclower(&root, &arguments).stdout(full()), "standard output");
        assert_eq!(mclower(&root, &arguments).stdout(full()).stderr(full()).status().unwrap().code(), Some(1));
    }
}

#[test]
fn a_closed_pipe_is_an_error_unless_the_text_is_only_for_reading() {
    for (arguments, is_for_reading) in writers() {
        let mut command = mclower(&in_repository(""), &arguments);
        command.stdout(std::io::pipe().unwrap().1);
        if is_for_reading {
            let output = command.output().unwrap();
            assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
        } else {
            assert_cannot_write(&mut command, "standard output");
        }
    }
}
