//! Compiled code never tests for null. It touches the object, and this handler takes it on from the fault.

use core::ffi::{c_int, c_void};

use crate::{arch, runtime};

/// No object is larger, and nothing is mapped below it.
const NULL_PAGE: usize = 4096;

pub fn install_handler() {
    // SAFETY: Zeros are a valid `sigaction`, and the handler has the signature that `SA_SIGINFO` asks for.
    let status = unsafe {
        let mut action: libc::sigaction = core::mem::zeroed();
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO;
        libc::sigaction(libc::SIGSEGV, &action, core::ptr::null_mut())
    };
    assert_eq!(status, 0, "the signal handler cannot be installed");
}

unsafe extern "C" fn on_fault(_signal: c_int, info: *mut libc::siginfo_t, context: *mut c_void) {
    // SAFETY: The kernel passes both.
    let (address, pc) = unsafe { ((*info).si_addr() as usize, arch::program_counter(&mut *context.cast())) };
    match runtime().faults.find(*pc as usize as u64 | arch::MODE_BITS) {
        Some(fault) if address < NULL_PAGE => *pc = (fault.handler_address() & !arch::MODE_BITS) as _,
        Some(_) => panic!("a stale reference: {address:#x}"),
        None => panic!("a fault at {:#x} that no map lists", *pc),
    }
}
