//! Drawn Windows ARM64 prologues and epilogues give the same `.pdata` and `.xdata` as llvm-mc makes of them.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::ops::RangeInclusive;

use mclower::{Assembler, Emitter, Target, mir};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};
use test_support::{assert_same_object, object_differences, output_of, read, scratch, tool};

const MSVC: &str = "aarch64-pc-windows-msvc";
const MINGW: &str = "aarch64-w64-windows-gnu";
const MAX_FRAGMENT: u32 = 0xf_fffc;

/// A directive with its registers, and with the unit and the range of units of its offset.
type Save = (&'static str, char, RangeInclusive<u32>, u32, RangeInclusive<u32>);

const SAVES: [Save; 20] = [
    ("reg", 'x', 19..=30, 8, 0..=63),
    ("reg_x", 'x', 19..=30, 8, 1..=32),
    ("regp", 'x', 19..=29, 8, 0..=63),
    ("regp_x", 'x', 19..=29, 8, 1..=64),
    ("freg", 'd', 8..=15, 8, 0..=63),
    ("freg_x", 'd', 8..=15, 8, 1..=32),
    ("fregp", 'd', 8..=14, 8, 0..=63),
    ("fregp_x", 'd', 8..=14, 8, 1..=64),
    ("any_reg", 'x', 0..=30, 8, 0..=63),
    ("any_reg", 'd', 0..=31, 8, 0..=63),
    ("any_reg", 'q', 0..=31, 16, 0..=63),
    ("any_reg_x", 'x', 0..=30, 16, 1..=64),
    ("any_reg_x", 'd', 0..=31, 16, 1..=64),
    ("any_reg_x", 'q', 0..=31, 16, 1..=64),
    ("any_reg_p", 'x', 0..=29, 16, 0..=63),
    ("any_reg_p", 'd', 0..=30, 16, 0..=63),
    ("any_reg_p", 'q', 0..=30, 16, 0..=63),
    ("any_reg_px", 'x', 0..=29, 16, 1..=64),
    ("any_reg_px", 'd', 0..=30, 16, 1..=64),
    ("any_reg_px", 'q', 0..=30, 16, 1..=64),
];

/// Directives without `.seh_`, in the order of a prologue.
type Codes = Vec<String>;

struct Draw(TestRng);

impl Draw {
    fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        range.start() + self.0.next_u32() % (range.end() - range.start() + 1)
    }

    fn one_in(&mut self, count: u32) -> bool {
        self.number(1..=count) == 1
    }

    fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.0.next_u32() as usize % items.len()].clone()
    }

    /// A number that is often one of the first or the last.
    fn edgy(&mut self, range: RangeInclusive<u32>) -> u32 {
        let choices = [*range.start(), range.start() + 1, range.start() + 2, *range.end(), self.number(range)];
        self.pick(&choices)
    }

    fn allocation(&mut self) -> u32 {
        let any = [self.number(1..=32), self.number(1..=600), self.number(1..=0xff_ffff)];
        16 * if self.one_in(3) { self.pick(&[0, 1, 31, 32, 255, 256, 511, 512, 1023, 1024]) } else { self.pick(&any) }
    }

    fn code(&mut self) -> String {
        match self.number(0..=11) {
            0 | 1 => format!("stackalloc {}", self.allocation()),
            2 => format!("save_r19r20_x {}", 8 * self.edgy(0..=31)),
            3 => format!("save_fplr {}", 8 * self.edgy(0..=63)),
            4 => format!("save_fplr_x {}", 8 * self.edgy(1..=64)),
            5 => format!("save_lrpair x{}, {}", 19 + 2 * self.edgy(0..=5), 8 * self.edgy(0..=63)),
            6 => format!("add_fp {}", 8 * self.edgy(0..=255)),
            7 if self.one_in(8) => {
                self.pick(&["trap_frame", "pushframe", "context", "ec_context", "clear_unwound_to_call"]).into()
            }
            7 => self.pick(&["set_fp", "nop", "save_next", "pac_sign_lr"]).into(),
            _ => {
                let kinds = if self.one_in(3) { &SAVES[8..] } else { &SAVES[..8] };
                let (name, bank, registers, unit, units) = self.pick(kinds);
                format!("save_{name} {bank}{}, {}", self.edgy(registers), unit * self.edgy(units))
            }
        }
    }

    fn codes(&mut self) -> Codes {
        let most = self.pick(&[2, 4, 4, 16, 70]);
        (0..self.number(0..=most)).map(|_| self.code()).collect()
    }

    /// A prologue of the shape that the packed form stands for, or just past its limits.
    fn usual_prologue(&mut self) -> Codes {
        let (integers, floats, chain) = (self.edgy(0..=11), self.edgy(0..=8), self.number(0..=3));
        let homed = if self.one_in(12) { 8 } else { 0 };
        let mut saves = Vec::from_iter((0..integers / 2).map(|pair| ("regp", 'x', 19 + 2 * pair, 2)));
        match (integers % 2 == 1, chain == 1) {
            (true, true) => saves.push(("lrpair", 'x', 18 + integers, 2)),
            (true, false) => saves.push(("reg", 'x', 18 + integers, 1)),
            (false, true) => saves.push(("reg", 'x', 30, 1)),
            (false, false) => {}
        }
        saves.extend((0..floats / 2).map(|pair| ("fregp", 'd', 8 + 2 * pair, 2)));
        saves.extend((floats % 2 == 1).then_some(("freg", 'd', 7 + floats, 1)));
        let slots = homed + saves.iter().map(|save| save.3).sum::<u32>();
        let area = (8 * slots).next_multiple_of(16) + if self.one_in(12) { 16 } else { 0 };

        let (mut codes, mut offset) = (Vec::from_iter((chain == 2).then(|| "pac_sign_lr".into())), 0);
        for (name, bank, register, slots) in saves {
            if offset == 0 && name == "lrpair" {
                codes.push(format!("stackalloc {area}"));
            }
            codes.push(match offset {
                0 if name != "lrpair" => format!("save_{name}_x {bank}{register}, {area}"),
                _ if name.ends_with("regp") && self.one_in(6) => "save_next".into(),
                _ => format!("save_{name} {bank}{register}, {offset}"),
            });
            offset += 8 * slots;
        }
        codes.extend((0..homed / 2).map(|_| "nop".into()));

        let locals = if self.one_in(4) { 0 } else { self.allocation() };
        if chain >= 2 && (16..=512).contains(&locals) && !self.one_in(6) {
            codes.push(self.pick(&["save_fplr_x", "save_regp_x x29,"]).to_owned() + &format!(" {locals}"));
        } else {
            let first = if locals > 4080 && !self.one_in(6) { 4080 } else { locals };
            let sizes = [first, locals - first].into_iter().filter(|&size| size > 0);
            codes.extend(sizes.map(|size| format!("stackalloc {size}")));
            codes.extend((chain >= 2).then(|| "save_fplr 0".into()));
        }
        codes.extend((chain >= 2).then(|| self.pick(&["set_fp", "add_fp 0"]).into()));
        codes
    }

    /// The same with one small change.
    fn near(&mut self, mut codes: Codes) -> Codes {
        let at = self.number(0..=codes.len() as u32) as usize;
        match self.number(0..=3) {
            0 if at < codes.len() => drop(codes.remove(at)),
            1 if at < codes.len() => codes[at] = self.code(),
            2 if at + 1 < codes.len() => codes.swap(at, at + 1),
            _ => codes.insert(at, self.code()),
        }
        codes
    }

    fn epilogue(&mut self, prologue: &Codes, earlier: &[Codes]) -> Codes {
        let different_codes: usize = BTreeSet::from_iter(earlier).iter().map(|codes| codes.len()).sum();
        match self.number(0..=11) {
            // Any more might not fit a record.
            _ if different_codes > 100 => self.pick(earlier),
            0 => self.codes(),
            1 => self.near(prologue.clone()),
            2 => prologue[..self.number(0..=prologue.len() as u32) as usize].to_vec(),
            3 | 4 => prologue[..prologue.len().saturating_sub(1)].to_vec(),
            5..=7 if !earlier.is_empty() => self.pick(earlier),
            _ => prologue.clone(),
        }
    }

    /// A function. In a large one the epilogues crowd around the places where fragments may end.
    fn function(&mut self, name: &str, is_large: bool) -> String {
        let prologue = match (self.number(0..=4), self.usual_prologue()) {
            (0, _) => self.codes(),
            (1, usual) => self.near(usual),
            (_, usual) => usual,
        };
        let mut text = format!("{name}:\n.seh_proc {name}\n");
        let handler = self.one_in(10).then(|| self.pick(&["@except", "@unwind, @except", "@unwind"]));
        text.extend(handler.map(|kinds| format!(".seh_handler handler, {kinds}\n")));
        text.extend(prologue.iter().map(|code| format!("nop\n.seh_{code}\n")));
        text += ".seh_endprologue\n";

        let count = if is_large || self.one_in(4) { self.pick(&[0, 1, 2, 3, 5, 31, 32]) } else { 1 };
        let (mut epilogues, mut size) = (Vec::new(), 4 * prologue.len() as u32);
        for index in 0..=count {
            let body = match () {
                () if is_large && size < 2 * MAX_FRAGMENT && self.one_in(2) => {
                    ((size + 400).next_multiple_of(MAX_FRAGMENT) - size) - 4 * self.edgy(0..=16)
                }
                () if index == count && !self.one_in(8) => 0,
                () if self.one_in(20) => 4 * self.number(2020..=2050),
                () => 4 * self.number(0..=3),
            };
            writeln!(text, ".space {body}").unwrap();
            if index < count {
                let epilogue = self.epilogue(&prologue, &epilogues);
                text += ".seh_startepilogue\n";
                text.extend(epilogue.iter().rev().map(|code| format!("nop\n.seh_{code}\n")));
                text += ".seh_endepilogue\nret\n";
                size += body + 4 * (epilogue.len() as u32 + 1);
                epilogues.push(epilogue);
            }
        }
        text += self.pick(&["", ".seh_endfunclet\n", ".seh_endfunclet\nnop\n"]);
        if handler.is_some() && !self.one_in(4) {
            writeln!(text, ".seh_handlerdata\n.rva {name}\n.ascii \"data{}\"\n.text", self.number(0..=999)).unwrap();
        }
        text + ".seh_endproc\n"
    }
}

