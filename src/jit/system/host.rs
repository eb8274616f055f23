//! A host that has no file of its own. Loading is refused before it gets to any of this.

use core::ffi::CStr;
use core::ops::Range;
use std::io::{ErrorKind, Result};

use super::Access;
use crate::jit::gdb::Descriptor;

pub(crate) const IS_SUPPORTED: bool = false;

pub(crate) fn page_size() -> usize {
    1
}

pub(crate) fn map(_size: usize, _populate: bool) -> Result<usize> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) unsafe fn unmap(_start: usize, _size: usize) {}

pub(crate) unsafe fn protect(_start: usize, _size: usize, _: Access) -> Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) unsafe fn move_pages(_from: usize, _to: usize, _size: usize) -> Result<()> {
    Err(ErrorKind::Unsupported.into())
}

pub(crate) unsafe fn flush_instructions(_: Range<usize>) {}

pub(crate) unsafe fn register_frames(_table: usize) {}

pub(crate) unsafe fn deregister_frames(_table: usize) {}

pub(crate) unsafe fn run_exit_handlers(_handle: usize) {}

pub(crate) fn find_symbol(_: &CStr) -> Option<*const ()> {
    None
}

pub(crate) fn debugger_interface() -> Option<(*mut Descriptor, extern "C" fn())> {
    None
}

pub(crate) fn open_perf_map() -> Result<std::fs::File> {
    Err(ErrorKind::Unsupported.into())
}
