//! Reads a binary module of either byte order back as text.

use alloc::string::String;
use alloc::vec::Vec;

use super::printer::Printer;
use super::{Entry, HEADER_WORDS, MAGIC, TextWriter, Version};
use crate::disassembly::{Decoded, Decoder};
use crate::error::{self, Locate, Origin};
use crate::isa::Notation;
use crate::{Endian, Error, Opcode, Result};

fn byte_order(bytes: &[u8]) -> Option<Endian> {
    let magic = bytes.get(..4)?;
    [Endian::Little, Endian::Big].into_iter().find(|endian| endian.read(magic) == MAGIC.into())
}

/// Whether `bytes` start with SPIR-V's magic number.
pub fn is_module(bytes: &[u8]) -> bool {
    byte_order(bytes).is_some()
}

struct Header {
    endian: Endian,
    version: Version,
    bound: u32,
}

impl Header {
    const SIZE: usize = HEADER_WORDS * 4;

    fn read(bytes: &[u8]) -> Result<Self> {
        let wrong_magic = || error::invalid(format_args!("the header lacks SPIR-V's magic number, {MAGIC:#010x}"));
        let endian = byte_order(bytes).ok_or_else(wrong_magic)?;
        let [_magic, version, _generator, bound, _schema, ..] = bytes.as_chunks::<4>().0 else {
            return Err(error::invalid("the module ends inside its header"));
        };
        Ok(Self { endian, version: Version::from_word(endian.read(version) as u32)?, bound: endian.read(bound) as u32 })
    }
}

/// The opcode and the size in bytes of the instruction at the start of `code`. Its operands replace `words`.
fn read_instruction(code: &[u8], endian: Endian, words: &mut Vec<u32>) -> Result<(Opcode, usize)> {
    let mut all = code.as_chunks::<4>().0.iter().map(|word| endian.read(word) as u32);
    let first = all.next().ok_or_else(|| error::invalid("the module ends inside a word"))?;
    let (opcode, count, left) = (Opcode(first as u16), (first >> 16) as usize, code.len() / 4);
    let name = Entry::of(opcode)?.name();
    if !(1..=left).contains(&count) {
        let fault = if count == 0 { "leaves out its own first word" } else { "goes past the end of the module" };
        return Err(error::invalid(format_args!("its word count of {count} {fault}")).in_instruction(name));
    }
    words.clear();
    words.extend(all.take(count - 1));
    Ok((opcode, count * 4))
}

/// The text of a whole module. An error names the instruction and the byte where it starts.
pub fn disassemble(bytes: &[u8]) -> Result<String> {
    let Header { endian, version, bound } = Header::read(bytes)?;
    let (mut text, mut words, mut at) = (TextWriter::new(version), Vec::new(), Header::SIZE);
    while let Some(code @ [_, ..]) = bytes.get(at..) {
        let index = u32::try_from(at).map_err(|_| error::limit("the size of a module", u32::MAX.into()))?;
        let (opcode, size) = read_instruction(code, endian, &mut words).map_err(|error| error.at_byte(index))?;
        text.push(opcode, &words, Origin { item: 0, index }).map_err(place)?;
        let highest = text.printer.decoder.bound() - 1;
        if highest >= bound.max(1) {
            let fault = error::out_of_range("an id", highest, format_args!("below the header's bound of {bound}"));
            return Err(fault.in_instruction(Entry::of(opcode)?.name()).at_byte(index));
        }
        at += size;
    }
    text.finish().map_err(place)
}

fn place(error: Error) -> Error {
    match error.origin() {
        Some(origin) => error.at_byte(origin.index),
        None => error,
    }
}

/// Decodes one instruction at a time. A header counts as one: it starts a new module and sets the byte order.
pub struct InstructionDecoder {
    endian: Endian,
    printer: Printer,
    words: Vec<u32>,
}

impl Default for InstructionDecoder {
    fn default() -> Self {
        Self { endian: Endian::Little, printer: Printer::default(), words: Vec::new() }
    }
}

impl Decoder for InstructionDecoder {
    fn restart(&mut self, _: Option<&[u8]>) {
        *self = Self::default();
    }

    fn word_size(&self) -> usize {
        4
    }

    fn decode(&mut self, code: &[u8], _: Option<u64>, _: Notation, text: &mut String) -> Decoded {
        let size = match is_module(code).then(|| Header::read(code)) {
            Some(Ok(Header { endian, version, .. })) => {
                *self = Self { endian, ..Self::default() };
                text.push_str(&alloc::format!("{}{version}", super::VERSION_COMMENT));
                Ok(Header::SIZE)
            }
            _ => read_instruction(code, self.endian, &mut self.words).and_then(|(opcode, size)| {
                self.printer.print(text, opcode, &self.words, Origin::default()).map(|()| size)
            }),
        };
        size.map_or(Decoded::Unknown { skip: 4 }, |size| Decoded::Instruction { size, distance: None })
    }
}
