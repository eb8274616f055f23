//! Mach-O objects.

mod in_place;
mod relocate;
mod symbols;
mod unwind;
mod writer;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::format::{Format, foreign};
use super::symbols::Value;
use super::{Assembly, Image, Place};
use crate::architecture::MachOAddends;
use crate::dwarf::{self, Lines};
use crate::error::{Locate, Origin};
use crate::macho::{Deployment, MachODirective};
use crate::section::{MachOSection, SectionSpec};
use crate::sort;
use crate::unwind::Frames;
use crate::{Context, Directive, Result, Section, Symbol, error};

/// A symbol names its section in one byte, and 0 means none.
const MAX_SECTIONS: u8 = 255;

#[derive(Default)]
pub(super) struct MachO {
    subsections_via_symbols: bool,
    deployment: Option<Deployment>,
    linker_options: Vec<Vec<String>>,
    data_regions: Vec<DataRegion>,
    hints: Vec<Hint>,
    sections: SecondaryMap<Section, Placement>,
    relocations: SecondaryMap<Section, Vec<relocate::Entry>>,
}

struct DataRegion {
    kind: u16,
    start: Place,
    end: Option<Place>,
    origin: Origin,
}

struct Hint {
    kind: u8,
    labels: Box<[Symbol]>,
    origin: Origin,
}

/// Where a section lies in the object's one segment.
#[derive(Clone, Copy, Default)]
struct Placement {
    /// It counts from 1.
    number: u8,
    address: u64,
    /// The symbol for what comes before its first atom.
    start: Option<Symbol>,
}

impl Format for MachO {
    fn first_section(&self) -> SectionSpec {
        MachOSection::standard("__TEXT,__text")
    }

    fn directive(&mut self, assembly: &mut Assembly, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        match directive {
            Directive::Common(symbol, size, align) => {
                symbols::common_alignment(align)?;
                assembly.symbols.set_size(symbol, size.cast_signed().into(), context.origin);
                assembly.symbols.attributes[symbol].mentioned = true;
                assembly.symbols.define(context, symbol, Value::Common(align))
            }
            Directive::Ident(_) => Ok(()),
            Directive::MachO(directive) => self.own_directive(assembly, context.origin, directive),
            _ => Err(foreign(context)),
        }
    }

    fn finish(&mut self, assembly: &mut Assembly, context: &mut Context, frames: &Frames, lines: &Lines) -> Result<()> {
        if self.deployment.is_none() {
            self.deployment = Deployment::of_triple(&context.triple, context.architecture.macho()?.first_release)?;
        }
        assembly.lay_out(context)?;
        unwind::write(assembly, context, frames)?;
        dwarf::write_tables(assembly, context, frames, lines)?;
        self.place_sections(assembly, context)?;
        self.relocations = relocate::all(self, assembly, context)?;
        Ok(())
    }

    fn write(&self, image: &Image) -> Result<Vec<u8>> {
        writer::write(self, image)
    }
}

impl MachO {
    fn own_directive(&mut self, assembly: &mut Assembly, origin: Origin, directive: MachODirective<'_>) -> Result<()> {
        let here = assembly.here();
        let open_region = self.data_regions.last_mut().filter(|region| region.end.is_none());
        match (directive, open_region) {
            (MachODirective::SubsectionsViaSymbols, _) => self.subsections_via_symbols = true,
            (MachODirective::Deployment(deployment), _) => self.deployment = Some(deployment),
            (MachODirective::LinkerOption(words), _) if words.iter().any(|word| word.contains('\0')) => {
                return Err(error::invalid("an option for the linker cannot hold a NUL"));
            }
            (MachODirective::LinkerOption(words), _) => self.linker_options.push(words.into()),
            (MachODirective::Describe(symbol, bits), _) => {
                let attributes = &mut assembly.symbols.attributes[symbol];
                (attributes.mentioned, attributes.description) = (true, attributes.description | bits);
            }
            (MachODirective::DataRegion(kind), None) => {
                self.data_regions.push(DataRegion { kind, start: here, end: None, origin });
            }
            (MachODirective::DataRegion(_), Some(region)) => return Err(region.unclosed()),
            (MachODirective::EndDataRegion, Some(region)) if region.start.section == here.section => {
                region.end = Some(here);
            }
            (MachODirective::EndDataRegion, _) => return Err(error::invalid("no `.data_region` is open here")),
            (MachODirective::Hint(kind, labels), _) => self.hints.push(Hint { kind, labels: labels.into(), origin }),
        }
        Ok(())
    }

    /// Numbers the sections, names their starts, and gives them addresses. Those of zero-fill sections come last.
    fn place_sections(&mut self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        let entered = assembly.sections.iter().filter(|(_, contents)| contents.entered);
        let mut sections: Vec<Section> = entered.map(|(section, _)| section).collect();
        if sections.len() > MAX_SECTIONS.into() {
            return Err(error::limit("the number of sections in a Mach-O object", MAX_SECTIONS.into()));
        }
        let needs_starts = matches!(context.architecture.macho()?.addends, MachOAddends::Apart(_));
        let mut names = (0u64..).map(|number| format!("ltmp{number}"));
        for (number, &section) in (1..=MAX_SECTIONS).zip(&sections) {
            self.sections[section].number = number;
            if needs_starts && !context.sections[section].name.starts_with("__DWARF,") {
                let name = names.find(|name| context.symbols.find(name).is_none()).unwrap_or_default();
                let start = context.symbols.named(&name);
                assembly.symbols.define(context, start, Value::Label(Place { section, gaps: 0, offset: 0 }))?;
                self.sections[section].start = Some(start);
            }
        }
        sort::by_number(&mut sections, |&section| context.sections[section].is_zero_fill().into());
        let mut end = 0;
        for section in sections {
            let contents = &assembly.sections[section];
            self.sections[section].address = end + contents.align.padding(end);
            end = self.sections[section].address + contents.size();
            if end > i64::MAX.cast_unsigned() {
                return Err(error::limit("the size of all sections", i64::MAX.cast_unsigned()));
            }
        }
        Ok(())
    }

    fn address(&self, location: super::Location) -> u64 {
        self.sections[location.section].address.wrapping_add(location.offset)
    }
}

impl DataRegion {
    fn unclosed(&self) -> crate::Error {
        error::invalid("`.data_region` has no `.end_data_region`").at_origin(self.origin)
    }
}
