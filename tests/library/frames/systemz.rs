//! The same on SystemZ: just enough of its processor, and the drawn functions in its registers.

use std::collections::BTreeMap;

use gimli::{RunTimeEndian, Vendor};
use mclower::builder::Callee;
use mclower::systemz::{Builder, FP64, Frame, GR64, op::*, reg::*};
use mclower::{Disassembler, Emitter, MachineModule, Target};
use object::{File, Object, ObjectSection};

use super::drawn::{Drawn, Exit, Link, ends};
use super::machine::{Registers, number};
use super::{STACK, STACK_ARGUMENT, dwarf};

const SP: usize = 15;
const SAVE_AREA: u64 = 160;
/// The DWARF numbers of `f0` to `f15`.
const FLOATS: [usize; 16] = [16, 20, 17, 21, 18, 22, 19, 23, 24, 28, 25, 29, 26, 30, 27, 31];
/// Counts down the exits to pass by.
const SELECTOR: GR64 = R2D;
/// Holds the size to allocate.
const SIZE: GR64 = R3D;
/// Holds what is stored in the locals.
const DATUM: GR64 = R4D;
/// These end up with the first and the last word of the locals, and with the argument on the stack.
const RESULTS: [FP64; 3] = [F0D, F2D, F4D];

fn preserved(registers: &Registers) -> Vec<u64> {
    (6..=SP).chain(24..32).map(|number| registers[number]).collect()
}

fn function(drawn: &Drawn, module: &mut MachineModule) -> Builder {
    let general = [R6D, R7D, R8D, R9D, R10D, R12D, R13D];
    let general = drawn.general.iter().filter_map(|number| general.get(usize::from(28 - number)).copied());
    let general = Vec::from_iter(general.chain(drawn.takes_fp.then_some(R11D)));
    let float = Vec::from_iter(drawn.float.iter().map(|&number| FP64::new(number).unwrap()));
    let (callee, mut code) = (module.declare("g"), Builder::new(module.target()));
    code.prologue(drawn.shape(Frame::new().save(general.clone()).save(float.clone())));

    general.into_iter().for_each(|register| code.load_immediate(register, 1));
    float.into_iter().for_each(|register| code.load_float(register, 0.0));
    ends(drawn.locals).into_iter().for_each(|offset| code.store(DATUM, code.local(offset)));
    if let Some(size) = drawn.allocates {
        code.allocate(R5D, SIZE);
        ends(size).into_iter().for_each(|offset| code.store(SIZE, (R5D, offset)));
    }
    ends(drawn.outgoing).into_iter().for_each(|offset| code.store(SIZE, (R15D, SAVE_AREA as i64 + offset)));
    if drawn.link != Link::Leaf {
        code.call(callee);
    }
    ends(drawn.locals).into_iter().zip(RESULTS).for_each(|(offset, dest)| code.load(dest, code.local(offset)));
    code.load(RESULTS[2], code.incoming_argument(0));
    for exit in &drawn.exits {
        let later = code.label();
        code.ins(BRCTG, (SELECTOR, later));
        match exit {
            Exit::Return => code.ret(),
            Exit::TailCall => code.tail_call(callee),
            Exit::IndirectTailCall => code.tail_call(Callee::register(R1D)),
        }
        code.bind(later);
    }
    code.ret();
    code
}

struct Machine {
    registers: Registers,
    /// The offset of the next instruction.
    next: usize,
    memory: BTreeMap<u64, u64>,
}

fn register(name: &str) -> usize {
    let index = name[2..].parse().unwrap();
    if name.starts_with("%f") { FLOATS[index] } else { index }
}

impl Machine {
    fn value(&self, word: &str) -> u64 {
        if word.starts_with('%') { self.registers[register(word)] } else { number(word) }
    }

    fn sum(&self, words: &[&str]) -> u64 {
        words.iter().fold(0, |sum, word| sum.wrapping_add(self.value(word)))
    }

    /// The value that an instruction gives its first operand.
    fn result(&self, name: &str, old: u64, sum: u64) -> u64 {
        match name {
            "lzdr" | "lgr" | "la" | "lay" | "lghi" | "lgfi" | "llill" | "llilf" => sum,
            "llilh" => sum << 16,
            "llihl" | "llihf" => sum << 32,
            "iilf" => old >> 32 << 32 | sum,
            "nill" => old & (!0xffff | sum),
            "agr" | "agfi" => old.wrapping_add(sum),
            "sgr" => old.wrapping_sub(sum),
            "ld" | "ldy" => self.memory[&sum],
            _ => panic!("the machine lacks {name}"),
        }
    }

