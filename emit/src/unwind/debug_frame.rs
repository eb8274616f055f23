//! Writes `.debug_frame`, which holds the rules of `.eh_frame` for a debugger alone.

use alloc::vec::Vec;

use super::Frames;
use super::cfi::CfiEncoder;
use super::eh_frame::{Writer, sort};
use super::frames::{Frame, FrameKind};
use crate::dwarf::{DebugSection, section_offset};
use crate::error::Locate;
use crate::object::Assembly;
use crate::{Align, Context, Expr, Modifier, Result, leb128};

/// What marks an entry as a common one.
const COMMON_ID: u64 = 0xffff_ffff;
/// The version of the table in DWARF 4 and 5.
const VERSION: u8 = 4;

/// Writes the table, if `.cfi_sections` asked for it.
pub(crate) fn write(assembly: &mut Assembly, context: &mut Context, frames: &Frames) -> Result<()> {
    let mut order = Vec::from_iter(frames.for_debugger()?);
    sort(context, &mut order);
    if order.is_empty() {
        return Ok(());
    }
    let align = Align::of(context.architecture.pointer_size.into());
    DebugSection::Frame.append(assembly, context)?;
    assembly.align(context, align.into())?;
    let mut writer = Writer { assembly, context, code_encoding: 0, indirect: Modifier::NONE, program: Vec::new() };
    let mut common = None;
    for frame in order {
        // The rest of a kind is only for the unwinder.
        let kind = (frame.kind.simple, frame.kind.return_column);
        let entry = match common {
            Some((known, entry)) if known == kind => entry,
            _ => common_entry(&mut writer, frame.kind, align)?,
        };
        common = Some((kind, entry));
        function_entry(&mut writer, frames, frame, entry, align).map_err(|error| error.at_origin(frame.origin))?;
    }
    Ok(())
}

/// Gives the value that refers to the entry.
fn common_entry(writer: &mut Writer<'_>, kind: FrameKind, align: Align) -> Result<Expr> {
    let (architecture, here) = (writer.context.architecture, writer.assembly.here());
    let label = writer.assembly.label_at(writer.context, here)?;
    let start = writer.open_entry(COMMON_ID)?;
    writer.program = alloc::vec![VERSION, 0, architecture.pointer_size, 0, architecture.frame.code_unit];
    leb128::write_signed(&mut writer.program, writer.context.frame_data_unit().into());
    leb128::write_unsigned(&mut writer.program, kind.return_column.unwrap_or(architecture.frame.return_address).into());
    CfiEncoder::on_entry(writer.context, kind.simple, &mut writer.program)?;
    writer.close_entry(start, align).map(|()| section_offset(writer.context, label, start))
}

fn function_entry(writer: &mut Writer<'_>, frames: &Frames, frame: &Frame, common: Expr, align: Align) -> Result<()> {
    let Writer { assembly, context, .. } = writer;
    let (start, code) = (assembly.open_length(context)?, assembly.label_at(context, frame.start)?);
    let length = assembly.offset_of(frame.end) - assembly.offset_of(frame.start);
    assembly.value(context, 4, common)?;
    assembly.value(context, context.architecture.pointer_size, code.into())?;
    assembly.value(context, context.architecture.pointer_size, length.cast_signed().into())?;
    writer.encode_steps(frames, frame)?;
    writer.close_entry(start, align)
}
