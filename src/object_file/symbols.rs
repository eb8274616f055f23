//! Names for places in a file, and which parts of its code are data.

use core::fmt::{self, Display, Write};

use mclower_emit::architecture::MappingSymbols;
use mclower_lowering::architecture;
use object::{Object, ObjectSymbol, SymbolKind};

use super::{ObjectFile, Section, damaged};
use crate::{ObjectFormat, Result};

/// A name from a file. It is shown with escapes for the bytes that are not text, or that would break a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Name<'a>(pub &'a [u8]);

impl Display for Name<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for chunk in self.0.utf8_chunks() {
            for c in chunk.valid().chars() {
                if c.is_control() { c.escape_default().fmt(f)? } else { f.write_char(c)? }
            }
            chunk.invalid().escape_ascii().fmt(f)?;
        }
        Ok(())
    }
}

/// A name, and a distance from it.
#[derive(Clone, Copy)]
pub(super) struct Reference<'a> {
    pub name: Name<'a>,
    pub addend: i64,
}

impl Display for Reference<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.addend {
            0 => self.name.fmt(f),
            addend => write!(f, "{}{}{:#x}", self.name, if addend < 0 { '-' } else { '+' }, addend.unsigned_abs()),
        }
    }
}

/// A symbol that names a place in its section.
pub(super) struct Label<'a> {
    pub offset: u64,
    pub name: Name<'a>,
    is_function: bool,
    is_global: bool,
}

/// The start of some data, or of code of one mode.
#[derive(Clone, Copy, Default)]
pub(super) struct Region<'a> {
    pub offset: u64,
    pub is_data: bool,
    /// The mapping symbol that says so, without its suffix.
    pub mapping_symbol: Option<&'a [u8]>,
}

impl<'a> Region<'a> {
    /// Some data, and the code after it.
    pub(super) fn data(offset: u64, size: u64) -> [Self; 2] {
        let code = Self { offset: offset.saturating_add(size), ..Self::default() };
        [Self { offset, is_data: true, ..code }, code]
    }

    /// The region that a symbol starts, if it is `$` and a letter, with or without a suffix after a dot.
    fn of_symbol(offset: u64, name: &'a [u8], names: MappingSymbols) -> Option<Self> {
        let (symbol @ [b'$', b'a'..=b'z'], [] | [b'.', ..]) = name.split_first_chunk()? else { return None };
        Some(Self { offset, is_data: symbol == names.data.as_bytes(), mapping_symbol: Some(symbol) })
    }
}

/// A byte of a section, or its end.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub section: &'a Section<'a>,
    pub offset: u64,
}

impl<'a> Place<'a> {
    /// Its address as the file has it.
    pub(super) fn address(self) -> u64 {
        self.section.address.wrapping_add(self.offset)
    }

    /// Counts it from the last symbol before it, or else from its section.
    pub(super) fn reference(self) -> Reference<'a> {
        let Section { labels, name, .. } = self.section;
        let label = labels[..labels.partition_point(|label| label.offset <= self.offset)].last();
        let (name, start) = label.map_or((*name, 0), |label| (label.name, label.offset));
        Reference { name, addend: (self.offset - start).cast_signed() }
    }
}

impl Section<'_> {
    pub(super) fn place(&self, offset: u64) -> Option<Place<'_>> {
        (offset <= self.size).then_some(Place { section: self, offset })
    }
}

impl ObjectFile<'_> {
    /// The flat address of code, without the bit that gives its mode.
    pub(super) fn without_mode(&self, address: u64) -> u64 {
        self.place(address).map_or(address, |place| address - place.offset % 2)
    }

    pub(super) fn read_symbols(&mut self) -> Result<()> {
        let (is_elf, architecture) = (self.format == ObjectFormat::Elf, self.target.as_ref().map(architecture));
        let mapping_symbols = architecture.filter(|_| is_elf).and_then(|architecture| architecture.elf.mapping_symbols);
        let code_align = architecture.map_or(1, |architecture| architecture.code_align.bytes());
        let is_stripped = self.file.symbols().next().is_none();
        for symbol in if is_stripped { self.file.dynamic_symbols() } else { self.file.symbols() } {
            let (Some(index), kind) = (symbol.section_index(), symbol.kind()) else { continue };
            let (name, position) = (symbol.name_bytes().map_err(damaged)?, self.position(index)?);
            let is_section_start = self.format == ObjectFormat::MachO && name.starts_with(b"ltmp");
            if name.is_empty() || is_section_start || matches!(kind, SymbolKind::Section | SymbolKind::Tls) {
                continue;
            }
            let section = &mut self.sections[position];
            let mut offset = symbol.address().wrapping_sub(section.address);
            if let Some(region) = mapping_symbols.and_then(|names| Region::of_symbol(offset, name, names)) {
                section.regions.push(region);
                continue;
            }
            match kind {
                // The low bit of a function's address may give its mode.
                SymbolKind::Text if is_elf => {
                    let second_mode = architecture.and_then(|architecture| architecture.second_mode);
                    let names = mapping_symbols.zip(second_mode).filter(|_| is_stripped);
                    let mode =
                        names.map(|(first, second)| if offset % 2 == 0 { first.code } else { second.mapping_symbol });
                    offset -= offset % code_align;
                    section.regions.extend(mode.map(|mode| Region {
                        offset,
                        is_data: false,
                        mapping_symbol: Some(mode.as_bytes()),
                    }));
                }
                SymbolKind::Data if is_elf && mapping_symbols.is_none() && section.is_code => {
                    section.regions.extend(Region::data(offset, symbol.size()));
                }
                _ => {}
            }
            let (is_function, is_global) = (kind == SymbolKind::Text, symbol.is_global());
            section.labels.push(Label { offset, name: Name(name), is_function, is_global });
        }
        for section in &mut self.sections {
            section.labels.sort_by_key(|label| (label.offset, label.is_function, label.is_global));
            // Where one datum ends and the next starts, the start must come last.
            section.regions.sort_by_key(|region| (region.offset, region.is_data && region.mapping_symbol.is_none()));
        }
        Ok(())
    }
}
