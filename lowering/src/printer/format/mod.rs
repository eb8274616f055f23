//! What an object format decides for the AsmPrinter: names, sections, and how linkage is spelt.

mod coff;
pub(super) mod elf;
mod macho;

use alloc::boxed::Box;

use mclower_emit::section::SectionSpec;
use mclower_emit::symbol::LabelKind;
use mclower_emit::{Align, Context, Expr, ObjectFormat, Output, Result, Section, Symbol, SymbolKind, error};

pub(super) use self::coff::Stubs;
use super::Scope;
use super::kind::SectionKind;
use crate::Target;
use crate::ir::{Data, Global, GlobalAttributes};

#[derive(Clone, Copy)]
pub(super) enum StructorList {
    Constructors,
    Destructors,
}

/// A table that a runtime reads.
#[derive(Clone, Copy)]
pub(super) enum MapSection {
    Stack,
    /// For the functions in this section of code.
    CompactStack(Section),
    Fault,
}

/// A table about one function, which the linker keeps or drops with it.
#[derive(Clone, Copy)]
pub(super) enum Companion<'a> {
    /// With the section's name, if the function chooses it.
    PatchableEntries(Option<&'a str>),
    Sleds,
    SledIndex,
}

/// Gives the distance from `base` to `target`.
pub(super) type Distance = fn(&mut Context, target: Expr, base: Expr) -> Result<Expr>;

/// One object format's conventions for compiled code.
pub(super) trait Conventions {
    /// What goes before every name.
    fn name_prefix(&self) -> &'static str {
        ""
    }

    /// Whether the linker takes an ordinary global as replaceable, so that code needs a private name to reach it.
    fn has_local_aliases(&self) -> bool {
        false
    }

    /// Whether the linker cuts sections at their symbols, and may move or drop each piece.
    fn has_atoms(&self) -> bool {
        false
    }

    /// Whether a private global needs an entry in the symbol table all the same.
    fn needs_symbol(&self, _: &Scope<'_>, _: Global, _: &GlobalAttributes) -> bool {
        false
    }

    /// What goes before the name of a private global.
    fn private_prefix(&self, _: &Scope<'_>, context: &Context, _: Global) -> Result<&'static str> {
        Ok(context.symbols.prefix(LabelKind::Constant))
    }

    /// The section of a defined function or variable.
    fn section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        global: Global,
        kind: SectionKind,
    ) -> Result<Section>;

    /// The section of a pool constant.
    fn constant_section(&mut self, context: &mut Context, kind: SectionKind) -> Section;

    /// The global name and the section of a pool constant that all functions and objects share, if it is one.
    fn shared_constant(&self, _: &mut Context, _: &Data, _: Align) -> Option<(Symbol, SectionSpec)> {
        None
    }

    /// How data holds a distance.
    fn distance(&self) -> Distance {
        |context, target, base| context.exprs.difference(target, base)
    }

    /// The section of a function's jump tables.
    fn jump_table_section(&mut self, scope: &Scope<'_>, context: &mut Context, function: Global) -> Result<Section>;

    /// The section of one entry of a list of constructors or destructors.
    fn structor_section(
        &mut self,
        context: &mut Context,
        list: StructorList,
        priority: u16,
        key: Option<Symbol>,
    ) -> Section;

    /// The section of a runtime's table.
    fn map_section(&mut self, scope: &Scope<'_>, context: &mut Context, map: MapSection) -> Result<Section>;

    /// The section of a table about `function`, if the format has such a table.
    fn companion_section(
        &mut self,
        scope: &Scope<'_>,
        context: &mut Context,
        function: Global,
        table: Companion<'_>,
    ) -> Result<Option<Section>>;

    /// The section of the descriptors that the names of thread-local variables stand for, if the format has them.
    fn thread_local_descriptors(&self, _: &mut Context) -> Option<Section> {
        None
    }

    /// Says what there is to say about a global that is defined elsewhere.
    fn declare(&self, out: &mut Output<'_>, symbol: Symbol, attributes: &GlobalAttributes) -> Result<()>;

    /// Gives a defined global its linkage, visibility and kind.
    fn introduce(
        &self,
        out: &mut Output<'_>,
        symbol: Symbol,
        attributes: &GlobalAttributes,
        kind: SymbolKind,
    ) -> Result<()>;

    /// Adds what depends on the global's definition to [`introduce`](Self::introduce).
    fn introduce_definition(&self, _: &Scope<'_>, _: &mut Output<'_>, _: Global) -> Result<()> {
        Ok(())
    }

    /// Keeps what follows together with the function that it comes before.
    fn start_prefix(&self, _: &mut Output<'_>, _function: Symbol) -> Result<()> {
        Ok(())
    }

    /// The room that an empty variable takes.
    fn least_size(&self, context: &Context, section: Section, attributes: &GlobalAttributes) -> u64;

    /// Records the size of a global, if the format's symbols have one.
    fn set_size(&self, _: &mut Output<'_>, _: Symbol, _size: Expr) -> Result<()> {
        Ok(())
    }

    /// Prints what must come before everything else.
    fn begin_module(&mut self, _: &Scope<'_>, _: &mut Output<'_>) -> Result<()> {
        Ok(())
    }

    /// Prints the format's notes to the linker.
    fn end_module(&mut self, scope: &Scope<'_>, out: &mut Output<'_>) -> Result<()>;
}

pub(super) fn conventions(target: &Target) -> Result<Box<dyn Conventions>> {
    match target.format() {
        ObjectFormat::Elf => Ok(Box::new(elf::Elf::new())),
        ObjectFormat::Coff => Ok(Box::new(coff::Coff { is_gnu: target.parts().is_gnu_windows() })),
        ObjectFormat::MachO => Ok(Box::new(macho::MachO)),
        format => Err(error::unsupported(format_args!("{format} output"))),
    }
}
