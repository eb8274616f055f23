//! From bytes to operands, through the generated decision tree.

use smallvec::SmallVec;

use super::tables::{Clash, OpcodeRow, Style};
use super::{Features, Isa, MAX_OPERANDS};
use crate::{Inst, Opcode, Operand};

/// An [`Inst`] that owns its operands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InstBuf {
    opcode: Opcode,
    pub(super) operands: SmallVec<[Operand; MAX_OPERANDS]>,
}

impl InstBuf {
    /// Room for an instruction.
    #[inline]
    pub(crate) fn blank() -> Self {
        Self { opcode: Opcode(0), operands: SmallVec::new() }
    }

    /// Makes it an `opcode` that has no operands yet.
    #[inline]
    pub(crate) fn restart(&mut self, opcode: Opcode) {
        self.opcode = opcode;
        self.operands.clear();
    }

    #[inline]
    pub(crate) fn push(&mut self, operand: Operand) {
        self.operands.push(operand);
    }

    /// The instruction.
    #[inline]
    pub fn inst(&self) -> Inst<'_> {
        Inst { opcode: self.opcode, operands: &self.operands }
    }

    /// Puts `operand` in the place of the one at `index`.
    pub fn replace(&mut self, index: usize, operand: Operand) {
        self.operands.get_mut(index).into_iter().for_each(|own| *own = operand);
    }
}

impl From<Inst<'_>> for InstBuf {
    #[inline]
    fn from(inst: Inst<'_>) -> Self {
        Self { opcode: inst.opcode, operands: SmallVec::from_slice(inst.operands) }
    }
}

impl Isa {
    /// The instruction at the start of `bytes` and its length, if a processor with `features` has one there.
    pub fn decode(&self, bytes: &[u8], features: &Features) -> Option<(InstBuf, usize)> {
        if let Some(engine) = self.engine {
            return engine.decode(bytes, features);
        }
        if let Some(modes) = self.modes {
            return (modes.decode)(bytes, features);
        }
        self.roots.iter().find_map(|&(_, size, root)| {
            let bytes = bytes.get(..size.into())?.iter();
            let append = |word, &byte| word << 8 | u64::from(byte);
            let word = if self.big_endian { bytes.fold(0, append) } else { bytes.rfold(0, append) };
            Some((self.decode_word(word, root, features)?, size.into()))
        })
    }

    /// The instruction of `size` bytes that `word` is in `space`.
    pub(crate) fn decode_in(&self, space: u8, size: u8, word: u64, features: &Features) -> Option<InstBuf> {
        let &(.., root) = self.roots.iter().find(|root| (root.0, root.1) == (space, size))?;
        self.has(features, self.spaces[usize::from(space)]).then(|| self.decode_word(word, root, features))?
    }

    /// The index of the operand of `inst` that is a distance from it, and that distance in bytes.
    pub fn distance(&self, inst: Inst) -> Option<(usize, i64)> {
        if let Some(engine) = self.engine {
            return engine.distance(inst);
        }
        let types = self.operand_slots(self.row(inst.opcode)?).map(|slot| self.type_of(slot));
        types.zip(inst.operands).enumerate().find_map(|(index, (ty, operand))| match (ty.style, operand) {
            (Style::Codec(_), &Operand::Imm(bytes)) if ty.relative && ty.in_bytes => Some((index, bytes)),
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
            let mut inst = InstBuf::blank();
            self.unpack(Opcode(opcode), word, features, &mut inst)?;
            let is_defined = !self.clashes(row, &inst).any(|clash| clash.undefined);
            (is_defined && self.has_registers(row, word, &inst, features)).then_some(inst)
        })
    }

    fn has_registers(&self, row: &OpcodeRow, word: u64, inst: &InstBuf, features: &Features) -> bool {
        let mut registers =
            self.operand_slots(row).zip(&inst.operands).filter_map(|(slot, operand)| match self.type_of(slot).style {
                Style::Codec(codec) => self.codecs[usize::from(codec)].limit(self.extract(slot, word)),
                _ => {
                    if let Operand::Reg(reg) = *operand {
                        Some(reg)
                    } else {
                        None
                    }
                }
            });
        registers.all(|reg| self.has(features, self.register_needs(reg)))
    }

    /// Gives `inst` the operands in `word`, if every field has a value. It is too large to be returned cheaply.
    #[inline]
    pub(super) fn unpack(&self, opcode: Opcode, word: u64, features: &Features, inst: &mut InstBuf) -> Option<()> {
        let row = self.row(opcode)?;
        inst.restart(opcode);
        for slot in self.operand_slots(row) {
            let (ty, operand) = (self.type_of(slot), self.operand_in(slot, word, features)?);
            match ty.style {
                Style::Codec(codec) if ty.is_list => {
                    let push = &mut |reg| inst.operands.push(Operand::Reg(reg));
                    self.codecs[usize::from(codec)].decode_list(self.extract(slot, word), push);
                }
                _ => inst.operands.push(operand),
            }
        }
        Some(())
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
