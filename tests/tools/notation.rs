//! Markup and hexadecimal immediates, against llvm-mc on a sample of every opcode.

use std::collections::HashMap;

use mclower::{Disassembler, Notation, Target};
use test_support::{in_repository, output_of, read_text, scratch, tool};

/// The samples for one processor.
struct Part<'a> {
    triple: &'a str,
    cpu: &'a str,
    features: &'a str,
    codes: Vec<Vec<u8>>,
}

fn parts(table: &str) -> Vec<Part<'_>> {
    let mut parts: Vec<Part> = Vec::new();
    for line in table.lines() {
        let [first, second, third, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let pairs = (0..first.len()).step_by(2).map(|start| u8::from_str_radix(first.get(start..start + 2)?, 16).ok());
        match pairs.collect::<Option<Vec<u8>>>() {
            None => parts.push(Part { triple: first, cpu: second, features: third, codes: Vec::new() }),
            // These would change how llvm-mc reads the next samples.
            Some(_) if ["t2IT", "MVE_VPT", "MVE_VPST"].iter().any(|start| second.starts_with(start)) => {}
            Some(code) => parts.last_mut().unwrap().codes.push(code),
        }
    }
    parts
}

/// The words of a line, without its comment.
fn words(line: &str) -> String {
    line.split_whitespace().take_while(|word| !["//", "@", "#"].contains(word)).collect::<Vec<_>>().join(" ")
}

impl Part<'_> {
    fn llvm(&self, options: &str) -> Vec<String> {
        let (folder, Self { triple, cpu, features, .. }) = (scratch(), self);
        let path = folder.path().join("codes.txt");
        let line = |code: &Vec<u8>| code.iter().map(|byte| format!("{byte:#04x} ")).collect::<String>() + "\n";
        std::fs::write(&path, self.codes.iter().map(line).collect::<String>()).unwrap();
        let mut command = tool(&format!("llvm-mc-22 --triple={triple} --mcpu={cpu} --mattr={features} {options}"));
        output_of(command.arg(path)).lines().map(words).filter(|line| !line.is_empty()).collect()
    }

    fn ours(&self, notation: Notation) -> Vec<String> {
        let target = Target::new(self.triple).unwrap();
        let mut disassembler = Disassembler::for_processor(&target, self.cpu, self.features).notation(notation);
        let text = |code: &Vec<u8>| {
            let mut text = String::new();
            disassembler.decode(code, &mut text);
            words(&text)
        };
        self.codes.iter().map(text).collect()
    }
}

/// The differences that docs/isa.md lists.
fn is_documented(expected: &str) -> bool {
    ["<imm:<imm:", "#-0x0", "fpinst2>,", "fpinst2>}"].iter().any(|quirk| expected.contains(quirk))
}

fn check(options: &str, notation: Notation) {
    let mut wrong = Vec::new();
    for target in ["aarch64", "arm", "systemz", "x86_64"] {
        let table = read_text(in_repository(format!("emit/tests/golden/{target}-instructions.tsv")));
        for part in parts(&table) {
            let by_plain: HashMap<_, _> = part.llvm("--disassemble").into_iter().zip(part.llvm(options)).collect();
            let pairs = part.ours(Notation::new()).into_iter().zip(part.ours(notation));
            let compared: Vec<_> = pairs.filter_map(|(plain, ours)| Some((by_plain.get(&plain)?, ours))).collect();
            assert!(compared.len() * 10 >= part.codes.len() * 9, "{}: few samples were compared", part.triple);
            let differing = compared.into_iter().filter(|(theirs, ours)| *theirs != ours && !is_documented(theirs));
            wrong.extend(differing.map(|(theirs, ours)| format!("{theirs}   is here   {ours}")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn markup_is_llvms() {
    check("--mdis", Notation::new().markup(true));
}

#[test]
fn hexadecimal_immediates_are_llvms() {
    check("--disassemble --print-imm-hex", Notation::new().hexadecimal(true));
}
