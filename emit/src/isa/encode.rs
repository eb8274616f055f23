//! From operands to bytes. This is also the verifier: an instruction is valid when it can be encoded.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::tables::{OpcodeRow, Slot, Style};
use super::{Encoder, Features, Isa, Packable, Packer, packing};
use crate::error::{self, Locate};
use crate::{Error, Expr, FixupKind, Inst, Opcode, Operand, Reg, Result};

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
pub(crate) struct Packed {
    pub row: &'static OpcodeRow,
    pub word: u64,
    /// The bits that wait for a fixup.
    pub symbolic: u64,
}

impl Packed {
    /// The bits of a valid instruction, with the packer inlined.
    #[inline(always)]
    fn of<P: Packer>(opcode: Opcode, operands: &[impl Packable]) -> Option<Self> {
        let row = P::ROWS.get(usize::from(opcode.0))?;
        // A call ends in the registers that it keeps. A branch here would delay the packer's jump.
        let count = operands.len() - usize::from(operands.last().is_some_and(Packable::is_left_out));
        let mut symbolic = 0;
        let fields = P::pack(row.shape, &operands[..count], &mut symbolic)?;
        Some(Self { row, word: row.bits | fields, symbolic })
    }

    /// Not for a target with modes.
    #[inline(always)]
    fn append(self, big_endian: bool, out: &mut Vec<u8>) {
        let Self { row, word, .. } = self;
        append(out, if big_endian { (word << (64 - 8 * row.size)).swap_bytes() } else { word }, row.size);
    }
}

impl<P: Packer> Encoder for P {
    #[inline(always)]
    fn append<O: Packable>(
        opcode: Opcode,
        operands: &[O],
        out: &mut Vec<u8>,
        value: &impl Fn(&O) -> Option<Expr>,
    ) -> Option<Option<PendingFixup>> {
        let packed @ Packed { row, symbolic, .. } = Packed::of::<P>(opcode, operands)?;
        let fixup = if symbolic == 0 { None } else { Some(only_fixup::<P, O>(row, symbolic, operands, value)?) };
        packed.append(P::BIG_ENDIAN, out);
        Some(fixup)
    }

    #[inline(always)]
    fn append_plain<O: Packable>(opcode: Opcode, operands: &[O], out: &mut Vec<u8>) -> Option<()> {
        if P::HAS_MODES {
            return None;
        }
        let packed = Packed::of::<P>(opcode, operands).filter(|packed| packed.symbolic == 0)?;
        packed.append(P::BIG_ENDIAN, out);
        Some(())
    }
}

/// The fixup of the first symbolic operand, if no other needs one. Not for a target with modes.
#[inline(never)]
fn only_fixup<P: Packer, O: Packable>(
    row: &OpcodeRow,
    symbolic: u64,
    operands: &[O],
    value: &impl Fn(&O) -> Option<Expr>,
) -> Option<PendingFixup> {
    let (index, operand) = operands.iter().enumerate().find(|(_, operand)| operand.is_symbolic())?;
    let slot = P::ISA.slot_at(row, index).filter(|slot| symbolic & !slot.mask == 0)?;
    Some(P::ISA.pending(row, slot, P::ISA.type_of(slot).fixup?, index, value(operand)?))
}

impl Isa {
    /// Appends the bytes of `inst` and reports its fixups, or on an error does neither. `features` only choose
    /// the mode or the generation, on a target that has several.
    #[inline]
    pub fn encode(
        &self,
        inst: Inst,
        features: &Features,
        out: &mut Vec<u8>,
        fixups: &mut impl FnMut(PendingFixup),
    ) -> Result<()> {
        if let Some(engine) = self.engine {
            return engine.encode(inst, features, out, fixups);
        }
        let packed @ Packed { row, word, symbolic } = self.packed(inst)?;
        match self.modes {
            Some(modes) => {
                append(out, (modes.store)(row, word, features).map_err(|error| self.blame(inst, error))?, row.size);
            }
            None => packed.append(self.big_endian, out),
        }
        if symbolic != 0 {
            self.report_fixups(row, inst, features, fixups);
        }
        Ok(())
    }

    #[inline(never)]
    fn report_fixups(&self, row: &OpcodeRow, inst: Inst, features: &Features, fixups: &mut impl FnMut(PendingFixup)) {
        for (index, operand) in inst.operands.iter().enumerate() {
            if let Operand::Expr(expr) = *operand
                && let Some(slot) = self.slot_at(row, index)
                && let Some(field) = self.type_of(slot).fixup
            {
                let field = self.modes.map_or(field, |modes| (modes.field)(field, features));
                fixups(self.pending(row, slot, field, index, expr));
            }
        }
    }

