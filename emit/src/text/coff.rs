//! COFF's directives.

use alloc::string::String;
use core::fmt::{self, Write};

use object::pe::*;

use super::syntax::{identifier, symbol_name};
use crate::section::{CoffComdat, CoffSection};
use crate::{Binding, CoffDirective, Context, Directive, Section, SymbolAttribute};

pub(super) fn write_directive(out: &mut String, context: &Context, directive: Directive<'_>) -> fmt::Result {
    let name = |symbol| symbol_name(context, symbol);
    match directive {
        Directive::Section(section) => write_section(out, context, section),
        Directive::Attribute(symbol, SymbolAttribute::Binding(Binding::Global)) => {
            writeln!(out, "\t.globl\t{}", name(symbol))
        }
        Directive::Attribute(symbol, SymbolAttribute::Binding(Binding::Weak)) => {
            writeln!(out, "\t.weak\t{}", name(symbol))
        }
        Directive::Attribute(..) | Directive::Size(..) | Directive::Ident(_) => Ok(()),
        Directive::Common(symbol, size, align) => writeln!(out, "\t.comm\t{},{size},{}", name(symbol), align.log2()),
        Directive::Coff(CoffDirective::Describe { symbol, class, kind }) => {
            writeln!(out, "\t.def\t{}\n\t.scl\t{class}\n\t.type\t{kind}\n\t.endef", name(symbol))
        }
        Directive::Coff(CoffDirective::AntiDependency(symbol)) => writeln!(out, "\t.weak_anti_dep\t{}", name(symbol)),
        Directive::Coff(CoffDirective::SymbolIndex(symbol)) => writeln!(out, "\t.symidx\t{}", name(symbol)),
        _ => Err(fmt::Error),
    }
}

fn write_section(out: &mut String, context: &Context, section: Section) -> fmt::Result {
    let (name, section) = (&context.sections[section].name, context.sections[section].coff());
    if let (".text", CoffSection::TEXT) | (".data", CoffSection::DATA) | (".bss", CoffSection::BSS) =
        (name.as_str(), section)
    {
        return writeln!(out, "\t{name}");
    }
    write!(out, "\t.section\t{},\"", identifier(name))?;
    let has = |flag| section.flags & flag != 0;
    let letters = [
        ('d', has(IMAGE_SCN_CNT_INITIALIZED_DATA)),
        ('b', has(IMAGE_SCN_CNT_UNINITIALIZED_DATA)),
        ('x', has(IMAGE_SCN_MEM_EXECUTE)),
        ('w', has(IMAGE_SCN_MEM_WRITE)),
        ('r', has(IMAGE_SCN_MEM_READ) && !has(IMAGE_SCN_MEM_WRITE)),
        ('y', !has(IMAGE_SCN_MEM_READ | IMAGE_SCN_MEM_WRITE)),
        ('n', has(IMAGE_SCN_LNK_REMOVE)),
        ('s', has(IMAGE_SCN_MEM_SHARED)),
        ('D', has(IMAGE_SCN_MEM_DISCARDABLE) && !name.starts_with(".debug")),
        ('i', has(IMAGE_SCN_LNK_INFO)),
    ];
    out.extend(letters.into_iter().filter_map(|(letter, is_set)| is_set.then_some(letter)).chain(['"']));
    if let Some(CoffComdat { key: Some(key), selection }) = section.comdat {
        write!(out, ",{},{}", selection.name(), symbol_name(context, key))?;
    }
    if let Some(number) = section.unique {
        write!(out, ",unique,{number}")?;
    }
    if let Some(CoffComdat { key: None, selection }) = section.comdat {
        write!(out, "\n\t.linkonce\t{}", selection.name())?;
    }
    writeln!(out)
}
