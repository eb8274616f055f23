//! Writes `.eh_frame`. This runs after layout, so every distance within a function is a plain number.

use alloc::vec::Vec;

use super::cfi::CfiEncoder;
use super::frames::{Frame, FrameKind};
use super::{EncodedPointer, Frames};
use crate::error::Locate;
use crate::object::Assembly;
use crate::{Align, Context, Expr, Modifier, ObjectFormat, Result, Section, error, leb128};

const DW_EH_PE_ABSPTR: u8 = 0x00;
const DW_EH_PE_SDATA4: u8 = 0x0b;
const DW_EH_PE_SDATA8: u8 = 0x0c;
const DW_EH_PE_PCREL: u8 = 0x10;
const DW_EH_PE_INDIRECT: u8 = 0x80;

/// Appends an entry for each of `frames` to `section`.
pub(crate) fn write(assembly: &mut Assembly, context: &mut Context, frames: &Frames, section: Section) -> Result<()> {
    let code_encoding = match context.triple.format() {
        ObjectFormat::Coff => DW_EH_PE_ABSPTR,
        _ if context.large_code_model => DW_EH_PE_PCREL | DW_EH_PE_SDATA8,
        _ => DW_EH_PE_PCREL | DW_EH_PE_SDATA4,
    };
    let style = Style { code_encoding, indirect: Modifier::NONE };
    write_some(assembly, context, frames, frames.all()?.iter().collect(), section, style)
}

/// How an object format wants the pointers written.
pub(crate) struct Style {
    /// The encoding of the pointers to code.
    pub(crate) code_encoding: u8,
    /// What makes a pointer to the personality routine indirect, where the producer does not provide for that.
    pub(crate) indirect: Modifier,
}

/// Like [`write`], for those of `frames` that are in `order`.
pub(crate) fn write_some(
    assembly: &mut Assembly,
    context: &mut Context,
    frames: &Frames,
    mut order: Vec<&Frame>,
    section: Section,
    Style { code_encoding, indirect }: Style,
) -> Result<()> {
    sort(context, &mut order);
    let pointer_align = Align::of(context.architecture.pointer_size.into());
    assembly.enter(context, section);
    assembly.align(context, pointer_align.into())?;
    let mut writer = Writer { assembly, context, code_encoding, indirect, program: Vec::new() };
    let entry_align = Align::of(writer.size_of(code_encoding)?.into());
    let mut remaining = order.len();
    for same_kind in order.chunk_by(|a, b| a.kind == b.kind) {
        let mut common = None;
        for frame in same_kind {
            writer.context.origin = frame.origin;
            remaining -= 1;
            // Only the last entry pads the section to its alignment; padding between entries would end the table.
            let align = if remaining == 0 { pointer_align } else { entry_align };
            let written = common.map_or_else(|| writer.common_entry(frame.kind), Ok).and_then(|offset| {
                common = Some(offset);
                writer.function_entry(frames, frame, offset, align)
            });
            written.map_err(|error| error.at_origin(frame.origin))?;
        }
    }
    Ok(())
}

/// Some unwinders need each function's entry to follow its common entry. LLVM's order of the kinds is kept.
pub(super) fn sort(context: &Context, order: &mut [&Frame]) {
    order.sort_by_key(|frame| {
        let kind = frame.kind;
        let personality = kind.personality.map(|to| (context.symbols.written_name(to.symbol), to.encoding));
        let lsda_encoding = kind.lsda_encoding.unwrap_or_default();
        (personality, lsda_encoding, kind.signal, kind.simple, kind.return_column, kind.b_key, kind.mte_tagged)
    });
}

pub(super) struct Writer<'a> {
    pub(super) assembly: &'a mut Assembly,
    pub(super) context: &'a mut Context,
    pub(super) code_encoding: u8,
    pub(super) indirect: Modifier,
    /// Scratch space for the instructions of one entry.
    pub(super) program: Vec<u8>,
}

