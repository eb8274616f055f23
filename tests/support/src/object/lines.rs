//! Reads DWARF's lines and functions with gimli, so that tables that say the same in other words compare equal.

use std::collections::BTreeMap;
use std::path::PathBuf;

use gimli::{DwarfSections, EndianSlice, RunTimeEndian, UnitRef};
use object::{BinaryFormat, File, Object, ObjectSection, ObjectSymbol, RelocationTarget, SectionKind};

/// How far apart the sections of code are placed.
const SECTION_SPACING: u64 = 1 << 20;
const END: &str = "end";

type Unit<'a> = UnitRef<'a, EndianSlice<'a, RunTimeEndian>>;

/// What a debugger learns of an object. Its sections of code lie a mebibyte apart.
#[derive(Debug, Default, PartialEq)]
pub struct SourceMap {
    /// `ADDRESS FILE:LINE` for each place where the line changes, and `ADDRESS end` after each section's rows.
    pub lines: Vec<String>,
    /// `START..END` for each function that has an entry.
    pub functions: Vec<String>,
    /// The address of each row that ends a prologue.
    pub prologue_ends: Vec<u64>,
}

impl SourceMap {
    /// Reads an object.
    pub fn of(object: &[u8]) -> Self {
        let file = File::parse(object).expect("a well-formed object");
        let endian = if file.is_little_endian() { RunTimeEndian::Little } else { RunTimeEndian::Big };
        let sections = DwarfSections::load(|id| gimli::Result::Ok(relocated(&file, id.name()))).unwrap();
        let dwarf = sections.borrow(|bytes| EndianSlice::new(bytes, endian));
        let (mut map, mut headers, mut places) = (Self::default(), dwarf.units(), BTreeMap::new());
        while let Some(header) = headers.next().unwrap() {
            let unit = dwarf.unit(header).unwrap();
            map.add_rows(unit.unit_ref(&dwarf), &mut places)
                .and_then(|()| map.add_functions(unit.unit_ref(&dwarf)))
                .unwrap();
        }
        // Several units may share a section, and only its last end counts.
        let is_last =
            |address: u64| places.range(address + 1..(address + 1).next_multiple_of(SECTION_SPACING)).count() == 0;
        let mut changes = Vec::from_iter(places.iter().filter(|(address, place)| *place != END || is_last(**address)));
        changes.dedup_by_key(|(_, place)| *place);
        map.lines = changes.iter().map(|(address, place)| format!("{address:08x} {place}")).collect();
        map.functions.sort();
        map
    }

    fn add_rows(&mut self, unit: Unit<'_>, places: &mut BTreeMap<u64, String>) -> gimli::Result<()> {
        let mut rows = unit.line_program.clone().expect("a line table").rows();
        while let Some((header, row)) = rows.next_row()? {
            let place = match (row.line(), row.file(header)) {
                _ if row.end_sequence() => places.get(&row.address()).map_or(END, String::as_str).into(),
                (Some(line), Some(file)) => {
                    let name = PathBuf::from(&*unit.attr_string(file.path_name())?.to_string_lossy());
                    format!("{}:{line}", name.file_name().unwrap().display())
                }
                _ => "no line".into(),
            };
            self.prologue_ends.extend(row.prologue_end().then_some(row.address()));
            places.insert(row.address(), place);
        }
        Ok(())
    }

    fn add_functions(&mut self, unit: Unit<'_>) -> gimli::Result<()> {
        let mut entries = unit.entries();
        while let Some(entry) = entries.next_dfs()? {
            if entry.tag() == gimli::DW_TAG_subprogram
                && let Some(range) = unit.die_ranges(entry)?.next()?
            {
                self.functions.push(format!("{:08x}..{:08x}", range.begin, range.end));
            }
        }
        Ok(())
    }
}

/// A section's bytes as a linker would leave them.
fn relocated(file: &File, name: &str) -> Vec<u8> {
    let Some(section) = file.section_by_name(name) else { return Vec::new() };
    let mut bytes = section.data().unwrap().to_vec();
    let code = file.sections().filter(|section| section.kind() == SectionKind::Text && section.size() > 0);
    let code = Vec::from_iter(code.map(|section| section.index()));
    for (offset, relocation) in section.relocations() {
        // Mach-O's fields hold the whole address when they refer to a section.
        let RelocationTarget::Symbol(symbol) = relocation.target() else { continue };
        let symbol = file.symbol_by_index(symbol).unwrap();
        let ordinal = code.iter().position(|&index| Some(index) == symbol.section_index());
        let ordinal = ordinal.filter(|_| file.format() != BinaryFormat::MachO).unwrap_or(0) as u64;
        let field = &mut bytes[offset as usize..][..usize::from(relocation.size() / 8)];
        let mut carry = (ordinal * SECTION_SPACING + symbol.address()).wrapping_add_signed(relocation.addend());
        let mut digits = Vec::from_iter(field);
        if !file.is_little_endian() {
            digits.reverse();
        }
        for digit in digits {
            carry += u64::from(*digit);
            (*digit, carry) = (carry as u8, carry >> 8);
        }
    }
    bytes
}
