//! Appends bytes and numbers to the current section.

use super::assembly::only_zeros;
use super::contents::{Content, Fixup};
use super::layout::Filling;
use super::{Assembly, Place};
use crate::{Context, Expr, FixupKind, Result, error, leb128};

impl Assembly {
    #[inline]
    pub(crate) fn bytes(&mut self, context: &Context, bytes: &[u8]) -> Result<()> {
        self.start(Content::Data);
        let contents = &mut self.sections[self.current];
        match &mut contents.zero_fill {
            None => contents.bytes.extend_from_slice(bytes),
            Some(size) if bytes.iter().all(|&byte| byte == 0) => *size += bytes.len() as u64,
            Some(_) => return Err(only_zeros(context, self.current)),
        }
        Ok(())
    }

    /// A number of `size` bytes.
    pub(crate) fn value(&mut self, context: &Context, size: u8, value: Expr) -> Result<()> {
        let mut buffer = [0; 8];
        let field = data_field(&mut buffer, size)?;
        // After layout, a distance between atoms would be left to the linker.
        match value.as_constant().or_else(|| self.atoms.as_ref().and_then(|_| self.known_value(context, value))) {
            Some(number) => super::relocate::write_datum(context, field, number)?,
            None => {
                self.require_bytes(context)?;
                self.add_fixup(context, FixupKind::Data(size), false, value);
            }
        }
        self.bytes(context, field)
    }

    /// The distance from here to `target`, in `size` bytes.
    pub(crate) fn relative_value(&mut self, context: &Context, size: u8, target: Expr) -> Result<()> {
        self.add_fixup(context, FixupKind::Data(size), true, target);
        self.bytes(context, data_field(&mut [0; 8], size)?)
    }

    /// Leaves four bytes for the length of what follows them, and gives their offset.
    pub(crate) fn open_length(&mut self, context: &Context) -> Result<u64> {
        let start = self.here().offset;
        self.bytes(context, &[0; 4]).map(|()| start)
    }

    /// Fills in the length that was opened at `start` in the current section.
    pub(crate) fn close_length(&mut self, context: &Context, start: u64) {
        let bytes = self.sections[self.current].bytes.get_mut(start as usize..).unwrap_or_default();
        if let Some((field, rest)) = bytes.split_at_mut_checked(4) {
            context.architecture.endian.write(field, rest.len() as u64);
        }
    }

    pub(super) fn marker(&mut self, context: &Context, value: Expr) {
        self.add_fixup(context, FixupKind::Data(0), false, value);
    }

    pub(super) fn leb128(&mut self, context: &Context, value: Expr, signed: bool) -> Result<()> {
        self.require_bytes(context)?;
        self.start(Content::Data);
        match value.as_constant() {
            Some(number) => leb128::write_padded(&mut self.sections[self.current].bytes, number, signed, 1),
            None => self.add_filling(context, Filling::Leb128 { value, signed }),
        }
        Ok(())
    }

    fn add_fixup(&mut self, context: &Context, kind: FixupKind, relative: bool, value: Expr) {
        let Place { gaps, offset, .. } = self.here();
        self.recent.push(Fixup { offset, gaps, kind, relative, operand: 0, value, origin: context.origin });
    }
}

fn data_field(buffer: &mut [u8; 8], size: u8) -> Result<&mut [u8]> {
    match size {
        1 | 2 | 4 | 8 => Ok(&mut buffer[..size.into()]),
        _ => Err(error::out_of_range("the size of a number or address", size, "1, 2, 4 or 8 bytes")),
    }
}
