//! The same on x86-64: the drawn functions in its registers, for each object format.

mod machine;
mod tables;

use mclower::builder::Callee;
use mclower::x86_64::{Builder, Cond, Frame, GR64, VR128, op::*, reg::*};
use mclower::{Emitter, MachineModule, ObjectFormat, Target};
use object::{File, Object, ObjectSection};

use self::machine::{Code, Machine, RETURN_ADDRESS, SP, number_of};
use super::drawn::{Drawn, Exit, Link, ends};
use super::machine::Registers;
use super::{STACK, STACK_ARGUMENT};

/// Counts down the exits to pass by.
const SELECTOR: GR64 = RCX;
/// Holds the size to allocate.
const SIZE: GR64 = RDX;
/// Holds what is stored in the locals.
const DATUM: GR64 = R8;
/// These end up with the first and the last word of the locals, and with the argument on the stack.
const RESULTS: [VR128; 3] = [XMM0, XMM1, XMM2];
/// The most locals that leave room for any drawn outgoing arguments.
const MAX_LOCALS: u64 = (1 << 30) - 64;

/// What a caller relies on after a call: the first few of Windows' registers are all that System V keeps.
fn preserved(registers: &Registers, is_windows: bool) -> Vec<u64> {
    let numbers = [RETURN_ADDRESS, SP, 3, 6, 12, 13, 14, 15, 4, 5].into_iter().chain(23..33);
    numbers.take(if is_windows { usize::MAX } else { 8 }).map(|number| registers[number]).collect()
}

fn module(drawn: &Drawn, triple: &str) -> MachineModule {
    let mut module = MachineModule::new(Target::new(triple).unwrap());
    let format = module.target().format();
    let is_windows = format == ObjectFormat::Coff;
    let general = &[RBX, R12, R13, R14, R15, RSI, RDI][..if is_windows { 7 } else { 5 }];
    let general = drawn.general.iter().filter_map(|number| general.get(usize::from(number - 19)).copied());
    let general = Vec::from_iter(general.chain((drawn.takes_fp && format != ObjectFormat::MachO).then_some(RBP)));
    let vectors = drawn.float.iter().copied().chain(6..drawn.float.len() as u8).filter(|_| is_windows);
    let vectors = Vec::from_iter(vectors.map(|number| VR128::new(number).unwrap()));
    let (function, callee, mut code) = (module.declare("f"), module.declare("g"), Builder::new(module.target()));
    if drawn.starts_with_bti {
        code.call_target();
    }
    code.prologue(drawn.shape(Frame::new().save(general.clone()).save(vectors.clone())));

    general.into_iter().for_each(|register| code.load_immediate(register, 1));
    vectors.into_iter().for_each(|register| code.load_float(register, 0.0));
    ends(drawn.locals).into_iter().for_each(|offset| code.store(DATUM, code.local(offset)));
    if let Some(size) = drawn.allocates {
        code.allocate(R9, SIZE);
        ends(size).into_iter().for_each(|offset| code.store(SIZE, R9 + offset));
    }
    let home = if is_windows { 32 } else { 0 };
    ends(drawn.outgoing).into_iter().for_each(|offset| code.store(SIZE, RSP + home + offset));
    if drawn.link != Link::Leaf {
        code.call(callee);
    }
    ends(drawn.locals).into_iter().zip(RESULTS).for_each(|(offset, to)| code.ins(MOVSDrm, (to, code.local(offset))));
    code.ins(MOVSDrm, (RESULTS[2], code.incoming_argument(0)));
    for exit in &drawn.exits {
        let later = code.label();
        code.ins(SUB64ri32, (SELECTOR, 1));
        code.jump_if(Cond::Ne, later);
        match exit {
            Exit::Return => code.ret(),
            Exit::TailCall => code.tail_call(callee),
            Exit::IndirectTailCall => code.tail_call(Callee::register(RAX)),
        }
        code.bind(later);
    }
    code.ret();
    module.define(function, code.finish().unwrap()).unwrap();
    module
}

/// Runs to each exit in turn, and unwinds before every instruction for which the format promises that.
pub(super) fn check(drawn: &Drawn) {
    let drawn = Drawn { locals: drawn.locals.min(MAX_LOCALS), ..drawn.clone() };
    for triple in ["x86_64-linux-gnu", "x86_64-pc-windows-msvc", "x86_64-apple-macosx13"] {
        let module = module(&drawn, triple);
        let (object, format) = (Emitter::new().object(&module).unwrap(), module.target().format());
        let (file, is_windows) = (File::parse(&*object).unwrap(), format == ObjectFormat::Coff);
        let section = |name| file.section_by_name(name).map_or(&[][..], |section| section.data().unwrap());
        let (code, text) = (Code::of(module.target(), &file), || Emitter::new().assembly(&module).unwrap());
        for exit in 0..=drawn.exits.len() as u64 {
            let mut caller: Registers = std::array::from_fn(|number| 0x1000 + number as u64);
            caller[SP] = STACK;
            (caller[number_of(SELECTOR)], caller[number_of(SIZE)]) = (exit + 1, drawn.allocates.unwrap_or(0));
            let mut machine = Machine::called(caller, STACK_ARGUMENT, is_windows);
            loop {
                let unwound = match format {
                    ObjectFormat::Coff => Some(tables::windows(section(".xdata"), &code, &machine)),
                    ObjectFormat::MachO => tables::compact(section("__compact_unwind"), &code, &machine),
                    _ => Some(tables::dwarf(section(".eh_frame"), &machine)),
                };
                if let Some(unwound) = unwound {
                    let (found, wanted) = (preserved(&unwound, is_windows), preserved(&caller, is_windows));
                    assert_eq!(found, wanted, "before {} of {}", machine.next, text());
                }
                if !machine.step(&code) {
                    break;
                }
            }
            assert_eq!(preserved(&machine.registers, is_windows), preserved(&caller, is_windows), "{}", text());
            let [first, last, argument] = RESULTS.map(|result| machine.registers[17 + usize::from(result.number())]);
            assert_eq!(argument, STACK_ARGUMENT, "{}", text());
            assert!(drawn.locals == 0 || [first, last] == [caller[number_of(DATUM)]; 2], "{}", text());
        }
    }
}
