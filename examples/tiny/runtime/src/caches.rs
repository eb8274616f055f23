//! Inline caches. A method call starts with a patchpoint; a miss makes that call the guard of the method found.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;

use mclower::runtime::{Location, StackMaps};

use crate::object::{Class, Method};
use crate::{arch, runtime};

/// Makes a patchpoint call a function. Whoever has loaded the code knows how to change it.
pub type Patch = Box<dyn Fn(Site, usize) -> mclower::Result<()>>;

pub struct Caches {
    /// By the ids of their patchpoints.
    sites: BTreeMap<u64, Site>,
    patch: Patch,
    misses: usize,
}

/// A patchpoint.
#[derive(Clone, Copy)]
pub struct Site {
    /// Where it starts.
    pub address: u64,
    /// Its size.
    pub bytes: usize,
}

impl Caches {
    pub fn new(maps: &StackMaps<'_>, patch: Patch) -> mclower::Result<Self> {
        let mut sites = BTreeMap::new();
        for record in maps.records() {
            let record = record?;
            // The compiler records just one value at a patchpoint: its size. A statepoint has at least three.
            let mut values = record.locations();
            if let (Some(Location::Constant(bytes)), None) = (values.next(), values.next()) {
                sites.insert(record.id(), Site { address: record.address() & !arch::MODE_BITS, bytes: bytes as usize });
            }
        }
        Ok(Self { sites, patch, misses: 0 })
    }
}

impl Site {
    /// The [`Patch`] of a linked program.
    ///
    /// # Safety
    ///
    /// No thread may be running the patchpoint.
    pub unsafe fn call(self, target: usize) -> mclower::Result<()> {
        // SAFETY: The map says that these bytes are a patchpoint, and they are writable while the slice is in use.
        unsafe {
            self.protect(libc::PROT_WRITE);
            let code = core::slice::from_raw_parts_mut(self.address as *mut u8, self.bytes);
            let patched = arch::PATCHER.call(code, self.address, target as u64);
            arch::flush_instructions(code);
            self.protect(0);
            patched
        }
    }

    /// The pages stay executable, because the runtime's own code may share them.
    fn protect(self, extra: libc::c_int) {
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
        (caches.patch)(caches.sites[&(site as u64)], method.guard).expect("a patchpoint holds any call");
    }
    method.code
}

/// How often an inline cache has had to ask.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_cache_misses() -> usize {
    runtime().caches.misses
}
