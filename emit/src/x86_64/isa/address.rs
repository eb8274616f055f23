//! Encodes a place in memory as the ModRM byte, the SIB byte and the displacement.

use super::parts::{Fault, Parts, Step, Why, number, register, require};
use super::tables::{Entry, rex};
use super::{Prefixes, class};
use crate::isa::Packable;
use crate::x86_64::modifier::TLSCALL;
use crate::{Operand, Reg};

/// Where the parts of memory lie among its five operands.
pub(super) const BASE: u8 = 0;
pub(super) const SCALE: u8 = 1;
pub(super) const INDEX: u8 = 2;
pub(super) const DISPLACEMENT: u8 = 3;
pub(super) const SEGMENT: u8 = 4;

/// In ModRM.rm, that a SIB byte follows.
pub(super) const HAS_SIB: u8 = 4;
/// With the mode zero: in ModRM.rm that the base is `rip`, and in SIB that there is none.
pub(super) const NO_BASE: u8 = 5;

impl Parts {
    /// Takes the five operands from `at` on.
    #[inline(always)]
    pub(super) fn memory<O: Packable>(&mut self, operands: &[O], at: u8) -> Step {
        let memory = operands.get(at.into()..).and_then(<[O]>::first_chunk).ok_or(Fault::COUNT)?;
        let [base_operand, scale, index_operand, displacement, segment] = memory;
        let base = register(base_operand, at + BASE, class::BASE)?;
        let index = register(index_operand, at + INDEX, self.row.rm)?;
        let scale = number(scale).unwrap_or(0).cast_unsigned();
        require((scale <= 8) & (0b1_0001_0110_u32.wrapping_shr(scale as u32) & 1 != 0), at + SCALE, Why::Misfit)?;
        self.address_register(base.with(index), at + INDEX)?;
        self.segment(segment, at + SEGMENT)?;

        let (value, least_length) = self.displacement(displacement, at + DISPLACEMENT)?;
        let has_index = index_operand.lowered() != Some(Reg::NONE.into());
        let sib = (scale.trailing_zeros() as u8) << 6 | (index.number() & 7) << 3;
        self.rex |= (index.number() >> 3) * rex::X;
        if !base.is(class::UNBASED) {
            self.based(base, has_index, sib, value, least_length);
        } else if base_operand.lowered() == Some(Reg::NONE.into()) {
            self.modrm |= HAS_SIB;
            (self.address, self.address_length) = (u64::from(value) << 8 | u64::from(sib | NO_BASE), 5);
        } else {
            require(!has_index, at + INDEX, Why::IndexedRip)?;
            self.modrm |= NO_BASE;
            (self.address, self.address_length) = (value.into(), 4);
        }
        Ok(())
    }

    /// Its bits, and the fewest bytes that it may take.
    #[inline(always)]
    fn displacement(&mut self, operand: &impl Packable, at: u8) -> Step<(u32, u8)> {
        let Some(value) = number(operand) else {
            require(operand.is_symbolic(), at, Why::Misfit)?;
            self.displacement_at = Some(at);
            let is_mark = matches!(operand.lowered(), Some(Operand::Expr(expr)) if expr.modifier == TLSCALL);
            return Ok((0, if is_mark { 0 } else { 4 }));
        };
        if i32::try_from(value).is_err() {
            require(self.address_registers.is(class::NARROW) && u32::try_from(value).is_ok(), at, Why::Misfit)?;
        }
        let is_long = i8::try_from(value as i32).is_err() | self.prefixes.has(Prefixes::DISP32);
        let is_there = (value != 0) | self.prefixes.has(Prefixes::DISP8);
        Ok((value as u32, (4 * u8::from(is_long)).max(is_there.into())))
    }

    #[inline(always)]
    fn based(&mut self, base: Entry, has_index: bool, sib: u8, displacement: u32, least_length: u8) {
        let low = base.number() & 7;
        let (has_sib, length) = (has_index | (low == HAS_SIB), least_length.max((low == NO_BASE).into()));
        let (with_sib, without) = (u64::from(displacement) << 8 | u64::from(sib | low), displacement.into());
        self.rex |= (base.number() >> 3) * rex::B;
        self.modrm |= length.min(2) << 6 | core::hint::select_unpredictable(has_sib, HAS_SIB, low);
        self.address = core::hint::select_unpredictable(has_sib, with_sib, without);
        self.address_length = length + u8::from(has_sib);
    }
}
