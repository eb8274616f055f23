//! What differs between the formats, and the `object` crate does not hide.

use alloc::vec::Vec;

use mclower_emit::error;
use object::read::macho::{MachHeader, MachOFile};
use object::{BinaryFormat, File, FileKind, Object, ObjectSection, ObjectSegment, SectionFlags, SectionKind, macho};

use super::symbols::Region;
use super::{ObjectFile, damaged};
use crate::{ObjectFormat, Result};

/// The bits of a pointer in a linked Mach-O file that hold its target. The loader's chain of fixups has the rest.
const CHAINED_TARGET: u64 = (1 << 36) - 1;
/// Set in a chained pointer that names an import.
const CHAINED_BIND: u64 = 1 << 63;

pub(super) fn open(bytes: &[u8]) -> Result<(File<'_>, ObjectFormat)> {
    if bytes.starts_with(b"!<arch>\n") || bytes.starts_with(b"!<thin>\n") {
        return Err(error::unsupported("archives; take the objects out with `ar x`"));
    }
    if let FileKind::MachOFat32 | FileKind::MachOFat64 =
        FileKind::parse(bytes).map_err(|_| error::invalid("this is not an ELF, COFF or Mach-O file"))?
    {
        return Err(error::unsupported("universal binaries; take one architecture out with `lipo -thin`"));
    }
    let file = File::parse(bytes).map_err(damaged)?;
    // `object` adds two 32-bit numbers to this, unchecked.
    if file.relative_address_base() > u64::MAX - (2 << 32) {
        return Err(damaged("its image does not fit the address space"));
    }
    check_relocation_tables(&file).map_err(damaged)?;
    let format = match file.format() {
        BinaryFormat::Elf => ObjectFormat::Elf,
        BinaryFormat::Coff | BinaryFormat::Pe => ObjectFormat::Coff,
        BinaryFormat::MachO => ObjectFormat::MachO,
        other => return Err(error::unsupported(format_args!("the format {other:?}"))),
    };
    Ok((file, format))
}

/// `object` takes a table that lies outside the file for an empty one. ELF's are sections, and are checked as such.
fn check_relocation_tables(file: &File<'_>) -> object::Result<()> {
    match file {
        File::Coff(file) => file.sections().try_for_each(|section| section.coff_relocations().map(drop)),
        File::CoffBig(file) => file.sections().try_for_each(|section| section.coff_relocations().map(drop)),
        File::MachO32(file) => file.sections().try_for_each(|section| section.macho_relocations().map(drop)),
        File::MachO64(file) => file.sections().try_for_each(|section| section.macho_relocations().map(drop)),
        _ => Ok(()),
    }
}

pub(super) fn is_code(section: &object::Section<'_, '_>) -> bool {
    const INSTRUCTIONS: u32 = macho::S_ATTR_PURE_INSTRUCTIONS | macho::S_ATTR_SOME_INSTRUCTIONS;
    section.kind() == SectionKind::Text
        || matches!(section.flags(), SectionFlags::MachO { flags } if flags & INSTRUCTIONS != 0)
}

/// The start and the length of each entry of `LC_DATA_IN_CODE`.
fn data_in_code<Header: MachHeader>(file: &MachOFile<'_, Header>, bytes: &[u8]) -> Result<Vec<(u64, u64)>> {
    let (endian, mut commands) = (file.endian(), file.macho_load_commands().map_err(damaged)?);
    while let Some(command) = commands.next().map_err(damaged)? {
        if command.cmd() == macho::LC_DATA_IN_CODE {
            let table: &macho::LinkeditDataCommand<_> = command.data().map_err(damaged)?;
            let (start, size) = (table.dataoff.get(endian) as usize, table.datasize.get(endian) as usize);
            let table = bytes.get(start..).and_then(|rest| object::slice_from_all_bytes(rest.get(..size)?).ok());
            let entries: &[macho::DataInCodeEntry<_>] =
                table.ok_or_else(|| damaged("its list of data is cut short"))?;
            let range = |entry: &macho::DataInCodeEntry<_>| (entry.offset.get(endian), entry.length.get(endian));
            return Ok(entries.iter().map(range).map(|(start, length)| (start.into(), length.into())).collect());
        }
    }
    Ok(Vec::new())
}

impl ObjectFile<'_> {
    /// The machine that a 64-bit ELF file names.
    pub(super) fn elf_machine(&self) -> Option<u16> {
        let File::Elf64(file) = &self.file else { return None };
        Some(file.elf_header().e_machine.get(file.endian())).filter(|&machine| machine != object::elf::EM_NONE)
    }

    /// Mach-O lists the data among its code, where ELF has mapping symbols.
    pub(super) fn read_data_in_code(&mut self, bytes: &[u8]) -> Result<()> {
        let mut entries = match &self.file {
            File::MachO32(file) => data_in_code(file, bytes)?,
            File::MachO64(file) => data_in_code(file, bytes)?,
            _ => return Ok(()),
        };
        entries.sort_unstable();
        let header = self.mach_header_address().unwrap_or(0);
        for section in self.sections.iter_mut().filter(|section| section.is_code) {
            let first = section.address.wrapping_sub(header);
            let later = &entries[entries.partition_point(|&(start, _)| start < first)..];
            for &(start, length) in later.iter().take_while(|(start, _)| start - first < section.size) {
                section.regions.extend(Region::data(start - first, length));
            }
            section.regions.sort_by_key(|region| region.offset);
        }
        Ok(())
    }

    /// Where the header of a linked Mach-O file is loaded.
    pub(super) fn mach_header_address(&self) -> Option<u64> {
        let mut segments = (self.format == ObjectFormat::MachO && self.is_linked()).then(|| self.file.segments())?;
        segments.find(|segment| segment.name() == Ok(Some("__TEXT"))).map(|segment| segment.address())
    }
}

/// The address that a pointer in a linked Mach-O file stands for. It may count from the `header`, or from zero.
pub(super) fn unchain(pointer: u64, header: u64) -> u64 {
    match pointer & CHAINED_TARGET {
        _ if pointer & CHAINED_BIND != 0 => pointer,
        target if target < header => header.wrapping_add(target),
        target => target,
    }
}
