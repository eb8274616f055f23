//! `dis` and `inspect` beside LLVM's readers, on files of each format before and after linking.

use std::fs;

use mclower::{Disassembler, ObjectFile};
use object::{Object, ObjectSection};
use serde_json::Value;
use test_support::{TempDir, in_repository, output_of, read, scratch, tool};

/// A triple, and a command that links `in.o` into `linked` though some symbols are missing.
const LINKERS: [(&str, &str); 5] = [
    ("aarch64-linux-gnu", "ld.lld-22 -shared -z notext in.o -o linked"),
    ("aarch64-linux-gnu", "aarch64-linux-gnu-ld -pie -e 0 --unresolved-symbols=ignore-all in.o -o linked"),
    ("aarch64_be-linux-gnu", "ld.lld-22 -shared -Bsymbolic -z notext -s in.o -o linked"),
    ("aarch64-windows-gnu", "lld-link-22 -dll -noentry -force:unresolved -debug:symtab in.o -out:linked"),
    (
        "arm64-apple-macos13",
        "ld64.lld-22 -arch arm64 -platform_version macos 13 13 -dylib -undefined dynamic_lookup in.o -o linked",
    ),
];

struct Folder(TempDir);

impl Folder {
    /// Has `command` make `in.o` of one of the golden sources.
    fn with_object(command: &str, source: &str) -> Self {
        let folder = Self(scratch());
        fs::copy(in_repository("tests/golden/sources").join(source), folder.0.path().join(source)).unwrap();
        folder.run(&format!("{command} {source} -o in.o"));
        folder
    }

    fn assembled(triple: &str, text: &str) -> Self {
        let folder = Self(scratch());
        fs::write(folder.0.path().join("in.s"), text).unwrap();
        folder.run(&format!("llvm-mc-22 --triple={triple} --filetype=obj in.s -o in.o"));
        folder
    }

    fn run(&self, command: &str) -> String {
        output_of(tool(command).current_dir(&self.0))
    }

    fn mclower(&self, arguments: &str) -> String {
        output_of(
            std::process::Command::new(env!("CARGO_BIN_EXE_mclower")).args(arguments.split(' ')).current_dir(&self.0),
        )
    }

    /// The entries of one kind of map, without what linking changes.
    fn maps(&self, file: &str, kind: &str) -> Vec<Value> {
        let maps: Value = serde_json::from_str(&self.mclower(&format!("inspect --json {file}"))).unwrap();
        let mut entries = maps[kind].as_array().unwrap().clone();
        entries.iter_mut().for_each(|entry| entry["function"] = entry["function"]["name"].take());
        entries
    }

    fn assert_listed_as_by_llvm(&self, file: &str) {
        let llvm = self.run(&format!("llvm-objdump-22 -drz --no-print-imm-hex {file}"));
        let (expected, actual) = (Listing::of(&llvm), Listing::of(&self.mclower(&format!("dis {file}"))));
        assert!(!expected.instructions.is_empty(), "{llvm}");
        assert_eq!(expected.instructions.len(), actual.instructions.len(), "{llvm}");
        expected
            .instructions
            .iter()
            .zip(&actual.instructions)
            .for_each(|(expected, actual)| assert_eq!(expected, actual));
        assert_eq!(expected.relocations, actual.relocations);
    }
}

/// What both tools' listings say.
struct Listing {
    /// The address, the bytes and the text.
    instructions: Vec<String>,
    /// The type and the target.
    relocations: Vec<String>,
}

