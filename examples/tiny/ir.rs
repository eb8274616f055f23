//! Code for a machine with an accumulator and a frame of slots.
//!
//! Nothing else stays in a register from one step to the next, so tiny needs no register allocator.

use mclower::ir::Global;
use mclower::runtime::FaultKind;

use crate::syntax::Line;

/// The size of a slot, and of a field, on every target.
pub const CELL: u32 = 8;
/// Every target passes this many arguments of either kind in registers.
pub const MAX_ARGUMENTS: usize = 4;

/// There is an accumulator for each kind. They are the registers in which a C function gives its result.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// An integer or an address.
    Word,
    Float,
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub index: u32,
    pub kind: Kind,
}

#[derive(Clone, Copy)]
pub struct Label(pub usize);

#[derive(Clone, Copy, PartialEq)]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// Only of words.
    Remainder,
}

#[derive(Clone, Copy)]
pub enum Comparison {
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

/// What each target selects instructions for.
#[derive(Clone, Copy)]
pub enum Op {
    Integer(i64),
    Float(f64),
    Address(Global),
    Load(Slot),
    Store(Slot),
    /// Loads from this offset in the object that the word accumulator points to. The load is the last instruction.
    LoadField(u32, Kind),
    /// Copies a slot to this offset in that object, and keeps the word accumulator. The store is the last instruction.
    StoreField(u32, Slot),
    /// The slot is the left operand, and the accumulator the right.
    Arithmetic(Arithmetic, Slot),
    /// The same, and it gives the word 0 or 1.
    Compare(Comparison, Slot),
    /// From the other kind to this one.
    Convert(Kind),
    Return,
}

pub enum Step {
    /// The steps that follow come from this line.
    Line(Line),
    Op(Op),
    /// An access to a field. If the object is null, the program goes on at the label.
    NullChecked(Op, FaultKind, Label),
    Bind(Label),
    Jump(Label),
    JumpIfZero(Label),
    /// Goes to the label that the word accumulator counts to, or else to the last operand.
    Switch(Vec<Label>, Label),
    Call(Call),
    /// A call that the runtime may point at another function. It must not allocate.
    InlineCache {
        id: u64,
        first_callee: Global,
        argument: Slot,
    },
}

/// A call during which objects may move.
pub struct Call {
    pub callee: Callee,
    pub arguments: Vec<Slot>,
    /// The slots that hold references.
    pub roots: Vec<Slot>,
    /// What the runtime needs to rebuild the frame.
    pub deopt: Vec<Value>,
}

pub enum Callee {
    Direct(Global),
    Indirect(Slot),
}

pub enum Value {
    Slot(Slot),
    Constant(i64),
}

pub struct Function {
    pub global: Global,
    /// Its name and line in the program. The compiler's own functions have none.
    pub declared: Option<(String, Line)>,
    /// Where the arguments are put on entry.
    pub parameters: Vec<Slot>,
    pub slots: u32,
    pub labels: usize,
    pub steps: Vec<Step>,
}
