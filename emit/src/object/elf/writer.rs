//! Writes an ELF file. The `object` crate's writer wants everything reserved, and then written in the same order.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;
use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;
use object::write::StringId;
use object::write::elf::{FileHeader, Rel, SectionHeader, SectionIndex, Sym, SymbolIndex, Writer};
use object::{Endianness, elf};

use super::attributes;
use super::names::{self, Names};
use super::symbols::{self, Entry, IN_OWN_GROUP};
use crate::architecture::ElfAbi;
use crate::object::{Image, MAX_FILL, RelocationTarget};
use crate::{Endian, Result, Section, Symbol, error};

/// Sections are aligned in the file only this far, since the linker moves them anyway.
const MAX_FILE_ALIGN: u64 = 4096;

struct Group {
    comdat: bool,
    index: SectionIndex,
    name: StringId,
    members: Vec<SectionIndex>,
    offset: usize,
}

struct Placed {
    section: Section,
    name: StringId,
    offset: usize,
    /// The name and the offset of its relocation section.
    relocations: Option<(StringId, usize)>,
}

/// The numbers that the file knows sections and symbols by.
#[derive(Default)]
struct Indices {
    sections: SecondaryMap<Section, u32>,
    section_symbols: SecondaryMap<Section, u32>,
    symbols: SecondaryMap<Symbol, u32>,
    groups: IndexMap<Symbol, Group, DefaultHashBuilder>,
}

impl Indices {
    fn symbol(&self, target: RelocationTarget) -> u32 {
        match target {
            RelocationTarget::Absolute => 0,
            RelocationTarget::Section(section) => self.section_symbols[section],
            RelocationTarget::Symbol(symbol) => self.symbols[symbol],
        }
    }

    fn section_of(&self, entry: &Entry<'_>) -> Option<SectionIndex> {
        match (entry.section, entry.key) {
            (Ok(section), _) => Some(SectionIndex(self.sections[section])),
            (Err(IN_OWN_GROUP), Some(RelocationTarget::Symbol(symbol))) => Some(self.groups.get(&symbol)?.index),
            _ => None,
        }
    }
}

pub(in crate::object) fn write(image: &Image, address: &dyn Fn(Section) -> u64) -> Result<Vec<u8>> {
    let context = image.context();
    let entries = symbols::entries(image);
    if context.architecture.pointer_size == 4 && image.sections().any(|section| image.size(section) > u32::MAX.into()) {
        return Err(error::limit("the size of a section in a 32-bit object", u32::MAX.into()));
    }
    let prefix = if has_addends(image) { ".rela" } else { ".rel" };
    let relocation_name = |section| match image.relocations(section) {
        [] => String::new(),
        _ => format!("{prefix}{}", context.sections[section].name),
    };
    let relocation_names: Vec<String> = image.sections().map(relocation_name).collect();
    let names = Names::new(entries.iter().map(|entry| &*entry.name))?;
    image.sections().map(|section| context.sections[section].name.as_str()).try_for_each(names::check)?;

    let mut file = Vec::new();
    let endian = if context.architecture.endian == Endian::Big { Endianness::Big } else { Endianness::Little };
    let writer = Writer::new(endian, context.architecture.pointer_size == 8, &mut file);
    let mut elf = ElfFile { image, writer, indices: Indices::default(), placed: Vec::new(), names_header: None };
    elf.reserve_sections(&relocation_names)?;
    elf.reserve_symbols(&entries);
    let symbol_table = elf.reserve_tables(&names);
    let first_entry = elf.write_contents(&entries, &names)?;
    let locals = entries.partition_point(|entry| entry.binding == elf::STB_LOCAL);
    elf.write_section_headers(symbol_table, locals as u32 + 1, address)?;
    names.point_to(context.architecture, &mut file[first_entry..]);
    Ok(file)
}

struct ElfFile<'a> {
    image: &'a Image,
    writer: Writer<'a>,
    indices: Indices,
    placed: Vec<Placed>,
    names_header: Option<SectionHeader>,
}

