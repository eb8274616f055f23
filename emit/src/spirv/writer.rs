//! Writes a binary module.

use alloc::vec::Vec;

use super::decode::{Decoder, words_of};
use super::{Entry, HEADER_WORDS, MAGIC, Version, op, read_string, refuse_statement, string_words};
use crate::error::{self, Locate, Origin};
use crate::{Context, Directive, Inst, Opcode, Result, Streamer, Symbol};

/// An instruction's length has 16 bits, and counts its first word.
const MAX_OPERANDS: usize = 0xfffe;

/// Checks instructions against the grammar and makes a little-endian module of them.
pub struct BinaryWriter {
    version: Version,
    pub(super) decoder: Decoder,
    bytes: Vec<u8>,
    operands: Vec<u32>,
}

impl BinaryWriter {
    /// An empty module.
    pub fn new(version: Version) -> Self {
        Self { version, decoder: Decoder::default(), bytes: alloc::vec![0; HEADER_WORDS * 4], operands: Vec::new() }
    }

    /// Adds an instruction with these operand words. Source text that is too long goes on in `OpSourceContinued`.
    pub fn push(&mut self, opcode: Opcode, words: &[u32], origin: Origin) -> Result<()> {
        self.decoder.decode(opcode, words, origin, |_| {})?;
        if words.len() <= MAX_OPERANDS {
            self.append(opcode, words.len(), words.iter().copied());
            return Ok(());
        }
        let name = Entry::of(opcode)?.name();
        self.split(opcode, words).map_err(|error| error.in_instruction(name).at_origin(origin))
    }

    fn append(&mut self, opcode: Opcode, count: usize, words: impl Iterator<Item = u32>) {
        self.bytes.extend(((count as u32 + 1) << 16 | u32::from(opcode.0)).to_le_bytes());
        words.for_each(|word| self.bytes.extend(word.to_le_bytes()));
    }

    fn split(&mut self, mut opcode: Opcode, words: &[u32]) -> Result<()> {
        let (mut head, text) = match opcode {
            // The language, its version and the file come before the text.
            op::OpSource => words.split_at(3),
            op::OpSourceContinued => words.split_at(0),
            _ => return Err(error::limit("the number of words in an instruction", MAX_OPERANDS as u64 + 1)),
        };
        let mut buffer = Vec::new();
        let (mut text, _) = read_string(text, &mut buffer)?;
        while !text.is_empty() {
            let (part, rest) = text.split_at(text.floor_char_boundary((MAX_OPERANDS - head.len()) * 4 - 1));
            self.append(opcode, head.len() + part.len() / 4 + 1, head.iter().copied().chain(string_words(part)?));
            (opcode, head, text) = (op::OpSourceContinued, &[], rest);
        }
        Ok(())
    }

    /// Room for the header, then the instructions so far.
    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The module, if each id that it uses is defined.
    pub fn finish(mut self) -> Result<Vec<u8>> {
        self.decoder.check_uses(|id| id)?;
        // Zero is the generator number of tools that have not registered one.
        let header: [u32; HEADER_WORDS] = [MAGIC, self.version.word(), 0, self.decoder.bound(), 0];
        self.bytes.as_chunks_mut().0.iter_mut().zip(header).for_each(|(slot, word)| *slot = word.to_le_bytes());
        Ok(self.bytes)
    }
}

impl Streamer for BinaryWriter {
    fn instruction(&mut self, context: &mut Context, inst: Inst<'_>) -> Result<()> {
        let mut words = core::mem::take(&mut self.operands);
        words_of(inst, &mut words)?;
        let outcome = self.push(inst.opcode, &words, context.origin);
        self.operands = words;
        outcome
    }

    fn label(&mut self, _: &mut Context, _: Symbol) -> Result<()> {
        refuse_statement()
    }

    fn directive(&mut self, _: &mut Context, _: Directive<'_>) -> Result<()> {
        refuse_statement()
    }
}
