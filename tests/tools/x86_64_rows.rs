//! Every x86-64 opcode with boundary operands, against LLVM in all four directions.
//!
//! The cases are the golden sample of each opcode with one operand changed at a time. `tests/golden/remake-isa` puts
//! them to LLVM: llc encodes and prints, since only it reaches the compiler's opcodes, and llvm-mc decodes and parses.

use std::collections::BTreeMap;
use std::process::Command;
use std::sync::LazyLock;

use mclower_emit::isa::{Features, NoSymbols};
use mclower_emit::x86_64::isa::{ISA, reg, shorten, split};
use mclower_emit::{Inst, Opcode, Operand, Reg};
use test_support::{in_repository, output_of, read_text, scratch};

/// The ends of each class, both sides of the first that needs REX, and those with encodings of their own.
const REGISTERS: &str = "
    al cl spl dil r8b r15b ah bh  ax sp di r8w r15w  eax esp edi r8d r15d  rax rsp rdi r8 r15
    xmm0 xmm7 xmm8 xmm15  ymm0 ymm7 ymm8 ymm15  mm0 mm7  st0 st1 st7  cr0 cr7 cr8 cr15  dr0 dr7 dr8 dr15
    es cs ss ds fs gs";

/// Base, scale, index, displacement and segment. A gather takes those with its kind of index.
const ADDRESSES: &str = "
    rax 1 noreg 0 noreg,  rsp 1 noreg 0 noreg,  rbp 1 noreg 0 noreg,  r12 1 noreg 0 noreg,  r13 1 noreg 0 noreg,
    rdi 1 noreg 127 noreg,  r8 1 noreg 128 noreg,  r15 1 noreg -128 noreg,  rsp 1 noreg -129 noreg,
    rbp 1 noreg 2147483647 noreg,  r12 1 noreg -2147483648 noreg,
    rax 1 rax 0 noreg,  rbp 2 rbp 0 noreg,  r13 4 r12 0 noreg,  rsp 8 r15 1 noreg,  rdi 1 r8 -129 noreg,
    noreg 1 noreg 0 noreg,  noreg 1 noreg -2147483648 noreg,  noreg 1 rdi 0 noreg,  noreg 8 r13 8 noreg,
    rip 1 noreg 0 noreg,  rip 1 noreg -2147483648 noreg,  rax 2 riz 0 noreg,
    eax 1 noreg 0 noreg,  r13d 8 r12d 128 noreg,  esp 1 noreg -1 fs,  eip 1 noreg 1 noreg,  noreg 2 edi 0 noreg,
    noreg 1 noreg 40 fs,  rip 1 noreg 8 gs,  r8 1 noreg 0 es,  rbp 1 noreg 0 ss,  rax 1 rcx 0 ds,  rax 1 noreg 0 cs,
    rax 1 xmm0 0 noreg,  r13 8 xmm4 0 noreg,  noreg 2 xmm12 0 noreg,  esp 4 xmm15 128 gs,
    rax 1 ymm0 0 noreg,  r13 8 ymm4 0 noreg,  noreg 2 ymm12 0 noreg,  esp 4 ymm15 128 gs";

/// Addresses are encoded alike in all opcodes, so each takes a few, and the next opcode the next few.
const ADDRESSES_PER_OPCODE: usize = 6;

#[derive(Clone)]
struct Case {
    opcode: Opcode,
    operands: Vec<Operand>,
    /// Whether LLVM's decoder ever gives the opcode.
    is_decoded: bool,
}

fn operands(text: &str) -> Vec<Operand> {
    let register = |name| if name == "noreg" { Reg::NONE } else { ISA.register(name).expect(name) };
    text.split_whitespace().map(|word| word.parse().map_or_else(|_| register(word).into(), Operand::Imm)).collect()
}

