//! Relocations: named for a listing, or applied to a section that holds addresses.

use alloc::vec::Vec;

use mclower_emit::{Endian, error};
use object::{Architecture, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, SymbolKind, macho};
use object::{Relocation, RelocationFlags, RelocationKind, RelocationTarget};

use super::notes::{Note, Subject};
use super::symbols::{Name, Reference};
use super::{ObjectFile, Section, damaged};
use crate::Result;

fn type_number(relocation: &Relocation) -> u32 {
    match relocation.flags() {
        RelocationFlags::Elf { r_type } => r_type,
        RelocationFlags::MachO { r_type, .. } => r_type.into(),
        RelocationFlags::Coff { typ } => typ.into(),
        _ => 0,
    }
}

/// Adds `value` and the relocation's addend into the field of `size` bytes at `offset`.
fn fill(
    bytes: &mut [u8],
    (offset, size): (u64, u8),
    relocation: &Relocation,
    value: u64,
    endian: Endian,
) -> Result<()> {
    let rest = usize::try_from(offset).ok().and_then(|offset| bytes.get_mut(offset..));
    let field = rest.and_then(|rest| rest.get_mut(..size.into()));
    let field = field.ok_or_else(|| damaged("a relocation lies outside its section"))?;
    let in_place = if relocation.has_implicit_addend() { endian.read(field) } else { 0 };
    endian.write(field, value.wrapping_add(in_place).wrapping_add_signed(relocation.addend()));
    Ok(())
}

impl<'a> ObjectFile<'a> {
    fn relocations(&self, section: &Section<'_>) -> Result<impl Iterator<Item = (u64, Relocation)>> {
        let start = if self.is_linked() { section.address } else { 0 };
        let relocations = self.file.section_by_index(section.index).map_err(damaged)?.relocations();
        Ok(relocations.map(move |(address, relocation)| (address.wrapping_sub(start), relocation)))
    }

    pub(super) fn relocation_notes(&self, section: &Section<'_>) -> Result<Vec<Note<'a>>> {
        let note = |(offset, relocation): (u64, Relocation)| {
            if offset > section.size {
                return Err(damaged(format_args!("a relocation lies outside section {}", section.name)));
            }
            let target = Reference { name: self.target_name(relocation.target())?, addend: relocation.addend() };
            Ok(Note {
                offset,
                closes: false,
                subject: Subject::Relocation { number: type_number(&relocation), target },
            })
        };
        self.relocations(section)?.map(note).collect()
    }

    fn target_name(&self, target: RelocationTarget) -> Result<Name<'a>> {
        let section_name = |index| Ok(self.sections[self.position(index)?].name);
        match target {
            RelocationTarget::Symbol(index) => {
                let symbol = self.file.symbol_by_index(index).map_err(damaged)?;
                match symbol.section_index() {
                    Some(section) if symbol.kind() == SymbolKind::Section => section_name(section),
                    _ => symbol.name_bytes().map(Name).map_err(damaged),
                }
            }
            RelocationTarget::Section(index) => section_name(index),
            _ => Ok(Name(b"*ABS*")),
        }
    }

    /// The bytes of a section of data, as they would be if every section lay at its base.
    pub(super) fn relocated(&self, section: &Section<'_>) -> Result<Vec<u8>> {
        let mut bytes = section.bytes.to_vec();
        match self.is_linked() {
            true => self.do_as_loader(section, &mut bytes)?,
            false => self.do_as_linker(section, &mut bytes)?,
        }
        Ok(bytes)
    }

    fn do_as_linker(&self, section: &Section<'_>, bytes: &mut [u8]) -> Result<()> {
        for (offset, relocation) in self.relocations(section)? {
            let origin = match (relocation.kind(), relocation.size()) {
                // The relocation that follows it adds the other end of the distance.
                (_, bits @ (32 | 64)) if self.is_subtractor(&relocation) => {
                    let value = self.flat_address(relocation.target())?.wrapping_neg();
                    fill(bytes, (offset, bits / 8), &relocation, value, self.endian())?;
                    continue;
                }
                (RelocationKind::None, _) => continue,
                (RelocationKind::Absolute, 32 | 64) => 0,
                (RelocationKind::Relative, 32 | 64) => section.base.wrapping_add(offset),
                _ => {
                    let (number, name) = (type_number(&relocation), section.name);
                    return Err(error::unsupported(format_args!("a relocation of type {number} in {name}")));
                }
            };
            let value = self.flat_address(relocation.target())?.wrapping_sub(origin);
            fill(bytes, (offset, relocation.size() / 8), &relocation, value, self.endian())?;
        }
        Ok(())
    }

    fn is_subtractor(&self, relocation: &Relocation) -> bool {
        let RelocationFlags::MachO { r_type, .. } = relocation.flags() else { return false };
        matches!(
            (self.file.architecture(), r_type),
            (Architecture::Aarch64, macho::ARM64_RELOC_SUBTRACTOR)
                | (Architecture::X86_64, macho::X86_64_RELOC_SUBTRACTOR)
        )
    }

    fn flat_address(&self, target: RelocationTarget) -> Result<u64> {
        let (section, address) = match target {
            RelocationTarget::Symbol(index) => {
                let symbol = self.file.symbol_by_index(index).map_err(damaged)?;
                (symbol.section_index(), symbol.address())
            }
            // The field holds the address.
            RelocationTarget::Section(index) => (Some(index), 0),
            _ => return Ok(0),
        };
        let Some(index) = section else { return Err(error::undefined("symbol", self.target_name(target)?)) };
        let section = &self.sections[self.position(index)?];
        Ok(address.wrapping_sub(section.address).wrapping_add(section.base))
    }

    /// In data, a loader only fills pointers: with a symbol, or with the address where the file is loaded.
    fn do_as_loader(&self, section: &Section<'_>, bytes: &mut [u8]) -> Result<()> {
        for (address, relocation) in self.file.dynamic_relocations().into_iter().flatten() {
            let offset = address.wrapping_sub(section.address);
            if offset >= section.size || relocation.kind() == RelocationKind::None {
                continue;
            }
            let value = match (relocation.target(), self.file.dynamic_symbol_table()) {
                (RelocationTarget::Symbol(index), Some(table)) => {
                    table.symbol_by_index(index).map_err(damaged)?.address()
                }
                _ => 0,
            };
            let size = if relocation.size() == 64 { 8 } else { self.pointer_size() };
            fill(bytes, (offset, size), &relocation, value, self.endian())?;
        }
        Ok(())
    }
}
