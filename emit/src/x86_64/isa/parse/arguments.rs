//! Reads the operands of a line, before it is known what the instruction takes.

use core::ops::Range;

use smallvec::SmallVec;

use crate::error::{self, Locate};
use crate::isa::Scanner;
use crate::x86_64::isa::explain::left_out_register;
use crate::x86_64::isa::tables::Entry;
use crate::x86_64::isa::{RST, class, reg};
use crate::{Error, Operand, Reg, Result};

pub(super) type Arguments = SmallVec<[Argument; 4]>;

pub(super) struct Argument {
    pub value: Written,
    /// Whether it has the star of an indirect branch.
    pub is_starred: bool,
    pub span: Range<usize>,
}

#[derive(Clone, Copy)]
pub(super) enum Written {
    Register(Reg),
    Immediate(Operand),
    /// Also the bare address that a branch takes.
    Memory(Memory),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Memory {
    pub base: Reg,
    pub scale: i64,
    pub index: Reg,
    pub displacement: Operand,
    pub segment: Reg,
}

impl Memory {
    pub(super) const fn at(base: Reg) -> Self {
        Self { base, scale: 1, index: Reg::NONE, displacement: Operand::Imm(0), segment: Reg::NONE }
    }

    pub(super) fn has_registers(&self) -> bool {
        self.base != Reg::NONE || self.index != Reg::NONE
    }
}

impl Argument {
    pub(super) fn is_vector(&self) -> bool {
        let is_vector = |entry: Entry| entry.is(class::VR64) || entry.is(class::VR128) || entry.is(class::VR256);
        matches!(self.value, Written::Register(register) if is_vector(Entry::of(register)))
    }
}

pub(super) fn read(scanner: &mut Scanner, arguments: &mut Arguments) -> Result<()> {
    while scanner.peek().is_some() {
        if !arguments.is_empty() && !eat(scanner, b',') {
            return Err(unexpected(scanner, "`,` or the end of the instruction"));
        }
        let start = scanner.position;
        let is_starred = eat(scanner, b'*');
        let value = argument(scanner)?;
        let end = scanner.text.get(..scanner.position).map_or(start, |so_far| so_far.trim_end().len().max(start));
        arguments.push(Argument { value, is_starred, span: start..end });
    }
    Ok(())
}

/// Reads `sign` and the spaces after it, if it comes next.
fn eat(scanner: &mut Scanner, sign: u8) -> bool {
    let is_next = scanner.peek() == Some(sign);
    if is_next {
        scanner.position += 1;
        scanner.skip_spaces();
    }
    is_next
}

fn argument(scanner: &mut Scanner) -> Result<Written> {
    if eat(scanner, b'$') {
        return value(scanner).map(Written::Immediate);
    }
    let mut memory = Memory::at(Reg::NONE);
    if scanner.peek() == Some(b'%') {
        let register = register(scanner)?;
        if !(Entry::of(register).is(class::SEGMENT) && eat(scanner, b':')) {
            return Ok(Written::Register(register));
        }
        memory.segment = register;
    }
    if !is_at_registers(scanner) {
        memory.displacement = value(scanner)?;
    }
    if eat(scanner, b'(') {
        registers(scanner, &mut memory)?;
    }
    Ok(Written::Memory(memory))
}

/// Whether a parenthesis comes next that holds registers, rather than a part of an expression.
fn is_at_registers(scanner: &Scanner) -> bool {
    let inside = scanner.text.get(scanner.position..).and_then(|rest| rest.strip_prefix('('));
    inside.is_some_and(|inside| inside.trim_start().starts_with(['%', ',']))
}

/// Reads what stands in the parentheses of memory, and the closing one.
fn registers(scanner: &mut Scanner, memory: &mut Memory) -> Result<()> {
    if scanner.peek() != Some(b',') {
        memory.base = register(scanner)?;
    }
    if eat(scanner, b',') {
        if scanner.peek() == Some(b'%') {
            memory.index = register(scanner)?;
        }
        let may_have_scale = memory.index == Reg::NONE || eat(scanner, b',');
        if may_have_scale && scanner.peek() != Some(b')') {
            let start = scanner.position;
            memory.scale = match value(scanner)? {
                Operand::Imm(scale) if scale == 1 || memory.index != Reg::NONE => scale,
                _ => {
                    let error = error::syntax("expected an index register, and then a scale of 1, 2, 4 or 8");
                    return Err(error.at_span(start..scanner.position));
                }
            };
        }
    }
    if eat(scanner, b')') { Ok(()) } else { Err(unexpected(scanner, "`)`")) }
}

fn register(scanner: &mut Scanner) -> Result<Reg> {
    let start = scanner.position;
    if scanner.peek() != Some(b'%') {
        return Err(unexpected(scanner, "a register"));
    }
    let found = scanner.register();
    let span = start..scanner.position;
    let Some(register) = found else { return Err(super::explain::unknown_register(scanner.text, span)) };
    if let Some(error) = left_out_register(register) {
        return Err(error.at_span(span));
    }
    scanner.skip_spaces();
    if register != reg::ST0.reg() || !eat(scanner, b'(') {
        return Ok(register);
    }
    let place = scanner.number().and_then(|place| RST::new(place.try_into().ok()?));
    scanner.skip_spaces();
    match place {
        Some(place) if eat(scanner, b')') => Ok(place.reg()),
        _ => Err(error::syntax("expected a register from `%st(0)` to `%st(7)`").at_span(span)),
    }
}

fn value(scanner: &mut Scanner) -> Result<Operand> {
    let start = scanner.position;
    let Some(expr) = scanner.expression(true) else {
        scanner.position = start;
        return Err(match scanner.complaint.take() {
            Some((_, error)) if error.span().is_some() => {
                error.map_span(|span| Some(start + span.start..start + span.end))
            }
            Some((_, error)) => error.at_span(next_token(scanner)),
            None => unexpected(scanner, "an operand"),
        });
    };
    scanner.skip_spaces();
    Ok(expr.as_constant().map_or(Operand::Expr(expr), Operand::Imm))
}

fn next_token(scanner: &Scanner) -> Range<usize> {
    let rest = scanner.text.get(scanner.position..).unwrap_or_default();
    let length = rest.char_indices().skip(1).find(|&(_, c)| c.is_whitespace() || ",()".contains(c));
    scanner.position..scanner.position + length.map_or(rest.len(), |(length, _)| length)
}

#[cold]
fn unexpected(scanner: &Scanner, wanted: &str) -> Error {
    let error = match scanner.peek() {
        Some(b'{') => error::unsupported("AVX-512, which masks, broadcasts and roundings in braces belong to"),
        _ => error::syntax(format_args!("expected {wanted}")),
    };
    error.at_span(next_token(scanner))
}
