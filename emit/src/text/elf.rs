//! ELF's `.section` directive.

use alloc::string::String;
use core::fmt::{self, Write};

use object::elf;

use super::syntax::{identifier, symbol_name};
use crate::section::{ELF_FLAG_LETTERS, ELF_TYPE_NAMES, ElfSection, SectionAttributes};
use crate::{Context, Section};

pub(super) fn write_section(out: &mut String, context: &Context, section: Section) -> fmt::Result {
    let (name, SectionAttributes::Elf(section)) =
        (&context.sections[section].name, context.sections[section].attributes);
    if let (".text", ElfSection::TEXT) | (".data", ElfSection::DATA) | (".bss", ElfSection::BSS) =
        (name.as_str(), section)
    {
        return writeln!(out, "\t{name}");
    }
    write!(out, "\t.section\t{},\"", identifier(name))?;
    let flags = section.flags | if section.group.is_some() { elf::SHF_GROUP } else { 0 };
    out.extend(ELF_FLAG_LETTERS.iter().filter(|(_, flag)| flags & flag != 0).map(|(letter, _)| letter));
    match ELF_TYPE_NAMES.iter().find(|(_, kind)| *kind == section.kind) {
        Some((name, _)) => write!(out, "\",@{name}")?,
        None => write!(out, "\",@{:#x}", section.kind)?,
    }
    if flags & elf::SHF_MERGE != 0 {
        write!(out, ",{}", section.entry_size)?;
    }
    match section.linked_to {
        Some(symbol) => write!(out, ",{}", symbol_name(context, symbol))?,
        None if flags & elf::SHF_LINK_ORDER != 0 => out.push_str(",0"),
        None => {}
    }
    if let Some(group) = section.group {
        write!(out, ",{}{}", symbol_name(context, group.signature), if group.comdat { ",comdat" } else { "" })?;
    }
    if let Some(number) = section.unique {
        write!(out, ",unique,{number}")?;
    }
    writeln!(out)
}
