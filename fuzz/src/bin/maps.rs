//! A section of stack maps or fault maps, or a whole object file.
#![no_main]

use libfuzzer_sys::fuzz_target;
use mclower::runtime::{Endian, FaultMaps, Record, StackMaps};
use mclower::{Disassembler, ObjectFile, Result};
use mclower_fuzz::{choice, show};

/// Compact records share their lists, so a small section can stand for more than there is time to walk.
const MAX_RECORDS: usize = 1000;

fuzz_target!(|input: &[u8]| {
    if let Ok(file) = ObjectFile::parse(input) {
        return read_object(&file);
    }
    for endian in [Endian::Little, Endian::Big] {
        let address = if choice(input, 3) { u64::MAX - 7 } else { 0x1_0000 };
        read_stack_maps(input, address, endian).unwrap_or_else(show);
        if let Ok(maps) = FaultMaps::with_endian(input, endian) {
            maps.faults().for_each(|fault| assert!(maps.find(fault.address()).is_some()));
        }
    }
});

fn read_object(file: &ObjectFile<'_>) {
    if let Ok(inspection) = file.inspect() {
        show(inspection.json());
        show(inspection);
    }
    file.target().and_then(|target| Disassembler::new(&target).object(file)).map_or_else(show, show);
}

fn read_stack_maps(section: &[u8], address: u64, endian: Endian) -> Result<()> {
    let maps = StackMaps::loaded_at(section, address, endian)?;
    for distance in [0, 0x100, 0x7fc, 0xf30] {
        drop(maps.find(address - distance));
    }
    for record in maps.records().take(MAX_RECORDS) {
        let record = record?;
        drop(maps.find(record.address()));
        walk(&record);
    }
    maps.index().map(drop)
}

fn walk(record: &Record<'_>) {
    assert_eq!(record.locations().count(), record.locations().len());
    assert_eq!(record.live_outs().count(), record.live_outs().len());
    if let Ok(statepoint) = record.statepoint() {
        let parts = statepoint.deopt_values().count() + 2 * statepoint.roots().count() + statepoint.allocas().count();
        assert_eq!(3 + parts, record.locations().len());
    }
}
