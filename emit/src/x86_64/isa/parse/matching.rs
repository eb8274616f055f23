//! Tries the operands of a line against one template.

use super::Line;
use super::arguments::{Argument, Memory, Written};
use crate::isa::{Expressions, InstBuf};
use crate::x86_64::isa::generated::READINGS;
use crate::x86_64::isa::parts::{Fault, Why, require};
use crate::x86_64::isa::tables::{
    Class, Details, Entry, Form, MAX_OPERANDS, Number, Piece, Place, Template, Trait, Type,
};
use crate::x86_64::isa::{Field, Prefixes, class, encode, reg};
use crate::{Expr, FixupKind, Opcode, Operand, Reg};

/// One way to read a mnemonic.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub opcode: Opcode,
    pub template: &'static Template,
    /// That of the operand that the mnemonic names.
    value: u16,
}

impl Reading {
    pub(super) fn all(mnemonic: Option<u16>) -> impl Iterator<Item = Self> {
        let readings = READINGS.get(mnemonic.map_or(usize::MAX, usize::from));
        readings.map(|[opcode, template, value]| Self {
            opcode: Opcode(opcode),
            template: Template::at(template),
            value,
        })
    }
}

/// Why a line is not what a template says.
#[derive(Clone, Copy)]
pub(super) enum Mismatch {
    Count,
    /// The operand of the text with this index is of another sort.
    Argument(usize),
    /// The template is not for these values.
    Excluded,
    /// They are of the right sorts, but the encoder refuses them.
    Refused(Fault),
}

type Operands = [Operand; MAX_OPERANDS];

impl Line<'_> {
    /// Makes `inst` the instruction that `reading` takes the line for.
    pub(super) fn fill(
        &self,
        Reading { opcode, template, value }: Reading,
        expressions: &mut dyn Expressions,
        inst: &mut InstBuf,
    ) -> Result<(), Mismatch> {
        let pieces = template.pieces();
        if pieces.len() != self.arguments.len() {
            return Err(Mismatch::Count);
        }
        let mut operands: Operands = [Reg::NONE.into(); _];
        for (index, (&piece, argument)) in pieces.iter().zip(self.arguments).enumerate() {
            take(piece, argument, &mut operands).ok_or(Mismatch::Argument(index))?;
        }
        if let Some(at) = template.named {
            operands[usize::from(at)] = Operand::Imm(value.into());
        }
        for condition in template.conditions().iter().filter(|condition| condition.is_equal) {
            let wanted = condition.wanted(&operands).ok_or(Mismatch::Excluded)?;
            let own = &mut operands[usize::from(condition.at)];
            if *own == Reg::NONE.into() {
                *own = wanted;
            }
        }
        let form = Form::of(opcode).ok_or(Mismatch::Excluded)?;
        self.complete(form, &mut operands, expressions).ok_or(Mismatch::Excluded)?;
        if !template.conditions().iter().all(|condition| condition.holds(&operands)) {
            return Err(Mismatch::Excluded);
        }
        inst.restart(opcode);
        operands.iter().take(form.count.into()).for_each(|&operand| inst.push(operand));
        if self.prefixes != Prefixes::NONE {
            inst.push(self.prefixes.operand());
        }
        let parts = encode::check(inst.inst()).map_err(Mismatch::Refused)?;
        let needs_wide = || Details::of(opcode).is_some_and(|details| details.has(Trait::NeedsWideAddress));
        let is_mixed = parts.prefixes.has(Prefixes::ADDRESS32) && needs_wide();
        require(!is_mixed, parts.memory_at.unwrap_or(0), Why::MixedSizes).map_err(Mismatch::Refused)
    }

    /// Adds the operands that text leaves out. Gives none for a short field that the line cannot have.
    fn complete(&self, form: &Form, operands: &mut Operands, expressions: &mut dyn Expressions) -> Option<()> {
        let symbols = operands.iter().filter(|operand| matches!(operand, Operand::Expr(_))).count();
        for slot in form.slots() {
            let (at, is_absent) = (usize::from(slot.at), operands[usize::from(slot.at)] == Reg::NONE.into());
            operands[at] = match (slot.place, slot.ty, operands[at]) {
                (Place::Tied(first), ..) => operands[usize::from(first)],
                (_, Type::Source, _) if is_absent => reg::RSI.into(),
                (_, Type::Destination, _) if is_absent => reg::RDI.into(),
                // Layout widens only an instruction that has one fixup.
                (_, Type::Immediate(number), _) if symbols > 1 && is_short(Number::at(number).field) => return None,
                (_, Type::Immediate(number), Operand::Imm(value)) => Number::at(number).meant(value).into(),
                (_, Type::Distance(number), target) => self.target(Number::at(number).field, target, expressions)?,
                (.., own) => own,
            };
        }
        Some(())
    }

    /// In a program a number is the address of the target. Where there are no symbols it is the distance, as printed.
    fn target(&self, field: Field, target: Operand, expressions: &mut dyn Expressions) -> Option<Operand> {
        match target {
            _ if is_short(field) && self.prefixes.has(Prefixes::DISP32) => None,
            Operand::Imm(address) if expressions.admit(address.into(), FixupKind::Field(field as u8)).is_ok() => {
                Some(Expr::constant(address).into())
            }
            _ => Some(target),
        }
    }
}

