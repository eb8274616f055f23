//! A section of stack maps in either format, and the ways to find a record in it.

use alloc::vec::Vec;

use super::cursor::{Cursor, Flaw, Read};
use super::record::Frame;
use super::{Record, until_error, v3};
use crate::maps::compact::{self, read::Search};
use crate::sort;
use crate::{Endian, Result};

/// A section of stack maps, in LLVM's format or the compact one, from one object or several.
///
/// Making one checks only that its tables are whole. A record is checked when it is read; to check all of them, run
/// through [`records`](Self::records).
#[derive(Clone, Copy, Debug)]
pub struct StackMaps<'a> {
    section: Cursor<'a>,
    address: u64,
}

impl<'a> StackMaps<'a> {
    /// Reads a section of the running program. It must lie where it was loaded, and not be a copy.
    pub fn new(section: &'a [u8]) -> Result<Self> {
        Self::loaded_at(section, section.as_ptr().addr() as u64, Endian::NATIVE)
    }

    /// Reads the relocated bytes of a section that some program has at `address`.
    pub fn loaded_at(section: &'a [u8], address: u64, endian: Endian) -> Result<Self> {
        let maps = Self { section: Cursor::new(section, endian), address };
        let mut tables = maps.tables();
        while tables.next().map_err(Flaw::report)?.is_some() {}
        Ok(maps)
    }

    /// The functions that have records, in the order of the section. An error ends them.
    pub fn functions(&self) -> impl Iterator<Item = Result<Function<'a>>> + use<'a> {
        let mut functions = Functions { tables: self.tables(), table: None };
        until_error(move || functions.next())
    }

    /// The records of all functions. An error ends them.
    pub fn records(&self) -> impl Iterator<Item = Result<Record<'a>>> + use<'a> {
        let (mut functions, mut current) = (Functions { tables: self.tables(), table: None }, None::<Records<'a>>);
        until_error(move || {
            loop {
                if let Some(records) = &mut current
                    && let Some(record) = records.next()?
                {
                    return Ok(Some(record));
                }
                let Some(function) = functions.next()? else { return Ok(None) };
                current = Some(function.records);
            }
        })
    }

    /// The record whose [`address`](Record::address) this is: for a statepoint, the return address of its call.
    ///
    /// Where several records have one address, this gives the one that comes first in the code, which is the
    /// statepoint if there is one. The compact format is searched by halving. LLVM's has to be scanned, so build an
    /// [`index`](Self::index) for more than a few lookups.
    pub fn find(&self, address: u64) -> Result<Option<Record<'a>>> {
        self.search(address).map_err(Flaw::report)
    }

    fn search(&self, address: u64) -> Read<Option<Record<'a>>> {
        // A call at the very end of a function returns to the start of the next, and its record comes first.
        let mut at_entry = None;
        for search in [Search::Halving, Search::Scanning] {
            let mut tables = self.tables();
            while let Some(table) = tables.next()? {
                let found = match table {
                    Table::V3(table) if search == Search::Halving => scan(table, address)?,
                    Table::V3(_) => None,
                    Table::Compact(table) => table.find(address, search)?,
                };
                match found {
                    Some(record) if record.offset() > 0 => return Ok(Some(record)),
                    found => at_entry = at_entry.or(found),
                }
            }
        }
        Ok(at_entry)
    }

    /// Checks and sorts all records, once, for fast lookups.
    pub fn index(&self) -> Result<StackMapIndex<'a>> {
        self.records().collect()
    }

    fn tables(&self) -> Tables<'a> {
        Tables { cursor: self.section, address: self.address, unmeasured: None }
    }
}

