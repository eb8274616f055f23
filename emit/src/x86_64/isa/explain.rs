//! Words for the operands that the encoder refuses.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::address::{BASE, DISPLACEMENT, INDEX, SCALE};
use super::parts::{Fault, Why};
use super::tables::{Entry, Form, MAX_LENGTH, Number, Place, Slot, Type};
use super::{ISA, class};
use crate::error::{self, Locate};
use crate::{Error, Inst, Operand, Reg};

const SEGMENT: &str = "a segment register, or none";

/// The name of the operand at `index`, which is a part of `slot`.
pub(super) fn name(slot: &Slot, index: usize) -> &'static str {
    match (slot.ty, index - usize::from(slot.at)) {
        (Type::Memory(_), part) => ["base", "scale", "index", "displacement"].get(part).unwrap_or(&"segment"),
        (_, 0) => ISA.str(slot.name),
        _ => "segment",
    }
}

/// What one of the operands that make a type must be.
pub(super) fn allowed(ty: Type, part: u8) -> String {
    match (ty, part) {
        (Type::Register(class), _) | (Type::Memory(class), INDEX) => class.allowed().into(),
        (Type::Memory(_), BASE) => class::BASE.allowed().into(),
        (Type::Memory(_), SCALE) => "1, 2, 4 or 8".into(),
        (Type::Memory(_), DISPLACEMENT) => format!("a number from {} to {}", i32::MIN, i32::MAX),
        (Type::Source, 0) => "rsi or esi".into(),
        (Type::Destination, _) => "rdi or edi".into(),
        (Type::Offset(number) | Type::Immediate(number) | Type::Distance(number), 0) => {
            let (least, most) = Number::at(number).bounds();
            format!("a number from {least} to {most}")
        }
        (Type::Condition, _) => "a condition code from 0 to 15".into(),
        _ => SEGMENT.into(),
    }
}

/// The error for a register that only an extension has whose instructions are left out.
pub(super) fn left_out_register(register: Reg) -> Option<Error> {
    let name = ISA.register_name(register).filter(|_| !Entry::of(register).is_in_any_class())?;
    let extension = match name.as_bytes() {
        [b'x' | b'y' | b'z' | b'k', ..] => "AVX-512",
        [b'r', b'0'..=b'9', ..] if !name.ends_with('h') => "APX",
        [b't', ..] => "AMX",
        _ => return None,
    };
    Some(error::unsupported(format_args!("{extension}, which the register `{name}` belongs to")))
}

#[cold]
pub(super) fn error(inst: Inst, fault: Fault) -> Error {
    match (Form::of(inst.opcode), ISA.opcode_name(inst.opcode)) {
        (Some(form), Some(opcode)) => cause(form, inst, fault).in_instruction(opcode),
        _ => crate::isa::not_real(inst.opcode),
    }
}

/// The error, without the name of the opcode.
pub(super) fn cause(form: &Form, inst: Inst, Fault { at, why }: Fault) -> Error {
    let is_high = |operand: &Operand| matches!(*operand, Operand::Reg(own) if Entry::of(own).is(class::HIGH_BYTE));
    let index = match why {
        Why::TooLong => return error::limit("the length of an instruction in bytes", MAX_LENGTH as u64),
        Why::OtherEncoding => return error::invalid("this instruction lacks the encoding that its prefix asks for"),
        Why::HighByte => inst.operands.iter().position(is_high).unwrap_or(0),
        _ => at.into(),
    };
    let (Some(slot), Some(&operand), false) = (form.slot_of(index), inst.operands.get(index), why == Why::Count) else {
        let names = (0..form.count.into()).filter_map(|index| Some(name(form.slot_of(index)?, index)));
        return error::operand_count(names.collect::<Vec<_>>().join(", "), inst.operands.len());
    };
    if let Operand::Reg(register) = operand
        && let Some(error) = left_out_register(register)
    {
        return error.at_operand(index);
    }
    let allowed = match (why, slot.place) {
        (Why::MixedSizes, _) => "as wide as the other register of the address".into(),
        (Why::IndexedRip, _) => "left out, since the base is the instruction pointer".into(),
        (Why::HighByte, _) => "a low byte, since the instruction needs a REX prefix".into(),
        (_, Place::Tied(first)) if let Some(&first) = inst.operands.get(usize::from(first)) => {
            format!("{}, because it is both read and written", ISA.describe(first))
        }
        _ => allowed(slot.ty, index as u8 - slot.at),
    };
    error::operand(name(slot, index), ISA.describe(operand), allowed).at_operand(index)
}
