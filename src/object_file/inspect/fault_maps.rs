//! Fault maps: a row for each instruction that may fault.

use alloc::format;
use core::fmt::{self, Display};

use serde_json::json;

use super::{Inspection, write_array};
use crate::object_file::maps::{fault_kind_name, fault_offsets};

pub(super) fn write_table(inspection: &Inspection<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    if inspection.maps.faults().next().is_none() {
        return writeln!(f, "No fault maps.");
    }
    writeln!(f, "Fault maps\n")?;
    let mut row =
        |[offset, kind, handler, function]: [&str; 4]| writeln!(f, "  {offset:8}  {kind:10}  {handler:8}  {function}");
    row(["offset", "kind", "handler", "function"])?;
    inspection.maps.faults().try_for_each(|fault| {
        let [offset, handler] = fault_offsets(&fault).map(|offset| format!("+{offset:#x}"));
        row([&offset, fault_kind_name(fault.kind()), &handler, &inspection.function_name(fault.function_address())])
    })
}

pub(super) fn json(inspection: &Inspection<'_>) -> impl Display {
    fmt::from_fn(|f| {
        let faults = inspection.maps.faults().map(|fault| {
            let [offset, handler_offset] = fault_offsets(&fault);
            json!({
                "function": inspection.function_json(fault.function_address()),
                "kind": fault_kind_name(fault.kind()),
                "offset": offset,
                "handler_offset": handler_offset,
            })
        });
        write_array(f, faults)
    })
}
