//! The builder's kinds for shifts and addressing modes, which LLVM packs into numbers.

use crate::isa::typed::Arg;
use crate::{Operand, Result, error};

/// How a register is shifted by the amount in another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ShiftKind {
    /// Right, filling with the sign.
    Asr = 1,
    /// Left.
    Lsl,
    /// Right, filling with zeros.
    Lsr,
    /// Rotated right.
    Ror,
}

impl Arg<ShiftKind> for ShiftKind {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

/// How a register is shifted by a fixed amount.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shift {
    /// Left, by 0 to 31.
    Lsl(u8),
    /// Right by 1 to 32, filling with zeros.
    Lsr(u8),
    /// Right by 1 to 32, filling with the sign.
    Asr(u8),
    /// Rotated right, by 1 to 31.
    Ror(u8),
    /// Rotated right by one, through the carry.
    Rrx,
}

impl Shift {
    /// The register as it is.
    pub const NONE: Self = Self::Lsl(0);

    /// LLVM's number for the kind, and the amount, in which 0 stands for 32.
    fn parts(self) -> Result<(i64, i64)> {
        let (kind, amount, least, most) = match self {
            Self::Lsl(amount) => (ShiftKind::Lsl, amount, 0, 31),
            Self::Lsr(amount) => (ShiftKind::Lsr, amount, 1, 32),
            Self::Asr(amount) => (ShiftKind::Asr, amount, 1, 32),
            Self::Ror(amount) => (ShiftKind::Ror, amount, 1, 31),
            Self::Rrx => return Ok((ShiftKind::Ror as i64 + 1, 0)),
        };
        if !(least..=most).contains(&amount) {
            return Err(error::out_of_range("the amount of a shift", amount, format_args!("{least} to {most}")));
        }
        Ok((kind as i64, i64::from(amount % 32)))
    }
}

impl Arg<Shift> for Shift {
    #[inline]
    fn operand(self) -> Result<Operand> {
        self.parts().map(|(kind, amount)| Operand::Imm(amount << 3 | kind))
    }
}

/// The kind of the [`Shift`] before a saturation: `Lsl` or `Asr`.
#[derive(Clone, Copy, Debug)]
pub enum SaturationShift {}

impl Arg<SaturationShift> for Shift {
    fn operand(self) -> Result<Operand> {
        match (self, self.parts()?) {
            (Self::Lsl(_), (_, amount)) => Ok(Operand::Imm(amount)),
            (Self::Asr(_), (_, amount)) => Ok(Operand::Imm(1 << 5 | amount)),
            _ => Err(error::invalid("a saturation shifts by `lsl` or `asr`")),
        }
    }
}

/// What one of A32's loads or stores does with its index register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Index {
    /// Adds it to the base.
    Add(Shift),
    /// Subtracts it.
    Subtract(Shift),
}

impl Arg<Index> for Index {
    fn operand(self) -> Result<Operand> {
        let (Self::Add(shift) | Self::Subtract(shift)) = self;
        let (kind, amount) = if shift == Shift::NONE { (0, 0) } else { shift.parts()? };
        Ok(Operand::Imm(kind << 13 | i64::from(matches!(self, Self::Subtract(_))) << 12 | amount))
    }
}

/// The kind of what A32 adds to the base of a halfword, a signed byte or a pair: an [`Index`] with no shift after an
/// index register, or a number of bytes after `None`.
#[derive(Clone, Copy, Debug)]
pub enum IndexOrOffset {}

impl Arg<IndexOrOffset> for Index {
    fn operand(self) -> Result<Operand> {
        match self {
            Self::Add(Shift::NONE) => Ok(Operand::Imm(0)),
            Self::Subtract(Shift::NONE) => Ok(Operand::Imm(1 << 8)),
            _ => Err(error::invalid("this instruction cannot shift its index")),
        }
    }
}

impl Arg<IndexOrOffset> for i32 {
    fn operand(self) -> Result<Operand> {
        Arg::<Offset<8, 1>>::operand(self)
    }
}

/// The kind of a number of bytes, either way, that the instruction holds as `BITS` bits of `UNIT`s. The bit above them
/// says to subtract, or with `ADDS` to add.
#[derive(Clone, Copy, Debug)]
pub enum Offset<const BITS: u32, const UNIT: u64, const ADDS: bool = false> {}

impl<const BITS: u32, const UNIT: u64, const ADDS: bool> Offset<BITS, UNIT, ADDS> {
    /// The operand for an offset, if it fits.
    pub fn pack(bytes: i64) -> Option<i64> {
        let units = bytes.unsigned_abs() / UNIT;
        let fits = bytes.unsigned_abs().is_multiple_of(UNIT) && units >> BITS == 0;
        fits.then_some(i64::from((bytes < 0) != ADDS) << BITS | units.cast_signed())
    }
}

impl<const BITS: u32, const UNIT: u64, const ADDS: bool> Arg<Offset<BITS, UNIT, ADDS>> for i32 {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Offset::<BITS, UNIT, ADDS>::pack(self.into()).map(Operand::Imm).ok_or_else(|| {
            let most = ((1 << BITS) - 1) * UNIT;
            error::out_of_range("an offset", self, format_args!("a multiple of {UNIT} from -{most} to {most}"))
        })
    }
}
