//! All that the runtime knows of SystemZ.

use mclower::runtime::Patcher;

use crate::frame::Frame;

/// The DWARF number of `r15`.
pub const STACK_POINTER: u16 = 15;

pub const PATCHER: Patcher = Patcher::SYSTEMZ;

/// The bits of a code address that choose the instruction set.
pub const MODE_BITS: u64 = 0;

/// The body of a naked function of one argument. It goes on to `$inner(argument, sp, return_address)`.
macro_rules! pass_frame_to {
    ($inner:path) => {
        core::arch::naked_asm!("lgr %r3, %r15", "lgr %r4, %r14", "jg {}", sym $inner)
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
    // SAFETY: The prologue has saved `r14` in its place in the caller's register save area.
    Frame { sp, return_address: unsafe { *(sp as *const u64).add(14) } }
}

/// Where the thread goes on when a signal handler returns.
pub fn program_counter(context: &mut libc::ucontext_t) -> &mut u64 {
    &mut context.uc_mcontext.psw.addr
}

/// The processor sees its own stores into code without being told.
pub fn flush_instructions(_code: &[u8]) {}
