//! The kinds of operands in the builder, and the ways from a register to its other sizes.

use super::{GR8, GR16, GR32, GR64, Segment, VR128, VR256, reg};
use crate::isa::typed::Arg;
use crate::{Operand, Reg, Result};

/// The kind of a place in memory. It stands for five operands: base, scale, index, displacement and segment.
#[derive(Clone, Copy, Debug)]
pub enum Mem {}

/// The kind of the places that a gather reads, whose index is a vector.
#[derive(Clone, Copy, Debug)]
pub enum VectorMem {}

/// A condition on the flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cond {
    /// Overflow.
    O,
    /// No overflow.
    No,
    /// Below, for unsigned numbers: the carry is set.
    B,
    /// Above or equal, for unsigned numbers.
    Ae,
    /// Equal, or zero.
    E,
    /// Not equal.
    Ne,
    /// Below or equal, for unsigned numbers.
    Be,
    /// Above, for unsigned numbers.
    A,
    /// Negative.
    S,
    /// Not negative.
    Ns,
    /// Even parity, or an unordered comparison.
    P,
    /// Odd parity, or an ordered comparison.
    Np,
    /// Less, for signed numbers.
    L,
    /// Greater or equal, for signed numbers.
    Ge,
    /// Less or equal, for signed numbers.
    Le,
    /// Greater, for signed numbers.
    G,
}

impl Cond {
    /// The condition that holds when this one does not.
    #[inline]
    pub const fn inverse(self) -> Self {
        use Cond::*;
        [No, O, Ae, B, Ne, E, A, Be, Ns, S, Np, P, Ge, L, G, Le][self as usize]
    }
}

impl Arg<Cond> for Cond {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(Operand::Imm(self as i64))
    }
}

impl Arg<Segment> for Option<Segment> {
    #[inline]
    fn operand(self) -> Result<Operand> {
        Ok(self.map_or(Reg::NONE, Segment::reg).into())
    }
}

macro_rules! views {
    ($($from:ident $name:ident $to:ident $doc:literal;)*) => {$(
        impl $from {
            #[doc = $doc]
            #[inline]
            pub const fn $name(self) -> $to {
                $to::at(self.index())
            }
        }
    )*};
}

views! {
    GR64 low8 GR8 "Its lowest byte.";
    GR64 low16 GR16 "Its low 16 bits.";
    GR64 low32 GR32 "Its low half.";
    GR32 wide GR64 "The register whose low half it is.";
    GR16 wide GR64 "The register whose low 16 bits it is.";
    VR128 wide VR256 "The register whose low half it is.";
    VR256 low VR128 "Its low half.";
}

const HIGH_BYTES: [GR8; 4] = [reg::AH, reg::CH, reg::DH, reg::BH];

/// The general register that `register` is, or is a part of.
fn general(register: Reg) -> Option<GR64> {
    let byte = || GR8::from_reg(register).map(|byte| GR64::at(byte.index() % 16));
    let part = || GR32::from_reg(register).map(GR32::wide).or(GR16::from_reg(register).map(GR16::wide));
    GR64::from_reg(register).or_else(part).or_else(byte)
}

/// The general or vector register of `bytes` bytes that starts where the whole of `register` does.
pub fn resized(register: Reg, bytes: u16) -> Option<Reg> {
    let vector = || VR128::from_reg(register).or(VR256::from_reg(register).map(VR256::low));
    Some(match bytes {
        1 => general(register)?.low8().reg(),
        2 => general(register)?.low16().reg(),
        4 => general(register)?.low32().reg(),
        8 => general(register)?.reg(),
        16 => vector()?.reg(),
        32 => vector()?.wide().reg(),
        _ => return None,
    })
}

/// The second byte of the general register that `register` is a part of, if that has a name.
pub fn high_byte(register: Reg) -> Option<Reg> {
    HIGH_BYTES.get(usize::from(general(register)?.number())).map(|byte| byte.reg())
}
