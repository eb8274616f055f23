//! Mach-O's directives.

use alloc::format;
use alloc::vec::Vec;

use object::macho::{N_ALT_ENTRY, N_NO_DEAD_STRIP, S_ZEROFILL};

use super::{SectionStack, Zeros, within};
use crate::asm::{Directives, Statement};
use crate::macho::{DATA_REGIONS, DESCRIPTIONS, Deployment, MachODirective, Platform, Version};
use crate::section::{MachOSection, SectionSpec};
use crate::{Align, Directive, Result, SymbolAttribute, Visibility, error};

/// The directives that name a section, with the alignment that they go to.
const SECTIONS: [(&str, &str, u64); 16] = [
    ("text", "__TEXT,__text", 1),
    ("const", "__TEXT,__const", 1),
    ("static_const", "__TEXT,__static_const", 1),
    ("cstring", "__TEXT,__cstring", 1),
    ("literal4", "__TEXT,__literal4", 4),
    ("literal8", "__TEXT,__literal8", 8),
    ("literal16", "__TEXT,__literal16", 16),
    ("data", "__DATA,__data", 1),
    ("static_data", "__DATA,__static_data", 1),
    ("const_data", "__DATA,__const", 1),
    ("bss", "__DATA,__bss", 1),
    ("mod_init_func", "__DATA,__mod_init_func", 4),
    ("mod_term_func", "__DATA,__mod_term_func", 4),
    ("tdata", "__DATA,__thread_data", 1),
    ("tlv", "__DATA,__thread_vars", 1),
    ("thread_init_func", "__DATA,__thread_init", 1),
];

#[derive(Default)]
pub(super) struct MachO {
    sections: SectionStack,
}

impl Directives for MachO {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "section" => section(statement),
            "pushsection" => {
                self.sections.push(statement);
                section(statement)
            }
            "popsection" => self.sections.pop(statement),
            "previous" => super::previous_section(statement),
            "private_extern" => statement.attribute_list(SymbolAttribute::Visibility(Visibility::Hidden)),
            "reference" => describe_list(statement, N_NO_DEAD_STRIP),
            "desc" => description(statement),
            "set" | "equ" | "equiv" => kept_assignment(statement, name != "equiv"),
            "comm" | "common" => common(statement),
            "lcomm" => zeros(statement, MachOSection::standard("__DATA,__bss")),
            "tbss" => zeros(statement, MachOSection::standard("__DATA,__thread_bss")),
            "zerofill" => zero_fill(statement),
            "subsections_via_symbols" => emit(statement, MachODirective::SubsectionsViaSymbols),
            "build_version" => build_version(statement),
            "linker_option" => linker_option(statement),
            "data_region" => data_region(statement),
            "end_data_region" => emit(statement, MachODirective::EndDataRegion),
            "indirect_symbol" | "lazy_reference" => Err(error::unsupported("hand-made tables of lazy symbols")),
            _ => return from_table(name, statement),
        })
    }

    fn start(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        statement.enter(MachOSection::standard("__TEXT,__text"))
    }
}

fn from_table(name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
    if let Some(&(_, section, align)) = SECTIONS.iter().find(|(known, ..)| *known == name) {
        return Some(
            statement.enter(MachOSection::standard(section)).and_then(|()| statement.out.align(Align::of(align))),
        );
    }
    if let Some(&(_, bits)) = DESCRIPTIONS.iter().find(|(known, _)| *known == name) {
        return Some(describe_list(statement, bits));
    }
    Platform::of_old_directive(name).map(|platform| deployment(statement, platform, true))
}

fn emit(statement: &mut Statement<'_>, directive: MachODirective<'_>) -> Result<()> {
    statement.out.directive(Directive::MachO(directive))
}

fn section(statement: &mut Statement<'_>) -> Result<()> {
    let spec = MachOSection::parse(statement.text.take_rest())?;
    statement.enter(spec)
}

