//! The code of a file as text: a line for each instruction, under its symbols and beside its notes.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display, Write};
use core::ops::Range;

use mclower_emit::disassembly::{Decoded, Decoder, RelocationNames};
use mclower_emit::isa::{Features, Notation};
use mclower_emit::{Architecture, Endian, error};
use mclower_lowering::architecture;
use object::Object;

use super::notes::{self, Note, Subject};
use super::symbols::Region;
use super::{Description, ObjectFile, Section};
use crate::disassembler::new_decoder;
use crate::{Result, Target};

const ADDRESS_WIDTH: usize = 8;
const MNEMONIC_WIDTH: usize = 8;
const TEXT_WIDTH: usize = 32;
/// Lines are handed on in batches of about this many bytes.
const BATCH_SIZE: usize = 1 << 16;

pub(crate) struct Listing<'a> {
    file: &'a ObjectFile<'a>,
    target: Target,
    features: Option<Features>,
    description: Option<Description>,
    notation: Notation,
    notes: Vec<Vec<Note<'a>>>,
}

impl<'a> Listing<'a> {
    pub(crate) fn new(
        file: &'a ObjectFile<'a>,
        target: Target,
        features: Option<Features>,
        notation: Notation,
    ) -> Result<Self> {
        if !file.is_for(architecture(&target)) {
            let machine = file.file.architecture();
            return Err(error::invalid(format_args!("the file is for {machine:?}, not for {}", target.triple())));
        }
        let description = file.description()?;
        let features = features.or(description.as_ref().map(|description| description.features));
        Ok(Self { file, target, features, description, notation, notes: notes::by_section(file)? })
    }
}

impl Display for Listing<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let architecture = architecture(&self.target);
        let mut printer = Printer {
            file: self.file,
            architecture,
            relocations: (architecture.disassembly.relocations)(self.file.format),
            decoder: new_decoder(&self.target, self.features),
            notation: self.notation,
            notes: &[],
            text: String::new(),
            lines: String::new(),
            out: f,
        };
        self.file.sections.iter().for_each(|section| printer.decoder.learn(section.name.0, section.bytes));
        let sections = self.file.sections.iter().zip(&self.notes);
        let code = sections.filter(|(section, _)| section.is_code && !section.bytes.is_empty());
        for (number, (section, notes)) in code.enumerate() {
            writeln!(printer.lines, "{}section {}", if number == 0 { "" } else { "\n" }, section.name)?;
            printer.notes = notes;
            printer.section(section)?;
        }
        self.description.iter().try_for_each(|description| write!(printer.lines, "\n{}", description.text))?;
        printer.out.write_str(&printer.lines)
    }
}

struct Printer<'a> {
    file: &'a ObjectFile<'a>,
    architecture: &'static Architecture,
    relocations: RelocationNames,
    decoder: Box<dyn Decoder>,
    notation: Notation,
    /// The notes on the rest of the section.
    notes: &'a [Note<'a>],
    /// The instruction or directive of the next line.
    text: String,
    lines: String,
    out: &'a mut dyn Write,
}

/// Splits off the first items of a list, as long as they are `wanted`.
fn take_while<'a, T>(list: &mut &'a [T], wanted: impl Fn(&T) -> bool) -> &'a [T] {
    let taken;
    (taken, *list) = list.split_at(list.iter().take_while(|item| wanted(item)).count());
    taken
}

