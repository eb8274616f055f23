//! The memory operand, and loads and stores at any offset.

use mclower_emit::x86_64::isa::reg::{R11, RIP};
use mclower_emit::x86_64::isa::{GR8, GR16, GR32, GR64, Mem, Scaled, Segment, Sum, VR64, VR128, VR256, op, resized};
use mclower_emit::{Opcode, Reg, Result, error};

use super::Builder;
use crate::builder::sealed::Seal;
use crate::builder::{Argument, AsmOperand};
use crate::ir::{Address, Block, BlockAddress, Constant, Global, Operand};

/// A place in memory. It seldom needs naming, because whatever converts to it is an operand too.
///
/// | Write | For |
/// |---|---|
/// | `RDI`, `RDI + 8`, `(RDI, 8)`, `RBP - 16` | `(%rdi)`, `8(%rdi)`, `-16(%rbp)` |
/// | `RDI + RSI`, `RDI + RSI * 8 + 16`, `RSI * 4` | `(%rdi,%rsi)`, `16(%rdi,%rsi,8)`, `(,%rsi,4)` |
/// | A global, a constant, a label or an [`Address`] | `name(%rip)`, which must lie in the same program or library |
/// | `Memory::absolute(40).segment(FS)` | `%fs:40` |
/// | `Memory::displaced(table, RSI * 8)` | `table(,%rsi,8)` |
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Memory {
    base: Reg,
    scale: u8,
    index: Reg,
    displacement: Operand,
    segment: Reg,
}

impl Memory {
    /// The memory at a fixed address, or at this offset into a [`segment`](Self::segment).
    #[inline]
    pub fn absolute(address: i64) -> Self {
        Self { base: Reg::NONE, scale: 1, index: Reg::NONE, displacement: address.into(), segment: Reg::NONE }
    }

    /// The memory at a symbol plus registers. The symbol's address must fit 32 bits, so the code cannot be
    /// position-independent.
    #[inline]
    pub fn displaced(symbol: impl Into<Address>, registers: impl Into<Sum>) -> Self {
        let (symbol, (base, scale, index, offset)) = (symbol.into(), registers.into().parts());
        let displacement = symbol.with_offset(symbol.offset().wrapping_add(offset)).into();
        Self { base, scale, index, displacement, segment: Reg::NONE }
    }

    /// The same place, counted from the start of `FS` or `GS`.
    #[inline]
    #[must_use]
    pub fn segment(self, segment: Segment) -> Self {
        Self { segment: segment.reg(), ..self }
    }

    #[inline]
    fn operands(self) -> [Operand; 5] {
        [self.base.into(), Operand::Imm(self.scale.into()), self.index.into(), self.displacement, self.segment.into()]
    }
}

macro_rules! sums {
    ($($sum:ty),*) => {$(
        impl From<$sum> for Memory {
            #[inline]
            fn from(sum: $sum) -> Self {
                let (base, scale, index, offset) = Sum::from(sum).parts();
                Self { base, scale, index, ..Self::absolute(offset) }
            }
        }
    )*};
}
sums!(GR64, (GR64, i64), Scaled, Sum);

macro_rules! symbols {
    ($($symbol:ty),*) => {$(
        impl From<$symbol> for Memory {
            #[inline]
            fn from(symbol: $symbol) -> Self {
                Self { base: RIP.reg(), displacement: symbol.into(), ..Self::absolute(0) }
            }
        }
    )*};
}
symbols!(Address, Block, BlockAddress, Constant, Global);

macro_rules! arguments {
    ($($value:ty),*) => {$(
        impl Argument<Mem> for $value {
            const SEAL: Seal = Seal;

            #[inline]
            fn into_operand(self) -> Result<Operand> {
                Ok(Memory::from(self).base.into())
            }

            #[inline]
            fn rest(&self) -> Option<[Operand; 4]> {
                let [_, rest @ ..] = Memory::from(*self).operands();
                Some(rest)
            }
        }
    )*};
}
arguments!(Memory, Address, Block, BlockAddress, Constant, Global);

impl From<Memory> for AsmOperand {
    fn from(memory: Memory) -> Self {
        Self::address_of_five(memory.operands())
    }
}

mod sealed {
    pub trait Sealed: Into<super::Reg> {
        /// Each in code without AVX, and with it.
        const LOAD: [super::Opcode; 2];
        const STORE: [super::Opcode; 2];
    }
}

/// A register that can be loaded and stored whole, at any alignment. For one float, use `ins(MOVSDrm, ..)`.
pub trait Transfer: sealed::Sealed {}

macro_rules! transfers {
    ($($kind:ident: $($load:ident)*, $($store:ident)*;)*) => {$(
        impl Transfer for $kind {}

        impl sealed::Sealed for $kind {
            const LOAD: [Opcode; 2] = transfers!(@forms $($load)*);
            const STORE: [Opcode; 2] = transfers!(@forms $($store)*);
        }
    )*};
    (@forms $only:ident) => { [op::$only.opcode(); 2] };
    (@forms $plain:ident $avx:ident) => { [op::$plain.opcode(), op::$avx.opcode()] };
}

transfers! {
    GR8: MOV8rm, MOV8mr;
    GR16: MOV16rm, MOV16mr;
    GR32: MOV32rm, MOV32mr;
    GR64: MOV64rm, MOV64mr;
    VR64: MMX_MOVQ64rm, MMX_MOVQ64mr;
    VR128: MOVUPSrm VMOVUPSrm, MOVUPSmr VMOVUPSmr;
    VR256: VMOVUPSYrm, VMOVUPSYmr;
}

impl Builder {
    /// Loads `dest`. An offset past 32 bits goes through `r11`.
    #[inline]
    pub fn load<Register: Transfer>(&mut self, dest: Register, from: impl Into<Memory>) {
        let opcode = self.form_of(Register::LOAD);
        let [base, scale, index, displacement, segment] = self.within_reach(from.into(), Reg::NONE).operands();
        self.push(opcode, 1, &[Operand::Reg(dest.into()), base, scale, index, displacement, segment]);
    }

    /// Stores `source`. An offset past 32 bits goes through `r11`.
    #[inline]
    pub fn store<Register: Transfer>(&mut self, source: Register, to: impl Into<Memory>) {
        let (opcode, source) = (self.form_of(Register::STORE), source.into());
        let [base, scale, index, displacement, segment] = self.within_reach(to.into(), source).operands();
        self.push(opcode, 0, &[base, scale, index, displacement, segment, source.into()]);
    }

    #[inline]
    fn within_reach(&mut self, place: Memory, source: Reg) -> Memory {
        match place.displacement {
            Operand::Imm(offset) if i32::try_from(offset).is_err() => self.through_scratch(place, offset, source),
            _ => place,
        }
    }

    #[cold]
    fn through_scratch(&mut self, place: Memory, offset: i64, source: Reg) -> Memory {
        if [place.base, place.index, source].iter().any(|&used| resized(used, 8) == Some(R11.reg())) {
            self.fail(error::invalid("an offset past 32 bits goes through r11, which the access uses"));
        }
        self.load_immediate(R11, offset);
        if let Some(base) = GR64::from_reg(place.base) {
            self.ins(op::LEA64r, (R11, base + R11));
        }
        Memory { base: R11.reg(), displacement: 0.into(), ..place }
    }
}
