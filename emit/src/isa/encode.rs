//! From operands to bytes. This is also the verifier: an instruction is valid when it can be encoded.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Isa;
use super::tables::{OpcodeRow, Slot};
use crate::error::{self, Locate};
use crate::{Error, Expr, FixupKind, Inst, Operand, Reg, Result};

/// A field that [`Isa::encode`] has left zero, because its value is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PendingFixup {
    /// Where the bytes that `kind` describes start.
    pub offset_in_instruction: u8,
    /// The shape of the field.
    pub kind: FixupKind,
    /// Its value.
    pub expr: Expr,
    /// The index of its operand.
    pub operand: u8,
}

/// The bits of an instruction.
#[derive(Clone, Copy)]
pub(super) struct Packed {
    pub row: &'static OpcodeRow,
    pub word: u64,
    /// The bits that wait for a fixup.
    pub symbolic: u64,
}

impl Isa {
    /// Appends the bytes of `inst` and reports its fixups, or on an error does neither. Features are not checked.
    #[inline]
    pub fn encode(&self, inst: Inst, out: &mut Vec<u8>, fixups: &mut impl FnMut(PendingFixup)) -> Result<()> {
        let Packed { row, word, symbolic } = self.pack(inst)?;
        // Appending all eight bytes and cutting back avoids a copy of variable length.
        let end = out.len() + usize::from(row.size);
        let bytes = if self.big_endian { (word << (64 - 8 * row.size)).to_be_bytes() } else { word.to_le_bytes() };
        out.extend_from_slice(&bytes);
        out.truncate(end);
        if symbolic != 0 {
            for ((slot, operand), index) in self.operand_slots(row).zip(inst.operands).zip(0..) {
                if let (&Operand::Expr(expr), Some(field)) = (operand, self.type_of(slot).fixup) {
                    fixups(PendingFixup {
                        offset_in_instruction: 0,
                        kind: FixupKind::Field(field),
                        expr,
                        operand: index,
                    });
                }
            }
        }
        Ok(())
    }

    /// Whether `inst` can be encoded.
    #[inline]
    pub fn verify(&self, inst: Inst) -> Result<()> {
        self.pack(inst).map(drop)
    }

    #[inline]
    pub(super) fn pack(&self, inst: Inst) -> Result<Packed> {
        let Some(row) = self.row(inst.opcode).filter(|row| row.operands.len() == inst.operands.len()) else {
            return Err(self.shape_error(inst));
        };
        let (mut word, mut symbolic) = (row.bits, 0);
        for (index, (slot, operand)) in self.operand_slots(row).zip(inst.operands).enumerate() {
            let ty = self.type_of(slot);
            let (is_register, value) = match *operand {
                Operand::Reg(reg) => (true, reg.0.into()),
                Operand::Imm(value) => (false, value),
                Operand::Expr(_) if ty.fixup.is_some() => {
                    symbolic |= slot.mask;
                    continue;
                }
                Operand::Expr(_) => return Err(self.operand_error(inst, index, slot)),
            };
            match self.field_for(ty, value).map(|field| self.place(slot, field)) {
                Some(bits) if is_register == ty.is_register && (word ^ bits) & slot.tie == 0 => word |= bits,
                _ => return Err(self.operand_error(inst, index, slot)),
            }
        }
        Ok(Packed { row, word, symbolic })
    }

    #[cold]
    fn shape_error(&self, inst: Inst) -> Error {
        let (Some(row), Some(opcode)) = (self.row(inst.opcode), self.opcode_name(inst.opcode)) else {
            return error::unknown("opcode", inst.opcode.0, Some("it is no real instruction of this target".into()));
        };
        let names: Vec<&str> = self.operand_slots(row).map(|slot| self.str(slot.name)).collect();
        error::operand_count(names.join(", "), inst.operands.len()).in_instruction(opcode)
    }

    #[cold]
    fn operand_error(&self, inst: Inst, index: usize, slot: &Slot) -> Error {
        let (name, opcode) = (self.str(slot.name), inst.opcode);
        let first = (0..index).find(|&earlier| self.operand_name(opcode, earlier) == Some(name));
        let allowed = match first {
            Some(first) => format!("{}, because it is both read and written", self.describe(inst.operands[first])),
            None => self.str(self.type_of(slot).allowed).into(),
        };
        let error = error::operand(name, self.describe(inst.operands[index]), allowed);
        error.at_operand(index).in_instruction(self.opcode_name(opcode).unwrap_or_default())
    }

    fn describe(&self, operand: Operand) -> String {
        match operand {
            Operand::Reg(Reg::NONE) => "noreg".into(),
            Operand::Reg(reg) => self.register_name(reg).unwrap_or("a register of another target").into(),
            Operand::Imm(value) => value.to_string(),
            Operand::Expr(_) => "a symbol".into(),
        }
    }
}
