//! Just enough of an x86-64 processor to run prologues and epilogues. A vector holds only its low half.

use std::collections::BTreeMap;

use mclower::x86_64::GR64;
use mclower::{Disassembler, Target};
use object::{File, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionKind};

use crate::frames::machine::{Registers, number};

pub(super) const FP: usize = 6;
pub(super) const SP: usize = 7;
pub(super) const RETURN_ADDRESS: usize = 16;
pub(super) const XMM0: usize = 17;
/// The DWARF number of each general register, by its number in an instruction.
pub(super) const GENERAL: [usize; 16] = [0, 2, 1, 3, 7, 6, 4, 5, 8, 9, 10, 11, 12, 13, 14, 15];
const PAGE: u64 = 4096;
const RUBBISH: u64 = 0xdead;

pub(super) fn number_of(register: GR64) -> usize {
    GENERAL[usize::from(register.number())]
}

/// The DWARF number of a register of 32 bits or more.
fn register(name: &str) -> usize {
    let digits = name.trim_matches(|letter: char| !letter.is_ascii_digit()).parse::<usize>();
    match digits {
        Ok(number) if name.starts_with("%xmm") => XMM0 + number,
        Ok(number) => number,
        Err(_) => ["ax", "dx", "cx", "bx", "si", "di", "bp", "sp"].iter().position(|end| name.ends_with(end)).unwrap(),
    }
}

pub(super) struct Instruction {
    /// Its mnemonic and operands. A call of `__chkstk` is `probe`.
    words: Vec<String>,
    pub(super) bytes: Vec<u8>,
}

impl Instruction {
    pub(super) fn words(&self) -> Vec<&str> {
        self.words.iter().map(String::as_str).collect()
    }
}

/// The instructions of an object's one function, by their offsets.
pub(super) struct Code(pub(super) BTreeMap<usize, Instruction>);

impl Code {
    pub(super) fn of(target: &Target, file: &File) -> Self {
        let section = file.sections().find(|section| section.kind() == SectionKind::Text).unwrap();
        let name =
            |target| if let RelocationTarget::Symbol(at) = target { file.symbol_by_index(at).ok() } else { None };
        let probes = section.relocations().filter(|(_, it)| name(it.target()).unwrap().name() == Ok("__chkstk"));
        let (probes, data) = (Vec::from_iter(probes.map(|(field, _)| field as usize - 1)), section.data().unwrap());
        let (mut disassembler, mut code, mut offset) = (Disassembler::new(target), BTreeMap::new(), 0);
        while offset < data.len() {
            let mut text = String::new();
            let bytes = data[offset..][..disassembler.decode(&data[offset..], &mut text).unwrap()].to_vec();
            let text = if probes.contains(&offset) { "probe" } else { &text };
            let words = text.split(['\t', ' ', ',']).filter(|word| !word.is_empty()).map(String::from).collect();
            let start = offset;
            offset += bytes.len();
            code.insert(start, Instruction { words, bytes });
        }
        Self(code)
    }
}

#[derive(Clone)]
pub(super) struct Machine {
    pub(super) registers: Registers,
    /// The offset of the next instruction.
    pub(super) next: usize,
    memory: BTreeMap<u64, u64>,
    /// On Windows, the lowest address that has been touched. Only one more page below it can be.
    touched: Option<u64>,
    is_zero: bool,
}

impl Machine {
    /// The state right after a call by a function with these registers.
    pub(super) fn called(registers: Registers, argument: u64, is_windows: bool) -> Self {
        let memory = [(registers[SP] + if is_windows { 32 } else { 0 }, argument)].into();
        let touched = is_windows.then_some(registers[SP]);
        let mut machine = Self { registers, next: 0, memory, touched, is_zero: false };
        machine.push(registers[RETURN_ADDRESS]);
        machine.registers[RETURN_ADDRESS] = RUBBISH;
        machine
    }

    pub(super) fn read(&self, address: u64) -> u64 {
        self.memory[&address]
    }

    fn write(&mut self, address: u64, value: u64) {
        assert!(self.touched.is_none_or(|touched| address + PAGE >= touched), "the guard page is skipped");
        self.touched = self.touched.map(|touched| touched.min(address));
        self.memory.insert(address, value);
    }

    fn push(&mut self, value: u64) {
        self.registers[SP] -= 8;
        self.write(self.registers[SP], value);
    }

    fn pop(&mut self) -> u64 {
        self.registers[SP] += 8;
        self.read(self.registers[SP] - 8)
    }

    fn address(&self, operand: &str) -> Option<u64> {
        let (offset, base) = operand.strip_suffix(')')?.split_once('(')?;
        Some(self.registers[register(base)].wrapping_add(if offset.is_empty() { 0 } else { number(offset) }))
    }

    fn value(&self, operand: &str) -> u64 {
        match (self.address(operand), operand.strip_prefix('$')) {
            (Some(address), _) => self.read(address),
            (_, Some(digits)) => number(digits),
            _ => self.registers[register(operand)],
        }
    }

    /// The value that an instruction gives its last operand.
    fn result(&self, name: &str, source: &str, dest: &str) -> u64 {
        let address = self.address(source).or(self.address(dest));
        assert!(name != "movaps" || address.unwrap().is_multiple_of(16), "a misaligned vector");
        match name {
            "movl" | "movq" | "movsd" | "movaps" => self.value(source),
            "leaq" => self.address(source).unwrap(),
            "addq" => self.value(dest).wrapping_add(self.value(source)),
            "subq" => self.value(dest).wrapping_sub(self.value(source)),
            "andq" => self.value(dest) & self.value(source),
            "xorps" => self.value(dest) ^ self.value(source),
            _ => panic!("the machine lacks {name}"),
        }
    }

    /// Runs one instruction, and says whether the function goes on.
    pub(super) fn step(&mut self, code: &Code) -> bool {
        let instruction = &code.0[&self.next];
        self.next += instruction.bytes.len();
        match instruction.words()[..] {
            ["retq"] | ["jmp" | "jmpq", _] => {
                self.registers[RETURN_ADDRESS] = self.pop();
                return false;
            }
            ["probe"] => {
                self.push(RUBBISH);
                self.pop();
                self.touched = self.touched.map(|touched| touched.min(self.registers[SP] - self.registers[0]));
                self.registers[10..12].fill(RUBBISH);
            }
            ["callq", _] => {
                assert_eq!(self.registers[SP] % 16, 0, "a misaligned call");
                let home = if self.touched.is_some() { 4 } else { 0 };
                (-1..home).for_each(|word| self.write(self.registers[SP].wrapping_add_signed(8 * word), RUBBISH));
            }
            ["jne", distance] if !self.is_zero => self.next += number(distance) as usize,
            ["jne", _] | ["endbr64" | "nop"] => {}
            ["pushq", source] => self.push(self.value(source)),
            ["popq", dest] => self.registers[register(dest)] = self.pop(),
            [name, source, dest] => {
                let result = self.result(name, source, dest);
                self.is_zero = result == 0;
                match self.address(dest) {
                    Some(address) if name == "movaps" => [(0, result), (8, RUBBISH)]
                        .into_iter()
                        .for_each(|(half, value)| self.write(address + half, value)),
                    Some(address) => self.write(address, result),
                    None => self.registers[register(dest)] = result,
                }
            }
            ref words => panic!("the machine lacks {words:?}"),
        }
        // Nothing is kept in the red zone, which Windows lacks.
        self.memory = self.memory.split_off(&self.registers[SP]);
        true
    }
}
