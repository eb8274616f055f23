//! The runtime of tiny. All that it knows of compiled code comes from the stack maps and the fault maps.
//!
//! It serves one thread. On an architecture that has no file in `arch/`, the crate is empty.
#![no_std]
#![cfg(all(
    target_os = "linux",
    any(target_arch = "aarch64", target_arch = "arm", target_arch = "s390x", target_arch = "x86_64")
))]

extern crate alloc;

#[cfg_attr(target_arch = "aarch64", path = "arch/aarch64.rs")]
#[cfg_attr(target_arch = "arm", path = "arch/arm.rs")]
#[cfg_attr(target_arch = "s390x", path = "arch/systemz.rs")]
#[cfg_attr(target_arch = "x86_64", path = "arch/x86_64.rs")]
mod arch;
mod caches;
mod deoptimize;
mod frame;
mod heap;
mod null_checks;
mod object;
mod output;
#[cfg(feature = "standalone")]
mod standalone;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::sync::atomic::{AtomicPtr, Ordering};

use mclower::runtime::{FaultMaps, StackMapIndex, StackMaps};

pub use self::caches::{Patch, Site, tiny_cache_misses, tiny_find_method};
pub use self::deoptimize::{tiny_deoptimizations, tiny_deoptimize};
pub use self::heap::{tiny_allocate, tiny_collections};
pub use self::output::{fail, tiny_fail, tiny_print_float, tiny_print_int, tiny_print_string};

struct Runtime {
    maps: StackMapIndex<'static>,
    faults: FaultMaps<'static>,
    heap: heap::Heap,
    caches: caches::Caches,
    /// The values of the frame that was deoptimised last.
    rebuilt: Vec<u64>,
    deoptimizations: usize,
}

static RUNTIME: AtomicPtr<Runtime> = AtomicPtr::new(core::ptr::null_mut());

/// Makes ready to run a program.
///
/// # Safety
///
/// The maps must be those of a loaded tiny program. It may call the functions of this crate only after this one,
/// and from only one thread.
pub unsafe fn start(maps: StackMaps<'static>, faults: FaultMaps<'static>, patch: Patch) -> mclower::Result<()> {
    let runtime = Runtime {
        maps: maps.index()?,
        faults,
        heap: heap::Heap::new(),
        caches: caches::Caches::new(&maps, patch)?,
        rebuilt: Vec::new(),
        deoptimizations: 0,
    };
    RUNTIME.store(Box::into_raw(Box::new(runtime)), Ordering::Release);
    null_checks::install_handler();
    Ok(())
}

/// The address of a function that compiled code calls, for a JIT.
pub fn symbol(name: &str) -> Option<*const ()> {
    Some(match name.strip_prefix("tiny_")? {
        "allocate" => tiny_allocate as _,
        "cache_misses" => tiny_cache_misses as _,
        "collections" => tiny_collections as _,
        "deoptimizations" => tiny_deoptimizations as _,
        "deoptimize" => tiny_deoptimize as _,
        "fail" => tiny_fail as _,
        "find_method" => tiny_find_method as _,
        "print_float" => tiny_print_float as _,
        "print_int" => tiny_print_int as _,
        "print_string" => tiny_print_string as _,
        _ => return None,
    })
}

/// Only for the functions that compiled code enters, once in each.
fn runtime() -> &'static mut Runtime {
    // SAFETY: There is one thread, and the runtime never calls compiled code, so no two entries overlap.
    unsafe { RUNTIME.load(Ordering::Acquire).as_mut() }.expect("the runtime has been started")
}
