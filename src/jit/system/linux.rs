//! Linux with glibc and libgcc's unwinder.

use core::ffi::{CStr, c_void};
use core::ops::Range;
use core::ptr;
use std::fs::{File, OpenOptions};
use std::io;
use std::os::unix::fs::OpenOptionsExt;

use super::Access;
use crate::jit::gdb::Descriptor;

pub(crate) const IS_SUPPORTED: bool = true;

unsafe extern "C" {
    fn __register_frame(table: *const c_void);
    fn __deregister_frame(table: *const c_void);
    fn __cxa_finalize(handle: *mut c_void);
    safe fn __jit_debug_register_code();
    static mut __jit_debug_descriptor: Descriptor;
}

// gdb knows these two by name. They are weak so that a program can link another JIT too, which stable Rust cannot say.
core::arch::global_asm!(
    r#".pushsection .text.__jit_debug_register_code, "ax", %progbits"#,
    ".weak __jit_debug_register_code",
    ".type __jit_debug_register_code, %function",
    ".balign 4",
    "__jit_debug_register_code: ret",
    ".size __jit_debug_register_code, . - __jit_debug_register_code",
    ".popsection",
    r#".pushsection .data.__jit_debug_descriptor, "aw", %progbits"#,
    ".weak __jit_debug_descriptor",
    ".type __jit_debug_descriptor, %object",
    ".balign 8",
    "__jit_debug_descriptor: .4byte 1, 0",
    ".8byte 0, 0",
    ".size __jit_debug_descriptor, . - __jit_debug_descriptor",
    ".popsection",
);

fn pointer(address: usize) -> *mut c_void {
    ptr::with_exposed_provenance_mut(address)
}

fn mapped(start: *mut c_void) -> io::Result<usize> {
    if start == libc::MAP_FAILED { Err(io::Error::last_os_error()) } else { Ok(start.expose_provenance()) }
}

pub(crate) fn page_size() -> usize {
    // SAFETY: It only reads a number.
    unsafe { libc::sysconf(libc::_SC_PAGESIZE) as usize }
}

/// Writable zeros.
pub(crate) fn map(size: usize, populate: bool) -> io::Result<usize> {
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | if populate { libc::MAP_POPULATE } else { 0 };
    // SAFETY: The system chooses a place that is free.
    mapped(unsafe { libc::mmap(ptr::null_mut(), size, libc::PROT_READ | libc::PROT_WRITE, flags, -1, 0) })
}

pub(crate) unsafe fn unmap(start: usize, size: usize) {
    // SAFETY: The caller owns the pages.
    if unsafe { libc::munmap(pointer(start), size) } != 0 {
        log::warn!("cannot unmap {size} bytes: {}", io::Error::last_os_error());
    }
}

pub(crate) unsafe fn protect(start: usize, size: usize, access: Access) -> io::Result<()> {
    let protection = match access {
        Access::Read => libc::PROT_READ,
        Access::Execute => libc::PROT_READ | libc::PROT_EXEC,
    };
    // SAFETY: The caller owns the pages.
    let status = unsafe { libc::mprotect(pointer(start), size, protection) };
    if status == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// A thread that touches the pages at `to` meanwhile waits in the kernel, and then finds the new ones.
pub(crate) unsafe fn move_pages(from: usize, to: usize, size: usize) -> io::Result<()> {
    let flags = libc::MREMAP_MAYMOVE | libc::MREMAP_FIXED;
    // SAFETY: The caller owns both ranges.
    mapped(unsafe { libc::mremap(pointer(from), size, size, flags, pointer(to)) }).map(drop)
}

/// Makes every thread see the code that is now in `range`, which must be mapped.
#[cfg(target_arch = "aarch64")]
pub(crate) unsafe fn flush_instructions(range: Range<usize>) {
    unsafe extern "C" {
        fn __clear_cache(start: *mut c_void, end: *mut c_void);
    }
    // SAFETY: The range is mapped.
    unsafe { __clear_cache(pointer(range.start), pointer(range.end)) };

    // Other cores may have fetched what was here before. A process must register before its first such barrier.
    // SAFETY: The call touches no memory.
    let membarrier = |command: libc::c_int| unsafe { libc::syscall(libc::SYS_membarrier, command, 0, 0) } == 0;
    if !membarrier(libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED_SYNC_CORE) {
        membarrier(libc::MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED_SYNC_CORE);
        membarrier(libc::MEMBARRIER_CMD_PRIVATE_EXPEDITED_SYNC_CORE);
    }
}

/// The instruction cache follows memory by itself, and the kernel interrupts the other cores when a page is replaced.
#[cfg(target_arch = "x86_64")]
pub(crate) unsafe fn flush_instructions(_: Range<usize>) {}

/// `table` must be a whole `.eh_frame` with its terminator, and stay until it is deregistered.
pub(crate) unsafe fn register_frames(table: usize) {
    // SAFETY: The caller has promised it.
    unsafe { __register_frame(pointer(table)) }
}

/// `table` must be registered.
pub(crate) unsafe fn deregister_frames(table: usize) {
    // SAFETY: The caller has promised it.
    unsafe { __deregister_frame(pointer(table)) }
}

/// Runs and forgets what was given to `__cxa_atexit` with this handle, which must not be 0.
pub(crate) unsafe fn run_exit_handlers(handle: usize) {
    // SAFETY: The caller answers for the handlers.
    unsafe { __cxa_finalize(pointer(handle)) }
}

pub(crate) fn find_symbol(name: &CStr) -> Option<*const ()> {
    // SAFETY: The name ends with a NUL.
    let address = unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) };
    (!address.is_null()).then_some(address.cast_const().cast())
}

/// The list that gdb reads, and the function at which it stops to do so.
pub(crate) fn debugger_interface() -> Option<(*mut Descriptor, extern "C" fn())> {
    Some((&raw mut __jit_debug_descriptor, __jit_debug_register_code))
}

/// Anyone can guess the name, so a link that someone has put there is refused.
pub(crate) fn open_perf_map() -> io::Result<File> {
    let path = format!("/tmp/perf-{}.map", std::process::id());
    OpenOptions::new().append(true).create(true).mode(0o600).custom_flags(libc::O_NOFOLLOW).open(path)
}
