//! Reads version 1 of LLVM's fault map.

use super::cursor::{Cursor, Flaw, Read};
use crate::{Endian, Result};

const HEADER: [u8; 4] = [1, 0, 0, 0];

/// What a faulting instruction does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FaultKind {
    /// It reads.
    Load = 1,
    /// It reads and writes.
    LoadStore = 2,
    /// It writes.
    Store = 3,
}

/// An instruction that is allowed to fault, and where to go on if it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fault {
    kind: FaultKind,
    function: u64,
    offset: u32,
    handler_offset: u32,
}

impl Fault {
    /// What the instruction does.
    pub fn kind(&self) -> FaultKind {
        self.kind
    }

    /// The address of the instruction.
    pub fn address(&self) -> u64 {
        self.function.wrapping_add(self.offset.into())
    }

    /// Where a signal handler should resume.
    pub fn handler_address(&self) -> u64 {
        self.function.wrapping_add(self.handler_offset.into())
    }

    /// The address of the function that holds both.
    pub fn function_address(&self) -> u64 {
        self.function
    }
}

/// A section of fault maps, from one object or several.
///
/// Making one checks all of it. After that nothing fails, allocates or locks, so a signal handler may use it.
#[derive(Clone, Copy, Debug)]
pub struct FaultMaps<'a> {
    section: Cursor<'a>,
}

impl<'a> FaultMaps<'a> {
    /// Reads a section of the running program.
    pub fn new(section: &'a [u8]) -> Result<Self> {
        Self::with_endian(section, Endian::NATIVE)
    }

    /// Reads the relocated bytes of a section of any program.
    pub fn with_endian(section: &'a [u8], endian: Endian) -> Result<Self> {
        let maps = Self { section: Cursor::new(section, endian) };
        let mut reader = maps.reader();
        while reader.next().map_err(Flaw::report)?.is_some() {}
        Ok(maps)
    }

    /// Every entry, function by function, in the order of the section.
    pub fn faults(&self) -> impl Iterator<Item = Fault> + use<'a> {
        let mut reader = self.reader();
        core::iter::from_fn(move || reader.next().ok()?)
    }

    /// Scans for the entry of the instruction at `address`.
    pub fn find(&self, address: u64) -> Option<Fault> {
        self.faults().find(|fault| fault.address() == address)
    }

    fn reader(&self) -> Reader<'a> {
        Reader { cursor: self.section, functions_left: 0, function: 0, faults_left: 0 }
    }
}

struct Reader<'a> {
    cursor: Cursor<'a>,
    functions_left: u32,
    function: u64,
    faults_left: u32,
}

impl Reader<'_> {
    fn next(&mut self) -> Read<Option<Fault>> {
        let cursor = &mut self.cursor;
        while self.faults_left == 0 {
            if let Some(later) = self.functions_left.checked_sub(1) {
                let (function, faults, _reserved) = (cursor.u64()?, cursor.u32()?, cursor.u32()?);
                (self.functions_left, self.function, self.faults_left) = (later, function, faults);
            } else if cursor.next_table().is_some() {
                let start = *cursor;
                start.require(cursor.array()? == HEADER, "it is not a fault map of version 1")?;
                self.functions_left = cursor.u32()?;
            } else {
                return Ok(None);
            }
        }
        self.faults_left -= 1;
        let start = *cursor;
        let kind = match cursor.u32()? {
            1 => FaultKind::Load,
            2 => FaultKind::LoadStore,
            3 => FaultKind::Store,
            _ => return Err(start.flaw("a fault has an unknown kind")),
        };
        Ok(Some(Fault { kind, function: self.function, offset: cursor.u32()?, handler_offset: cursor.u32()? }))
    }
}
