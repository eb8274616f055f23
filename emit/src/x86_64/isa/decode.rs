//! From bytes to operands: the prefixes and the opcode byte choose a few rows, of which the first that suits is meant.

use super::address::{HAS_SIB, NO_BASE};
use super::generated::BY_CODE;
use super::tables::{Class, Details, MAX_LENGTH, Number, Place, Row, SEGMENT_PREFIXES, Slot, Trait, Type, rex};
use super::{Prefixes, class, high_byte, op, reg};
use crate::isa::InstBuf;
use crate::{Opcode, Operand, Reg};

const LOCK: u8 = 0xf0;
const REPNE: u8 = 0xf2;
const REP: u8 = 0xf3;
const OPERAND_SIZE: u8 = 0x66;
const ADDRESS_SIZE: u8 = 0x67;

/// The bytes up to and with the opcode.
#[derive(Clone, Copy, Default)]
struct Head {
    has_lock: bool,
    has_size: bool,
    is_narrow: bool,
    /// The last of `rep` and `repne`, or zero.
    repeat: u8,
    /// The last byte that names a segment, or zero.
    segment: u8,
    /// With VEX, the bits that it has in place of REX.
    rex: u8,
    /// As in a row.
    vex: u8,
    vvvv: u8,
    map: u8,
    opcode: u8,
}

/// An instruction that is being read.
#[derive(Clone, Copy)]
struct Decoder<'a> {
    head: Head,
    modrm: u8,
    rest: &'a [u8],
}

pub(super) fn decode(bytes: &[u8]) -> Option<(InstBuf, usize)> {
    let bytes = bytes.get(..MAX_LENGTH).unwrap_or(bytes);
    let mut decoder = Decoder { head: Head::default(), modrm: 0, rest: bytes };
    let mut inst = InstBuf::blank();
    if let Some(hint) = lock_elision(bytes) {
        inst.restart(hint);
        return Some((inst, 1));
    }
    let stands_alone = is_lone_prefix(bytes);
    if stands_alone {
        decoder.head.opcode = decoder.byte()?;
    } else {
        decoder.read_head()?;
    }
    let Head { vex, map, opcode, .. } = decoder.head;
    let mut rows = BY_CODE.get(usize::from(vex != 0) << 10 | usize::from(map) << 8 | usize::from(opcode));
    let rest = rows.find_map(|[opcode]| {
        let (opcode, mut attempt) = (Opcode(opcode), decoder);
        let (row, details) = (Row::of(opcode)?, Details::of(opcode)?);
        inst.restart(opcode);
        (details.has(Trait::IsPrefix) == stands_alone && attempt.has_head(row, details)).then_some(())?;
        attempt.operands(row, details, &mut inst).map(|()| attempt.rest)
    })?;
    Some((inst, bytes.len() - rest.len()))
}

/// Whether the first byte is decoded on its own, although it belongs to the instruction after it.
pub(crate) fn starts_with_prefix(bytes: &[u8]) -> bool {
    is_lone_prefix(bytes) || lock_elision(bytes).is_some()
}

/// What a first `repne` or `rep` means before an instruction that takes or gives up a lock.
fn lock_elision(bytes: &[u8]) -> Option<Opcode> {
    match bytes {
        [REPNE, LOCK | 0x86 | 0x87 | 0x90..=0x97, ..] => Some(op::XACQUIRE_PREFIX.opcode()),
        [REP, LOCK | 0x86..=0x89 | 0x91..=0x97 | 0xc6 | 0xc7, ..] => Some(op::XRELEASE_PREFIX.opcode()),
        _ => None,
    }
}

/// Whether the first byte is a prefix that LLVM takes as an instruction of its own.
fn is_lone_prefix(bytes: &[u8]) -> bool {
    match *bytes {
        [LOCK, ..] => true,
        [only] => [REP, REPNE, OPERAND_SIZE, ADDRESS_SIZE].contains(&only) || SEGMENT_PREFIXES.contains(&only),
        _ => false,
    }
}

