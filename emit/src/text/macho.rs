//! Mach-O's directives.

use alloc::string::String;
use core::fmt::{self, Display, Write};

use super::syntax::{quoted, symbol_name};
use crate::macho::{DATA_REGIONS, DESCRIPTIONS, Deployment, MachODirective, N_COLD_FUNC};
use crate::{Binding, Context, Directive, SymbolAttribute, Visibility};

pub(super) fn write_directive(out: &mut String, context: &Context, directive: Directive<'_>) -> fmt::Result {
    let name = |symbol| symbol_name(context, symbol);
    match directive {
        Directive::Section(section) => {
            let section = &context.sections[section];
            writeln!(out, "\t.section\t{}{}", section.name, section.macho().operands())
        }
        Directive::Attribute(symbol, SymbolAttribute::Binding(Binding::Global)) => {
            writeln!(out, "\t.globl\t{}", name(symbol))
        }
        Directive::Attribute(symbol, SymbolAttribute::Visibility(Visibility::Hidden)) => {
            writeln!(out, "\t.private_extern\t{}", name(symbol))
        }
        Directive::Common(symbol, size, align) => writeln!(out, "\t.comm\t{},{size},{}", name(symbol), align.log2()),
        Directive::Ident(_) | Directive::Attribute(..) => Ok(()),
        Directive::MachO(directive) => write_own(out, context, directive),
        _ => Err(fmt::Error),
    }
}

fn write_own(out: &mut String, context: &Context, directive: MachODirective<'_>) -> fmt::Result {
    match directive {
        MachODirective::SubsectionsViaSymbols => out.push_str(".subsections_via_symbols"),
        MachODirective::Deployment(deployment) => write_deployment(out, deployment)?,
        MachODirective::LinkerOption(words) => {
            out.push_str("\t.linker_option");
            write_list(out, words.iter().map(|word| quoted(word.as_bytes())))?;
        }
        // It only advises the linker, and Apple's older assemblers do not know it.
        MachODirective::Describe(_, N_COLD_FUNC) => return Ok(()),
        MachODirective::Describe(symbol, bits) => match DESCRIPTIONS.iter().find(|&&(_, known)| known == bits) {
            Some((directive, _)) => write!(out, "\t.{directive}\t{}", symbol_name(context, symbol))?,
            None => write!(out, "\t.desc\t{}, {bits}", symbol_name(context, symbol))?,
        },
        MachODirective::DataRegion(kind) => {
            write!(out, "\t.data_region {}", DATA_REGIONS.get(usize::from(kind).wrapping_sub(1)).ok_or(fmt::Error)?)?;
        }
        MachODirective::EndDataRegion => out.push_str("\t.end_data_region"),
        MachODirective::Hint(kind, labels) => {
            write!(out, "\t.loh {kind}")?;
            write_list(out, labels.iter().map(|&label| symbol_name(context, label)))?;
        }
    }
    writeln!(out)
}

fn write_deployment(out: &mut String, deployment: Deployment) -> fmt::Result {
    match deployment.old_form() {
        Some(old) => write!(out, "\t.{} {}", old.directive, deployment.minimum),
        None => {
            write!(out, "\t.build_version {}, {}", deployment.platform.name().ok_or(fmt::Error)?, deployment.minimum)
        }
    }?;
    deployment.sdk.map_or(Ok(()), |sdk| write!(out, "\tsdk_version {sdk}"))
}

fn write_list(out: &mut String, items: impl Iterator<Item = impl Display>) -> fmt::Result {
    items.enumerate().try_for_each(|(index, item)| write!(out, "{} {item}", if index == 0 { "" } else { "," }))
}
