//! From operands to bytes. This is also the verifier: an instruction is valid when it can be encoded.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::codecs::{Fit, Literal, Misfit, Site, Vcc};
use super::register::VECTOR;
use super::tables::{Form, Implicit, Row, Slot, Type, Word};
use super::{Gpu, Register, explain};
use crate::amdgpu::Field;
use crate::isa::PendingFixup;
use crate::{FixupKind, Inst, Operand, Reg, Result};

/// Why some operands are not an instruction of a row.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    Count,
    /// The operand at this index does not fit.
    Operand(usize, Misfit),
    /// The operand at this index is one scalar value too many.
    Bus(usize),
    Rule(&'static str),
}

pub(super) const AGREEING: Misfit = Misfit::Must("what the opcode and the other operands call for");

#[inline]
pub(super) fn encode(inst: Inst, gpu: Gpu, out: &mut Vec<u8>, fixups: &mut dyn FnMut(PendingFixup)) -> Result<()> {
    let Some((bytes, dwords)) = plain(inst, gpu) else { return encode_any(inst, gpu, out, fixups) };
    append(&bytes.to_le_bytes(), dwords, out);
    Ok(())
}

/// Appending all and cutting back avoids a copy of variable length.
#[inline(always)]
fn append(bytes: &[u8], dwords: usize, out: &mut Vec<u8>) {
    let end = out.len() + 4 * dwords;
    out.extend_from_slice(bytes);
    out.truncate(end);
}

/// The bytes and the dwords of a short instruction that has no fixup and is plainly valid, as nearly all are.
#[inline(always)]
fn plain(Inst { opcode, operands }: Inst, gpu: Gpu) -> Option<(u128, usize)> {
    let row = Row::of_opcode(opcode).find(|row| row.is_on(gpu))?;
    let (form, mut bits, mut scalars) = (row.form(), row.first_bits(), 0);
    if form.dwords > 2 || form.operands.len() != operands.len() {
        return None;
    }
    let mut site = Site { takes_literal: form.takes_literal, ..Site::new(gpu) };
    for (index, (slot, operand)) in form.operands().zip(operands).enumerate() {
        bits |= slot.view.placed(field_of(slot, operand, operands, &mut site).ok()?);
        scalars += u8::from(is_scalar(operand) & (index >= form.defs.into()));
    }
    if form.shares_bits || form.has_checks || may_crowd_bus(form, scalars, &site) {
        let dwords = [bits as u32, (bits >> 32) as u32, 0, 0, 0, 0, 0, 0];
        validate(row, operands, scalars, &Word { dwords, site }, true).ok()?;
    }
    match (site.literal, site.target) {
        (None, None) => Some((bits.into(), form.dwords.into())),
        (Some(Literal::Number(literal)), None) => {
            Some((u128::from(bits) | u128::from(literal as u32) << (32 * form.dwords), usize::from(form.dwords) + 1))
        }
        _ => None,
    }
}

#[inline(never)]
fn encode_any(inst: Inst, gpu: Gpu, out: &mut Vec<u8>, fixups: &mut dyn FnMut(PendingFixup)) -> Result<()> {
    let mut word = Word::new(gpu);
    let dwords = usize::from(choose(inst, true, &mut word)?.form().dwords);
    let mut fixup = |field: Field, dword: usize, expr| {
        let operand = inst.operands.iter().position(|operand| *operand == Operand::Expr(expr)).unwrap_or(0) as u8;
        let kind = FixupKind::Field(field as u8);
        fixups(PendingFixup { offset_in_instruction: 4 * dword as u8, kind, expr, operand });
    };
    if let Some(expr) = word.site.target {
        fixup(Field::Branch, 0, expr);
    }
    match word.site.literal {
        Some(Literal::Number(bits)) => word.dwords[dwords] = bits as u32,
        Some(Literal::Symbol(expr)) => fixup(Field::Literal, dwords, expr),
        None => {}
    }
    append(word.dwords.map(u32::to_le_bytes).as_flattened(), dwords + usize::from(word.site.literal.is_some()), out);
    Ok(())
}

/// Packs `inst` into `word` by the first row of the GPU that holds it. The printer also takes what breaks the hardware's
/// limits, since the decoder gives that.
pub(super) fn choose(inst: Inst, is_strict: bool, word: &mut Word) -> Result<Row> {
    let (gpu, mut first_fault) = (word.site.gpu, None);
    for row in Row::of_opcode(inst.opcode).filter(|row| row.is_on(gpu)) {
        match pack(row, inst.operands, is_strict, word) {
            Ok(()) => return Ok(row),
            Err(fault) => _ = first_fault.get_or_insert((row, fault)),
        }
    }
    Err(explain::instruction(inst, gpu, first_fault))
}

