//! Addresses as the builder's users write them: `RDI + RSI * 8 + 16`.

use core::ops::{Add, Mul, Sub};

use super::{GR64, Mem, VR128, VR256, VectorMem};
use crate::isa::typed::Arg;
use crate::{Operand, Reg, Result};

/// An index register times 1, 2, 4 or 8: `RSI * 8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scaled<Index = GR64> {
    index: Index,
    scale: u8,
}

/// An address that is a sum of a base, a scaled index and an offset, in that order: `RDI + RSI * 8 + 16`. Any of the
/// three may be left out. The index of a gather is a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum<Index = GR64> {
    base: Reg,
    index: Option<Scaled<Index>>,
    offset: i64,
}

impl<Index: Into<Reg>> Sum<Index> {
    /// Its base, scale, index and offset.
    #[doc(hidden)]
    #[inline]
    pub fn parts(self) -> (Reg, u8, Reg, i64) {
        let (scale, index) = self.index.map_or((1, Reg::NONE), |Scaled { index, scale }| (scale, index.into()));
        (self.base, scale, index, self.offset)
    }
}

impl From<GR64> for Sum {
    #[inline]
    fn from(base: GR64) -> Self {
        (base, 0).into()
    }
}

impl From<(GR64, i64)> for Sum {
    #[inline]
    fn from((base, offset): (GR64, i64)) -> Self {
        Self { base: base.reg(), index: None, offset }
    }
}

impl<Index> From<Scaled<Index>> for Sum<Index> {
    #[inline]
    fn from(index: Scaled<Index>) -> Self {
        Self { base: Reg::NONE, index: Some(index), offset: 0 }
    }
}

impl Add<GR64> for GR64 {
    type Output = Sum;

    #[inline]
    fn add(self, index: GR64) -> Sum {
        self + Scaled { index, scale: 1 }
    }
}

impl<Index> Add<Scaled<Index>> for GR64 {
    type Output = Sum<Index>;

    #[inline]
    fn add(self, index: Scaled<Index>) -> Sum<Index> {
        Sum { base: self.reg(), ..index.into() }
    }
}

macro_rules! indices {
    ($($index:ty),*) => {$(
        impl Mul<u8> for $index {
            type Output = Scaled<$index>;

            #[inline]
            fn mul(self, scale: u8) -> Self::Output {
                Scaled { index: self, scale }
            }
        }
    )*};
}
indices!(GR64, VR128, VR256);

/// Offsets wrap, as addresses do.
macro_rules! offsets {
    ($([$($generic:ident)?] $value:ty => $sum:ty;)*) => {$(
        offsets!(@one [$($generic)?] $value, $sum, Add add wrapping_add);
        offsets!(@one [$($generic)?] $value, $sum, Sub sub wrapping_sub);
    )*};
    (@one [$($generic:ident)?] $value:ty, $sum:ty, $operator:ident $method:ident $wrapping:ident) => {
        impl<$($generic)?> $operator<i64> for $value {
            type Output = $sum;

            #[inline]
            fn $method(self, offset: i64) -> $sum {
                let sum = <$sum>::from(self);
                Sum { offset: sum.offset.$wrapping(offset), ..sum }
            }
        }
    };
}
offsets! {
    [] GR64 => Sum;
    [Index] Scaled<Index> => Sum<Index>;
    [Index] Sum<Index> => Sum<Index>;
}

macro_rules! arguments {
    ($($kind:ty, $index:ty: $($value:ty),*;)*) => {$($(
        impl Arg<$kind> for $value {
            #[inline]
            fn operand(self) -> Result<Operand> {
                Ok(Sum::<$index>::from(self).base.into())
            }

            #[inline]
            fn rest(&self) -> Option<[Operand; 4]> {
                let (_, scale, index, offset) = Sum::<$index>::from(*self).parts();
                Some([Operand::Imm(scale.into()), index.into(), offset.into(), Reg::NONE.into()])
            }
        }
    )*)*};
}
arguments! {
    Mem, GR64: GR64, (GR64, i64), Scaled, Sum;
    VectorMem, VR128: Scaled<VR128>, Sum<VR128>;
    VectorMem, VR256: Scaled<VR256>, Sum<VR256>;
}
