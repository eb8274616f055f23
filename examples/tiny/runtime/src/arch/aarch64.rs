//! All that the runtime knows of AArch64.

use mclower::runtime::Patcher;

use crate::frame::Frame;

/// The DWARF number of `sp`.
pub const STACK_POINTER: u16 = 31;

pub const PATCHER: Patcher = Patcher::AARCH64;

/// The bits of a code address that choose the instruction set.
pub const MODE_BITS: u64 = 0;

/// The body of a naked function of one argument. It goes on to `$inner(argument, sp, return_address)`.
macro_rules! pass_frame_to {
    ($inner:path) => {
        core::arch::naked_asm!("mov x1, sp", "mov x2, x30", "b {}", sym $inner)
    };
}
pub(crate) use pass_frame_to;

/// The frame that called `frame`, which takes `size` bytes.
///
/// # Safety
///
/// `frame` must be on the stack, and have that size.
pub unsafe fn caller(frame: Frame, size: usize) -> Frame {
    let sp = frame.sp + size;
    // SAFETY: The prologue has saved `lr` in the highest word of the frame.
    Frame { sp, return_address: unsafe { *((sp - 8) as *const u64) } }
}

/// Where the thread goes on when a signal handler returns.
pub fn program_counter(context: &mut libc::ucontext_t) -> &mut u64 {
    &mut context.uc_mcontext.pc
}

/// Makes the processor see code that has changed.
pub fn flush_instructions(code: &[u8]) {
    unsafe extern "C" {
        fn __clear_cache(start: *const u8, end: *const u8);
    }
    // SAFETY: The range is mapped.
    unsafe { __clear_cache(code.as_ptr(), code.as_ptr_range().end) }
}
