//! The two steps between an operand and an instruction: a type turns a value into a field, and a slot scatters the
//! field over the instruction's bits. Each step works both ways.

use super::tables::{ABSENT, Name, Run, Slot, Style, Type};
use super::{Features, Isa, Printer, Scanner, packing};
use crate::{Operand, Reg};

/// An operand type that the description language cannot state, written in Rust.
pub(crate) trait Codec: Sync {
    /// The field for an operand's value. By default they are the same number.
    fn encode(&self, value: i64) -> Option<u64> {
        let field = u64::try_from(value).ok()?;
        self.decode(field).map(|_| field)
    }

    /// The value of a field. A template is not printed when a field of its has none.
    fn decode(&self, field: u64) -> Option<i64> {
        Some(field.cast_signed())
    }

    /// For a `list` type, the field for its operands.
    fn encode_list(&self, _operands: &[Operand]) -> Option<u64> {
        None
    }

    /// For a `list` type, the registers of a field that [`decode`](Self::decode) accepts.
    fn decode_list(&self, _field: u64, _push: &mut dyn FnMut(Reg)) {}

    /// For a `list` type, a register that the processor must have.
    fn limit(&self, _field: u64) -> Option<Reg> {
        None
    }

    /// Writes a field that has a value. A type that no template shows needs neither this nor `parse`.
    fn print(&self, _field: u64, _out: &mut Printer) {}

    /// Reads a field.
    fn parse(&self, _scanner: &mut Scanner) -> Option<u64> {
        None
    }
}

/// Gives a codec whose text is its value the methods that say so.
macro_rules! written_as_its_value {
    () => {
        fn print(&self, field: u64, out: &mut $crate::isa::Printer) {
            out.number(self.decode(field).unwrap_or_default());
        }

        fn parse(&self, scanner: &mut $crate::isa::Scanner) -> Option<u64> {
            self.encode(scanner.number()?)
        }
    };
}
pub(crate) use written_as_its_value;

impl Isa {
    #[inline]
    pub(super) fn type_of(&self, slot: &Slot) -> &'static Type {
        &self.types[usize::from(slot.ty)]
    }

    /// The field for `value`. The bits above the type's width are left for [`place`](Self::place) to drop.
    #[inline]
    pub(super) fn field_for(&self, ty: &Type, value: i64) -> Option<u64> {
        match ty.style {
            Style::Codec(codec) => packing::coded(value, ty.max.cast_unsigned(), self.codecs[usize::from(codec)]),
            _ if ty.fields.len() == 0 => packing::ranged(value, ty.min, ty.max),
            _ => packing::listed(value, ty.min, ty.fields.of(self.numbers)),
        }
    }

    /// The value of `field`, if it has one on a processor with `features`.
    #[inline]
    pub(super) fn value_of(&self, ty: &Type, field: u64, features: &Features) -> Option<i64> {
        match ty.style {
            Style::Codec(codec) => return self.codecs[usize::from(codec)].decode(field),
            Style::Names(set) if !ty.is_register => {
                let name = self.name_of(set, field, features)?;
                if ty.values.len() == 0 {
                    return Some(name.field.into());
                }
            }
            _ => {}
        }
        if ty.values.len() != 0 {
            let value = *ty.values.of(self.numbers).get(usize::try_from(field).ok()?)?;
            return (value != ABSENT).then_some(value.into());
        }
        let unused = if ty.min < 0 { 64 - ty.width } else { 0 };
        let value = (field << unused).cast_signed() >> unused;
        (ty.min..=ty.max).contains(&value).then_some(value)
    }

    /// The operand that `slot` holds in `word`.
    #[inline]
    pub(super) fn operand_in(&self, slot: &Slot, word: u64, features: &Features) -> Option<Operand> {
        let ty = self.type_of(slot);
        let value = self.value_of(ty, self.extract(slot, word), features)?;
        Some(if ty.is_register { Operand::Reg(Reg(value as u16)) } else { Operand::Imm(value) })
    }

    /// Operands that share bits agree when each is read back as it was given.
    pub(crate) fn reads_back(&self, slot: u16, word: u64, operand: &Operand) -> Option<()> {
        let slot = &self.slots[usize::from(slot)];
        let Some(field) = self.field_of(slot, operand) else { return Some(()) };
        let value = |field| self.value_of(self.type_of(slot), field, &Features::ALL);
        let read = value(self.extract(slot, word))?;
        // A codec may take several values for one field, so the two are compared as it gives them back.
        (value(self.extract(slot, self.place(slot, field))) == Some(read)).then_some(())
    }

    /// The first name of `field` that a processor with `features` knows.
    #[inline]
    pub(super) fn name_of(&self, set: u16, field: u64, features: &Features) -> Option<&'static Name> {
        let set = &self.name_sets[usize::from(set)];
        let (names, field) = (set.names.of(self.names), u16::try_from(field).ok()?);
        let first = if set.dense { field.into() } else { names.partition_point(|name| name.field < field) };
        names.get(first..)?.iter().take_while(|name| name.field == field).find(|name| self.has(features, name.needs))
    }

    /// The bits of an instruction that hold `field`.
    #[inline]
    pub(super) fn place(&self, slot: &Slot, field: u64) -> u64 {
        self.over_runs(slot, |run| packing::run(field, run.mask, run.rotation))
    }

    /// The field that `word` holds.
    #[inline]
    pub(super) fn extract(&self, slot: &Slot, word: u64) -> u64 {
        self.over_runs(slot, |run| (word & run.mask).rotate_right(run.rotation.into()))
    }

    #[inline]
    fn over_runs(&self, slot: &Slot, moved: impl Fn(&Run) -> u64) -> u64 {
        let bits = moved(&slot.runs[0]) | moved(&slot.runs[1]);
        if slot.more_runs.len() == 0 {
            return bits;
        }
        slot.more_runs.of(self.runs).iter().fold(bits, |bits, run| bits | moved(run))
    }
}
