//! Stack maps: a table for each function, with a row for each value of each record.

use alloc::format;
use alloc::string::{String, ToString};
use core::fmt::{self, Display};

use serde_json::{Value, json};

use super::{Inspection, write_array};
use crate::object_file::maps::as_statepoint;
use crate::runtime::{Function, LiveOut, Location, Locations, Record, Root};

pub(super) fn write_tables(inspection: &Inspection<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let mut heading = None;
    for (section, function) in inspection.maps.functions() {
        match heading.replace(section.name) {
            Some(name) if name == section.name => {}
            earlier => writeln!(f, "{}Stack maps in {}", earlier.map_or("", |_| "\n"), section.name)?,
        }
        write_function(inspection, &function, f)?;
    }
    if heading.is_none() { writeln!(f, "No stack maps.") } else { Ok(()) }
}

fn write_function(inspection: &Inspection<'_>, function: &Function<'_>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let name = inspection.function_name(function.address());
    match function.frame_size() {
        Some(size) => writeln!(f, "\n{name}: frame of {size} bytes")?,
        None => writeln!(f, "\n{name}: frame of variable size")?,
    }
    let longest_id = function.records().flatten().map(|record| record.id()).fold(10, u64::max);
    let mut table =
        Table { inspection, f, id_width: longest_id.to_string().len(), site: ["offset".into(), "id".into()] };
    table.row("role", "size", "location")?;
    function.records().flatten().try_for_each(|record| table.record(&record))
}

struct Table<'a, 'f> {
    inspection: &'a Inspection<'a>,
    f: &'a mut fmt::Formatter<'f>,
    id_width: usize,
    /// The offset and the id, which only the first row of a record shows.
    site: [String; 2],
}

impl Table<'_, '_> {
    fn record(&mut self, record: &Record<'_>) -> fmt::Result {
        self.site = [format!("+{:#x}", record.offset()), record.id().to_string()];
        if let Some(statepoint) = as_statepoint(record) {
            let (convention, flags) = (statepoint.calling_convention(), statepoint.flags());
            self.row("statepoint", "", &format!("calling convention {convention}, flags {flags}"))?;
            self.locations("deopt", statepoint.deopt_values())?;
            statepoint.roots().enumerate().try_for_each(|(number, root)| self.root(number, root))?;
            return self.locations("alloca", statepoint.allocas());
        }
        if record.locations().len() == 0 {
            self.row("no values", "", "")?;
        }
        self.locations("value", record.locations())?;
        record.live_outs().try_for_each(|LiveOut { register, size, .. }| {
            self.row("live out", &size.to_string(), &self.inspection.register_name(register, size.into()))
        })
    }

    fn locations(&mut self, role: &str, locations: Locations<'_>) -> fmt::Result {
        locations.enumerate().try_for_each(|(number, location)| {
            let (size, text) = self.describe(location);
            self.row(&format!("{role} {number}"), &size, &text)
        })
    }

    fn root(&mut self, number: usize, root: Root) -> fmt::Result {
        let ((_, base), (size, derived)) = (self.describe(root.base), self.describe(root.derived));
        self.row(&format!("root {number}"), &size, &format!("base {base}, derived {derived}"))
    }

    /// The cells for its size and for where it is.
    fn describe(&self, location: Location) -> (String, String) {
        let Some(Parts { register, offset, size, .. }) = Parts::of(self.inspection, location) else {
            return (String::new(), constant(location).map(|value| value.to_string()).unwrap_or_default());
        };
        let text = match location {
            Location::Direct { .. } => format!("{register}{offset:+}"),
            Location::Indirect { .. } => format!("[{register}{offset:+}]"),
            _ if offset == 0 => register,
            _ => format!("{register} from bit {offset}"),
        };
        (size.to_string(), text)
    }

    fn row(&mut self, role: &str, size: &str, location: &str) -> fmt::Result {
        let ([offset, id], id_width) = (core::mem::take(&mut self.site), self.id_width);
        writeln!(self.f, "{}", format!("  {offset:8}  {id:id_width$}  {role:10}  {size:>4}  {location}").trim_end())
    }
}

/// What all locations but constants have.
struct Parts {
    kind: &'static str,
    dwarf: u16,
    register: String,
    offset: i32,
    size: u16,
}

impl Parts {
    fn of(inspection: &Inspection<'_>, location: Location) -> Option<Self> {
        let pointer_size = inspection.maps.file.pointer_size().into();
        let (kind, dwarf, register_size, offset, size) = match location {
            Location::Register { register, size, offset } => ("register", register, size, offset, size),
            Location::Direct { register, offset, size } => ("direct", register, pointer_size, offset, size),
            Location::Indirect { register, offset, size } => ("indirect", register, pointer_size, offset, size),
            _ => return None,
        };
        Some(Self { kind, dwarf, register: inspection.register_name(dwarf, register_size), offset, size })
    }
}

fn constant(location: Location) -> Option<i64> {
    if let Location::Constant(value) = location { Some(value) } else { None }
}

pub(super) fn json(inspection: &Inspection<'_>) -> impl Display {
    fmt::from_fn(|f| {
        let records = inspection.maps.functions().flat_map(|(_, function)| function.records().flatten());
        write_array(f, records.map(|record| record_json(inspection, &record)))
    })
}

fn record_json(inspection: &Inspection<'_>, record: &Record<'_>) -> Value {
    let one = |location| match Parts::of(inspection, location) {
        Some(Parts { kind, dwarf, register, offset, size }) => {
            json!({ "kind": kind, "register": register, "dwarf": dwarf, "offset": offset, "size": size })
        }
        None => json!({ "kind": "constant", "value": constant(location) }),
    };
    let list = |locations: Locations<'_>| locations.map(one).collect::<Value>();
    let root = |root: Root| json!({ "base": one(root.base), "derived": one(root.derived) });
    let live_out = |LiveOut { register, size, .. }| json!({ "register": inspection.register_name(register, size.into()), "dwarf": register, "size": size });
    let statepoint = as_statepoint(record).map(|statepoint| {
        json!({
            "calling_convention": statepoint.calling_convention(),
            "flags": statepoint.flags(),
            "deopt": list(statepoint.deopt_values()),
            "roots": statepoint.roots().map(root).collect::<Value>(),
            "allocas": list(statepoint.allocas()),
        })
    });
    json!({
        "function": inspection.function_json(record.function_address()),
        "frame_size": record.frame_size(),
        "offset": record.offset(),
        "id": record.id(),
        "locations": list(record.locations()),
        "live_outs": record.live_outs().map(live_out).collect::<Value>(),
        "statepoint": statepoint,
    })
}