impl Listing {
    fn of(text: &str) -> Self {
        let lines = text.lines().filter(|line| line.split_whitespace().next().is_some_and(|word| word.ends_with(':')));
        let instructions = lines.filter(|line| !line.starts_with('\t') && !line.contains("file format")).map(|line| {
            let words = line.split_whitespace().take_while(|word| !word.starts_with(['<', ';', '/']) && *word != "#");
            words.collect::<Vec<_>>().join(" ")
        });
        let words: Vec<_> = text.split([' ', '\t', '\n', ';']).filter(|word| !word.is_empty()).collect();
        let is_type = |word: &str| {
            ["R_AARCH64_", "R_X86_64_", "IMAGE_REL_", "ARM64_RELOC_"].iter().any(|start| word.starts_with(start))
        };
        // LLVM shows a Mach-O addend as a relocation of its own, before the one that it belongs to.
        let mut addend = String::new();
        let relocations = words.windows(2).filter(|pair| is_type(pair[0])).filter_map(|pair| {
            let is_addend = pair[0] == "ARM64_RELOC_ADDEND";
            let earlier = std::mem::replace(&mut addend, if is_addend { format!("+{}", pair[1]) } else { "".into() });
            (!is_addend).then(|| pair.join(" ") + &earlier)
        });
        Self { instructions: instructions.collect(), relocations: relocations.collect() }
    }
}

#[test]
fn code_is_listed_as_llvm_objdump_lists_it() {
    for (triple, link) in LINKERS {
        let folder = Folder::with_object(&format!("llc-22 --mtriple={triple} --filetype=obj"), "faultmaps.ll");
        folder.run(link);
        ["in.o", "linked"].into_iter().for_each(|file| folder.assert_listed_as_by_llvm(file));
        let clang = format!("clang-22 --target={triple} -O2 -w -DNO_FAR -c");
        Folder::with_object(&clang, "control.c").assert_listed_as_by_llvm("in.o");
    }
}

#[test]
fn x86_64_code_is_listed_as_llvm_objdump_lists_it() {
    for triple in ["x86_64-linux-gnu", "x86_64-windows-gnu"] {
        let clang = format!("clang-22 --target={triple} -O2 -w -DNO_FAR -c");
        Folder::with_object(&clang, "control.c").assert_listed_as_by_llvm("in.o");
    }
}

#[test]
fn every_elf_relocation_has_llvms_name() {
    let folder = Folder::assembled("aarch64", &"bl f\n".repeat(1100));
    let mut bytes = read(folder.0.path().join("in.o"));
    let (start, _) = object::File::parse(&*bytes).unwrap().section_by_name(".rela.text").unwrap().file_range().unwrap();
    // Lower numbers are those of the ABI with 32-bit pointers.
    for (entry, number) in bytes[start as usize..].chunks_exact_mut(24).zip(256..1100_u32) {
        entry[8..12].copy_from_slice(&number.to_le_bytes());
    }
    fs::write(folder.0.path().join("in.o"), bytes).unwrap();
    let mut ours = Listing::of(&folder.mclower("dis in.o")).relocations;
    ours.retain(|relocation| !relocation.trim_start_matches("R_AARCH64_").starts_with(char::is_numeric));
    assert_eq!(ours, Listing::of(&folder.run("llvm-objdump-22 -dr in.o")).relocations);
}

#[test]
fn data_in_code_is_not_decoded() {
    let data = ".long 0xd503201f\n.short 1\n.byte 2, 3";
    let (elf, mach_o) = (LINKERS[0], LINKERS[4]);
    for ((triple, link), data) in [(elf, data.into()), (mach_o, format!(".data_region\n{data}\n.end_data_region"))] {
        let folder = Folder::assembled(triple, &format!("f: nop\n{data}\nb f\n.inst 0xffffffff\n"));
        folder.run(link);
        for file in ["in.o", "linked"] {
            let listing = folder.mclower(&format!("dis {file}"));
            let texts: Vec<_> = listing.lines().skip(3).map(|line| &line[20..]).collect();
            assert!(
                matches!(texts[..], ["nop", ".word   0xd503201f", ".word   0x03020001", _, "<unknown>"]),
                "{listing}"
            );
            assert!(texts[3].ends_with(" <f>"), "{listing}");
        }
    }
}

