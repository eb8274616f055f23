//! A module in memory, from its loading to its drop.

use core::ops::Range;
use core::{fmt, mem, ptr};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashMap;
use mclower_emit::object::Image;
use mclower_emit::{SymbolKind, error};

use super::gdb::Announcement;
use super::layout::{Layout, Role};
use super::link::{self, Resolve};
use super::pages::{FreshPages, Pages};
use super::relocation::Machine;
use super::{Loader, perf, system};
use crate::Result;
use crate::image::Location;
use crate::runtime::{FaultMaps, Patcher, StackMaps};

/// Code and data in this process. It can be shared between threads.
///
/// Dropping it runs its destructors, takes it away from the unwinder and gdb, and frees its memory. By then no thread
/// may be in its code, or have a frame of it on its stack.
pub struct LoadedModule {
    symbols: HashMap<Box<str>, usize>,
    /// The offset of each section, by its number.
    sections: Vec<Option<usize>>,
    code_size: usize,
    // These two borrow from `pages`, and are lent out only for the life of `self`.
    stack_maps: StackMaps<'static>,
    fault_maps: FaultMaps<'static>,
    /// Two patches of one page at once would each undo the other.
    patcher: Mutex<Patcher>,
    // The rest is dropped in this order.
    destructors: Destructors,
    _announcement: Option<Announcement>,
    _frames: Vec<Frames>,
    pages: Pages,
}

/// What [`LoadedModule::patch`] writes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Patch<'a> {
    /// A call that returns to the end of the bytes, as by [`Patcher::call`].
    Call(*const ()),
    /// A jump, as by [`Patcher::jump`].
    Jump(*const ()),
    /// Code that does nothing.
    Nops,
    /// This machine code, which must have the size of the patch.
    Code(&'a [u8]),
}

impl LoadedModule {
    /// # Safety
    ///
    /// As for [`Loader::load`].
    pub(super) unsafe fn new(
        loader: &Loader,
        machine: &Machine,
        image: &Image,
        resolve: &mut Resolve<'_>,
    ) -> Result<Self> {
        let page_size = system::page_size();
        let mut layout = Layout::new(image, machine, page_size)?;
        let mut pages = FreshPages::new(layout.size, layout.align, layout.size - layout.zeros <= page_size)?;
        link::link(image, machine, &layout, pages.bytes(), resolve)?;
        let pages = pages.protect(layout.table.end, layout.variables)?;
        let base = pages.start();

        // SAFETY: These roles lie before the variables, and nothing that borrows them outlives the module.
        let bytes = |range| unsafe { pages.bytes(range) };
        let stack_maps = StackMaps::new(bytes(layout.span(Role::StackMaps)))?;
        let fault_maps = FaultMaps::new(bytes(layout.span(Role::FaultMaps)))?;
        let [constructors, destructors] = [Role::Constructors, Role::Destructors].map(|role| {
            let words = layout.ranges(role).flat_map(|range| bytes(range).as_chunks().0);
            Vec::from_iter(words.map(|&word| usize::from_le_bytes(word)).filter(|&address| address != 0))
        });
        let address_of = |section| layout.start(section).map_or(0, |start| (base + start) as u64);
        let object = loader.gdb.then(|| image.to_elf_at(&address_of)).transpose()?;
        if loader.perf_map {
            perf::append(image, &layout, base)?;
        }

        let names = &image.context().symbols;
        let plain = names.written().filter(|&(_, symbol)| image.kind(symbol) != SymbolKind::IndirectFunction);
        let mut module = Self {
            symbols: plain.filter_map(|(name, symbol)| Some((name.into(), layout.offset(image, symbol)?))).collect(),
            code_size: layout.span(Role::Code).end,
            stack_maps,
            fault_maps,
            patcher: Mutex::new(machine.patcher),
            destructors: Destructors { functions: Vec::new(), handle: names.find(link::HANDLE).map(|_| base) },
            _announcement: object.map(Announcement::new),
            // SAFETY: The layout has left room for the terminator, and the pages are dropped last.
            _frames: layout.ranges(Role::Frames).map(|table| unsafe { Frames::register(base + table.start) }).collect(),
            sections: mem::take(&mut layout.starts),
            pages,
        };
        // SAFETY: The caller answers for the module's code.
        constructors.into_iter().for_each(|address| unsafe { call(address) });
        module.destructors.functions = destructors;
        Ok(module)
    }

    /// The function of this name, as a pointer such as `extern "C" fn(i64) -> i64`. If a panic or an exception may
    /// come out of it, write `extern "C-unwind"`.
    ///
    /// # Safety
    ///
    /// `F` must be the function's type, and the pointer must not be called once the module is dropped.
    pub unsafe fn function<F: Copy>(&self, name: &str) -> Result<F> {
        const { assert!(size_of::<F>() == size_of::<*const ()>(), "the type must be that of a function pointer") };
        let offset = self.symbols.get(name).filter(|&&offset| offset < self.code_size);
        let address = self.pointer(*offset.ok_or_else(|| error::undefined("function", name))?);
        // SAFETY: `F` has the size of the address, and the caller has promised the rest.
        Ok(unsafe { mem::transmute_copy(&address) })
    }

