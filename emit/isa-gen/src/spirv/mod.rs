//! Writes SPIR-V's tables from the Khronos grammar.

mod grammar;
mod versions;

use std::collections::HashMap;
use std::fmt::{self, Write};

use grammar::{Entry, Kind};
use rspirv::grammar::{LogicalOperand, OperandKind, OperandQuantifier};

/// The Rust source of the tables.
pub fn tables() -> Result<String, fmt::Error> {
    let (kinds, mut out) = (grammar::kinds(), String::new());
    write_tables(&mut out, &kinds)?;
    write_constants(&mut out, &kinds)?;
    Ok(out)
}

/// Lists laid end to end. Equal lists are stored once.
#[derive(Default)]
struct Lists {
    items: Vec<String>,
    starts: HashMap<Vec<String>, usize>,
}

impl Lists {
    fn add(&mut self, list: impl Iterator<Item = String>) -> String {
        let list: Vec<_> = list.collect();
        let start = self.starts.entry(list.clone()).or_insert_with(|| {
            self.items.extend_from_slice(&list);
            self.items.len() - list.len()
        });
        format!("Run({start}, {})", list.len())
    }

    fn write(&self, out: &mut String, name: &str, item: &str) -> fmt::Result {
        writeln!(out, "static {name}: [{item}; {}] = [{}];", self.items.len(), self.items.join(", "))
    }
}

/// An identifier cannot start with a digit, so the crate writes `2D` as `Dim2D`.
fn spelling<'a>(kind: &Kind, entry: &'a Entry) -> &'a str {
    entry.identifier.strip_prefix("Dim").filter(|_| kind.name == "Dim").unwrap_or(&entry.identifier)
}

fn constant(entry: &Entry) -> String {
    let prefix = if entry.identifier.starts_with(|c: char| c.is_ascii_digit()) { "_" } else { "" };
    format!("{prefix}{} = {}", entry.identifier, entry.value)
}

fn param(operand: &LogicalOperand) -> String {
    let slot = match operand.kind {
        OperandKind::IdResultType => "ResultType",
        OperandKind::IdResult => "Result",
        OperandKind::IdRef | OperandKind::IdScope | OperandKind::IdMemorySemantics => "Id",
        OperandKind::LiteralInteger => "Literal",
        OperandKind::LiteralString => "String",
        OperandKind::LiteralFloat => "Float",
        OperandKind::LiteralContextDependentNumber => "Number",
        OperandKind::LiteralExtInstInteger => "Extended",
        OperandKind::LiteralSpecConstantOpInteger => "Enum(Kind::Op)",
        OperandKind::PairLiteralIntegerIdRef => "Case",
        OperandKind::PairIdRefLiteralInteger => "IdAndLiteral",
        OperandKind::PairIdRefIdRef => "IdPair",
        kind => &format!("Enum(Kind::{kind:?})"),
    };
    let repeat = match operand.quantifier {
        OperandQuantifier::One => "Once",
        OperandQuantifier::ZeroOrOne => "Optional",
        OperandQuantifier::ZeroOrMore => "Any",
    };
    format!("Param {{ slot: Slot::{slot}, repeat: Repeat::{repeat} }}")
}

fn write_tables(out: &mut String, kinds: &[Kind]) -> fmt::Result {
    let [mut entries, mut by_name, mut rows, mut params, mut capabilities, mut extensions] = <[Lists; 6]>::default();
    let mut names = String::new();
    for kind in kinds {
        let run = format!("Run({}, {})", entries.items.len(), kind.entries.len());
        rows.items.push(format!("KindRow {{ name: {:?}, is_mask: {}, entries: {run} }}", kind.name, kind.is_mask));
        for entry in &kind.entries {
            let name = spelling(kind, entry);
            entries.items.push(format!(
                "Entry {{ value: {}, name: Run({}, {}), params: {}, capabilities: {}, extensions: {}, since: {:?} }}",
                entry.value,
                names.len(),
                name.len(),
                params.add(entry.params.iter().map(param)),
                capabilities.add(entry.capabilities.iter().map(|it| format!("enums::Capability::{it:?}"))),
                extensions.add(entry.extensions.iter().map(|it| format!("{it:?}"))),
                versions::since(kind.name, entry.value),
            ));
            names.push_str(name);
        }
        let mut order: Vec<_> = kind.entries.iter().enumerate().collect();
        order.sort_by_key(|(_, entry)| spelling(kind, entry));
        by_name.items.extend(order.iter().map(|(index, _)| index.to_string()));
    }
    writeln!(out, "static NAMES: &str = {names:?};")?;
    entries.write(out, "ENTRIES", "Entry")?;
    by_name.write(out, "BY_NAME", "u16")?;
    rows.write(out, "KINDS", "KindRow")?;
    params.write(out, "PARAMS", "Param")?;
    capabilities.write(out, "CAPABILITIES", "enums::Capability")?;
    extensions.write(out, "EXTENSIONS", "&str")
}

fn write_constants(out: &mut String, kinds: &[Kind]) -> fmt::Result {
    let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
    writeln!(out, "kinds!({});", names.join(" "))?;
    let Some((opcodes, others)) = kinds.split_first() else { return Ok(()) };
    writeln!(out, "/// The opcodes. Each has the number that SPIR-V gives it.")?;
    writeln!(out, "#[allow(non_upper_case_globals, missing_docs)] pub mod op {{")?;
    for entry in &opcodes.entries {
        writeln!(out, "pub const {}: crate::Opcode = crate::Opcode({});", entry.identifier, entry.value)?;
    }
    writeln!(out, "}}\n/// A type for each enum, mask and extended instruction set, with a constant for each name.")?;
    writeln!(out, "#[allow(non_upper_case_globals, missing_docs)] pub mod enums {{")?;
    for kind in others {
        let values: Vec<_> = kind.entries.iter().map(constant).collect();
        writeln!(out, "enumeration!({}: {});", kind.name, values.join(", "))?;
        if kind.is_mask {
            writeln!(out, "mask!({});", kind.name)?;
        }
    }
    writeln!(out, "}}")
}
