//! Writes a COFF file, in the big-object form if it has too many sections for the plain one.

use alloc::format;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use object::pe;

use super::Coff;
use super::symbols::{Entry, Extra, Table};
use crate::object::Image;
use crate::section::{CoffComdat, ComdatSelection};
use crate::sort;
use crate::{Align, Result, Section, error};

const MAX_ALIGN: Align = Align::of(8192);
/// A count of relocations that means "see the first relocation".
const MANY_RELOCATIONS: u16 = u16::MAX;

/// Appends little-endian numbers.
macro_rules! put {
    ($out:expr; $($number:expr),*) => {{ $($out.extend_from_slice(&$number.to_le_bytes());)* }};
}

struct Writer<'a> {
    image: &'a Image,
    is_big: bool,
    table: Table<'a>,
    numbers: SecondaryMap<Section, u32>,
    checksums: SecondaryMap<Section, u32>,
    /// The string table, after its length.
    strings: Vec<u8>,
    file: Vec<u8>,
}

pub(super) fn write(coff: &Coff, image: &Image) -> Result<Vec<u8>> {
    let mut sections: Vec<Section> = image.sections().collect();
    // Microsoft's linker wants an associative section to come after the one that it follows.
    sort::by_number(&mut sections, |&section| leader_key(image, section).is_some().into());
    let is_big = sections.len() > usize::from(pe::IMAGE_SYM_SECTION_MAX);
    let table = Table::new(coff, image, record_size(is_big))?;
    let (numbers, checksums, strings, file) = Default::default();
    let mut writer = Writer { image, is_big, table, numbers, checksums, strings, file };

    let header_size = if is_big { size_of::<pe::AnonObjectHeaderBigobj>() } else { size_of::<pe::ImageFileHeader>() };
    writer.file.resize(header_size + sections.len() * pe::IMAGE_SIZEOF_SECTION_HEADER, 0);
    let mut indices = SecondaryMap::<Section, Vec<_>>::new();
    for &(place, symbol) in &coff.indices {
        indices[place.section].push((image.assembly.offset_of(place), writer.table.index_of(image.context(), symbol)?));
    }
    let mut section_headers = Vec::new();
    for (number, &section) in (1..).zip(&sections) {
        writer.numbers[section] = number;
        writer.section(section, &indices[section], &mut section_headers)?;
    }
    let header = writer.header(sections.len() as u32)?;
    writer.file.splice(..header_size + section_headers.len(), header.into_iter().chain(section_headers));
    let mut index = 0;
    for entry in core::mem::take(&mut writer.table.entries) {
        index += 1 + u32::from(entry.extra.records(record_size(is_big)));
        writer.symbol(&entry, index)?;
    }
    put!(writer.file; writer.strings.len() as u32 + 4);
    writer.file.extend_from_slice(&writer.strings);
    writer.position().map(|_| writer.file)
}

fn record_size(is_big: bool) -> usize {
    if is_big { pe::IMAGE_SIZEOF_SYMBOL_EX } else { pe::IMAGE_SIZEOF_SYMBOL }
}

/// For an associative section, a symbol in the section that it follows.
fn leader_key(image: &Image, section: Section) -> Option<crate::Symbol> {
    match image.context().sections[section].coff().comdat {
        Some(CoffComdat { key, selection: ComdatSelection::Associative }) => key,
        _ => None,
    }
}

