//! From operands to bytes. This is also the verifier: an instruction is valid when it can be encoded.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::address::NO_BASE;
use super::generated::pack;
use super::parts::{Fault, Parts, Step, Why, require};
use super::tables::{MAX_LENGTH, MAX_OPERANDS, Number, Row, hint, rex};
use super::{Field, Prefixes, class, shorten};
use crate::expr::Term;
use crate::isa::{Encoder, Packable, PendingFixup};
use crate::{Expr, FixupKind, Inst, Opcode, Operand};

/// Room in which each part is written whole, before the next covers what was too much.
type Window = [u8; 40];

struct Cursor<'a> {
    window: &'a mut Window,
    end: usize,
}

impl Cursor<'_> {
    /// Adds the first `length` of `bytes`.
    #[inline(always)]
    fn put<const N: usize>(&mut self, bytes: [u8; N], length: u8) {
        // No instruction reaches the mask, which only spares a check.
        if let Some(room) = self.window[self.end & 31..].first_chunk_mut() {
            *room = bytes;
        }
        self.end += usize::from(length);
    }
}

/// The encoder for the short cut. It takes the [shorter](shorten) form of an instruction.
#[derive(Debug)]
pub struct Tables;

impl Encoder for Tables {
    #[inline(always)]
    fn append<O: Packable>(
        opcode: Opcode,
        operands: &[O],
        out: &mut Vec<u8>,
        value: &impl Fn(&O) -> Option<Expr>,
    ) -> Option<Option<PendingFixup>> {
        let (mut parts, start) = (Parts::new(Row::of(opcode)?), out.len());
        let appended = pack(
            &mut parts,
            operands,
            #[cfg_attr(not(debug_assertions), inline(always))]
            |parts, rest| {
                parts.complete(operands, rest)?;
                if parts.take_byte_form() {
                    return Ok(append_shortened(opcode, operands, out).map(|()| None));
                }
                if parts.displacement_at.is_some() && parts.symbol_at.is_some() {
                    return Ok(None);
                }
                let length = parts.append(out)?;
                Ok(Some(match parts.displacement_at {
                    Some(at) => Some(parts.displacement_blank(at, length)),
                    None => parts.immediate_blank(length),
                }))
            },
        );
        let Some(blank) = appended.ok()?? else { return Some(None) };
        let Some(expr) = operands.get(usize::from(blank.at)).and_then(value) else {
            out.truncate(start);
            return None;
        };
        Some(Some(blank.fixup(expr)))
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn append_plain<O: Packable>(opcode: Opcode, operands: &[O], out: &mut Vec<u8>) -> Option<()> {
        let mut parts = Parts::new(Row::of(opcode)?);
        let rest = pack(&mut parts, operands, |_, rest| Ok(rest)).ok()?;
        parts.complete(operands, rest).ok()?;
        let is_plain = !parts.take_byte_form() && parts.displacement_at.or(parts.symbol_at).is_none();
        if is_plain { parts.append(out).ok().map(drop) } else { None }
    }
}

/// A field that is left zero, for the symbolic operand at `at`.
#[derive(Clone, Copy)]
struct Blank {
    at: u8,
    field: Field,
    offset: u8,
    /// The distance from its start to the end of the instruction.
    to_end: u8,
}

impl Blank {
    #[inline(always)]
    fn fixup(self, expr: Expr) -> PendingFixup {
        // A linker may rewrite only what takes a symbol's own entry.
        let is_relaxable = matches!(self.field, Field::RipRelaxable | Field::RipRelaxableRex | Field::RipLoad64);
        let is_own_entry = expr.addend == 0 && matches!(expr.term(), Term::Symbol(_));
        let field = if is_relaxable && !is_own_entry { Field::Rip } else { self.field };
        let expr = expr.plus(-i64::from(self.to_end) * i64::from(field.is_relative()));
        PendingFixup { offset_in_instruction: self.offset, kind: FixupKind::Field(field as u8), expr, operand: self.at }
    }
}

/// The way of the few instructions whose shorter form has other operands. It declines symbols.
#[inline(never)]
fn append_shortened<O: Packable>(opcode: Opcode, operands: &[O], out: &mut Vec<u8>) -> Option<()> {
    let operands: SmallVec<[Operand; MAX_OPERANDS]> = operands.iter().map(O::lowered).collect::<Option<_>>()?;
    let inst = Inst { opcode, operands: &operands };
    let shorter = shorten(inst);
    let inst = shorter.as_ref().map_or(inst, |shorter| shorter.inst());
    let parts = check(inst).ok().filter(|parts| parts.displacement_at.or(parts.symbol_at).is_none())?;
    parts.append(out).ok().map(drop)
}

/// The parts of a valid instruction.
#[inline(never)]
pub(super) fn check(inst: Inst) -> Step<Parts> {
    let mut parts = Parts::new(Row::of(inst.opcode).ok_or(Fault::COUNT)?);
    let rest = pack(&mut parts, inst.operands, |_, rest| Ok(rest))?;
    parts.complete(inst.operands, rest)?;
    if parts.has_rare_prefixes() {
        require(parts.write(&mut [0; _]) <= MAX_LENGTH, 0, Why::TooLong)?;
    }
    Ok(parts)
}

pub(super) fn encode(inst: Inst, out: &mut Vec<u8>, fixups: &mut dyn FnMut(PendingFixup)) -> Step {
    let parts = check(inst)?;
    let length = parts.append(out)?;
    let displacement = parts.displacement_at.map(|at| parts.displacement_blank(at, length));
    for blank in displacement.into_iter().chain(parts.immediate_blank(length)) {
        if let Some(&Operand::Expr(expr)) = inst.operands.get(usize::from(blank.at)) {
            fixups(blank.fixup(expr));
        }
    }
    Ok(())
}

/// The prefixes among the operands that are left over.
#[inline]
fn left_over<O: Packable>(rest: &[O]) -> Step<Prefixes> {
    match rest {
        _ if rest.iter().all(O::is_left_out) => Ok(Prefixes::NONE),
        [last] => last.lowered().and_then(Prefixes::from_operand).ok_or(Fault::COUNT),
        _ => Err(Fault::COUNT),
    }
}

impl Parts {
    /// Takes the memory among `operands`, and the `rest` that `pack` has left.
    #[inline(always)]
    fn complete<O: Packable>(&mut self, operands: &[O], rest: &[O]) -> Step {
        if !rest.is_empty() {
            self.prefixes = self.prefixes | left_over(rest)?;
            let vex = Prefixes::VEX | Prefixes::VEX2 | Prefixes::VEX3;
            require(!self.prefixes.has(if self.row.vex == 0 { vex } else { Prefixes::REX }), 0, Why::OtherEncoding)?;
            self.rex |= u8::from(self.prefixes.has(Prefixes::REX)) * rex::PRESENT;
        }
        if let Some(at) = self.memory_at {
            self.memory(operands, at)?;
        }
        self.rex |= u8::from(self.registers.is(class::NEEDS_REX)) * rex::PRESENT;
        require(!(self.registers.is(class::HIGH_BYTE) & (self.rex != 0)), 0, Why::HighByte)
    }

