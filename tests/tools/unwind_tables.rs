//! What `inspect` shows of LLVM's unwind tables, in each format, before and after linking.

use mclower::ObjectFile;
use object::{Object, ObjectSection};
use serde_json::Value;
use test_support::{TempDir, in_repository, output_of, read, read_text, scratch, tool};

const SOURCES: [&str; 2] = ["frames.c", "exceptions.cpp"];
/// A triple, and a command that links `in.o` into `linked` though some symbols are missing.
const ELF: (&str, &str) = ("aarch64-linux-gnu", "ld.lld-22 -shared in.o -o linked");
const COFF: (&str, &str) = (
    "aarch64-windows-gnu",
    "lld-link-22 -lldmingw -dll -noentry -force:unresolved -opt:noref -debug:symtab in.o -out:linked",
);
const MACH_O: (&str, &str) = (
    "arm64-apple-macos13",
    "ld64.lld-22 -arch arm64 -platform_version macos 13 13 -dylib -undefined dynamic_lookup in.o -o linked",
);

const X86_64_COFF: (&str, &str) = ("x86_64-windows-gnu", COFF.1);
const X86_64_MACH_O: (&str, &str) = (
    "x86_64-apple-macos13",
    "ld64.lld-22 -arch x86_64 -platform_version macos 13 13 -dylib -undefined dynamic_lookup in.o -o linked",
);

/// A folder with `in.s`, `in.o` and `linked`.
fn compiled((triple, link): (&str, &str), source: &str, options: &str) -> TempDir {
    let (folder, source) = (scratch(), in_repository("tests/golden/sources").join(source));
    let clang = format!("clang-22 --target={triple} -w -funwind-tables {options}");
    output_of(tool(&clang).args(["-S", "-o", "in.s"]).arg(source).current_dir(&folder));
    let assembler = format!("llvm-mc-22 --triple={triple} --filetype=obj in.s -o in.o");
    output_of(tool(&assembler).current_dir(&folder));
    output_of(tool(link).current_dir(&folder));
    folder
}

fn entries(folder: &TempDir, file: &str) -> Vec<Value> {
    let bytes = read(folder.path().join(file));
    let json = ObjectFile::parse(&bytes).unwrap().inspect().unwrap().json().to_string();
    let entries = list(&serde_json::from_str::<Value>(&json).unwrap()["unwind"]).to_vec();
    assert!(!entries.is_empty());
    entries
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn named<'a>(entries: &'a [Value], name: &str) -> &'a Value {
    entries.iter().find(|entry| entry["function"]["name"] == name).unwrap_or_else(|| panic!("no entry for {name}"))
}

#[test]
fn dwarf_rows_are_those_of_llvm_dwarfdump() {
    for source in SOURCES {
        let folder = compiled(ELF, source, "-O2 -fPIC -mbranch-protection=pac-ret+b-key");
        let dump = output_of(tool("llvm-dwarfdump-22 --eh-frame in.o").current_dir(&folder));
        let rows = dump.lines().filter_map(|line| Some(line.strip_prefix("  0x")?.split_once(": ")?.1.to_lowercase()));
        let mut expected: Vec<_> = rows.map(|row| row.replace([':', ','], "").replace("wsp", "sp")).collect();
        for row in &mut expected {
            let renamed = format!("{row} ")
                .replace("=sp ", "=sp+0 ")
                .replace("reg34=1", "signed=true")
                .replace("reg34=0", "signed=false");
            let mut words: Vec<_> =
                renamed.replace('w', "x").replace(" b", " d").split_whitespace().map(String::from).collect();
            words.sort();
            *row = words.join(" ");
        }
        let ours = entries(&folder, "in.o");
        let words = |row: &Value| {
            let rules = row["registers"].as_object().unwrap().iter().map(|(name, rule)| (name.as_str(), rule));
            let mut words: Vec<_> = rules
                .chain([("cfa", &row["cfa"])])
                .map(|(name, rule)| format!("{name}={}", rule.as_str().unwrap()))
                .collect();
            words.sort();
            words.join(" ")
        };
        let mut actual: Vec<_> = ours.iter().flat_map(|entry| list(&entry["rows"])).map(words).collect();
        [&mut expected, &mut actual].into_iter().for_each(Vec::dedup);
        assert_eq!(actual, expected);

        let linked = entries(&folder, "linked");
        for entry in &ours {
            let other = named(&linked, entry["function"]["name"].as_str().unwrap());
            ["rows", "size", "notes", "personality"].into_iter().for_each(|key| assert_eq!(entry[key], other[key]));
        }
    }
}