pub(super) fn pack(row: Row, operands: &[Operand], is_strict: bool, word: &mut Word) -> Result<(), Fault> {
    let (form, mut scalars) = (row.form(), 0);
    if !(form.required.into()..=form.operands.len()).contains(&operands.len()) {
        return Err(Fault::Count);
    }
    *word = Word { dwords: row.bits(), site: Site { takes_literal: form.takes_literal, ..Site::new(word.site.gpu) } };
    for (index, (slot, operand)) in form.operands().zip(operands).enumerate() {
        let field = field_of(slot, operand, operands, &mut word.site);
        slot.view.place(field.map_err(|misfit| Fault::Operand(index, misfit))?, &mut word.dwords);
        scalars += u8::from(is_scalar(operand) & (index >= form.defs.into()));
    }
    validate(row, operands, scalars, word, is_strict)
}

/// Checks what holds among operands that fit one by one. Of the inputs, `scalars` are scalar registers.
#[inline(never)]
fn validate(row: Row, operands: &[Operand], scalars: u8, word: &Word, is_strict: bool) -> Result<(), Fault> {
    let (form, gpu) = (row.form(), word.site.gpu);
    if form.shares_bits {
        agree(row, operands, word)?;
    }
    if is_strict && may_crowd_bus(form, scalars, &word.site) {
        count_scalars(form, operands, gpu)?;
    }
    let mut checks = row.checks().filter(|check| is_strict || check.binds_decoder);
    checks.try_for_each(|check| check.apply(&word.dwords, gpu)).map_err(Fault::Rule)
}

#[inline(always)]
fn is_scalar(operand: &Operand) -> bool {
    matches!(operand, Operand::Reg(reg) if reg.0 & VECTOR == 0)
}

/// Whether the scalar values would be too many if all were different.
#[inline(always)]
fn may_crowd_bus(form: &Form, scalars: u8, site: &Site) -> bool {
    // Only a 64-bit encoding can read the literal at two sizes.
    scalars + u8::from(form.implicit != Implicit::Nothing) + form.dwords.min(2) * u8::from(site.literal.is_some())
        > form.bus
}

#[inline(always)]
fn field_of(slot: &Slot, operand: &Operand, operands: &[Operand], site: &mut Site) -> Fit<u32> {
    slot.shortcut.field(operand, site.gpu).map_or_else(|| ask_codec(slot, *operand, operands, site), Ok)
}

#[inline(never)]
fn ask_codec(slot: &Slot, operand: Operand, operands: &[Operand], site: &mut Site) -> Fit<u32> {
    let field = match slot.tied_to {
        Some(first) if operand == operands[usize::from(first)] || operand == Operand::Reg(Reg::NONE) => 0,
        Some(_) => return Err(Misfit::Invalid),
        None => slot.codec(site).encode(operand, site)?,
    };
    if field & !slot.view.allowed == 0 { Ok(field) } else { Err(Misfit::Invalid) }
}

/// Where operands share bits, a vector register must not have been changed by another. Nor may a fixed bit have been.
fn agree(row: Row, operands: &[Operand], word: &Word) -> Result<(), Fault> {
    let (bits, fixed, mut site) = (row.bits(), row.form().fixed(), word.site);
    let disagrees = |(slot, operand): (&Slot, &Operand)| {
        let (settled, actual) = match operand {
            Operand::Reg(reg) if reg.0 & VECTOR != 0 => (u32::MAX, &word.dwords),
            _ => (slot.view.extract(&fixed), &bits),
        };
        let differs = |field: u32| (field ^ slot.view.extract(actual)) & settled != 0;
        settled != 0 && field_of(slot, operand, operands, &mut site).is_ok_and(differs)
    };
    row.form().operands().zip(operands).position(disagrees).map_or(Ok(()), |index| Err(Fault::Operand(index, AGREEING)))
}

/// A scalar value that reaches the vector unit.
#[derive(PartialEq)]
enum Scalar {
    Register(Register),
    /// The literal counts again where it is read at another size.
    Literal {
        words: u8,
    },
}

fn count_scalars(form: &Form, operands: &[Operand], gpu: Gpu) -> Result<(), Fault> {
    let mut read = SmallVec::<[Scalar; 4]>::new();
    match form.implicit {
        Implicit::Nothing => {}
        Implicit::Vcc => read.push(Scalar::Register(Vcc::on(gpu))),
        Implicit::M0 => read.push(Scalar::Register(Register::M0)),
    }
    for (index, (slot, &operand)) in form.operands().zip(operands).enumerate().skip(form.defs.into()) {
        let scalar = match (operand, slot.ty()) {
            (_, Type::Number(_) | Type::Flag(_)) => continue,
            (Operand::Reg(reg), _) => match Register::unchecked(reg) {
                Register::NULL | Register::NULL64 | Register::LDS_DIRECT => continue,
                Register::VCC if form.implicit == Implicit::Vcc => continue,
                _ if reg == Reg::NONE || reg.0 & VECTOR != 0 || slot.tied_to.is_some() => continue,
                register => Scalar::Register(register),
            },
            (_, ty) => {
                let mut site = Site::new(gpu);
                if slot.codec(&mut site).encode(operand, &mut site).is_err() || site.literal.is_none() {
                    continue;
                }
                Scalar::Literal { words: if let Type::Source(source) = ty { source.words_on(gpu) } else { 1 } }
            }
        };
        if !read.contains(&scalar) {
            read.push(scalar);
        }
        if read.len() > form.bus.into() {
            return Err(Fault::Bus(index));
        }
    }
    Ok(())
}
