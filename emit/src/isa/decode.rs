//! From bytes to operands, through the generated decision tree.

use super::tables::{Clash, OpcodeRow, Style};
use super::{Features, Isa, MAX_OPERANDS};
use crate::{Inst, Opcode, Operand, Reg};

/// An [`Inst`] that owns its operands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InstBuf {
    opcode: Opcode,
    count: u8,
    pub(super) operands: [Operand; MAX_OPERANDS],
}

impl InstBuf {
    /// The instruction.
    #[inline]
    pub fn inst(&self) -> Inst<'_> {
        Inst { opcode: self.opcode, operands: &self.operands[..self.count.into()] }
    }

    /// Puts `operand` in the place of the one at `index`.
    pub fn replace(&mut self, index: usize, operand: Operand) {
        self.operands.get_mut(index).into_iter().for_each(|own| *own = operand);
    }
}

impl Isa {
    /// The instruction at the start of `bytes` and its length, if a processor with `features` has one there.
    pub fn decode(&self, bytes: &[u8], features: &Features) -> Option<(InstBuf, usize)> {
        self.roots.iter().find_map(|&(size, root)| {
            let bytes = bytes.get(..size.into())?.iter();
            let append = |word, &byte| word << 8 | u64::from(byte);
            let word = if self.big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) };
            Some((self.decode_word(word, root, features)?, size.into()))
        })
    }

    /// The index of the operand of `inst` that is a distance from it, and that distance in bytes.
    pub fn distance(&self, inst: Inst) -> Option<(usize, i64)> {
        let types = self.operand_slots(self.row(inst.opcode)?).map(|slot| self.type_of(slot));
        types.zip(inst.operands).enumerate().find_map(|(index, (ty, operand))| match (ty.style, operand) {
            (Style::Decimal(unit), Operand::Imm(units)) if ty.relative => {
                Some((index, units.checked_mul(unit.into())?))
            }
            _ => None,
        })
    }

    fn decode_word(&self, word: u64, root: u16, features: &Features) -> Option<InstBuf> {
        let mut node = &self.nodes[usize::from(root)];
        while node.width != 0 {
            let choice = (word >> node.shift) as usize & ((1 << node.width) - 1);
            node = &self.nodes[usize::from(node.next.of(self.numbers)[choice])];
        }
        node.next.of(self.numbers).iter().find_map(|&opcode| {
            let row = &self.opcodes[usize::from(opcode)];
            if (word ^ row.bits) & row.mask != 0 || !self.has(features, row.needs) {
                return None;
            }
            let inst = self.unpack(Opcode(opcode), row, word, features)?;
            let is_defined = !self.clashes(row, &inst).any(|clash| clash.undefined);
            is_defined.then_some(inst)
        })
    }

    /// The operands in `word`, if every field has a value.
    #[inline]
    pub(super) fn unpack(&self, opcode: Opcode, row: &OpcodeRow, word: u64, features: &Features) -> Option<InstBuf> {
        let mut inst = InstBuf { opcode, count: row.operands.len() as u8, operands: [Operand::Imm(0); MAX_OPERANDS] };
        for (slot, operand) in self.operand_slots(row).zip(&mut inst.operands) {
            let ty = self.type_of(slot);
            let value = self.value_of(ty, self.extract(slot, word), features)?;
            *operand = if ty.is_register { Operand::Reg(Reg(value as u16)) } else { Operand::Imm(value) };
        }
        Some(inst)
    }

    /// The pairs of operands of `inst` that should be different registers, and are not.
    #[inline]
    pub(super) fn clashes(&self, row: &OpcodeRow, inst: &InstBuf) -> impl Iterator<Item = &'static Clash> {
        let storage = |index: u8| match inst.operands[usize::from(index)] {
            Operand::Reg(reg) => self.register_row(reg).map(|row| row.storage),
            _ => None,
        };
        row.clashes
            .of(self.clashes)
            .iter()
            .filter(move |clash| storage(clash.operands[0]) == storage(clash.operands[1]))
    }
}
