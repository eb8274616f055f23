//! ELF's `.section` directive.

use alloc::borrow::Cow;
use alloc::format;

use object::elf;

use super::{keyword, unique_number};
use crate::asm::Statement;
use crate::asm::expression::integer;
use crate::object::elf_attributes;
use crate::section::{ELF_FLAG_LETTERS, ELF_TYPE_NAMES, ElfGroup, ElfSection};
use crate::{Result, error};

/// The attributes that a section has by its name.
fn implied(name: &str) -> ElfSection {
    let stem = name.strip_prefix('.').and_then(|name| name.split('.').next()).unwrap_or_default();
    let data = |kind, flags| ElfSection::new(kind, ElfSection::DATA.flags | flags);
    match (stem, name) {
        ("text", _) | (_, ".init" | ".fini") => ElfSection::TEXT,
        ("rodata", _) | (_, ".rodata1") => ElfSection::READ_ONLY,
        ("data", _) | (_, ".data1") => ElfSection::DATA,
        ("bss", _) => ElfSection::BSS,
        ("tdata", _) => data(elf::SHT_PROGBITS, elf::SHF_TLS),
        ("tbss", _) => data(elf::SHT_NOBITS, elf::SHF_TLS),
        ("init_array", _) => data(elf::SHT_INIT_ARRAY, 0),
        ("fini_array", _) => data(elf::SHT_FINI_ARRAY, 0),
        ("preinit_array", _) => data(elf::SHT_PREINIT_ARRAY, 0),
        (_, ".note.GNU-stack") => ElfSection::new(elf::SHT_PROGBITS, 0),
        _ if stem.starts_with("note") => ElfSection::new(elf::SHT_NOTE, 0),
        _ => ElfSection::new(elf::SHT_PROGBITS, 0),
    }
}

/// A directive that is the name of its section, such as `.data`.
pub(super) fn well_known(name: &str, statement: &mut Statement<'_>) -> Result<()> {
    subsection(statement)?;
    let name = format!(".{name}");
    statement.enter(implied(&name).named(name))
}

pub(super) fn subsection(statement: &mut Statement<'_>) -> Result<()> {
    if statement.text.at_end() || statement.number()? == 0 {
        return Ok(());
    }
    Err(error::unsupported("subsections; use `.pushsection` with a section of another name"))
}

pub(super) fn directive(statement: &mut Statement<'_>) -> Result<()> {
    let name = statement.text.string_or_operand()?;
    let mut section = implied(&name);
    let is_described = statement.text.eat(b',');
    if is_described {
        describe(statement, &mut section)?;
    }
    if name == ".eh_frame" {
        section.kind = statement.out.context.architecture.elf.unwind_section;
    }
    let id = statement.out.context.sections.get_or_add(section.named(&*name));
    let known = elf_attributes(statement.out.context, id);
    statement.switch_to(id)?;
    if is_described && (known.flags, known.entry_size) != (section.flags, section.entry_size) {
        return Err(error::invalid(format_args!("section `{}` had other flags before", name.escape_debug())));
    }
    Ok(())
}

/// Reads what follows the name.
fn describe(statement: &mut Statement<'_>, section: &mut ElfSection) -> Result<()> {
    let letters = statement.text.utf8_string()?;
    let flags = section.flags | flags(&letters)?;
    section.flags = flags & !elf::SHF_GROUP;
    if letters.contains('?') {
        let context = &statement.out.context;
        section.group = context.section.and_then(|current| elf_attributes(context, current).group);
    }
    if statement.text.eat(b',') {
        let name = type_name(statement)?;
        let named = ELF_TYPE_NAMES.iter().find(|(known, _)| *known == name).map(|&(_, kind)| kind);
        let named = named.or((name == "unwind").then_some(statement.out.context.architecture.elf.unwind_section));
        let kind = named.or_else(|| integer(&name).ok()?.try_into().ok());
        section.kind = kind.ok_or_else(|| error::unknown("type of section", &name, None))?;
    }
    if flags & elf::SHF_MERGE != 0 {
        comma_before(statement, "the size of an entry, which the flag `M` calls for")?;
        section.entry_size = statement.number_in("the size of an entry", 0, u32::MAX)?;
    }
    if flags & elf::SHF_LINK_ORDER != 0 {
        comma_before(statement, "the symbol that the flag `o` calls for")?;
        section.linked_to = if statement.text.eat_word("0") { None } else { Some(statement.symbol()?) };
    }
    if flags & elf::SHF_GROUP != 0 {
        comma_before(statement, "the group that the flag `G` calls for")?;
        let signature = statement.out.context.symbols.named(&statement.text.string_or_operand()?);
        section.group = Some(ElfGroup { signature, comdat: keyword(statement, "comdat") });
    }
    section.unique = unique_number(statement)?;
    Ok(())
}

fn flags(letters: &str) -> Result<u32> {
    if let Ok(Ok(number)) = integer(letters).map(u32::try_from) {
        return Ok(number);
    }
    letters.chars().filter(|&letter| letter != '?').try_fold(0, |flags, letter| {
        let known = ELF_FLAG_LETTERS.iter().find(|(known, _)| *known == letter);
        known.map(|(_, flag)| flags | flag).ok_or_else(|| error::unknown("section flag", letter, None))
    })
}

/// Reads the type of a section or symbol: `@name`, `%name`, `#name`, `"name"` or `name`.
pub(super) fn type_name<'a>(statement: &mut Statement<'a>) -> Result<Cow<'a, str>> {
    statement.text.take_while(|byte| matches!(byte, b'@' | b'%' | b'#'));
    statement.text.string_or_operand()
}

fn comma_before(statement: &mut Statement<'_>, what: &str) -> Result<()> {
    if statement.text.eat(b',') { Ok(()) } else { Err(statement.text.expected(what)) }
}
