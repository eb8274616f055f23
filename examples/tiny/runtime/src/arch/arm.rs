//! All that the runtime knows of 32-bit ARM. Compiled code is Thumb, so the addresses in its maps have bit 0 set.

use mclower::runtime::Patcher;

use crate::frame::Frame;

/// The DWARF number of `sp`.
pub const STACK_POINTER: u16 = 13;

pub const PATCHER: Patcher = Patcher::THUMB;

/// The bits of a code address that choose the instruction set.
pub const MODE_BITS: u64 = 1;

/// The body of a naked function of one argument. It goes on to `$inner(argument, sp, return_address)`.
macro_rules! pass_frame_to {
    ($inner:path) => {
        core::arch::naked_asm!("mov r1, sp", "mov r2, lr", "mov r3, #0", "b {}", sym $inner)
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
    Frame { sp, return_address: unsafe { *((sp - 4) as *const u32) }.into() }
}

/// Where the thread goes on when a signal handler returns.
pub fn program_counter(context: &mut libc::ucontext_t) -> &mut libc::c_ulong {
    &mut context.uc_mcontext.arm_pc
}

/// Makes the processor see code that has changed.
pub fn flush_instructions(code: &[u8]) {
    const CACHE_FLUSH: libc::c_long = 0xf_0002;
    // SAFETY: The range is mapped.
    unsafe { libc::syscall(CACHE_FLUSH, code.as_ptr(), code.as_ptr_range().end, 0) };
}
