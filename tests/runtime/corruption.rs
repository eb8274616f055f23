//! A section that is cut short is an error. One with wrong bytes is an error or reads as other records.

use mclower::runtime::{Endian, FaultMaps};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};
use test_support::Linked;

use crate::{assert_refused, llvm_object, open, samples};

type Reader = fn(&[u8]) -> mclower::Result<usize>;

/// Goes every way through stack maps, and counts the records.
fn read_stack_maps(section: &[u8]) -> mclower::Result<usize> {
    let maps = open(section)?;
    // A lookup meets a flaw by another path than a scan does, so it runs first and may fail.
    for distance in [0, 0x100, 0x7fc, 0x800, 0xf30] {
        drop(maps.find(Linked::ADDRESS - distance));
    }
    let records = maps.records().collect::<Result<Vec<_>, _>>()?;
    for record in &records {
        assert_eq!(record.locations().count(), record.locations().len());
        assert_eq!(record.live_outs().count(), record.live_outs().len());
        if let Ok(statepoint) = record.statepoint() {
            let parts = statepoint.deopt_values().len() + 2 * statepoint.roots().count() + statepoint.allocas().len();
            assert_eq!(3 + parts, record.locations().len());
        }
    }
    Ok(records.len())
}

fn read_fault_maps(section: &[u8]) -> mclower::Result<usize> {
    let maps = FaultMaps::with_endian(section, Endian::Little)?;
    Ok(maps.faults().inspect(|fault| assert!(maps.find(fault.address()).is_some())).count())
}

fn sections() -> [(Vec<u8>, Reader); 4] {
    let by_llvm = |case, section| Linked::new(&[llvm_object(case)], section).bytes;
    [
        (by_llvm("maps-statepoints", ".llvm_stackmaps"), read_stack_maps),
        (by_llvm("maps-patchpoints", ".llvm_stackmaps"), read_stack_maps),
        (samples::version_1(), read_stack_maps),
        (by_llvm("maps-faults", ".llvm_faultmaps"), read_fault_maps),
    ]
}

#[test]
fn every_truncation_is_an_error() {
    for (section, read) in sections() {
        let count = read(&section).unwrap();
        let joined = [&*section, &[0; 8], &*section].concat();
        assert_eq!((read(&[]).unwrap(), read(&joined).unwrap()), (0, 2 * count));
        for cut in 1..section.len() {
            assert_refused(read(&section[..cut]), "corrupt map at byte");
            assert_refused(read(&joined[..joined.len() - cut]), "corrupt map at byte");
        }
    }
}

#[test]
fn no_corruption_panics() {
    let random = &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha);
    for (section, read) in sections() {
        let outcomes = (0..1500).map(|_| {
            let mut bytes = section.clone();
            for _ in 0..random.random_range(1..=3) {
                let byte = [0, 0x7f, 0x80, 0xff, random.random()][random.random_range(0..5)];
                bytes[random.random_range(0..section.len())..]
                    .iter_mut()
                    .take(random.random_range(1..=11))
                    .for_each(|old| *old = byte);
            }
            read(&bytes).is_ok()
        });
        let harmless = outcomes.filter(|&is_ok| is_ok).count();
        assert!((1..1500).contains(&harmless), "{harmless} read without an error");
    }
}