/// The codes of each prologue and epilogue in a function's assembly.
fn directives(function: &str) -> Vec<Vec<String>> {
    let mut sequences = vec![Vec::new()];
    for line in function.lines().filter_map(|line| line.split("//").next()?.trim().strip_prefix(".seh_")) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["startepilogue"] => sequences.push(Vec::new()),
            [word, ..] if word.starts_with("end") || word.starts_with("handler") => {}
            ref words => sequences.last_mut().unwrap().push(words.join(" ")),
        }
    }
    sequences
}

/// One spelling for the codes that have two.
fn spelt_out(codes: impl Iterator<Item = String>, is_prologue: bool) -> Vec<String> {
    let spell = |code: String| {
        code.replace("r19r20_x", "regp_x x19,").replace("fplr_x", "regp_x x29,").replace("fplr", "regp x29,")
    };
    let mut codes: Vec<_> = codes.map(|code| spell(code).replace("add_fp 0", "set_fp")).collect();
    if !is_prologue {
        codes.reverse();
    }
    for index in 1..codes.len() {
        if codes[index] == "save_next" {
            let words: Vec<_> = codes[index - 1].split([' ', ',']).collect();
            let (register, offset): (u32, u32) = (words[1][1..].parse().unwrap(), words[3].parse().unwrap());
            codes[index] =
                format!("save_regp x{}, {}", register + 2, if words[0].ends_with("_x") { 16 } else { offset + 16 });
        }
    }
    // A packed epilogue need not say that it takes the stack pointer from the frame pointer.
    codes.pop_if(|code| !is_prologue && code == "set_fp");
    codes
}

#[test]
fn windows_codes_are_the_directives_that_made_them() {
    let mut forms = std::collections::BTreeSet::new();
    for (source, options) in [
        ("frames.c", "-O2"),
        ("frames.c", "-O1 -fno-omit-frame-pointer -mbranch-protection=standard"),
        ("exceptions.cpp", "-O2"),
    ] {
        let folder = compiled(COFF, source, options);
        let assembly = read_text(folder.path().join("in.s"));
        for entries in ["in.o", "linked"].map(|file| entries(&folder, file)) {
            for (name, function) in assembly.split(".seh_proc ").skip(1).filter_map(|text| text.split_once('\n')) {
                let (entry, expected) = (named(&entries, name), directives(function));
                assert_eq!(list(&entry["sequences"]).len(), expected.len(), "{entry}");
                for (index, (sequence, expected)) in list(&entry["sequences"]).iter().zip(expected).enumerate() {
                    let codes = list(&sequence["codes"]).iter().map(|code| code.as_str().unwrap().to_owned());
                    assert_eq!(spelt_out(codes, index == 0), spelt_out(expected.into_iter(), index == 0), "{entry}");
                }
                assert_eq!(entry["personality"].is_string(), function.contains(".seh_handler "), "{entry}");
                forms.insert(entry["form"].to_string());
            }
        }
    }
    assert_eq!(forms.len(), 2, "{forms:?}");
}

