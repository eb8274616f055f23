//! The steps that a target's generated `pack` function is made of. Each gives `None` for an operand that does not fit.

use alloc::vec::Vec;

use super::tables::{ABSENT, OpcodeRow};
use super::{Codec, PendingFixup};
use crate::{Expr, Opcode, Operand, Reg};

/// A target's encoder, for a caller that has it inlined.
pub trait Encoder {
    /// Appends a valid instruction that has at most one symbolic operand, if `value` knows that, and gives its fixup.
    /// It appends nothing of any other.
    fn append<O: Packable>(
        opcode: Opcode,
        operands: &[O],
        out: &mut Vec<u8>,
        value: &impl Fn(&O) -> Option<Expr>,
    ) -> Option<Option<PendingFixup>>;

    /// The same for one that has no symbolic operand. It may decline a few more, so as to call nothing.
    fn append_plain<O: Packable>(opcode: Opcode, operands: &[O], out: &mut Vec<u8>) -> Option<()>;
}

/// A target's generated packer, for a caller that has it inlined.
pub trait Packer {
    /// The tables that it belongs to.
    const ISA: &super::Isa;
    /// The rows of the tables. Another crate's compiler can read a constant, and cannot read a static.
    const ROWS: &[OpcodeRow];
    /// Their order of bytes.
    const BIG_ENDIAN: bool;
    /// Whether an instruction's bytes depend on the mode, or on those before it.
    const HAS_MODES: bool;

    /// How many results `opcode` has, if it has `count` operands and none is tied to another.
    #[inline(always)]
    fn def_count_if_untied(opcode: Opcode, count: usize) -> Option<u8> {
        Self::ROWS.get(usize::from(opcode.0)).filter(|row| row.operands.len() == count).map(|row| row.defs)
    }

    /// The bits that operands add to an instruction of this shape. Those that wait for a fixup are set in `symbolic`.
    fn pack<O: Packable>(shape: [u16; 2], operands: &[O], symbolic: &mut u64) -> Option<u64>;
}

/// What can be packed: the operand of an [`Inst`](crate::Inst), or one that is not lowered yet. Packing those as they
/// stand saves a loop that mispredicts twice for each instruction.
pub trait Packable: Sized {
    /// The operand of an `Inst`, if it takes no work to find.
    fn lowered(&self) -> Option<Operand>;

    /// Whether it stands for an expression.
    fn is_symbolic(&self) -> bool;

    /// Whether an `Inst` has no such operand.
    fn is_left_out(&self) -> bool {
        false
    }

    /// The operands of an `Inst`, for a list.
    fn all_lowered(_: &[Self]) -> Option<&[Operand]> {
        None
    }
}

impl Packable for Operand {
    #[inline(always)]
    fn lowered(&self) -> Option<Operand> {
        Some(*self)
    }

    #[inline(always)]
    fn is_symbolic(&self) -> bool {
        matches!(self, Self::Expr(_))
    }

    #[inline]
    fn all_lowered(list: &[Self]) -> Option<&[Operand]> {
        Some(list)
    }
}

#[inline(always)]
pub(crate) fn register(operand: &impl Packable) -> Option<i64> {
    if let Operand::Reg(reg) = operand.lowered()? { Some(reg.0.into()) } else { None }
}

#[inline(always)]
pub(crate) fn immediate(operand: &impl Packable) -> Option<i64> {
    if let Operand::Imm(value) = operand.lowered()? { Some(value) } else { None }
}

/// The values that an operand may have, and one run of its field. Each further run has a step of its own.
pub(crate) struct Step {
    pub min: i64,
    /// How far the greatest value is from `min`.
    pub width: u64,
    pub mask: u64,
    /// Where the field of `min` is among all fields, if the fields are listed.
    pub fields: u16,
    /// The operand's slot, if it shares bits with another.
    #[allow(dead_code, reason = "some targets have no such operands")]
    pub slot: u16,
    pub rotation: u8,
}

impl Step {
    #[inline(always)]
    pub(crate) fn ranged(&self, value: i64) -> Option<u64> {
        (value.wrapping_sub(self.min).cast_unsigned() <= self.width).then_some(value.cast_unsigned())
    }

    #[inline(always)]
    pub(crate) fn listed(&self, value: i64, fields: &[u16]) -> Option<u64> {
        let index = value.wrapping_sub(self.min).cast_unsigned();
        if index > self.width {
            return None;
        }
        let field = *fields.get(usize::from(self.fields) + index as usize)?;
        (field != ABSENT).then_some(field.into())
    }

    #[inline(always)]
    pub(crate) fn coded(&self, value: i64, codec: &impl Codec) -> Option<u64> {
        coded(value, self.width.wrapping_add_signed(self.min), codec)
    }

    #[inline(always)]
    pub(crate) fn place(&self, field: u64) -> u64 {
        run(field, self.mask, self.rotation)
    }
}

/// The field that is its value. The copies of a sign are left for [`run`] to drop.
#[inline]
pub(crate) fn ranged(value: i64, min: i64, max: i64) -> Option<u64> {
    (min..=max).contains(&value).then_some(value.cast_unsigned())
}

/// The field from a list that starts with that of `min`.
#[inline]
pub(crate) fn listed(value: i64, min: i64, fields: &[u16]) -> Option<u64> {
    let field = *fields.get(usize::try_from(value.wrapping_sub(min).cast_unsigned()).ok()?)?;
    (field != ABSENT).then_some(field.into())
}

#[inline]
pub(crate) fn coded(value: i64, max_field: u64, codec: &(impl Codec + ?Sized)) -> Option<u64> {
    codec.encode(value).filter(|&field| field <= max_field)
}

#[inline]
pub(crate) fn list<O: Packable>(operands: &[O], codec: &(impl Codec + ?Sized)) -> Option<u64> {
    codec.encode_list(O::all_lowered(operands)?)
}

/// An input that is also a result is the same register, or none if its value does not matter.
#[inline]
pub(crate) fn tied<O: Packable>(first: &O, second: &O) -> Option<()> {
    let input = register(second)?;
    (register(first)? == input || input == Reg::NONE.0.into()).then_some(())
}

/// Moves some bits of a field to their place in the instruction.
#[inline]
pub(crate) fn run(field: u64, mask: u64, rotation: u8) -> u64 {
    field.rotate_left(rotation.into()) & mask
}