#[test]
fn linking_changes_nothing_in_the_maps() {
    for (triple, link) in LINKERS {
        let llc = format!("llc-22 --mtriple={triple} --filetype=obj --enable-implicit-null-checks");
        // LLVM writes no fault map in COFF.
        let faults = (!triple.contains("windows")).then_some(("faultmaps.ll", "fault_maps"));
        for (source, kind) in faults.into_iter().chain([("stackmaps.ll", "stack_maps")]) {
            let folder = Folder::with_object(&llc, source);
            folder.run(link);
            let before = folder.maps("in.o", kind);
            assert!(before.len() >= 4, "{before:?}");
            assert_eq!(before, folder.maps("linked", kind), "{link}");
        }
    }
}

#[test]
fn compact_maps_say_what_llvms_do_when_linked() {
    let folder = Folder::with_object("llc-22 --mtriple=aarch64-linux-gnu --filetype=obj", "stackmaps.ll");
    let expected = folder.maps("in.o", "stack_maps");
    folder.run("llc-22 --mtriple=aarch64-linux-gnu -stop-after=unpack-mi-bundles stackmaps.ll -o in.mir");
    folder.mclower("emit in.mir --stack-maps=compact --function-sections");
    for (_, link) in &LINKERS[..2] {
        folder.run(link);
        assert_eq!(expected, folder.maps("linked", "stack_maps"), "{link}");
    }
}

#[test]
fn stack_maps_of_either_byte_order_are_read_as_llvm_reads_them() {
    for triple in ["aarch64-linux-gnu", "aarch64_be-linux-gnu"] {
        let folder = Folder::with_object(&format!("llc-22 --mtriple={triple} --filetype=obj"), "stackmaps.ll");
        let llvm = folder.run("llvm-readobj-22 --stackmap in.o");
        let expected: Vec<_> = llvm.lines().filter_map(|line| line.trim().strip_prefix("Record ID: ")).collect();
        let site = |record: &Value| format!("{}, instruction offset: {}", record["id"], record["offset"]);
        let records = folder.maps("in.o", "stack_maps");
        assert_eq!(expected, records.iter().map(site).collect::<Vec<_>>());
        assert_eq!(records[0]["function"], "constants");
    }
}

#[test]
fn maps_of_32_bit_files_find_their_functions() {
    for (triple, address) in [("i386-linux", "g, 0"), ("armeb-linux", "0, g"), ("i386-windows", "g, 0")] {
        let map = format!(".section .llvm_faultmaps,\"a\"\n.byte 1, 0, 0, 0\n.long 1, {address}, 1, 0, 3, 4, 8\n");
        let folder = Folder::assembled(triple, &format!("f: .space 4\ng: .space 12\n{map}"));
        assert!(folder.mclower("inspect in.o").contains("  +0x4      store       +0x8      g\n"), "{triple}");
    }
}

#[test]
fn a_damaged_file_of_any_format_gives_text_or_an_error() {
    let show = |bytes: &[u8]| -> mclower::Result<String> {
        let file = ObjectFile::parse(bytes)?;
        Ok(format!("{}{}", file.inspect()?, Disassembler::new(&file.target()?).object(&file)?))
    };
    for (triple, link) in [LINKERS[0], LINKERS[3], LINKERS[4]] {
        let map = if triple.contains("apple") { "__DATA,__llvm_faultmaps" } else { ".llvm_faultmaps,\"a\"" };
        let text = format!("f: bl g\nb f\n.section {map}\n.p2align 3\n.long 1, 1\n.quad f\n.long 1, 0, 1, 0, 4\n");
        let folder = Folder::assembled(triple, &text);
        folder.run(link);
        for whole in ["in.o", "linked"].map(|file| read(folder.0.path().join(file))) {
            assert!(show(&whole).unwrap().contains("faulting load"), "{triple}");
            // Headers and tables lie at the two ends, and padding between them.
            let places = (0..whole.len()).filter(|&at| at < 1200 || whole.len() - at < 1200);
            let refused = places.flat_map(|at| [(at, 1), (at, 8)]).filter(|&(at, count)| {
                let mut bytes = whole.clone();
                bytes[at..].iter_mut().take(count).for_each(|byte| *byte = 0xff);
                show(&bytes).is_err()
            });
            assert!(refused.count() > 0, "{triple}");
        }
    }
}
