//! Joins the four directions to the [`Isa`](crate::isa::Isa) that shared code sees.

use alloc::string::String;
use alloc::vec::Vec;

use super::codecs::{Printer, Site};
use super::tables::{Form, Row, Word};
use super::{Gpu, Register, decode, encode, parse, print};
use crate::isa::{Engine, Expressions, Features, InstBuf, Notation, Outline, PendingFixup};
use crate::{Expr, Inst, Opcode, Reg, Result};

pub(super) struct Gcn;

/// The form of `opcode` that has the most operands. The others lack some of the last.
fn fullest_form(opcode: Opcode) -> Option<&'static Form> {
    Row::of_opcode(opcode).map(Row::form).max_by_key(|form| form.operands.len())
}

impl Engine for Gcn {
    fn encode(
        &self,
        inst: Inst,
        features: &Features,
        out: &mut Vec<u8>,
        fixups: &mut dyn FnMut(PendingFixup),
    ) -> Result<()> {
        encode::encode(inst, Gpu::new(features), out, fixups)
    }

    fn verify_for(&self, inst: Inst, features: &Features) -> Result<()> {
        encode::choose(inst, true, &mut Word::new(Gpu::new(features))).map(drop)
    }

    fn decode(&self, bytes: &[u8], features: &Features) -> Option<(InstBuf, usize)> {
        decode::decode(bytes, Gpu::new(features))
    }

    fn print(
        &self,
        _: Notation,
        inst: Inst,
        features: &Features,
        text: &mut String,
        write_expr: &mut dyn FnMut(&mut String, Expr),
    ) -> Result<()> {
        let mut word = Word::new(Gpu::new(features));
        let row = encode::choose(inst, false, &mut word)?;
        print::print(row, inst.operands, &word, &mut Printer { text, write_expr });
        Ok(())
    }

    fn parse_into(
        &self,
        text: &str,
        features: &Features,
        expressions: &mut dyn Expressions,
        inst: &mut InstBuf,
    ) -> Result<()> {
        parse::parse(text, Gpu::new(features), expressions, inst)
    }

    fn require_processor(&self, cpu: &str) -> Result<()> {
        if Gpu::names().any(|known| known == cpu) { Ok(()) } else { Err(Gpu::unknown(cpu)) }
    }

    fn distance(&self, inst: Inst) -> Option<(usize, i64)> {
        let mut site = Site::new(Gpu::new(&Features::default()));
        let mut operands = fullest_form(inst.opcode)?.operands().zip(inst.operands).enumerate();
        operands.find_map(|(index, (slot, &operand))| Some((index, slot.codec(&mut site).distance(operand)?)))
    }

    fn outline(&self, opcode: Opcode) -> Option<Outline> {
        let form = fullest_form(opcode)?;
        Some(Outline { defs: form.defs.into(), operands: form.operands.len(), bytes: 4 * usize::from(form.dwords) })
    }

    fn operand_name(&self, opcode: Opcode, index: usize) -> Option<&'static str> {
        Some(fullest_form(opcode)?.operands().nth(index)?.name())
    }

    fn untied_index(&self, opcode: Opcode, index: usize) -> usize {
        let slots = || fullest_form(opcode).into_iter().flat_map(Form::operands);
        let first = slots().nth(index).and_then(|slot| slot.tied_to).map_or(index, usize::from);
        slots().take(first).filter(|slot| slot.tied_to.is_none()).count()
    }

    fn register(&self, name: &str) -> Option<Reg> {
        Register::named(name).map(Register::reg)
    }

    fn register_name(&self, reg: Reg) -> Option<&'static str> {
        Register::from_reg(reg)?.name()
    }

    fn register_size(&self, reg: Reg) -> u16 {
        let bytes = |register: Register| if register.half().is_some() { 2 } else { 4 * u16::from(register.words()) };
        Register::from_reg(reg).map_or(0, bytes)
    }
}