impl<'a> ElfFile<'a> {
    fn reserve_sections(&mut self, relocation_names: &'a [String]) -> Result<()> {
        let Self { image, writer, indices, placed, .. } = self;
        let context = image.context();
        writer.reserve_file_header();
        writer.reserve_null_section_index();
        // A group's header must come before those of its members.
        for group in image.sections().filter_map(|section| attributes(context, section).group) {
            indices.groups.entry(group.signature).or_insert_with(|| {
                let (index, name) = (writer.reserve_section_index(), writer.add_section_name(b".group"));
                Group { comdat: group.comdat, index, name, members: Vec::new(), offset: 0 }
            });
        }
        let mut padding = 0;
        for (section, relocation_name) in image.sections().zip(relocation_names) {
            let index = writer.reserve_section_index();
            indices.sections[section] = index.0;
            let relocation_index = (!relocation_name.is_empty()).then(|| writer.reserve_section_index());
            if let Some(group) = attributes(context, section).group {
                indices.groups[&group.signature].members.extend([index].into_iter().chain(relocation_index));
            }
            let (size, end) = (image.bytes(section).len(), writer.reserved_len());
            let offset = writer.reserve(size, file_align(image, section));
            padding += (offset - end) as u64;
            let name = writer.add_section_name(context.sections[section].name.as_bytes());
            let relocations = relocation_index.map(|_| (writer.add_section_name(relocation_name.as_bytes()), 0));
            placed.push(Placed { section, name, offset, relocations });
        }
        if padding > MAX_FILL { Err(error::limit("the padding between sections", MAX_FILL)) } else { Ok(()) }
    }

