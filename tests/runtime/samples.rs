//! Stored tables of each version of the compact format, which every release must keep reading.

use mclower::runtime::{Endian, Location, StackMaps};
use test_support::Linked;

use crate::{assert_refused, open};

pub(crate) fn version_1() -> Vec<u8> {
    from_hex(include_str!("compact-v1.hex"))
}

fn from_hex(text: &str) -> Vec<u8> {
    let words = text.lines().flat_map(|line| line.split_whitespace().take_while(|&word| word != "#"));
    words.map(|word| u8::from_str_radix(word, 16).unwrap()).collect()
}

/// The function's distance from the table, its frame's size, and a record's offset, id, locations and live-outs.
type Row = (i64, Option<u64>, u32, u64, Vec<Location>, Vec<(u16, u8)>);

fn rows(maps: &StackMaps<'_>) -> Vec<Row> {
    let rows = maps.records().map(Result::unwrap).map(|record| {
        assert_eq!(maps.find(record.address()).unwrap().as_ref(), Some(&record));
        let distance = record.function_address().wrapping_sub(Linked::ADDRESS).cast_signed();
        let live_outs = record.live_outs().map(|live| (live.register, live.size)).collect();
        (distance, record.frame_size(), record.offset(), record.id(), record.locations().collect(), live_outs)
    });
    rows.collect()
}

#[test]
fn version_1_reads() {
    let (zero, slot) = (Location::Constant(0), Location::Indirect { register: 31, offset: 8, size: 8 });
    let one_root = || vec![zero, zero, zero, slot, slot];
    let mixed = vec![
        Location::Register { register: 19, size: 4, offset: 0 },
        Location::Direct { register: 29, offset: -16, size: 8 },
        Location::Constant(1 << 32),
    ];
    let expected = [
        (-0x1000, Some(32), 8, 0xabcd_ef00, one_root(), vec![]),
        (-0x1000, Some(32), 208, 7, mixed, vec![(19, 8)]),
        (-0x1000, Some(32), 256, 0xabcd_ef00, one_root(), vec![]),
        (-0x800, None, 0, u64::MAX, vec![], vec![]),
        (-0x800, None, 4, 2, one_root(), vec![]),
    ];
    let bytes = version_1();
    assert_eq!(rows(&open(&bytes).unwrap()), expected);
    assert_eq!(open(&bytes).unwrap().functions().count(), 2);
}

#[test]
fn version_1_reads_wide_and_big_endian() {
    let bytes = from_hex(include_str!("compact-v1-wide.hex"));
    let maps = StackMaps::loaded_at(&bytes, Linked::ADDRESS, Endian::Big).unwrap();
    let slot = Location::Indirect { register: 15, offset: 160, size: 8 };
    assert_eq!(rows(&maps), [(1 << 36, Some(168), 4, 9, vec![slot], vec![(6, 8)])]);
}

#[test]
fn a_table_of_the_running_program_counts_from_its_own_address() {
    let bytes = version_1();
    let first = StackMaps::new(&bytes).unwrap().records().next().unwrap().unwrap();
    assert_eq!(first.function_address(), bytes.as_ptr().addr() as u64 - 0x1000);
}

#[test]
fn a_later_version_or_an_unknown_flag_is_refused() {
    for (position, byte) in [(4, 2), (5, 4), (6, 1)] {
        let mut bytes = version_1();
        bytes[position] = byte;
        assert_refused(open(&bytes), "not of version 1");
    }
}