    /// Runs one instruction, and says whether the function goes on.
    fn step(&mut self, disassembler: &mut Disassembler, code: &[u8]) -> bool {
        let (start, mut text) = (self.next, String::new());
        self.next += disassembler.decode(&code[start..], &mut text).unwrap();
        let words = Vec::from_iter(text.split(['\t', ' ', ',', '(', ')']).filter(|word| !word.is_empty()));
        match words[..] {
            ["br" | "jg", _] => return false,
            ["brasl", link, _] => {
                self.registers[register(link)] = 0xdead;
                self.memory.extend((0..SAVE_AREA).step_by(8).map(|offset| (self.registers[SP] + offset, 0xdead)));
            }
            ["brctg", counter, _] => {
                self.registers[register(counter)] -= 1;
                if self.value(counter) != 0 {
                    self.next = start + 2 * usize::from(u16::from_be_bytes([code[start + 2], code[start + 3]]));
                }
            }
            [name @ ("stmg" | "lmg"), first, last, ref place @ ..] => {
                for (number, address) in (register(first)..=register(last)).zip((self.sum(place)..).step_by(8)) {
                    match name {
                        "stmg" => _ = self.memory.insert(address, self.registers[number]),
                        _ => self.registers[number] = self.memory[&address],
                    }
                }
            }
            ["stg" | "std" | "stdy", source, ref place @ ..] => {
                _ = self.memory.insert(self.sum(place), self.value(source))
            }
            [name, dest, ref rest @ ..] => {
                self.registers[register(dest)] = self.result(name, self.value(dest), self.sum(rest))
            }
            _ => panic!("the machine lacks {words:?}"),
        }
        assert_eq!(self.registers[SP] % 8, 0, "{words:?}");
        // A signal handler may run at any time, and overwrite all that lies below `r15`.
        self.memory = self.memory.split_off(&self.registers[SP]);
        true
    }
}

/// Runs to each exit in turn, and unwinds before every instruction.
pub(super) fn check(drawn: &Drawn) {
    let mut module = MachineModule::new(Target::new("s390x-linux-gnu").unwrap());
    let (global, code) = (module.declare("f"), function(drawn, &mut module));
    module.define(global, code.finish().unwrap()).unwrap();
    let (object, text) = (Emitter::new().object(&module).unwrap(), Emitter::new().assembly(&module).unwrap());
    let file = File::parse(&*object).unwrap();
    let [code, eh_frame] = [".text", ".eh_frame"].map(|name| file.section_by_name(name).unwrap().data().unwrap());
    let (index, mut disassembler) =
        (|register: GR64| usize::from(register.number()), Disassembler::new(module.target()));
    for exit in 0..=drawn.exits.len() as u64 {
        let mut entry: Registers = std::array::from_fn(|number| 0x1000 + number as u64);
        (entry[SP], entry[index(SELECTOR)], entry[index(SIZE)]) = (STACK, exit + 1, drawn.allocates.unwrap_or(0));
        let mut machine = Machine { registers: entry, next: 0, memory: [(STACK + SAVE_AREA, STACK_ARGUMENT)].into() };
        loop {
            let row = dwarf::Row::at(eh_frame, RunTimeEndian::Big, Vendor::Default, machine.next as u64);
            let (cfa, caller) = row.apply(&machine.registers, |address| machine.memory[&address]);
            assert_eq!(cfa, STACK + SAVE_AREA, "before {} of {text}", machine.next);
            assert_eq!(preserved(&caller), preserved(&entry), "before {} of {text}", machine.next);
            if !machine.step(&mut disassembler, code) {
                break;
            }
        }
        assert_eq!(preserved(&machine.registers), preserved(&entry), "{text}");
        let [first, last, argument] = RESULTS.map(|result| machine.registers[FLOATS[usize::from(result.number())]]);
        assert_eq!(argument, STACK_ARGUMENT);
        assert!(drawn.locals == 0 || [first, last] == [entry[index(DATUM)]; 2], "{text}");
    }
}
