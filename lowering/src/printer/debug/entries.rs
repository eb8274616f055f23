//! Prints the DWARF 5 entries of the compile unit and its functions.

use mclower_emit::dwarf::{self, DebugSection, section_offset};
use mclower_emit::{Directive, Expr, Output, Result, Symbol};

use super::Described;
use crate::ir::{Linkage, MachineModule, SourceFile};

const VERSION: i64 = 5;
const DW_UT_COMPILE: i64 = 1;
const DW_LANG_C: u16 = 2;
const DW_RLE_END_OF_LIST: i64 = 0;
const DW_RLE_START_LENGTH: i64 = 7;
/// The size of the header of a table of ranges.
const RANGES_HEADER: u64 = 12;

const DW_TAG_COMPILE_UNIT: u8 = 0x11;
const DW_TAG_SUBPROGRAM: u8 = 0x2e;

const DW_FORM_ADDR: u8 = 0x01;
const DW_FORM_DATA2: u8 = 0x05;
const DW_FORM_DATA4: u8 = 0x06;
const DW_FORM_STRING: u8 = 0x08;
const DW_FORM_FLAG: u8 = 0x0c;
const DW_FORM_UDATA: u8 = 0x0f;
const DW_FORM_SEC_OFFSET: u8 = 0x17;

/// An attribute's `DW_AT_` number, and its form.
type Attribute = [u8; 2];
const NAME: Attribute = [0x03, DW_FORM_STRING];
const STMT_LIST: Attribute = [0x10, DW_FORM_SEC_OFFSET];
const LOW_PC: Attribute = [0x11, DW_FORM_ADDR];
const HIGH_PC: Attribute = [0x12, DW_FORM_DATA4];
const LANGUAGE: Attribute = [0x13, DW_FORM_DATA2];
const COMP_DIR: Attribute = [0x1b, DW_FORM_STRING];
const PRODUCER: Attribute = [0x25, DW_FORM_STRING];
const DECL_FILE: Attribute = [0x3a, DW_FORM_UDATA];
const DECL_LINE: Attribute = [0x3b, DW_FORM_UDATA];
const EXTERNAL: Attribute = [0x3f, DW_FORM_FLAG];
const RANGES: Attribute = [0x55, DW_FORM_SEC_OFFSET];
const LINKAGE_NAME: Attribute = [0x6e, DW_FORM_STRING];

/// The shape of an entry.
struct Abbreviation {
    code: u8,
    tag: u8,
    attributes: &'static [Attribute],
}

const UNIT: Abbreviation = Abbreviation {
    code: 1,
    tag: DW_TAG_COMPILE_UNIT,
    attributes: &[PRODUCER, LANGUAGE, NAME, COMP_DIR, STMT_LIST, LOW_PC, RANGES],
};
const FUNCTION: Abbreviation = Abbreviation {
    code: 2,
    tag: DW_TAG_SUBPROGRAM,
    attributes: &[LOW_PC, HIGH_PC, DECL_FILE, DECL_LINE, EXTERNAL, NAME],
};
const MANGLED_FUNCTION: Abbreviation = Abbreviation {
    code: 3,
    tag: DW_TAG_SUBPROGRAM,
    attributes: &[LOW_PC, HIGH_PC, DECL_FILE, DECL_LINE, EXTERNAL, NAME, LINKAGE_NAME],
};

