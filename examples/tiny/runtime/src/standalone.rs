//! What a linked program needs: a `main`, an allocator and an end for panics, all on top of the C library.

use alloc::boxed::Box;
use core::alloc::{GlobalAlloc, Layout};

use mclower::runtime::{FaultMaps, StackMaps};

unsafe extern "C" {
    fn tiny_main();

    // `maps.ld` defines these.
    static tiny_stack_maps: u8;
    static tiny_stack_maps_end: u8;
    static tiny_fault_maps: u8;
    static tiny_fault_maps_end: u8;
}

fn start() -> mclower::Result<()> {
    // SAFETY: The linker has put each pair of symbols around a section of this program, which has one thread.
    unsafe {
        let between = |start: *const u8, end: *const u8| core::slice::from_raw_parts(start, end.addr() - start.addr());
        crate::start(
            StackMaps::new(between(&raw const tiny_stack_maps, &raw const tiny_stack_maps_end))?,
            FaultMaps::new(between(&raw const tiny_fault_maps, &raw const tiny_fault_maps_end))?,
            Box::new(|site, target| site.call(target)),
        )
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn main() -> libc::c_int {
    start().unwrap_or_else(|error| crate::output::fail(error));
    // SAFETY: The runtime has been started.
    unsafe { tiny_main() };
    libc::EXIT_SUCCESS
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `memalign` gives what the layout asks for, or null.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The alignment is a power of two.
        unsafe { libc::memalign(layout.align(), layout.size()).cast() }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: The block came from `alloc`.
        unsafe { libc::free(block.cast()) }
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    crate::output::fail(info.message())
}

/// A prebuilt `alloc` refers to this, though nothing here unwinds.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}
