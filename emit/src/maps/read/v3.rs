//! Reads version 3 of LLVM's stack map. Its records vary in size and have no index, so it can only be scanned.

use super::cursor::{Cursor, Read};
use super::record::{Frame, LocationSource};
use super::{LiveOuts, Location, Locations, Record};

pub(crate) const VERSION: u8 = 3;
const ALIGN: usize = 8;
const FUNCTION_SIZE: u64 = 24;
const LOCATION_SIZE: u64 = 12;
pub(crate) const POOLED_CONSTANT: u8 = 5;
const DYNAMIC_FRAME: u64 = u64::MAX;

/// What is left of one object's table.
#[derive(Clone, Debug)]
pub(super) struct Table<'a> {
    functions: Cursor<'a>,
    function_count: u32,
    constants: Cursor<'a>,
    records: Cursor<'a>,
    record_count: u32,
}

impl<'a> Table<'a> {
    pub(super) fn new(mut cursor: Cursor<'a>) -> Read<Self> {
        cursor.require(cursor.position().is_multiple_of(ALIGN), "a table is not aligned")?;
        cursor.require(cursor.clone().array()? == [VERSION, 0, 0, 0], "a table has an unknown header")?;
        cursor = cursor.ahead(4)?;
        let (function_count, constant_count, record_count) = (cursor.u32()?, cursor.u32()?, cursor.u32()?);
        let (functions, constants) = (cursor.take(function_count, FUNCTION_SIZE)?, cursor.take(constant_count, 8)?);
        Ok(Self { functions, function_count, constants, records: cursor, record_count })
    }

    pub(super) fn next_function(&mut self) -> Read<Option<(Frame, Records<'a>)>> {
        const MISCOUNTED: &str = "the functions and the header disagree on the number of records";
        let Some(later) = self.function_count.checked_sub(1) else {
            return self.functions.require(self.record_count == 0, MISCOUNTED).map(|()| None);
        };
        let (function, size, count) = (self.functions.u64()?, self.functions.u64()?, self.functions.u64()?);
        let remaining = u32::try_from(count).ok().filter(|&count| count <= self.record_count);
        let remaining = remaining.ok_or(self.functions.flaw(MISCOUNTED))?;
        (self.function_count, self.record_count) = (later, self.record_count - remaining);

        let frame = Frame { function, size: (size != DYNAMIC_FRAME).then_some(size) };
        let records = Records { frame, cursor: self.records, constants: self.constants, remaining };
        let mut passed = records.clone();
        while passed.next_unchecked()?.is_some() {}
        self.records = passed.cursor;
        Ok(Some((frame, records)))
    }

    /// The place after the table.
    pub(super) fn end(mut self) -> Read<Cursor<'a>> {
        while self.next_function()?.is_some() {}
        Ok(self.records)
    }
}

/// What is left of one function's records.
#[derive(Clone, Debug)]
pub(super) struct Records<'a> {
    frame: Frame,
    cursor: Cursor<'a>,
    constants: Cursor<'a>,
    remaining: u32,
}

impl<'a> Records<'a> {
    /// The next record whose offset is `wanted`.
    pub(super) fn next(&mut self, wanted: impl Fn(u32) -> bool) -> Read<Option<Record<'a>>> {
        while let Some((id, offset, locations, live_outs)) = self.next_unchecked()? {
            if wanted(offset) {
                return Record::new(self.frame, id, offset, locations, live_outs).map(Some);
            }
        }
        Ok(None)
    }

    #[inline]
    fn next_unchecked(&mut self) -> Read<Option<(u64, u32, Locations<'a>, LiveOuts<'a>)>> {
        let Some(later) = self.remaining.checked_sub(1) else { return Ok(None) };
        self.remaining = later;
        let cursor = &mut self.cursor;
        let (id, offset, _flags, remaining) = (cursor.u64()?, cursor.u32()?, cursor.u16()?, cursor.u16()?);
        let reader = LocationReader { entries: cursor.take(remaining, LOCATION_SIZE)?, constants: self.constants };
        cursor.align(ALIGN)?;
        let (_padding, live_out_count) = (cursor.u16()?, cursor.u16()?);
        let live_outs = LiveOuts::take_from(cursor, live_out_count)?;
        cursor.align(ALIGN)?;
        Ok(Some((id, offset, Locations { source: LocationSource::V3(reader), remaining }, live_outs)))
    }
}

#[derive(Clone)]
pub(crate) struct LocationReader<'a> {
    entries: Cursor<'a>,
    constants: Cursor<'a>,
}

impl LocationReader<'_> {
    #[inline]
    pub(super) fn next(&mut self) -> Read<Location> {
        let (start, entry) = (self.entries, &mut self.entries);
        let ([kind, _], size, register) = (entry.array()?, entry.u16()?, entry.u16()?);
        let (_reserved, offset) = (entry.u16()?, entry.i32()?);
        if kind != POOLED_CONSTANT {
            return Location::of_kind(kind, size, register, offset).ok_or(start.flaw("a location has an unknown kind"));
        }
        let constant = self.constants.ahead(u64::from(offset.cast_unsigned()) * 8).and_then(|mut entry| entry.u64());
        Ok(Location::Constant(constant.map_err(|_| start.flaw("a constant is not in the pool"))?.cast_signed()))
    }
}
