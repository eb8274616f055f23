//! Just enough of an AArch64 processor to run prologues and epilogues.

use std::collections::BTreeMap;

use mclower::{Disassembler, Target};
use object::{File, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionKind};

pub(super) const FP: usize = 29;
pub(super) const LR: usize = 30;
pub(super) const SP: usize = 31;
pub(super) const D0: usize = 64;
const ZERO: usize = 32;
/// Signing and authenticating both flip these bits of the return address.
pub(super) const SIGNATURE: u64 = 0x2a << 48;
const PAGE: u64 = 4096;

/// By DWARF number.
pub(super) type Registers = [u64; 96];

/// What a caller relies on after a call.
pub(super) fn preserved(registers: &Registers) -> Vec<(usize, u64)> {
    (19..=SP).chain(D0 + 8..D0 + 16).map(|number| (number, registers[number])).collect()
}

/// The instructions of an object's one function, each as its words. A call of `__chkstk` becomes `probe`.
pub(super) fn instructions(target: &Target, file: &File) -> Vec<Vec<String>> {
    let section = file.sections().find(|section| section.kind() == SectionKind::Text && section.size() > 0).unwrap();
    let mut disassembler = Disassembler::new(target);
    let words = |code| {
        let mut text = String::new();
        disassembler.decode(code, &mut text).unwrap();
        let text = text.replace("], #", " after ").replace("]!", " before");
        Vec::from_iter(text.split(['\t', ' ', ',', '[', ']', '#']).filter(|word| !word.is_empty()).map(String::from))
    };
    let mut code = Vec::from_iter(section.data().unwrap().chunks(4).map(words));
    for (offset, relocation) in section.relocations() {
        let RelocationTarget::Symbol(symbol) = relocation.target() else { panic!("{relocation:?}") };
        if file.symbol_by_index(symbol).unwrap().name() == Ok("__chkstk") {
            code[offset as usize / 4] = vec!["probe".into()];
        }
    }
    code
}

pub(super) struct Machine {
    pub(super) registers: Registers,
    /// The index of the next instruction.
    pub(super) next: usize,
    /// Whether it is between a `nop` and a `yield`, which the drawn functions put around their bodies.
    pub(super) in_body: bool,
    memory: BTreeMap<u64, u64>,
    /// On Windows, the lowest address so far. The stack ends one page below it.
    touched: Option<u64>,
    /// The key and the stack pointer with which the return address has been signed.
    signed_with: Option<(String, u64)>,
}

fn register(name: &str) -> Option<usize> {
    match name.split_at(1) {
        ("s", "p") => Some(SP),
        ("x", "zr") => Some(ZERO),
        ("x", number) => number.parse().ok(),
        ("d", number) => number.parse().ok().map(|number: usize| D0 + number),
        _ => None,
    }
}

pub(super) fn number(text: &str) -> u64 {
    let parsed = text.strip_prefix("0x").map_or_else(|| text.parse(), |digits| i128::from_str_radix(digits, 16));
    parsed.unwrap() as u64
}

impl Machine {
    /// A machine at a function's entry, with `argument` on the stack.
    pub(super) fn new(mut registers: Registers, argument: u64, has_guard_page: bool) -> Self {
        registers[ZERO] = 0;
        let (memory, touched) = ([(registers[SP], argument)].into(), has_guard_page.then_some(registers[SP]));
        Self { registers, next: 0, in_body: false, memory, touched, signed_with: None }
    }

    #[track_caller]
    pub(super) fn read(&self, address: u64) -> u64 {
        *self.memory.get(&address).unwrap_or_else(|| panic!("nothing lies at {address:#x}, at {}", self.next))
    }

    /// Runs one instruction, and says whether the function goes on.
    pub(super) fn step(&mut self, code: &[Vec<String>]) -> bool {
        let words = Vec::from_iter(code[self.next].iter().map(String::as_str));
        self.next += 1;
        match words[..] {
            ["ret"] | ["b" | "br", _] => return false,
            ["cbnz", tested, _] if self.value(tested) == 0 => {}
            ["cbnz", _, distance] => self.next += number(distance) as usize / 4 - 1,
            ["bl", _] => self.call(),
            ["probe"] => self.probe(),
            ["nop"] => self.in_body = true,
            ["yield"] => self.in_body = false,
            ["bti", _] => {}
            [name @ ("paciasp" | "pacibsp" | "autiasp" | "autibsp")] => self.sign(name),
            ["mov" | "fmov", dest, source] => self.set(dest, self.value(source)),
            ["movk", dest, bits, "lsl", shift] => {
                self.set(dest, self.value(dest) & !(0xffff << number(shift)) | number(bits) << number(shift));
            }
            ["lsr", dest, source, shift] => self.set(dest, self.value(source) >> number(shift)),
            [name @ ("add" | "sub" | "orr"), dest, left, right, ref shift @ ..] => {
                let (left, right) = (self.value(left), self.value(right) << shift.get(1).map_or(0, |by| number(by)));
                let results =
                    [("add", left.wrapping_add(right)), ("sub", left.wrapping_sub(right)), ("orr", left | right)];
                self.set(dest, BTreeMap::from(results)[name]);
            }
            [name @ ("str" | "stur" | "ldr" | "ldur"), ref rest @ ..] => self.transfer(name, &rest[..1], &rest[1..]),
            [name @ ("stp" | "ldp"), ref rest @ ..] => self.transfer(name, &rest[..2], &rest[2..]),
            _ => panic!("the machine lacks {words:?}"),
        }
        assert_eq!(self.registers[SP] % 16, 0, "{words:?}");
        // A signal handler may run at any time, and overwrite all that lies below `sp`.
        self.memory = self.memory.split_off(&self.registers[SP]);
        true
    }

    fn value(&self, word: &str) -> u64 {
        register(word).map_or_else(|| number(word), |register| self.registers[register])
    }

    fn set(&mut self, name: &str, value: u64) {
        self.registers[register(name).unwrap()] = value;
    }

    fn call(&mut self) {
        for scratch in [16, 17, LR] {
            self.registers[scratch] = 0xdead;
        }
    }

    fn probe(&mut self) {
        self.touched = Some(self.touched.unwrap().min(self.registers[SP] - 16 * self.registers[15]));
        self.call();
    }

    fn sign(&mut self, name: &str) {
        let with = Some((name["pac".len()..].to_owned(), self.registers[SP]));
        let (before, after) = if name.starts_with("pac") { (None, with) } else { (with, None) };
        assert_eq!(std::mem::replace(&mut self.signed_with, after), before);
        self.registers[LR] ^= SIGNATURE;
    }

    fn transfer(&mut self, name: &str, registers: &[&str], place: &[&str]) {
        let base = self.value(place[0]);
        let plus = |offset| base.wrapping_add(self.value(offset));
        let (address, new_base) = match place[1..] {
            [] => (base, base),
            ["after", offset] => (base, plus(offset)),
            [offset, "before"] => (plus(offset), plus(offset)),
            [offset] => (plus(offset), base),
            _ => panic!("the machine lacks the address {place:?}"),
        };
        if let Some(touched) = &mut self.touched {
            assert!(address + PAGE >= *touched, "{name} at {} skips the guard page", self.next);
            *touched = address.min(*touched);
        }
        for (register, address) in registers.iter().zip([address, address + 8]) {
            if name.starts_with("st") {
                self.memory.insert(address, self.value(register));
            } else {
                self.set(register, self.read(address));
            }
        }
        self.set(place[0], new_base);
    }
}
