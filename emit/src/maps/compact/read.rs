//! Reads the compact stack map in place.

use super::{INLINE_CONSTANT, MAGIC, ORDERED, SHAPE_SIZE, VERSION, WIDE, entry_size};
use crate::maps::read::cursor::{Cursor, Read};
use crate::maps::read::record::{Frame, LocationSource};
use crate::maps::read::{LiveOuts, Location, Locations, Record};

/// How to look through an index.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    /// As if it were in order. What this finds is right, but it can miss where the linker has moved functions.
    Halving,
    /// Entry by entry, unless it is sure to be in order.
    Scanning,
}

/// One table, and how far [`next_function`](Self::next_function) has come in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Table<'a> {
    section_address: u64,
    whole: Cursor<'a>,
    flags: u8,
    usual_id: u64,
    block_count: u32,
    index: Cursor<'a>,
    shapes: Cursor<'a>,
    lists: Cursor<'a>,
    next_block: u32,
}

impl<'a> Table<'a> {
    /// Reads the header, and steps over the table.
    pub(crate) fn take_from(section: &mut Cursor<'a>, section_address: u64) -> Read<Self> {
        let mut header = *section;
        section.require(header.array()? == MAGIC, "it is neither a stack map of version 3 nor a compact one")?;
        let ([version, flags], reserved) = (header.array()?, header.u16()?);
        let known = version == VERSION && flags & !(ORDERED | WIDE) == 0 && reserved == 0;
        section.require(known, "a compact table is not of version 1")?;
        let whole = section.take(header.u32()?, 1)?;

        let mut rest = whole.ahead((header.position() - whole.position()) as u64)?;
        let (block_count, shape_count, usual_id) = (rest.u32()?, rest.u32()?, rest.u64()?);
        let (index, shapes) = (rest.take(block_count, entry_size(flags))?, rest.take(shape_count, SHAPE_SIZE)?);
        Ok(Self { section_address, whole, flags, usual_id, block_count, index, shapes, lists: rest, next_block: 0 })
    }

    pub(crate) fn next_function(&mut self) -> Read<Option<(Frame, Records<'a>)>> {
        if self.next_block == self.block_count {
            return Ok(None);
        }
        let (first, block) = (self.next_block, self.block(self.next_block)?);
        self.next_block += 1;
        while self.next_block < self.block_count && self.block(self.next_block)?.continues {
            self.next_block += 1;
        }
        Ok(Some((block.frame, Records { table: *self, block, later_blocks: first + 1..self.next_block })))
    }

    pub(crate) fn find(&self, address: u64, search: Search) -> Read<Option<Record<'a>>> {
        match search {
            Search::Halving => self.find_by_halving(address),
            Search::Scanning if self.flags & ORDERED == 0 => self.find_by_scanning(address),
            Search::Scanning => Ok(None),
        }
    }

    fn find_by_halving(&self, address: u64) -> Read<Option<Record<'a>>> {
        let (mut low, mut high) = (0, self.block_count);
        while low < high {
            let middle = low.midpoint(high);
            if self.entry(middle)?.0 < address { low = middle + 1 } else { high = middle }
        }
        if low > 0
            && let Some(record) = self.block(low - 1)?.find(self, address)?
        {
            return Ok(Some(record));
        }
        if low < self.block_count && self.entry(low)?.0 == address {
            return self.block(low)?.find(self, address);
        }
        Ok(None)
    }

    fn find_by_scanning(&self, address: u64) -> Read<Option<Record<'a>>> {
        let mut nearest_below = None;
        for number in 0..self.block_count {
            nearest_below = nearest_below.max(Some(self.entry(number)?.0).filter(|&start| start < address));
        }
        let mut at_entry = None;
        for number in 0..self.block_count {
            let (start, _) = self.entry(number)?;
            if start == address || Some(start) == nearest_below {
                match self.block(number)?.find(self, address)? {
                    Some(record) if record.offset() > 0 => return Ok(Some(record)),
                    found => at_entry = at_entry.or(found),
                }
            }
        }
        Ok(at_entry)
    }

    /// The address of a block's first record, and the offset of the block in the table.
    #[inline]
    fn entry(&self, number: u32) -> Read<(u64, u32)> {
        let mut entry = self.index.ahead(u64::from(number) * entry_size(self.flags))?;
        let here = self.section_address.wrapping_add(entry.position() as u64);
        let distance = if self.flags & WIDE == 0 { i64::from(entry.i32()?).cast_unsigned() } else { entry.u64()? };
        Ok((here.wrapping_add(distance), entry.u32()?))
    }

    fn block(&self, number: u32) -> Read<Block<'a>> {
        let (address, place) = self.entry(number)?;
        let mut cursor = self.whole.ahead(place.into())?;
        let (head, offset, size): (u8, u32, u64) = (cursor.u8()?, cursor.unsigned()?, cursor.unsigned()?);
        let frame = Frame { function: address.wrapping_sub(offset.into()), size: size.checked_sub(1) };
        let (continues, remaining) = (head & 1 != 0, head >> 1);
        cursor.require(remaining > 0, "a block is empty")?;
        Ok(Block { cursor, frame, continues, remaining, started: false, offset, list: 0, own_id: 0 })
    }

    fn record(&self, block: &Block<'a>, id: u64) -> Read<Record<'a>> {
        let mut codes = self.lists.ahead(block.list.into())?;
        let head: u32 = codes.unsigned()?;
        let live_outs = if head & 1 == 0 {
            LiveOuts::take_from(&mut codes, 0)?
        } else {
            let mut list = self.lists.ahead(codes.unsigned()?)?;
            let count = list.unsigned()?;
            LiveOuts::take_from(&mut list, count)?
        };
        let remaining = codes.narrow((head >> 1).into())?;
        let reader = LocationReader { codes, shapes: self.shapes, last: Location::Constant(0), copies_left: 0 };
        let locations = Locations { source: LocationSource::Compact(reader), remaining };
        Record::new(block.frame, id, block.offset, locations, live_outs)
    }
}

