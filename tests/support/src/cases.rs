//! The cases in `tests/golden/cases.toml`, and the checks that hold `mclower` to LLVM's output for them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::Deserialize;

use crate::object::assert_same_compiled;
use crate::tool::environment;
use crate::{assert_same_instructions, assert_same_object, in_repository, output_of, read, read_text, scratch, tool};

/// The whole list.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Suite {
    targets: BTreeMap<String, Platform>,
    golden: BTreeMap<String, Recipe>,
    large: BTreeMap<String, Recipe>,
    timed: BTreeMap<String, Recipe>,
    scaled: BTreeMap<String, Recipe>,
    libraries: BTreeMap<String, Library>,
}

/// A target, with the tools that build and run programs for it.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Platform {
    /// The target triple.
    pub triple: String,
    pub(crate) last_pass: String,
    pub(crate) clang: String,
    pub(crate) llc: String,
    pub(crate) mc: String,
    link: String,
    run: String,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Recipe {
    pub(crate) source: String,
    library: Option<String>,
    pub(crate) clang: String,
    pub(crate) opt: Option<String>,
    pub(crate) llc: String,
    pub(crate) mc: String,
    both: String,
    pic: Option<bool>,
    runs: bool,
}

#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Library {
    pub(crate) package: String,
    pub(crate) folder: String,
    pub(crate) files: String,
}

/// One source, built for one target.
///
/// LLVM's output for it is a set of files that share a `stem`: `.mir`, `.o` and `.s`, or only `.o` for assembly.
#[derive(Clone)]
pub struct Case {
    /// `TARGET/NAME`.
    pub name: String,
    pub(crate) platform: Platform,
    pub(crate) recipe: Recipe,
    pub(crate) library: Option<Library>,
}

impl Suite {
    /// Reads the list.
    pub fn load() -> Self {
        toml::from_str(&read_text(in_repository("tests/golden/cases.toml"))).unwrap_or_else(|error| panic!("{error}"))
    }

    /// The target with this name.
    pub fn platform(&self, name: &str) -> Platform {
        self.targets.get(name).unwrap_or_else(|| panic!("no target is named `{name}`")).clone()
    }

    /// The cases whose expected output is in the repository.
    pub fn golden(&self) -> Vec<Case> {
        self.cases(&self.golden)
    }

    /// The cases whose expected output is made at each run.
    pub fn large(&self) -> Vec<Case> {
        self.cases(&self.large)
    }

    /// The cases that the benchmark beside llc takes.
    pub fn timed(&self) -> Vec<Case> {
        self.cases(&self.timed)
    }

    /// The cases that the benchmark of size and threads takes.
    pub fn scaled(&self) -> Vec<Case> {
        self.cases(&self.scaled)
    }

    fn cases(&self, recipes: &BTreeMap<String, Recipe>) -> Vec<Case> {
        let case = |(name, recipe): (&String, &Recipe)| Case {
            name: name.clone(),
            platform: self.platform(name.split_once('/').expect("a case is named TARGET/NAME").0),
            recipe: recipe.clone(),
            library: recipe.library.as_ref().map(|library| self.libraries[library].clone()),
        };
        recipes.iter().map(case).collect()
    }
}

impl Platform {
    /// The target's C compiler, which also links.
    pub fn linker(&self) -> Command {
        tool(&self.link)
    }

    /// The command that runs a program of this target.
    pub fn runner(&self, program: &Path) -> Command {
        let mut command = tool(&self.run);
        command.arg(program).env("WINEPREFIX", environment("wine")).env("WINEDEBUG", "-all");
        command
    }
}

/// Adds an extension to a stem, which may have dots of its own.
pub(crate) fn file(stem: &Path, extension: &str) -> PathBuf {
    stem.with_added_extension(extension)
}

fn written_by(mclower: &str, arguments: &str, input: &Path) -> Vec<u8> {
    let folder = scratch();
    let output = folder.path().join("output");
    output_of(Command::new(mclower).args(arguments.split_whitespace()).arg(input).arg("-o").arg(&output));
    read(output)
}

/// What `make` gives for a copy of `input` that is saved as carelessly as people do.
fn from_saved_copy(input: &Path, make: impl FnOnce(&Path) -> Vec<u8>) -> Vec<u8> {
    let scratch = scratch();
    let (folder, text) = (scratch.path().join("mes données"), read_text(input).trim_end().replace('\n', " \t\r\n"));
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("é 1"), format!("\u{feff}{text}")).unwrap();
    make(&folder.join("é 1"))
}

impl Case {
    /// The stem of a golden case's files.
    pub fn golden_stem(&self) -> PathBuf {
        in_repository("tests/golden/expected").join(&self.name)
    }

    /// Whether the source is for the assembler, and not for the compiler.
    pub fn is_assembly(&self) -> bool {
        self.recipe.source.ends_with(".s")
    }

