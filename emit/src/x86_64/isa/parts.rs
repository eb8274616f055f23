//! The steps that take operands apart into the parts of an encoding. The generated `pack` calls one for each operand.
//!
//! They branch only to refuse an operand, so the processor mispredicts nothing here.

use super::tables::{Class, Entry, Number, Row, hint, rex};
use super::{Prefixes, Segment, class, reg};
use crate::isa::Packable;
use crate::{Operand, Reg};

/// Why operands cannot be encoded.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    pub at: u8,
    pub why: Why,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Why {
    Count,
    /// It is not what its slot takes.
    Misfit,
    /// The registers of addresses have different sizes.
    MixedSizes,
    /// An address from `rip` has an index.
    IndexedRip,
    /// `ah` or the like stands with a REX prefix.
    HighByte,
    /// A prefix asks for VEX in an instruction without it, or for REX in one with it.
    OtherEncoding,
    TooLong,
}

impl Fault {
    pub(super) const COUNT: Self = Self { at: 0, why: Why::Count };
}

pub(super) type Step<T = ()> = Result<T, Fault>;

#[inline(always)]
pub(super) fn require(holds: bool, at: u8, why: Why) -> Step {
    if holds { Ok(()) } else { Err(Fault { at, why }) }
}

/// An instruction that is ready to be written.
pub(super) struct Parts {
    pub row: &'static Row,
    pub prefixes: Prefixes,
    /// The byte that names a segment, or zero.
    pub segment: u8,
    pub rex: u8,
    pub vvvv: u8,
    pub opcode: u8,
    pub modrm: u8,
    /// The SIB byte and the displacement.
    pub address: u64,
    pub address_length: u8,
    pub immediate: u64,
    pub immediate_length: u8,
    /// The classes of its registers, and of those in its addresses.
    pub registers: Entry,
    pub address_registers: Entry,
    pub hints: u8,
    /// The indices of the operands that are memory, a symbolic displacement, and a symbolic immediate.
    pub memory_at: Option<u8>,
    pub displacement_at: Option<u8>,
    pub symbol_at: Option<u8>,
}

/// The register `operand`, if it is of that class.
#[inline(always)]
pub(super) fn register(operand: &impl Packable, at: u8, class: Class) -> Step<Entry> {
    let Some(Operand::Reg(register)) = operand.lowered() else { return Err(Fault { at, why: Why::Misfit }) };
    let entry = Entry::of(register);
    require(entry.is(class), at, Why::Misfit).map(|()| entry)
}

#[inline(always)]
pub(super) fn number(operand: &impl Packable) -> Option<i64> {
    if let Operand::Imm(value) = operand.lowered()? { Some(value) } else { None }
}

impl Parts {
    #[inline(always)]
    pub(super) fn new(row: &'static Row) -> Self {
        Self {
            row,
            prefixes: Prefixes(row.fixed_prefixes.into()),
            segment: 0,
            rex: row.rex,
            vvvv: 0,
            opcode: row.opcode,
            modrm: row.modrm,
            address: 0,
            address_length: 0,
            immediate: 0,
            immediate_length: 0,
            registers: Entry::default(),
            address_registers: Entry::default(),
            hints: 0,
            memory_at: None,
            displacement_at: None,
            symbol_at: None,
        }
    }

    /// An input that is also a result is the same register, or none if its value does not matter.
    #[inline(always)]
    pub(super) fn tied<O: Packable>(first: &O, second: &O, at: u8) -> Step {
        require(crate::isa::packing::tied(first, second).is_some(), at, Why::Misfit)
    }

    /// The low three bits of a register's number. The fourth goes to this bit of REX.
    #[inline(always)]
    fn split(&mut self, operand: &impl Packable, at: u8, class: Class, rex_bit: u8) -> Step<u8> {
        let entry = register(operand, at, class)?;
        self.registers = self.registers.with(entry);
        self.rex |= (entry.number() >> 3) * rex_bit;
        Ok(entry.number() & 7)
    }

