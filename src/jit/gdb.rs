//! gdb's JIT interface: a list of object files in memory, which it reads each time that a certain function is called.

use core::ptr::{self, NonNull};
use std::sync::{Mutex, PoisonError};

use super::system;

const REGISTER: u32 = 1;
const UNREGISTER: u32 = 2;

static LIST: Mutex<()> = Mutex::new(());

#[repr(C)]
pub(crate) struct Descriptor {
    version: u32,
    action: u32,
    relevant: *mut Entry,
    first: *mut Entry,
}

#[repr(C)]
struct Entry {
    next: *mut Entry,
    previous: *mut Entry,
    object: *const u8,
    size: u64,
}

/// An object file that is on the list until this is dropped.
pub(super) struct Announcement {
    entry: NonNull<Entry>,
    _object: Vec<u8>,
}

// SAFETY: The entry is touched only while `LIST` is locked.
unsafe impl Send for Announcement {}
// SAFETY: A shared reference gives access to nothing.
unsafe impl Sync for Announcement {}

impl Announcement {
    /// The sections of `object` must have the addresses at which they are loaded.
    pub(super) fn new(object: Vec<u8>) -> Self {
        let (previous, size) = (ptr::null_mut(), object.len() as u64);
        let entry =
            NonNull::from(Box::leak(Box::new(Entry { next: previous, previous, object: object.as_ptr(), size })));
        // SAFETY: The list is locked, and its entries are alive.
        change_list(REGISTER, entry, |first, entry| unsafe {
            (*entry).next = *first;
            if let Some(next) = first.as_mut() {
                next.previous = entry;
            }
            *first = entry;
        });
        Self { entry, _object: object }
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        // SAFETY: The list is locked, and its entries are alive.
        change_list(UNREGISTER, self.entry, |first, entry| unsafe {
            let Entry { next, previous, .. } = *entry;
            *previous.as_mut().map_or(first, |previous| &mut previous.next) = next;
            if let Some(next) = next.as_mut() {
                next.previous = previous;
            }
        });
        // SAFETY: It came from a box, and is off the list.
        drop(unsafe { Box::from_raw(self.entry.as_ptr()) });
    }
}

fn change_list(action: u32, entry: NonNull<Entry>, change: impl FnOnce(&mut *mut Entry, *mut Entry)) {
    let Some((descriptor, notify)) = system::debugger_interface() else { return };
    let _lock = LIST.lock().unwrap_or_else(PoisonError::into_inner);
    // SAFETY: It is a static, and the lock keeps other threads out.
    let descriptor = unsafe { &mut *descriptor };
    change(&mut descriptor.first, entry.as_ptr());
    (descriptor.action, descriptor.relevant) = (action, entry.as_ptr());
    notify();
    (descriptor.action, descriptor.relevant) = (0, ptr::null_mut());
}
