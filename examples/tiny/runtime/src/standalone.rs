//! What a linked program needs: a `main`, an allocator and an end for panics, all on top of the C library.

use core::alloc::{GlobalAlloc, Layout};

unsafe extern "C" {
    fn tiny_main();

    // `maps.ld` defines these.
    static tiny_stack_maps: u8;
    static tiny_stack_maps_end: u8;
    static tiny_fault_maps: u8;
    static tiny_fault_maps_end: u8;
}

#[unsafe(no_mangle)]
unsafe extern "C" fn main() -> libc::c_int {
    // SAFETY: The linker has put each pair of symbols around a section of this program.
    let started = unsafe {
        let between = |start: *const u8, end: *const u8| core::slice::from_raw_parts(start, end.addr() - start.addr());
        crate::start(
            between(&raw const tiny_stack_maps, &raw const tiny_stack_maps_end),
            between(&raw const tiny_fault_maps, &raw const tiny_fault_maps_end),
        )
    };
    started.unwrap_or_else(|error| crate::output::fail(error));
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
