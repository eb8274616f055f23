//! The programs that the examples write link, and print what they should.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use test_support::{Platform, Suite, TempDir, in_repository, output_of, read_text, scratch, tiny_programs, tool};

/// The platforms that tiny runs on, each with the Rust target of its runtime.
const TINY_PLATFORMS: [(&str, &str); 4] = [
    ("aarch64", "aarch64-unknown-linux-gnu"),
    ("s390x", "s390x-unknown-linux-gnu"),
    ("thumb", "armv7-unknown-linux-gnueabihf"),
    ("x86_64", "x86_64-unknown-linux-gnu"),
];
/// The compiler's options for each format of stack maps.
pub(crate) const MAP_FORMATS: [&[&str]; 2] = [&[], &["--compact-maps"]];

pub(crate) static EXAMPLES: LazyLock<PathBuf> = LazyLock::new(|| {
    output_of(tool("cargo build --quiet --bins --examples").current_dir(in_repository("")));
    Path::new(env!("CARGO_BIN_EXE_mclower")).with_file_name("examples")
});

static TINY: LazyLock<[Tiny; TINY_PLATFORMS.len()]> = LazyLock::new(|| {
    TINY_PLATFORMS.map(|(name, rust_target)| {
        let runtime = output_of(Command::new(in_repository("examples/tiny/runtime/build")).arg(rust_target));
        // A prebuilt `core` has debug information, which does not verify once unused code is dropped.
        let stripped = Path::new(runtime.trim_end()).with_extension("stripped.a");
        output_of(tool("llvm-objcopy-22 --strip-debug").arg(runtime.trim_end()).arg(&stripped));
        Tiny { platform: Suite::load().platform(name), runtime: stripped }
    })
});

struct Tiny {
    platform: Platform,
    runtime: PathBuf,
}

impl Tiny {
    /// Compiles and links a program, and gives the command that runs it.
    fn build(&self, folder: &TempDir, source: &Path, options: &[&str]) -> Command {
        let (object, program) = (folder.path().join("program.o"), folder.path().join("program"));
        let mut compiler = Command::new(EXAMPLES.join("tiny"));
        output_of(compiler.arg(source).args(options).args(["--target", &self.platform.triple, "-o"]).arg(&object));
        let mut linker = self.platform.linker();
        linker.arg(object).arg(&self.runtime).arg("-T").arg(in_repository("examples/tiny/runtime/maps.ld"));
        output_of(linker.args(["-Wl,--gc-sections,-z,text", "-o"]).arg(&program));
        self.platform.runner(&program)
    }

    /// What the runtime says of a program that must fail.
    fn failure(&self, source: &Path, options: &[&str]) -> String {
        let folder = scratch();
        let output = self.build(&folder, source, options).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{options:?}: {output:?}");
        String::from_utf8(output.stderr).unwrap()
    }
}

fn every_platform_and_format() -> impl Iterator<Item = (&'static Tiny, &'static [&'static str])> {
    TINY.iter().flat_map(|tiny| MAP_FORMATS.map(|format| (tiny, format)))
}

#[test]
fn hello_greets() {
    let (platform, folder) = (Suite::load().platform("aarch64"), scratch());
    output_of(Command::new(EXAMPLES.join("hello")).arg(folder.path().join("hello.o")));
    output_of(platform.linker().args(["hello.o", "-o", "hello"]).current_dir(&folder));
    assert_eq!(output_of(&mut platform.runner(&folder.path().join("hello"))), "Hello, world!\n");
}

/// `trees.tiny` is among them: it checks its trees through 1,000 collections and more.
#[test]
fn tiny_programs_print_what_they_should() {
    for (tiny, format) in every_platform_and_format() {
        for source in tiny_programs() {
            let folder = scratch();
            let printed = output_of(&mut tiny.build(&folder, &source, format));
            assert_eq!(printed, read_text(source.with_extension("out")), "{source:?} {format:?}");
        }
    }
}

#[test]
fn the_collector_fails_when_a_map_lacks_one_root() {
    for (tiny, format) in every_platform_and_format() {
        let options = [format, &["--forget-root", "left"]].concat();
        let message = tiny.failure(&in_repository("examples/tiny/programs/trees.tiny"), &options);
        assert!(message.starts_with("tiny: a stale reference"), "{format:?}: {message}");
    }
}

#[test]
fn a_null_that_nothing_catches_is_reported_with_its_line() {
    let folder = scratch();
    let source = folder.path().join("null.tiny");
    std::fs::write(&source, "class Link(next: Link);\nfn main() {\n  new Link(null).next.next;\n}").unwrap();
    for tiny in &*TINY {
        assert_eq!(tiny.failure(&source, &[]), "tiny: line 3: the object is null\n");
    }
}

#[test]
fn addresses_in_a_linked_program_map_to_their_lines() {
    let source = in_repository("examples/tiny/programs/basics.tiny");
    for tiny in &*TINY {
        let folder = scratch();
        tiny.build(&folder, &source, &[]);
        let run = |words: &str| output_of(tool(words).current_dir(&folder));
        assert!(run("llvm-dwarfdump-22 --verify program.o").ends_with("No errors.\n"));
        assert!(run("llvm-dwarfdump-22 --verify program").ends_with("No errors.\n"));

        let symbols = run("llvm-nm-22 --format=posix program");
        let gcd = symbols.lines().find_map(|line| line.strip_prefix("tiny.gcd t ")).unwrap().split_once(' ').unwrap();
        let [start, size] = [gcd.0, gcd.1].map(|number| u64::from_str_radix(number, 16).unwrap());
        let addresses = String::from_iter((start..start + size).map(|address| format!(" {address:#x}")));
        let places = run(&format!("llvm-symbolizer-22 --obj=program --functions=short --pretty-print -s{addresses}"));
        let mut places = Vec::from_iter(places.lines().filter(|place| !place.is_empty()));
        places.dedup();
        // The body in order, the end with no result, and then the failures of that and of `%`.
        assert_eq!(places, [8, 9, 10, 11, 12, 14, 8, 10, 8].map(|line| format!("gcd at basics.tiny:{line}:0")));
    }
}
