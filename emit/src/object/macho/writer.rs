//! Writes a 64-bit little-endian Mach-O file: the header, the load commands, the sections, and then the tables.

use alloc::vec::Vec;

use object::macho::*;

use super::relocate::Entry;
use super::{MachO, symbols};
use crate::architecture::MachOAddends;
use crate::error::Locate;
use crate::object::contents::Content;
use crate::object::{Image, Location, MAX_FILL, RelocationTarget};
use crate::{Result, Section, error, leb128};

/// A relocation holds a symbol's index, or an addend, in its low 24 bits.
const INDEX_MASK: u32 = (1 << 24) - 1;
const HEADER_SIZE: usize = 32;
const NAME_SIZE: usize = 16;

pub(super) fn write(object: &MachO, image: &Image) -> Result<Vec<u8>> {
    let stored = || image.sections().filter(|&section| !image.context().sections[section].is_zero_fill());
    let data_size = stored().map(|section| end_of(object, image, section)).max().unwrap_or(0);
    let symbols = symbols::table(object, image)?;
    if symbols.counts.iter().sum::<u32>() > INDEX_MASK {
        return Err(error::limit("the number of symbols in a Mach-O object", INDEX_MASK.into()));
    }
    let mut writer = Writer { object, image, symbols, data_size, tables: Vec::new(), relocations: Vec::new() };
    let pieces = writer.add_tables()?;
    // The size of the commands does not depend on the offsets in them.
    let data_start = HEADER_SIZE + writer.commands(0, &pieces).bytes.len();
    let size = data_start as u64 + data_size.next_multiple_of(8) + writer.tables.len() as u64;
    if size > MAX_FILL {
        return Err(error::limit("the size of a Mach-O object", MAX_FILL));
    }

    let (target, commands) = (image.context().architecture.macho()?, writer.commands(data_start as u32, &pieces));
    let flags = if object.subsections_via_symbols { MH_SUBSECTIONS_VIA_SYMBOLS } else { 0 };
    let mut file = Vec::with_capacity(size as usize);
    words(&mut file, [MH_MAGIC_64, target.cpu_type, (target.cpu_subtype)(&image.context().triple), MH_OBJECT]);
    words(&mut file, [commands.count, commands.bytes.len() as u32, flags, 0]);
    file.extend(commands.bytes);
    for section in stored() {
        file.resize(data_start + object.sections[section].address as usize, 0);
        file.extend_from_slice(image.bytes(section));
    }
    file.resize(file.len().next_multiple_of(8), 0);
    file.extend(writer.tables);
    Ok(file)
}

fn end_of(object: &MachO, image: &Image, section: Section) -> u64 {
    object.sections[section].address + image.size(section)
}

fn words(out: &mut Vec<u8>, words: impl IntoIterator<Item = u32>) {
    out.extend(words.into_iter().flat_map(u32::to_le_bytes));
}

/// A part of the tables that follow the sections.
#[derive(Clone, Copy)]
struct Piece {
    start: u32,
    size: u32,
}

struct Pieces {
    data_regions: Piece,
    hints: Piece,
    symbols: Piece,
    strings: Piece,
}

#[derive(Default)]
struct Commands {
    bytes: Vec<u8>,
    count: u32,
}

impl Commands {
    fn add(&mut self, command: u32, fields: impl IntoIterator<Item = u32>, rest: &[u8]) {
        let start = self.bytes.len();
        words(&mut self.bytes, [command, 0].into_iter().chain(fields));
        self.bytes.extend_from_slice(rest);
        self.bytes.resize(self.bytes.len().next_multiple_of(8), 0);
        let size = (self.bytes.len() - start) as u32;
        self.bytes[start + 4..start + 8].copy_from_slice(&size.to_le_bytes());
        self.count += 1;
    }
}

struct Writer<'a> {
    object: &'a MachO,
    image: &'a Image,
    symbols: symbols::Table,
    data_size: u64,
    tables: Vec<u8>,
    /// Those of each section, in order.
    relocations: Vec<Piece>,
}