impl Writer<'_> {
    fn position(&self) -> Result<u32> {
        self.file.len().try_into().map_err(|_| error::limit("the size of a COFF object", u32::MAX.into()))
    }

    /// The file's header, once the symbol table is next.
    fn header(&self, sections: u32) -> Result<Vec<u8>> {
        let (machine, mut header) = (self.image.context().architecture.coff()?.machine, Vec::new());
        if self.is_big {
            put!(header; pe::IMAGE_FILE_MACHINE_UNKNOWN, u16::MAX, 2u16, machine, 0u32);
            header.extend_from_slice(&pe::ANON_OBJECT_HEADER_BIGOBJ_CLASS_ID.0);
            put!(header; 0u128, sections, self.position()?, self.table.records);
        } else {
            put!(header; machine, sections as u16, 0u32, self.position()?, self.table.records, 0u32);
        }
        Ok(header)
    }

    /// Writes a section's contents and relocations, and appends its header to `headers`.
    fn section(&mut self, section: Section, indices: &[(u64, u32)], headers: &mut Vec<u8>) -> Result<()> {
        let (image, spec) = (self.image, &self.image.context().sections[section]);
        let (bytes, relocations, align) = (image.bytes(section), image.relocations(section), image.align(section));
        let name = spec.name.escape_debug();
        if align > MAX_ALIGN {
            return Err(error::out_of_range(format_args!("the alignment of `{name}`"), align.bytes(), "at most 8192"));
        }
        let size = u32::try_from(image.size(section)).map_err(|_| {
            error::out_of_range(format_args!("the size of `{name}`"), image.size(section), "within 32 bits")
        })?;
        let mut flags = spec.coff().flags | ((u32::from(align.log2()) + 1) * pe::IMAGE_SCN_ALIGN_1BYTES);
        flags |= spec.coff().comdat.map_or(0, |_| pe::IMAGE_SCN_LNK_COMDAT);

        let start = self.position()?;
        self.file.extend_from_slice(bytes);
        let contents = &mut self.file[start as usize..];
        for &(offset, index) in indices {
            contents.iter_mut().skip(offset as usize).zip(index.to_le_bytes()).for_each(|(slot, byte)| *slot = byte);
        }
        // COFF's CRC starts from zero and is not inverted at the end.
        let mut checksum = crc32fast::Hasher::new_with_initial(u32::MAX);
        checksum.update(contents);
        self.checksums[section] = !checksum.finalize();

        let relocations_start = if relocations.is_empty() { 0 } else { self.position()? };
        let count = self.relocation_count(section);
        if count == MANY_RELOCATIONS {
            flags |= pe::IMAGE_SCN_LNK_NRELOC_OVFL;
            put!(self.file; relocations.len() as u32 + 1, 0u32, 0u16);
        }
        for relocation in relocations {
            let target = self.table.target_of(image.context(), relocation)?;
            put!(self.file; relocation.offset as u32, target, relocation.kind as u16);
        }
        headers.extend_from_slice(&self.section_name(&spec.name)?);
        put!(headers; 0u64, size, if bytes.is_empty() { 0 } else { start }, relocations_start, 0u32, count, 0u16, flags);
        Ok(())
    }

    fn relocation_count(&self, section: Section) -> u16 {
        self.image.relocations(section).len().try_into().unwrap_or(MANY_RELOCATIONS)
    }

    /// Writes an entry and its extra records. `next` is the index of the entry after it.
    fn symbol(&mut self, entry: &Entry<'_>, next: u32) -> Result<()> {
        let (record_size, start) = (record_size(self.is_big), self.file.len());
        let name = self.short_name(&entry.name)?.unwrap_or_else(|offset| (u64::from(offset) << 32).to_le_bytes());
        self.file.extend_from_slice(&name);
        put!(self.file; entry.value);
        let number = entry.section.map_or_else(i32::cast_unsigned, |section| self.numbers[section]);
        self.file.extend_from_slice(&number.to_le_bytes()[..if self.is_big { 4 } else { 2 }]);
        let records = entry.extra.records(record_size);
        put!(self.file; entry.kind, entry.class, records);
        match entry.extra {
            Extra::None => {}
            Extra::Section(section) => self.section_definition(section)?,
            Extra::Weak { fallback, search } => {
                let index = fallback.map_or(Ok(next), |symbol| self.table.index_of(self.image.context(), symbol))?;
                put!(self.file; index, search);
            }
            Extra::File(name) => self.file.extend_from_slice(name),
        }
        self.file.resize(start + record_size * (1 + usize::from(records)), 0);
        Ok(())
    }

    fn section_definition(&mut self, section: Section) -> Result<()> {
        let (image, context) = (self.image, self.image.context());
        let leader = leader_key(image, section).map_or(Ok(section), |key| {
            let leader = image.locate(key).map(|location| location.section).filter(|&leader| leader != section);
            leader.ok_or_else(|| {
                let (key, name) = (context.symbols.name(key), context.sections[section].name.escape_debug());
                error::invalid(format_args!("section `{name}` follows `{key}`, which lies in no other section"))
            })
        })?;
        let (count, number) = (self.relocation_count(section), self.numbers[leader]);
        let selection = context.sections[section].coff().comdat.map_or(0, |comdat| comdat.selection as u16);
        put!(self.file; image.size(section) as u32, count, 0u16, self.checksums[section]);
        put!(self.file; number as u16, selection, (number >> 16) as u16);
        Ok(())
    }

    /// A long name is `/` and its offset in decimal, or `//` and its offset in base 64.
    fn section_name(&mut self, name: &str) -> Result<[u8; 8]> {
        const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
        Ok(match self.short_name(name)? {
            Ok(name) => name,
            Err(offset) => padded(&format!("/{offset}")).unwrap_or_else(|| {
                core::array::from_fn(|at| if at < 2 { b'/' } else { DIGITS[(offset >> (6 * (7 - at)) & 63) as usize] })
            }),
        })
    }

    /// The name as a field, or else its offset in the string table.
    fn short_name(&mut self, name: &str) -> Result<Result<[u8; 8], u32>> {
        if name.contains('\0') {
            return Err(error::invalid(format_args!("the name `{}` holds a NUL", name.escape_debug())));
        }
        Ok(padded(name).filter(|_| !name.starts_with('/')).ok_or_else(|| {
            let offset = self.strings.len() as u32 + 4;
            self.strings.extend(name.bytes().chain([0]));
            offset
        }))
    }
}

fn padded(name: &str) -> Option<[u8; 8]> {
    let mut field = [0; 8];
    field.get_mut(..name.len())?.copy_from_slice(name.as_bytes());
    Some(field)
}
