//! COFF's `.section` and `.linkonce` directives.

use alloc::format;

use object::pe::*;

use super::unique_number;
use crate::asm::Statement;
use crate::section::{CoffComdat, CoffSection, ComdatSelection};
use crate::{Directive, Result, error};

pub(super) fn directive(statement: &mut Statement<'_>) -> Result<()> {
    let name = statement.text.string_or_operand()?;
    let letters = statement.optional(|statement| statement.text.utf8_string())?;
    let mut section = CoffSection::new(letters.as_deref().map_or(Ok(CoffSection::DATA.flags), flags)?);
    if letters.is_some() && name.starts_with(".debug") {
        section.flags |= IMAGE_SCN_MEM_DISCARDABLE;
    }
    section.unique = unique_number(statement)?;
    if section.unique.is_none() && statement.text.eat(b',') {
        let selection = selection(statement)?;
        statement.text.expect(b',')?;
        section = section.in_comdat(statement.symbol()?, selection);
        section.unique = unique_number(statement)?;
    }
    if section.comdat.is_none() && section.unique.is_none() {
        section = CoffSection::standard(&name).unwrap_or(section);
    }
    statement.enter(section.named(name))
}

pub(super) fn link_once(statement: &mut Statement<'_>) -> Result<()> {
    let selection = if statement.text.at_end() { ComdatSelection::Any } else { selection(statement)? };
    let context = &mut *statement.out.context;
    // MinGW's clang says it again for the `.xdata$` section that `.seh_handlerdata` has made.
    let agrees = |comdat: CoffComdat| comdat.key.is_none() && comdat.selection == selection;
    let section = context.section.filter(|&section| context.sections[section].coff().comdat.is_none_or(agrees));
    match (section, selection) {
        (_, ComdatSelection::Associative) => Err(error::invalid("an associative section needs a symbol to follow")),
        (None, _) => Err(error::invalid("this section is a comdat already")),
        (Some(section), _) => {
            context.sections.link_once(section, selection);
            let text = format!(".linkonce\t{}", selection.name());
            statement.out.directive(Directive::Target { statement: &text, code: &[] })
        }
    }
}

fn selection(statement: &mut Statement<'_>) -> Result<ComdatSelection> {
    let name = statement.text.word();
    let known = ComdatSelection::ALL.into_iter().find(|selection| selection.name() == name);
    known.ok_or_else(|| error::unknown("comdat selection", name, None))
}

/// The letters take effect in order, so that `rw` is writable and `wr` is not.
fn flags(letters: &str) -> Result<u32> {
    const CODE: u32 = IMAGE_SCN_CNT_CODE | IMAGE_SCN_MEM_EXECUTE;
    const DATA: u32 = IMAGE_SCN_CNT_INITIALIZED_DATA;
    const ZEROS: u32 = IMAGE_SCN_CNT_UNINITIALIZED_DATA;
    const ACCESS: u32 = IMAGE_SCN_MEM_READ | IMAGE_SCN_MEM_WRITE;
    if letters.contains('b') && letters.contains('d') {
        return Err(error::invalid("a section cannot have both of the flags `b` and `d`"));
    }
    let (mut flags, mut stays_writable) = (ACCESS, false);
    for letter in letters.chars() {
        let (set, cleared) = match letter {
            'a' => (0, 0),
            'b' => (ZEROS, 0),
            'd' => (DATA | IMAGE_SCN_MEM_WRITE, 0),
            's' => (DATA | IMAGE_SCN_MEM_WRITE | IMAGE_SCN_MEM_SHARED, ZEROS),
            'x' => (CODE, if stays_writable { 0 } else { IMAGE_SCN_MEM_WRITE }),
            'r' => (if flags & (CODE | ZEROS) == 0 { DATA } else { 0 }, IMAGE_SCN_MEM_WRITE),
            'w' => (IMAGE_SCN_MEM_WRITE, 0),
            'y' => (0, ACCESS),
            'n' => (IMAGE_SCN_LNK_REMOVE, 0),
            'D' => (IMAGE_SCN_MEM_DISCARDABLE, 0),
            'i' => (IMAGE_SCN_LNK_INFO, 0),
            _ => return Err(error::unknown("section flag", letter, None)),
        };
        flags = flags & !cleared | set;
        stays_writable = letter == 'w' || (stays_writable && letter != 'r');
    }
    Ok(if flags == ACCESS { flags | DATA } else { flags })
}
