//! One record of a stack map, the same for either format.

use core::fmt;

use super::cursor::{Cursor, Read};
use super::{Statepoint, v3};
use crate::Result;
use crate::maps::compact;

/// Where a value is. Registers go by their DWARF numbers, and sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Location {
    /// The value is in a register.
    Register {
        /// The register.
        register: u16,
        /// How much of the register a spill would save.
        size: u16,
        /// The first bit of the value in the register. It is 0 but for parts such as x86's `ah`.
        offset: i32,
    },
    /// The value is the address `register + offset`, of something in the frame.
    Direct {
        /// The stack, frame or base pointer.
        register: u16,
        /// What is added to it.
        offset: i32,
        /// The size of the address.
        size: u16,
    },
    /// The value is in memory at `register + offset`.
    Indirect {
        /// The stack, frame or base pointer.
        register: u16,
        /// What is added to it.
        offset: i32,
        /// The size of the value. A vector of references takes one location.
        size: u16,
    },
    /// The value is this number.
    Constant(i64),
}

impl Location {
    /// The location of one of the four kinds that both formats number alike.
    pub(crate) fn of_kind(kind: u8, size: u16, register: u16, offset: i32) -> Option<Self> {
        match kind {
            1 => Some(Self::Register { register, size, offset }),
            2 => Some(Self::Direct { register, offset, size }),
            3 => Some(Self::Indirect { register, offset, size }),
            4 => Some(Self::Constant(offset.into())),
            _ => None,
        }
    }
}

/// A register that is live after a patchpoint, so that code patched in must keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct LiveOut {
    /// Its DWARF number.
    pub register: u16,
    /// How many of its bytes are live.
    pub size: u8,
}

/// What is known of a function at each of its records.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub(crate) function: u64,
    pub(crate) size: Option<u64>,
}

/// One stack map, patchpoint or statepoint. It has been checked, so reading it cannot fail.
#[derive(Clone, Debug)]
pub struct Record<'a> {
    frame: Frame,
    id: u64,
    offset: u32,
    locations: Locations<'a>,
    live_outs: LiveOuts<'a>,
}

impl<'a> Record<'a> {
    /// Checks every location.
    pub(crate) fn new(
        frame: Frame,
        id: u64,
        offset: u32,
        locations: Locations<'a>,
        live_outs: LiveOuts<'a>,
    ) -> Read<Self> {
        let mut source = locations.source.clone();
        (0..locations.remaining).try_for_each(|_| source.next().map(drop))?;
        Ok(Self { frame, id, offset, locations, live_outs })
    }

    /// The number that the frontend gave it. It need not be unique.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// For a statepoint, the return address of its call. For a stack map or a patchpoint, its first byte.
    pub fn address(&self) -> u64 {
        self.frame.function.wrapping_add(self.offset.into())
    }

    /// The distance of [`address`](Self::address) from the start of the function.
    pub fn offset(&self) -> u32 {
        self.offset
    }

    /// The address of its function.
    pub fn function_address(&self) -> u64 {
        self.frame.function
    }

    /// The size of its function's frame, unless that is realigned or has a part of variable size.
    pub fn frame_size(&self) -> Option<u64> {
        self.frame.size
    }

    /// Where its values are, in the order that the frontend gave them.
    pub fn locations(&self) -> Locations<'a> {
        self.locations.clone()
    }

    /// The registers that are live after a patchpoint.
    pub fn live_outs(&self) -> LiveOuts<'a> {
        self.live_outs.clone()
    }

    /// Reads the locations as those of a statepoint, or fails if they have another shape.
    ///
    /// A map does not say which of its records are statepoints, and a stack map that starts with three constants can
    /// have the same shape. A runtime that uses both tells them apart by [`id`](Self::id).
    pub fn statepoint(&self) -> Result<Statepoint<'a>> {
        Statepoint::new(self)
    }
}

/// Records are equal when they say the same, whatever their formats.
impl PartialEq for Record<'_> {
    fn eq(&self, other: &Self) -> bool {
        let head = |record: &Self| (record.id, record.offset, record.frame.function, record.frame.size);
        head(self) == head(other) && self.locations().eq(other.locations()) && self.live_outs().eq(other.live_outs())
    }
}

impl Eq for Record<'_> {}

#[derive(Clone)]
pub(crate) enum LocationSource<'a> {
    V3(v3::LocationReader<'a>),
    Compact(compact::read::LocationReader<'a>),
}

impl LocationSource<'_> {
    #[inline]
    fn next(&mut self) -> Read<Location> {
        match self {
            Self::V3(reader) => reader.next(),
            Self::Compact(reader) => reader.next(),
        }
    }
}

/// An iterator over the locations of a [`Record`].
#[derive(Clone)]
pub struct Locations<'a> {
    pub(crate) source: LocationSource<'a>,
    pub(crate) remaining: u16,
}

impl Locations<'_> {
    /// Steps over the first `count` locations and gives them, if there are so many.
    pub(super) fn split_off(&mut self, count: usize) -> Option<Self> {
        let remaining = u16::try_from(count).ok().filter(|&count| count <= self.remaining)?;
        let first = Self { remaining, ..self.clone() };
        self.take(count).for_each(drop);
        Some(first)
    }
}

impl Iterator for Locations<'_> {
    type Item = Location;

    #[inline]
    fn next(&mut self) -> Option<Location> {
        self.remaining = self.remaining.checked_sub(1)?;
        self.source.next().ok()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for Locations<'_> {}

impl fmt::Debug for Locations<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

/// An iterator over the live-out registers of a [`Record`].
#[derive(Clone)]
pub struct LiveOuts<'a> {
    entries: Cursor<'a>,
    remaining: u16,
}

impl<'a> LiveOuts<'a> {
    /// Steps over `count` entries, which both formats store alike.
    pub(crate) fn take_from(cursor: &mut Cursor<'a>, count: u16) -> Read<Self> {
        Ok(Self { entries: cursor.take(count, 4)?, remaining: count })
    }
}

impl Iterator for LiveOuts<'_> {
    type Item = LiveOut;

    fn next(&mut self) -> Option<LiveOut> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (register, [_reserved, size]) = (self.entries.u16().ok()?, self.entries.array().ok()?);
        Some(LiveOut { register, size })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for LiveOuts<'_> {}

impl fmt::Debug for LiveOuts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
