//! Both formats give back exactly what the frontend said, and every way of looking up a record agrees.

use mclower::Emitter;
use mclower::aarch64::{op::HINT, reg::*};
use mclower::builder::Live;
use mclower::ir::{CodeModel, Comdat};
use mclower::runtime::{Location, Record};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{FORMATS, define, link, new_module, open, records};

#[derive(Clone, Debug)]
struct Site {
    nops_before: usize,
    id: u64,
    values: Vec<(Live, Location)>,
    live_outs: usize,
}

fn value() -> impl Strategy<Value = (Live, Location)> {
    let offset = || prop_oneof![(0..4).prop_map(|slot| slot * 8), any::<i32>()];
    let number = prop_oneof![0..2i64, any::<i32>().prop_map(i64::from), any::<i64>(), Just(i64::MIN)];
    prop_oneof![
        number.prop_map(|number| (Live::constant(number), Location::Constant(number))),
        Just((Live::register(W19), Location::Register { register: 19, size: 4, offset: 0 })),
        Just((Live::register(Q3), Location::Register { register: 67, size: 16, offset: 0 })),
        offset().prop_map(|offset| (Live::address(FP, offset), Location::Direct { register: 29, offset, size: 8 })),
        (offset(), prop_oneof![Just(8), any::<u16>()]).prop_map(|(offset, size)| {
            (Live::sized_slot(SP, offset, size), Location::Indirect { register: 31, offset, size })
        }),
    ]
}

fn site() -> impl Strategy<Value = Site> {
    let runs = vec((value(), prop_oneof![30 => 1..3usize, 1 => 254..258usize]), 0..4);
    let id = prop_oneof![Just(7), 0..100u64, any::<u64>()];
    (prop_oneof![0..2usize, 0..50usize], id, runs, 0..3usize).prop_map(|(nops_before, id, runs, live_outs)| {
        let values = runs.into_iter().flat_map(|(value, copies)| vec![value; copies]).collect();
        Site { nops_before, id, values, live_outs }
    })
}

/// The sites of a function, the size of its frame, and whether it is in a comdat.
type Function = (Vec<Site>, Option<u64>, bool);

fn build(functions: &[Function], large: bool) -> mclower::MachineModule {
    let mut module = new_module();
    if large {
        module.module_attributes_mut().code_model = CodeModel::Large;
    }
    for (number, (sites, frame_size, in_comdat)) in functions.iter().enumerate() {
        let name = format!("f{number}");
        let function = define(&mut module, &name, |code| {
            let frame = &mut code.attributes_mut().frame;
            (frame.size, frame.dynamic) = (frame_size.unwrap_or(0), frame_size.is_none());
            for site in sites {
                (0..site.nops_before).for_each(|_| code.ins(HINT, (0,)));
                let live_outs = [X0, X20].into_iter().take(site.live_outs);
                code.patchpoint(site.id, 0).live(site.values.iter().map(|value| value.0)).live_out(live_outs);
            }
            code.ins(HINT, (0,));
        });
        module.attributes_mut(function).unwrap().comdat = in_comdat.then(|| Comdat::new(&name));
    }
    module
}

fn assert_says(records: &[&Record<'_>], (sites, frame_size, _): &Function) {
    assert_eq!(records.len(), sites.len());
    let mut offset = 0;
    for (record, site) in records.iter().zip(sites) {
        offset += 4 * site.nops_before as u32;
        assert_eq!((record.id(), record.offset(), record.frame_size()), (site.id, offset, *frame_size));
        assert!(record.locations().eq(site.values.iter().map(|value| value.1)), "{record:?}");
        let live_outs = record.live_outs().map(|live| (live.register, live.size));
        assert!(live_outs.eq([(0, 8), (20, 8)].into_iter().take(site.live_outs)), "{record:?}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Config::default() })]

    #[test]
    fn both_formats_hold_what_was_said(
        functions in vec((vec(site(), 0..40), proptest::option::of(0..1u64 << 40), proptest::bool::weighted(0.2)), 1..5),
        (large, function_sections) in any::<(bool, bool)>(),
    ) {
        let module = build(&functions, large);
        for format in FORMATS {
            let linked = link(&module, Emitter::new().function_sections(function_sections), format);
            let (maps, records) = (open(&linked.bytes).unwrap(), records(&linked));
            for (number, function) in functions.iter().enumerate() {
                let start = linked.symbols[&format!("f{number}")];
                assert_says(&Vec::from_iter(records.iter().filter(|record| record.function_address() == start)), function);
            }
            let index = maps.index().unwrap();
            for address in records.iter().flat_map(|record| [record.address() - 4, record.address(), record.address() + 1]) {
                let first = records.iter().find(|record| record.address() == address);
                assert_eq!(maps.find(address).unwrap().as_ref(), first);
                assert_eq!(index.find(address), first);
            }
        }
    }
}

#[test]
fn a_call_that_ends_a_function_wins_over_the_entry_of_the_next() {
    let mut module = new_module();
    let callee = module.declare("callee");
    for (name, id) in [("first", 10), ("second", 20)] {
        define(&mut module, name, |code| {
            code.stack_map(id);
            code.statepoint(callee).id(id + 1);
        });
    }
    for format in FORMATS {
        let linked = link(&module, Emitter::new(), format);
        let (maps, second) = (open(&linked.bytes).unwrap(), linked.symbols["second"]);
        assert_eq!(maps.find(second).unwrap().unwrap().id(), 11);
        assert_eq!(Vec::from_iter(maps.index().unwrap().find_all(second).map(Record::id)), [11, 20]);
        assert_eq!(maps.find(linked.symbols["first"]).unwrap().unwrap().id(), 10);
    }
}