    #[inline(always)]
    fn slot_at(&self, row: &OpcodeRow, index: usize) -> Option<&'static Slot> {
        row.operands.of(self.operands).get(index).map(|described| &self.slots[usize::from(described.slot)])
    }

    #[inline(always)]
    fn pending(&self, row: &OpcodeRow, slot: &Slot, field: u8, index: usize, expr: Expr) -> PendingFixup {
        let offset = if self.fixups_at_fields { self.first_byte(row, slot) } else { 0 };
        // A distance counts from the instruction, and a fixup from its own place.
        let expr = if self.type_of(slot).relative { expr.plus(offset.into()) } else { expr };
        PendingFixup { offset_in_instruction: offset, kind: FixupKind::Field(field), expr, operand: index as u8 }
    }

    /// The first byte of the instruction that has bits of `slot`.
    fn first_byte(&self, row: &OpcodeRow, slot: &Slot) -> u8 {
        let mask = slot.mask.checked_shl(64 - 8 * u32::from(row.size)).unwrap_or(0);
        let in_order = if self.big_endian { mask.swap_bytes() } else { slot.mask };
        (in_order.trailing_zeros() / 8) as u8 % 8
    }

    /// Whether `inst` can be encoded, for some processor.
    #[inline]
    pub fn verify(&self, inst: Inst) -> Result<()> {
        let Some(engine) = self.engine else { return self.packed(inst).map(drop) };
        let mut verdicts = self.cpus.iter().map(|features| engine.verify_for(inst, features));
        verdicts.next().unwrap_or(Ok(())).or_else(|first| verdicts.find(Result::is_ok).unwrap_or(Err(first)))
    }

    /// Whether [`encode`](Self::encode) takes `inst` with these features.
    #[inline]
    pub fn verify_for(&self, inst: Inst, features: &Features) -> Result<()> {
        self.engine.map_or_else(|| self.verify(inst), |engine| engine.verify_for(inst, features))
    }

    #[inline]
    pub(crate) fn packed(&self, inst: Inst) -> Result<Packed> {
        let mut symbolic = 0;
        if let Some(row) = self.row(inst.opcode)
            && let Some(fields) = (self.pack)(row.shape, inst.operands, &mut symbolic)
        {
            return Ok(Packed { row, word: row.bits | fields, symbolic });
        }
        Err(self.fault(inst.opcode, inst.operands))
    }

    #[cold]
    pub(crate) fn blame(&self, inst: Inst, error: Error) -> Error {
        error.in_instruction(self.opcode_name(inst.opcode).unwrap_or_default())
    }

    /// Finds out why `inst` could not be packed.
    #[cold]
    fn fault(&self, opcode: Opcode, operands: &[Operand]) -> Error {
        let inst = Inst { opcode, operands };
        let (Some(row), Some(opcode)) = (self.row(inst.opcode), self.opcode_name(inst.opcode)) else {
            return super::not_real(inst.opcode);
        };
        let names: Vec<&str> = self.operand_slots(row).map(|slot| self.str(slot.name)).collect();
        let misfit = |(index, (slot, operand)): (usize, (&Slot, &Operand))| {
            let first = inst.operands[names.iter().position(|&name| name == names[index])?];
            let is_repeat = names[..index].contains(&names[index]);
            let allowed = if is_repeat && packing::tied(&first, operand).is_some() {
                return None;
            } else if is_repeat {
                format!("{}, because it is both read and written", self.describe(first))
            } else if self.fits(slot, &inst.operands[index..]) {
                return None;
            } else {
                self.str(self.type_of(slot).allowed).into()
            };
            Some(error::operand(names[index], self.describe(*operand), allowed).at_operand(index))
        };
        let mut operands = self.operand_slots(row).zip(inst.operands).enumerate();
        let count = inst.operands.len();
        let error = if count == names.len() || count > names.len() && self.ends_in_list(inst.opcode) {
            operands.find_map(misfit).unwrap_or_else(|| self.disagreement(row, inst))
        } else {
            error::operand_count(names.join(", "), count)
        };
        error.in_instruction(opcode)
    }

    /// The error for operands that fit one by one. Some of them share bits, and the earlier ones decide those.
    fn disagreement(&self, row: &OpcodeRow, inst: Inst) -> Error {
        let (mut word, mut known) = (0, 0);
        let mut operands = self.operand_slots(row).zip(inst.operands).enumerate();
        let found = operands.find(|(_, (slot, operand))| {
            let Some(field) = self.field_of(slot, operand).filter(|_| !self.type_of(slot).is_loose) else {
                return false;
            };
            let is_shared = slot.mask & known != 0;
            (word, known) = (word | self.place(slot, field) & !known, known | slot.mask);
            is_shared && self.operand_in(slot, word, &Features::ALL) != Some(**operand)
        });
        let Some((index, (slot, &operand))) = found else {
            return error::invalid("the operands contradict each other");
        };
        error::operand(self.str(slot.name), self.describe(operand), "what the operands before it call for")
            .at_operand(index)
    }

    /// Whether `slot` takes the start of `operands`.
    fn fits(&self, slot: &Slot, operands: &[Operand]) -> bool {
        match (self.type_of(slot), operands) {
            (ty, _) if ty.is_loose => true,
            (ty, _) if let (true, Style::Codec(codec)) = (ty.is_list, ty.style) => {
                packing::list(operands, self.codecs[usize::from(codec)]).is_some()
            }
            (ty, [Operand::Expr(_), ..]) => ty.fixup.is_some(),
            (_, operands) => operands.first().and_then(|operand| self.field_of(slot, operand)).is_some(),
        }
    }

    pub(super) fn field_of(&self, slot: &Slot, operand: &Operand) -> Option<u64> {
        let ty = self.type_of(slot);
        let value = if ty.is_register { packing::register(operand) } else { packing::immediate(operand) };
        self.field_for(ty, value?)
    }

    pub(crate) fn describe(&self, operand: Operand) -> String {
        match operand {
            Operand::Reg(Reg::NONE) => "noreg".into(),
            Operand::Reg(reg) => self.register_name(reg).unwrap_or("a register of another target").into(),
            Operand::Imm(value) => value.to_string(),
            Operand::Expr(_) => "a symbol".into(),
        }
    }
}

/// Appends the `size` lowest bytes of `word`. Appending all eight and cutting back avoids a copy of variable length.
#[inline(always)]
fn append(out: &mut Vec<u8>, word: u64, size: u8) {
    let end = out.len() + usize::from(size);
    out.extend_from_slice(&word.to_le_bytes());
    out.truncate(end);
}