    /// The address of a function or a variable that the module defines, whatever its linkage. A resolver can pass it
    /// on to another module.
    pub fn symbol(&self, name: &str) -> Option<*const ()> {
        self.symbols.get(name).map(|&offset| self.pointer(offset))
    }

    /// The address of a place in the image that was loaded, such as a label. Debug information has none.
    pub fn address_of(&self, location: Location<'_>) -> Option<*const ()> {
        let start = (*self.sections.get(location.section().id())?)?;
        Some(self.pointer(start.wrapping_add(location.offset() as usize)))
    }

    /// Whether an address lies in the module's memory. It tells which of several modules to ask for a record.
    pub fn contains(&self, address: u64) -> bool {
        usize::try_from(address).is_ok_and(|address| self.pages.contains(address))
    }

    /// The stack maps, whose records have their addresses in this process.
    pub fn stack_maps(&self) -> StackMaps<'_> {
        self.stack_maps
    }

    /// The fault maps, whose entries have their addresses in this process. A signal handler may call this.
    pub fn fault_maps(&self) -> FaultMaps<'_> {
        self.fault_maps
    }

    /// Rewrites the `size` bytes of a patchpoint, or of a stack map's shadow, at `address`. After an error they are as
    /// they were. Once it returns, every thread that comes to them runs the new code.
    ///
    /// # Safety
    ///
    /// The new code must be right for its place. Other threads may run the rest of the module meanwhile, and patch it.
    /// They must stay out of these bytes, unless those are a single instruction both before and after. No frame on any
    /// stack may be waiting to return into the middle of them.
    pub unsafe fn patch(&self, address: u64, size: usize, patch: Patch<'_>) -> Result<()> {
        let range = self.code_range(address, size).ok_or_else(|| {
            error::invalid(format_args!("the {size} bytes at {address:#x} are not a piece of this module's code"))
        })?;
        let patcher = self.patcher.lock().unwrap_or_else(PoisonError::into_inner);
        let write = |code: &mut [u8]| match patch {
            Patch::Call(target) => patcher.call(code, address, target.expose_provenance() as u64),
            Patch::Jump(target) => patcher.jump(code, address, target.expose_provenance() as u64),
            Patch::Nops => patcher.nops(code, address),
            Patch::Code(new) if new.len() == size => {
                code.copy_from_slice(new);
                Ok(())
            }
            Patch::Code(new) => Err(error::out_of_range("the size of the new code", new.len() as u64, size)),
        };
        // SAFETY: The range is code, and the lock is held.
        unsafe { self.pages.rewrite(range, write) }
    }

    fn code_range(&self, address: u64, size: usize) -> Option<Range<usize>> {
        let start = usize::try_from(address).ok()?.checked_sub(self.pages.start())?;
        Some(start..start.checked_add(size)?).filter(|range| !range.is_empty() && range.end <= self.code_size)
    }

    fn pointer(&self, offset: usize) -> *const () {
        ptr::with_exposed_provenance(self.pages.start().wrapping_add(offset))
    }
}

impl fmt::Debug for LoadedModule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let code = self.pointer(0)..self.pointer(self.code_size);
        f.debug_struct("LoadedModule").field("code", &code).finish_non_exhaustive()
    }
}

/// An unwind table that is registered until this is dropped.
struct Frames(usize);

impl Frames {
    /// # Safety
    ///
    /// `table` must be the address of an `.eh_frame` with its terminator, which outlives the result.
    unsafe fn register(table: usize) -> Self {
        // SAFETY: The caller has promised it.
        unsafe { system::register_frames(table) };
        Self(table)
    }
}

impl Drop for Frames {
    fn drop(&mut self) {
        // SAFETY: It was registered, and is still mapped.
        unsafe { system::deregister_frames(self.0) }
    }
}

/// What runs on drop, as when a shared library is closed.
struct Destructors {
    functions: Vec<usize>,
    /// The module's `__dso_handle`, if it uses that.
    handle: Option<usize>,
}

impl Drop for Destructors {
    fn drop(&mut self) {
        // SAFETY: Whoever loaded the module answers for its code, which is still mapped.
        unsafe {
            self.handle.into_iter().for_each(|handle| system::run_exit_handlers(handle));
            self.functions.iter().rev().for_each(|&address| call(address));
        }
    }
}

/// # Safety
///
/// `address` must be that of a function that needs no arguments.
unsafe fn call(address: usize) {
    // SAFETY: The caller has promised it.
    unsafe { mem::transmute::<*const (), extern "C-unwind" fn()>(ptr::with_exposed_provenance(address))() }
}
