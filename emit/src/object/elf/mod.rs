//! ELF's decisions: which sections some directives go to, and which references are left to the linker.

mod late;
mod names;
mod symbols;
mod writer;

use alloc::vec::Vec;

use object::elf;

pub(super) use self::writer::write;
use super::format::{Format, foreign};
use super::relocate::{Reference, Resolution, no_relocation};
use super::symbols::Value;
use super::{Assembly, Image, Relocation, RelocationTarget};
use crate::architecture::{ElfReference, FieldRule, Route};
use crate::dwarf::{self, Lines};
use crate::section::{ElfSection, SectionSpec};
use crate::unwind::{Frames, eh_frame};
use crate::{Align, Binding, Context, Directive, Expr, Result, Section, Symbol, SymbolAttribute, SymbolKind};

#[derive(Default)]
pub(super) struct Elf {
    late: late::Late,
}

impl Format for Elf {
    fn first_section(&self) -> SectionSpec {
        ElfSection::TEXT.named(".text")
    }

    fn directive(&mut self, assembly: &mut Assembly, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        let (section, origin) = (assembly.here().section, context.origin);
        match directive {
            Directive::Common(symbol, size, align) => common(assembly, context, elf::SHN_COMMON, symbol, size, align)?,
            Directive::CommonIn(index, symbol, size, align) => common(assembly, context, index, symbol, size, align)?,
            Directive::Relocation { at, kind, value } => {
                self.late.relocations.push(late::Request { section, at, kind, value, origin });
            }
            Directive::Version(symbol, name) => {
                self.late.versions.push(late::Version { symbol, name: name.into(), origin });
            }
            Directive::Ident(text) => ident(assembly, context, text)?,
            _ => return Err(foreign(context)),
        }
        Ok(())
    }

    fn finish(&mut self, assembly: &mut Assembly, context: &mut Context, frames: &Frames, lines: &Lines) -> Result<()> {
        self.late.define_symbols(assembly, context)?;
        assembly.lay_out(context)?;
        write_unwind_tables(assembly, context, frames)?;
        dwarf::write_tables(assembly, context, frames, lines)?;
        let got = context.symbols.find("_GLOBAL_OFFSET_TABLE_");
        assembly.resolve_fixups(context, |assembly, context, reference| resolve(assembly, context, reference, got))?;
        self.late.add_relocations(assembly, context)
    }

    fn write(&self, image: &Image) -> Result<Vec<u8>> {
        write(image, &|_| 0)
    }
}

pub(crate) fn attributes(context: &Context, section: Section) -> ElfSection {
    context.sections[section].elf()
}

fn ident(assembly: &mut Assembly, context: &mut Context, text: &str) -> Result<()> {
    let strings = ElfSection { entry_size: 1, ..ElfSection::new(elf::SHT_PROGBITS, elf::SHF_MERGE | elf::SHF_STRINGS) };
    let section = context.sections.get_or_add(strings.named(".comment"));
    assembly.within(context, section, |assembly| {
        if assembly.here().offset == 0 {
            assembly.bytes(context, &[0])?;
        }
        assembly.bytes(context, text.as_bytes())?;
        assembly.bytes(context, &[0])
    })
}

/// Defines a common symbol. The linker does not place local ones, so those go to `.bss`.
fn common(
    assembly: &mut Assembly,
    context: &mut Context,
    index: u16,
    symbol: Symbol,
    size: u64,
    align: Align,
) -> Result<()> {
    let size_value = Expr::constant(size.try_into().unwrap_or(i64::MAX));
    assembly.symbols.set_attribute(symbol, SymbolAttribute::Kind(SymbolKind::Object));
    assembly.symbols.set_size(symbol, size_value, context.origin);
    if assembly.symbols.attributes[symbol].binding != Some(Binding::Local) || index != elf::SHN_COMMON {
        assembly.symbols.attributes[symbol].description = index;
        return assembly.symbols.define(context, symbol, Value::Common(align));
    }
    let bss = context.sections.get_or_add(ElfSection::BSS.named(".bss"));
    assembly.within(context, bss, |assembly| {
        assembly.align(context, align.into())?;
        assembly.define_at(context, symbol, assembly.here())?;
        assembly.fill(context, size_value, 0)
    })
}

fn write_unwind_tables(assembly: &mut Assembly, context: &mut Context, frames: &Frames) -> Result<()> {
    if frames.all()?.is_empty() {
        return Ok(());
    }
    let table = ElfSection { kind: context.architecture.elf.unwind_section, ..ElfSection::READ_ONLY };
    let mut section = context.sections.get_or_add(table.named(".eh_frame"));
    if !assembly.sections[section].gaps.is_empty() {
        // A section with gaps cannot grow after layout. The linker joins the two.
        let unique = Some(context.sections.unique_number());
        section = context.sections.get_or_add(ElfSection { unique, ..attributes(context, section) }.named(".eh_frame"));
    }
    eh_frame::write(assembly, context, frames, section)
}

#[inline]
fn resolve(assembly: &Assembly, context: &Context, reference: Reference, got: Option<Symbol>) -> Result<Resolution> {
    let Reference { at, kind, value, .. } = reference;
    let (rule, addend) = reference.without_base(assembly, context)?;
    let direct = context.architecture.modifier(value.modifier).route == Route::Direct;
    let fixed = match value.plus {
        None if direct && rule == FieldRule::Absolute => return Ok(Resolution::Resolved(addend)),
        Some(symbol) if direct => assembly.fixed_location(context, symbol)?,
        _ => None,
    };
    if let (Some(symbol), None, Some(to)) = (value.plus, value.minus, fixed)
        && let Some(distance) = assembly.distance_within(context, at, kind, rule, symbol, to)
    {
        return Ok(Resolution::Resolved(addend.wrapping_add(distance)));
    }
    let (elf, kind) =
        (&context.architecture.elf, relocation_type(context, reference, rule != FieldRule::Absolute, got)?);
    let (target, addend) = match (value.plus, fixed) {
        (None, _) => (RelocationTarget::Absolute, addend),
        (Some(symbol), Some(to))
            if section_can_stand_in(attributes(context, to.section), addend)
                && (elf.takes_section)(kind)
                && !assembly.symbols.is_second_mode(symbol) =>
        {
            (RelocationTarget::Section(to.section), addend.wrapping_add_unsigned(to.offset))
        }
        (Some(symbol), _) => (RelocationTarget::Symbol(symbol), addend),
    };
    let relocation = Relocation { offset: at.offset, kind, target, addend };
    Ok(match elf.addends_in_place {
        true => Resolution::InPlace(Relocation { addend: 0, ..relocation }, addend),
        false => Resolution::Relocated(relocation),
    })
}

#[inline]
fn relocation_type(context: &Context, reference: Reference, relative: bool, got: Option<Symbol>) -> Result<u32> {
    let (elf, Reference { kind, value, .. }) = (&context.architecture.elf, reference);
    let (modifier, names_got) = (value.modifier, got.is_some() && value.plus == got);
    let usual =
        (elf.relocation)(kind, modifier, relative).ok_or_else(|| no_relocation(context, kind, modifier, relative))?;
    elf.refine
        .map_or(Ok(usual), |refine| refine(usual, ElfReference { kind, modifier, addend: value.constant, names_got }))
}

/// The linker finds the piece of a mergeable section by the offset, and an addend may lead outside the piece.
fn section_can_stand_in(section: ElfSection, addend: i64) -> bool {
    section.flags & elf::SHF_TLS == 0 && (section.flags & elf::SHF_MERGE == 0 || addend == 0)
}
