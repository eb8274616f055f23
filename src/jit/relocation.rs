//! The terms in which each processor describes its ELF relocations.

use mclower_emit::{Endian, error};

use crate::Result;
use crate::runtime::Patcher;

/// All that the loader knows of a processor.
pub(super) struct Machine {
    pub(super) triple: &'static str,
    /// ELF's `e_machine`.
    pub(super) number: u16,
    pub(super) patcher: Patcher,
    /// Code that jumps to the address in the eight bytes after it.
    pub(super) stub: [u8; 8],
    pub(super) rule: fn(kind: u32) -> Option<Rule>,
}

/// A relocation stores the distance `from` one address `to` another in a `field`.
#[derive(Clone, Copy)]
pub(super) struct Rule {
    pub(super) to: Destination,
    pub(super) from: Origin,
    pub(super) field: Field,
    /// Whether a slot or a stub stands for the symbol with the addend, so that nothing is added to its own address.
    pub(super) addend_in_slot: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    Symbol,
    /// The symbol if the field reaches it, and else a stub.
    Callee,
    /// A slot that holds the symbol's address.
    Slot,
    /// The start of the table of stubs and slots.
    Table,
}

#[derive(Clone, Copy)]
pub(super) enum Origin {
    Zero,
    Place,
    /// The 4 KiB page of the field. The destination is rounded down to its page too.
    Page,
    Table,
    TablePage,
}

/// The bits of a datum or an instruction that a relocation fills.
#[derive(Clone, Copy)]
pub(super) struct Field {
    /// The bytes of the datum or instruction.
    pub(super) size: usize,
    /// The least and the greatest value.
    pub(super) reach: (i64, i64),
    /// What a value must be a multiple of.
    pub(super) unit: i64,
    /// The lowest bit of the value that is stored.
    pub(super) shift: u32,
    /// Where that bit goes, and how many bits are stored.
    pub(super) bits: (u32, u32),
    /// Changes the instruction's other bits for a value, and gives what is left to store.
    pub(super) prepare: fn(&mut u64, i64) -> i64,
}

pub(super) const ANY: (i64, i64) = (i64::MIN, i64::MAX);

pub(super) const fn signed(bits: u32) -> (i64, i64) {
    (i64::MIN >> (64 - bits), i64::MAX >> (64 - bits))
}

pub(super) const fn unsigned(bits: u32) -> (i64, i64) {
    (0, (1 << bits) - 1)
}

pub(super) const fn either_sign(bits: u32) -> (i64, i64) {
    (signed(bits).0, unsigned(bits).1)
}

impl Field {
    pub(super) const NONE: Self = Self::datum(0, ANY);

    pub(super) const fn datum(size: usize, reach: (i64, i64)) -> Self {
        Self { size, reach, unit: 1, shift: 0, bits: (0, 8 * size as u32), prepare: |_, value| value }
    }

    pub(super) fn holds(&self, value: i64) -> bool {
        (self.reach.0..=self.reach.1).contains(&value) && value & (self.unit - 1) == 0
    }

    /// Stores `value` in the datum or instruction that `code` starts with.
    pub(super) fn write(&self, code: &mut [u8], value: i64, what: impl core::fmt::Display) -> Result<()> {
        let Some(code) = code.get_mut(..self.size) else {
            return Err(error::invalid(format_args!("{what} lies past the end of its section")));
        };
        let (least, most) = self.reach;
        if !(least..=most).contains(&value) {
            return Err(error::out_of_range(what, value, format_args!("{least} to {most}")));
        }
        if !self.holds(value) {
            return Err(error::out_of_range(what, value, format_args!("a multiple of {}", self.unit)));
        }
        let (mut word, (position, width)) = (Endian::Little.read(code), self.bits);
        let bits = (self.prepare)(&mut word, value >> self.shift).cast_unsigned();
        let mask = !u64::MAX.unbounded_shl(width) << position;
        Endian::Little.write(code, word & !mask | bits << position & mask);
        Ok(())
    }
}
