//! Functions with frames of every shape, whose bodies use all that their frames hold.

use mclower::aarch64::{Builder, D, Frame, X, op::*, reg::*};
use mclower::builder::{self, Callee, InstructionSet};
use mclower::{MachineModule, Target};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

/// The function takes its nth exit if the nth of these is zero, and its last exit if none is.
pub(super) const SELECTORS: [X; 2] = [X0, X1];
/// Holds the size to allocate.
pub(super) const SIZE: X = X2;
/// Holds what is stored in the locals.
pub(super) const DATUM: X = X3;
/// These end up with the first and the last word of the locals, and with the argument on the stack.
pub(super) const RESULTS: [X; 3] = [X4, X5, X6];

#[derive(Clone, Copy, Debug)]
pub(super) enum Exit {
    Return,
    TailCall,
    IndirectTailCall,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Link {
    FramePointer,
    Omitted,
    Leaf,
}

#[derive(Clone, Debug)]
pub(super) struct Drawn {
    pub(super) general: Vec<u8>,
    pub(super) float: Vec<u8>,
    pub(super) locals: u64,
    pub(super) outgoing: u64,
    pub(super) link: Link,
    /// Whether the body uses `x29` as any other register.
    pub(super) takes_fp: bool,
    /// How much it allocates, if it is dynamic.
    pub(super) allocates: Option<u64>,
    pub(super) is_signed: bool,
    pub(super) starts_with_bti: bool,
    pub(super) exits: Vec<Exit>,
}

/// The first so many, as the packed form needs, or any of them.
fn some_of(first: u8, count: u8) -> impl Strategy<Value = Vec<u8>> {
    let any = subsequence(Vec::from_iter(first..first + count), 0..=usize::from(count));
    prop_oneof![1 => Just(Vec::new()), 2 => (0..=count).prop_map(move |count| Vec::from_iter(first..first + count)), 2 => any]
}

/// Often next to a limit of an instruction, a code or a page.
fn size() -> impl Strategy<Value = u64> {
    let limits = select(&[512, 4096, 8192, 1 << 15, 1 << 16, 1 << 19, 1 << 24, 1 << 28, 1 << 31, 1 << 33]);
    let near = (limits, 0..5u64).prop_map(|(limit, step): (u64, _)| limit - 32 + 16 * step);
    prop_oneof![1 => Just(0), 2 => 8..600u64, 2 => near, 1 => 8..1u64 << 25]
}

prop_compose! {
    pub(super) fn function()(
        (general, float) in prop_oneof![1 => Just((Vec::new(), Vec::new())), 3 => (some_of(19, 10), some_of(8, 8))],
        (locals, outgoing) in (size(), select(&[0, 0, 0, 8, 40])),
        link in select(&[Link::FramePointer, Link::Omitted, Link::Leaf]),
        allocates in proptest::option::weighted(0.2, size()),
        (takes_fp, is_signed, starts_with_bti) in (weighted(0.15), weighted(0.25), weighted(0.1)),
        exits in prop_oneof![vec(exit(), 1), vec(exit(), 2..=SELECTORS.len() + 1)],
    ) -> Drawn {
        let takes_fp = takes_fp && link != Link::FramePointer && allocates.is_none() && locals < 1 << 23;
        Drawn { general, float, locals, outgoing, link, takes_fp, allocates, is_signed, starts_with_bti, exits }
    }
}

fn exit() -> impl Strategy<Value = Exit> {
    select(&[Exit::Return, Exit::TailCall, Exit::IndirectTailCall])
}

/// The offsets of the first and the last word of an area.
pub(super) fn ends(size: u64) -> Vec<i64> {
    if size < 8 { Vec::new() } else { vec![0, (size / 8 - 1) as i64 * 8] }
}

impl Drawn {
    fn general(&self) -> impl Iterator<Item = X> {
        self.general.iter().map(|&number| X::new(number).unwrap()).chain(self.takes_fp.then_some(FP))
    }

    fn float(&self) -> impl Iterator<Item = D> {
        self.float.iter().map(|&number| D::new(number).unwrap())
    }

    fn frame(&self) -> Frame {
        let frame = Frame::new().save(self.general()).save(self.float());
        self.shape(if self.is_signed { frame.sign_return_address() } else { frame })
    }

    /// Adds what is the same on every target.
    pub(super) fn shape<Set: InstructionSet>(&self, frame: builder::Frame<Set>) -> builder::Frame<Set> {
        let frame = frame.locals(self.locals).outgoing_arguments(self.outgoing);
        let frame = if self.allocates.is_some() { frame.dynamic() } else { frame };
        match self.link {
            Link::FramePointer => frame,
            Link::Omitted => frame.omit_frame_pointer(),
            Link::Leaf => frame.leaf(),
        }
    }

    pub(super) fn module(&self, target: &Target) -> MachineModule {
        let mut module = MachineModule::new(target.clone());
        let (function, callee, mut code) = (module.declare("f"), module.declare("g"), Builder::new(target));
        if self.starts_with_bti {
            code.call_target();
        }
        code.prologue(self.frame());
        for (index, exit) in self.exits.iter().enumerate() {
            let later = code.label();
            code.ins(HINT, (0,));
            if index == 0 {
                self.use_frame(&mut code);
            }
            if self.link != Link::Leaf {
                code.call(callee);
            }
            if index + 1 < self.exits.len() {
                code.ins(CBNZX, (SELECTORS[index], later));
            }
            code.ins(HINT, (1,));
            match exit {
                Exit::Return => code.ret(),
                Exit::TailCall => code.tail_call(callee),
                Exit::IndirectTailCall => code.tail_call(Callee::register(X9)),
            }
            if index + 1 < self.exits.len() {
                code.bind(later);
            }
        }
        module.define(function, code.finish().unwrap()).unwrap();
        module
    }

    fn use_frame(&self, code: &mut Builder) {
        self.general().for_each(|register| code.load_immediate(register, 1));
        self.float().for_each(|register| code.load_float(register, 0.0));
        ends(self.locals).into_iter().for_each(|offset| code.store(DATUM, code.local(offset)));
        if let Some(size) = self.allocates {
            code.allocate(X7, SIZE);
            ends(size).into_iter().for_each(|offset| code.store(XZR, (X7, offset)));
        }
        ends(self.outgoing).into_iter().for_each(|offset| code.store(XZR, (SP, offset)));
        ends(self.locals).into_iter().zip(RESULTS).for_each(|(offset, dest)| code.load(dest, code.local(offset)));
        code.load(RESULTS[2], code.incoming_argument(0));
    }
}