impl Writer<'_> {
    fn add_tables(&mut self) -> Result<Pieces> {
        let addends = self.image.context().architecture.macho()?.addends;
        for section in self.image.sections() {
            let mut table = Vec::new();
            // They go from the last field to the first, and the two of a pair stay in order.
            let fields = self.object.relocations[section].chunk_by(|a, b| a.relocation.offset == b.relocation.offset);
            fields.rev().flatten().for_each(|entry| self.relocation(&mut table, entry, addends));
            let piece = self.add(&table);
            self.relocations.push(piece);
        }
        let (data_regions, hints) = (self.data_regions()?, self.hints()?);
        let [symbols, strings] = [&mut self.symbols.entries, &mut self.symbols.strings].map(core::mem::take);
        let [data_regions, hints, symbols, strings] = [data_regions, hints, symbols, strings].map(|t| self.add(&t));
        Ok(Pieces { data_regions, hints, symbols, strings })
    }

    fn add(&mut self, table: &[u8]) -> Piece {
        let piece = Piece { start: self.tables.len() as u32, size: table.len() as u32 };
        self.tables.extend_from_slice(table);
        piece
    }

    fn relocation(&self, out: &mut Vec<u8>, entry: &Entry, addends: MachOAddends) {
        let (relocation, length) = (entry.relocation, entry.size.trailing_zeros() << 25);
        if let (MachOAddends::Apart(kind), true) = (addends, entry.is_instruction && relocation.addend != 0) {
            let addend = relocation.addend as u32 & INDEX_MASK;
            words(out, [relocation.offset as u32, u32::from(kind) << 28 | length | addend]);
        }
        let target = match relocation.target {
            RelocationTarget::Symbol(symbol) => 1 << 27 | self.symbols.indices[symbol],
            RelocationTarget::Section(section) => self.object.sections[section].number.into(),
            RelocationTarget::Absolute => 0,
        };
        words(
            out,
            [relocation.offset as u32, relocation.kind << 28 | length | u32::from(entry.is_relative) << 24 | target],
        );
    }

    fn data_regions(&self) -> Result<Vec<u8>> {
        let (assembly, mut table) = (&self.image.assembly, Vec::new());
        for region in &self.object.data_regions {
            let start = Location { section: region.start.section, offset: assembly.offset_of(region.start) };
            let size = assembly.offset_of(region.end.ok_or_else(|| region.unclosed())?) - start.offset;
            let size = u16::try_from(size).map_err(|_| {
                error::out_of_range("the size of a data region", size, "at most 65535").at_origin(region.origin)
            })?;
            words(&mut table, [self.object.address(start) as u32, u32::from(region.kind) << 16 | u32::from(size)]);
        }
        Ok(table)
    }

    fn hints(&self) -> Result<Vec<u8>> {
        let mut table = Vec::new();
        for hint in &self.object.hints {
            table.extend([hint.kind, hint.labels.len() as u8]);
            for &label in &hint.labels {
                let undefined = || error::undefined("label", self.image.context().symbols.name(label));
                let location = self.image.locate(label).ok_or_else(|| undefined().at_origin(hint.origin))?;
                leb128::write_unsigned(&mut table, self.object.address(location));
            }
        }
        table.resize(table.len().next_multiple_of(8), 0);
        Ok(table)
    }

    fn commands(&self, data_start: u32, pieces: &Pieces) -> Commands {
        let tables_start = data_start.wrapping_add(self.data_size.next_multiple_of(8) as u32);
        let offset = |piece: Piece| tables_start.wrapping_add(piece.start);
        let mut commands = Commands::default();
        commands.add(LC_SEGMENT_64, [], &self.segment(data_start, offset));
        if let Some(deployment) = self.object.deployment {
            let [minimum, sdk] = [deployment.minimum, deployment.sdk.unwrap_or_default()].map(|it| it.packed());
            match deployment.old_form() {
                Some(old) => commands.add(old.command, [minimum, sdk], &[]),
                None => commands.add(LC_BUILD_VERSION, [deployment.platform.0, minimum, sdk, 0], &[]),
            }
        }
        for (command, piece) in [(LC_DATA_IN_CODE, pieces.data_regions), (LC_LINKER_OPTIMIZATION_HINT, pieces.hints)] {
            if piece.size > 0 {
                commands.add(command, [offset(piece), piece.size], &[]);
            }
        }
        let [local, defined, undefined] = self.symbols.counts;
        let count = local + defined + undefined;
        commands.add(LC_SYMTAB, [offset(pieces.symbols), count, offset(pieces.strings), pieces.strings.size], &[]);
        commands.add(LC_DYSYMTAB, [0, local, local, defined, local + defined, undefined], &[0; 48]);
        for option in &self.object.linker_options {
            let text: Vec<u8> = option.iter().flat_map(|word| word.bytes().chain([0])).collect();
            commands.add(LC_LINKER_OPTION, [option.len() as u32], &text);
        }
        commands
    }

    /// The one nameless segment, with the headers of the sections.
    fn segment(&self, data_start: u32, table_offset: impl Fn(Piece) -> u32) -> Vec<u8> {
        let (object, image, access) = (self.object, self.image, VM_PROT_READ | VM_PROT_WRITE | VM_PROT_EXECUTE);
        let size = image.sections().map(|section| end_of(object, image, section)).max().unwrap_or(0);
        let mut out = alloc::vec![0; NAME_SIZE];
        out.extend([0, size, data_start.into(), self.data_size].into_iter().flat_map(u64::to_le_bytes));
        words(&mut out, [access, access, self.relocations.len() as u32, 0]);
        for (section, &relocations) in image.sections().zip(&self.relocations) {
            let (spec, address) = (&image.context().sections[section], object.sections[section].address);
            let (segment, name) = spec.name.split_once(',').unwrap_or_default();
            for name in [name, segment] {
                out.extend(name.bytes().chain(core::iter::repeat(0)).take(NAME_SIZE));
            }
            out.extend([address, image.size(section)].into_iter().flat_map(u64::to_le_bytes));
            let has_code = image.assembly.sections[section].stretches.iter().any(|&(_, holds)| holds == Content::Code);
            let flags = spec.macho().flags | if has_code { S_ATTR_SOME_INSTRUCTIONS } else { 0 };
            let offset = if spec.is_zero_fill() { 0 } else { data_start.wrapping_add(address as u32) };
            let relocations_at = if relocations.size == 0 { 0 } else { table_offset(relocations) };
            words(&mut out, [offset, image.align(section).log2().into(), relocations_at, relocations.size / 8]);
            words(&mut out, [flags, 0, 0, 0]);
        }
        out
    }
}