fn describe_list(statement: &mut Statement<'_>, bits: u16) -> Result<()> {
    if statement.text.at_end() {
        return Err(error::syntax("expected a name"));
    }
    statement.list(|statement| {
        let symbol = statement.symbol()?;
        if bits == N_ALT_ENTRY && statement.is_defined(symbol) {
            return Err(error::invalid("`.alt_entry` must come before the symbol is defined"));
        }
        emit(statement, MachODirective::Describe(symbol, bits))
    })
}

fn description(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, bits) = (statement.symbol_and_comma()?, statement.number_in("a description", 0, u16::MAX)?);
    emit(statement, MachODirective::Describe(symbol, bits))
}

/// Unlike `=`, the directives keep the linker from dropping the symbol.
fn kept_assignment(statement: &mut Statement<'_>, may_change: bool) -> Result<()> {
    let name = statement.text.name()?;
    statement.text.expect(b',')?;
    statement.assign(&name, may_change)?;
    let symbol = statement.out.context.symbols.find(&name);
    symbol.map_or(Ok(()), |symbol| emit(statement, MachODirective::Describe(symbol, N_NO_DEAD_STRIP)))
}

fn common(statement: &mut Statement<'_>) -> Result<()> {
    Zeros::read(statement, i64::MAX, false)?.make_common(&mut statement.out)
}

fn zero_fill(statement: &mut Statement<'_>) -> Result<()> {
    let segment = statement.text.name()?;
    statement.text.expect(b',')?;
    let spec = MachOSection::parse(&format!("{segment},{},zerofill", statement.text.name()?))?;
    let section = statement.out.context.sections.get_or_add(spec.clone());
    if statement.out.context.sections[section].macho().kind() != S_ZEROFILL {
        return Err(error::invalid(format_args!("`{}` is not a zero-fill section", spec.name)));
    }
    if statement.text.eat(b',') { zeros(statement, spec) } else { within(&mut statement.out, spec, |_| Ok(())) }
}

/// Defines a symbol as zeros in another section.
fn zeros(statement: &mut Statement<'_>, section: SectionSpec) -> Result<()> {
    Zeros::read(statement, i64::MAX, false)?.place(&mut statement.out, section)
}

fn build_version(statement: &mut Statement<'_>) -> Result<()> {
    let name = statement.text.word();
    let platform = Platform::named(name).ok_or_else(|| error::unknown("platform", name, None))?;
    statement.text.expect(b',')?;
    deployment(statement, platform, false)
}

fn deployment(statement: &mut Statement<'_>, platform: Platform, is_old_form: bool) -> Result<()> {
    let minimum = version(statement)?;
    let sdk = statement.text.eat_word("sdk_version").then(|| version(statement)).transpose()?;
    emit(statement, MachODirective::Deployment(Deployment { platform, minimum, sdk, is_old_form }))
}

fn version(statement: &mut Statement<'_>) -> Result<Version> {
    let mut parts = Vec::new();
    statement.list(|part| part.number_in("a part of a version", 0, u32::MAX).map(|part| parts.push(part)))?;
    match parts.len() {
        2 | 3 => Version::new(&parts),
        _ => Err(error::syntax("expected a version of two or three numbers, such as `13, 0`")),
    }
}

fn linker_option(statement: &mut Statement<'_>) -> Result<()> {
    let mut words = alloc::vec![statement.text.utf8_string()?];
    while statement.text.eat(b',') {
        words.push(statement.text.utf8_string()?);
    }
    emit(statement, MachODirective::LinkerOption(&words))
}

fn data_region(statement: &mut Statement<'_>) -> Result<()> {
    let name = statement.text.word();
    let found = (1..).zip(DATA_REGIONS).find(|&(_, known)| known == name);
    emit(statement, MachODirective::DataRegion(found.ok_or_else(|| error::unknown("kind of region", name, None))?.0))
}
