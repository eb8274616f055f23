//! Joins the four directions to the [`Isa`](crate::isa::Isa) that shared code sees.

use alloc::string::String;
use alloc::vec::Vec;

use super::address::{BASE, DISPLACEMENT};
use super::tables::{Form, Row, Type};
use super::{decode, encode, explain, parse, print, reg};
use crate::isa::{Engine, Expressions, Features, InstBuf, Notation, Outline, PendingFixup};
use crate::{Expr, Inst, Opcode, Operand, Result};

pub(super) struct X86;

impl Engine for X86 {
    fn encode(&self, inst: Inst, _: &Features, out: &mut Vec<u8>, fixups: &mut dyn FnMut(PendingFixup)) -> Result<()> {
        encode::encode(inst, out, fixups).map_err(|fault| explain::error(inst, fault))
    }

    fn verify_for(&self, inst: Inst, _: &Features) -> Result<()> {
        encode::check(inst).map(drop).map_err(|fault| explain::error(inst, fault))
    }

    fn decode(&self, bytes: &[u8], _: &Features) -> Option<(InstBuf, usize)> {
        decode::decode(bytes)
    }

    fn print(
        &self,
        notation: Notation,
        inst: Inst,
        features: &Features,
        text: &mut String,
        write_expr: &mut dyn FnMut(&mut String, Expr),
    ) -> Result<()> {
        self.verify_for(inst, features)?;
        print::Printer { text, notation, write_expr }.instruction(inst);
        Ok(())
    }

    fn parse_into(
        &self,
        text: &str,
        _: &Features,
        expressions: &mut dyn Expressions,
        inst: &mut InstBuf,
    ) -> Result<()> {
        parse::parse(text, expressions, inst)
    }

    fn distance(&self, inst: Inst) -> Option<(usize, i64)> {
        let slot = Form::of(inst.opcode)?.slots().iter().find(|slot| matches!(slot.ty, Type::Distance(_)))?;
        let index = usize::from(slot.at);
        if let Operand::Imm(distance) = *inst.operands.get(index)? { Some((index, distance)) } else { None }
    }

    fn outline(&self, opcode: Opcode) -> Option<Outline> {
        let (form, row) = (Form::of(opcode)?, Row::of(opcode)?);
        let bytes = 1 + row.modrm_length + if row.vex == 0 { row.escape().1 } else { 2 };
        Some(Outline { defs: form.defs.into(), operands: form.count.into(), bytes: bytes.into() })
    }

    fn operand_name(&self, opcode: Opcode, index: usize) -> Option<&'static str> {
        Some(explain::name(Form::of(opcode)?.slot_of(index)?, index))
    }

    fn untied_index(&self, opcode: Opcode, index: usize) -> usize {
        operand_sources(opcode).1.get(index).map_or(index, |&untied| untied.into())
    }
}

/// How many results `opcode` has, and for each operand its index once the tied repeats are left out. This is what
/// `Isa::def_count` and `Isa::untied_indices` say, for a caller in a hurry.
#[inline(always)]
pub fn operand_sources(opcode: Opcode) -> (u8, &'static [u8]) {
    Form::of(opcode).map_or((0, &[]), |form| (form.defs, form.untied.get(..form.count.into()).unwrap_or_default()))
}

/// The distance from the end of `inst` to its memory, if that is a number of bytes from `rip`.
pub fn rip_distance(inst: Inst) -> Option<i64> {
    let memory = Form::of(inst.opcode)?.slots().iter().find(|slot| matches!(slot.ty, Type::Memory(_)))?;
    let part = |part| inst.operands.get(usize::from(memory.at + part)).copied();
    match part(DISPLACEMENT)? {
        Operand::Imm(distance) if part(BASE)? == reg::RIP.into() => Some(distance),
        _ => None,
    }
}
