//! The operands that the builder takes.

use mclower_emit::Result;
use mclower_emit::amdgpu::isa::{Value, Wrapped, Wrapping};

use super::Register;
use crate::builder::sealed::Seal;
use crate::ir::{Address, Block, Global};

/// Any operand. A [`Register`], an integer, a float, a label and an address convert to it, and so does the text of a
/// symbolic operand, such as `"vmcnt(0)"`.
#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    kind: Kind<'a>,
    wrapping: Wrapping,
}

#[derive(Clone, Copy, Debug)]
enum Kind<'a> {
    Register(Register),
    Address(Address),
    Plain(Value<'a>),
}

/// `-source`.
pub fn neg<'a>(source: impl Into<Source<'a>>) -> Source<'a> {
    source.into().wrapped(|own| Wrapping { neg: !own.neg, ..own })
}

/// `|source|`.
pub fn abs<'a>(source: impl Into<Source<'a>>) -> Source<'a> {
    source.into().wrapped(|own| Wrapping { neg: false, abs: true, ..own })
}

/// `sext(source)`, which extends the sign of the part that SDWA selects.
pub fn sext<'a>(source: impl Into<Source<'a>>) -> Source<'a> {
    source.into().wrapped(|own| Wrapping { sext: true, ..own })
}

impl<'a> Source<'a> {
    fn wrapped(self, change: impl FnOnce(Wrapping) -> Wrapping) -> Self {
        Self { wrapping: change(self.wrapping), ..self }
    }

    pub(super) fn value(self) -> Result<Wrapped<'a>> {
        let value = match self.kind {
            Kind::Register(register) => Value::Register(register.existing()?),
            Kind::Address(_) => Value::Address,
            Kind::Plain(value) => value,
        };
        Ok((value, self.wrapping))
    }

    pub(super) fn address(&self) -> Option<Address> {
        if let Kind::Address(address) = self.kind { Some(address) } else { None }
    }
}

macro_rules! sources {
    ($($($from:ty),+ => $kind:expr;)*) => {$($(
        impl<'a> From<$from> for Source<'a> {
            #[inline]
            fn from(value: $from) -> Self {
                Self { kind: $kind(value), wrapping: Wrapping::default() }
            }
        }
    )+)*};
}
sources! {
    Register => Kind::Register;
    Address => Kind::Address;
    Block, Global => |place| Kind::Address(Address::from(place));
    i64 => |number| Kind::Plain(Value::Integer(number));
    i8, i16, i32, u8, u16, u32 => |number| Kind::Plain(Value::Integer(i64::from(number)));
    f64 => |number| Kind::Plain(Value::Float(number));
    f32 => |number| Kind::Plain(Value::Float(f64::from(number)));
    &'a str => |text| Kind::Plain(Value::Text(text));
}

/// The operands of an instruction: a tuple of what converts to [`Source`], or a slice for more than eight.
pub trait Sources<'a> {
    #[doc(hidden)]
    const SEAL: Seal;

    #[doc(hidden)]
    fn into_sources(self) -> impl AsRef<[Source<'a>]>;
}

impl<'a> Sources<'a> for &[Source<'a>] {
    const SEAL: Seal = Seal;

    fn into_sources(self) -> impl AsRef<[Source<'a>]> {
        self
    }
}

macro_rules! tuples {
    ($(($($index:tt $value:ident),*))*) => {$(
        impl<'a, $($value: Into<Source<'a>>),*> Sources<'a> for ($($value,)*) {
            const SEAL: Seal = Seal;

            #[inline]
            fn into_sources(self) -> impl AsRef<[Source<'a>]> {
                [$(self.$index.into()),*]
            }
        }
    )*};
}
tuples! {
    () (0 A) (0 A, 1 B) (0 A, 1 B, 2 C) (0 A, 1 B, 2 C, 3 D) (0 A, 1 B, 2 C, 3 D, 4 E) (0 A, 1 B, 2 C, 3 D, 4 E, 5 F)
    (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G) (0 A, 1 B, 2 C, 3 D, 4 E, 5 F, 6 G, 7 H)
}