impl Printer<'_> {
    /// Decoding starts afresh at each label and region, so bytes that mislead it do no harm beyond the next.
    fn section(&mut self, section: &Section<'_>) -> fmt::Result {
        let (mut labels, mut regions, mut region) = (&section.labels[..], &section.regions[..], Region::default());
        let (mut offset, size) = (0, section.bytes.len() as u64);
        while offset < size {
            let (address, here) =
                (section.address.wrapping_add(offset), take_while(&mut labels, |l| l.offset <= offset));
            if !here.is_empty() {
                self.lone_notes(address, |note| note.closes && note.offset == offset)?;
                self.lines.push('\n');
            }
            for label in here {
                let digits = 2 * usize::from(self.file.pointer_size());
                writeln!(self.lines, "{address:0digits$x} <{}>:", label.name)?;
            }
            region = take_while(&mut regions, |region| region.offset <= offset).last().copied().unwrap_or(region);
            let next = [labels.first().map(|label| label.offset), regions.first().map(|region| region.offset)];
            let end = next.into_iter().flatten().fold(size, u64::min);
            match region.is_data {
                true => self.data(section, offset..end)?,
                false => self.code(section, offset..end, region.mapping_symbol)?,
            }
            offset = end;
        }
        self.lone_notes(section.address.wrapping_add(size), |_| true)
    }

    fn code(&mut self, section: &Section<'_>, range: Range<u64>, mapping_symbol: Option<&[u8]>) -> fmt::Result {
        self.decoder.restart(mapping_symbol);
        let mut offset = range.start;
        while offset < range.end {
            let (code, address) =
                (&section.bytes[offset as usize..range.end as usize], section.address.wrapping_add(offset));
            let (size, distance) = match self.decoder.decode(code, Some(address), self.notation, &mut self.text) {
                Decoded::Instruction { size, distance } => (size, distance),
                Decoded::Unknown { skip } => {
                    self.text.replace_range(.., "<unknown>");
                    (skip, None)
                }
            };
            let code = &code[..size.clamp(1, code.len())];
            let notes = take_while(&mut self.notes, |note| note.offset < offset + code.len() as u64);
            // Until it is linked, a relocated field says nothing of its target.
            let is_final =
                self.file.is_linked() || !notes.iter().any(|note| matches!(note.subject, Subject::Relocation { .. }));
            if let Some(distance) = distance.filter(|_| is_final) {
                let target = match self.file.is_linked() {
                    true => self.file.place(address.wrapping_add_signed(distance)),
                    false => section.place(offset.wrapping_add_signed(distance)),
                };
                target.iter().try_for_each(|place| write!(self.text, " <{}>", place.reference()))?;
            }
            self.line(address, code, (self.decoder.word_size(), self.architecture.endian), notes)?;
            offset += code.len() as u64;
        }
        Ok(())
    }

    /// Words where they are aligned, and smaller numbers around them.
    fn data(&mut self, section: &Section<'_>, range: Range<u64>) -> fmt::Result {
        let (mut offset, endian) = (range.start, self.file.endian());
        while offset < range.end {
            let power = offset.trailing_zeros().min((range.end - offset).ilog2()).min(2) as usize;
            let (bytes, address) =
                (&section.bytes[offset as usize..][..1 << power], section.address.wrapping_add(offset));
            let (directive, width) = (self.architecture.syntax.data[power], 2 + 2 * bytes.len());
            write!(self.text, "{directive}\t{:#0width$x}", endian.read(bytes))?;
            offset += bytes.len() as u64;
            let notes = take_while(&mut self.notes, |note| note.offset < offset);
            self.line(address, bytes, (bytes.len(), endian), notes)?;
        }
        Ok(())
    }

    /// A line for the notes that no instruction follows, such as a statepoint's at the end of its function.
    fn lone_notes(&mut self, address: u64, wanted: impl Fn(&Note<'_>) -> bool) -> fmt::Result {
        match take_while(&mut self.notes, wanted) {
            [] => Ok(()),
            notes => self.line(address, &[], (1, Endian::Little), notes),
        }
    }

    /// Writes `text` and empties it. `bytes` are shown as `words` of a size and a byte order.
    fn line(&mut self, address: u64, bytes: &[u8], words: (usize, Endian), notes: &[Note<'_>]) -> fmt::Result {
        let (lines, (word_size, endian)) = (&mut self.lines, words);
        let digits = address.max(1).ilog2() as usize / 4 + 1;
        pad(lines, lines.len() + ADDRESS_WIDTH.saturating_sub(digits));
        push_hex(lines, address, digits);
        lines.push(':');
        let text_column = lines.len() + self.architecture.disassembly.bytes_width + 3;
        for word in bytes.chunks(word_size) {
            lines.push(' ');
            push_hex(lines, endian.read(word), 2 * word.len());
        }
        pad(lines, text_column.max(lines.len() + 2));

        let (start, (mnemonic, operands)) = (lines.len(), self.text.split_once('\t').unwrap_or((&self.text, "")));
        lines.push_str(mnemonic);
        if !operands.is_empty() {
            pad(lines, (start + MNEMONIC_WIDTH).max(lines.len() + 1));
            lines.push_str(operands);
        }
        self.text.clear();
        for (number, note) in notes.iter().enumerate() {
            pad(lines, start + TEXT_WIDTH);
            let (comment, note) = (self.architecture.syntax.comment, note.subject.text(self.relocations));
            if number == 0 { write!(lines, " {comment} {note}")? } else { write!(lines, "; {note}")? }
        }
        lines.push('\n');
        if lines.len() >= BATCH_SIZE {
            self.out.write_str(lines)?;
            lines.clear();
        }
        Ok(())
    }
}

/// Adds spaces until `text` is `length` bytes long.
fn pad(text: &mut String, length: usize) {
    text.extend(core::iter::repeat_n(' ', length.saturating_sub(text.len())));
}

/// `write!` with a width takes several times as long.
fn push_hex(text: &mut String, value: u64, digits: usize) {
    text.extend((0..digits).rev().map(|digit| char::from(b"0123456789abcdef"[(value >> (4 * digit)) as usize & 15])));
}
