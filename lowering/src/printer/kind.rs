//! Sorts globals and constants into the kinds that every object format has sections for.

use mclower_emit::Result;

use super::Scope;
use crate::ir::{Data, GlobalAttributes, Piece, Pointee, Pointer, Variable};

/// What a section must allow for the thing that goes into it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SectionKind {
    Text,
    ReadOnly,
    /// A NUL-terminated string with characters of this size, which the linker may merge.
    String(u8),
    /// A constant of this size, which the linker may merge.
    Constant(u8),
    /// Read-only once the loader has relocated it.
    Relocated,
    Data,
    Zeros,
    ThreadData,
    ThreadZeros,
}

/// Who must fill in the addresses in some data.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Filler {
    Nobody,
    Linker,
    Loader,
}

impl Scope<'_> {
    pub(super) fn kind_of_variable(&self, attributes: &GlobalAttributes, variable: &Variable) -> Result<SectionKind> {
        let zeros = !variable.constant && attributes.section.is_none() && variable.data.is_zero();
        Ok(match (attributes.tls, zeros) {
            (Some(_), true) => SectionKind::ThreadZeros,
            (Some(_), false) => SectionKind::ThreadData,
            (None, true) => SectionKind::Zeros,
            (None, false) if !variable.constant => SectionKind::Data,
            (None, false) => match (self.filler(&variable.data)?, variable.element_size) {
                (Filler::Loader, _) if self.is_pic() => SectionKind::Relocated,
                (Filler::Loader | Filler::Linker, _) => SectionKind::ReadOnly,
                _ if !attributes.unnamed_addr => SectionKind::ReadOnly,
                (_, Some(unit @ (1 | 2 | 4))) if is_string(&variable.data, unit) => SectionKind::String(unit),
                _ => by_size(&variable.data),
            },
        })
    }

    pub(super) fn kind_of_constant(&self, data: &Data) -> Result<SectionKind> {
        Ok(match self.filler(data)? {
            Filler::Nobody => by_size(data),
            Filler::Linker => SectionKind::ReadOnly,
            Filler::Loader => SectionKind::Relocated,
        })
    }

    fn filler(&self, data: &Data) -> Result<Filler> {
        data.pointers().try_fold(Filler::Nobody, |most, pointer| Ok(most.max(self.pointer_filler(pointer)?)))
    }

    fn pointer_filler(&self, pointer: &Pointer) -> Result<Filler> {
        let local = |global| self.module.attributes(global).map(GlobalAttributes::binds_locally);
        let function = |block| self.module.block_address(block).map(|(function, _)| function);
        Ok(match (pointer.target, pointer.base) {
            (Pointee::Block(to), Some(Pointee::Block(from))) if function(to)? == function(from)? => Filler::Nobody,
            (Pointee::Global(to), Some(Pointee::Global(from))) if local(to)? && local(from)? => Filler::Linker,
            (Pointee::LocalEntry(_), Some(Pointee::Global(from))) if local(from)? => Filler::Linker,
            _ => Filler::Loader,
        })
    }
}

fn by_size(data: &Data) -> SectionKind {
    match data.size() {
        size @ (4 | 8 | 16 | 32) => SectionKind::Constant(size as u8),
        _ => SectionKind::ReadOnly,
    }
}

/// Whether the first NUL character is the last character.
fn is_string(data: &Data, unit: u8) -> bool {
    if let (1, [Piece::Bytes(bytes)]) = (unit, data.pieces()) {
        return core::ffi::CStr::from_bytes_with_nul(bytes).is_ok();
    }
    let unit = usize::from(unit);
    let (mut offset, mut character) = (0, 0);
    for piece in data.pieces() {
        // Two characters' worth of zeros holds a whole NUL, so a longer run need not be read.
        let bytes = match piece {
            Piece::Bytes(bytes) => &bytes[..],
            Piece::Zeros(count) => &[0; 8][..(*count).min(8) as usize],
            Piece::Pointer(_) => return false,
        };
        for byte in bytes {
            (offset, character) = (offset + 1, character | byte);
            if offset & (unit - 1) == 0 && core::mem::take(&mut character) == 0 {
                return offset as u64 == data.size();
            }
        }
    }
    false
}
