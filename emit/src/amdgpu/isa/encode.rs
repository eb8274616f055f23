//! From operands to bytes. This is also the verifier: an instruction is valid when it can be encoded.

use alloc::vec::Vec;

use smallvec::SmallVec;

use super::codecs::{Fit, Literal, Misfit, Site, Vcc};
use super::register::VECTOR;
use super::tables::{Dwords, Form, Implicit, Row, Slot, Type, Word};
use super::{Gpu, Register, explain};
use crate::amdgpu::Field;
use crate::isa::PendingFixup;
use crate::{FixupKind, Inst, Operand, Reg, Result};

/// The generator refuses more.
const MAX_OPERANDS: usize = 32;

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

pub(super) fn encode(inst: Inst, gpu: Gpu, out: &mut Vec<u8>, fixups: &mut dyn FnMut(PendingFixup)) -> Result<()> {
    let (row, mut word) = choose(inst, gpu, true)?;
    let mut dwords = usize::from(row.form().dwords);
    let mut fixup = |field: Field, dword: usize, expr| {
        let operand = inst.operands.iter().position(|operand| *operand == Operand::Expr(expr)).unwrap_or(0) as u8;
        fixups(PendingFixup {
            offset_in_instruction: 4 * dword as u8,
            kind: FixupKind::Field(field as u8),
            expr,
            operand,
        });
    };
    if let Some(expr) = word.target {
        fixup(Field::Branch, 0, expr);
    }
    match word.literal {
        Some(Literal::Number(bits)) => word.dwords[dwords % 8] = bits as u32,
        Some(Literal::Symbol(expr)) => fixup(Field::Literal, dwords, expr),
        None => {}
    }
    dwords += usize::from(word.literal.is_some());
    // Appending all and cutting back avoids a copy of variable length.
    let end = out.len() + 4 * dwords;
    out.extend_from_slice(word.dwords.map(u32::to_le_bytes).as_flattened());
    out.truncate(end);
    Ok(())
}

/// The first row of the GPU that holds `inst`, and its bits. The printer also takes what breaks the hardware's limits,
/// since the decoder gives that.
#[inline]
pub(super) fn choose(inst: Inst, gpu: Gpu, is_strict: bool) -> Result<(Row, Word)> {
    let mut first_fault = None;
    for row in Row::of_opcode(inst.opcode).filter(|row| row.is_on(gpu)) {
        match pack(row, inst.operands, gpu, is_strict) {
            Ok(word) => return Ok((row, word)),
            Err(fault) => _ = first_fault.get_or_insert((row, fault)),
        }
    }
    Err(explain::instruction(inst, gpu, first_fault))
}

#[inline]
pub(super) fn pack(row: Row, operands: &[Operand], gpu: Gpu, is_strict: bool) -> Result<Word, Fault> {
    let (form, mut dwords) = (row.form(), row.bits());
    if !(form.required.into()..=form.operands.len()).contains(&operands.len()) {
        return Err(Fault::Count);
    }
    let mut site = Site { takes_literal: form.takes_literal, ..Site::new(gpu) };
    let (mut fields, mut scalars) = ([0; MAX_OPERANDS], 0);
    for (index, (slot, operand)) in form.operands().zip(operands).enumerate() {
        let field = match slot.shortcut.field(operand, gpu) {
            Some(field) => field,
            None => field_of(slot, *operand, operands, &mut site).map_err(|misfit| Fault::Operand(index, misfit))?,
        };
        slot.view.place(field, &mut dwords);
        fields[index % MAX_OPERANDS] = field;
        scalars += u8::from((index >= form.defs.into()) & matches!(operand, Operand::Reg(reg) if reg.0 & VECTOR == 0));
    }
    let word = Word::new(dwords, &site);
    if form.shares_bits {
        agree(row, operands, &fields, &dwords)?;
    }
    if is_strict
        && scalars + u8::from(form.implicit != Implicit::Nothing) + 2 * u8::from(word.literal.is_some()) > form.bus
    {
        count_scalars(form, operands, gpu)?;
    }
    for check in form.checks().iter().filter(|check| is_strict || check.binds_decoder) {
        check.apply(&dwords, gpu).map_err(Fault::Rule)?;
    }
    Ok(word)
}

#[inline(never)]
fn field_of(slot: &Slot, operand: Operand, operands: &[Operand], site: &mut Site) -> Fit<u32> {
    let field = match slot.tied_to {
        Some(first) if operand == operands[usize::from(first)] || operand == Operand::Reg(Reg::NONE) => 0,
        Some(_) => return Err(Misfit::Invalid),
        None => slot.codec(site).encode(operand, site)?,
    };
    if field & !slot.view.allowed == 0 { Ok(field) } else { Err(Misfit::Invalid) }
}

/// Where operands share bits, a vector register must not have been changed by another. Nor may a fixed bit have been.
fn agree(row: Row, operands: &[Operand], fields: &[u32], dwords: &Dwords) -> Result<(), Fault> {
    let (bits, fixed) = (row.bits(), row.form().fixed());
    let disagrees = |((Slot { view, .. }, operand), field): ((&Slot, &Operand), &u32)| match operand {
        Operand::Reg(reg) if reg.0 & VECTOR != 0 => view.extract(dwords) != *field,
        _ => (view.extract(&bits) ^ field) & view.extract(&fixed) != 0,
    };
    let index = row.form().operands().zip(operands).zip(fields).position(disagrees);
    index.map_or(Ok(()), |index| Err(Fault::Operand(index, AGREEING)))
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