/// `file` is the unit's own.
pub(super) fn print(
    out: &mut Output<'_>,
    module: &MachineModule,
    file: &SourceFile,
    functions: &[Described<'_>],
) -> Result<()> {
    let (abbreviations, ranges) = (abbreviations(out)?, ranges(out, functions)?);
    let lines = start(out, DebugSection::Line)?;
    let (attributes, pointer_size) = (module.module_attributes(), out.context.architecture.pointer_size);
    start(out, DebugSection::Info)?;
    with_length(out, |out| {
        out.numbers([(2, VERSION), (1, DW_UT_COMPILE), (1, pointer_size.into())])?;
        out.value(4, abbreviations)?;
        out.numbers([(1, UNIT.code.into())])?;
        string(out, attributes.idents.first().map_or("mclower", |ident| ident))?;
        out.numbers([(2, attributes.source_language.unwrap_or(DW_LANG_C).into())])?;
        string(out, &file.path)?;
        string(out, &file.directory)?;
        out.value(4, lines)?;
        out.pointer(0)?;
        out.value(4, ranges)?;
        functions.iter().try_for_each(|function| function_entry(out, module, function))?;
        out.value(1, 0)
    })
}

fn function_entry(out: &mut Output<'_>, module: &MachineModule, function: &Described<'_>) -> Result<()> {
    let Described { global, source, file, begin, end } = *function;
    let symbol = module.name(global)?.trim_start_matches('\x01');
    let is_mangled = !source.name.is_empty() && source.name != symbol;
    let is_external = !matches!(module.attributes(global)?.linkage, Linkage::Internal | Linkage::Private);
    out.numbers([(1, if is_mangled { MANGLED_FUNCTION } else { FUNCTION }.code.into())])?;
    out.pointer(begin)?;
    out.difference(4, end, begin)?;
    [file, source.line]
        .into_iter()
        .try_for_each(|number| out.directive(Directive::Uleb128(i64::from(number).into())))?;
    out.numbers([(1, is_external.into())])?;
    if is_mangled {
        string(out, &source.name)?;
    }
    string(out, symbol)
}

/// Gives the value that refers to the table.
fn abbreviations(out: &mut Output<'_>) -> Result<Expr> {
    let table = start(out, DebugSection::Abbreviations)?;
    for Abbreviation { code, tag, attributes } in [UNIT, FUNCTION, MANGLED_FUNCTION] {
        let has_children = tag == DW_TAG_COMPILE_UNIT;
        out.directive(Directive::Bytes(
            &[&[code, tag, has_children.into()], attributes.as_flattened(), &[0, 0]].concat(),
        ))?;
    }
    out.value(1, 0).map(|()| table)
}

/// Each function has a range of its own, since a linker may move it or drop it. Gives the value that refers to the list.
fn ranges(out: &mut Output<'_>, functions: &[Described<'_>]) -> Result<Expr> {
    start(out, DebugSection::Ranges)?;
    let list: Symbol = out.context.symbols.temporary();
    with_length(out, |out| {
        out.numbers([(2, VERSION), (1, out.context.architecture.pointer_size.into()), (1, 0), (4, 0)])?;
        out.label(list)?;
        for &Described { begin, end, .. } in functions {
            out.value(1, DW_RLE_START_LENGTH)?;
            out.pointer(begin)?;
            let length = out.context.exprs.difference(end, begin)?;
            out.directive(Directive::Uleb128(length))?;
        }
        out.value(1, DW_RLE_END_OF_LIST)
    })?;
    Ok(section_offset(out.context, list, RANGES_HEADER))
}

/// Enters a section that is still empty, and gives the value that refers to its start.
fn start(out: &mut Output<'_>, section: DebugSection) -> Result<Expr> {
    let section = section.get_or_add(out.context);
    out.directive(Directive::Section(section))?;
    out.here().map(|label| section_offset(out.context, label, 0))
}

fn with_length(out: &mut Output<'_>, contents: impl FnOnce(&mut Output<'_>) -> Result<()>) -> Result<()> {
    let (start, end) = (out.context.symbols.temporary(), out.context.symbols.temporary());
    out.difference(4, end, start)?;
    out.label(start)?;
    contents(out)?;
    out.label(end)
}

fn string(out: &mut Output<'_>, text: &str) -> Result<()> {
    out.directive(Directive::Bytes(&[dwarf::string(text)?, &[0]].concat()))
}
