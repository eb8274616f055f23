//! Runs drawn functions one instruction at a time, and unwinds before each by the tables in their objects.

mod compact;
mod drawn;
mod dwarf;
mod machine;
#[cfg(feature = "systemz")]
mod systemz;
mod windows;
#[cfg(feature = "x86_64")]
mod x86_64;

use mclower::aarch64::{Builder, Frame, X, reg::*};
use mclower::builder::Callee;
use mclower::{Emitter, ObjectFormat, Target};
use object::{File, Object, ObjectSection};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use self::drawn::{DATUM, Drawn, Link, RESULTS, SELECTORS, SIZE};
use self::machine::{Machine, Registers, preserved};
use crate::{fault, lines};

const STACK: u64 = 1 << 40;
const STACK_ARGUMENT: u64 = 0xa46;

/// A drawn function in an object.
struct Compiled<'a> {
    drawn: &'a Drawn,
    target: Target,
    object: Vec<u8>,
}

impl<'a> Compiled<'a> {
    fn new(drawn: &'a Drawn, triple: &str) -> Self {
        let target = Target::new(triple).unwrap();
        Self { drawn, object: Emitter::new().object(&drawn.module(&target)).unwrap(), target }
    }

    /// Empty if it is absent.
    fn section(&self, name: &str) -> &[u8] {
        File::parse(&*self.object).unwrap().section_by_name(name).map_or(&[], |section| section.data().unwrap())
    }

    /// Runs to each exit in turn. `unwind` gives the caller's registers wherever it promises to know them.
    fn check(&self, unwind: impl Fn(&Machine) -> Option<Registers>) {
        let code = machine::instructions(&self.target, &File::parse(&*self.object).unwrap());
        let (index, mut reached) = (|register: X| usize::from(register.number()), vec![false; code.len()]);
        for exit in 0..self.drawn.exits.len() {
            let mut entry: Registers = std::array::from_fn(|number| 0x1000 + number as u64);
            (entry[machine::SP], entry[index(SIZE)]) = (STACK, self.drawn.allocates.unwrap_or(0));
            SELECTORS.iter().skip(exit).for_each(|&selector| entry[index(selector)] = 0);
            let mut machine = Machine::new(entry, STACK_ARGUMENT, self.target.format() == ObjectFormat::Coff);
            loop {
                reached[machine.next] = true;
                if let Some(caller) = unwind(&machine) {
                    assert_eq!(preserved(&caller), preserved(&entry), "before {} of {code:?}", machine.next);
                }
                if !machine.step(&code) {
                    break;
                }
            }
            assert_eq!(preserved(&machine.registers), preserved(&entry), "{code:?}");
            let [first, last, argument] = RESULTS.map(|result| machine.registers[index(result)]);
            assert_eq!(argument, STACK_ARGUMENT);
            assert!(self.drawn.locals == 0 || [first, last] == [entry[index(DATUM)]; 2], "{code:?}");
        }
        assert!(!reached.contains(&false), "{code:?}");
    }
}