    /// Shortens the immediate to a byte, if there is such a form. Gives whether another shorter form may be there.
    #[inline(always)]
    fn take_byte_form(&mut self) -> bool {
        let hints = self.hints
            | (u8::from(self.registers.is(class::ACCUMULATOR)) * hint::ACCUMULATOR)
            | ((self.rex & rex::B) * hint::EXTENDED);
        let hints = hints & self.row.hints;
        let is_byte = hints & hint::BYTE != 0;
        self.opcode |= 2 * u8::from(is_byte);
        self.immediate_length = core::hint::select_unpredictable(is_byte, 1, self.immediate_length);
        !is_byte & (hints != 0)
    }

    /// Gives the length.
    #[inline(always)]
    fn append(&self, out: &mut Vec<u8>) -> Step<u8> {
        let start = out.len();
        out.extend_from_slice(&[0; size_of::<Window>()]);
        let length = if let Some(window) = out.last_chunk_mut() { self.write(window) } else { usize::MAX };
        let fits = length <= MAX_LENGTH;
        out.truncate(if fits { start + length } else { start });
        require(fits, 0, Why::TooLong).map(|()| length as u8)
    }

    #[inline(always)]
    fn has_rare_prefixes(&self) -> bool {
        self.prefixes.0 | u16::from(self.segment) != 0
    }

