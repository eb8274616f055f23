//! Source locations, read back with gimli. The golden cases named `lines` hold the tables to LLVM's.

use std::process::Command;

use mclower::aarch64::{Builder, Frame, reg::X0};
use mclower::ir::{FileId, SourceFile, SourceFunction, SourceLocation};
use mclower::{Assembler, Emitter, MachineModule, Target, mir};
use test_support::{SourceMap, assert_same_object, in_repository, read_text, scratch};

const TRIPLES: [&str; 3] = ["aarch64-linux-gnu", "arm64-apple-macos14", "aarch64-windows-gnu"];

/// Two leaf functions with locations, and one without between them.
fn located(triple: &str) -> MachineModule {
    let mut module = MachineModule::new(Target::new(triple).unwrap());
    let [main, other] =
        ["main.toy", "lib/\"é\"\n.toy"].map(|path| module.add_source_file(SourceFile::new("/work", path)));
    for (name, places) in [("f", &[(main, 3), (other, 900), (main, 0)][..]), ("bare", &[]), ("_Z1gv", &[(main, 7)])] {
        let (function, mut code) = (module.declare(name), Builder::new(module.target()));
        for &(file, line) in places {
            code.location(SourceLocation::new(file, line, 1));
            code.load_immediate(X0, 1);
        }
        code.ret();
        if let Some(source) = code.attributes_mut().source.as_mut().filter(|_| name.starts_with("_Z")) {
            source.name = "g".into();
        }
        module.define(function, code.finish().unwrap()).unwrap();
    }
    module
}

#[test]
fn each_address_has_its_line_in_every_format() {
    for triple in TRIPLES {
        let map = SourceMap::of(&Emitter::new().object(&located(triple)).unwrap());
        let lines = ["00000000 main.toy:3", "00000004 \"é\"\n.toy:900", "00000008 no line", "00000014 main.toy:7"];
        assert_eq!(map.lines, [&lines[..], &["0000001c end"]].concat(), "{triple}");
        assert_eq!(map.functions, ["00000000..00000010", "00000014..0000001c"], "{triple}");
    }
}

#[test]
fn locations_survive_assembly_and_mir() {
    for triple in TRIPLES {
        let module = located(triple);
        let (object, text) = (Emitter::new().object(&module).unwrap(), Emitter::new().assembly(&module).unwrap());
        let assembled = Assembler::new(module.target()).object(&text).unwrap();
        assert_eq!(SourceMap::of(&assembled), SourceMap::of(&object), "{triple}");
        let read = mir::Reader::new().read(&mir::print(&module).unwrap()).unwrap();
        assert_same_object(&object, &Emitter::new().object(read.module()).unwrap());
    }
}

#[test]
fn the_prologue_belongs_to_the_function_and_ends_at_the_body() {
    let module = crate::build(|code, module| {
        let file = module.add_source_file(SourceFile::new("", "a.toy"));
        code.attributes_mut().source = Some(SourceFunction::new(file, 10).into());
        code.location(SourceLocation::new(file, 11, 0));
        code.prologue(Frame::new());
        code.load_immediate(X0, 1);
        code.ret();
    });
    let map = SourceMap::of(&Emitter::new().object(&module.unwrap()).unwrap());
    assert_eq!(map.lines[..2], ["00000000 a.toy:10", "00000008 a.toy:11"]);
    assert_eq!(map.prologue_ends, [8]);
}

#[test]
fn a_bad_file_is_refused() {
    let at = |code: &mut Builder, file| {
        code.location(SourceLocation::new(file, 1, 1));
        code.ret();
    };
    assert!(crate::fault(|code, _| at(code, FileId::from_u32(4))).contains("file4 belongs to another module"));
    assert!(crate::fault(|code, module| at(code, module.add_source_file(SourceFile::new("", "a\0")))).contains("NUL"));
}

#[test]
fn bad_directives_are_refused() {
    let assembler = Assembler::new(&Target::new(TRIPLES[0]).unwrap());
    for (text, cause) in [
        (".file 2 \"a\"", "file number `1` is never defined"),
        (".file 1 \"a\"\n.file 1 \"b\"", "file number `1` is defined twice"),
        (".file 1 \"a\" md5 0x1g", "128 bits"),
        (".file 1 \"a\"\n.loc 0 1", "has the number 0"),
        (".file 1 \"a\"\n.loc 1 1 is_stmt 2", "0 to 1"),
        (".file 1 \"a\"\n.loc 1 1 1 prologue", "an option of `.loc`"),
        (".file 1 \"a\"\n.section .debug_line\n.uleb128 1f - .\n1:", "adding a table to `.debug_line`"),
        (".cfi_sections .sframe", "`.sframe`"),
    ] {
        let error = assembler.object(text).unwrap_err()[0].to_string();
        assert!(error.contains(cause), "{text}: {error}");
    }
}

#[test]
fn a_view_counts_the_rows_at_its_address() {
    let assembler = Assembler::new(&Target::new(TRIPLES[0]).unwrap());
    let rows = |a, b, c| format!(".file 1 \"a\"\n.loc 1 1 0 {a}\n.loc 1 2 0 {b}\nnop\n.loc 1 3 0 {c}\nret\n.data\n");
    let viewed = assembler.object(&(rows("view -0", "view .La", "view .Lb") + ".byte .La, .Lb")).unwrap();
    assert_same_object(&assembler.object(&(rows("", "", "") + ".byte 1, 0")).unwrap(), &viewed);
}

#[test]
fn the_command_warns_once_of_what_it_leaves_out() {
    let full = read_text(in_repository("tests/golden/expected/aarch64/lines.mir"));
    for (from, to, warning, has_lines) in [
        ("", "", Some("variables are not described"), true),
        ("FullDebug", "LineTablesOnly", None, true),
        ("FullDebug", "NoDebug", None, false),
        ("Dwarf Version", "CodeView", Some("CodeView is not written"), false),
    ] {
        let folder = scratch();
        std::fs::write(folder.path().join("in.mir"), full.replace(from, to)).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mclower"));
        let said =
            String::from_utf8(command.args(["emit", "in.mir"]).current_dir(&folder).output().unwrap().stderr).unwrap();
        assert!(said.lines().count() == warning.iter().count() && said.contains(warning.unwrap_or_default()), "{said}");
        assert_eq!(SourceMap::of(&test_support::read(folder.path().join("in.o"))).lines.is_empty(), !has_lines);
    }
}
