//! Walks the frames of compiled code, and finds their values.

use mclower::runtime::{Location, StackMapIndex, Statepoint};

use crate::arch;

/// A function that waits for a call to return.
#[derive(Clone, Copy)]
pub struct Frame {
    pub sp: usize,
    pub return_address: u64,
}

impl Frame {
    /// This frame and its callers. Every call in a program is a statepoint, so the first frame with no record is that
    /// of whatever called `main`.
    pub fn walk<'a>(mut self, maps: &StackMapIndex<'a>) -> impl Iterator<Item = (Self, Statepoint<'a>)> {
        core::iter::from_fn(move || {
            let (frame, record) = (self, maps.find(self.return_address)?);
            let size = record.frame_size().expect("frames have fixed sizes");
            // SAFETY: The frame is waiting at this record.
            self = unsafe { arch::caller(frame, size as usize) };
            Some((frame, record.statepoint().expect("a return address has a statepoint's record")))
        })
    }

    /// The address of a value. The compiler keeps nothing in registers across a call.
    pub fn slot<Value>(self, location: Location) -> *mut Value {
        match location {
            Location::Indirect { register: arch::STACK_POINTER, offset, .. } => {
                self.sp.wrapping_add_signed(offset as isize) as *mut Value
            }
            _ => panic!("{location:?} is not a stack slot"),
        }
    }
}