    #[inline(always)]
    fn write(&self, window: &mut Window) -> usize {
        let (row, mut to) = (self.row, Cursor { window, end: 0 });
        if self.has_rare_prefixes() {
            let (bytes, length) = rare_prefixes(row, self.prefixes, self.segment, self.memory_at.is_some());
            to.put(bytes.to_le_bytes(), length);
        } else {
            to.put([row.size_prefix], (row.size_prefix != 0).into());
            to.put([row.mandatory_prefix], (row.mandatory_prefix != 0).into());
        }
        if row.vex == 0 {
            let (escape, length) = row.escape();
            to.put([self.rex | rex::PRESENT], (self.rex != 0).into());
            to.put(escape.to_le_bytes(), length);
        } else {
            let (bytes, length) = self.vex();
            to.put(bytes.to_le_bytes(), length);
        }
        to.put([self.opcode, self.modrm], 1 + row.modrm_length);
        to.put(self.address.to_le_bytes(), self.address_length);
        to.put(self.immediate.to_le_bytes(), self.immediate_length);
        to.end
    }

    #[inline(always)]
    fn vex(&self) -> (u32, u8) {
        let (inverted, last) = (!self.rex << 5, (!self.vvvv & 15) << 3 | self.row.vex & 7);
        if self.rex & (rex::W | rex::X | rex::B) == 0 && self.row.map == 1 && !self.prefixes.has(Prefixes::VEX3) {
            (u32::from_le_bytes([0xc5, inverted & 0x80 | last, 0, 0]), 2)
        } else {
            (u32::from_le_bytes([0xc4, inverted | self.row.map, (self.rex & rex::W) << 4 | last, 0]), 3)
        }
    }

    /// That of the displacement at `at`, in an instruction of `length` bytes.
    #[inline(always)]
    fn displacement_blank(&self, at: u8, length: u8) -> Blank {
        let (field, to_end) = match () {
            () if self.modrm & 0xc7 == NO_BASE => (self.rip_field(), 4 + self.immediate_length),
            () if self.address_length < 4 => (Field::Marker, length),
            () => (Field::Signed32, 4 + self.immediate_length),
        };
        Blank { at, field, offset: length - to_end, to_end }
    }

    #[inline(always)]
    fn immediate_blank(&self, length: u8) -> Option<Blank> {
        let (at, to_end) = (self.symbol_at?, self.immediate_length);
        Some(Blank { at, field: Number::at(self.row.number).field, offset: length - to_end, to_end })
    }

    /// A linker may rewrite loads, tests, calls and jumps.
    #[inline(always)]
    fn rip_field(&self) -> Field {
        let (row, is_wide) = (self.row, self.row.rex & rex::W != 0);
        if row.map | row.size_prefix | row.fixed_prefixes != 0 {
            return Field::Rip;
        }
        let is_known = match row.opcode {
            0x8b if is_wide => return Field::RipLoad64,
            0x8b | 0x85 => true,
            0x8d => is_wide,
            0xff => matches!(row.modrm >> 3, 2 | 4) && !is_wide,
            opcode => opcode & 0xc7 == 0x03,
        };
        match is_known {
            true if self.rex == 0 => Field::RipRelaxable,
            true => Field::RipRelaxableRex,
            false => Field::Rip,
        }
    }
}

/// All the prefixes before REX or VEX, in LLVM's order, and how many they are.
#[cold]
fn rare_prefixes(row: &Row, prefixes: Prefixes, segment: u8, has_memory: bool) -> (u64, u8) {
    let byte = |prefix, byte| if prefixes.has(prefix) { byte } else { 0 };
    let bytes = [
        if has_memory { segment } else { 0 },
        byte(Prefixes::REP, 0xf3),
        byte(Prefixes::REPNE, 0xf2),
        byte(Prefixes::ADDRESS32, 0x67),
        if has_memory { 0 } else { segment },
        row.size_prefix,
        byte(Prefixes::LOCK, 0xf0),
        byte(Prefixes::NOTRACK, 0x3e),
        row.mandatory_prefix,
    ];
    let present = bytes.into_iter().filter(|&byte| byte != 0);
    present.rfold((0, 0), |(bytes, length), byte| (bytes << 8 | u64::from(byte), length + 1))
}
