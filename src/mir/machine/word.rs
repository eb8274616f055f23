//! The words of instructions: opcodes, registers, flags and numbers.
//!
//! A file repeats a few hundred of them some million times. So the meaning of each is worked out once and remembered
//! under the sixteen bytes at its start, which are cut to length and compared without a loop.

use alloc::vec;
use alloc::vec::Vec;

use hashbrown::HashMap;
use mclower_emit::error::{self, Locate};
use mclower_emit::{Opcode, Reg, Result};
use mclower_lowering::alignment_hint;
use mclower_lowering::ir::InstrFlags;

use super::FunctionReader;
use super::memory::LARGEST_HINT;
use super::opcode_numbers::wrapped_opcode_position;
use crate::mir::cursor::{Cursor, slice};

/// How the operands of an opcode are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Syntax {
    Plain,
    Cfi,
    InlineAsm,
    /// The input at this index is another opcode.
    Wrapper(u8),
    /// The alignment of its memory operands may select another form.
    Hinted,
    /// It places a constant in the code.
    Island,
    /// It pushes registers. Those that are `undef` only make room.
    Push,
    /// It may be a part of a GPU's far branch.
    Far,
    /// It has a faster form where nothing reads its flags.
    Scan,
    /// It belongs to a target with virtual registers.
    Virtual,
}

#[derive(Clone, Copy)]
pub(super) enum Word {
    Register(Reg),
    /// What may stand before a register.
    RegisterFlag {
        implicit: bool,
    },
    /// What may stand before an opcode.
    InstructionFlag(InstrFlags),
    Opcode(Opcode, Syntax),
    /// An opcode that only describes variables to a debugger.
    DebugOpcode,
    SmallNumber(i16),
    Other,
}

/// The meanings of the words met so far.
pub(super) struct Words<'t> {
    all: HashMap<&'t str, Word>,
    /// The last word whose key fell on each slot. Most of a GPU's opcodes and tuples of registers are too long for one.
    recent: Vec<(Key, Word)>,
}

type Key = [u64; 2];

const SLOT_BITS: u32 = 12;

impl Words<'_> {
    pub(super) fn new(text: &str) -> Self {
        // A short text would not repay the clearing of many slots.
        let slots = (text.len() / 64).next_power_of_two().min(1 << SLOT_BITS);
        Self { all: HashMap::new(), recent: vec![(Key::default(), Word::Other); slots] }
    }

    #[inline(always)]
    fn slot(&mut self, [low, high]: Key) -> Option<&mut (Key, Word)> {
        let hash = (low ^ high.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - SLOT_BITS);
        let index = hash as usize & (self.recent.len() - 1);
        self.recent.get_mut(index)
    }
}

/// The bytes at `position` up to a blank, comma or bracket, and how many they are, if they are fewer than sixteen.
#[inline(always)]
fn key_at(text: &str, position: usize) -> Option<(Key, usize)> {
    const EACH_BYTE: u128 = u128::MAX / 0xff;
    let window = u128::from_le_bytes(*text.as_bytes().get(position..)?.first_chunk()?);
    // All that can end a word in LLVM's text sorts before `-`. So does `$`, which is why the first byte is exempt.
    let tested = window | 0x40;
    let ends = tested.wrapping_sub(EACH_BYTE * u128::from(b'-')) & !tested & (EACH_BYTE * 0x80);
    let before_end = (ends & ends.wrapping_neg()).checked_sub(1)? >> 7;
    let key = window & before_end;
    Some(([key as u64, (key >> 64) as u64], ends.trailing_zeros() as usize / 8))
}