fn scan(mut table: v3::Table<'_>, address: u64) -> Read<Option<Record<'_>>> {
    let mut at_entry = None;
    while let Some((frame, mut records)) = table.next_function()? {
        let Ok(wanted) = u32::try_from(address.wrapping_sub(frame.function)) else { continue };
        match records.next(|offset| offset == wanted)? {
            Some(record) if wanted > 0 => return Ok(Some(record)),
            found => at_entry = at_entry.or(found),
        }
    }
    Ok(at_entry)
}

enum Table<'a> {
    V3(v3::Table<'a>),
    Compact(compact::read::Table<'a>),
}

struct Tables<'a> {
    cursor: Cursor<'a>,
    address: u64,
    /// The last table, if only a scan can find its end. That waits until the next table is wanted.
    unmeasured: Option<v3::Table<'a>>,
}

impl<'a> Tables<'a> {
    fn next(&mut self) -> Read<Option<Table<'a>>> {
        if let Some(table) = self.unmeasured.take() {
            self.cursor = table.end()?;
        }
        Ok(match self.cursor.next_table() {
            None => None,
            Some(v3::VERSION) => Some(Table::V3(self.unmeasured.insert(v3::Table::new(self.cursor)?).clone())),
            Some(_) => Some(Table::Compact(compact::read::Table::take_from(&mut self.cursor, self.address)?)),
        })
    }
}

struct Functions<'a> {
    tables: Tables<'a>,
    table: Option<Table<'a>>,
}

impl<'a> Functions<'a> {
    fn next(&mut self) -> Read<Option<Function<'a>>> {
        loop {
            let function = match &mut self.table {
                Some(Table::V3(table)) => table.next_function()?.map(|(frame, rest)| (frame, Records::V3(rest))),
                Some(Table::Compact(table)) => {
                    table.next_function()?.map(|(frame, rest)| (frame, Records::Compact(rest)))
                }
                None => None,
            };
            if let Some((frame, records)) = function {
                return Ok(Some(Function { frame, records }));
            }
            self.table = self.tables.next()?;
            if self.table.is_none() {
                return Ok(None);
            }
        }
    }
}

#[derive(Clone, Debug)]
enum Records<'a> {
    V3(v3::Records<'a>),
    Compact(compact::read::Records<'a>),
}

impl<'a> Records<'a> {
    fn next(&mut self) -> Read<Option<Record<'a>>> {
        match self {
            Self::V3(records) => records.next(|_| true),
            Self::Compact(records) => records.next(),
        }
    }
}

/// A function that has records in a section of [`StackMaps`].
#[derive(Clone, Debug)]
pub struct Function<'a> {
    frame: Frame,
    records: Records<'a>,
}

impl<'a> Function<'a> {
    /// Where it starts.
    pub fn address(&self) -> u64 {
        self.frame.function
    }

    /// The size of its frame, unless that is realigned or has a part of variable size.
    pub fn frame_size(&self) -> Option<u64> {
        self.frame.size
    }

    /// Its records, in the order of the code. An error ends them.
    pub fn records(&self) -> impl Iterator<Item = Result<Record<'a>>> + use<'a> {
        let mut records = self.records.clone();
        until_error(move || records.next())
    }
}

/// Records sorted by address. It can be collected from the records of any number of sections.
#[derive(Clone, Debug, Default)]
pub struct StackMapIndex<'a> {
    /// Kept apart from the records, so that a search touches little memory.
    addresses: Vec<u64>,
    records: Vec<Record<'a>>,
}

impl<'a> StackMapIndex<'a> {
    /// The record that [`StackMaps::find`] gives.
    pub fn find(&self, address: u64) -> Option<&Record<'a>> {
        self.find_all(address).next()
    }

    /// Every record that has this address, in the order of the code.
    pub fn find_all(&self, address: u64) -> impl Iterator<Item = &Record<'a>> {
        let first = self.addresses.partition_point(|&other| other < address);
        self.records.iter().skip(first).take_while(move |record| record.address() == address)
    }
}

impl<'a> FromIterator<Record<'a>> for StackMapIndex<'a> {
    fn from_iter<I: IntoIterator<Item = Record<'a>>>(records: I) -> Self {
        let mut records = Vec::from_iter(records);
        sort::by_number(&mut records, |record| sort::pair(record.address(), record.offset() == 0));
        Self { addresses: records.iter().map(Record::address).collect(), records }
    }
}
