//! Gathers what a module's stack maps and fault maps will say, before a format is chosen.

use alloc::vec::Vec;
use core::ops::Range;

use crate::{Result, Symbol, error};

/// Where a value is, at a stack map's site. Registers are DWARF numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// In a register, from this bit on.
    #[expect(missing_docs, reason = "the variant's line says what its fields are")]
    Register { register: u16, size: u16, offset: i32 },
    /// It is the address `register + offset`.
    #[expect(missing_docs, reason = "the variant's line says what its fields are")]
    Direct { register: u16, size: u16, offset: i32 },
    /// In memory at `register + offset`.
    #[expect(missing_docs, reason = "the variant's line says what its fields are")]
    Indirect { register: u16, size: u16, offset: i32 },
    /// It is this number.
    Constant(i64),
}

impl Value {
    /// The kind, size, register and offset by which both formats store it. A constant stands as the offset.
    pub(super) fn fields(self) -> (u8, u16, u16, i64) {
        match self {
            Self::Register { register, size, offset } => (1, size, register, offset.into()),
            Self::Direct { register, size, offset } => (2, size, register, offset.into()),
            Self::Indirect { register, size, offset } => (3, size, register, offset.into()),
            Self::Constant(number) => (4, 8, 0, number),
        }
    }
}

/// A register that is live after a patchpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LiveOut {
    /// Its DWARF number.
    pub register: u16,
    /// How many of its bytes are live.
    pub size: u8,
}

/// A function that has records.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its symbol.
    pub symbol: Symbol,
    /// The size of its frame, unless that varies.
    pub frame_size: Option<u64>,
    /// What its symbol has added to its address to name its instruction set: 1 for Thumb.
    pub mode_bit: u8,
    records: Range<usize>,
}

/// One site.
#[derive(Clone, Debug)]
pub struct Record {
    /// The number that the frontend gave it.
    pub id: u64,
    /// Its place in the code.
    pub label: Symbol,
    values: Range<usize>,
    live_outs: Range<usize>,
}

/// The stack maps of a module, in the order of the code.
#[derive(Clone, Debug, Default)]
pub struct StackMapTable {
    functions: Vec<Function>,
    records: Vec<Record>,
    values: Vec<Value>,
    live_outs: Vec<LiveOut>,
}

impl StackMapTable {
    /// Adds a site of `function`. The sites of one function must be added together.
    pub fn add(
        &mut self,
        (function, frame_size, mode_bit): (Symbol, Option<u64>, u8),
        (id, label): (u64, Symbol),
        values: &[Value],
        live_outs: &[LiveOut],
    ) -> Result<()> {
        if values.len().max(live_outs.len()) > u16::MAX.into() {
            return Err(error::limit("the number of values in a stack map", u16::MAX.into()));
        }
        let end = self.records.len() + 1;
        match self.functions.last_mut() {
            Some(last) if last.symbol == function => last.records.end = end,
            _ => self.functions.push(Function { symbol: function, frame_size, mode_bit, records: end - 1..end }),
        }
        let (values, live_outs) = (append(&mut self.values, values), append(&mut self.live_outs, live_outs));
        self.records.push(Record { id, label, values, live_outs });
        Ok(())
    }

    /// The functions that have records.
    pub fn functions(&self) -> &[Function] {
        &self.functions
    }

    /// A function's records.
    pub fn records(&self, function: &Function) -> &[Record] {
        &self.records[function.records.clone()]
    }

    /// A record's values.
    pub fn values(&self, record: &Record) -> &[Value] {
        &self.values[record.values.clone()]
    }

    /// A record's live registers, in order of their numbers.
    pub fn live_outs(&self, record: &Record) -> &[LiveOut] {
        &self.live_outs[record.live_outs.clone()]
    }
}

fn append<T: Copy>(pool: &mut Vec<T>, items: &[T]) -> Range<usize> {
    pool.extend_from_slice(items);
    pool.len() - items.len()..pool.len()
}

/// An instruction that may fault, and where to go on if it does.
#[derive(Clone, Copy, Debug)]
pub struct Fault {
    /// Its function.
    pub function: Symbol,
    /// The format's number for the kind of access.
    pub kind: u32,
    /// The instruction.
    pub label: Symbol,
    /// The handler.
    pub handler: Symbol,
}
