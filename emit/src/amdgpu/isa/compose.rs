//! From a builder's values to operands. The values stand for the operands of the opcode's text, and meet the text of its
//! modifiers in the bits.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use super::codecs::{Fit, Misfit};
use super::parse::{Attempt, Failure, Reason};
use super::reader::{Reader, Wrapping};
use super::tables::{Piece, Row, Slot, Template, Type};
use super::{File, Gpu, ISA, Register, explain};
use crate::error::{self, Locate};
use crate::isa::{InstBuf, NoSymbols};
use crate::{Error, Expr, Inst, Opcode, Result, Symbol};

/// What stands for one operand of an instruction's text.
#[derive(Clone, Copy, Debug)]
pub enum Value<'a> {
    /// A register or a tuple.
    Register(Register),
    /// An integer, or the bits of another constant.
    Integer(i64),
    /// A number that is rounded to the operand's type.
    Float(f64),
    /// The operand as assembly writes it.
    Text(&'a str),
    /// A label or an address. It comes back as an expression that is not constant.
    Address,
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Register(register) => register.fmt(f),
            Self::Integer(number) => number.fmt(f),
            Self::Float(number) => write!(f, "{number:?}"),
            Self::Text(text) => write!(f, "`{}`", text.escape_debug()),
            Self::Address => f.write_str("an address"),
        }
    }
}

/// A value, and what is written around it.
pub type Wrapped<'a> = (Value<'a>, Wrapping);

/// Makes instructions for one GPU, and keeps its buffers from one to the next.
pub struct Composer {
    gpu: Gpu,
    inst: InstBuf,
    written: String,
}

/// Why a template does not take the values. The later ones say more.
enum Refusal {
    Count(Row),
    Value(usize, Row, Reason),
    Modifiers(Failure),
}

impl Refusal {
    fn rank(&self) -> (u8, usize) {
        match self {
            Self::Count(_) => (0, 0),
            Self::Value(index, ..) => (1, *index),
            Self::Modifiers(failure) => (2, failure.position),
        }
    }
}

impl Composer {
    /// A composer for `gpu`.
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, inst: InstBuf::blank(), written: String::new() }
    }

    /// The instruction with these values and modifiers. It is valid on the GPU.
    pub fn compose(&mut self, opcode: Opcode, values: &[Wrapped<'_>], modifiers: &str) -> Result<Inst<'_>> {
        let (gpu, mut best) = (self.gpu, None::<Refusal>);
        for row in Row::of_opcode(opcode).filter(|row| row.is_on(gpu)) {
            for template in row.form().templates() {
                let Err(refusal) = self.attempt(row, template, values, modifiers) else { return Ok(self.inst.inst()) };
                best = best.filter(|best| best.rank() >= refusal.rank()).or(Some(refusal));
            }
        }
        let Some(best) = best else { return Err(explain::instruction(Inst { opcode, operands: &[] }, gpu, None)) };
        Err(explained(best, values, modifiers, gpu).in_instruction(ISA.opcode_name(opcode).unwrap_or_default()))
    }

    fn attempt(
        &mut self,
        row: Row,
        template: &'static Template,
        values: &[Wrapped<'_>],
        modifiers: &str,
    ) -> Result<(), Refusal> {
        let (mut attempt, mut rest) = (Attempt::new(row, self.gpu), values.iter().enumerate());
        if values.len() > places(template).count() {
            return Err(Refusal::Count(row));
        }
        for (piece, slot) in places(template) {
            match rest.next() {
                Some((index, &(value, wrapping))) => {
                    let placed = self.place(&mut attempt, slot, value).map_err(|misfit| Reason::Operand(slot, misfit));
                    let wrapped = placed.and_then(|()| attempt.wrap(piece, slot, wrapping));
                    wrapped.map_err(|reason| Refusal::Value(index, row, reason))?;
                }
                // A few operands, such as that of `s_endpgm`, may be nothing.
                None => read(&mut attempt, slot, "").map_err(|_| Refusal::Count(row))?,
            }
        }
        let mut symbols = NoSymbols;
        let mut text = Reader::new(modifiers, &mut symbols);
        let ended = attempt.modifiers(template, &mut text, true).and_then(|()| attempt.finish(&mut self.inst));
        ended.map_err(|reason| {
            Refusal::Modifiers(Failure { row, position: text.next_position(), reason, is_alone: true })
        })
    }

    fn place(&mut self, attempt: &mut Attempt, slot: &Slot, value: Value<'_>) -> Fit<()> {
        /// The bits of a source's field below the one that chooses a half of a vector register.
        const CODE: u32 = 0x1ff;
        match (value, slot.ty()) {
            (Value::Register(register), Type::Source(_)) => {
                let is_vector = matches!(register.file(), File::Vector | File::Accumulator);
                attempt.encode(slot, register.into(), if is_vector { u32::MAX } else { CODE })
            }
            (Value::Integer(number @ -0x8000..0x8000), Type::Source(_)) => attempt.encode(slot, number.into(), CODE),
            (Value::Address, _) => attempt.encode(slot, Expr::from(Symbol::from_u32(0)).into(), CODE),
            (Value::Text(text), _) => read(attempt, slot, text),
            // The parser knows how each type rounds a number, and what else a register's name says.
            _ => {
                self.written.clear();
                put!(self.written, "{value}");
                read(attempt, slot, &self.written)
            }
        }
    }
}

/// The operands of a template.
fn places(template: &Template) -> impl Iterator<Item = (&'static Piece, &'static Slot)> + use<> {
    template.pieces().filter_map(|piece| Some((piece, piece.slot()?)))
}

fn read(attempt: &mut Attempt, slot: &Slot, text: &str) -> Fit<()> {
    let mut symbols = NoSymbols;
    let mut text = Reader::new(text, &mut symbols);
    attempt.field(slot, &mut text)?;
    if text.is_at_end() { Ok(()) } else { Err(Misfit::Invalid) }
}

#[cold]
fn explained(refusal: Refusal, values: &[Wrapped<'_>], modifiers: &str, gpu: Gpu) -> Error {
    let in_text =
        |failure| explain::text(failure, 0..0, Reader::new(modifiers, &mut NoSymbols), gpu).map_span(|_| None);
    match refusal {
        Refusal::Count(row) => {
            let slots = row.form().templates().iter().take(1).flat_map(places);
            let names: Vec<_> = slots.map(|(_, slot)| slot.name()).collect();
            error::operand_count(format_args!("{} on {}", names.join(", "), gpu.name()), values.len())
        }
        Refusal::Value(index, row, Reason::Operand(slot, misfit)) => {
            let found = values.get(index).map(|(value, _)| format!("{value}")).unwrap_or_default();
            explain::operand(row, slot, misfit, found, gpu).at_operand(index)
        }
        Refusal::Value(index, row, reason) => {
            in_text(Failure { row, position: 0, reason, is_alone: true }).at_operand(index)
        }
        Refusal::Modifiers(failure) => in_text(failure),
    }
}
