//! Where each object format keeps exception tables, and how those reach routines and types that other images may hold.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use hashbrown::DefaultHashBuilder;
use indexmap::IndexMap;
use mclower_emit::section::{ElfGroup, ElfSection, MachOSection};
use mclower_emit::unwind::seh::{Handler, SehDirective};
use mclower_emit::unwind::{EncodedPointer, FrameDirective};
use mclower_emit::{
    Align, Binding, Directive, Expr, ObjectFormat, Output, Result, Section, Symbol, SymbolAttribute, SymbolKind,
    Visibility,
};

use crate::ir::Global;
use crate::printer::format::elf::group;
use crate::printer::unwind::{OwnEntries, UnwindEntry};
use crate::printer::{GotDistance, Scope};

// The parts of a `DW_EH_PE_` encoding.
const ADDRESS: u8 = 0x00;
const SIGNED_4: u8 = 0x0b;
const SIGNED_8: u8 = 0x0c;
const RELATIVE: u8 = 0x10;
const INDIRECT: u8 = 0x80;

/// One object format's conventions for exception tables.
pub(in crate::printer) trait TableFormat {
    /// Names the personality routine and the table in the open unwind entry.
    fn name_handler(&mut self, out: &mut Output<'_>, routine: Symbol, table: Symbol) -> Result<()>;

    /// After a function's code, goes on where its table belongs.
    fn open_table(&self, scope: &Scope<'_>, out: &mut Output<'_>, function: Global) -> Result<()>;

    /// Prints what follows the table of a function that lies in `code`.
    fn close_table(&self, _: &mut Output<'_>, _code: Section) -> Result<()> {
        Ok(())
    }

    /// How [`print_type`](Self::print_type) encodes.
    fn type_encoding(&self) -> u8;

    /// Prints an entry of a table of types. Zero catches every type.
    fn print_type(&mut self, out: &mut Output<'_>, caught: Option<Symbol>) -> Result<()>;

    /// Prints what the module's tables point through.
    fn end_module(&self, _: &mut Output<'_>) -> Result<()> {
        Ok(())
    }
}

pub(in crate::printer) fn table_format(scope: &Scope<'_>) -> Box<dyn TableFormat> {
    let target = scope.module.target();
    match target.format() {
        _ if let Some(entries) = scope.own_entries() => Box::new(Own { entries, routine: None }),
        ObjectFormat::Coff => Box::new(Coff),
        ObjectFormat::MachO => Box::new(MachO(GotDistance::of(scope.module))),
        _ => Box::new(Elf {
            pointers: (target.backend().exception_pointers)(scope.is_pic()),
            routines: IndexMap::default(),
            types: IndexMap::default(),
        }),
    }
}

fn name_in_dwarf(out: &mut Output<'_>, routine: (u8, Symbol), table: (u8, Symbol)) -> Result<()> {
    let pointer = |(encoding, symbol)| EncodedPointer { encoding, symbol };
    out.directive(Directive::Frame(FrameDirective::Personality(pointer(routine))))?;
    out.directive(Directive::Frame(FrameDirective::Lsda(pointer(table))))
}

/// What a pointer in ELF's exception tables is.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "a build may have no target that uses one of them")]
pub(crate) enum TablePointers {
    /// An address.
    Address,
    /// A distance of this many bytes. The tables are read-only, so routines and types are reached through writable slots.
    Distance(u8),
}

struct Elf {
    pointers: TablePointers,
    /// The slots, by the symbols that they hold.
    routines: IndexMap<Symbol, Symbol, DefaultHashBuilder>,
    types: IndexMap<Symbol, Symbol, DefaultHashBuilder>,
}

fn distance_encoding(size: u8) -> u8 {
    RELATIVE | if size == 8 { SIGNED_8 } else { SIGNED_4 }
}

impl TableFormat for Elf {
    fn name_handler(&mut self, out: &mut Output<'_>, routine: Symbol, table: Symbol) -> Result<()> {
        let TablePointers::Distance(size) = self.pointers else {
            return name_in_dwarf(out, (ADDRESS, routine), (ADDRESS, table));
        };
        let symbols = &mut out.context.symbols;
        let slot = *self
            .routines
            .entry(routine)
            .or_insert_with(|| symbols.named(&format!("DW.ref.{}", symbols.name(routine))));
        name_in_dwarf(out, (self.type_encoding(), slot), (distance_encoding(size), table))
    }

    fn open_table(&self, scope: &Scope<'_>, out: &mut Output<'_>, function: Global) -> Result<()> {
        UnwindEntry::Dwarf.close(scope, out)?;
        let group = group(out.context, scope.module.attributes(function)?)?;
        let mut name = String::from(".gcc_except_table");
        if group.is_some() || scope.options.function_sections {
            name.extend([".", scope.module.name(function)?]);
        }
        out.section(ElfSection { group, ..ElfSection::READ_ONLY }.named(name))
    }

    fn type_encoding(&self) -> u8 {
        match self.pointers {
            TablePointers::Address => ADDRESS,
            TablePointers::Distance(size) => INDIRECT | distance_encoding(size),
        }
    }

    fn print_type(&mut self, out: &mut Output<'_>, caught: Option<Symbol>) -> Result<()> {
        let TablePointers::Distance(size) = self.pointers else {
            return out.pointer(caught.map_or(Expr::constant(0), Expr::from));
        };
        let Some(symbol) = caught else { return out.value(size, 0) };
        let slot = *self.types.entry(symbol).or_insert_with(|| out.context.symbols.temporary());
        let here = out.here()?;
        out.difference(size, slot, here)
    }

    fn end_module(&self, out: &mut Output<'_>) -> Result<()> {
        let size = out.context.architecture.pointer_size;
        let align = Align::of(size.into());
        if !self.types.is_empty() {
            out.section(ElfSection::DATA.named(".data"))?;
            out.align(align)?;
        }
        for (&symbol, &slot) in &self.types {
            out.label(slot)?;
            out.pointer(symbol)?;
        }
        // All objects of an image share one slot for a routine, so that the linker can merge their common entries.
        for (&routine, &slot) in &self.routines {
            out.attribute(slot, SymbolAttribute::Visibility(Visibility::Hidden))?;
            out.attribute(slot, SymbolAttribute::Binding(Binding::Weak))?;
            let name = format!(".data.{}", out.context.symbols.name(slot));
            let group = Some(ElfGroup { signature: slot, comdat: true });
            out.section(ElfSection { group, ..ElfSection::DATA }.named(name))?;
            out.align(align)?;
            out.attribute(slot, SymbolAttribute::Kind(SymbolKind::Object))?;
            out.directive(Directive::Size(slot, Expr::constant(size.into())))?;
            out.label(slot)?;
            out.pointer(routine)?;
        }
        Ok(())
    }
}

/// A table ends an unwind entry of the target's own kind.
struct Own {
    entries: &'static OwnEntries,
    routine: Option<Symbol>,
}

impl TableFormat for Own {
    fn name_handler(&mut self, _: &mut Output<'_>, routine: Symbol, _: Symbol) -> Result<()> {
        self.routine = Some(routine);
        Ok(())
    }

    fn open_table(&self, scope: &Scope<'_>, out: &mut Output<'_>, _: Global) -> Result<()> {
        UnwindEntry::beside_own(scope).close(scope, out)?;
        self.routine.map_or(Ok(()), |routine| (self.entries.open_table)(out, routine))
    }

    fn close_table(&self, out: &mut Output<'_>, code: Section) -> Result<()> {
        out.context.section = Some(code);
        (self.entries.close)(out, true)
    }

    fn type_encoding(&self) -> u8 {
        ADDRESS
    }

    fn print_type(&mut self, out: &mut Output<'_>, caught: Option<Symbol>) -> Result<()> {
        out.pointer(caught.map_or(Expr::constant(0), |symbol| Expr::from(symbol).with(self.entries.type_modifier)))
    }
}

/// The tables point to the GOT.
struct MachO(Option<GotDistance>);

impl TableFormat for MachO {
    fn name_handler(&mut self, out: &mut Output<'_>, routine: Symbol, table: Symbol) -> Result<()> {
        name_in_dwarf(out, (self.type_encoding(), routine), (RELATIVE | ADDRESS, table))
    }

    fn open_table(&self, scope: &Scope<'_>, out: &mut Output<'_>, _: Global) -> Result<()> {
        UnwindEntry::Dwarf.close(scope, out)?;
        out.section(MachOSection::standard("__TEXT,__gcc_except_tab"))
    }

    fn type_encoding(&self) -> u8 {
        INDIRECT | RELATIVE | SIGNED_4
    }

    fn print_type(&mut self, out: &mut Output<'_>, caught: Option<Symbol>) -> Result<()> {
        let Some(symbol) = caught else { return out.value(4, 0) };
        let distance =
            self.0.ok_or_else(|| mclower_emit::error::unsupported("caught types in this target's Mach-O"))?;
        distance.to(out, symbol.into()).and_then(|value| out.value(4, value))
    }
}

/// A table is the data of its handler, inside the unwind entry, and holds addresses.
struct Coff;

impl TableFormat for Coff {
    fn name_handler(&mut self, out: &mut Output<'_>, symbol: Symbol, _: Symbol) -> Result<()> {
        out.directive(Directive::Seh(SehDirective::Handler(Handler { symbol, unwind: true, except: true })))
    }

    fn open_table(&self, _: &Scope<'_>, out: &mut Output<'_>, _: Global) -> Result<()> {
        out.directive(Directive::Seh(SehDirective::EndCode))?;
        out.directive(Directive::Seh(SehDirective::HandlerData))
    }

    fn close_table(&self, out: &mut Output<'_>, code: Section) -> Result<()> {
        out.directive(Directive::Section(code))?;
        out.directive(Directive::Seh(SehDirective::End))
    }

    fn type_encoding(&self) -> u8 {
        ADDRESS
    }

    fn print_type(&mut self, out: &mut Output<'_>, caught: Option<Symbol>) -> Result<()> {
        out.pointer(caught.map_or(Expr::constant(0), Expr::from))
    }
}
