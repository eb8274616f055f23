//! A precise collector that copies between two spaces, by Cheney's algorithm.

use alloc::vec;
use core::ops::Range;

use mclower::runtime::StackMapIndex;

use crate::frame::Frame;
use crate::object::{Cell, Class, Object};
use crate::{arch, runtime};

/// The size of each space.
const SPACE_CELLS: usize = 1 << 20;
/// A collection is due when the heap has doubled, but not below this size. It is small, so a wrong map shows soon.
const FIRST_LIMIT: usize = 512;
/// Fills the old space, so that a reference which the maps have missed cannot work by luck. As an address it
/// is past the null page, yet too low to be mapped. A huge one would not do: x86-64 reports a fault there as one at 0.
const POISON: Cell = 0xdb00;
/// Set in the header of an object that has moved. The other bits say where to.
const MOVED: usize = 1;

pub struct Heap {
    space: Range<*mut Cell>,
    spare: Range<*mut Cell>,
    /// The first free cell of `space`.
    top: *mut Cell,
    /// Where `top` may go before the next collection.
    limit: *mut Cell,
    collections: usize,
}

impl Heap {
    pub fn new() -> Self {
        let [space, spare] = [(); 2].map(|()| vec![0; SPACE_CELLS].leak().as_mut_ptr_range());
        Self { top: space.start, limit: space.start.wrapping_add(FIRST_LIMIT), space, spare, collections: 0 }
    }

    fn take(&mut self, cells: u8) -> Option<*mut Object> {
        let end = self.top.wrapping_add(cells.into());
        (end <= self.space.end).then(|| core::mem::replace(&mut self.top, end).cast())
    }

    /// # Safety
    ///
    /// `innermost` must be the frame that has called the runtime.
    unsafe fn collect(&mut self, innermost: Frame, maps: &StackMapIndex<'_>) {
        // SAFETY: `top` lies in the space.
        let used = unsafe { self.top.offset_from_unsigned(self.space.start) };
        core::mem::swap(&mut self.space, &mut self.spare);
        self.top = self.space.start;
        self.collections += 1;

        for (frame, statepoint) in innermost.walk(maps) {
            for root in statepoint.roots() {
                // SAFETY: The map says that this slot holds a reference.
                unsafe { self.forward(frame.slot(root.derived)) };
            }
        }
        let mut scanned = self.space.start;
        // SAFETY: Whole objects lie end to end up to `top`, and afterwards nothing points into the old space.
        unsafe {
            while scanned < self.top {
                let class = &**scanned.cast::<*const Class>();
                (1..=class.references).for_each(|field| self.forward(scanned.add(field.into()).cast()));
                scanned = scanned.add(class.cells.into());
            }
            core::slice::from_raw_parts_mut(self.spare.start, used).fill(POISON);
            let live = self.top.offset_from_unsigned(self.space.start);
            self.limit = self.space.start.add((2 * live).clamp(FIRST_LIMIT, SPACE_CELLS));
        }
    }

    /// Moves an object to the new space, unless it is there already, and updates one reference to it.
    unsafe fn forward(&mut self, reference: *mut *mut Object) {
        // SAFETY: The caller gives the place of a reference, which is null or points to an object.
        unsafe {
            let old = *reference;
            if old.is_null() {
                return;
            }
            assert!(self.spare.contains(&old.cast()), "a stale reference: {old:p}");
            if (*old).header & MOVED == 0 {
                let cells = (*((*old).header as *const Class)).cells;
                let new = self.take(cells).expect("the spaces have one size");
                new.cast::<Cell>().copy_from_nonoverlapping(old.cast(), cells.into());
                (*old).header = new as usize | MOVED;
            }
            *reference = ((*old).header & !MOVED) as *mut Object;
        }
    }
}

/// A new object, whose fields the caller must fill before its next call.
///
/// # Safety
///
/// Only compiled code may call it, from a statepoint.
#[unsafe(naked)]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn tiny_allocate(class: &Class) -> *mut Object {
    arch::pass_frame_to!(allocate)
}

unsafe extern "C" fn allocate(class: &Class, sp: usize, return_address: u64) -> *mut Object {
    let crate::Runtime { heap, maps, .. } = runtime();
    if heap.top.wrapping_add(class.cells.into()) > heap.limit {
        // SAFETY: `tiny_allocate` has passed on the frame of its caller.
        unsafe { heap.collect(Frame { sp, return_address }, maps) };
    }
    let object = heap.take(class.cells).expect("the heap is full");
    // SAFETY: The cells are in the heap, and free.
    unsafe { object.write(Object { header: core::ptr::from_ref(class) as usize }) };
    object
}

/// How often the collector has run.
#[unsafe(no_mangle)]
pub extern "C" fn tiny_collections() -> usize {
    runtime().heap.collections
}
