//! ELF's directives.

use alloc::string::String;
use core::fmt::{self, Write};

use object::elf;

use super::syntax::{expression, identifier, quoted, symbol_name};
use crate::section::{ELF_FLAG_LETTERS, ELF_TYPE_NAMES, ElfSection};
use crate::{Binding, Context, Directive, Section, SymbolAttribute, SymbolKind, Visibility};

pub(super) fn write_directive(out: &mut String, context: &Context, directive: Directive<'_>) -> fmt::Result {
    let name = |symbol| symbol_name(context, symbol);
    match directive {
        Directive::Section(section) => write_section(out, context, section),
        Directive::Attribute(symbol, attribute) => match attribute_syntax(attribute) {
            Some((directive, "")) => writeln!(out, "\t{directive}\t{}", name(symbol)),
            Some((directive, kind)) => writeln!(out, "\t{directive}\t{},{}{kind}", name(symbol), type_sign(context)),
            None => Ok(()),
        },
        Directive::Size(symbol, size) => writeln!(out, "\t.size\t{}, {}", name(symbol), expression(context, size)),
        Directive::Common(symbol, size, align) => {
            let align = if context.syntax().aligns_common_in_bytes { align.bytes() } else { align.log2().into() };
            writeln!(out, "\t.comm\t{},{size},{align}", name(symbol))
        }
        Directive::Version(symbol, versioned) => {
            writeln!(out, "\t.symver\t{}, {}", name(symbol), identifier(versioned))
        }
        Directive::Ident(text) => writeln!(out, "\t.ident\t{}", quoted(text.as_bytes())),
        _ => Err(fmt::Error),
    }
}

/// What stands before the name of a type.
fn type_sign(context: &Context) -> char {
    if context.syntax().comment == "@" { '%' } else { '@' }
}

/// The directive, and the type that it names, if any.
fn attribute_syntax(attribute: SymbolAttribute) -> Option<(&'static str, &'static str)> {
    Some(match attribute {
        SymbolAttribute::Binding(Binding::Local) => (".local", ""),
        SymbolAttribute::Binding(Binding::Global) => (".globl", ""),
        SymbolAttribute::Binding(Binding::Weak) => (".weak", ""),
        SymbolAttribute::Binding(Binding::Unique) => (".type", "gnu_unique_object"),
        SymbolAttribute::Visibility(Visibility::Default) => return None,
        SymbolAttribute::Visibility(Visibility::Internal) => (".internal", ""),
        SymbolAttribute::Visibility(Visibility::Hidden) => (".hidden", ""),
        SymbolAttribute::Visibility(Visibility::Protected) => (".protected", ""),
        SymbolAttribute::Kind(SymbolKind::Unknown) => (".type", "notype"),
        SymbolAttribute::Kind(SymbolKind::Object) => (".type", "object"),
        SymbolAttribute::Kind(SymbolKind::Function) => (".type", "function"),
        SymbolAttribute::Kind(SymbolKind::IndirectFunction) => (".type", "gnu_indirect_function"),
        SymbolAttribute::Kind(SymbolKind::ThreadLocal) => (".type", "tls_object"),
        SymbolAttribute::VariantCallingConvention => (".variant_pcs", ""),
    })
}

fn write_section(out: &mut String, context: &Context, section: Section) -> fmt::Result {
    let (name, section) = (&context.sections[section].name, context.sections[section].elf());
    if let (".text", ElfSection::TEXT) | (".data", ElfSection::DATA) | (".bss", ElfSection::BSS) =
        (name.as_str(), section)
    {
        return writeln!(out, "\t{name}");
    }
    write!(out, "\t.section\t{},\"", identifier(name))?;
    let flags = section.flags | if section.group.is_some() { elf::SHF_GROUP } else { 0 };
    out.extend(ELF_FLAG_LETTERS.iter().filter(|(_, flag)| flags & flag != 0).map(|(letter, _)| letter));
    match ELF_TYPE_NAMES.iter().find(|(_, kind)| *kind == section.kind) {
        Some((name, _)) => write!(out, "\",{}{name}", type_sign(context))?,
        None => write!(out, "\",{}{:#x}", type_sign(context), section.kind)?,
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