/// Whether the manual promises the packed form.
fn packs(drawn: &Drawn) -> bool {
    let starts_at = |first: u8, numbers: &[u8]| numbers.iter().copied().eq((first..).take(numbers.len()));
    let is_regular = starts_at(19, &drawn.general) && starts_at(8, &drawn.float) && drawn.float.len() != 1;
    let is_small = drawn.locals + drawn.outgoing < 4000 && drawn.general.len() != 1;
    let has_frame_pointer = drawn.link == Link::FramePointer || drawn.allocates.is_some();
    let is_plain = drawn.exits.len() == 1 && !drawn.starts_with_bti && !drawn.takes_fp;
    is_regular && is_plain && (has_frame_pointer || is_small && !drawn.is_signed)
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn dwarf_rows_recover_the_caller_at_every_instruction(drawn in drawn::function()) {
        let compiled = Compiled::new(&drawn, "aarch64-linux-gnu");
        let eh_frame = compiled.section(".eh_frame");
        compiled.check(|machine| Some(dwarf::unwind(eh_frame, machine)));
    }

    #[test]
    #[cfg(feature = "systemz")]
    fn systemz_rows_recover_the_caller_at_every_instruction(drawn in drawn::function()) {
        systemz::check(&drawn);
    }

    #[test]
    #[cfg(feature = "x86_64")]
    fn x86_64_tables_of_every_format_recover_the_caller(drawn in drawn::function()) {
        x86_64::check(&drawn);
    }

    #[test]
    fn windows_codes_recover_the_caller_at_every_instruction(drawn in drawn::function()) {
        let compiled = Compiled::new(&drawn, "aarch64-pc-windows-msvc");
        let pdata = compiled.section(".pdata");
        // Windows takes a function that has no entry to have left every register alone.
        let record = (!pdata.is_empty()).then(|| windows::Record::read(pdata, compiled.section(".xdata")));
        compiled.check(|machine| Some(record.as_ref().map_or(machine.registers, |record| record.unwind(machine))));
        if let Some(record) = record {
            assert_eq!(4 * record.length, compiled.section(".text").len());
            assert!(record.is_packed || !packs(&drawn), "{record:?}");
        }
    }

    #[test]
    fn a_compact_word_recovers_the_caller_in_the_body(drawn in drawn::function()) {
        let drawn = Drawn { takes_fp: false, ..drawn };
        let compiled = Compiled::new(&drawn, "arm64-apple-macosx");
        let (word, eh_frame) = (compact::word(compiled.section("__compact_unwind")), compiled.section("__eh_frame"));
        assert_eq!(word.is_none(), drawn.is_signed);
        compiled.check(|machine| match word {
            Some(word) => machine.in_body.then(|| compact::unwind(word, machine)),
            None => Some(dwarf::unwind(eh_frame, machine)),
        });
    }
}

#[test]
fn a_frame_holds_no_more_than_was_asked_for() {
    let function = |frame: Frame| {
        let write = |code: &mut Builder, _: &mut _| {
            code.prologue(frame);
            code.ret();
        };
        lines(write).join("; ")
    };
    assert_eq!(function(Frame::new().leaf()), "ret");
    assert_eq!(function(Frame::new().leaf().locals(1)), "sub sp, sp, #16; add sp, sp, #16; ret");
    assert_eq!(function(Frame::new()), "stp x29, x30, [sp, #-16]!; mov x29, sp; ldp x29, x30, [sp], #16; ret");
    let without = function(Frame::new().omit_frame_pointer().save([X19, X19]));
    assert_eq!(without, "stp x19, x30, [sp, #-16]!; ldp x19, x30, [sp], #16; ret");
}

#[test]
fn what_a_frame_cannot_do_is_refused() {
    let nothing: fn(&mut Builder) = |_| {};
    for (frame, write, message) in [
        (Frame::new().save([X18]), nothing, "but not x18"),
        (Frame::new().save([SP]), nothing, "but not sp"),
        (Frame::new().save([D16]), nothing, "but not d16"),
        (Frame::new().locals(u64::MAX), nothing, "the size of a frame's locals"),
        (Frame::new().outgoing_arguments(u64::MAX), nothing, "outgoing arguments"),
        (Frame::new().omit_frame_pointer().save([FP]).dynamic(), nothing, "needs x29 as its frame pointer"),
        (Frame::new(), |code| code.prologue(Frame::new()), "only one prologue"),
        (Frame::new(), |code| code.allocate(X0, X1), "whose frame is dynamic"),
        (Frame::new().leaf(), |code| drop(code.statepoint(Callee::register(X0))), "cannot make a call"),
        (Frame::new().save([X19]), |code| code.tail_call(Callee::register(X19)), "does not restore"),
    ] {
        let error = fault(|code, _| {
            code.prologue(frame);
            write(code);
        });
        assert!(error.contains(message), "{error}");
    }
}
