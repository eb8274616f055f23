//! Code that changes after it has run.

use std::sync::atomic::{AtomicBool, Ordering};

use mclower::jit::{LoadedModule, Patch};

use crate::support::*;

fn patch(module: &LoadedModule, address: usize, size: usize, patch: Patch<'_>) -> mclower::Result<()> {
    // SAFETY: Each test keeps to the rules.
    unsafe { module.patch(address as u64, size, patch) }
}

/// A module whose `site` gives 0 until its patchpoint is filled, and that patchpoint.
fn with_patchpoint(size: u32) -> (LoadedModule, usize) {
    let mut module = module();
    define_constant_function(&mut module, "five", 5);
    define(&mut module, "site", |code, _| {
        code.prologue(Frame::new());
        code.load_immediate(RESULT, 0);
        code.load_immediate(ARGUMENT, 0);
        code.patchpoint(1, size);
        code.ret();
    });
    let loaded = load(&image(&module), &[]);
    let site = loaded.stack_maps().records().next().unwrap().unwrap().address();
    (loaded, site as usize)
}

#[test]
fn a_patchpoint_calls_what_it_is_given() {
    extern "C" fn nine() -> i64 {
        9
    }
    let (loaded, site) = with_patchpoint(CALL_BYTES);
    assert_eq!(call(&loaded, "site", 0), 0);
    for (new, result) in
        [(Patch::Call(nine as _), 9), (Patch::Call(loaded.symbol("five").unwrap()), 5), (Patch::Nops, 0)]
    {
        patch(&loaded, site, CALL_BYTES as usize, new).unwrap();
        assert_eq!(call(&loaded, "site", 0), result);
        assert_eq!(protection(site).unwrap(), "r-x");
    }
    assert_eq!(loaded.stack_maps().find(site as u64).unwrap().unwrap().id(), 1);
}

#[test]
fn a_patch_may_lie_across_two_pages() {
    let loaded = load(&assemble(".balign 65536\n .zero 65532\n entry: .rept 20\n nop\n .endr\n ret"), &[]);
    patch(&loaded, address(&loaded, "entry"), 20, Patch::Jump(twice as _)).unwrap();
    assert_eq!(call(&loaded, "entry", 8), 16);
}

#[test]
fn a_patch_that_is_refused_changes_nothing() {
    let (loaded, site) = with_patchpoint(8);
    for (address, size, new, message) in [
        (site, 8, Patch::Call(0x1234_5678_9abc_def0_usize as _), "the size of a patch that reaches"),
        (site, 8, Patch::Code(&[0; 4]), "the size of the new code must be 8, not 4"),
        (site, 0, Patch::Nops, "are not a piece of this module's code"),
        (site, 4096, Patch::Nops, "are not a piece of this module's code"),
        (site, usize::MAX, Patch::Nops, "are not a piece of this module's code"),
        (16, 8, Patch::Nops, "the 8 bytes at 0x10 are not a piece of this module's code"),
    ] {
        let error = patch(&loaded, address, size, new).unwrap_err();
        assert!(error.to_string().contains(message), "{error}");
        assert_eq!(call(&loaded, "site", 0), 0);
    }
}

#[test]
fn other_threads_go_on_running_and_patching_the_same_page() {
    let bytes = String::from_iter(SET_RESULT[0].iter().map(|byte| format!(".byte {byte}\n")));
    let loaded = load(&assemble(&format!("first: {bytes} ret\n second: {bytes} ret")), &[]);
    let (loaded, is_over) = (&loaded, &AtomicBool::new(false));
    let flip = move |name| {
        for index in (0..200).map(|round| round % 2) {
            patch(loaded, address(loaded, name), SET_RESULT[index].len(), Patch::Code(SET_RESULT[index])).unwrap();
            assert_eq!(call(loaded, name, 0), index as i64 + 1);
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                assert!(matches!(call(loaded, "first", 0), 1 | 2));
            }
        });
        let results = ["first", "second"].map(|name| scope.spawn(move || flip(name))).map(|thread| thread.join());
        is_over.store(true, Ordering::Relaxed);
        assert!(results.iter().all(Result::is_ok));
    });
}