fn llvm_object(triple: &str, text: &str) -> Vec<u8> {
    let folder = scratch();
    std::fs::write(folder.path().join("in.s"), text).unwrap();
    output_of(tool(&format!("llvm-mc-22 -triple={triple} -filetype=obj in.s -o out.o")).current_dir(&folder));
    read(folder.path().join("out.o"))
}

fn differences(triple: &str, functions: &[String]) -> Vec<String> {
    let (assembler, text) = (Assembler::new(&Target::new(triple).unwrap()), functions.concat());
    object_differences(&llvm_object(triple, &text), &assembler.object(&text).unwrap())
}

/// On a difference, narrows the functions down by halves.
fn assert_agreement(triple: &str, functions: &[String]) {
    let found = differences(triple, functions);
    if !found.is_empty() && functions.len() > 1 {
        functions.chunks(functions.len().div_ceil(2)).for_each(|half| assert_agreement(triple, half));
    }
    assert!(found.is_empty(), "{}\n{found:#?}", functions.concat());
}

fn functions(seed: u8, count: usize, is_large: bool) -> Vec<String> {
    let mut draw = Draw::new(seed);
    (0..count).map(|index| draw.function(&format!("f{index}"), is_large)).collect()
}

#[test]
fn prologues_and_epilogues() {
    assert_agreement(MSVC, &functions(1, 4000, false));
    assert_agreement(MINGW, &functions(2, 4000, false));
}

