//! Inline caches. A method call starts with a patchpoint; a miss makes that call the guard of the method found.

use alloc::collections::BTreeMap;

use mclower::runtime::{Location, StackMaps};

use crate::object::{Class, Method};
use crate::{arch, runtime};

pub struct Caches {
    /// By the ids of their patchpoints.
    sites: BTreeMap<u64, Site>,
    misses: usize,
}

struct Site {
    address: u64,
    bytes: usize,
}

impl Caches {
    pub fn new(maps: &StackMaps<'_>) -> mclower::Result<Self> {
        let mut sites = BTreeMap::new();
        for record in maps.records() {
            let record = record?;
            // The compiler records just one value at a patchpoint: its size. A statepoint has at least three.
            let mut values = record.locations();
            if let (Some(Location::Constant(bytes)), None) = (values.next(), values.next()) {
                sites.insert(record.id(), Site { address: record.address() & !arch::MODE_BITS, bytes: bytes as usize });
            }
        }
        Ok(Self { sites, misses: 0 })
    }
}

impl Site {
    /// # Safety
    ///
    /// No thread may be running the patchpoint.
    unsafe fn call(&self, target: usize) {
        // SAFETY: The map says that these bytes are a patchpoint, and they are writable while the slice is in use.
        unsafe {
            self.protect(libc::PROT_WRITE);
            let code = core::slice::from_raw_parts_mut(self.address as *mut u8, self.bytes);
            arch::PATCHER.call(code, self.address, target as u64).expect("a patchpoint holds any call");
            arch::flush_instructions(code);
            self.protect(0);
        }
    }

    /// The pages stay executable, because the runtime's own code may share them.
    fn protect(&self, extra: libc::c_int) {
        // SAFETY: The pages hold code, and can still be read and run afterwards.
        let status = unsafe {
            let in_page = self.address as usize % libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let page = (self.address as usize - in_page) as *mut libc::c_void;
            libc::mprotect(page, in_page + self.bytes, libc::PROT_READ | libc::PROT_EXEC | extra)
        };
        assert_eq!(status, 0, "the system does not let code be patched");
    }
}

/// The code of a class's method, or 0. The patchpoint with the id `site` will find it by itself from now on.
///
/// # Safety
///
/// `class` and `selector` must come from the compiler.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tiny_find_method(class: *const Class, selector: usize, site: usize) -> usize {
    let caches = &mut runtime().caches;
    caches.misses += 1;
    // SAFETY: A class has an entry for every selector.
    let method = unsafe { &*(&raw const (*class).methods).cast::<Method>().add(selector) };
    if method.code != 0 {
        // SAFETY: The only thread is here.
        unsafe { caches.sites[&(site as u64)].call(method.guard) };
    }
    method.code
}

/// How often an inline cache has had to ask.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_cache_misses() -> usize {
    runtime().caches.misses
}
