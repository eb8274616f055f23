//! Memory from the system. No page is ever writable and executable at once.

use core::ops::Range;
use core::{ptr, slice};
use std::io;

use mclower_emit::error;

use super::system::{self, Access};
use crate::{Error, Result};

/// Whole pages, which are unmapped on drop.
pub(super) struct Pages {
    mapping: Range<usize>,
    /// The part of the mapping that is aligned as asked.
    used: Range<usize>,
}

/// Pages that nothing has been told of yet, so all their bytes can be written.
pub(super) struct FreshPages(Pages);

impl FreshPages {
    /// `size` and `align` are multiples of the page size. If all will be written, `populate` saves a fault for each page.
    pub(super) fn new(size: usize, align: usize, populate: bool) -> Result<Self> {
        let spare = align - system::page_size();
        let start = system::map(size + spare, populate && spare == 0).map_err(refused("map memory"))?;
        let aligned = start.next_multiple_of(align);
        Ok(Self(Pages { mapping: start..start + size + spare, used: aligned..aligned + size }))
    }

    pub(super) fn bytes(&mut self) -> &mut [u8] {
        // SAFETY: The pages are readable and writable, and only `self` knows them.
        unsafe { slice::from_raw_parts_mut(ptr::with_exposed_provenance_mut(self.0.start()), self.0.used.len()) }
    }

    /// Makes the pages of the first `code` bytes executable, and the rest up to `variables` read-only.
    pub(super) fn protect(self, code: usize, variables: usize) -> Result<Pages> {
        let (start, constants) = (self.0.start(), code.next_multiple_of(system::page_size()));
        for (range, access) in [(0..constants, Access::Execute), (constants..variables, Access::Read)] {
            debug_assert!(range.end <= self.0.used.len());
            if !range.is_empty() {
                // SAFETY: The pages are those of `self`, which is given up, so no one can write to them any more.
                unsafe { system::protect(start + range.start, range.len(), access) }
                    .map_err(refused("protect memory"))?;
            }
        }
        // SAFETY: The range is mapped.
        unsafe { system::flush_instructions(start..start + code) };
        Ok(self.0)
    }
}

impl Pages {
    pub(super) fn start(&self) -> usize {
        self.used.start
    }

    pub(super) fn contains(&self, address: usize) -> bool {
        self.used.contains(&address)
    }

    /// # Safety
    ///
    /// `range` must lie in the pages that are not writable, and the bytes must not be used once those are dropped.
    pub(super) unsafe fn bytes(&self, range: Range<usize>) -> &'static [u8] {
        // SAFETY: The caller has promised it.
        unsafe { slice::from_raw_parts(ptr::with_exposed_provenance(self.start() + range.start), range.len()) }
    }

    /// Has `change` work on a copy of the pages that hold `range`, and then puts the copy in their place in one step.
    /// Unlike a change of protection, that lets other threads go on running the rest of those pages.
    ///
    /// # Safety
    ///
    /// `range` must lie in the executable pages, and no other thread may be in this function for the same ones.
    pub(super) unsafe fn rewrite(
        &self,
        range: Range<usize>,
        change: impl FnOnce(&mut [u8]) -> Result<()>,
    ) -> Result<()> {
        let page_size = system::page_size();
        let pages = range.start - range.start % page_size..range.end.next_multiple_of(page_size);
        let mut copy = FreshPages::new(pages.len(), page_size, true)?;
        // SAFETY: Executable pages are not writable.
        copy.bytes().copy_from_slice(unsafe { self.bytes(pages.clone()) });
        change(&mut copy.bytes()[range.start - pages.start..range.end - pages.start])?;
        let copy = copy.protect(pages.len(), pages.len())?;
        // SAFETY: Both ranges are ours, and they differ only in `range`.
        unsafe { system::move_pages(copy.start(), self.start() + pages.start, pages.len()) }
            .map_err(refused("replace code"))?;
        core::mem::forget(copy);
        // SAFETY: The range is mapped.
        unsafe { system::flush_instructions(self.start() + range.start..self.start() + range.end) };
        Ok(())
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: The mapping is ours. Whoever took a pointer into it has promised not to use that any more.
        unsafe { system::unmap(self.mapping.start, self.mapping.len()) }
    }
}

pub(super) fn refused(action: &'static str) -> impl FnOnce(io::Error) -> Error {
    move |cause| error::system(action, cause)
}
