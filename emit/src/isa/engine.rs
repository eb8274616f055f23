//! The four directions for a target whose instructions are too long or too irregular for one word of bits.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Expressions, Features, InstBuf, Notation, PendingFixup};
use crate::{Expr, Inst, Opcode, Reg, Result};

/// What [`Isa`](super::Isa) hands to a target that has its own tables. Each method is that of the same name there.
pub(crate) trait Engine: Sync {
    fn encode(
        &self,
        inst: Inst,
        features: &Features,
        out: &mut Vec<u8>,
        fixups: &mut dyn FnMut(PendingFixup),
    ) -> Result<()>;

    fn verify_for(&self, inst: Inst, features: &Features) -> Result<()>;

    fn decode(&self, bytes: &[u8], features: &Features) -> Option<(InstBuf, usize)>;

    fn print(
        &self,
        notation: Notation,
        inst: Inst,
        features: &Features,
        out: &mut String,
        expr: &mut dyn FnMut(&mut String, Expr),
    ) -> Result<()>;

    fn parse_into(
        &self,
        text: &str,
        features: &Features,
        expressions: &mut dyn Expressions,
        inst: &mut InstBuf,
    ) -> Result<()>;

    fn require_processor(&self, _cpu: &str) -> Result<()> {
        Ok(())
    }

    fn distance(&self, inst: Inst) -> Option<(usize, i64)>;

    fn outline(&self, opcode: Opcode) -> Option<Outline>;

    fn operand_name(&self, opcode: Opcode, index: usize) -> Option<&'static str>;

    /// The index of an operand once tied repeats are left out.
    fn untied_index(&self, opcode: Opcode, index: usize) -> usize;

    /// This and the next two are asked about the registers that the description does not list.
    fn register(&self, _name: &str) -> Option<Reg> {
        None
    }

    fn register_name(&self, _: Reg) -> Option<&'static str> {
        None
    }

    fn register_size(&self, _: Reg) -> u16 {
        0
    }
}

/// The sizes of an opcode.
#[derive(Clone, Copy, Default)]
pub(crate) struct Outline {
    pub defs: usize,
    pub operands: usize,
    /// Its least length.
    pub bytes: usize,
}
