//! What assembly text may ask for that can be settled only once all symbols are known.

use alloc::string::String;
use alloc::vec::Vec;

use crate::error::{self, Locate, Origin};
use crate::object::evaluate::Reduced;
use crate::object::symbols::{Attributes, Value};
use crate::object::{Assembly, Location, Relocation, RelocationTarget};
use crate::sort;
use crate::{Context, Expr, Modifier, Result, Section, Symbol};

/// A `.symver`.
#[derive(Debug)]
pub(crate) struct Version {
    pub(crate) symbol: Symbol,
    pub(crate) name: String,
    pub(crate) origin: Origin,
}

/// A `.reloc`.
#[derive(Debug)]
pub(crate) struct Request {
    pub(crate) section: Section,
    pub(crate) at: Expr,
    pub(crate) kind: u32,
    pub(crate) value: Expr,
    pub(crate) origin: Origin,
}

#[derive(Debug, Default)]
pub(crate) struct Late {
    pub(crate) versions: Vec<Version>,
    pub(crate) relocations: Vec<Request>,
}

impl Late {
    /// Defines the versioned names, and the names of sections that stand for their starts.
    pub(crate) fn define_symbols(&self, assembly: &mut Assembly, context: &mut Context) -> Result<()> {
        for version in &self.versions {
            define_version(assembly, context, version).map_err(|error| error.at_origin(version.origin))?;
        }
        assembly.define_section_names(context, |section, symbol| {
            super::attributes(context, section).group.is_none_or(|group| group.signature != symbol)
        })
    }

    pub(crate) fn add_relocations(&self, assembly: &mut Assembly, context: &Context) -> Result<()> {
        let mut sections = Vec::new();
        for request in &self.relocations {
            sections.push(relocate(assembly, context, request).map_err(|error| error.at_origin(request.origin))?);
        }
        sort::by_number(&mut sections, |section| section.as_u32().into());
        sections.dedup();
        for section in sections {
            sort::by_number(&mut assembly.sections[section].relocations, |relocation| relocation.offset.into());
        }
        Ok(())
    }
}

/// `name@@@version` is the default version of a symbol that is defined here, and it takes the symbol's place.
fn define_version(assembly: &mut Assembly, context: &mut Context, version: &Version) -> Result<()> {
    let Version { symbol, ref name, .. } = *version;
    let is_defined = !matches!(assembly.symbols.value(symbol), Value::Undefined);
    let versioned = context.symbols.named(&name.replace("@@@", if is_defined { "@@" } else { "@" }));
    let said = assembly.symbols.attributes[symbol];
    assembly.symbols.attributes[versioned] = Attributes { unlisted: false, ..said };
    assembly.symbols.attributes[symbol].unlisted |= name.contains("@@@");
    // References to a symbol that is defined elsewhere go to its versioned name.
    let (alias, target) = if is_defined { (versioned, symbol) } else { (symbol, versioned) };
    assembly.symbols.assign(context, alias, target.into())
}

/// Adds the relocation, and gives its section.
fn relocate(assembly: &mut Assembly, context: &Context, request: &Request) -> Result<Section> {
    let plain = |expr| match assembly.reduce(context, expr)? {
        Reduced { plus, minus: None, constant, modifier: Modifier::NONE } => Ok((plus, constant)),
        _ => Err(error::invalid("`.reloc` takes only a symbol and a number for its place and for its value")),
    };
    let ((base, distance), (symbol, mut addend)) = (plain(request.at)?, plain(request.value)?);
    let base = match base {
        Some(base) => {
            assembly.locate(context, base)?.ok_or_else(|| error::undefined("label", context.symbols.name(base)))?
        }
        None => Location { section: request.section, offset: 0 },
    };
    let (offset, size) = (base.offset.wrapping_add_signed(distance), assembly.sections[base.section].size());
    if offset > size {
        return Err(error::out_of_range("the offset of `.reloc`", offset.cast_signed(), format_args!("0 to {size}")));
    }
    let in_place = context.architecture.elf.addends_in_place;
    if in_place && addend != 0 {
        return Err(error::unsupported("an addend in `.reloc` on this target; write it into the field"));
    }
    let target = match symbol {
        None => RelocationTarget::Absolute,
        Some(symbol) => match assembly.fixed_location(context, symbol)?.filter(|_| !in_place) {
            Some(to) if context.symbols.is_private(symbol) || assembly.symbols.attributes[symbol].unlisted => {
                addend = addend.wrapping_add_unsigned(to.offset);
                RelocationTarget::Section(to.section)
            }
            _ => {
                let attributes = &mut assembly.symbols.attributes[symbol];
                (attributes.mentioned, attributes.relocated) = (true, true);
                RelocationTarget::Symbol(symbol)
            }
        },
    };
    assembly.sections[base.section].relocations.push(Relocation { offset, kind: request.kind, target, addend });
    Ok(base.section)
}
