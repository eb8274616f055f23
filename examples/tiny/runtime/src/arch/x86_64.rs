//! All that the runtime knows of x86-64.

use mclower::runtime::Patcher;

use crate::frame::Frame;

/// The DWARF number of `rsp`.
pub const STACK_POINTER: u16 = 7;

pub const PATCHER: Patcher = Patcher::X86_64;

/// The bits of a code address that choose the instruction set.
pub const MODE_BITS: u64 = 0;

/// The body of a naked function of one argument. It goes on to `$inner(argument, sp, return_address)`.
macro_rules! pass_frame_to {
    ($inner:path) => {
        core::arch::naked_asm!("lea rsi, [rsp + 8]", "mov rdx, [rsp]", "jmp {}", sym $inner)
    };
}
pub(crate) use pass_frame_to;

/// The frame that called `frame`, which takes `size` bytes.
///
/// # Safety
///
/// `frame` must be on the stack, and have that size.
pub unsafe fn caller(frame: Frame, size: usize) -> Frame {
    let end = frame.sp + size;
    // SAFETY: The call has pushed the return address, and a frame's size does not count that.
    Frame { sp: end + 8, return_address: unsafe { *(end as *const u64) } }
}

/// Where the thread goes on when a signal handler returns.
pub fn program_counter(context: &mut libc::ucontext_t) -> &mut libc::greg_t {
    &mut context.uc_mcontext.gregs[libc::REG_RIP as usize]
}

/// The processor sees its own stores into code without being told.
pub fn flush_instructions(_code: &[u8]) {}
