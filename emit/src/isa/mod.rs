//! Instruction sets: the encoder, decoder, printer and parser that every target's generated tables drive.
//!
//! All four directions meet in the instruction's bits. Operands are packed into bits and unpacked from them; text is
//! printed from bits and parsed into them. So an alias is only another template over the same bits, and works both
//! ways. `docs/isa.md` describes the language of the tables.

mod decode;
mod encode;
mod engine;
mod features;
mod field;
mod hash;
#[cfg(any(feature = "aarch64", feature = "arm"))]
pub(crate) mod immediates;
mod modes;
mod notation;
pub(crate) mod packing;
mod parse;
mod print;
mod scanner;
mod suggest;
pub(crate) mod tables;
pub mod typed;

pub use self::decode::InstBuf;
pub use self::encode::PendingFixup;
pub(crate) use self::engine::{Engine, Outline};
pub use self::features::{Feature, Features, UnknownName};
pub(crate) use self::field::{Codec, written_as_its_value};
pub(crate) use self::modes::Modes;
pub use self::notation::Notation;
pub use self::packing::{Encoder, Packable, Packer};
pub(crate) use self::print::Printer;
pub use self::scanner::{Expressions, NoSymbols};
pub(crate) use self::scanner::{Scanner, is_word_byte, same_word};
pub(crate) use self::suggest::nearest;
pub use self::tables::Isa;
use self::tables::{Dictionary, OpcodeRow, Register, Slot, Span};
use crate::{Error, Opcode, Reg, error};

/// The most operands that are kept without allocating. Only lists of registers have more.
pub const MAX_OPERANDS: usize = 8;

/// The error for an opcode that is a pseudo-instruction, or another target's.
#[cold]
pub(crate) fn not_real(opcode: Opcode) -> Error {
    error::unknown("opcode", opcode.0, Some("it is no real instruction of this target".into()))
}

impl Isa {
    /// The opcode that LLVM calls `name`.
    #[inline]
    pub fn opcode(&self, name: &str) -> Option<Opcode> {
        self.find(&self.opcode_names, name).map(Opcode)
    }