    #[inline(always)]
    pub(super) fn reg(&mut self, operand: &impl Packable, at: u8) -> Step {
        self.modrm |= self.split(operand, at, self.row.reg, rex::R)? << 3;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn rm(&mut self, operand: &impl Packable, at: u8) -> Step {
        self.modrm |= self.split(operand, at, self.row.rm, rex::B)?;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn low(&mut self, operand: &impl Packable, at: u8) -> Step {
        self.opcode |= self.split(operand, at, self.row.rm, rex::B)?;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn vvvv(&mut self, operand: &impl Packable, at: u8) -> Step {
        self.vvvv = register(operand, at, self.row.vvvv)?.number();
        Ok(())
    }

    #[inline(always)]
    pub(super) fn is4(&mut self, operand: &impl Packable, at: u8) -> Step {
        (self.immediate, self.immediate_length) = (u64::from(register(operand, at, self.row.reg)?.number() << 4), 1);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn condition(&mut self, operand: &impl Packable, at: u8) -> Step {
        let Some(code @ 0..16) = number(operand) else { return Err(Fault { at, why: Why::Misfit }) };
        self.opcode |= code as u8;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn immediate(&mut self, operand: &impl Packable, at: u8) -> Step {
        let ty = Number::at(self.row.number);
        self.immediate_length = ty.bytes;
        let Some(value) = number(operand) else {
            self.symbol_at = Some(at);
            return require(operand.is_symbolic(), at, Why::Misfit);
        };
        self.immediate = value.cast_unsigned();
        self.hints = (u8::from(i8::try_from(value).is_ok()) * hint::BYTE) | (u8::from(value == 1) * hint::ONE);
        require(ty.holds(value), at, Why::Misfit)
    }

    /// Neither of two immediates may be symbolic.
    #[inline(always)]
    pub(super) fn one_of_two(&mut self, operand: &impl Packable, at: u8, ty: u8) -> Step {
        let (ty, shift) = (Number::at(ty), 8 * u32::from(self.immediate_length));
        let value = number(operand).filter(|&value| ty.holds(value)).ok_or(Fault { at, why: Why::Misfit })?;
        self.immediate = self.immediate & !u64::MAX.unbounded_shl(shift) | value.cast_unsigned().unbounded_shl(shift);
        self.immediate_length += ty.bytes;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn offset<O: Packable>(&mut self, address: &O, segment: &O, at: u8) -> Step {
        self.immediate(address, at)?;
        self.segment(segment, at + 1)
    }

    #[inline(always)]
    pub(super) fn source<O: Packable>(&mut self, base: &O, segment: &O, at: u8) -> Step {
        self.string_base(base, at, [reg::RSI.reg(), reg::ESI.reg()])?;
        // That segment goes without saying.
        if segment.lowered() == Some(reg::DS.into()) { Ok(()) } else { self.segment(segment, at + 1) }
    }

    #[inline(always)]
    pub(super) fn destination(&mut self, base: &impl Packable, at: u8) -> Step {
        self.string_base(base, at, [reg::RDI.reg(), reg::EDI.reg()])
    }

    #[inline(always)]
    fn string_base(&mut self, base: &impl Packable, at: u8, choices: [Reg; 2]) -> Step {
        require(choices.iter().any(|&choice| base.lowered() == Some(choice.into())), at, Why::Misfit)?;
        self.address_register(register(base, at, class::BASE)?, at)
    }

    /// Notes the size of a register that makes an address.
    #[inline(always)]
    pub(super) fn address_register(&mut self, entry: Entry, at: u8) -> Step {
        self.address_registers = self.address_registers.with(entry);
        if self.address_registers.is(class::NARROW) | self.prefixes.has(Prefixes::ADDRESS32) {
            self.prefixes = self.prefixes | Prefixes::ADDRESS32;
            return require(!self.address_registers.is(class::WIDE), at, Why::MixedSizes);
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn segment(&mut self, operand: &impl Packable, at: u8) -> Step {
        let segment = match operand.lowered() {
            Some(Operand::Reg(Reg::NONE)) => return Ok(()),
            Some(Operand::Reg(register)) => Segment::from_reg(register),
            _ => None,
        };
        let prefix = segment.and_then(|segment| super::tables::SEGMENT_PREFIXES.get(usize::from(segment.number())));
        self.segment = *prefix.ok_or(Fault { at, why: Why::Misfit })?;
        Ok(())
    }
}
