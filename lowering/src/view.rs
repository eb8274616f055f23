//! Checked, named access to an instruction's operands.
//!
//! A view is a struct whose fields are the operands in order. Reading one checks every kind once; after that the code
//! that lowers the instruction has no index and no assertion in it.

use core::fmt::{self, Display};

use mclower_emit::error::{self, Error, Locate};
use mclower_emit::isa::Isa;
use mclower_emit::{Reg, Result};

use crate::ir::{Address, Block, CfiId, Global, JumpTable, MachineInstr, Operand, Referent};

/// A type that a view's field can have.
pub(crate) trait Field: Sized {
    /// What the operand must be, for an error.
    const EXPECTED: &'static str;

    fn from_operand(operand: Operand) -> Option<Self>;
}

/// The operands of an instruction that have not been read yet.
#[derive(Clone)]
pub(crate) struct Operands<'f> {
    isa: &'static Isa,
    all: &'f [Operand],
    next: usize,
}

impl<'f> Operands<'f> {
    #[inline]
    pub(crate) fn of(instr: MachineInstr<'f>) -> Self {
        Self { isa: instr.isa, all: instr.operands(), next: 0 }
    }

    /// The next operand, which is called `name`.
    #[inline]
    pub(crate) fn read<T: Field>(&mut self, name: &'static str) -> Result<T> {
        let operand = self.peek();
        self.next += 1;
        operand.and_then(T::from_operand).ok_or_else(|| self.refuse(name, T::EXPECTED))
    }

    #[inline]
    pub(crate) fn peek(&self) -> Option<Operand> {
        self.all.get(self.next).copied()
    }

    /// Passes over `count` operands that the output does not depend on.
    pub(crate) fn skip(&mut self, count: u32, name: &'static str) -> Result<()> {
        (0..count).try_for_each(|_| self.read::<Operand>(name).map(drop))
    }

    /// Passes over the registers that a call lists as its arguments.
    #[inline]
    #[allow(dead_code, reason = "not every target's calls list them")]
    pub(crate) fn skip_arguments(&mut self) {
        while let Some(Operand::Reg(_)) = self.peek() {
            self.next += 1;
        }
    }

    pub(crate) fn rest(self) -> &'f [Operand] {
        self.all.get(self.next..).unwrap_or_default()
    }

    /// An error about the operand that was read last.
    #[cold]
    pub(crate) fn refuse(&self, name: &'static str, allowed: impl Display) -> Error {
        let index = self.next.saturating_sub(1);
        error::operand(name, describe(self.isa, self.all.get(index).copied()), allowed).at_operand(index)
    }

    /// Checks that only register masks and implicit registers are left. `names` lists the operands that were read.
    #[inline]
    pub(crate) fn finish(self, names: &[&str]) -> Result<()> {
        if self.all.iter().skip(self.next).all(|operand| matches!(operand, Operand::RegMask(_) | Operand::Implicit(_)))
        {
            return Ok(());
        }
        Err(error::operand_count(names.join(", "), self.all.len()).at_operand(self.next))
    }
}

/// An operand in a few words.
pub(crate) fn describe(isa: &'static Isa, operand: Option<Operand>) -> impl Display {
    fmt::from_fn(move |f| match operand {
        None => f.write_str("absent"),
        Some(Operand::Reg(register)) => f.write_str(isa.register_name(register).unwrap_or("noreg")),
        Some(Operand::Implicit(_)) => f.write_str("an implicit register"),
        Some(Operand::Imm(value)) => value.fmt(f),
        Some(Operand::Float(value)) => write!(f, "the float {value}"),
        Some(Operand::Address(_)) => f.write_str("an address"),
        Some(Operand::RegMask(_) | Operand::LiveOut(_)) => f.write_str("a set of registers"),
        Some(Operand::Virtual(register)) => register.fmt(f),
        Some(Operand::Text(_)) => f.write_str("text"),
        Some(Operand::Cfi(_)) => f.write_str("call frame information"),
    })
}

/// Declares views. Each gets `view(instr)`. `.. method` after the fields passes over more operands with that method.
macro_rules! views {
    ($($(#[$doc:meta])* $name:ident { $($field:ident: $type:ty),* $(,)? } $(.. $skip:ident)?)*) => {$(
        $(#[$doc])*
        #[allow(dead_code, reason = "a view checks every operand, also those that the output does not depend on")]
        pub(crate) struct $name {
            $(pub(crate) $field: $type,)*
        }

        impl $name {
            #[inline]
            #[allow(unused_mut, reason = "a view may have no operands")]
            pub(crate) fn view(instr: $crate::ir::MachineInstr<'_>) -> mclower_emit::Result<Self> {
                let mut operands = $crate::view::Operands::of(instr);
                let view = Self { $($field: operands.read(stringify!($field))?,)* };
                $(operands.$skip();)?
                operands.finish(&[$(stringify!($field)),*]).map(|()| view)
            }
        }
    )*};
}
pub(crate) use views;

/// Implements [`Field`] from a pattern and a function of what it binds.
macro_rules! fields {
    ($($type:ty, $expected:literal: $pattern:pat => $value:expr;)*) => {$(
        impl $crate::view::Field for $type {
            const EXPECTED: &'static str = $expected;

            #[inline]
            fn from_operand(operand: $crate::ir::Operand) -> Option<Self> {
                if let $pattern = operand { $value } else { None }
            }
        }
    )*};
}
pub(crate) use fields;

fields! {
    Reg, "a register": Operand::Reg(register) => Some(register);
    i64, "a number": Operand::Imm(value) => Some(value);
    u32, "0 to 4294967295": Operand::Imm(value) => value.try_into().ok();
    u16, "0 to 65535": Operand::Imm(value) => value.try_into().ok();
    i32, "a signed 32-bit number": Operand::Imm(value) => value.try_into().ok();
    CfiId, "call frame information": Operand::Cfi(id) => Some(id);
    Address, "an address": Operand::Address(address) => Some(address);
    Block, "a block": Operand::Address(address) => match address.referent() {
        Referent::Block(block) if address == block.into() => Some(block),
        _ => None,
    };
    Global, "a global": Operand::Address(address) => match address.referent() {
        Referent::Global(global) if address == global.into() => Some(global),
        _ => None,
    };
    JumpTable, "a jump table": Operand::Address(address) => match address.referent() {
        Referent::JumpTable(table) => Some(table),
        _ => None,
    };
}

impl Field for Operand {
    const EXPECTED: &'static str = "present";

    fn from_operand(operand: Operand) -> Option<Self> {
        Some(operand)
    }
}
