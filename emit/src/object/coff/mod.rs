//! COFF's decisions: what its directives mean, and which references are left to the linker.

mod relocate;
mod symbols;
mod writer;

use alloc::format;
use alloc::vec::Vec;

use cranelift_entity::SecondaryMap;

use super::format::{Format, foreign};
use super::symbols::Value;
use super::{Assembly, Image, Place};
use crate::dwarf::{self, Lines};
use crate::section::{CoffSection, SectionSpec};
use crate::unwind::{Frames, eh_frame};
use crate::{Align, CoffDirective, Context, Directive, Result, Symbol, error};

/// The most that Microsoft's linker aligns a common symbol to. It takes the alignment from the size.
const MAX_COMMON_ALIGN: Align = Align::of(32);

#[derive(Default)]
pub(super) struct Coff {
    described: SecondaryMap<Symbol, Description>,
    /// The places that hold the index of a symbol's entry.
    indices: Vec<(Place, Symbol)>,
}

/// What only COFF records about a symbol.
#[derive(Clone, Copy, Default)]
struct Description {
    /// The storage class, or zero for the one that its binding implies.
    class: u8,
    is_anti_dependency: bool,
}

impl Format for Coff {
    fn first_section(&self) -> SectionSpec {
        CoffSection::TEXT.named(".text")
    }

    fn directive(&mut self, assembly: &mut Assembly, context: &mut Context, directive: Directive<'_>) -> Result<()> {
        match directive {
            Directive::Coff(CoffDirective::Describe { symbol, class, kind }) => {
                assembly.settle_recent(context);
                assembly.symbols.mention(symbol);
                (self.described[symbol].class, assembly.symbols.attributes[symbol].description) = (class, kind);
            }
            Directive::Coff(CoffDirective::AntiDependency(symbol)) => self.described[symbol].is_anti_dependency = true,
            Directive::Coff(CoffDirective::SymbolIndex(symbol)) => {
                assembly.require_bytes(context)?;
                assembly.symbols.mention(symbol);
                assembly.symbols.attributes[symbol].relocated = true;
                let section = &mut assembly.sections[assembly.current];
                section.align = section.align.max(Align::of(4));
                self.indices.push((assembly.here(), symbol));
                assembly.bytes(context, &[0; 4])?;
            }
            Directive::Common(symbol, size, align) => common(assembly, context, symbol, size, align)?,
            Directive::Ident(_) => {}
            _ => return Err(foreign(context)),
        }
        Ok(())
    }

    fn finish(&mut self, assembly: &mut Assembly, context: &mut Context, frames: &Frames, lines: &Lines) -> Result<()> {
        // Other assemblers start every object with these two, aligned.
        for spec in [CoffSection::DATA.named(".data"), CoffSection::BSS.named(".bss")] {
            let contents = &mut assembly.sections[context.sections.get_or_add(spec)];
            contents.align = contents.align.max(Align::of(4));
        }
        assembly.define_section_names(context, |_, _| true)?;
        assembly.lay_out(context)?;
        if !frames.all()?.is_empty() {
            let unique = Some(context.sections.unique_number());
            let spec = CoffSection { unique, ..CoffSection::READ_ONLY }.named(".eh_frame");
            let section = context.sections.get_or_add(spec);
            eh_frame::write(assembly, context, frames, section)?;
        }
        dwarf::write_tables(assembly, context, frames, lines)?;
        assembly.resolve_fixups(context, |assembly, context, reference| self.resolve(assembly, context, reference))
    }

    fn write(&self, image: &Image) -> Result<Vec<u8>> {
        writer::write(self, image)
    }
}

fn common(assembly: &mut Assembly, context: &mut Context, symbol: Symbol, size: u64, align: Align) -> Result<()> {
    let mut size = size.max(1);
    if !context.triple.is_gnu_windows() {
        if align > MAX_COMMON_ALIGN {
            return Err(error::out_of_range("the alignment of a common symbol", align.bytes(), "at most 32"));
        }
        size = size.max(align.bytes());
    } else if align > Align::BYTE {
        let option = format!(" -aligncomm:\"{}\",{}", context.symbols.name(symbol), align.log2());
        let section = context.sections.get_or_add(CoffSection::LINKER_OPTIONS.named(".drectve"));
        assembly.within(context, section, |assembly| assembly.bytes(context, option.as_bytes()))?;
    }
    let size = u32::try_from(size).map_err(|_| error::limit("the size of a common symbol", u32::MAX.into()))?;
    assembly.symbols.set_size(symbol, i64::from(size).into(), context.origin);
    assembly.symbols.define(context, symbol, Value::Common(align))
}
