//! Relocations: named for a listing, or applied to a section that holds addresses.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use mclower_emit::{Endian, error};
use object::{Architecture, Object, ObjectSection, ObjectSymbol, ObjectSymbolTable, SymbolIndex, SymbolKind, macho};
use object::{Relocation, RelocationFlags, RelocationKind, RelocationTarget, elf};

use super::notes::{Note, Subject};
use super::symbols::{Name, Reference};
use super::{ObjectFile, Section, damaged};
use crate::{ObjectFormat, Result};

// The types of Mach-O's relocations that `object` does not explain.
const ARM64_SUBTRACTOR: (Architecture, u8) = (Architecture::Aarch64, macho::ARM64_RELOC_SUBTRACTOR);
const ARM64_POINTER_TO_GOT: (Architecture, u8) = (Architecture::Aarch64, macho::ARM64_RELOC_POINTER_TO_GOT);
const X86_64_GOT: (Architecture, u8) = (Architecture::X86_64, macho::X86_64_RELOC_GOT);
const X86_64_SUBTRACTOR: (Architecture, u8) = (Architecture::X86_64, macho::X86_64_RELOC_SUBTRACTOR);

fn type_number(relocation: &Relocation) -> u32 {
    match relocation.flags() {
        RelocationFlags::Elf { r_type } => r_type,
        RelocationFlags::MachO { r_type, .. } => r_type.into(),
        RelocationFlags::Coff { typ } => typ.into(),
        _ => 0,
    }
}

fn field(bytes: &mut [u8], offset: u64, size: u8) -> Result<&mut [u8]> {
    let rest = usize::try_from(offset).ok().and_then(|offset| bytes.get_mut(offset..));
    rest.and_then(|rest| rest.get_mut(..size.into())).ok_or_else(|| damaged("a relocation lies outside its section"))
}

/// Adds `value` and the relocation's addend into the field of `size` bytes at `offset`.
fn fill(
    bytes: &mut [u8],
    (offset, size): (u64, u8),
    relocation: &Relocation,
    value: u64,
    endian: Endian,
) -> Result<()> {
    let field = field(bytes, offset, size)?;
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
            // Where the field holds the addend, what `object` gives is only the type's own bias.
            let in_place = self.format != ObjectFormat::Elf && self.file.architecture() == Architecture::X86_64;
            let addend = if in_place { 0 } else { relocation.addend() };
            let target = Reference { name: self.target_name(relocation.target())?, addend };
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
        self.relocate(section, |index| {
            Err(error::undefined("symbol", self.target_name(RelocationTarget::Symbol(index))?))
        })
    }

    /// The same for a section that may point to symbols of other files. [`name_at`](Self::name_at) knows those.
    pub(super) fn relocated_with_imports(&self, section: &Section<'_>) -> Result<Vec<u8>> {
        self.relocate(section, |index| Ok(self.imports_base + index.0 as u64))
    }

    /// Whether the distances in `__eh_frame` have no relocations, and so hold between the addresses in the file.
    pub(super) fn unwinds_by_own_addresses(&self) -> bool {
        (self.format, self.file.architecture()) == (ObjectFormat::MachO, Architecture::X86_64) && !self.is_linked()
    }

    /// The flat address for one of a Mach-O object's own.
    pub(super) fn flat_of(&self, address: u64) -> Option<u64> {
        let home = self.sections.iter().take(u8::MAX.into()).find(|it| address.wrapping_sub(it.address) < it.size)?;
        Some(address.wrapping_sub(home.address) + home.base)
    }

    /// What to call a flat address.
    pub(super) fn name_at(&self, address: u64) -> String {
        let index = address
            .checked_sub(self.imports_base)
            .filter(|_| !self.is_linked())
            .and_then(|index| index.try_into().ok());
        let import = index.and_then(|index| self.target_name(RelocationTarget::Symbol(SymbolIndex(index))).ok());
        let name = import.map(|name| name.to_string()).or_else(|| Some(self.place(address)?.reference().to_string()));
        name.unwrap_or_else(|| format!("{address:#x}"))
    }

    fn relocate(&self, section: &Section<'_>, import: impl Fn(SymbolIndex) -> Result<u64>) -> Result<Vec<u8>> {
        let mut bytes = section.bytes.to_vec();
        match self.is_linked() {
            true => self.do_as_loader(section, &mut bytes)?,
            false => self.do_as_linker(section, &mut bytes, import)?,
        }
        Ok(bytes)
    }

    fn do_as_linker(
        &self,
        section: &Section<'_>,
        bytes: &mut [u8],
        import: impl Fn(SymbolIndex) -> Result<u64>,
    ) -> Result<()> {
        for (offset, relocation) in self.relocations(section)? {
            let (here, size) = (section.base.wrapping_add(offset), relocation.size() / 8);
            let target = || self.flat_address(relocation.target(), &import);
            match (self.file.architecture(), relocation.flags()) {
                // The second is in a handler's data, which is not read.
                (Architecture::Arm, RelocationFlags::Elf { r_type: elf::R_ARM_NONE | elf::R_ARM_TARGET2 }) => continue,
                (Architecture::Arm, RelocationFlags::Elf { r_type: elf::R_ARM_PREL31 }) => {
                    let field = field(bytes, offset, 4)?;
                    let distance = self.endian().read(field).wrapping_add(target()?).wrapping_sub(here);
                    self.endian().write(field, distance & 0x7fff_ffff);
                    continue;
                }
                _ => {}
            }
            let apple_type = (self.format == ObjectFormat::MachO)
                .then(|| (self.file.architecture(), type_number(&relocation) as u8));
            let value = match (relocation.kind(), apple_type, size) {
                (RelocationKind::None, ..) => continue,
                (RelocationKind::Absolute | RelocationKind::ImageOffset, _, 4 | 8) => target()?,
                (RelocationKind::Relative, _, 4 | 8) | (_, Some(X86_64_GOT), 4) => target()?.wrapping_sub(here),
                // The relocation that follows adds the other half of the difference.
                (_, Some(ARM64_SUBTRACTOR | X86_64_SUBTRACTOR), 4 | 8) => target()?.wrapping_neg(),
                // The symbol stands for its GOT entry. The linker ignores what the field holds.
                (_, Some(ARM64_POINTER_TO_GOT), 4) => {
                    field(bytes, offset, size)?.fill(0);
                    target()?.wrapping_sub(here)
                }
                _ => {
                    let (number, name) = (type_number(&relocation), section.name);
                    return Err(error::unsupported(format_args!("a relocation of type {number} in {name}")));
                }
            };
            fill(bytes, (offset, size), &relocation, value, self.endian())?;
        }
        Ok(())
    }

    fn flat_address(&self, target: RelocationTarget, import: impl Fn(SymbolIndex) -> Result<u64>) -> Result<u64> {
        let (section, address) = match target {
            RelocationTarget::Symbol(index) => {
                let symbol = self.file.symbol_by_index(index).map_err(damaged)?;
                let Some(section) = symbol.section_index() else { return import(index) };
                (section, symbol.address())
            }
            // The field holds the address.
            RelocationTarget::Section(index) => (index, 0),
            _ => return Ok(0),
        };
        let section = &self.sections[self.position(section)?];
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
