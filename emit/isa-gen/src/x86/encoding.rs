//! A `bits` line.

use super::operands::{Form, Place};
use super::types::Type;
use crate::scope::Scope;
use crate::source::Unplaced;

/// The prefixes that an opcode may always have, in the order of their bits in the runtime's `Prefixes`.
const FIXED_PREFIXES: [&str; 4] = ["lock", "rep", "notrack", "a32"];
const ADDRESS_32: u8 = 1 << 3;

/// What the mode bits of the ModRM byte must be.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Mode {
    #[default]
    NoByte,
    Register,
    Memory,
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Encoding {
    pub is_vex: bool,
    pub map: u8,
    pub opcode: u8,
    /// How many opcodes it has, since an operand is added to the first.
    pub opcodes: u8,
    pub mode: Mode,
    pub modrm: u8,
    /// The bits of `modrm` that identify it.
    pub modrm_mask: u8,
    /// Its mandatory prefix, as VEX numbers them.
    pub pp: u8,
    pub refuses_prefixes: bool,
    pub is_16_bit: bool,
    pub w: Option<bool>,
    pub l: Option<bool>,
    pub fixed_prefixes: u8,
    pub is_prefix: bool,
    pub needs_wide_address: bool,
}

impl Encoding {
    pub(super) fn parse(scope: &Scope, form: &Form) -> Unplaced<Self> {
        let mut encoding = Self { l: Some(false), opcodes: 1, ..Self::default() };
        let mut bytes = Vec::new();
        for word in scope.expanded(".bits")?.ok_or("the row has no `bits`")?.split_whitespace() {
            if word.starts_with("0x") || word.contains('+') {
                let sum = scope.sum(word)?.and_then(|sum| u8::try_from(sum).ok());
                bytes.push(sum.ok_or_else(|| format!("`{word}` is no byte"))?);
            } else {
                encoding.add(word)?;
            }
        }
        match bytes[..] {
            [opcode] => encoding.opcode = opcode,
            [opcode, modrm @ 0xc0..=0xff] if encoding.modrm_mask == 0 => {
                (encoding.opcode, encoding.modrm, encoding.modrm_mask) = (opcode, modrm, 0x3f);
            }
            _ => return Err("`bits` needs an opcode, and may have a ModRM byte from 0xc0 on after it".into()),
        }
        encoding.place(form).map(|()| encoding)
    }

    fn add(&mut self, word: &str) -> Unplaced<()> {
        match word {
            "0F" => self.map = 1,
            "0F38" => self.map = 2,
            "0F3A" => self.map = 3,
            "66" => self.pp = 1,
            "F3" => self.pp = 2,
            "F2" => self.pp = 3,
            "NP" => self.refuses_prefixes = true,
            "o16" => self.is_16_bit = true,
            "o32" | "WIG" => {}
            "W0" | "W1" => self.w = Some(word == "W1"),
            "L0" | "L1" => self.l = Some(word == "L1"),
            "LIG" => self.l = None,
            "a64" => self.needs_wide_address = true,
            "vex" => self.is_vex = true,
            "prefix" => self.is_prefix = true,
            _ if let [b'/', digit @ b'0'..=b'7'] = word.as_bytes() => {
                (self.modrm, self.modrm_mask) = ((digit - b'0') << 3, 0x38);
            }
            _ if let Some(bit) = FIXED_PREFIXES.iter().position(|&name| name == word) => {
                self.fixed_prefixes |= 1 << bit
            }
            _ => return Err(format!("unknown word `{word}` in `bits`")),
        }
        Ok(())
    }

    /// Adds what follows from the operands, and checks that each has room.
    fn place(&mut self, form: &Form) -> Unplaced<()> {
        let has = |place| form.at(place).is_some();
        self.mode = match form.at(Place::Rm).map(|slot| slot.ty) {
            Some(Type::Memory(_)) => Mode::Memory,
            None if self.modrm_mask == 0 && !has(Place::Reg) => Mode::NoByte,
            _ => Mode::Register,
        };
        if self.mode == Mode::Register {
            self.modrm |= 0xc0;
        }
        if has(Place::Low) {
            self.opcodes = 8;
        } else if form.slots.iter().any(|slot| slot.ty == Type::Condition) {
            self.opcodes = 16;
        }
        let faults = [
            (has(Place::Reg) && self.modrm_mask != 0, "an operand and `bits` both fill ModRM.reg"),
            (has(Place::Rm) && self.modrm_mask & 7 != 0, "an operand and `bits` both fill ModRM.rm"),
            (has(Place::Low) && self.mode != Mode::NoByte, "a register in the opcode cannot go with ModRM"),
            (!self.opcode.is_multiple_of(self.opcodes), "the opcode has bits where its operand goes"),
            (!self.is_vex && (has(Place::Vvvv) || has(Place::Is4) || self.l != Some(false)), "it lacks `vex`"),
            (self.is_vex && (self.map == 0 || self.is_16_bit), "VEX needs a map, and takes no `o16`"),
            (has(Place::Is4) && form.class_at(Place::Is4) != form.class_at(Place::Reg), "is4 has the class of reg"),
            (form.numbers().count() > 2 || has(Place::Is4) && form.numbers().count() > 0, "too many immediates"),
        ];
        faults.iter().find(|(holds, _)| *holds).map_or(Ok(()), |&(_, fault)| Err(fault.into()))
    }

    /// Of the rows that some bytes match, the one for which this is greatest is meant.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let size = (self.w == Some(true), self.is_16_bit, self.fixed_prefixes & ADDRESS_32);
        (self.opcodes == 1, self.pp > 1, self.pp == 1, size, self.modrm_mask)
    }

    /// The same for encodings that the decoder cannot tell apart.
    pub(super) fn identity(&self) -> Self {
        let (w, l, fixed_prefixes) = (self.w.or(Some(false)), self.l.or(Some(false)), self.fixed_prefixes & ADDRESS_32);
        Self { w, l, fixed_prefixes, refuses_prefixes: false, ..self.clone() }
    }
}