impl Decoder<'_> {
    fn byte(&mut self) -> Option<u8> {
        self.rest.split_off_first().copied()
    }

    /// The next bytes, with zeros above them.
    fn bits(&mut self, length: u8) -> Option<i64> {
        Some(self.rest.split_off(..usize::from(length))?.iter().rfold(0, |bits, &byte| bits << 8 | i64::from(byte)))
    }

    fn read_head(&mut self) -> Option<()> {
        let first = loop {
            let (byte, head) = (self.byte()?, &mut self.head);
            match byte {
                LOCK => head.has_lock = true,
                REP | REPNE => head.repeat = byte,
                OPERAND_SIZE => head.has_size = true,
                ADDRESS_SIZE => head.is_narrow = true,
                0x40..=0x4f => {}
                _ if SEGMENT_PREFIXES.contains(&byte) => head.segment = byte,
                _ => break byte,
            }
            // REX counts only right before the opcode.
            head.rex = if byte & 0xf0 == rex::PRESENT { byte } else { 0 };
        };
        (self.head.map, self.head.opcode) = match first {
            0xc4 | 0xc5 => (self.read_vex(first)?, self.byte()?),
            0x0f => match self.byte()? {
                0x38 => (2, self.byte()?),
                0x3a => (3, self.byte()?),
                opcode => (1, opcode),
            },
            opcode => (0, opcode),
        };
        Some(())
    }

    /// Gives the map.
    fn read_vex(&mut self, first: u8) -> Option<u8> {
        let Head { has_lock, has_size, repeat, rex, .. } = self.head;
        if has_lock || has_size || repeat | rex != 0 {
            return None;
        }
        let second = self.byte()?;
        let (second, last) = if first == 0xc4 { (second, self.byte()?) } else { (second & 0x80 | 0x61, second & 0x7f) };
        self.head.rex = (!second >> 5) | ((last >> 7) * rex::W);
        (self.head.vex, self.head.vvvv) = (0x80 | last & 7, !last >> 3 & 15);
        Some(second & 0x1f).filter(|map| (1..=3).contains(map))
    }

    fn has_head(&self, row: &Row, details: Details) -> bool {
        let head = &self.head;
        let is_wide = head.rex & rex::W != 0;
        let has_w =
            if row.rex == 0 { !is_wide || !details.has(Trait::NeedsW0) && row.size_prefix == 0 } else { is_wide };
        let has_prefix = match row.mandatory_prefix {
            0 => !details.has(Trait::RefusesPrefixes) || head.repeat == 0 && (!head.has_size || row.size_prefix != 0),
            OPERAND_SIZE => head.has_size && head.repeat == 0,
            repeat => head.repeat == repeat,
        };
        let length_mask = if details.has(Trait::IgnoresL) { !4 } else { !0 };
        let needs_narrow = Prefixes(row.fixed_prefixes.into()).has(Prefixes::ADDRESS32);
        // With REX.B, the bytes of `nop` exchange `rax` and `r8`.
        let is_exchange = (row.map, row.opcode) == (0, 0x90) && head.rex & rex::B != 0 && details.form().count == 0;
        has_w
            && has_prefix
            && (head.vex ^ row.vex) & length_mask == 0
            && (head.has_size || row.size_prefix == 0)
            && (head.is_narrow || !needs_narrow)
            && (head.vvvv == 0 || details.form().slot_in(Place::Vvvv).is_some())
            && !is_exchange
    }

    fn operands(&mut self, row: &Row, details: Details, inst: &mut InstBuf) -> Option<()> {
        if row.modrm_length != 0 {
            self.modrm = self.byte()?;
            let is_memory = self.modrm < 0xc0;
            if (self.modrm ^ row.modrm) & details.modrm_mask() != 0 || is_memory != details.has(Trait::TakesMemory) {
                return None;
            }
        }
        let slots = details.form().slots();
        // The bytes of memory come before those of an operand that stands earlier in the list.
        let memory =
            match slots.iter().find_map(|slot| if let Type::Memory(index) = slot.ty { Some(index) } else { None }) {
                Some(index) => Some(self.memory(row, index)?),
                None => None,
            };
        for slot in slots {
            match (slot.place, slot.ty) {
                (Place::Tied(first), _) => inst.push(*inst.inst().operands.get(usize::from(first))?),
                (_, Type::Memory(_)) => memory?.into_iter().for_each(|part| inst.push(part)),
                _ => self.operand(slot, inst)?,
            }
        }
        let prefixes = self.stray_prefixes(row, slots);
        if prefixes != Prefixes::NONE {
            inst.push(prefixes.operand());
        }
        Some(())
    }

    /// Those that text must name, since nothing else in it does.
    fn stray_prefixes(&self, row: &Row, slots: &[Slot]) -> Prefixes {
        let head = &self.head;
        let has_address = slots.iter().any(|slot| matches!(slot.ty, Type::Source | Type::Destination))
            || slots.iter().any(|slot| matches!(slot.ty, Type::Memory(_)))
            || Prefixes(row.fixed_prefixes.into()).has(Prefixes::ADDRESS32);
        // Before `0f`, LLVM takes it as a part of the opcode, whether that has a use for it or not.
        let repeat = if head.repeat == row.mandatory_prefix || head.map != 0 { 0 } else { head.repeat };
        Prefixes::LOCK.when(head.has_lock)
            | Prefixes::REP.when(repeat == REP)
            | Prefixes::REPNE.when(repeat == REPNE)
            | Prefixes::ADDRESS32.when(head.is_narrow && !has_address)
    }

    fn operand(&mut self, slot: &Slot, inst: &mut InstBuf) -> Option<()> {
        let (head, general) = (self.head, self.address_class());
        let number = match slot.place {
            Place::Reg => self.extended(self.modrm >> 3, rex::R),
            Place::Rm => self.extended(self.modrm, rex::B),
            Place::Low => self.extended(head.opcode, rex::B),
            Place::Vvvv => head.vvvv,
            Place::Is4 => self.byte()? >> 4,
            Place::Implied | Place::Tied(_) => 0,
        };
        inst.push(match slot.ty {
            Type::Register(class) => self.register(class, number)?.into(),
            Type::Source => general.register(reg::RSI.number())?.into(),
            Type::Destination => general.register(reg::RDI.number())?.into(),
            Type::Offset(number) | Type::Immediate(number) | Type::Distance(number) => {
                let ty = Number::at(number);
                ty.value(self.bits(ty.bytes)?).into()
            }
            Type::Condition => Operand::Imm((head.opcode & 15).into()),
            Type::Memory(_) => return None,
        });
        if slot.ty.width() == 2 {
            inst.push(self.segment().into());
        }
        Some(())
    }

    /// The low three bits of `bits`, with a bit of REX above them.
    fn extended(&self, bits: u8, rex_bit: u8) -> u8 {
        bits & 7 | u8::from(self.head.rex & rex_bit != 0) << 3
    }

    fn register(&self, class: Class, number: u8) -> Option<Reg> {
        match class {
            class::GR8 if self.head.rex == 0 && number >= 4 => high_byte(class.register(number - 4)?),
            _ if class.members().count <= 8 => class.register(number & 7),
            _ => class.register(number),
        }
    }

    fn address_class(&self) -> Class {
        if self.head.is_narrow { class::GR32 } else { class::GR64 }
    }

    fn segment(&self) -> Reg {
        let number = SEGMENT_PREFIXES.iter().position(|&prefix| prefix == self.head.segment);
        number.and_then(|number| class::SEGMENT.register(number as u8)).unwrap_or(Reg::NONE)
    }

    fn memory(&mut self, row: &Row, index_class: Class) -> Option<[Operand; 5]> {
        let (mode, general, is_narrow) = (self.modrm >> 6, self.address_class(), self.head.is_narrow);
        let sib = if self.modrm & 7 == HAS_SIB { Some(self.byte()?) } else { None };
        let base_bits = sib.unwrap_or(self.modrm);
        let is_unbased = mode == 0 && base_bits & 7 == NO_BASE;
        let named = |wide, narrow| super::ISA.register(if is_narrow { narrow } else { wide });
        let base = match (is_unbased, sib) {
            (false, _) => general.register(self.extended(base_bits, rex::B))?,
            (true, None) => named("rip", "eip")?,
            (true, Some(_)) => Reg::NONE,
        };
        let is_size_implied = !is_narrow || Prefixes(row.fixed_prefixes.into()).has(Prefixes::ADDRESS32);
        let scale = 1 << (sib.unwrap_or(0) >> 6);
        let index = match sib.map(|sib| self.extended(sib >> 3, rex::X)) {
            number if index_class != class::INDEX => index_class.register(number?)?,
            None => Reg::NONE,
            // Text shows a SIB byte that is not needed, so that it gives the same bytes again.
            Some(HAS_SIB) if scale == 1 && if is_unbased { is_size_implied } else { base_bits & 7 == HAS_SIB } => {
                Reg::NONE
            }
            Some(HAS_SIB) => named("riz", "eiz")?,
            Some(number) => general.register(number)?,
        };
        let displacement = match mode {
            0 if !is_unbased => 0,
            1 => (self.byte()? as i8).into(),
            _ => (self.bits(4)? as i32).into(),
        };
        Some([base.into(), Operand::Imm(scale), index.into(), Operand::Imm(displacement), self.segment().into()])
    }
}