impl Writer<'_> {
    /// Writes a common information entry, and gives its offset.
    fn common_entry(&mut self, kind: FrameKind) -> Result<u64> {
        let conventions = &self.context.architecture.frame;
        let start = self.open_entry(0)?;
        let letters = [
            (b'z', true),
            (b'P', kind.personality.is_some()),
            (b'L', kind.lsda_encoding.is_some()),
            (b'R', true),
            (b'S', kind.signal),
            (b'B', kind.b_key),
            (b'G', kind.mte_tagged),
        ];
        let return_column = kind.return_column.unwrap_or(conventions.return_address);
        let return_column = u8::try_from(return_column)
            .map_err(|_| error::out_of_range("the return column", return_column, "0 to 255"))?;
        let personality_size = kind.personality.map_or(Ok(0), |to| self.size_of(to.encoding).map(|size| size + 1))?;

        let mut header = alloc::vec![1];
        header.extend(letters.into_iter().filter_map(|(letter, present)| present.then_some(letter)));
        header.extend([0, conventions.code_unit]);
        leb128::write_signed(&mut header, self.context.frame_data_unit().into());
        header.extend([return_column, personality_size + u8::from(kind.lsda_encoding.is_some()) + 1]);
        self.assembly.bytes(self.context, &header)?;
        if let Some(EncodedPointer { encoding, symbol }) = kind.personality {
            self.assembly.bytes(self.context, &[encoding])?;
            let modifier = if encoding & DW_EH_PE_INDIRECT == 0 { Modifier::NONE } else { self.indirect };
            self.pointer(encoding, Expr::from(symbol).with(modifier))?;
        }

        self.program.clear();
        self.program.extend(kind.lsda_encoding);
        self.program.push(self.code_encoding);
        CfiEncoder::on_entry(self.context, kind.simple, &mut self.program)?;
        self.close_entry(start, Align::of(4)).map(|()| start)
    }

    fn function_entry(&mut self, frames: &Frames, frame: &Frame, common: u64, align: Align) -> Result<()> {
        let start = self.open_entry(self.assembly.here().offset + 4 - common)?;
        let code = self.assembly.label_at(self.context, frame.start)?;
        self.pointer(self.code_encoding, code.into())?;
        let length = self.assembly.offset_of(frame.end) - self.assembly.offset_of(frame.start);
        self.assembly.value(self.context, self.size_of(self.code_encoding)?, length.cast_signed().into())?;
        match frame.kind.lsda_encoding.zip(frame.lsda) {
            Some((encoding, table)) => {
                self.assembly.bytes(self.context, &[self.size_of(encoding)?])?;
                self.pointer(encoding, table.into())?;
            }
            None => self.assembly.bytes(self.context, &[0])?,
        }
        self.encode_steps(frames, frame)?;
        self.close_entry(start, align)
    }

    /// Makes the steps of `frame` the program.
    pub(super) fn encode_steps(&mut self, frames: &Frames, frame: &Frame) -> Result<()> {
        self.program.clear();
        frames.write_program(frame, self.assembly, self.context, &mut self.program)
    }

    /// Leaves room for the length and writes the word after it. Gives the entry's offset.
    pub(super) fn open_entry(&mut self, id: u64) -> Result<u64> {
        let start = self.assembly.open_length(self.context)?;
        self.assembly.value(self.context, 4, id.cast_signed().into()).map(|()| start)
    }

    /// Writes the program, pads it with `DW_CFA_nop`, and fills in the length.
    pub(super) fn close_entry(&mut self, start: u64, align: Align) -> Result<()> {
        let end = self.assembly.here().offset + self.program.len() as u64;
        self.program.resize(self.program.len() + align.padding(end) as usize, 0);
        self.assembly.bytes(self.context, &self.program)?;
        self.assembly.close_length(self.context, start);
        Ok(())
    }

    fn pointer(&mut self, encoding: u8, target: Expr) -> Result<()> {
        let size = self.size_of(encoding)?;
        match encoding & 0x70 {
            DW_EH_PE_PCREL => self.assembly.relative_value(self.context, size, target),
            _ => self.assembly.value(self.context, size, target),
        }
    }

    fn size_of(&self, encoding: u8) -> Result<u8> {
        match (encoding & !DW_EH_PE_INDIRECT & !DW_EH_PE_PCREL, self.context.architecture.pointer_size) {
            (DW_EH_PE_ABSPTR | 0x08, pointer_size) => Ok(pointer_size),
            (0x02 | 0x0a, _) => Ok(2),
            (0x03 | DW_EH_PE_SDATA4, _) => Ok(4),
            (0x04 | DW_EH_PE_SDATA8, _) => Ok(8),
            _ => Err(error::unsupported(format_args!("the pointer encoding {encoding:#x} in an unwind table"))),
        }
    }
}
