//! Finds the stack maps and fault maps of a file, and the code that they describe.

use alloc::string::String;
use alloc::vec::Vec;

use mclower_emit::error::{self, Locate};

use super::symbols::Place;
use super::{ObjectFile, Section, formats};
use crate::runtime::{Fault, FaultKind, FaultMaps, Function, Record, StackMaps, Statepoint};
use crate::{Error, Result};

/// A linked Windows image keeps only eight letters of a section's name.
const STACK_MAP_SECTIONS: &[&str] =
    &[".llvm_stackmaps", "__llvm_stackmaps", ".llvm_st", "mclower_stackmaps", "mclower_", "__mclower_maps"];
const FAULT_MAP_SECTIONS: &[&str] = &[".llvm_faultmaps", "__llvm_faultmaps", ".llvm_fa"];

/// Compact records share their lists, so a small section can stand for any number of locations.
const MAX_ENTRIES: usize = 100_000_000;
/// LLVM's calling conventions have 10 bits, and a statepoint has two flags.
const STATEPOINT_HEADER_MAX: (u64, u64) = (1023, 3);

/// All maps of a file. They have been checked, so reading them cannot fail.
pub(super) struct Maps<'a> {
    pub file: &'a ObjectFile<'a>,
    stack_maps: Vec<Relocated<'a>>,
    fault_maps: Vec<Relocated<'a>>,
    mach_header: Option<u64>,
}

struct Relocated<'a> {
    section: &'a Section<'a>,
    bytes: Vec<u8>,
}

impl<'a> Maps<'a> {
    pub(super) fn read(file: &'a ObjectFile<'a>) -> Result<Self> {
        let relocate = |names: &[&str]| {
            let is_named = |section: &&Section<'_>| names.iter().any(|name| name.as_bytes() == section.name.0);
            let relocated = |section| Ok(Relocated { section, bytes: file.relocated(section)? });
            file.sections.iter().filter(is_named).map(relocated).collect::<Result<_>>()
        };
        let (stack_maps, fault_maps) = (relocate(STACK_MAP_SECTIONS)?, relocate(FAULT_MAP_SECTIONS)?);
        let maps = Self { file, stack_maps, fault_maps, mach_header: file.mach_header_address() };
        let mut entries = 0;
        for map in &maps.stack_maps {
            maps.check_stack_maps(map, &mut entries).map_err(|error| map.blame(error))?;
        }
        for map in &maps.fault_maps {
            FaultMaps::with_endian(&map.bytes, file.endian()).map_err(|error| map.blame(error))?;
        }
        Ok(maps)
    }

    fn open<'m>(&self, map: &'m Relocated<'_>) -> Result<StackMaps<'m>> {
        StackMaps::loaded_at(&map.bytes, map.section.base, self.file.endian())
    }

    fn check_stack_maps(&self, map: &Relocated<'_>, entries: &mut usize) -> Result<()> {
        for record in self.open(map)?.records() {
            let record = record?;
            *entries += 1 + record.locations().len() + record.live_outs().len();
            if *entries > MAX_ENTRIES {
                return Err(error::limit("the number of records and locations", MAX_ENTRIES as u64));
            }
        }
        Ok(())
    }

    /// The functions that have stack maps, each with the section of its map.
    pub(super) fn functions(&self) -> impl Iterator<Item = (&Section<'_>, Function<'_>)> {
        self.stack_maps.iter().flat_map(|map| {
            let functions = self.open(map).into_iter().flat_map(|maps| maps.functions().flatten());
            functions.map(|function| (map.section, function))
        })
    }

    pub(super) fn faults(&self) -> impl Iterator<Item = Fault> {
        let tables = self.fault_maps.iter().flat_map(|map| FaultMaps::with_endian(&map.bytes, self.file.endian()));
        tables.flat_map(|table| table.faults())
    }

    /// Where the function is that a map gives this address for. A linker may have dropped it.
    pub(super) fn function(&self, address: u64) -> Option<Place<'a>> {
        let address = self.mach_header.map_or(address, |header| formats::unchain(address, header));
        self.file.place(address).filter(|place| place.section.is_code)
    }
}

impl Relocated<'_> {
    fn blame(&self, error: Error) -> Error {
        error.in_symbol(&String::from_utf8_lossy(self.section.name.0))
    }
}

/// The record as a statepoint, if it could be one. A map does not say which are.
pub(super) fn as_statepoint<'a>(record: &Record<'a>) -> Option<Statepoint<'a>> {
    let (statepoint, (max_convention, max_flags)) = (record.statepoint().ok()?, STATEPOINT_HEADER_MAX);
    let fits = statepoint.calling_convention() <= max_convention && statepoint.flags() <= max_flags;
    (fits && record.live_outs().len() == 0).then_some(statepoint)
}

/// The distances of a faulting instruction and of its handler from the start of their function.
pub(super) fn fault_offsets(fault: &Fault) -> [u64; 2] {
    [fault.address(), fault.handler_address()].map(|address| address.wrapping_sub(fault.function_address()))
}

pub(super) fn fault_kind_name(kind: FaultKind) -> &'static str {
    match kind {
        FaultKind::Load => "load",
        FaultKind::Store => "store",
        _ => "load-store",
    }
}
