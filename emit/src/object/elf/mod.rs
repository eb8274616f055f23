//! ELF's decisions: which sections some directives go to, and which references are left to the linker.

pub(super) mod late;
mod symbols;
mod writer;

use object::elf;
pub(super) use writer::write;

use super::relocate::{Reference, Resolution};
use super::symbols::Value;
use super::{Assembly, Location, Relocation, RelocationTarget};
use crate::architecture::{FieldRule, Route};
use crate::section::{ElfSection, SectionAttributes};
use crate::unwind::{Frames, eh_frame};
use crate::{
    Align, Binding, Context, Error, Expr, FixupKind, Modifier, Result, Section, Symbol, SymbolAttribute, SymbolKind,
    error,
};

pub(crate) fn attributes(context: &Context, section: Section) -> ElfSection {
    let SectionAttributes::Elf(attributes) = context.sections[section].attributes;
    attributes
}

pub(super) fn text_section(context: &mut Context) -> Section {
    context.sections.get_or_add(ElfSection::TEXT.named(".text"))
}

pub(super) fn ident(assembly: &mut Assembly, context: &mut Context, text: &str) -> Result<()> {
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
pub(super) fn common(
    assembly: &mut Assembly,
    context: &mut Context,
    symbol: Symbol,
    size: u64,
    align: Align,
) -> Result<()> {
    let size_value = Expr::constant(size.try_into().unwrap_or(i64::MAX));
    assembly.symbols.set_attribute(symbol, SymbolAttribute::Kind(SymbolKind::Object));
    assembly.symbols.set_size(symbol, size_value, context.origin);
    if assembly.symbols.attributes[symbol].binding != Some(Binding::Local) {
        return assembly.symbols.define(context, symbol, Value::Common(align));
    }
    let bss = context.sections.get_or_add(ElfSection::BSS.named(".bss"));
    assembly.within(context, bss, |assembly| {
        assembly.align(context, align.into())?;
        assembly.define_at(context, symbol, assembly.here())?;
        assembly.fill(context, size_value, 0)
    })
}

pub(super) fn write_unwind_tables(assembly: &mut Assembly, context: &mut Context, frames: &Frames) -> Result<()> {
    if frames.all()?.is_empty() {
        return Ok(());
    }
    let mut section = context.sections.get_or_add(ElfSection::READ_ONLY.named(".eh_frame"));
    if !assembly.sections[section].gaps.is_empty() {
        // A section with gaps cannot grow after layout. The linker joins the two.
        let unique = Some(context.sections.unique_number());
        section = context.sections.get_or_add(ElfSection { unique, ..attributes(context, section) }.named(".eh_frame"));
    }
    eh_frame::write(assembly, context, frames, section)
}

#[inline]
pub(super) fn resolve(assembly: &Assembly, context: &Context, reference: Reference) -> Result<Resolution> {
    let Reference { at, kind, mut rule, value } = reference;
    let mut addend = value.constant;
    if let Some(base) = value.minus {
        // `target - base` is a distance from the field itself, plus the distance from the base to the field.
        match assembly.locate(context, base)? {
            Some(base) if base.section == at.section && rule == FieldRule::Absolute => {
                addend = addend.wrapping_add_unsigned(at.offset.wrapping_sub(base.offset));
                rule = FieldRule::Relative;
            }
            _ => {
                let name = context.symbols.name(base);
                return Err(error::invalid(format_args!("`{name}` is subtracted, so it must lie in this section")));
            }
        }
    }

    let direct = context.architecture.modifier(value.modifier).route == Route::Direct;
    let (target, addend) = match value.plus {
        None if direct && rule == FieldRule::Absolute => return Ok(Resolution::Resolved(addend)),
        None => (RelocationTarget::Absolute, addend),
        Some(symbol) => match fixed_location(assembly, context, symbol)?.filter(|_| direct) {
            Some(to) if to.section == at.section && rule == FieldRule::Relative && value.minus.is_none() => {
                return Ok(Resolution::Resolved(addend.wrapping_add_unsigned(to.offset.wrapping_sub(at.offset))));
            }
            Some(to) if section_can_stand_in(attributes(context, to.section), addend) => {
                (RelocationTarget::Section(to.section), addend.wrapping_add_unsigned(to.offset))
            }
            _ => (RelocationTarget::Symbol(symbol), addend),
        },
    };
    let relative = rule != FieldRule::Absolute;
    match (context.architecture.elf.relocation)(kind, value.modifier, relative) {
        Some(kind) => Ok(Resolution::Relocated(Relocation { offset: at.offset, kind, target, addend })),
        None => Err(no_relocation(context, kind, value.modifier, relative)),
    }
}

/// Where a symbol lies, if neither the linker nor the loader can make it mean anything else.
#[inline]
fn fixed_location(assembly: &Assembly, context: &Context, symbol: Symbol) -> Result<Option<Location>> {
    let fixed = assembly.symbols.binding(symbol) == Binding::Local
        && symbols::kind(assembly, symbol) != SymbolKind::IndirectFunction;
    if fixed { assembly.locate(context, symbol) } else { Ok(None) }
}

/// The linker finds the piece of a mergeable section by the offset, and an addend may lead outside the piece.
fn section_can_stand_in(section: ElfSection, addend: i64) -> bool {
    section.flags & elf::SHF_TLS == 0 && (section.flags & elf::SHF_MERGE == 0 || addend == 0)
}

fn no_relocation(context: &Context, kind: FixupKind, modifier: Modifier, relative: bool) -> Error {
    let field = core::fmt::from_fn(|f| match kind {
        FixupKind::Data(size) if relative => write!(f, "a {size}-byte distance"),
        FixupKind::Data(size) => write!(f, "a {size}-byte value"),
        FixupKind::Field(_) => f.write_str("this operand"),
    });
    match context.architecture.modifier(modifier).name {
        "" => error::invalid(format_args!("ELF has no relocation for a plain address in {field}")),
        name => error::invalid(format_args!("ELF has no relocation for the modifier `{name}` in {field}")),
    }
}
