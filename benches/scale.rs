//! How the time and the memory of `mclower emit` grow with its input, and what a second thread gains.
//!
//! Run it with `cargo bench --bench scale`, after `tests/install-tools`. The first run compiles SQLite, which takes some
//! minutes. `cargo bench --bench scale generated` leaves SQLite out, and needs no LLVM.
#![cfg(test)]

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use test_support::{
    Case, Suite, assert_same_object, median_milliseconds_of, peak_megabytes, read, read_text, scratch, tool,
};

const RUNS: usize = 5;

/// A target's triple, and the MIR of the instructions that generated functions are made of.
struct Sample {
    triple: &'static str,
    /// A load, a sum, a store and a call.
    work: [&'static str; 4],
    compare: &'static str,
    /// What stands before and after the block of a conditional branch.
    branch: [&'static str; 2],
}

const SAMPLES: [Sample; 4] = [
    Sample {
        triple: "aarch64-linux-gnu",
        work: [
            "renamable $x9 = LDRXui renamable $x19, 2 :: (load (s64))",
            "renamable $x9 = nuw ADDXri killed renamable $x9, 80, 0",
            "STRXui killed renamable $x9, renamable $x19, 3 :: (store (s64))",
            "BL @callee, csr_aarch64_aapcs, implicit-def dead $lr, implicit $sp, implicit-def $sp",
        ],
        compare: "dead $wzr = SUBSWri renamable $w0, 1, 0, implicit-def $nzcv",
        branch: ["Bcc 1,", ", implicit $nzcv"],
    },
    Sample {
        triple: "s390x-linux-gnu",
        work: [
            "renamable $r1d = LG renamable $r13d, 16, $noreg :: (load (s64))",
            "renamable $r1d = LA killed renamable $r1d, 80, $noreg",
            "STG killed renamable $r1d, renamable $r13d, 24, $noreg :: (store (s64))",
            "CallBRASL @callee, csr_systemz_elf, implicit-def dead $r14d, implicit-def dead $cc, implicit $fpc",
        ],
        compare: "CGHI renamable $r2d, 1, implicit-def $cc",
        branch: ["BRC 14, 6,", ", implicit killed $cc"],
    },
    Sample {
        triple: "thumbv7a-linux-gnueabihf",
        work: [
            "renamable $r1 = t2LDRi12 renamable $r8, 16, 14 /* CC::al */, $noreg :: (load (s32))",
            "renamable $r1, dead $cpsr = nuw tADDi8 killed renamable $r1, 80, 14 /* CC::al */, $noreg",
            "t2STRi12 killed renamable $r1, renamable $r8, 24, 14 /* CC::al */, $noreg :: (store (s32))",
            "tBL 14 /* CC::al */, $noreg, @callee, csr_aapcs, implicit-def dead $lr, implicit $sp, implicit-def $sp",
        ],
        compare: "tCMPi8 renamable $r0, 1, 14 /* CC::al */, $noreg, implicit-def $cpsr",
        branch: ["t2Bcc", ", 1 /* CC::ne */, killed $cpsr"],
    },
    Sample {
        triple: "x86_64-linux-gnu",
        work: [
            "renamable $rcx = MOV64rm renamable $rbx, 1, $noreg, 16, $noreg :: (load (s64))",
            "renamable $rcx = nuw ADD64ri32 killed renamable $rcx, 80, implicit-def dead $eflags",
            "MOV64mr renamable $rbx, 1, $noreg, 24, $noreg, killed renamable $rcx :: (store (s64))",
            "CALL64pcrel32 @callee, csr_64, implicit $rsp, implicit $ssp, implicit-def $rsp, implicit-def $ssp",
        ],
        compare: "TEST64rr renamable $rax, renamable $rax, implicit-def $eflags",
        branch: ["JCC_1", ", 5, implicit $eflags"],
    },
];

/// A module's functions, the blocks of each, and the instructions of each block.
struct Shape {
    name: &'static str,
    functions: usize,
    blocks: usize,
    length: usize,
}

/// The others are held against the first, which is about as large as SQLite.
const SHAPES: [Shape; 4] = [
    Shape { name: "2,000 functions", functions: 2_000, blocks: 15, length: 10 },
    Shape { name: "20,000 functions", functions: 20_000, blocks: 15, length: 10 },
    Shape { name: "a million instructions", functions: 1, blocks: 1_000, length: 1_000 },
    Shape { name: "100,000 blocks", functions: 1, blocks: 100_000, length: 10 },
];

fn generate(sample: &Sample, shape: &Shape) -> String {
    let Sample { triple, work, compare, branch: [before, after] } = sample;
    let straight = String::from_iter(work.iter().cycle().take(shape.length - 2).flat_map(|line| ["    ", line, "\n"]));
    let mut body = String::new();
    for block in 0..shape.blocks {
        // Forward and back, and on x86-64 both within a short jump's reach and beyond it.
        let to = (block + block * 5 % 11).saturating_sub(5).min(shape.blocks - 1);
        writeln!(body, "  bb.{block}:\n{straight}    {compare}\n    {before} %bb.{to}{after}").unwrap();
    }
    let mut text = format!("--- |\n  target triple = \"{triple}\"\n  declare void @callee()\n");
    text.extend((0..shape.functions).map(|number| format!("  define void @f{number}() {{\n    ret void\n  }}\n")));
    text.push_str("...\n");
    text.extend((0..shape.functions).map(|number| format!("---\nname: f{number}\nbody: |\n{body}...\n")));
    text
}

/// A module with every global of llc's `mir` this many times, each time under a new name.
fn repeat(mir: &str, times: usize) -> String {
    let (llvm, functions) = mir.split_once("\n...\n").unwrap();
    let is_shared = |line: &&str| {
        ["--- |", "  source_filename", "  target ", "  attributes ", "  %", "  !"]
            .iter()
            .any(|start| line.starts_with(start))
    };
    let (shared, globals): (Vec<_>, Vec<_>) = llvm.lines().partition(is_shared);
    let rename = |line: &str, copy: usize| match line.strip_prefix("name:") {
        Some(name) => format!("name: copy{copy}.{}\n", name.trim()),
        None => {
            let outside_strings = |(index, part): (usize, &str)| match index % 2 {
                0 => part.replace('@', &format!("@copy{copy}.")),
                _ => part.into(),
            };
            Vec::from_iter(line.split('"').enumerate().map(outside_strings)).join("\"") + "\n"
        }
    };
    let mut text = shared.join("\n") + "\n";
    (0..times).for_each(|copy| text.extend(globals.iter().map(|line| rename(line, copy))));
    text.push_str("...\n");
    (0..times).for_each(|copy| text.extend(functions.lines().map(|line| rename(line, copy))));
    text
}

fn emit(input: &Path, options: &str, output: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mclower"));
    command.arg("emit").args(options.split_whitespace()).arg(input).arg("-o").arg(output);
    command
}

/// Prints the time and the memory of each instruction, on one thread, and their ratios to those of the first module.
fn compare_sizes<const N: usize>(title: &str, options: &str, modules: [(&str, usize, String); N]) {
    let folder = scratch();
    let path = |name: &str| folder.path().join(name);
    let commands = modules.each_ref().map(|(name, _, text)| {
        fs::write(path(name), text).unwrap();
        emit(&path(name), &format!("--threads=1 {options}"), &path(name).with_extension("o"))
    });
    let megabytes = commands.each_ref().map(peak_megabytes);
    let milliseconds = median_milliseconds_of(RUNS, commands, &path("printed"));
    let each = |index: usize| [milliseconds, megabytes].map(|all| all[index] * 1e6 / modules[index].1 as f64);
    println!("{title:26}{:>7}{:>7}{:>7}{:>7}", "ns", "ratio", "bytes", "ratio");
    for (index, (name, ..)) in modules.iter().enumerate() {
        let ([time, memory], [first_time, first_memory]) = (each(index), each(0));
        println!("  {name:24}{time:7.0}{:7.2}{memory:7.0}{:7.2}", time / first_time, memory / first_memory);
    }
}

fn generated(sample: &Sample) {
    let module = |shape: Shape| (shape.name, shape.functions * shape.blocks * shape.length, generate(sample, &shape));
    compare_sizes(sample.triple, "", SHAPES.map(module));
}

/// The stem of llc's files for a case, which are kept from run to run.
fn compiled(case: &Case) -> PathBuf {
    let stem = Path::new(env!("CARGO_TARGET_TMPDIR")).join("scale").join(&case.name);
    // The assembly is made last.
    if !stem.with_extension("s").exists() {
        case.make_expected(&stem);
    }
    stem
}

fn program(case: &Case) {
    let (folder, stem, options) = (scratch(), compiled(case), case.emit_flags());
    let (path, input) = (|name: &str| folder.path().join(name), stem.with_extension("mir"));
    let mut llc = tool(&format!("llc-22 -start-after={} -filetype=obj {options}", case.last_pass()));
    llc.arg(&input).arg("-o").arg(path("llc.o"));
    let ours = ["1", "2"].map(|threads| emit(&input, &format!("--threads={threads} {options}"), &path(threads)));
    let [theirs, memory] = [&llc, &ours[1]].map(peak_megabytes);
    let [one, two] = median_milliseconds_of(2 * RUNS + 1, ours, &path("printed"));
    assert!(read(path("1")) == read(path("2")), "a second thread changes the object");
    assert_same_object(&read(stem.with_extension("o")), &read(path("2")));

    let mir = read_text(input);
    let listing = read_text(stem.with_extension("s"));
    let count = listing.lines().filter(|line| line.starts_with('\t') && !line.starts_with("\t.")).count();
    let sizes = [("as it is", 1), ("ten times over", 10)];
    compare_sizes(&case.name, &options, sizes.map(|(name, times)| (name, count * times, repeat(&mir, times))));
    println!("  peak memory: llc {theirs:.0} MB, mclower on two threads {memory:.0} MB, ratio {:.1}", theirs / memory);
    println!("  one thread {one:.1} ms, two threads {two:.1} ms, ratio {:.2}", one / two);
}

fn main() {
    println!("For each instruction, from file to file; times are the medians of {RUNS} runs");
    SAMPLES.iter().for_each(generated);
    if !std::env::args().any(|argument| argument == "generated") {
        Suite::load().scaled().iter().for_each(program);
    }
}
