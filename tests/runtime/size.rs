//! The size of the compact format beside LLVM's. `docs/performance.md` describes the module.

use mclower::Emitter;
use mclower::aarch64::{op::HINT, reg::SP};
use mclower::builder::Live;
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::{FORMATS, define, link, new_module, records};

const SAFEPOINTS: u64 = 10_000;

/// Each safepoint draws its roots afresh, so lists repeat only by chance, and less often than in real code.
fn generate(with_deopt_state: bool) -> mclower::MachineModule {
    let (mut module, random) = (new_module(), &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let (callee, mut count) = (module.declare("callee"), 0);
    while count < SAFEPOINTS {
        let (slots, safepoints) = (random.random_range(2..=24), random.random_range(1..=30));
        define(&mut module, &format!("f{count}"), |code| {
            code.attributes_mut().frame.size = u64::next_multiple_of(16 + 8 * slots as u64, 16);
            let slot = |number: i32| Live::slot(SP, 8 * number);
            for id in count..count + safepoints {
                (0..random.random_range(1..=40)).for_each(|_| code.ins(HINT, (0,)));
                let mut call = code.statepoint(callee);
                call.roots((0..slots).filter(|_| random.random_bool(0.35)).map(slot));
                if random.random_bool(0.1) {
                    call.derived(slot(random.random_range(0..slots)), slot(slots));
                }
                if with_deopt_state {
                    call.id(id).deopt([Live::constant(random.random_range(0..4000))]);
                    call.deopt((0..random.random_range(0..=4)).map(|_| slot(random.random_range(0..slots))));
                }
            }
        });
        count += safepoints;
    }
    module
}

#[test]
fn compact_maps_are_at_least_eight_times_smaller() {
    for with_deopt_state in [false, true] {
        let module = generate(with_deopt_state);
        let [llvm, compact] = FORMATS.map(|format| link(&module, Emitter::new(), format));
        let all = records(&llvm);
        assert!(all == records(&compact));
        let lists = std::collections::HashSet::<Vec<_>>::from_iter(all.iter().map(|it| it.locations().collect()));
        let (safepoints, lists, llvm, compact) = (all.len(), lists.len(), llvm.bytes.len(), compact.bytes.len());
        println!("{safepoints} safepoints, {lists} distinct lists: {llvm} bytes in version 3, {compact} compact");
        assert!(lists * 2 > safepoints, "the roots are too much alike to be a fair test");
        assert!(llvm >= 8 * compact);
    }
}
