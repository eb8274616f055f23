//! A report on the tables in a file. Each kind of table has a file here, which writes it as text and as JSON.

mod fault_maps;
mod stack_maps;
mod unwind;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};

use mclower_lowering::architecture;
use serde_json::{Value, json};

use super::maps::Maps;
use super::{Description, ObjectFile};
use crate::Result;

/// The stack maps, fault maps and unwind tables of an [`ObjectFile`], with the names of their functions and registers.
/// For an AMDGPU code object it also has the kernel descriptors and the metadata.
///
/// It is displayed as tables for a person to read. Their layout may change; that of [`json`](Self::json) only grows.
pub struct Inspection<'a> {
    maps: Maps<'a>,
    unwind: Vec<unwind::Table<'a>>,
    description: Option<Description>,
}

impl<'a> Inspection<'a> {
    pub(super) fn new(file: &'a ObjectFile<'a>) -> Result<Self> {
        Ok(Self { maps: Maps::read(file)?, unwind: unwind::read(file)?, description: file.description()? })
    }

    /// The same as one JSON object, as `mclower inspect --json` prints it.
    pub fn json(&self) -> impl Display {
        fmt::from_fn(|f| {
            let (stack_maps, fault_maps, unwind) = (stack_maps::json(self), fault_maps::json(self), unwind::json(self));
            write!(f, "{{\"stack_maps\":{stack_maps},\n\"fault_maps\":{fault_maps},\n\"unwind\":{unwind}")?;
            if let Some(Description { json: (key, value), .. }) = &self.description {
                write!(f, ",\n\"{key}\":{value}")?;
            }
            writeln!(f, "}}")
        })
    }

    /// What to call the function that a map gives this address for.
    fn function_name(&self, address: u64) -> String {
        self.maps.function(address).map_or_else(|| format!("{address:#x}"), |place| place.reference().to_string())
    }

    fn function_json(&self, address: u64) -> Value {
        let place = self.maps.function(address);
        json!({
            "name": self.function_name(address),
            "section": place.map(|place| place.section.name.to_string()),
            "address": place.map_or(address, |place| place.address()),
        })
    }

    /// The name in assembly of `size` bytes of the register with a DWARF number.
    fn register_name(&self, number: u16, size: u16) -> String {
        let isa = self.maps.file.target.as_ref().map(|target| architecture(target).isa);
        let name = isa.and_then(|isa| isa.register_syntax(isa.dwarf_register_of_size(number, size)?));
        name.map_or_else(|| format!("dwarf{number}"), String::from)
    }
}

/// Writes a JSON array with a line for each item, without holding more than one of them.
fn write_array(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = impl Display>) -> fmt::Result {
    f.write_str("[")?;
    items.enumerate().try_for_each(|(number, item)| write!(f, "{}\n{item}", if number == 0 { "" } else { "," }))?;
    f.write_str("]")
}

impl Display for Inspection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        stack_maps::write_tables(self, f)?;
        writeln!(f)?;
        fault_maps::write_table(self, f)?;
        writeln!(f)?;
        unwind::write_tables(self, f)?;
        self.description.iter().try_for_each(|description| write!(f, "\n{}", description.text))
    }
}

impl fmt::Debug for Inspection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Inspection").field("file", self.maps.file).finish_non_exhaustive()
    }
}
