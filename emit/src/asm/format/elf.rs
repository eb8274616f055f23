//! ELF's directives.

use alloc::vec::Vec;

use super::{SectionStack, Zeros, elf_section};
use crate::asm::{Directives, Statement};
use crate::section::ElfSection;
use crate::{
    Binding, Directive, FixupKind, Modifier, ObjectFormat, Result, Symbol, SymbolAttribute, SymbolKind, Visibility,
    error,
};

#[derive(Default)]
pub(super) struct Elf {
    sections: SectionStack,
    /// The symbols that `.weakref` refers to.
    weakly_referenced: Vec<Symbol>,
}

impl Directives for Elf {
    fn directive(&mut self, name: &str, statement: &mut Statement<'_>) -> Option<Result<()>> {
        Some(match name {
            "text" | "data" | "bss" | "rodata" | "tdata" | "tbss" => elf_section::well_known(name, statement),
            "section" => elf_section::directive(statement),
            "subsection" => elf_section::subsection(statement),
            "pushsection" => {
                self.sections.push(statement);
                elf_section::directive(statement)
            }
            "popsection" => self.sections.pop(statement),
            "previous" => super::previous_section(statement),
            "local" => statement.attribute_list(SymbolAttribute::Binding(Binding::Local)),
            "weak" => statement.attribute_list(SymbolAttribute::Binding(Binding::Weak)),
            "hidden" => statement.attribute_list(SymbolAttribute::Visibility(Visibility::Hidden)),
            "internal" => statement.attribute_list(SymbolAttribute::Visibility(Visibility::Internal)),
            "protected" => statement.attribute_list(SymbolAttribute::Visibility(Visibility::Protected)),
            // llc writes Mach-O's directive for AMDGPU, where it means nothing.
            "no_dead_strip" => statement.text.name().map(drop),
            "type" => kind(statement),
            "size" => size(statement),
            "comm" | "common" => common(statement, false),
            "lcomm" => common(statement, true),
            "weakref" => self.weak_reference(statement),
            "symver" => version(statement),
            "reloc" => relocation(statement),
            _ => return None,
        })
    }

    fn start(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        statement.enter(ElfSection::TEXT.named(".text"))
    }

    fn finish(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        for target in self.weakly_referenced.drain(..) {
            if !statement.is_defined(target) && !statement.is_used(target) {
                statement.attribute(target, SymbolAttribute::Binding(Binding::Weak))?;
            }
        }
        Ok(())
    }
}

impl Elf {
    fn weak_reference(&mut self, statement: &mut Statement<'_>) -> Result<()> {
        let (alias, target) = (statement.symbol_and_comma()?, statement.symbol()?);
        self.weakly_referenced.push(target);
        statement.note_definition(alias)?;
        statement.out.directive(Directive::Assign(alias, target.into()))
    }
}

fn version(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, name) = (statement.symbol_and_comma()?, statement.text.string_or_operand()?);
    if !name.contains('@') {
        return Err(error::syntax("expected a name and a version, such as `name@VERSION`"));
    }
    statement.out.directive(Directive::Version(symbol, &name))
}

fn relocation(statement: &mut Statement<'_>) -> Result<()> {
    let at = statement.expression()?;
    statement.text.expect(b',')?;
    let (architecture, name) = (statement.out.context.architecture, statement.text.word());
    let datum = |size| (architecture.elf.relocation)(FixupKind::Data(size), Modifier::NONE, false);
    let kind = match name {
        "BFD_RELOC_NONE" => Some(0),
        "BFD_RELOC_8" => datum(1),
        "BFD_RELOC_16" => datum(2),
        "BFD_RELOC_32" => datum(4),
        "BFD_RELOC_64" => datum(8),
        _ => (architecture.disassembly.relocations)(ObjectFormat::Elf).find(name),
    };
    let kind = kind.ok_or_else(|| error::unknown("relocation", name, None))?;
    let value = statement.optional(Statement::expression)?.unwrap_or(0.into());
    statement.out.directive(Directive::Relocation { at, kind, value })
}

fn kind(statement: &mut Statement<'_>) -> Result<()> {
    let symbol = statement.symbol()?;
    statement.text.eat(b',');
    let kind = match &*elf_section::type_name(statement)? {
        "function" | "STT_FUNC" => SymbolKind::Function,
        "object" | "STT_OBJECT" | "common" | "STT_COMMON" => SymbolKind::Object,
        "tls_object" | "STT_TLS" => SymbolKind::ThreadLocal,
        "notype" | "STT_NOTYPE" => SymbolKind::Unknown,
        "gnu_indirect_function" | "STT_GNU_IFUNC" => SymbolKind::IndirectFunction,
        "gnu_unique_object" => {
            statement.attribute(symbol, SymbolAttribute::Binding(Binding::Unique))?;
            SymbolKind::Object
        }
        other => return Err(error::unknown("type of symbol", other, None)),
    };
    statement.attribute(symbol, SymbolAttribute::Kind(kind))
}

fn size(statement: &mut Statement<'_>) -> Result<()> {
    let (symbol, size) = (statement.symbol_and_comma()?, statement.expression()?);
    statement.out.directive(Directive::Size(symbol, size))
}

fn common(statement: &mut Statement<'_>, is_local: bool) -> Result<()> {
    let aligns_in_bytes = is_local || statement.out.context.syntax().aligns_common_in_bytes;
    let zeros = Zeros::read(statement, i64::MAX, aligns_in_bytes)?;
    if is_local {
        statement.attribute(zeros.symbol, SymbolAttribute::Binding(Binding::Local))?;
    }
    zeros.make_common(&mut statement.out)
}
