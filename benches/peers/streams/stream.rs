//! The seeded random mix that every assembler is given.

use fastrand::Rng;

/// One instruction on each architecture. `asmjit.cpp` has the same list.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Move,
    Constant,
    Add,
    AddNumber,
    Xor,
    Multiply,
    Shift,
    Compare,
    Select,
    Load,
    Store,
    /// Goes forward to the next `Label`, if the last comparison gave "less".
    Branch,
    /// No instruction.
    Label,
}

/// Registers and numbers are known only at run time.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Step {
    pub kind: Kind,
    /// Numbers that name a general register on both architectures, and never x86-64's stack pointer.
    pub registers: [u8; 3],
    /// From 16 to 63, so that each assembler picks the same encoding.
    pub number: i32,
}

/// The steps of a function. A return follows them.
pub type Function = Vec<Step>;

/// Each kind is as likely as it is frequent here.
const MIX: [Kind; 16] = {
    use Kind::*;
    [
        Move, Move, Constant, Add, AddNumber, AddNumber, Xor, Multiply, Shift, Compare, Select, Load, Load, Load,
        Store, Branch,
    ]
};

/// A function of `length` instructions, with its return.
pub fn function(length: usize, random: &mut Rng) -> Function {
    let mut step = |kinds: &[Kind]| Step {
        kind: kinds[random.usize(..kinds.len())],
        registers: [(); 3].map(|()| (5 + random.u8(..15)) % 16),
        number: random.i32(16..64),
    };
    let (mut steps, mut until_label) = (Vec::new(), None);
    for left in (0..length - 1).rev() {
        let next = step(&MIX[..MIX.len() - usize::from(until_label.is_some())]);
        steps.push(next);
        // A branch passes over few enough instructions for x86-64's short form.
        until_label =
            if next.kind == Kind::Branch { Some(1 + next.number % 8) } else { until_label.map(|count| count - 1) };
        if until_label.take_if(|count| *count == 0 || left == 0).is_some() {
            steps.push(step(&[Kind::Label]));
        }
    }
    steps
}