fn is_short(field: Field) -> bool {
    matches!(field, Field::Short16 | Field::Short32 | Field::Short64 | Field::ShortBranch)
}

/// Gives `operands` those that `argument` stands for, if it is of the sort of `piece`.
fn take(piece: Piece, argument: &Argument, operands: &mut Operands) -> Option<()> {
    let (at, written, own) = match piece {
        Piece::Operand { at, written, own, is_starred } if is_starred == argument.is_starred => (at, written, own),
        _ => return (!argument.is_starred && is_literal(piece, argument.value)).then_some(()),
    };
    let mut set = |values: &[Operand]| {
        let slots = operands.get_mut(at.into()..)?.get_mut(..values.len())?;
        // An operand that text shows twice must be the same both times.
        (slots[0] == Reg::NONE.into() || slots == values).then(|| slots.copy_from_slice(values))
    };
    match (written, argument.value, own) {
        (Type::Register(class), Written::Register(register), Type::Register(own)) => {
            set(&[as_class(register, class, own)?.into()])
        }
        (Type::Immediate(_) | Type::Condition, Written::Immediate(value), _) => set(&[value]),
        (Type::Memory(_), Written::Memory(Memory { base, scale, index, displacement, segment }), _) => {
            set(&[base.into(), scale.into(), index.into(), displacement, segment.into()])
        }
        (Type::Offset(_), Written::Memory(memory), _) if !memory.has_registers() => {
            set(&[memory.displacement, memory.segment.into()])
        }
        (Type::Distance(_), Written::Memory(memory), _) if !memory.has_registers() && memory.segment == Reg::NONE => {
            set(&[memory.displacement])
        }
        (Type::Source, Written::Memory(memory), _) => set(&[only_base(memory)?.into(), memory.segment.into()]),
        (Type::Destination, Written::Memory(memory), _) if [Reg::NONE, reg::ES.reg()].contains(&memory.segment) => {
            set(&[only_base(memory)?.into()])
        }
        _ => None,
    }
}

fn is_literal(piece: Piece, value: Written) -> bool {
    match (piece, value) {
        (Piece::Register(wanted), Written::Register(register)) => register == wanted,
        // A port may be written as if it were memory.
        (Piece::Register(wanted), Written::Memory(memory)) => wanted == reg::DX.reg() && memory == Memory::at(wanted),
        (Piece::Number(wanted), Written::Immediate(value)) => value == Operand::Imm(wanted.into()),
        _ => false,
    }
}

fn only_base(memory: Memory) -> Option<Reg> {
    let is_plain = Memory { segment: Reg::NONE, ..memory } == Memory::at(memory.base);
    (is_plain && Entry::of(memory.base).is(class::BASE) && memory.base != Reg::NONE).then_some(memory.base)
}

/// The register of the class `own` that `register` names, where text writes it in the class `written`.
fn as_class(register: Reg, written: Class, own: Class) -> Option<Reg> {
    let entry = Entry::of(register);
    match entry.is(written) {
        true if written == own => Some(register),
        false if !written.members().reads.iter().any(|&other| entry.is(Class(other))) => None,
        _ if entry.is(class::HIGH_BYTE) => None,
        _ => own.register(entry.number()),
    }
}
