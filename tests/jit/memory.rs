//! Neither a dropped module nor a failed load leaves anything behind.
#![cfg(all(target_os = "linux", target_env = "gnu", any(target_arch = "aarch64", target_arch = "x86_64")))]

mod support;

use std::sync::{Mutex, MutexGuard, PoisonError};

use mclower::jit::{Loader, Patch};

use self::support::*;

fn alone() -> MutexGuard<'static, ()> {
    static PROCESS: Mutex<()> = Mutex::new(());
    PROCESS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The kibibytes of a line of the process's status, such as `VmSize`.
fn status(name: &str) -> u64 {
    let text = std::fs::read_to_string("/proc/self/status").unwrap();
    let line = text.lines().find(|line| line.starts_with(name)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_hundred_thousand_cycles_leave_memory_flat() {
    let _alone = alone();
    let mut module = module();
    define(&mut module, "function", |code, module| {
        code.prologue(Frame::new());
        code.statepoint(module.declare("twice"));
        code.patchpoint(1, CALL_BYTES);
        code.ret();
    });
    let image = image(&module);
    let cycle = |number: i64| {
        let is_thorough = number % 16 == 0;
        let loaded = load_with(&Loader::new().gdb(is_thorough), &image, &[("twice", twice as _)]).unwrap();
        if is_thorough {
            let site = loaded.stack_maps().records().last().unwrap().unwrap().address();
            // SAFETY: No other thread knows the module.
            unsafe { loaded.patch(site, CALL_BYTES as usize, Patch::Nops) }.unwrap();
        }
        // qemu would translate each module anew, and keep the translations.
        if !IS_EMULATED {
            assert_eq!(call(&loaded, "function", number), 2 * number);
        }
    };
    let [_, before, after] = [500, 500, if IS_EMULATED { 2000 } else { 100_000 }].map(|count| {
        (0..count).for_each(cycle);
        status("RssAnon")
    });
    // The least that can leak is 32 bytes of the heap. Even in one cycle of 16, that comes to 195 KiB.
    assert!(after < before + 128, "from {before} to {after} KiB");
}

#[test]
fn a_dropped_module_is_unmapped_and_unknown_to_the_unwinder() {
    unsafe extern "C" {
        safe fn _Unwind_Find_FDE(address: usize, bases: &mut [usize; 3]) -> usize;
    }
    let _alone = alone();
    let mut module = module();
    define_caller(&mut module, "function", "function");
    // Far from the small mappings that the process may make meanwhile.
    define_zeros(&mut module, "room", 1 << 30);
    let loaded = load(&image(&module), &[]);
    let function = address(&loaded, "function");
    let state = || (protection(function), _Unwind_Find_FDE(function + 4, &mut [0; 3]) != 0);
    assert_eq!(state(), (Some("r-x".into()), true));
    drop(loaded);
    assert_eq!(state(), (None, false));
}

#[test]
fn a_failed_load_leaves_nothing_mapped() {
    let _alone = alone();
    for fault in [".quad nowhere", NEAR_REFERENCE.0, ".section .llvm_stackmaps, \"a\"\n .byte 3"] {
        let (image, before) = (assemble(&format!("{fault}\n .comm room, 1 << 30")), status("VmSize"));
        assert!(load_with(&Loader::new(), &image, &[("far", (1_usize << 62) as _)]).is_err());
        // The test harness may start a thread meanwhile, with its stack and its heap.
        assert!(status("VmSize") < before + (1 << 19), "{fault}");
    }
}