/// The opcode and operands, as the golden files write them.
fn describe(inst: Inst) -> String {
    let word = |operand: &Operand| match *operand {
        Operand::Imm(number) => format!(" {number}"),
        Operand::Reg(register) => format!(" {}", ISA.register_name(register).unwrap_or("noreg")),
        Operand::Expr(_) => panic!("no case has a symbol"),
    };
    ISA.opcode_name(inst.opcode).unwrap().to_string() + &inst.operands.iter().map(word).collect::<String>()
}

fn encode(inst: Inst) -> Vec<u8> {
    let mut bytes = Vec::new();
    ISA.encode(inst, &Features::default(), &mut bytes, &mut |_| {}).unwrap();
    bytes
}

fn hex(inst: Inst) -> String {
    encode(inst).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// With single spaces, as the golden files have it.
fn text(inst: Inst) -> String {
    let mut text = String::new();
    ISA.print(inst, &Features::default(), &mut text, &mut |_, _| {}).unwrap();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The columns of each line after the first.
fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// One golden sample of each opcode.
fn samples() -> Vec<Case> {
    let golden = |kind| read_text(in_repository(format!("emit/tests/golden/x86_64-{kind}.tsv")));
    let (compiled, decoded) = (golden("compiled"), golden("instructions"));
    let compiled = rows(&compiled).map(|row| (row[0].split_once(' ').unwrap_or((row[0], "")), false));
    let all = compiled.chain(rows(&decoded).map(|row| ((row[1], row[2]), true)));
    let by_name: BTreeMap<_, _> = all.map(|((name, list), is_decoded)| (name, (list, is_decoded))).collect();
    let sample = |opcode| {
        let (list, is_decoded) = by_name[ISA.opcode_name(opcode).unwrap()];
        Case { opcode, operands: operands(list), is_decoded }
    };
    ISA.opcodes().map(sample).collect()
}

impl Case {
    fn inst(&self) -> Inst<'_> {
        Inst { opcode: self.opcode, operands: &self.operands }
    }

    /// With other operands from `at` on, and in their tied repeats, if the opcode takes them.
    fn with(&self, at: usize, values: &[Operand]) -> Option<Self> {
        let sources: Vec<usize> = ISA.untied_indices(self.opcode).collect();
        let mut changed = self.clone();
        for (operand, source) in changed.operands.iter_mut().zip(&sources) {
            *operand = source.checked_sub(sources[at]).and_then(|part| values.get(part)).copied().unwrap_or(*operand);
        }
        ISA.verify(changed.inst()).is_ok().then_some(changed)
    }

    /// Whether it branches over some distance, for which LLVM would leave a fixup in place of bytes.
    fn has_distance(&self) -> bool {
        ISA.distance(self.inst()).is_some_and(|(_, distance)| distance != 0)
    }
}

/// That of a register. Only a segment is ever absent.
fn size(operand: &Operand) -> u16 {
    let &Operand::Reg(register) = operand else { return 0 };
    ISA.register_size(if register == Reg::NONE { reg::DS.reg() } else { register })
}

/// Both sides of the limits of signed and unsigned fields.
fn limits() -> Vec<Operand> {
    let around = |bits: u32| [-(1 << (bits - 1)), (1 << (bits - 1)) - 1, 1 << (bits - 1), (1 << bits) - 1];
    let numbers = [8, 16, 32].into_iter().flat_map(around).chain([0, 1, 3, -1, -129, i64::MIN, i64::MAX]);
    numbers.map(Operand::Imm).collect()
}

static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let (registers, limits) = (operands(REGISTERS), limits());
    let named: Vec<_> = (2..=32).map(Operand::Imm).chain(limits.iter().copied()).collect();
    let addresses: Vec<_> = ADDRESSES.split(',').map(operands).collect();
    let mut turns = addresses.iter().cycle();
    let mut cases = Vec::new();
    for sample in samples() {
        // Where the mnemonic names a condition or a predicate, it differs for each small number.
        let mnemonic = |case: &Case| text(case.inst()).split(' ').next().map(String::from);
        let is_named = |at| sample.with(at, &[0.into()]).is_some_and(|zero| mnemonic(&zero) != mnemonic(&sample));
        let (mut at, mut all_changed) = (0, sample.clone());
        while let Some(operand) = sample.operands.get(at) {
            let is_address = ISA.operand_name(sample.opcode, at + 1) == Some("scale");
            let fits = |values: &&[Operand]| sample.with(at, values).is_some();
            let choices: Vec<&[Operand]> = match operand {
                _ if is_address => {
                    let round = turns.by_ref().take(addresses.len() * ADDRESSES_PER_OPCODE);
                    round.map(Vec::as_slice).filter(fits).take(ADDRESSES_PER_OPCODE).collect()
                }
                Operand::Imm(_) => if is_named(at) { &named } else { &limits }.chunks(1).collect(),
                _ => registers.chunks(1).filter(|own| size(&own[0]) == size(operand)).collect(),
            };
            cases.extend(choices.iter().filter_map(|values| sample.with(at, values)));
            all_changed = choices.iter().rev().find_map(|values| all_changed.with(at, values)).unwrap_or(all_changed);
            at += if is_address { 5 } else { 1 };
        }
        cases.extend([sample, all_changed]);
    }
    cases
});