impl<'t> FunctionReader<'_, 't> {
    /// The meaning and the length of the next word. An unknown one is looked up as an opcode if one `is_due`.
    #[inline(always)]
    pub(super) fn peek_word(&mut self, cursor: &Cursor<'t>, is_due: bool) -> Result<(Word, usize)> {
        if let Some((key, length)) = key_at(self.scope.text, cursor.position())
            && let Some(&mut ([low, high], word)) = self.words.slot(key)
            && (low ^ key[0]) | (high ^ key[1]) == 0
        {
            return Ok((word, length));
        }
        self.learn_word(*cursor, is_due)
    }

    #[inline(never)]
    fn learn_word(&mut self, cursor: Cursor<'t>, opcode_is_due: bool) -> Result<(Word, usize)> {
        // The word must end where its key does, or its meaning would depend on what was met before.
        let whole = cursor.peek_word();
        let written = whole.match_indices('$').find(|&(at, _)| at > 0).map_or(whole, |(at, _)| slice(whole, 0..at));
        let word = match self.words.all.get(written) {
            Some(&known) => known,
            None => match self.meaning(written, &cursor, opcode_is_due)? {
                // It may still turn out to be an opcode.
                Word::Other => return Ok((Word::Other, written.len())),
                word => *self.words.all.entry(written).or_insert(word),
            },
        };
        if let Some((key, _)) = key_at(self.scope.text, cursor.position()).filter(|key| key.1 == written.len())
            && let Some(slot) = self.words.slot(key)
        {
            *slot = (key, word);
        }
        Ok((word, written.len()))
    }

    fn meaning(&self, written: &str, cursor: &Cursor<'t>, opcode_is_due: bool) -> Result<Word> {
        Ok(match written {
            "renamable" | "killed" | "dead" | "undef" | "def" | "early-clobber" | "internal" | "debug-use" => {
                Word::RegisterFlag { implicit: false }
            }
            "implicit" | "implicit-def" => Word::RegisterFlag { implicit: true },
            "frame-setup" => Word::InstructionFlag(InstrFlags::FRAME_SETUP),
            "frame-destroy" => Word::InstructionFlag(InstrFlags::FRAME_DESTROY),
            "nsw" | "nuw" | "nusw" | "exact" | "disjoint" | "nneg" | "samesign" | "inbounds" | "nnan" | "ninf"
            | "nsz" | "arcp" | "contract" | "afn" | "reassoc" | "nofpexcept" | "nomerge" | "unpredictable"
            | "noconvergent" => Word::InstructionFlag(InstrFlags::NONE),
            "_" => Word::Register(Reg::NONE),
            _ if let Some(name) = written.strip_prefix('$') => {
                let name = name.to_ascii_lowercase();
                let register = if name == "noreg" { Some(Reg::NONE) } else { self.target.register(&name) };
                let unknown = || error::unknown("register", written, None).at_span(cursor.next_span());
                Word::Register(register.ok_or_else(unknown)?)
            }
            _ if let Ok(number) = written.parse() => Word::SmallNumber(number),
            _ if opcode_is_due && !written.is_empty() => self.opcode(written, cursor)?,
            _ => Word::Other,
        })
    }

    fn opcode(&self, name: &str, cursor: &Cursor<'t>) -> Result<Word> {
        let is_generic = matches!(name, "COPY" | "PHI" | "REG_SEQUENCE" | "INSERT_SUBREG" | "SUBREG_TO_REG");
        let syntax = match name {
            _ if self.target.has_virtual_registers() => Syntax::Virtual,
            "CFI_INSTRUCTION" => Syntax::Cfi,
            "INLINEASM" | "INLINEASM_BR" => Syntax::InlineAsm,
            "CONSTPOOL_ENTRY" | "CONSTPOOL_ADDRESS" | "CONSTPOOL_DISTANCE" => Syntax::Island,
            "tPUSH" | "STMDB_UPD" | "t2STMDB_UPD" | "VSTMDDB_UPD" => Syntax::Push,
            "S_GETPC_B64" | "S_ADD_U32" | "S_ADDC_U32" => Syntax::Far,
            "BSF16rr" | "BSF16rm" | "BSF32rr" | "BSF32rm" | "BSF64rr" | "BSF64rm" => Syntax::Scan,
            _ if name.starts_with("DBG_") => return Ok(Word::DebugOpcode),
            _ if is_generic || name.starts_with("G_") || name.starts_with("ADJCALLSTACK") => {
                return Err(self.too_early("a generic opcode", cursor.next_span()));
            }
            _ => wrapped_opcode_position(name).map_or(Syntax::Plain, Syntax::Wrapper),
        };
        let opcode = self.target.opcode(name).map_err(|error| error.at_span(cursor.next_span()))?;
        let is_hinted = alignment_hint(self.target, opcode, LARGEST_HINT).is_some();
        Ok(Word::Opcode(opcode, if is_hinted { Syntax::Hinted } else { syntax }))
    }
}
