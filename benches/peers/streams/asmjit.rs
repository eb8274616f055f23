//! The way into `asmjit.cpp`.

use crate::stream::{Function, Step};

type Receiver = unsafe extern "C" fn(out: *mut (), bytes: *const u8, length: usize);
type Entry = unsafe extern "C" fn(functions: *const [*const Step; 2], count: usize, receive: Receiver, out: *mut ());

unsafe extern "C" {
    fn asmjit_aarch64(functions: *const [*const Step; 2], count: usize, receive: Receiver, out: *mut ());
    fn asmjit_x86_64(functions: *const [*const Step; 2], count: usize, receive: Receiver, out: *mut ());
}

pub fn aarch64(functions: &[Function]) -> Vec<u8> {
    finished(asmjit_aarch64, functions)
}

pub fn x86_64(functions: &[Function]) -> Vec<u8> {
    finished(asmjit_x86_64, functions)
}

fn finished(entry: Entry, functions: &[Function]) -> Vec<u8> {
    unsafe extern "C" fn receive(out: *mut (), bytes: *const u8, length: usize) {
        // SAFETY: `out` is the vector below, and the bytes are AsmJit's buffer, which lives through the call.
        unsafe { (*out.cast::<Vec<u8>>()).extend_from_slice(std::slice::from_raw_parts(bytes, length)) }
    }
    let ranges = functions.iter().map(|steps| steps.as_ptr_range());
    let (bounds, mut out) = (Vec::from_iter(ranges.map(|range| [range.start, range.end])), Vec::<u8>::new());
    // SAFETY: Both sides lay a step out alike, and each pair of pointers bounds one function's steps.
    unsafe { entry(bounds.as_ptr(), bounds.len(), receive, (&raw mut out).cast()) };
    out
}