/// Has LLVM answer the questions, as for a golden file of that kind. Each answer must be ours.
fn compare(kind: &str, ours: &BTreeMap<String, String>) {
    let folder = scratch();
    let path = folder.path().join(format!("x86_64-{kind}.tsv"));
    let questions: String = ours.keys().flat_map(|question| [question, "\n"]).collect();
    std::fs::write(&path, format!("x86_64\t\t\n{questions}")).unwrap();
    output_of(Command::new(in_repository("tests/golden/remake-isa")).arg(&path));
    let answers = read_text(&path);
    assert_eq!(rows(&answers).count(), ours.len());
    let mut faults = Vec::new();
    for row in rows(&answers) {
        let (question, theirs) = (row[0], row[1..].join(" ").replace("  ", " "));
        if ours[question] != theirs {
            faults.push(format!("{question}   is   {theirs}   and here   {}\n", ours[question]));
        }
    }
    println!("{} cases", ours.len());
    assert!(faults.is_empty(), "{}{} cases differ", faults.concat(), faults.len());
}

#[test]
fn operands_are_shortened_encoded_and_printed_as_by_llc() {
    let answer = |case: &Case| {
        let shorter = shorten(case.inst());
        let inst = shorter.as_ref().map_or(case.inst(), |shorter| shorter.inst());
        (describe(case.inst()), format!("{} {}", hex(inst), text(inst)))
    };
    compare("compiled", &CASES.iter().filter(|case| !case.has_distance()).map(answer).collect());
}

#[test]
fn bytes_are_decoded_and_printed_as_by_llvm_mc() {
    let answer = |case: &Case| {
        let bytes = encode(case.inst());
        let whole = ISA.decode(&bytes, &Features::default()).filter(|&(_, size)| size == bytes.len());
        let answer = whole.map(|(decoded, _)| format!("{} {}", describe(decoded.inst()), text(decoded.inst())));
        (hex(case.inst()), answer.unwrap_or_default())
    };
    compare("instructions", &CASES.iter().filter(|case| case.is_decoded).map(answer).collect());
}

#[test]
fn text_is_read_as_by_llvm_mc() {
    fn assemble(line: &str) -> Option<String> {
        match line.split_once(';').map(|(first, rest)| (first, rest.into())).or_else(|| split(line)) {
            Some((first, rest)) => Some(assemble(first)? + &assemble(&rest)?),
            None => Some(hex(ISA.parse(line, &Features::default(), &mut NoSymbols).ok()?.inst())),
        }
    }
    let lines = CASES.iter().filter(|case| !case.has_distance()).map(|case| text(case.inst()));
    let answers = lines.map(|line| (line.clone(), assemble(&line).unwrap_or("error".into())));
    compare("spellings", &answers.collect());
}
