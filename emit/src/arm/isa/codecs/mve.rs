//! The operand types of Armv8.1-M.

use super::{parse_list, print_list};
use crate::arm::isa::{DPR, GPR, SPR, reg};
use crate::isa::{Codec, Printer, Scanner, written_as_its_value};
use crate::{Operand, Reg};

/// A distance in bytes that has only one direction, so its field is an unsigned count of halfwords.
pub(crate) struct Halfwords {
    unit: i64,
}

impl Halfwords {
    pub(crate) const FORWARD: Self = Self { unit: 2 };
    pub(crate) const BACK: Self = Self { unit: -2 };
}

impl Codec for Halfwords {
    fn encode(&self, value: i64) -> Option<u64> {
        u64::try_from(value / self.unit).ok().filter(|&field| self.decode(field) == Some(value))
    }

    fn decode(&self, field: u64) -> Option<i64> {
        field.cast_signed().checked_mul(self.unit)
    }

    written_as_its_value!();
}

fn register(operand: &Operand) -> Option<Reg> {
    if let Operand::Reg(reg) = *operand { Some(reg) } else { None }
}

/// The list of `clrm`. Its field has a bit for each of r0 to r12, lr and apsr.
pub(crate) struct ClearedCore;

impl ClearedCore {
    fn all() -> impl Iterator<Item = Reg> {
        (0..13).filter_map(GPR::new).map(GPR::reg).chain([reg::LR.reg(), reg::APSR.reg()])
    }

    fn place(reg: Reg) -> Option<usize> {
        Self::all().position(|member| member == reg)
    }

    fn members(field: u64) -> impl Iterator<Item = Reg> {
        Self::all().zip(0..).filter(move |(_, place)| field >> place & 1 != 0).map(|(reg, _)| reg)
    }
}

impl Codec for ClearedCore {
    fn decode(&self, field: u64) -> Option<i64> {
        (field != 0).then_some(field.cast_signed())
    }

    fn encode_list(&self, operands: &[Operand]) -> Option<u64> {
        let field = operands.iter().try_fold(0, |field, operand| Some(field | 1 << Self::place(register(operand)?)?));
        field.filter(|&field| field != 0)
    }

    fn decode_list(&self, field: u64, push: &mut dyn FnMut(Reg)) {
        Self::members(field).for_each(push);
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_list(Self::members(field), out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let mut field = 0;
        parse_list(scanner, |first, last| {
            let (first, last) = (Self::place(first)?, Self::place(last)?);
            // A range that reaches lr would take in sp.
            (first == last || first < last && last < 13).then(|| field |= (2 << last) - (1 << first))
        })?;
        Some(field)
    }
}

/// The list of `vscclrm`: a run of registers, which may be empty, and `vpr`. Its field is the start of the run and then
/// its length. A run of single registers goes on with the double ones that have no halves, which count twice.
pub(crate) struct ClearedFloat {
    /// How many units of the field a double register takes.
    units: u64,
}

impl ClearedFloat {
    pub(crate) const SINGLE: Self = Self { units: 2 };
    pub(crate) const DOUBLE: Self = Self { units: 1 };

    /// The width of the length in the field.
    fn width(&self) -> u64 {
        6 + self.units
    }

    /// The first unit of a run, and the one after its last.
    fn run(&self, field: u64) -> (u64, u64) {
        let start = field >> self.width();
        (start, start + field % (1 << self.width()))
    }

    /// The register that starts at `unit`.
    fn register_at(&self, unit: u64) -> Option<Reg> {
        match self.units {
            2 if unit < 32 => SPR::new(unit as u8).map(SPR::reg),
            units if unit.is_multiple_of(units) => DPR::new(u8::try_from(unit / units).ok()?).map(DPR::reg),
            _ => None,
        }
    }

    fn members(&self, field: u64) -> impl Iterator<Item = Reg> {
        let (start, end) = self.run(field);
        (start..end).filter_map(|unit| self.register_at(unit)).chain([reg::VPR.reg()])
    }

    /// Adds the registers from `first` to `last` to the run in `field`, which they must continue.
    fn extend(&self, field: u64, first: Reg, last: Reg) -> Option<u64> {
        let unit = |reg| (0..32 * self.units).find(|&unit| self.register_at(unit) == Some(reg));
        let (from, to) = (unit(first)?, unit(last)? + if SPR::from_reg(last).is_some() { 1 } else { self.units });
        let (start, end) = if field == 0 { (from, from) } else { self.run(field) };
        (start < 32 && end == from && from < to).then(|| start << self.width() | (to - start))
    }
}

impl Codec for ClearedFloat {
    fn decode(&self, field: u64) -> Option<i64> {
        let (_, end) = self.run(field);
        (end <= 32 || end <= 32 * self.units && end.is_multiple_of(2)).then_some(field.cast_signed())
    }

    fn encode_list(&self, operands: &[Operand]) -> Option<u64> {
        let (_, run) = operands.split_last().filter(|(last, _)| register(last) == Some(reg::VPR.reg()))?;
        run.iter().try_fold(0, |field, operand| register(operand).and_then(|reg| self.extend(field, reg, reg)))
    }

    fn decode_list(&self, field: u64, push: &mut dyn FnMut(Reg)) {
        self.members(field).for_each(push);
    }

    fn print(&self, field: u64, out: &mut Printer) {
        print_list(self.members(field), out);
    }

    fn parse(&self, scanner: &mut Scanner) -> Option<u64> {
        let (mut field, mut is_closed) = (0, false);
        parse_list(scanner, |first, last| {
            if is_closed {
                return None;
            }
            is_closed = [first, last] == [reg::VPR.reg(); 2];
            field = if is_closed { field } else { self.extend(field, first, last)? };
            Some(())
        })?;
        is_closed.then_some(field)
    }
}