    fn reserve_symbols(&mut self, entries: &[Entry<'_>]) {
        let Self { writer, indices, .. } = self;
        writer.reserve_null_symbol_index();
        for entry in entries {
            let index = writer.reserve_symbol_index(indices.section_of(entry)).0;
            match entry.key {
                Some(RelocationTarget::Section(section)) => indices.section_symbols[section] = index,
                Some(RelocationTarget::Symbol(symbol)) => indices.symbols[symbol] = index,
                _ => {}
            }
        }
    }

    /// Reserves everything after the sections' own bytes, and gives the symbol table's index.
    fn reserve_tables(&mut self, names: &Names) -> SectionIndex {
        let Self { image, writer, indices, placed, .. } = self;
        for group in indices.groups.values_mut() {
            group.offset = writer.reserve_comdat(group.members.len());
        }
        let symbol_table = writer.reserve_symtab_section_index();
        writer.reserve_symtab();
        if writer.symtab_shndx_needed() {
            writer.reserve_symtab_shndx_section_index();
        }
        writer.reserve_symtab_shndx();
        writer.reserve_strtab_section_index();
        self.names_header = Some(names.reserve(writer));
        for Placed { section, relocations, .. } in placed {
            if let Some((_, offset)) = relocations {
                *offset = writer.reserve_relocations(image.relocations(*section).len(), has_addends(image));
            }
        }
        writer.reserve_shstrtab_section_index();
        writer.reserve_shstrtab();
        writer.reserve_section_headers();
        symbol_table
    }

    /// Gives the offset of the first of `entries`, which have no names yet.
    fn write_contents(&mut self, entries: &[Entry<'_>], names: &Names) -> Result<usize> {
        let Self { image, writer, indices, placed, .. } = self;
        let architecture = image.context().architecture;
        let usual = || ElfAbi { system: os_abi(image, entries), version: 0, flags: architecture.elf.flags };
        let ElfAbi { system: os_abi, version: abi_version, flags: e_flags } =
            image.context().elf_abi.unwrap_or_else(usual);
        let e_machine = architecture.elf.machine;
        let header = FileHeader { os_abi, abi_version, e_type: elf::ET_REL, e_machine, e_entry: 0, e_flags };
        writer.write_file_header(&header).map_err(error::invalid)?;
        for Placed { section, offset, .. } in placed.iter() {
            writer.pad_until(*offset);
            writer.write(image.bytes(*section));
        }
        for group in indices.groups.values() {
            let mut flags = [0; 4];
            architecture.endian.write(&mut flags, if group.comdat { elf::GRP_COMDAT.into() } else { 0 });
            writer.pad_until(group.offset);
            writer.write(&flags);
            group.members.iter().for_each(|&member| writer.write_comdat_entry(member));
        }
        writer.write_null_symbol();
        let first_entry = writer.len();
        for entry in entries {
            writer.write_symbol(&Sym {
                name: None,
                section: indices.section_of(entry),
                st_info: entry.binding << 4 | entry.kind,
                st_other: entry.other,
                st_shndx: entry.section.err().unwrap_or(0),
                st_value: entry.value,
                st_size: entry.size,
            });
        }
        writer.write_symtab_shndx();
        writer.write(names.bytes());
        for Placed { section, .. } in placed.iter().filter(|placed| placed.relocations.is_some()) {
            writer.write_align_relocation();
            for relocation in image.relocations(*section) {
                let (r_offset, r_sym) = (relocation.offset, indices.symbol(relocation.target));
                writer.write_relocation(
                    has_addends(image),
                    &Rel { r_offset, r_sym, r_type: relocation.kind, r_addend: relocation.addend },
                );
            }
        }
        writer.write_shstrtab();
        Ok(first_entry)
    }

    fn write_section_headers(
        &mut self,
        symbol_table: SectionIndex,
        first_global: u32,
        address: &dyn Fn(Section) -> u64,
    ) -> Result<()> {
        let Self { image, writer, indices, placed, .. } = self;
        writer.write_null_section_header();
        for (&signature, group) in &indices.groups {
            let signature = SymbolIndex(indices.symbols[signature]);
            writer.write_comdat_section_header(group.name, symbol_table, signature, group.offset, group.members.len());
        }
        let word = u64::from(image.context().architecture.pointer_size);
        let (sh_type, entry_size) =
            if has_addends(image) { (elf::SHT_RELA, 3 * word) } else { (elf::SHT_REL, 2 * word) };
        let all_flags = image.sections().fold(0, |all, section| all | attributes(image.context(), section).flags);
        for &Placed { section, name, offset, relocations } in placed.iter() {
            let mut attributes = attributes(image.context(), section);
            // The linker makes code unreadable only if all its parts are, and `.text` is there even when empty.
            if image.size(section) == 0 && image.context().sections[section].name == ".text" {
                attributes.flags |= all_flags & crate::section::SHF_EXECUTE_ONLY;
            }
            let in_group = if attributes.group.is_some() { elf::SHF_GROUP } else { 0 };
            let linked_to = attributes.linked_to.map(|symbol| {
                image.locate(symbol).ok_or_else(|| error::undefined("symbol", image.context().symbols.name(symbol)))
            });
            writer.write_section_header(&SectionHeader {
                name: Some(name),
                sh_type: attributes.kind,
                sh_flags: (attributes.flags | in_group).into(),
                sh_addr: address(section),
                sh_offset: offset as u64,
                sh_size: image.size(section),
                sh_link: linked_to.transpose()?.map_or(0, |location| indices.sections[location.section]),
                sh_info: 0,
                sh_addralign: image.align(section).bytes(),
                sh_entsize: attributes.entry_size.into(),
            });
            if let Some((name, offset)) = relocations {
                writer.write_section_header(&SectionHeader {
                    name: Some(name),
                    sh_type,
                    sh_flags: (elf::SHF_INFO_LINK | in_group).into(),
                    sh_addr: 0,
                    sh_offset: offset as u64,
                    sh_size: image.relocations(section).len() as u64 * entry_size,
                    sh_link: symbol_table.0,
                    sh_info: indices.sections[section],
                    sh_addralign: word,
                    sh_entsize: entry_size,
                });
            }
        }
        writer.write_symtab_section_header(first_global);
        writer.write_symtab_shndx_section_header();
        self.names_header.iter().for_each(|header| writer.write_section_header(header));
        writer.write_shstrtab_section_header();
        Ok(())
    }
}

fn has_addends(image: &Image) -> bool {
    !image.context().architecture.elf.addends_in_place
}

fn file_align(image: &Image, section: Section) -> usize {
    if image.bytes(section).is_empty() { 1 } else { image.align(section).bytes().min(MAX_FILE_ALIGN) as usize }
}

fn os_abi(image: &Image, entries: &[Entry<'_>]) -> u8 {
    let context = image.context();
    let systems =
        [("freebsd", elf::ELFOSABI_FREEBSD), ("openbsd", elf::ELFOSABI_OPENBSD), ("solaris", elf::ELFOSABI_SOLARIS)];
    let uses_gnu_extensions = || {
        entries.iter().any(|entry| entry.kind == elf::STT_GNU_IFUNC || entry.binding == elf::STB_GNU_UNIQUE)
            || image.sections().any(|section| attributes(context, section).flags & elf::SHF_GNU_RETAIN != 0)
    };
    match systems.into_iter().find(|(name, _)| context.triple.has(name)) {
        Some((_, os_abi)) => os_abi,
        None if uses_gnu_extensions() => elf::ELFOSABI_GNU,
        None => elf::ELFOSABI_NONE,
    }
}