    /// LLVM's name for `opcode`.
    pub fn opcode_name(&self, opcode: Opcode) -> Option<&'static str> {
        self.opcode_names.names.get(usize::from(opcode.0)).map(|&name| self.str(name))
    }

    /// Every opcode.
    pub fn opcodes(&self) -> impl Iterator<Item = Opcode> {
        (0..).zip(self.opcode_names.names).map(|(number, _)| Opcode(number))
    }

    /// The name of an opcode that `misspelt` is close to.
    pub fn suggest_opcode(&self, misspelt: &str) -> Option<&'static str> {
        self.nearest(&self.opcode_names, misspelt)
    }

    /// How many operands of `opcode` stand left of the `=` in MIR.
    #[inline]
    pub fn def_count(&self, opcode: Opcode) -> usize {
        self.row(opcode).map_or_else(|| self.outline(opcode).map_or(0, |outline| outline.defs), |row| row.defs.into())
    }

    /// How many operands `opcode` has, with the tied ones counted in each role, and a list as one.
    #[inline]
    pub fn operand_count(&self, opcode: Opcode) -> usize {
        self.row(opcode)
            .map_or_else(|| self.outline(opcode).map_or(0, |outline| outline.operands), |row| row.operands.len())
    }

    /// Whether the last operand of `opcode` is a list, which stands for one or more registers.
    #[inline]
    pub fn ends_in_list(&self, opcode: Opcode) -> bool {
        self.row(opcode).and_then(|row| self.operand_slots(row).last()).is_some_and(|slot| self.type_of(slot).is_list)
    }

    /// The name of an operand.
    pub fn operand_name(&self, opcode: Opcode, index: usize) -> Option<&'static str> {
        if let Some(engine) = self.engine {
            return engine.operand_name(opcode, index);
        }
        self.operand_slots(self.row(opcode)?).nth(index).map(|slot| self.str(slot.name))
    }

    /// For each operand of `opcode`, its index in the list of an [`Op`](typed::Op), which has no tied repeats.
    #[inline]
    pub fn untied_indices(&self, opcode: Opcode) -> impl ExactSizeIterator<Item = usize> + use<> {
        let operands = self.row(opcode).map_or(&[][..], |row| row.operands.of(self.operands));
        let engine = self.engine;
        (0..self.operand_count(opcode)).map(move |index| match operands.get(index) {
            Some(operand) => operand.untied.into(),
            None => engine.map_or(index, |engine| engine.untied_index(opcode, index)),
        })
    }

    /// The length of `opcode` in bytes, without a literal that may follow it.
    #[inline]
    pub fn size(&self, opcode: Opcode) -> Option<usize> {
        self.row(opcode).map(|row| row.size.into()).or_else(|| Some(self.outline(opcode)?.bytes))
    }

    #[inline(never)]
    fn outline(&self, opcode: Opcode) -> Option<Outline> {
        self.engine?.outline(opcode)
    }

    /// The register that MIR calls `name`, without the `$`.
    #[inline]
    pub fn register(&self, name: &str) -> Option<Reg> {
        self.find(&self.register_names, name).map(|index| Reg(index + 1)).or_else(|| self.engine?.register(name))
    }

    /// The name of `reg` in MIR.
    pub fn register_name(&self, reg: Reg) -> Option<&'static str> {
        let listed = self.register_names.names.get(usize::from(reg.0).wrapping_sub(1));
        listed.map(|&name| self.str(name)).or_else(|| self.engine?.register_name(reg))
    }

    /// The name of `reg` in assembly.
    pub fn register_syntax(&self, reg: Reg) -> Option<&'static str> {
        self.register_row(reg).map(|row| self.str(row.syntax))
    }

    /// The register that assembly calls `name`, in either letter case and without its sigil.
    pub fn register_from_syntax(&self, name: &str) -> Option<Reg> {
        let is_sigil = |sign| self.sigil.map(char::from) == Some(sign);
        let is_named = |reg: &Reg| {
            let names = [self.register_syntax(*reg), self.register_name(*reg)];
            names.into_iter().flatten().any(|own| own.trim_start_matches(is_sigil).eq_ignore_ascii_case(name))
        };
        self.register(name).or_else(|| (1..).zip(self.registers).map(|(number, _)| Reg(number)).find(is_named))
    }

    /// The size of `reg` in bytes, or zero if there is no such register.
    pub fn register_size(&self, reg: Reg) -> u16 {
        self.register_row(reg).map_or_else(|| self.engine.map_or(0, |engine| engine.register_size(reg)), |row| row.size)
    }

    /// The number of `reg` in unwind tables and stack maps.
    #[inline]
    pub fn dwarf_number(&self, reg: Reg) -> Option<u16> {
        self.register_row(reg)?.dwarf
    }

    /// The register that `.cfi_*` directives name for a DWARF number.
    pub fn dwarf_register(&self, number: u16) -> Option<Reg> {
        self.by_dwarf.get(usize::from(number)).map(|&number| Reg(number)).filter(|&reg| reg != Reg::NONE)
    }

    /// The register of `size` bytes with a DWARF number, or else the one that `.cfi_*` directives name.
    pub fn dwarf_register_of_size(&self, number: u16, size: u16) -> Option<Reg> {
        let sized = (1..).zip(self.registers).find(|(_, row)| row.dwarf == Some(number) && row.size == size);
        sized.map(|(reg, _)| Reg(reg)).or_else(|| self.dwarf_register(number))
    }

    #[inline]
    pub(crate) fn row(&self, opcode: Opcode) -> Option<&'static OpcodeRow> {
        self.opcodes.get(usize::from(opcode.0))
    }

    #[inline]
    fn register_row(&self, reg: Reg) -> Option<&'static Register> {
        self.registers.get(usize::from(reg.0).wrapping_sub(1))
    }

    /// The features without which a processor lacks `reg`.
    #[inline]
    fn register_needs(&self, reg: Reg) -> u16 {
        self.register_row(reg).map_or(0, |row| row.needs)
    }

    #[inline]
    pub(crate) fn operand_slots(&self, row: &OpcodeRow) -> impl Iterator<Item = &'static Slot> + use<> {
        let slots = self.slots;
        row.operands.of(self.operands).iter().map(move |operand| &slots[usize::from(operand.slot)])
    }

    #[inline]
    pub(crate) fn str(&self, span: Span) -> &'static str {
        &self.text[span.range()]
    }

    #[inline]
    fn find(&self, dictionary: &Dictionary, name: &str) -> Option<u16> {
        dictionary.find(self.text, name.as_bytes(), |known, name| known == name)
    }
}

impl core::fmt::Debug for Isa {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Isa").field("opcodes", &self.opcode_names.names.len()).finish_non_exhaustive()
    }
}
