//! Turns the typed values of `ins` into operands.

use mclower_emit::Result;
use mclower_emit::error::{self, Locate};
use mclower_emit::isa::typed::{Arg, Imm, Target as Place};

use super::sealed::Seal;
use crate::ir::{Address, Block, BlockAddress, Constant, Global, JumpTable, Operand};

/// A value that can be an operand of the kind `Kind`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be an operand of the kind `{Kind}`",
    label = "the instruction takes `{Kind}` here",
    note = "the documentation of the opcode's constant lists its operands"
)]
pub trait Argument<Kind> {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    fn into_operand(self) -> Result<Operand>;

    /// The operands that follow it, if the kind is an address of five.
    #[doc(hidden)]
    #[inline]
    fn rest(&self) -> Option<[Operand; 4]> {
        None
    }
}

#[diagnostic::do_not_recommend]
impl<Kind, Value: Arg<Kind>> Argument<Kind> for Value {
    const SEAL: Seal = Seal;

    #[inline]
    fn into_operand(self) -> Result<Operand> {
        raised(self.operand()?).ok_or_else(|| error::invalid("an expression cannot be a MachineInstr's operand"))
    }

    #[inline]
    fn rest(&self) -> Option<[Operand; 4]> {
        let [a, b, c, d] = Arg::rest(self)?;
        Some([raised(a)?, raised(b)?, raised(c)?, raised(d)?])
    }
}

#[inline]
fn raised(operand: mclower_emit::Operand) -> Option<Operand> {
    match operand {
        mclower_emit::Operand::Reg(register) => Some(register.into()),
        mclower_emit::Operand::Imm(value) => Some(value.into()),
        mclower_emit::Operand::Expr(_) => None,
    }
}

macro_rules! address_arguments {
    ($($value:ty: $kind:ty),*) => {$(
        impl Argument<$kind> for $value {
            const SEAL: Seal = Seal;

            #[inline]
            fn into_operand(self) -> Result<Operand> {
                Ok(self.into())
            }
        }
    )*};
}
address_arguments!(
    Address: Imm, Address: Place, Block: Place, Global: Place, Constant: Place, JumpTable: Place, BlockAddress: Place
);

/// A tuple of values that fit the operand kinds in `Signature`, one by one.
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not fit an instruction that takes `{Signature}`",
    note = "operands are a tuple: `()`, `(X0,)`, `(X0, X1)`"
)]
pub trait Arguments<Signature> {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    fn into_operands(self) -> Result<impl AsRef<[Operand]>>;
}

/// The operands of a tuple, with room for one of its values to be an address of five.
struct Given<const ROOM: usize> {
    operands: [Operand; ROOM],
    count: usize,
}

impl<const ROOM: usize> Given<ROOM> {
    #[inline(always)]
    fn add<Kind>(&mut self, value: impl Argument<Kind>) -> Result<()> {
        let rest = value.rest();
        self.extend([value.into_operand()?]);
        if let Some(rest) = rest {
            self.extend(rest);
        }
        Ok(())
    }

    #[inline(always)]
    fn extend<const N: usize>(&mut self, operands: [Operand; N]) {
        if let Some(room) = self.operands.get_mut(self.count..).and_then(<[_]>::first_chunk_mut) {
            *room = operands;
            self.count += N;
        }
    }
}

impl<const ROOM: usize> AsRef<[Operand]> for Given<ROOM> {
    #[inline(always)]
    fn as_ref(&self) -> &[Operand] {
        self.operands.get(..self.count).unwrap_or_default()
    }
}

macro_rules! argument_tuples {
    ($(($($index:tt $value:ident $kind:ident),*))*) => {$(
        impl<$($kind, $value: Argument<$kind>),*> Arguments<($($kind,)*)> for ($($value,)*) {
            const SEAL: Seal = Seal;

            #[inline(always)]
            fn into_operands(self) -> Result<impl AsRef<[Operand]>> {
                #[allow(unused_mut, reason = "an instruction may have no operands")]
                let mut given = Given::<{ 4 $(+ [$index].len())* }> { operands: [Operand::Imm(0); _], count: 0 };
                $(given.add(self.$index).map_err(|error| error.at_operand($index))?;)*
                Ok(given)
            }
        }
    )*};
}
argument_tuples! {
    ()
    (0 A KA)
    (0 A KA, 1 B KB)
    (0 A KA, 1 B KB, 2 C KC)
    (0 A KA, 1 B KB, 2 C KC, 3 D KD)
    (0 A KA, 1 B KB, 2 C KC, 3 D KD, 4 E KE)
    (0 A KA, 1 B KB, 2 C KC, 3 D KD, 4 E KE, 5 F KF)
    (0 A KA, 1 B KB, 2 C KC, 3 D KD, 4 E KE, 5 F KF, 6 G KG)
    (0 A KA, 1 B KB, 2 C KC, 3 D KD, 4 E KE, 5 F KF, 6 G KG, 7 H KH)
}
