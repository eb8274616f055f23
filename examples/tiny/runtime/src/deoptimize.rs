//! Rebuilds the variables of a function whose assumption has proved wrong.

use mclower::runtime::Location;

use crate::frame::Frame;
use crate::{arch, runtime};

/// The deoptimisation values of the caller, eight bytes each. The caller hands them to a version
/// of itself that assumes nothing. That takes them over before it allocates, so the collector need not know of them.
///
/// # Safety
///
/// Only compiled code may call it, from a statepoint.
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tiny_deoptimize() -> *const u64 {
    arch::pass_frame_to!(rebuild)
}

unsafe extern "C" fn rebuild(_: usize, sp: usize, return_address: u64) -> *const u64 {
    let runtime = runtime();
    let innermost = Frame { sp, return_address }.walk(&runtime.maps).next();
    let (frame, statepoint) = innermost.expect("the call has a record");
    runtime.deoptimizations += 1;
    runtime.rebuilt.clear();
    runtime.rebuilt.extend(statepoint.deopt_values().map(|location| match location {
        Location::Constant(value) => value.cast_unsigned(),
        // SAFETY: The map says that this slot holds a value.
        _ => unsafe { *frame.slot(location) },
    }));
    runtime.rebuilt.as_ptr()
}

/// How many frames have been deoptimised.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_deoptimizations() -> usize {
    runtime().deoptimizations
}