/// What is left of a block, and the values of its latest record, from which the next one counts.
#[derive(Clone, Debug)]
struct Block<'a> {
    cursor: Cursor<'a>,
    frame: Frame,
    /// Whether the block before it is of the same function.
    continues: bool,
    remaining: u8,
    started: bool,
    offset: u32,
    list: u32,
    own_id: u64,
}

impl<'a> Block<'a> {
    /// Moves to the next record, and gives its id.
    #[inline]
    fn advance(&mut self, usual_id: u64) -> Read<Option<u64>> {
        let Some(later) = self.remaining.checked_sub(1) else { return Ok(None) };
        let distance: u32 = if self.started { self.cursor.unsigned()? } else { 0 };
        (self.remaining, self.started) = (later, true);
        self.offset = self.cursor.narrow(i128::from(self.offset) + i128::from(distance))?;
        let step = self.cursor.signed()?;
        self.list = self.cursor.narrow(i128::from(self.list) + i128::from(step >> 1))?;
        if step & 1 == 0 {
            return Ok(Some(usual_id));
        }
        self.own_id = self.own_id.wrapping_add_signed(self.cursor.signed()?);
        Ok(Some(self.own_id))
    }

    fn find(mut self, table: &Table<'a>, address: u64) -> Read<Option<Record<'a>>> {
        let Ok(wanted) = u32::try_from(address.wrapping_sub(self.frame.function)) else { return Ok(None) };
        while let Some(id) = self.advance(table.usual_id)?
            && self.offset <= wanted
        {
            if self.offset == wanted {
                return table.record(&self, id).map(Some);
            }
        }
        Ok(None)
    }
}

/// What is left of one function's records.
#[derive(Clone, Debug)]
pub(crate) struct Records<'a> {
    table: Table<'a>,
    block: Block<'a>,
    later_blocks: core::ops::Range<u32>,
}

impl<'a> Records<'a> {
    pub(crate) fn next(&mut self) -> Read<Option<Record<'a>>> {
        loop {
            if let Some(id) = self.block.advance(self.table.usual_id)? {
                return self.table.record(&self.block, id).map(Some);
            }
            let Some(number) = self.later_blocks.next() else { return Ok(None) };
            self.block = self.table.block(number)?;
        }
    }
}

#[derive(Clone)]
pub(crate) struct LocationReader<'a> {
    codes: Cursor<'a>,
    shapes: Cursor<'a>,
    last: Location,
    copies_left: u8,
}

impl LocationReader<'_> {
    #[inline]
    pub(crate) fn next(&mut self) -> Read<Location> {
        if self.copies_left == 0 {
            let number: u32 = self.codes.unsigned()?;
            let shape = self.shapes.ahead(u64::from(number) * SHAPE_SIZE).and_then(|mut at| at.take(1u8, SHAPE_SIZE));
            let mut shape = shape.map_err(|_| self.codes.flaw("a shape is not in the dictionary"))?;
            let unknown = shape.flaw("a shape has an unknown kind, or no copies");
            let ([kind, copies], size, register, offset) = (shape.array()?, shape.u16()?, shape.u16()?, shape.i32()?);
            let location = match kind {
                INLINE_CONSTANT => Some(Location::Constant(self.codes.signed()?)),
                _ => Location::of_kind(kind, size, register, offset),
            };
            (self.last, self.copies_left) = (location.filter(|_| copies > 0).ok_or(unknown)?, copies);
        }
        self.copies_left -= 1;
        Ok(self.last)
    }
}
