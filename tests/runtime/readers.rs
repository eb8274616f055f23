//! The readers on sections that LLVM wrote, alone and joined.

use mclower::Emitter;
use mclower::mir::Reader;
use mclower::runtime::{Endian, FaultKind, FaultMaps, Location, Record};
use test_support::{Linked, in_repository, read_text};

use crate::{FORMATS, assert_refused, llvm_object, open, records};

const CASES: [&str; 4] = ["maps-stack", "maps-patchpoints", "maps-statepoints", "maps-statepoints-in-registers"];

fn by_llvm(cases: &[&str]) -> Linked {
    Linked::new(&Vec::from_iter(cases.iter().map(|case| llvm_object(case))), ".llvm_stackmaps")
}

fn in_function<'a>(linked: &'a Linked, name: &str) -> Vec<Record<'a>> {
    records(linked).into_iter().filter(|record| record.function_address() == linked.symbols[name]).collect()
}

#[test]
fn locations_are_those_of_the_source() {
    let linked = by_llvm(&["maps-stack"]);
    let constants = in_function(&linked, "constants");
    assert_eq!(Vec::from_iter(constants.iter().map(Record::id)), [1, u64::MAX]);
    let numbers = [0x7fff_ffff, 0x8000_0000, -0x8000_0001, 0x8000_0000, 0];
    assert_eq!(Vec::from_iter(constants[0].locations().skip(1)), numbers.map(Location::Constant));

    let register = |(register, size)| Location::Register { register, size, offset: 0 };
    let arguments = [(0, 4), (1, 8), (64, 4), (65, 8), (66, 16)].map(register);
    assert_eq!(Vec::from_iter(in_function(&linked, "registers")[0].locations()), arguments);
    assert_eq!(in_function(&linked, "dynamic_frame")[0].frame_size(), None);
    assert!(in_function(&linked, "frame_slots")[0].frame_size() > Some(72_000));
}

#[test]
fn joined_sections_say_the_same_in_either_format() {
    let modules = CASES.map(|case| read_text(in_repository(format!("tests/golden/expected/aarch64/{case}.mir"))));
    let modules = modules.map(|text| Reader::new().read(&text).unwrap().into_module());
    let llvm = by_llvm(&CASES);
    assert_eq!(records(&llvm).len(), CASES.iter().map(|case| records(&by_llvm(&[case])).len()).sum::<usize>());

    let content = |record: &Record<'_>| {
        let lists = (Vec::from_iter(record.locations()), Vec::from_iter(record.live_outs()));
        (record.id(), record.offset(), record.frame_size(), lists)
    };
    for (format, section) in FORMATS.into_iter().zip([".llvm_stackmaps", "mclower_stackmaps"]) {
        let objects = modules.each_ref().map(|module| Emitter::new().stack_maps(format).object(module).unwrap());
        let linked = Linked::new(&objects, section);
        let (maps, ours) = (open(&linked.bytes).unwrap(), records(&linked));
        assert!(ours.iter().map(content).eq(records(&llvm).iter().map(content)));
        for record in &ours {
            assert_eq!(maps.find(record.address()).unwrap().unwrap().address(), record.address());
            assert_eq!(maps.find(record.address() + 2).unwrap(), None);
        }
        assert_eq!((maps.find(0).unwrap(), maps.find(u64::MAX).unwrap()), (None, None));
    }
}

#[test]
fn a_statepoint_has_deopt_values_roots_and_allocas() {
    let linked = by_llvm(&["maps-statepoints"]);
    let in_loop = in_function(&linked, "sum")[0].statepoint().unwrap();
    let deopt = Vec::from_iter(in_loop.deopt_values());
    assert_eq!(
        (deopt.len(), deopt[0], deopt[3]),
        (5, Location::Constant(3), Location::Constant(0x0123_4567_89ab_cdef))
    );
    let array = deopt[4];
    assert!(in_loop.roots().any(|root| root.base == array && root.derived != array));
    assert_eq!((in_loop.calling_convention(), in_loop.flags(), in_loop.allocas().len()), (0, 0, 0));

    let vector = in_function(&linked, "vector_of_roots")[0].statepoint().unwrap().roots().next().unwrap();
    assert!(matches!(vector.derived, Location::Indirect { size: 16, .. }));
    assert_eq!(in_function(&linked, "frame_roots")[0].statepoint().unwrap().allocas().len(), 1);
    let cold = in_function(&linked, "deopt_on_entry")[0].statepoint().unwrap();
    assert_eq!((cold.calling_convention(), cold.flags()), (9, 2));

    let linked = by_llvm(&["maps-statepoints-in-registers"]);
    let root = in_function(&linked, "indirect")[0].statepoint().unwrap().roots().next().unwrap();
    assert!(matches!(root.derived, Location::Register { register: 19..=28, size: 8, .. }));
}

#[test]
fn a_plain_stack_map_is_not_a_statepoint() {
    let linked = by_llvm(&["maps-stack"]);
    assert_refused(in_function(&linked, "registers")[0].statepoint(), "three constants");
    assert_refused(in_function(&linked, "constants")[0].statepoint(), "fewer deoptimisation values");
}

#[test]
fn faults_are_found_in_joined_sections() {
    let linked = Linked::new(&[llvm_object("maps-faults"), llvm_object("maps-faults")], ".llvm_faultmaps");
    let maps = FaultMaps::with_endian(&linked.bytes, Endian::Little).unwrap();
    assert_eq!(maps.faults().count(), 2 * 6);
    for fault in maps.faults() {
        assert_eq!((maps.find(fault.address()), maps.find(fault.handler_address())), (Some(fault), None));
    }
    for (name, kind) in [("signed_byte", FaultKind::Load), ("store_field", FaultKind::Store)] {
        let fault = maps.faults().find(|fault| fault.function_address() == linked.symbols[name]).unwrap();
        assert_eq!((fault.kind(), fault.handler_address() > fault.address()), (kind, true));
    }
}
