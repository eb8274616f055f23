//! The instructions that `EXRL` runs with a length from a register. They lie after all functions, and equal ones are shared.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::section::ElfSection;
use mclower_emit::systemz::isa::op;
use mclower_emit::{Align, Expr, Opcode, Output, Result, Symbol, error};

use super::pseudo::{BaseNumber, Displacement, Execute};
use crate::printer::Body;
use crate::pseudo::opcodes;

/// In the order in which LLVM lays them out.
const OPCODES: [Opcode; 5] = opcodes![CLC, MVC, NC, OC, XC];

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// LLVM shares only among functions for the same processor.
    processor: usize,
    /// An index into [`OPCODES`].
    operation: usize,
    to: (BaseNumber, Displacement),
    from: (BaseNumber, Displacement),
}

#[derive(Default)]
pub(super) struct Pool {
    processors: Vec<[String; 3]>,
    targets: BTreeMap<Key, (Opcode, Symbol)>,
}

impl Pool {
    pub(super) fn execute(&mut self, body: &mut Body<'_>, execute: Execute) -> Result<()> {
        let Execute { opcode, length, to, to_offset, from, from_offset } = execute;
        let opcode = Opcode(opcode);
        let Some(operation) = OPCODES.iter().position(|&known| known == opcode) else {
            let found = body.scope.module.target().opcode_name(opcode).unwrap_or("unknown");
            return Err(error::operand("opcode", found, "CLC, MVC, NC, OC or XC"));
        };
        if length.number() == 0 {
            return Err(error::operand("length", "r0d", "a register from 1 to 15, since `exrl` takes 0 for none"));
        }
        let attributes = body.function.attributes();
        let wanted = [&attributes.cpu, &attributes.tune_cpu, &attributes.features];
        let processor = self.processors.iter().position(|known| known.each_ref() == wanted).unwrap_or_else(|| {
            self.processors.push(wanted.map(String::clone));
            self.processors.len() - 1
        });
        let key = Key { processor, operation, to: (to, to_offset), from: (from, from_offset) };
        let (_, target) = *self.targets.entry(key).or_insert_with(|| (opcode, body.out.context.symbols.temporary()));
        body.out.instruction(op::EXRL, &[length.into(), Expr::from(target).into()])
    }

    pub(super) fn write(&self, out: &mut Output<'_>) -> Result<()> {
        if !self.targets.is_empty() {
            out.section(ElfSection::TEXT.named(".text"))?;
            out.align(Align::of(2))?;
        }
        for (&Key { to: (to, to_offset), from: (from, from_offset), .. }, &(opcode, label)) in &self.targets {
            out.label(label)?;
            // A length of 1 is encoded as 0, into which the register is ORed.
            out.instruction(opcode, &[to.into(), to_offset.0.into(), 1.into(), from.into(), from_offset.0.into()])?;
        }
        Ok(())
    }
}