    /// llc cannot write MIR for SPIR-V, so such a case has only a binary and a text.
    pub fn is_spirv(&self) -> bool {
        self.platform.triple.starts_with("spirv")
    }

    /// llc's binary prints as llc's text, and the text gives the binary, but for the header's generator and bound.
    fn check_spirv(&self, mclower: &str, stem: &Path) {
        let lines =
            |text: &str| Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from));
        let printed = output_of(Command::new(mclower).arg("dis").arg(file(stem, "o")));
        assert_eq!(lines(&printed)[1..], lines(&read_text(file(stem, "s"))));
        let (expected, ours) = (read(file(stem, "o")), self.assemble(mclower, &file(stem, "s")));
        assert!(expected[..8] == ours[..8] && expected[16..] == ours[16..], "the words differ");
        assert!(ours == from_saved_copy(&file(stem, "s"), |copy| self.assemble(mclower, copy)), "a saved copy differs");
    }

    pub(crate) fn is_pic(&self) -> bool {
        self.recipe.pic.unwrap_or(true)
    }

    /// The pass after which llc's MIR is taken.
    pub fn last_pass(&self) -> &str {
        &self.platform.last_pass
    }

    /// What MIR does not record. llc and mclower spell it alike.
    pub fn emit_flags(&self) -> String {
        format!("--relocation-model={} {}", if self.is_pic() { "pic" } else { "static" }, self.recipe.both)
    }

    /// The same for llvm-mc and `mclower as`.
    pub(crate) fn assembler_flags(&self) -> String {
        format!("--triple={} {} {}", self.platform.triple, self.platform.mc, self.recipe.mc)
    }

    /// What the program `mclower` writes for this case, as `obj` or as `asm`.
    fn ours(&self, mclower: &str, stem: &Path, filetype: &str) -> Vec<u8> {
        self.translate(mclower, &self.input(stem), filetype)
    }

    fn input(&self, stem: &Path) -> PathBuf {
        if self.is_assembly() { self.source() } else { file(stem, "mir") }
    }

    fn translate(&self, mclower: &str, input: &Path, filetype: &str) -> Vec<u8> {
        match self.is_assembly() {
            true => self.assemble(mclower, input),
            false => written_by(mclower, &format!("emit --filetype={filetype} {}", self.emit_flags()), input),
        }
    }

    fn assemble(&self, mclower: &str, input: &Path) -> Vec<u8> {
        written_by(mclower, &format!("as {}", self.assembler_flags()), input)
    }

    pub(crate) fn source(&self) -> PathBuf {
        in_repository("tests/golden/sources").join(&self.recipe.source)
    }

    /// Our object is LLVM's, however the input is saved; our assembly has llc's instructions. Needs no other tool.
    pub fn check(&self, mclower: &str, stem: &Path) {
        if self.is_spirv() {
            return self.check_spirv(mclower, stem);
        }
        let object = self.ours(mclower, stem, "obj");
        let assert_same = if self.is_assembly() { assert_same_object } else { assert_same_compiled };
        assert_same(&read(file(stem, "o")), &object);
        let again = from_saved_copy(&self.input(stem), |copy| self.translate(mclower, copy, "obj"));
        assert!(object == again, "a second run, on a copy with CRLF and trailing spaces, gives other bytes");
        if !self.is_assembly() {
            let text = self.ours(mclower, stem, "asm");
            assert_same_instructions(&read_text(file(stem, "s")), &String::from_utf8_lossy(&text));
        }
    }

    /// llvm-mc makes the same of our assembly as of llc's, and so does `mclower as` of llc's. A program prints what
    /// llc's build of it prints.
    pub fn check_with_tools(&self, mclower: &str, stem: &Path) {
        if !self.is_assembly() {
            let expected = self.llvm_assemble(&read(file(stem, "s")));
            assert_same_compiled(&expected, &self.llvm_assemble(&self.ours(mclower, stem, "asm")));
            assert_same_object(&expected, &self.assemble(mclower, &file(stem, "s")));
        }
        if self.recipe.runs {
            let expected = self.link_and_run(&read(file(stem, "o")));
            assert!(!expected.is_empty(), "the program prints nothing");
            assert_eq!(expected, self.link_and_run(&self.ours(mclower, stem, "obj")));
        }
    }

    fn link_and_run(&self, object: &[u8]) -> String {
        let folder = scratch();
        let (input, program) = (folder.path().join("program.o"), folder.path().join("program.exe"));
        std::fs::write(&input, object).unwrap();
        let model = (!self.is_pic()).then_some("-no-pie");
        output_of(self.platform.linker().arg(input).args(model).args(["-lm", "-o"]).arg(&program));
        output_of(&mut self.platform.runner(&program))
    }
}
