//! Turns a MachineInstr's operands into words. The grammar is the view: it says what each operand must be.

use alloc::vec::Vec;

use mclower_emit::error::{self, Error, Locate};
use mclower_emit::spirv::enums::StorageClass;
use mclower_emit::spirv::{Entry, Enumerant, Kind, Signature, Slot, op, read_string, string_words};
use mclower_emit::{Opcode, Result};

use super::body::Body;
use super::literal::Scalar;
use crate::ir::{Address, MachineInstr, Operand, Referent, VirtualRegister};
use crate::view::describe;

/// The operands of an instruction, in the order of the binary.
#[derive(Default)]
pub(super) struct Encoded {
    pub(super) words: Vec<u32>,
    /// The ids that it uses.
    pub(super) ids: Vec<u32>,
}

impl Encoded {
    /// Words that no other instruction starts with.
    pub(super) fn key(&self, opcode: Opcode) -> impl Iterator<Item = u32> {
        [opcode.0.into(), self.words.len() as u32].into_iter().chain(self.words.iter().copied())
    }
}

pub(super) fn result_of(instr: MachineInstr<'_>) -> Option<VirtualRegister> {
    match (instr.result_count(), instr.operands()) {
        (1, &[Operand::Virtual(result), ..]) => Some(result),
        _ => None,
    }
}

impl Body<'_, '_> {
    /// Fills `encoded`, and notes what the instruction needs. A result that has no id yet is zero.
    pub(super) fn encode(&mut self, instr: MachineInstr<'_>) -> Result<()> {
        let (entry, result) = (Entry::of(instr.opcode())?, result_of(instr));
        match (entry.has(Slot::Result), instr.result_count()) {
            (true, _) if result.is_none() => {
                return Err(error::invalid("it needs one virtual register for its result"));
            }
            (false, 1..) => return Err(error::invalid("it has no result")),
            _ => {}
        }
        self.module.needs.entry(entry, self.origin(instr));
        self.encoded.words.clear();
        self.encoded.ids.clear();
        let (mut signature, mut is_result_due) = (Signature::new(entry), result.is_some());
        let mut inputs = instr.operands().iter().enumerate().skip(instr.result_count());
        let id = result.and_then(|result| self.ids.get(&result)).copied().unwrap_or(0);
        loop {
            // A MachineInstr has its result first, and SPIR-V has it after its type.
            if is_result_due && self.encoded.words.len() == usize::from(entry.has(Slot::ResultType)) {
                signature.advance()?;
                self.module.fact_mut(id).ty = self.encoded.ids.first().copied().unwrap_or(0);
                self.encoded.words.push(id);
                is_result_due = false;
            }
            let Some((index, &operand)) = inputs.next() else { return signature.finish() };
            self.operand(instr, &mut signature, operand).map_err(|error| error.at_operand(index))?;
        }
    }

    fn operand(&mut self, instr: MachineInstr<'_>, signature: &mut Signature, operand: Operand) -> Result<()> {
        let slot = signature.advance()?;
        let first_id = self.encoded.ids.first().copied().unwrap_or(0);
        let scalar = match (slot, operand) {
            (Slot::ResultType | Slot::Id, _) => {
                let id = self.id(operand)?;
                self.encoded.ids.push(id);
                self.encoded.words.push(id);
                return Ok(());
            }
            (Slot::String, Operand::Text(text)) => {
                self.encoded.words.extend(string_words(self.function.text(text)?)?);
                return Ok(());
            }
            (Slot::Enum(kind), _) => return self.enumerant(instr, signature, kind, operand),
            (Slot::Extended, _) => match self.extended_set()? {
                Some(set) => return self.enumerant(instr, signature, set, operand),
                None => Scalar::WORD,
            },
            (Slot::Literal, _) => Scalar::WORD,
            (Slot::Float, _) => Scalar::FLOAT,
            (Slot::Number, _) => self.module.scalar(first_id)?,
            (Slot::Case, _) => self.module.scalar(self.module.fact(first_id).ty)?,
            _ => return Err(self.mismatch(slot, operand)),
        };
        let bits = scalar.bits_of(operand).ok_or_else(|| self.mismatch(scalar, operand))??;
        self.encoded.words.push(bits as u32);
        self.encoded.words.extend((scalar.width > 32).then_some((bits >> 32) as u32));
        Ok(())
    }

    fn enumerant(
        &mut self,
        instr: MachineInstr<'_>,
        signature: &mut Signature,
        kind: Kind,
        operand: Operand,
    ) -> Result<()> {
        let value = self.value_of(kind, operand)?;
        signature.follow(value)?;
        value.entries().flatten().for_each(|entry| self.module.needs.entry(entry, self.origin(instr)));
        self.encoded.words.push(value.value);
        Ok(())
    }

    fn value_of(&self, kind: Kind, operand: Operand) -> Result<Enumerant> {
        match operand {
            Operand::Text(name) => Enumerant::named(kind, self.function.text(name)?),
            Operand::Imm(value) if let Ok(value) = value.try_into() => Ok(Enumerant { kind, value }),
            _ => Err(self.mismatch(Slot::Enum(kind), operand)),
        }
    }

    /// The set that the last id imports, if its grammar is known.
    fn extended_set(&self) -> Result<Option<Kind>> {
        match self.encoded.ids.last().and_then(|&set| self.module.declaration(set)) {
            Some((op::OpExtInstImport, [_, name @ ..])) => Ok(Kind::of_import(read_string(name, &mut Vec::new())?.0)),
            _ => Err(error::invalid("its set must be an OpExtInstImport")),
        }
    }

    pub(super) fn is_local_variable(&self, instr: MachineInstr<'_>) -> bool {
        matches!(
            (instr.opcode(), instr.operands()),
            (op::OpVariable | op::OpUntypedVariableKHR, &[_result, _type, class, ..])
                if self.value_of(Kind::StorageClass, class).is_ok_and(|class| class == StorageClass::Function.into())
        )
    }

    pub(super) fn id(&self, operand: Operand) -> Result<u32> {
        let id = match operand {
            Operand::Virtual(register) => self.ids.get(&register).ok_or_else(|| self.undefined(register)),
            Operand::Address(address) if address == Address::new(address.referent()) => match address.referent() {
                Referent::Block(block) => self.labels.get(&block).ok_or_else(|| error::undefined("label", block)),
                Referent::Global(global) => {
                    let name = self.module.source.name(global)?;
                    self.module.globals.get(&global).ok_or_else(|| match self.module.source.definition(global) {
                        Some(_) => {
                            error::invalid(format_args!("`{}` must be defined before this", name.escape_debug()))
                        }
                        None => error::undefined("symbol", name),
                    })
                }
                _ => Err(self.mismatch(Slot::Id, operand)),
            },
            _ => Err(self.mismatch(Slot::Id, operand)),
        };
        id.copied()
    }

    fn undefined(&self, register: VirtualRegister) -> Error {
        match self.function.instrs().any(|instr| result_of(instr) == Some(register)) {
            true => error::invalid(format_args!("{register} must be a type or a constant that is defined before this")),
            false => error::undefined("id", register),
        }
    }

    fn mismatch(&self, expected: impl core::fmt::Display, operand: Operand) -> Error {
        let found = describe(self.function.backend().architecture.isa, Some(operand));
        error::invalid(format_args!("expected {expected}, found {found}"))
    }
}
