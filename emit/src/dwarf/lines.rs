//! Collects `.file` and `.loc`, and writes `.debug_line` after layout, when every distance is a plain number.

use alloc::vec::Vec;

use hashbrown::{DefaultHashBuilder, HashMap};
use indexmap::IndexMap;

use super::files::{Field, Files};
use super::program::{PARAMETERS, Sequence};
use super::{DebugSection, NumberedFile, Row, section_offset};
use crate::object::{Assembly, Place};
use crate::{Context, Expr, Result, Section, error};

/// The line table of an object.
///
/// A row is about the next instruction or datum. So that those need not look for one, it is placed at once, and is moved
/// or dropped if padding or another section comes first.
#[derive(Debug, Default)]
pub(crate) struct Lines {
    files: Files,
    sections: IndexMap<Section, Vec<(Place, Row)>, DefaultHashBuilder>,
    /// The latest row, while it may still move.
    latest: Option<(Place, Row)>,
    /// The place of the latest row, and how many rows before it have that place.
    view: Option<(Place, i64)>,
}

impl Lines {
    pub(crate) fn add_file(&mut self, context: &Context, file: NumberedFile<'_>) -> Result<()> {
        self.files.add(file, context.origin)
    }

    pub(crate) fn add_row(&mut self, assembly: &mut Assembly, context: &Context, row: Row) -> Result<()> {
        if !self.files.contains(row.file) {
            return Err(error::invalid(format_args!("no `.file` before this has the number {}", row.file)));
        }
        let here = assembly.here();
        self.keep_latest();
        self.latest = Some((here, row));
        let view = self.view.filter(|&(place, _)| place == here).map_or(0, |(_, before)| before + 1);
        self.view = Some((here, view));
        let Some(symbol) = row.view else { return Ok(()) };
        // The number holds only at this address.
        self.keep_latest();
        assembly.assign(context, symbol, view.into())
    }

    /// Runs `skip`, which pads or changes the section.
    #[inline]
    pub(crate) fn skipping(
        &mut self,
        assembly: &mut Assembly,
        skip: impl FnOnce(&mut Assembly) -> Result<()>,
    ) -> Result<()> {
        let waiting = self.latest.take_if(|(place, _)| *place == assembly.here());
        skip(assembly)?;
        if let Some((place, row)) = waiting {
            self.latest = Some((assembly.here(), row)).filter(|(here, _)| here.section == place.section);
        } else {
            self.keep_latest();
        }
        Ok(())
    }

    #[inline]
    fn keep_latest(&mut self) {
        if let Some((place, row)) = self.latest.take() {
            self.sections.entry(place.section).or_default().push((place, row));
        }
    }

    /// Drops a row that nothing follows. This comes before layout.
    pub(crate) fn close(&mut self, here: Place) {
        self.latest.take_if(|(place, _)| *place == here);
        self.keep_latest();
    }

    /// Writes the table, if any file has a number.
    pub(super) fn write(&self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        if self.files.is_empty() {
            return Ok(());
        }
        let fields = self.files.fields()?;
        let strings = shared_strings(assembly, context, &fields)?;
        let (version, architecture) = (self.files.version(), context.architecture);
        DebugSection::Line.append(assembly, context)?;
        let table = assembly.open_length(context)?;
        assembly.value(context, 2, i64::from(version).into())?;
        if version >= 5 {
            assembly.bytes(context, &[architecture.pointer_size, 0])?;
        }
        let header = assembly.open_length(context)?;
        assembly.bytes(context, &[architecture.frame.code_unit])?;
        assembly.bytes(context, &PARAMETERS)?;
        for field in &fields {
            match field {
                Field::Bytes(bytes) => assembly.bytes(context, bytes)?,
                Field::Shared(text) => assembly.value(context, 4, strings[text])?,
            }
        }
        assembly.close_length(context, header);
        for (&section, rows) in &self.sections {
            write_sequence(assembly, context, section, rows)?;
        }
        assembly.close_length(context, table);
        Ok(())
    }
}

/// Writes each text once, and gives the value that refers to it.
fn shared_strings<'a>(
    assembly: &mut Assembly,
    context: &mut Context,
    fields: &[Field<'a>],
) -> Result<HashMap<&'a str, Expr>> {
    let mut strings = HashMap::new();
    for field in fields {
        if let &Field::Shared(text) = field
            && !strings.contains_key(text)
        {
            DebugSection::LineStrings.append(assembly, context)?;
            let here = assembly.here();
            let label = assembly.label_at(context, here)?;
            strings.insert(text, section_offset(context, label, here.offset));
            assembly.bytes(context, text.as_bytes())?;
            assembly.bytes(context, &[0])?;
        }
    }
    Ok(strings)
}

fn write_sequence(
    assembly: &mut Assembly,
    context: &mut Context,
    section: Section,
    rows: &[(Place, Row)],
) -> Result<()> {
    let (pointer_size, unit) = (context.architecture.pointer_size, u64::from(context.architecture.frame.code_unit));
    let (mut sequence, mut at) = (Sequence::new(), None);
    for (place, row) in rows {
        let offset = assembly.offset_of(*place) / unit;
        sequence.describe(row);
        if at.is_none() {
            sequence.announce_address(pointer_size);
            assembly.bytes(context, &core::mem::take(&mut sequence.bytes))?;
            let start = assembly.label_at(context, *place)?;
            assembly.value(context, pointer_size, start.into())?;
        }
        sequence.add(row, offset - at.replace(offset).unwrap_or(offset));
    }
    sequence.end((assembly.size_of(section) / unit).saturating_sub(at.unwrap_or(0)));
    assembly.bytes(context, &sequence.bytes)
}