#[test]
fn fragments() {
    assert_agreement(MSVC, &functions(3, 60, true));
}

#[test]
fn printed_directives_mean_the_same() {
    let text = functions(4, 500, false).concat();
    let lines = String::from_iter(text.lines().map(|line| format!("  module asm \"{}\"\n", line.replace('"', "\\22"))));
    let read = mir::Reader::new().triple(MSVC).read(&format!("--- |\n{lines}...\n")).unwrap();
    let emitter = Emitter::new();
    let printed = emitter.assembly(read.module()).unwrap();
    assert_same_object(&llvm_object(MSVC, &printed), &emitter.object(read.module()).unwrap());
}

#[test]
fn every_pseudo_instruction_is_lowered_as_llc_does() {
    let codes = "StackAlloc 496; StackAlloc 512; StackAlloc 16384; SaveFPLR 16; SaveFPLR_X -512; SaveReg 30, 8; \
        SaveReg_X 21, -256; SaveRegP 23, 24, 32; SaveRegP 27, 30, 48; SaveRegP 29, 30, 64; SaveRegP_X 19, 20, -96; \
        SaveRegP 21, 22, 16; SaveFReg 15, 24; SaveFReg_X 8, -16; SaveFRegP 10, 11, 80; SaveFRegP_X 14, 15, -32; \
        SaveAnyRegI 9, 40; SaveAnyRegIP 10, 11, 1008; SaveAnyRegQP 8, 9, 32; SaveAnyRegQPX 6, 7, -160; SetFP; AddFP 24; \
        Nop; PACSignLR";
    let codes = String::from_iter(codes.split("; ").map(|code| format!("    HINT 0\n    SEH_{code}\n")));
    let text = format!(
        "--- |\n  target triple = \"{MSVC}\"\n  define void @f() {{\n    ret void\n  }}\n...\n---\n\
         name: f\nalignment: 4\nhasWinCFI: true\nbody: |\n  bb.0:\n\
         {codes}    SEH_PrologEnd\n    SEH_EpilogStart\n{codes}    SEH_EpilogEnd\n    RET undef $lr\n...\n"
    );
    let folder = scratch();
    std::fs::write(folder.path().join("in.mir"), &text).unwrap();
    output_of(tool("llc-22 -start-after=unpack-mi-bundles -filetype=obj in.mir -o out.o").current_dir(&folder));
    let object = Emitter::new().object(mir::Reader::new().read(&text).unwrap().module()).unwrap();
    assert_same_object(&read(folder.path().join("out.o")), &object);
}
