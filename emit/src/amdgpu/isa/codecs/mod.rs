//! The types of operands, which relate a field to an operand and to text, and the rules among several fields.

mod buffer_format;
mod constant;
mod control;
mod counters;
mod dpp;
mod graphics;
mod image;
mod memory;
mod number;
mod packed;
mod source;
mod swizzle;
mod vector;
mod wave_state;

use alloc::string::String;
use core::ops::{Deref, DerefMut};

pub(super) use self::buffer_format::*;
pub(super) use self::constant::{Format::*, *};
pub(super) use self::control::*;
pub(super) use self::counters::*;
pub(super) use self::dpp::*;
pub(super) use self::graphics::*;
pub(super) use self::image::*;
pub(super) use self::memory::*;
pub(super) use self::number::*;
pub(super) use self::packed::*;
pub(super) use self::source::*;
pub(super) use self::swizzle::*;
pub(super) use self::vector::*;
pub(super) use self::wave_state::*;
pub(super) use super::Gpu;
pub(super) use super::reader::Reader;
use crate::{Expr, Operand};

pub(crate) trait Codec: Sync {
    /// The field of an operand. The default takes a number as it is.
    fn encode(&self, operand: Operand, site: &mut Site) -> Fit<u32> {
        match operand {
            Operand::Imm(value) if (0..=site.max_field().into()).contains(&value) => Ok(value as u32),
            _ => Err(Misfit::Invalid),
        }
    }

    /// The operand of a field, unless the field has no meaning.
    fn decode(&self, field: u32, _: &mut Site) -> Option<Operand> {
        Some(Operand::Imm(field.into()))
    }

    fn print(&self, field: u32, site: &Site, out: &mut Printer);

    fn parse(&self, text: &mut Reader, site: &mut Site) -> Fit<u32>;

    /// What errors say that it must be.
    fn expected(&self, site: &Site) -> String;

    /// The field of a modifier that is not written, unless it must be.
    fn absent(&self) -> Option<u32> {
        Some(0)
    }

    /// Whether a modifier with this field is printed.
    fn is_shown(&self, field: u32) -> bool {
        Some(field) != self.absent()
    }

    /// How many bytes from the start of the instruction the operand leads, if it is such a distance.
    fn distance(&self, _: Operand) -> Option<i64> {
        None
    }
}

/// A condition on several fields. Its error is a sentence that names the operands.
pub(crate) trait Rule: Sync {
    fn check(&self, fields: &[u32], gpu: Gpu) -> Result<(), &'static str>;
}

pub(crate) type Fit<T> = Result<T, Misfit>;

/// Why a codec refuses an operand or some text. The later ones say more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Misfit {
    /// The text is not of the codec's sort.
    Absent,
    /// It is not what [`Codec::expected`] says.
    Invalid,
    /// The GPU lacks it.
    Lacking,
    /// It must be this.
    Must(&'static str),
}

/// The dword after an instruction.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Literal {
    /// Its low 32 bits are stored. The others only show in the text of a 64-bit integer.
    Number(i64),
    Symbol(Expr),
}

/// What a codec knows beside its field.
#[derive(Clone, Copy)]
pub(crate) struct Site {
    pub gpu: Gpu,
    /// The bits of the field.
    pub width: u8,
    pub literal: Option<Literal>,
    pub takes_literal: bool,
    /// Whether a decoded operand has asked for the literal.
    pub uses_literal: bool,
    /// The destination of a branch, if it is symbolic.
    pub target: Option<Expr>,
    /// The bits of the field just parsed about which the text says nothing.
    pub unsettled: u32,
}

impl Site {
    #[inline]
    pub(crate) fn new(gpu: Gpu) -> Self {
        Self { gpu, width: 0, literal: None, takes_literal: true, uses_literal: false, target: None, unsettled: 0 }
    }

    #[inline]
    pub(crate) fn max_field(&self) -> u32 {
        !u32::MAX.unbounded_shl(self.width.into())
    }

    /// Gives the instruction its literal, which several operands may share.
    #[inline]
    pub(crate) fn set_literal(&mut self, literal: Literal) -> Fit<()> {
        match (*self.literal.get_or_insert(literal), literal) {
            _ if !self.takes_literal => Err(Misfit::Must("a register or an inline constant rather than a literal")),
            (Literal::Number(first), Literal::Number(own)) if first as u32 == own as u32 => Ok(()),
            (first, own) if first == own => Ok(()),
            _ => Err(Misfit::Must("the same as the earlier literal, which is the only one that fits")),
        }
    }

    /// The literal, for an operand that is being decoded.
    #[inline]
    pub(crate) fn use_literal(&mut self) -> Option<Literal> {
        self.uses_literal = true;
        self.literal.filter(|_| self.takes_literal)
    }
}

/// The text that a codec appends to.
pub(crate) struct Printer<'a> {
    pub(super) text: &'a mut String,
    pub(super) write_expr: &'a mut dyn FnMut(&mut String, Expr),
}

impl Printer<'_> {
    pub(crate) fn expr(&mut self, expr: Expr) {
        (self.write_expr)(self.text, expr);
    }
}

impl Deref for Printer<'_> {
    type Target = String;

    fn deref(&self) -> &String {
        self.text
    }
}

impl DerefMut for Printer<'_> {
    fn deref_mut(&mut self) -> &mut String {
        self.text
    }
}
