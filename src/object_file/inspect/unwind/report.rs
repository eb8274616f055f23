//! Writes unwind tables as text and as JSON.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use serde_json::{Map, Value, json};

use super::{Entry, Row, Rule, Sequence};
use crate::object_file::inspect::{Inspection, write_array};

pub(in super::super) fn write_tables(inspection: &Inspection<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut heading = None;
    for table in &inspection.unwind {
        match heading.replace(table.section.name) {
            Some(name) if name == table.section.name => {}
            earlier => writeln!(f, "{}Unwind table in {}", earlier.map_or("", |_| "\n"), table.section.name)?,
        }
        table.entries.iter().try_for_each(|entry| write_entry(inspection, entry, f))?;
    }
    if heading.is_none() { writeln!(f, "No unwind tables.") } else { Ok(()) }
}

fn write_entry(inspection: &Inspection<'_>, entry: &Entry, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write!(f, "\n{}: {} bytes, {}", inspection.function_name(entry.function), entry.size, entry.form)?;
    entry.notes.iter().try_for_each(|note| write!(f, ", {note}"))?;
    for (role, address) in [("personality", entry.personality), ("data at", entry.data)] {
        address.map_or(Ok(()), |address| write!(f, ", {role} {}", inspection.maps.file.name_at(address)))?;
    }
    writeln!(f)?;
    for row in &entry.rows {
        let offset = row.offset.map_or("body".into(), |offset| format!("+{offset:#x}"));
        write!(f, "  {offset:8}  cfa={}", rule(inspection, row.cfa))?;
        registers(inspection, row).try_for_each(|(name, rule)| write!(f, " {name}={rule}"))?;
        writeln!(f)?;
    }
    entry.sequences.iter().try_for_each(|Sequence { kind, offset, codes }| {
        writeln!(f, "{}", format!("  {:8}  {kind:9}  {}", format!("+{offset:#x}"), codes.join("; ")).trim_end())
    })
}

fn register(inspection: &Inspection<'_>, number: u16) -> String {
    inspection.register_name(number, inspection.maps.file.pointer_size().into())
}

fn rule(inspection: &Inspection<'_>, rule: Rule) -> String {
    match rule {
        Rule::RegisterPlus(base, offset) => format!("{}{offset:+}", register(inspection, base)),
        Rule::Register(holder) => register(inspection, holder),
        Rule::AtCfa(offset) => format!("[cfa{offset:+}]"),
        Rule::CfaPlus(offset) => format!("cfa{offset:+}"),
        Rule::Signed(is_signed) => is_signed.to_string(),
        Rule::Other(text) => text.into(),
    }
}

fn registers(inspection: &Inspection<'_>, row: &Row) -> impl Iterator<Item = (String, String)> {
    row.registers.iter().map(|&(number, found)| match found {
        Rule::Signed(_) => ("signed".into(), rule(inspection, found)),
        _ => (register(inspection, number), rule(inspection, found)),
    })
}

pub(in super::super) fn json(inspection: &Inspection<'_>) -> impl Display {
    let row = |row: &Row| {
        let registers: Map<_, _> = registers(inspection, row).map(|(name, rule)| (name, Value::from(rule))).collect();
        json!({ "offset": row.offset, "cfa": rule(inspection, row.cfa), "registers": registers })
    };
    let sequence =
        |Sequence { kind, offset, codes }: &Sequence| json!({ "kind": kind, "offset": offset, "codes": codes });
    let name = |address| inspection.maps.file.name_at(address);
    fmt::from_fn(move |f| {
        let entries = inspection.unwind.iter().flat_map(|table| table.entries.iter().map(move |entry| (table, entry)));
        let entries = entries.map(|(table, entry)| {
            json!({
                "function": inspection.function_json(entry.function),
                "table": table.section.name.to_string(),
                "size": entry.size,
                "form": entry.form,
                "notes": entry.notes,
                "personality": entry.personality.map(name),
                "data": entry.data.map(name),
                "rows": entry.rows.iter().map(row).collect::<Vec<_>>(),
                "sequences": entry.sequences.iter().map(sequence).collect::<Vec<_>>(),
            })
        });
        write_array(f, entries)
    })
}