#[test]
fn win64_codes_are_the_directives_that_made_them() {
    for source in SOURCES {
        let folder = compiled(X86_64_COFF, source, "-O2");
        let assembly = read_text(folder.path().join("in.s"));
        for entries in ["in.o", "linked"].map(|file| entries(&folder, file)) {
            for (name, function) in assembly.split(".seh_proc ").skip(1).filter_map(|text| text.split_once('\n')) {
                let entry = named(&entries, name);
                assert_eq!(list(&entry["sequences"][0]["codes"]), directives(function)[0], "{entry}");
                assert_eq!(entry["personality"].is_string(), function.contains(".seh_handler "), "{entry}");
            }
        }
    }
}

/// Adds `dwarf.o` to a folder for Mach-O. A compact word cannot stand for an escape, even one that does nothing.
fn add_dwarf_twin(folder: &TempDir, triple: &str) {
    let text = read_text(folder.path().join("in.s")).replace(".cfi_startproc", ".cfi_startproc\n.cfi_escape 0");
    std::fs::write(folder.path().join("dwarf.s"), text).unwrap();
    output_of(tool("llvm-mc-22 --filetype=obj dwarf.s -o dwarf.o --triple").arg(triple).current_dir(folder));
}

#[test]
fn a_compact_word_says_what_the_dwarf_of_its_function_says() {
    let builds = [(MACH_O, "-O2"), (X86_64_MACH_O, "-O2"), (X86_64_MACH_O, "-O2 -fomit-frame-pointer")];
    for (source, (format, options)) in SOURCES.into_iter().flat_map(|source| builds.map(|build| (source, build))) {
        let folder = compiled(format, source, options);
        add_dwarf_twin(&folder, format.0);
        let (mut compact, mut dwarf) = (entries(&folder, "in.o"), entries(&folder, "dwarf.o"));
        compact.retain(|entry| entry["form"] != "dwarf");
        dwarf.retain(|entry| entry["form"] == "dwarf");
        for entry in &compact {
            let other = named(&dwarf, entry["function"]["name"].as_str().unwrap());
            let is_same = |one: &Value, other: &Value| ["cfa", "registers"].iter().all(|key| one[key] == other[key]);
            assert!(
                list(&entry["rows"]).iter().all(|row| list(&other["rows"]).iter().any(|other| is_same(row, other))),
                "{entry}"
            );
            ["size", "personality", "data"].into_iter().for_each(|key| assert_eq!(entry[key], other[key], "{entry}"));
        }
        let is_compact = |entry: &&Value| entry["table"] == "__unwind_info" && !list(&entry["rows"]).is_empty();
        for entry in entries(&folder, "linked").iter().filter(is_compact) {
            let other = named(&compact, entry["function"]["name"].as_str().unwrap());
            ["form", "rows", "data"].into_iter().for_each(|key| assert_eq!(entry[key], other[key], "{entry}"));
        }
    }
}

#[test]
fn a_damaged_table_gives_text_or_an_error() {
    const TABLES: [&str; 7] =
        [".eh_frame", ".rela.eh_frame", ".pdata", ".xdata", "__eh_frame", "__compact_unwind", "__unwind_info"];
    for format in [ELF, COFF, MACH_O] {
        let (folder, mut refused) = (compiled(format, "exceptions.cpp", "-O2 -fPIC"), 0);
        let twin = (format == MACH_O).then(|| add_dwarf_twin(&folder, format.0)).map(|()| "dwarf.o");
        for bytes in ["in.o", "linked"].into_iter().chain(twin).map(|file| read(folder.path().join(file))) {
            let file = object::File::parse(&*bytes).unwrap();
            let tables = file.sections().filter(|section| TABLES.contains(&section.name().unwrap()));
            let places =
                tables.filter_map(|table| table.file_range()).flat_map(|(start, size)| start..start + size.min(128));
            for (place, byte) in places.flat_map(|place| [0, 0x7f, 0xff].map(|byte| (place as usize, byte))) {
                let mut damaged = bytes.clone();
                damaged[place] = byte;
                let text = ObjectFile::parse(&damaged).and_then(|file| Ok(file.inspect()?.to_string()));
                refused += usize::from(text.is_err());
            }
        }
        assert!(refused > 0, "{format:?}");
    }
}
